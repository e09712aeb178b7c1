"""Seats that resign or run out of time."""

import json
import pickle

import pytest

from tabletop_engines import (
    GAME_NAMES,
    Forfeit,
    FormatError,
    IllegalActionError,
    Match,
    ReplayMismatchError,
    Score,
    SetupError,
    Wording,
    edison,
)
from tabletop_engines._core.match.forfeits import with_forfeits
from tabletop_engines.bots import play_out, random_bot, simulate
from tests.support import Setup, altered, begun, finished, usual

NAMES = Wording(names=["Red", "Green", "Blue"])


def code(request, *arguments, **keywords):
    with pytest.raises(IllegalActionError) as caught:
        request(*arguments, **keywords)
    return caught.value.refusal.code


def any_action(match):
    return match.game.legal_actions(match.state)[0]


@pytest.mark.parametrize(
    ("ranks", "left", "expected", "winners"),
    [
        ((1, 2, 3), [0], (3, 1, 2), (1,)),
        ((1, 2, 3), [1, 0], (2, 3, 1), (2,)),
        ((1, 2, 2, 4), [0], (4, 1, 1, 3), (1, 2)),
        ((1, 1, 3, 4), [3, 1], (1, 3, 2, 4), (0,)),
        ((1,), [0], (1,), ()),
    ],
)
def test_those_who_left_rank_last_and_the_earliest_lowest(ranks, left, expected, winners):
    score = Score((0,) * len(ranks), ranks, ((),) * len(ranks), True, ())
    result = with_forfeits(score, tuple(Forfeit(1, seat, "resigned") for seat in left))
    assert (result.ranks, result.winners, result.forfeited) == (expected, winners, tuple(left))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_last_seat_to_stay_wins(name):
    before = begun(name)
    one = before.forfeit(2, reason="timeout")
    assert (one.position, one.result, one.to_act) == (31, None, before.state.to_act)
    over = one.forfeit(0)
    assert over.forfeits == (Forfeit(31, 2, "timeout"), Forfeit(32, 0, "resigned"))
    assert over.state is before.state and over.steps == before.steps and over.to_act is None
    assert (over.result.ranks, over.result.winners, over.result.final) == ((2, 1, 3), (1,), True)
    assert over.result.points == before.game.score(before.state).points
    for seat in (0, 1, 2, None):
        frame = over.frame(seat, since=over.token, wording=NAMES)
        assert (frame.prompt_code, frame.prompt) == ("game_over", "The game is over: Green wins.")
        assert (frame.choices, frame.to_act, frame.score) == ((), None, over.result)
        assert [each.text for each in frame.forfeits] == ["Blue runs out of time.", "Red resigns."]
        assert over.game.from_json("frame", over.game.to_json(frame)) == frame
    assert code(over.play, any_action(before)) == code(over.forfeit, 1) == "game_over"
    assert code(over.submit, any_action(before), seat=1, token=over.token) == "game_over"
    assert play_out(over, [random_bot] * 3, seed=1) is over
    loaded = Match.loads(over.dumps())
    assert loaded == over and (loaded.result, loaded.token) == (over.result, over.token)
    loaded.verify()


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_leader_who_left_is_nowhere_told_that_they_won(name):
    whole = finished(usual(name))
    leader, game = whole.result.winners[0], whole.game
    over = whole.undo().forfeit(leader).play(whole.steps[-1].action)
    assert leader in over.state.result.winners and over.result.ranks[leader] == 3
    frame = over.frame(leader, last=1, views=True, wording=NAMES)
    ending = frame.events[-1]
    assert frame.score == frame.view.result == ending.event.score == ending.view.result
    assert frame.score == over.result and NAMES.names[leader] not in frame.prompt + ending.text
    assert f"{NAMES.names[leader]} wins" not in game.render_text(frame.view, wording=NAMES)


def test_the_host_plays_a_seat_that_left():
    match = usual("edison").start(1).forfeit(0)
    assert match.to_act == 0
    assert code(match.submit, any_action(match), seat=0, token=match.token) == "forfeited"
    assert code(match.forfeit, 0) == "forfeited"
    frame = match.frame(0)
    assert (frame.choices, frame.prompt_code) == ((), "forfeited")
    assert frame.prompt == "You have left this game."
    played = match.play(any_action(match))
    assert not played.frame(0).can_take_back
    assert code(played.take_back, seat=0, token=played.token) == "forfeited"


def test_a_forfeit_is_one_position_and_one_line_and_only_undo_goes_back_over_it():
    before = begun("edison", 1)
    match = before.forfeit(2)
    assert match.dumps(since=1) == '{"step":2,"seat":2,"forfeit":"resigned"}\n'
    assert code(match.submit, any_action(match), seat=1, token=before.token) == "stale_token"
    assert code(match.take_back, seat=0, token=match.token) == "not_your_step"
    undone = match.undo()
    assert (undone.forfeits, undone.token, undone.redo()) == ((), before.token, match)
    assert pickle.loads(pickle.dumps(undone)).goto(2).forfeits == match.forfeits
    others = [match, before.forfeit(1), before.forfeit(2, reason="timeout")]
    assert len({each.token for each in others}) == 3 and match not in others[1:]


def test_a_lone_player_who_leaves_loses():
    over = Setup("salton_sea", "solo", 1).start(1).forfeit(0)
    assert (over.to_act, over.result.ranks, over.result.winners) == (None, (2, 1), (1,))
    assert Match.loads(over.dumps()).result == over.result


def test_a_corrected_score_changes_no_stored_result():
    over = begun("edison").forfeit(0).forfeit(1)
    blank = edison.GAME.score(over.opening)
    assert blank.points != over.result.points
    loaded = Match.loads(over.dumps(), altered(edison.GAME, score=lambda _: blank, revision=2))
    assert loaded.result == over.result
    with pytest.raises(ReplayMismatchError, match=r"step 32, a forfeit.*revision 1 and this is 2"):
        loaded.verify()


@pytest.mark.parametrize(
    ("seat", "reason"),
    [(3, "timeout"), (None, "timeout"), (True, "timeout"), (0, "bored"), (0, [])],
)
def test_a_bad_seat_or_reason_is_refused(seat, reason):
    with pytest.raises(SetupError):
        begun("edison", 0).forfeit(seat, reason=reason)


@pytest.mark.parametrize(
    ("left", "line", "cause"),
    [
        ([0], {"seat": 0}, "already left"),
        ([], {"seat": 3}, "no such player"),
        ([], {"seat": 0, "forfeit": "bored"}, "upgrade"),
        ([0], {"seat": 1}, "if it ends the match"),
        ([0, 1], {"seat": 2}, "follows the end"),
    ],
)
def test_an_impossible_forfeit_in_a_log_is_refused(left, line, cause):
    match = begun("edison", 0)
    for seat in left:
        match = match.forfeit(seat)
    text = match.dumps() + json.dumps({"step": len(left) + 1, "forfeit": "timeout", **line})
    with pytest.raises(FormatError, match=f"line {len(left) + 2}.*{cause}"):
        Match.loads(text)


def test_no_step_follows_the_last_forfeit_and_its_standings_add_up():
    over = begun("edison", 0).forfeit(1).forfeit(2)
    step = begun("edison", 1).dumps(since=0).replace('"step":1', '"step":3')
    with pytest.raises(FormatError, match="follows the end"):
        Match.loads(over.dumps() + step)
    with pytest.raises(FormatError, match="standings: not the breakdown's sum"):
        Match.loads(over.dumps().replace('"standings":{"points":[0', '"standings":{"points":[9'))


def test_bots_stop_where_a_seat_without_one_must_decide():
    opening = usual("edison").start(1)
    stopped = play_out(opening, [random_bot, random_bot, None], seed=1)
    assert stopped.to_act == 2 and [step.seat for step in stopped.steps] == [0, 1]
    assert play_out(stopped, [None] * 3, seed=1) is stopped
    with pytest.raises(SetupError, match="one callable for each seat"):
        list(simulate(edison.GAME, [random_bot, None], games=1, seed=1))
