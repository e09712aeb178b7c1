"""Taking back a turn."""

import pytest

from tabletop_engines import GAME_NAMES, IllegalActionError, Match, edison
from tabletop_engines.authoring import Rule
from tabletop_engines.edison.actions import Play
from tabletop_engines.edison.events import CardDue, RaceStalled, TurnBegan
from tests.support import altered, finished, usual

GOES_ON = [RaceStalled()]
OWN_TURN = [TurnBegan(2, 0), CardDue(0)]
RIVALS_TURN = [TurnBegan(2, 1), CardDue(1)]


def scripted(*steps):
    """Return a match in which seat 0's steps have these events."""
    script = iter(steps)
    rule = Rule(lambda flow, _: [flow.emit(event) for event in next(script)])
    game = altered(edison.GAME, actions={Play: rule})
    match = Match.start(game, edison.new_game(players=2, seed=1))
    for _ in steps:
        match = match.play(Play(edison.Card.FORWARD))
    return match


def turn_back(match, seat):
    try:
        return match.take_back(seat=seat, token=match.token, turn=True).length
    except IllegalActionError as error:
        return error.refusal.code


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([GOES_ON] * 3, 0),
        ([GOES_ON, OWN_TURN, GOES_ON, GOES_ON], 2),
        ([GOES_ON, OWN_TURN], "not_your_step"),
        ([OWN_TURN, GOES_ON, RIVALS_TURN], 1),
    ],
    ids=["whole turn", "second turn running", "nothing played yet", "turn just ended"],
)
def test_a_turn_goes_back_to_its_start_and_never_into_the_turn_before(steps, expected):
    assert turn_back(scripted(*steps), 0) == expected


def test_one_step_still_goes_back_into_the_turn_before():
    match = scripted(GOES_ON, OWN_TURN)
    assert match.take_back(seat=0, token=match.token).position == 1


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_turn_is_what_single_take_backs_allow_within_it(name):
    longest = 0
    for match in finished(usual(name)).positions()[1:201]:
        step = match.steps[-1]
        if isinstance(position := turn_back(match, step.seat), str):
            assert step.revealed or match.to_act == step.seat
            continue
        single = match
        while single.position > position:
            single = single.take_back(seat=step.seat, token=single.token)
        within = match.steps[position:-1]
        assert not any(event.code == "turn_began" for each in within for event in each.events)
        assert not single.frame(step.seat, last=0).can_take_back or any(
            event.code == "turn_began" for event in single.steps[-1].events
        )
        longest = max(longest, match.position - position)
    assert longest > 1 or name == "edison"
