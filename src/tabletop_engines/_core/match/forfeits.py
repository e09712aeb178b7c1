"""Leaving a match, and what it does to the result."""

from math import inf
from typing import get_args

from ..base.arguments import checked_seat
from ..base.copying import replace
from ..base.errors import IllegalActionError, SetupError, quote
from ..base.refusals import Forfeited, GameOver, Refusal
from ..game.game import Game, parts_of
from ..model.frames import Forfeit, ForfeitReason
from ..model.protocols import A, E, S
from ..model.score import Score, made_final, ranked
from .history import Departures, Link


def why_not_forfeit(here: Link, seat: int) -> Refusal | None:
    """Return what keeps a seat from leaving."""
    if here.departures.has(seat):
        return Forfeited()
    return GameOver() if here.to_act is None else None


def forfeit_ends(game: Game, here: Link, seat: int) -> bool:
    """Say whether a seat's leaving would leave at most one side, or nobody of the only side."""
    parts, state = parts_of(game), here.state
    teams = parts.scorer.teams(state)[: state.players]
    gone = {seat, *(each.seat for each in here.departures.forfeits), *_out(game, state)}
    staying = {team for each, team in enumerate(teams) if each not in gone}
    return len(staying) < min(2, len(set(teams)))


def _out(game: Game, state: object) -> tuple[int, ...]:
    out = parts_of(game).rules.out
    return tuple(out(state)) if out else ()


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
    reason = reasons[reasons.index(reason)]  # A plain `str`.
    forfeit = Forfeit(here.position + 1, number, reason, _out(game, here.state))
    standings = made_final(game.score(here.state)) if forfeit_ends(game, here, number) else None
    departures = Departures((*here.departures.forfeits, forfeit), standings)
    return here.then_forfeit(departures, parts_of(game).rules.revision)


def result_at(here: Link) -> Score | None:
    """Return the match's final score, if it is over."""
    score = here.departures.standings or here.state.result
    return score and with_forfeits(score, here.departures.forfeits)


def with_forfeits(score: Score, forfeits: tuple[Forfeit, ...]) -> Score:
    """Rank seats by how long they stayed in the match, and those who stayed as the game does."""
    if not forfeits:
        return score
    gone: dict[int, float] = {}
    for forfeit in forfeits:
        for seat in forfeit.outlasted if not score.teams else ():  # A team carries its fallen.
            gone.setdefault(seat, forfeit.position - 0.5)
        gone.setdefault(forfeit.seat, forfeit.position)
    ranks = ranked([(gone.get(seat, inf), -rank) for seat, rank in enumerate(score.ranks)])
    firsts = (seat for seat, rank in enumerate(ranks) if rank == 1)
    winners = tuple(seat for seat in firsts if seat not in gone and seat not in score.lost)
    left = tuple(forfeit.seat for forfeit in forfeits)
    return replace(score, ranks=ranks, winners=winners, forfeited=left)
