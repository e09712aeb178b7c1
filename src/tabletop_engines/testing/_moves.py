"""A match as a list of moves, and back."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias, get_args

from .._core.base.errors import SetupError, TabletopError, quote
from .._core.game.game import Game
from .._core.match.match import Match
from .._core.model.frames import ForfeitReason
from .._core.model.protocols import A, E, S, V
from .._core.model.step import Step

Line: TypeAlias = str | tuple[int, str]
"""A move as it is written: notation, with the seat unless that is `to_act`; or a forfeit."""

_FORFEITS = get_args(ForfeitReason)


def play(
    game: Game[S, A, E, V], state: S, *moves: str | A | tuple[int, str | A]
) -> Match[S, A, E, V]:
    """Return the match that starts at a state, after some moves.

    Args:
        game: The game.
        state: Where to start, such as an opening or what `arrange` gave.
        moves: Each is a line of notation, or an action, for the seat that decides.
            `(seat, line)` answers for one of several seats that decide at once.
            `(seat, "resigned")` and `(seat, "timeout")` are forfeits.

    Raises:
        IllegalActionError: The rules refuse a move. A note on the error says which.
        FormatError: A line is no action of this game.
        SetupError: A pair is not a seat and its move.
    """
    match = Match.start(game, state)
    for number, move in enumerate(moves, 1):
        try:
            match = after_move(match, move)
        except TabletopError as error:
            error.add_note(f"This is move {number} of {len(moves)}: {move!r}"[:300])
            raise
    return match


def after_move(match: Match[S, A, E, V], move: Any) -> Match[S, A, E, V]:
    """Return a match after one move, in any form that `play` takes."""
    seat = None
    if isinstance(move, tuple | list):
        if len(move) != 2 or isinstance(move[0], str):
            raise SetupError(
                f"expected a line or (seat, line), found {quote(move)}; spread a list with *moves"
            )
        seat, move = move
        if isinstance(move, str) and move in _FORFEITS:
            reason: Any = move
            return match.forfeit(seat, reason=reason)
    return match.play(match.game.parse_action(move) if isinstance(move, str) else move, seat=seat)


def lines_of(game: Game, to_act: int | None, steps: Iterable[Step]) -> Iterator[Line]:
    """Yield steps as `play` takes them, given the seat that was to act before the first."""
    for step in steps:
        line = game.notation(step.action)
        if step.seat == to_act:
            yield line
        else:  # Notation is read in any case, so capitals tell an action from a forfeit.
            yield step.seat, line.upper() if line in _FORFEITS else line
        to_act = step.state.to_act
