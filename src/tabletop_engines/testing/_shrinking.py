"""Making a failing match short and simple.

Cutting steps out of a game rarely leaves a legal one: turns shift, and the dice fall otherwise. So
a candidate is only a list of wishes, and playing it mends it. A wish that is not legal is skipped,
or waits while simple moves bring its moment round.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from .._core.base.errors import SetupError, quote
from .._core.match.match import Match, cut_short, link_of
from .._core.model.chance import checked_seed
from .._core.model.events import Declining
from .._core.model.protocols import A, E, S, V

_LOOKAHEAD = 8  # How many wishes a waiting candidate chooses among.
_EARLY_CHECKS = 3  # How often one candidate is tried before its end.


class _Move(NamedTuple):
    """An action, or else a forfeit's reason."""

    seat: int
    action: Any = None
    forfeit: Any = None


def shrink(
    match: Match[S, A, E, V],
    fails: Callable[[Match[S, A, E, V]], object],
    *,
    seed: int = 0,
    tries: int = 1000,
) -> Match[S, A, E, V]:
    """Return a short, legal match from the same opening, of which `fails` still holds.

    Steps are dropped, and swapped for simpler ones: a pass, or one early among the legal actions.
    It is the best that was found, and may not be the shortest that there is.

    Args:
        match: A match that shows the failure, up to its `position`.
        fails: Says whether a match shows it. What it raises is not caught.
        seed: Fixes the result.
        tries: The most calls of `fails`. Each costs at most one replay of the match.

    Raises:
        SetupError: `fails(match)` is false, or an argument is bad.
    """
    if not isinstance(match, Match):
        raise SetupError(f"expected a Match, found {quote(match)}")
    if not callable(fails):
        raise SetupError(f"fails is a function of a match, not {quote(fails)}")
    if type(tries) is not int or tries < 1:
        raise SetupError(f"tries is a count of at least 1, not {quote(tries)}")
    rng, whole = Random(checked_seed(seed)), cut_short(match)
    if not fails(whole):
        raise SetupError("fails(match) is false, so there is no failure to shrink")
    return _Shrinker(whole, fails, rng, tries - 1).run()


class _Shrinker:
    """The best match so far, and the tries that are left to better it."""

    def __init__(
        self, match: Match, fails: Callable[[Any], object], rng: Random, tries: int
    ) -> None:
        self._fails, self._rng, self._tries = fails, rng, tries
        self._adopt(match)

    def run(self) -> Match:
        kept_to_simplify = self._tries // 5
        self._cut_tail()
        self._drop_runs(until=self._tries * 2 // 3)
        while self._moves and self._tries > kept_to_simplify:
            self._take_a_short_cut()
        self._drop_runs(until=self._tries // 2)
        self._simplify()
        return self._positions[-1]

    def _adopt(self, match: Match) -> None:
        self._positions = [cut_short(each) for each in match.positions()]
        self._moves = [_last_move(each) for each in self._positions[1:]]

    def _holds(self, match: Match) -> bool:
        self._tries -= 1
        return self._tries >= 0 and bool(self._fails(match))

    # The passes

    def _cut_tail(self) -> None:
        """Find by halves where the failure begins. It ends on a position where it was seen."""
        positions = self._positions
        self._adopt(positions[bisect_left(positions, True, hi=len(positions) - 1, key=self._holds)])

    def _drop_runs(self, until: int) -> None:
        """Drop long runs of moves, then shorter ones."""
        size = len(self._moves) // 2
        while size and self._tries > until:
            start = 0
            while start + size < len(self._moves) and self._tries > until:
                if not self._try(start, self._skipping(start, self._moves[start + size :])):
                    start += size
            size = size // 2 if size > 8 else size - 1

    def _take_a_short_cut(self) -> None:
        """Go from some position to the later moves by another way."""
        rng, moves = self._rng, self._moves
        start = int(len(moves) * rng.random() ** 3)  # An early start can save the most.
        later = moves[start:]
        if rng.random() < 1 / 2:  # The cause of a failure is mostly among its last moves.
            wishes = later[-1 - int(len(later) * rng.random() ** 3) :]
        else:
            share = rng.random()
            wishes = [move for move in later[:-1] if rng.random() < share] + later[-1:]
        self._try(start, self._waiting(start, wishes))

    def _simplify(self) -> None:
        """Swap each action for the simplest, where the later moves can then stay as they are."""
        index = 0
        while index < len(self._moves) and self._tries > 0:
            move, here = self._moves[index], self._positions[index]
            if move.forfeit is None and (legal := _legal(here, move.seat)):
                wishes = [move._replace(action=_simplest(legal)), *self._moves[index + 1 :]]
                if wishes[0] != move:
                    self._try(index, self._skipping(index, wishes), saving=0)
            index += 1

    # Playing a candidate

    def _try(self, start: int, played: Iterator[Match], saving: int = 1) -> bool:
        """Adopt a candidate that fails soon enough. It is tried where it ends as the best does."""
        last, checks = self._positions[-1].position - saving, _EARLY_CHECKS
        ending, match, is_tried = _gist(self._positions[-1]), self._positions[start], False
        while match.position < last and (after := next(played, None)) is not None:
            match, is_tried = after, checks > 0 and _gist(after) == ending
            checks -= is_tried
            if is_tried and self._holds(match):
                break
        else:
            if is_tried or not self._holds(match):
                return False
        self._adopt(match)
        return True

    def _skipping(self, start: int, wishes: Sequence[_Move]) -> Iterator[Match]:
        """Play each wish that is legal when its turn comes."""
        match = self._positions[start]
        for wish in wishes:
            if (move := _granted(match, wish)) is not None:
                if (after := _after(match, move)) is None:
                    return
                yield (match := after)

    def _waiting(self, start: int, wishes: list[_Move]) -> Iterator[Match]:
        """Play the first wish that is legal, or one like it, or else any move."""
        rng, match = self._rng, self._positions[start]
        laziness, looseness, is_repeated = rng.random(), rng.random(), rng.random() < 1 / 2
        goal = wishes[-1:] if rng.random() < 1 / 2 else []  # It then goes ahead of the others.
        while (seat := match.to_act) is not None and (legal := _legal(match, seat)):
            near = goal + wishes[:_LOOKAHEAD]
            granted = ((wish, _granted(match, wish)) for wish in near)
            wish, move = next((pair for pair in granted if pair[1]), (None, None))
            if wish and wish in wishes:
                wishes.remove(wish)
                wishes += [wish] * is_repeated
            if move is None:
                kinds = {type(each.action) for each in near} if rng.random() < looseness else ()
                alike = [action for action in legal if type(action) in kinds]
                is_lazy = not alike and rng.random() < laziness
                move = _Move(seat, _simplest(legal) if is_lazy else rng.choice(alike or legal))
            if (after := _after(match, move)) is None:
                return
            yield (match := after)


def _last_move(match: Match) -> _Move:
    if (step := link_of(match).step) is not None:
        return _Move(step.seat, step.action)
    return _Move(match.forfeits[-1].seat, forfeit=match.forfeits[-1].reason)


def _gist(match: Match) -> object:
    """Return the kinds of a match's last action and events."""
    step = link_of(match).step
    return step and (type(step.action), {type(event) for event in step.events})


def _legal(match: Match, seat: int) -> tuple[Any, ...]:
    return match.game.legal_actions(match.state, seat=seat)


def _simplest(actions: Sequence[A]) -> A:
    return next((action for action in actions if isinstance(action, Declining)), actions[0])


def _granted(match: Match, wish: _Move) -> _Move | None:
    """Return a wish as a legal move, for another seat if its own is not deciding."""
    if match.to_act is None:
        return None
    if wish.forfeit is not None:
        return None if any(each.seat == wish.seat for each in match.forfeits) else wish
    seat = wish.seat if wish.seat in match.deciding else match.to_act
    return _Move(seat, wish.action) if wish.action in _legal(match, seat) else None


def _after(match: Match, move: _Move) -> Match | None:
    """Return a match after a legal move, unless the game crashes there or in listing the next."""
    try:
        if move.forfeit is not None:
            return match.forfeit(move.seat, reason=move.forfeit)
        after = match.play(move.action, seat=move.seat)
        after.game.legal_actions(after.state)
    except Exception:  # That may be the very bug in hand, so `fails` is asked just before it.
        return None
    return after
