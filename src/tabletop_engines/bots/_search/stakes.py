"""What a state is worth to each seat: the game's payoffs, or a guess at them."""

from math import fsum, sqrt
from typing import Any, TypeAlias

from ..._core.game.parts import Parts
from ..._core.model.score import Score, payoffs_of_winning
from ..._core.model.tactics import Tactics

Values: TypeAlias = tuple[float, ...]
"""A worth for each seat."""

_MARGIN = 0.1  # How much the points count beside the result. They guide where all playouts lose.


class Stakes:
    """Judges states. A win is worth 1 and a loss 0, unless the game is played `for_amounts`.

    Attributes:
        for_amounts: Whether payoffs have any size, as chips do. A worth is then in their unit.
    """

    def __init__(self, parts: Parts, tactics: Tactics[Any, Any, Any], players: int) -> None:
        rules = parts.rules
        self._scorer, self._evaluate, self._spread = parts.scorer, tactics.evaluate, tactics.spread
        self._seats = range(players)
        self._can_be_won = players > 1 or rules.lost is not None
        self.for_amounts = bool(rules.payoff) or not (self._can_be_won or tactics.evaluate)
        self._pays_exactly = self.for_amounts or not self._can_be_won

    def payoffs(self, state: Any) -> Values:
        """Return a finished game's payoffs, as worths."""
        payoffs = self._scorer.payoffs(state)
        if self.for_amounts:
            return payoffs
        if not self._can_be_won:
            return (self.worth(state, 0),)
        even = _even_share(state.result)
        return tuple([even + payoff * (1 - even) for payoff in payoffs])

    def is_won(self, state: Any, seat: int) -> bool:
        """Say whether a game has ended as well for a seat as any can."""
        result = state.result
        return result is not None and not self._pays_exactly and _verdict(result, seat) == 1

    def worths(self, state: Any) -> Values:
        """Return each seat's prospects, in a game that need not be over."""
        if self.for_amounts and state.result is not None:
            return self._scorer.payoffs(state)
        if self._evaluate:
            return tuple([self.worth(state, seat) for seat in self._seats])
        score = state.result or self._scorer.standings(state)
        leads = _leads_in_points(score)
        if self.for_amounts:
            return leads
        even = _even_share(score)
        ahead = [self._squashed(lead) for lead in leads]
        hopes = [even + each * (1 - even if each > 0 else even) for each in ahead]
        if state.result is None:
            return tuple(hopes)
        paid = zip(self.payoffs(state), hopes, strict=True)
        return tuple([payoff + _MARGIN * (hope - payoff) for payoff, hope in paid])

    def worth(self, state: Any, seat: int) -> float:
        """Return one seat's prospects."""
        if not self._evaluate:
            return self.worths(state)[seat]
        lead = self.lead(state, seat)
        if self.for_amounts:
            return lead
        return 0.5 + 0.5 * lead / sqrt(lead * lead + self._spread * self._spread)

    def lead(self, state: Any, seat: int) -> float:
        """Return how far a seat is ahead, in the game's own unit."""
        result = state.result
        if self.for_amounts and result is not None:
            return self._scorer.payoffs(state)[seat]
        if self._evaluate:
            lead = self._evaluate(state, seat)
        else:
            lead = _leads_in_points(result or self._scorer.standings(state))[seat]
        if result is None or not self._can_be_won:
            return lead
        return lead + self._spread * _verdict(result, seat)

    def as_hint(self, worth: float) -> float:
        """Return a worth as a number from 0 to 1."""
        return 0.5 + 0.5 * self._squashed(worth) if self.for_amounts else max(0.0, min(worth, 1.0))

    def _squashed(self, lead: float) -> float:
        return lead / sqrt(lead * lead + self._spread * self._spread)


def _even_share(score: Score) -> float:
    """Return one side's share of a draw among all. A lone side plays against the game."""
    return 1 / max(2, len(set(score.teams)) or len(score.points))


def _verdict(result: Score, seat: int) -> float:
    """Return 1 for a side's sole win, less for a shared one, 0 for a draw and -1 for a loss."""
    return payoffs_of_winning(result)[seat] if seat in result.winners else -1


def _leads_in_points(score: Score) -> Values:
    """Return each seat's lead over the best other side. A team has its seats' mean points."""
    teams = score.teams or range(len(score.points))
    sides: dict[int, list[int]] = {}
    for team, points in zip(teams, score.points, strict=True):
        sides.setdefault(team, []).append(points)
    means = {team: fsum(points) / len(points) for team, points in sides.items()}
    best, second, *_ = [*sorted(means.values(), reverse=True), 0.0]
    return tuple([means[team] - (second if means[team] == best else best) for team in teams])
