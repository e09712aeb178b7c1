"""Leaving a match, and what it does to the result."""

from typing import get_args

from ..base.arguments import checked_seat
from ..base.copying import replace
from ..base.errors import IllegalActionError, SetupError, quote
from ..base.refusals import Forfeited, GameOver, Refusal
from ..game.game import Game, parts_of
from ..model.frames import Forfeit, ForfeitReason
from ..model.protocols import A, E, S
from ..model.score import Score, made_final
from .history import Departures, Link


def why_not_forfeit(here: Link, seat: int) -> Refusal | None:
    """Return what keeps a seat from leaving."""
    if here.departures.has(seat):
        return Forfeited()
    return GameOver() if here.to_act is None else None


def next_forfeit_ends(here: Link) -> bool:
    """Say whether one more forfeit would leave at most one player."""
    staying: int = here.state.players - len(here.departures.forfeits) - 1
    return staying <= 1


def after_forfeit(
    game: Game, here: Link[S, A, E], seat: int, reason: ForfeitReason
) -> Link[S, A, E]:
    """Return the link after a seat has left."""
    if (number := checked_seat(seat, here.state.players)) is None:
        raise SetupError("a spectator has nothing to forfeit")
    reasons = get_args(ForfeitReason)
    if not isinstance(reason, str) or reason not in reasons:
        raise SetupError(f"the reason is {' or '.join(map(repr, reasons))}, not {quote(reason)}")
    if (refusal := why_not_forfeit(here, number)) is not None:
        raise IllegalActionError(refusal)
    forfeit = Forfeit(here.position + 1, number, reasons[reasons.index(reason)])  # A plain `str`.
    standings = made_final(game.score(here.state)) if next_forfeit_ends(here) else None
    departures = Departures((*here.departures.forfeits, forfeit), standings)
    return here.then_forfeit(departures, parts_of(game).rules.revision)


def result_at(here: Link) -> Score | None:
    """Return the match's final score, if it is over."""
    score = here.departures.standings or here.state.result
    return score and with_forfeits(score, here.departures.forfeits)


def with_forfeits(score: Score, forfeits: tuple[Forfeit, ...]) -> Score:
    """Rank those who stayed as the game does, then those who left, the latest first."""
    if not forfeits:
        return score
    left = tuple(forfeit.seat for forfeit in forfeits)
    stayed = {seat: rank for seat, rank in enumerate(score.ranks) if seat not in left}
    ranks = tuple(
        len(score.ranks) - left.index(seat)
        if seat in left
        else 1 + sum(other < rank for other in stayed.values())
        for seat, rank in enumerate(score.ranks)
    )
    winners = tuple(seat for seat in stayed if ranks[seat] == 1)
    return replace(score, ranks=ranks, winners=winners, forfeited=left)
