"""Frames, tokens, and requests from players."""

import pytest

from tabletop_engines import GAME_NAMES, IllegalActionError, Match, SetupError, Wording, edison
from tabletop_engines.edison import GAME, Card
from tabletop_engines.edison.actions import Move, Play
from tests.support import begun, finished, usual

OPENING = usual("edison").start(1)
FORWARD = Play(Card.FORWARD)


def code(request, *arguments, **keywords):
    with pytest.raises(IllegalActionError) as caught:
        request(*arguments, **keywords)
    return caught.value.refusal.code


def test_submit_refuses_a_stale_token_then_the_wrong_seat_then_the_action():
    illegal = Move(edison.Vehicle.ROCKET, edison.Route.TRACK)
    assert code(OPENING.submit, illegal, seat=1, token="old") == "stale_token"
    assert code(OPENING.submit, illegal, seat=1, token=OPENING.token) == "not_your_turn"
    assert code(OPENING.submit, illegal, seat=0, token=OPENING.token) == "not_now"
    after = OPENING.submit(FORWARD, seat=0, token=OPENING.token)
    assert after == OPENING.play(FORWARD)
    assert code(after.submit, FORWARD, seat=0, token=OPENING.token) == "stale_token"


def test_take_back_drops_only_ones_own_last_step():
    after = OPENING.play(FORWARD)
    assert [after.frame(seat).can_take_back for seat in (0, 1, None)] == [True, False, False]
    assert code(after.take_back, seat=0, token=OPENING.token) == "stale_token"
    assert code(after.take_back, seat=1, token=after.token) == "not_your_step"
    assert code(OPENING.take_back, seat=0, token=OPENING.token) == "not_your_step"
    back = after.take_back(seat=0, token=after.token)
    assert back == OPENING and back.token == OPENING.token


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_step_that_revealed_something_stands(name):
    whole = finished(usual(name))
    match = whole.goto(next(n for n, step in enumerate(whole.steps, 1) if step.revealed))
    assert code(match.take_back, seat=match.steps[-1].seat, token=match.token) == "step_revealed"


def test_a_token_names_one_history_under_one_seed():
    branches = [OPENING.play(action) for action in edison.legal_actions(OPENING.state)]
    assert len({match.token for match in branches}) == len(branches)
    assert OPENING.play(FORWARD).token == OPENING.play(FORWARD).token
    assert OPENING.token != usual("edison").start(2).token


def test_a_frame_has_choices_for_the_deciding_seat_only():
    mine, theirs = OPENING.frame(0), OPENING.frame(1, wording=Wording(names=["Red"]))
    assert [choice.action for choice in mine.choices] == list(edison.legal_actions(OPENING.state))
    assert (mine.prompt_code, mine.score, mine.view) == (
        "play_card",
        None,
        GAME.view(OPENING.state, 0),
    )
    assert (theirs.choices, theirs.prompt_code, theirs.prompt) == (
        (),
        "waiting",
        "Waiting for Red.",
    )
    last = finished(usual("edison")).frame(None)
    assert (last.prompt_code, last.to_act, last.score.final) == ("game_over", None, True)


def test_a_frame_tells_the_events_since_a_token_of_this_history():
    match = begun("edison", 6)
    frame = match.frame(0, since=match.goto(4).token)
    assert frame.since == 4
    expected = [(n, event) for n in (5, 6) for event in match.steps[n - 1].events]
    assert [(told.position, told.event) for told in frame.events] == expected
    assert match.frame(0, since=match.token).events == ()
    elsewhere = begun("edison", 3, seed=2).token
    for since in (elsewhere, begun("edison", 7).token, "", "²-x", "9" * 5000):
        assert match.frame(0, since=since) == match.frame(0) and match.frame(0).since == 0
    with pytest.raises(SetupError, match="an earlier frame's token, not 4"):
        match.frame(0, since=4)


def test_a_frame_redacts_its_events():
    match = Match.start(GAME, edison.new_game(players=3, seed=1, advanced=True))
    match = match.play(edison.legal_actions(match.state)[0])
    assert "×10" in match.frame(0).events[0].text
    told = match.frame(1).events[0]
    assert (told.event.weights, told.text) == (None, "Player 1 splits ten points in secret.")


@pytest.mark.parametrize("seat", [3, -1, True, "0"])
def test_a_bad_seat_is_refused(seat):
    with pytest.raises(SetupError, match="seats go from 0 to 2"):
        OPENING.frame(seat)
    with pytest.raises(SetupError):
        OPENING.submit(FORWARD, seat=seat, token=OPENING.token)
