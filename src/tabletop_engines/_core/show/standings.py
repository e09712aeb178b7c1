"""A score in words: who won, why, and how each line was worked out."""

from collections.abc import Iterator, Sequence
from typing import Generic

from ..model.protocols import V
from ..model.score import Score, ScoreLine, mean_points, side_of
from .show import Show
from .voice import Voice


class Standings(Generic[V]):
    """Words the scores of one view's table."""

    def __init__(self, show: Show[V], view: V, voice: Voice) -> None:
        self._show = show
        self._view = view
        self._voice = voice

    def line(self, line: ScoreLine) -> str:
        """Name a line. One from the view's own result also gets its working."""
        result, voice = self._view.result, self._voice
        name = voice.term(f"score.{line.code}", points=line.points)
        holders = (
            [(seat, each) for seat, row in enumerate(result.breakdown) for each in row]
            if result
            else []
        )
        # A line does not say whose it is, and equal lines may have been worked out otherwise.
        seats = [seat for seat, each in holders if each is line]
        seats = seats or [seat for seat, each in holders if each == line]
        workings = {self._show.working(line, seat, self._view, voice) for seat in seats}
        working = workings.pop() if len(workings) == 1 else None
        return voice.say("tally.working", line=name, working=working) if working else name

    def seat(self, seat: int) -> str:
        """Give each line of a seat's final score, and the total."""
        result, say = self._view.result, self._voice.say
        assert result is not None
        lines = [
            say("tally.line", line=self.line(each), points=each.points)
            for each in result.breakdown[seat]
        ]
        return "\n".join([*lines, say("tally.in_all", points=result.points[seat])])

    def outcome(self, key: str, score: Score) -> str:
        """Say who has won, in the words at `key` unless it was a team or nobody."""
        winners = [self._voice.name(seat) for seat in score.winners]
        if not winners:
            key = "outcome.left" if not score.lost else "outcome.lost"
        elif _is_one_team(score, score.winners):
            key = "outcome.team"
        return self._about(score.winners).say(key, winners=winners, count=len(winners))

    def verdict(self, score: Score) -> str:
        """Say who won, or leads, and why."""
        return " ".join(self._sentences(score))

    def _sentences(self, score: Score) -> Iterator[str]:
        voice = self._voice
        ranked = sorted(range(len(score.ranks)), key=score.ranks.__getitem__)
        stayed = [seat for seat in ranked if seat not in score.forfeited]
        firsts = [seat for seat in stayed if score.ranks[seat] == 1]
        if firsts and firsts[0] in score.lost:
            yield voice.say("verdict.lost", points=score.points[firsts[0]])
        elif firsts:
            key = "verdict.won" if score.final else "verdict.leads"
            if _is_one_team(score, firsts):
                yield self._of_team(f"{key}_together", score, firsts)
            else:
                names, points = list(map(voice.name, firsts)), score.points[firsts[0]]
                yield self._about(firsts).say(key, winners=names, count=len(names), points=points)
            yield from self._of_rivals(score, firsts[0], stayed[len(firsts) :])
        for seat in score.forfeited:
            yield voice.about(seat).say("verdict.forfeit", seat=voice.name(seat))

    def _about(self, seats: Sequence[int]) -> Voice:
        """Several seats are all named, even if one of them is "you"."""
        return self._voice.about(seats[0] if len(seats) == 1 else None)

    def _of_rivals(self, score: Score, winner: int, rivals: Sequence[int]) -> Iterator[str]:
        """Name the runner-up, and every other side whose points alone do not explain its place."""
        voice, best = self._voice, mean_points(score, side_of(score.teams, winner))
        for rival in rivals:
            side = side_of(score.teams, rival)
            mean, name = mean_points(score, side), voice.name(rival)
            if rival in score.lost:
                yield voice.about(rival).say("verdict.has_lost", seat=name)
            elif rival != next(each for each in rivals if each in side):
                continue  # Its team has been named.
            elif mean == best:
                yield self._tie_break(score, winner, rival)
            elif rival == rivals[0]:
                if len(side) > 1:
                    yield self._of_team("verdict.next_together", score, side)
                else:
                    points = score.points[rival]
                    yield voice.about(rival).say("verdict.next", seat=name, points=points)
                if mean > best and (reason := self._reason(winner, rival)):
                    yield reason

    def _of_team(self, key: str, score: Score, seats: Sequence[int]) -> str:
        """Partners' points are given one by one, unless they are all the same."""
        names, points = list(map(self._voice.name, seats)), [score.points[each] for each in seats]
        told = points if len(set(points)) > 1 else points[0]
        return self._voice.say(key, seats=names, points=told, most=max(points))

    def _tie_break(self, score: Score, winner: int, rival: int) -> str:
        voice, reason = self._voice, self._reason(winner, rival)
        ahead, behind = (
            list(map(voice.name, side_of(score.teams, seat))) for seat in (winner, rival)
        )
        if len(ahead) == len(behind) == 1:
            told = voice.about(rival).say("verdict.tie_break", seat=behind[0], winner=ahead[0])
        else:
            told = voice.say("verdict.tie_break_together", seats=behind, winners=ahead)
        return f"{told} {reason}" if reason else told

    def _reason(self, winner: int, rival: int) -> str | None:
        view = self._view
        return self._show.tie_break(winner, rival, view, self._voice) if view.result else None


def _is_one_team(score: Score, seats: Sequence[int]) -> bool:
    return bool(score.teams) and len({score.teams[seat] for seat in seats}) == 1 < len(seats)
