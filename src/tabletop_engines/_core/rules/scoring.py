"""Standings, results and payoffs, from a game's score and what it says of its teams."""

from typing import Any, Generic

from ..model.protocols import S
from ..model.score import Score, by_teams, made_final, payoffs_of_winning
from .rules import Rules


class Scorer(Generic[S]):
    """Judges one game's states."""

    def __init__(self, rules: Rules[S, Any, Any]) -> None:
        self._rules = rules

    def teams(self, state: S) -> tuple[int, ...]:
        """Return each seat's team. Without teams, each seat is its own."""
        team, seats = self._rules.team, range(len(state.seats))
        return tuple([team(state, seat) for seat in seats] if team else seats)

    def standings(self, state: S, score: Score | None = None) -> Score:
        """Return the game's own score, or the one given, with partners ranked together."""
        score = score or self._rules.score(state)
        return by_teams(score, self.teams(state)) if self._rules.team else score

    def result(self, state: S, score: Score | None = None) -> Score:
        """Return the final score of a game that its rules end here."""
        score, lost = self.standings(state, score), self._rules.lost
        if lost is None:
            return made_final(score)
        return made_final(score, tuple([n for n in range(len(state.seats)) if lost(state, n)]))

    def payoffs(self, state: S) -> tuple[float, ...]:
        """Return what each seat has played for; nothing, until the game is over."""
        rules, result, seats = self._rules, state.result, range(len(state.seats))
        if result is None:
            return (0.0,) * len(seats)
        if rules.payoff:
            return tuple([float(rules.payoff(state, seat)) for seat in seats])
        if len(seats) == 1 and rules.lost is None:  # There is nothing to win but points.
            return (float(result.points[0]),)
        return payoffs_of_winning(result)
