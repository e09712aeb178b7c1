"""Playing a game out at random, and what one search learns of each move by doing so."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, TypeAlias

from .decision import Decision
from .patterns import Patterns
from .stakes import Values

_PLAYOUT = 80  # Steps, after which the standings have to do.
_PLAYOUT_FOR_AMOUNTS = 400  # Standings say less of a payoff than of a win.
_WORTH_A_TRY = 0.15  # A move is tried first while it wins at once so often.
_DOUBT = 8  # A move's record is believed by half after so many playouts.
_DENIAL = 0.75  # How much a move's worth to other seats counts, beside its worth to its own.


def played_out(decision: Decision, state: Any, luck: Random) -> Values:
    """Return what a state is worth if all play at random, and so use no secret."""
    for _ in range(_length(decision)):
        if state.to_act is None:
            break
        state = decision.play(state, luck.choice(decision.legal(state))).state
    return decision.stakes.worths(state)


def _length(decision: Decision) -> int:
    if decision.tactics.evaluate:
        return 0
    return _PLAYOUT_FOR_AMOUNTS if decision.stakes.for_amounts else _PLAYOUT


class Move:
    """An action's first use in a line of play, or its second, and so on, with each seat's record.

    Uses are told apart since they do different things: a column's third disc fills its third cell.
    """

    __slots__ = ("bit", "next_use", "opens", "totals", "tries", "visits", "wins")

    def __init__(self, number: int, players: int) -> None:
        self.bit = 1 << number
        self.next_use: Move | None = None
        self.opens = 0  # The bit of its next use, which cannot be made before it.
        self.visits, self.totals = [0] * players, [0.0] * players
        self.wins = [0] * players  # At once.
        self.tries = [0] * players  # From the first such win on.


_Option: TypeAlias = tuple[Any, Move]
"""A legal action, with the move that it would be."""


class Line(dict[Any, Move]):
    """One line of play from the root. It gives the move that each action would be next.

    Attributes:
        made: Each seat's moves, as bits.
        threats: The moves that each seat is expected to win by, as bits.
    """

    def __init__(
        self, first_uses: dict[Any, Move], new_move: Callable[[], Move], patterns: list[Patterns]
    ) -> None:
        super().__init__(first_uses)
        self._first_uses, self._new_move, self._patterns = first_uses, new_move, patterns
        self.moves: list[tuple[int, Move]] = []
        self.made = [0] * len(patterns)
        self.threats = [each.threats(0) for each in patterns]

    def __missing__(self, action: Any) -> Move:
        move = self[action] = self._first_uses[action] = self._new_move()
        return move

    def make(self, seat: int, action: Any) -> None:
        move = self[action]
        self.moves.append((seat, move))
        if move.next_use is None:
            move.next_use = self._new_move()
            move.opens = move.next_use.bit
        self[action] = move.next_use
        self.made[seat] |= move.bit
        self.threats[seat] = self._patterns[seat].threats(self.made[seat])

    def learn(self, seat: int, move: Move, *, won: bool) -> None:
        """Note whether a move, if made next, wins at once."""
        move.wins[seat] += won
        if move.wins[seat]:
            move.tries[seat] += 1
        made, expected = self.made[seat] | move.bit, bool(self.threats[seat] & move.bit)
        if not won:
            self._patterns[seat].failed(made, was_expected_to_win=expected)
        elif not expected:
            self._patterns[seat].won(made, move.bit)


class Playouts:
    """Playouts for a game with nothing hidden, in which seats take wins and block them.

    Trying every action at every step would cost too much. So a seat tries only the moves that
    complete a pattern of its earlier wins, or that have often won at once.
    """

    def __init__(self, decision: Decision, teams: tuple[int, ...]) -> None:
        self._decision, self._seats = decision, range(len(teams))
        self._rivals = [[seat for seat in self._seats if teams[seat] != team] for team in teams]
        self._first_uses: dict[Any, Move] = {}
        self._numbers = count()
        self._patterns = [Patterns() for _ in teams]
        self._count, self._means = 0, [0.0] * len(teams)

    def new_line(self) -> Line:
        return Line(self._first_uses, self._new_move, self._patterns)

    def _new_move(self) -> Move:
        return Move(next(self._numbers), len(self._seats))

    def promise(self, move: Move, seat: int) -> float:
        """Return how much better than usual the lines with a move have gone for whoever made it."""
        visits, totals, means, rivals = move.visits, move.totals, self._means, self._rivals[seat]
        promise = (totals[seat] - means[seat] * visits[seat]) / (visits[seat] + _DOUBT)
        for rival in rivals:
            gain = (totals[rival] - means[rival] * visits[rival]) / (visits[rival] + _DOUBT)
            promise += _DENIAL * gain / len(rivals)
        return promise

    def dangers(self, line: Line, seat: int) -> int:
        """Return the moves that a seat's rivals are expected to win by, as bits."""
        dangers = 0
        for rival in self._rivals[seat]:
            dangers |= line.threats[rival]
        return dangers

    def finish(self, state: Any, line: Line) -> Values:
        """Play a line out, and credit each of its moves with the result."""
        decision = self._decision
        state = decision.with_new_luck(state)
        for _ in range(_length(decision)):
            if (seat := state.to_act) is None:
                break
            action, state = self._step(state, line)
            line.make(seat, action)
        values = decision.stakes.worths(state)
        self._count += 1
        for seat, value in enumerate(values):
            self._means[seat] += (value - self._means[seat]) / self._count
        for seat, move in line.moves:
            move.visits[seat] += 1
            move.totals[seat] += values[seat]
        return values

    def _step(self, state: Any, line: Line) -> tuple[Any, Any]:
        """Win, or else make a rival's winning move first, or else wait. Return it and its state."""
        seat, actions, chosen = state.to_act, self._decision.legal(state), None
        threats, dangers = line.threats[seat], self.dangers(line, seat)
        options = [(action, line[action]) for action in actions]
        for action, move in options:
            if move.bit & threats or move.wins[seat] > _WORTH_A_TRY * move.tries[seat]:
                after, won = self._try(state, action, move, line)
                if won:
                    return action, after
            if move.bit & dangers:
                chosen = action, move
        action, move = chosen or self._quiet(options, seat, threats, dangers)
        return action, self._try(state, action, move, line)[0]

    def _quiet(self, options: list[_Option], seat: int, threats: int, dangers: int) -> _Option:
        """Pick the more promising of two moves at random.

        If it can, it opens no way to a rival's winning move, or to a block of the seat's own.
        """
        for closed in (dangers, threats):
            if closed:
                options = [each for each in options if not each[1].opens & closed] or options
        random, count = self._decision.rng.random, len(options)
        one, other = options[int(random() * count)], options[int(random() * count)]
        if one is other or self.promise(one[1], seat) >= self.promise(other[1], seat):
            return one
        return other

    def _try(self, state: Any, action: Any, move: Move, line: Line) -> tuple[Any, bool]:
        """Return the state after an action, and whether it won without luck or secrets."""
        decision, seat = self._decision, state.to_act
        after = decision.play(state, action).state
        won = (
            after.result is not None
            and after.chance is state.chance
            and decision.stakes.is_won(after, seat)
            and (bool(move.bit & line.threats[seat]) or decision.is_plain(state))
        )
        line.learn(seat, move, won=won)
        return after, won
