"""Teams, lost games and payoffs."""

from typing import Annotated

import pytest

from tabletop_engines import Match, Wording, rl
from tabletop_engines import authoring as te
from tabletop_engines.authoring import record, replace


@record
class Race(te.State):
    laps: tuple[te.Count, ...] = ()

    def points(self, seat):
        return {"laps": self.laps[seat] if seat < len(self.laps) else 0}


@record
class Ran(te.Event[Race]):
    laps: te.Count

    def fold(self, s):
        return replace(s, laps=(*s.laps, self.laps))


@record
class Run(te.Action[Race]):
    laps: Annotated[int, te.Range(0, 3)]

    def play(self, turn):
        turn.emit(Ran(self.laps))
        turn.pass_to(turn.next_seat) if turn.next_seat else turn.end_game()


@record
class Pairs(Race):
    def team(self, seat):
        return seat % 2


@record
class Relay(Race):
    def team(self, seat):
        return 0

    def lost(self, seat):
        return 0 in self.laps


@record
class Stakes(Race):
    def payoff(self, seat):
        return self.laps[seat] - sum(self.laps) / self.players


@record
class WithFields(Race):
    lost: bool = True
    team: te.Count = 0
    payoff: te.Count = 7


def raced(state, *laps, players=None):
    game = te.define("race", state, players=range(1, 5), actions=[Run], events=[Ran])
    match = Match.start(game, game.new_game(players=players or len(laps), seed=1))
    for each in laps:
        match = match.play(Run(each))
    return match


@pytest.mark.parametrize(
    ("state", "laps", "winners", "payoffs"),
    [
        (Race, (3, 1, 1), (0,), (1, -0.5, -0.5)),
        (Race, (3, 3, 1), (0, 1), (0.25, 0.25, -0.5)),
        (Race, (1, 1, 1), (0, 1, 2), (0, 0, 0)),
        (Race, (2,), (0,), (2,)),
        (Pairs, (3, 2, 0, 2), (1, 3), (-1, 1, -1, 1)),
        (Relay, (1, 3), (0, 1), (1, 1)),
        (Relay, (0, 3), (), (-1, -1)),
        (Relay, (0,), (), (-1,)),
        (Stakes, (3, 1), (0,), (1, -1)),
        (Stakes, (3, 0), (0,), (1.5, -1.5)),
        (WithFields, (3, 1), (0,), (1, -1)),
    ],
)
def test_who_wins_and_what_it_pays(state, laps, winners, payoffs):
    match = raced(state, *laps)
    assert Match.loads(match.dumps(), match.game).result.winners == winners
    assert match.game.payoffs(match.state) == pytest.approx(payoffs)
    env = rl.env(match.game, players=len(laps))
    env.reset()
    for each in laps:
        env.step(each)
    assert tuple(env.rewards.values()) == pytest.approx(payoffs)


@pytest.mark.parametrize(
    ("state", "laps", "prompt", "verdict"),
    [
        (Relay, (0, 0), "The game is over, and it is lost.", "The game is lost, with 0 points."),
        (
            Relay,
            (2, 2),
            "The game is over: the team of A and B wins.",
            "The team of A and B wins, with 2",
        ),
        (
            Pairs,
            (3, 1, 3, 1),
            "The game is over: the team of A and C wins.",
            "The team of A and C wins, with",
        ),
    ],
)
def test_the_words_follow(state, laps, prompt, verdict):
    match, wording = raced(state, *laps), Wording(names=list("ABCD"))
    frame = match.frame(0, wording=wording)
    assert frame.prompt == frame.events[-1].text == prompt
    assert match.game.describe(frame.score, frame.view, wording=wording).startswith(verdict)


def test_a_match_ends_when_a_whole_team_has_left():
    match = raced(Pairs, 3, players=4).forfeit(0)
    assert match.result is None and match.forfeit(1).result is None
    over = Match.loads(match.forfeit(2).dumps(), match.game)
    over.verify()
    assert (over.result.winners, over.result.ranks) == ((1, 3), (4, 1, 3, 1))


def test_nobody_wins_a_cooperative_game_by_a_partners_leaving():
    match = raced(Relay, players=2).forfeit(0)
    assert match.result is None and match.forfeit(1).result.winners == ()
    assert match.play(Run(0)).play(Run(1)).result.winners == ()
    assert match.play(Run(1)).play(Run(1)).result.winners == (1,)


def test_the_verdict_names_the_next_team_too():
    match = raced(Pairs, 3, 1, 3, 1)
    english, french = (
        match.game.describe(match.result, match.frame(0).view, wording=Wording(lang, list("BCDF")))
        for lang in ("en", "fr")
    )
    assert "The team of C and F comes next" in english
    assert french.startswith("L’équipe de B et D l’emporte") and "L’équipe de C et F suit" in french


@pytest.mark.parametrize(
    ("laps", "verdict"),
    [
        (
            (3, 2, 0, 2),
            "The team of B and D wins, with 2 points. "
            "The team of A and C comes next, with 3 and 0.",
        ),
        (
            (3, 3, 2, 0),
            "The team of A and C wins, with 3 and 2 points. "
            "The team of B and D comes next, with 3 and 0.",
        ),
        (
            (3, 2, 1, 2),
            "The team of A and C wins, with 3 and 1 points. "
            "The side of B and D has as many on average, but the tie-break goes to A and C.",
        ),
    ],
)
def test_a_verdict_compares_teams_by_their_mean_points(laps, verdict):
    match, wording = raced(Pairs, *laps), Wording(names=list("ABCD"))
    assert match.game.describe(match.result, match.frame(0).view, wording=wording) == verdict
