"""Each kind of undo, consent, and tokens that never come back."""

from tabletop_engines import Host
from tabletop_engines.bots import random_bot
from tests.host.asking import Table, market, refusal
from tests.support import usual


def test_a_fair_undo_takes_back_only_ones_own_step_that_revealed_nothing():
    table = market()
    table.move(0, "do work")
    assert [table.get(seat)["can_take_back"] for seat in (0, 1, None)] == [True, False, False]
    assert (table.undo(1), table.undo(0), table.position) == ("not_your_step", None, 0)
    table.move(0, "do gamble")
    assert not table.get(0)["can_take_back"] and table.undo(0) == "step_revealed"


def test_a_turn_is_taken_back_whole_and_everyone_is_told():
    table = market()
    table.move(0, "do work", "do work", "do rest")
    assert table.get(0)["can_take_back_turn"] and table.undo(0, turn=True) is None
    assert table.get(1)["take_backs"] == [{"number": 1, "seat": 0, "position": 0, "steps": 3}]


def test_a_free_undo_goes_back_past_the_dice_and_the_bots():
    table = market(bots=[None, random_bot], undo="free")
    assert not table.get(0)["can_take_back"] and table.undo(0) == "not_your_step"
    table.move(0, "do gamble")
    table.host = table.host.play_bots()
    assert table.position > 1 and table.get(0)["can_take_back"]
    assert (table.undo(0), table.position) == (None, 0)
    assert table.ask(0, "sync", position=1)["error"]["code"] == -32001


def test_no_undo_brings_back_a_seat_that_left():
    table = market(3, undo="free")
    table.move(0, "do work")
    table.get(1, "resign")
    assert (table.undo(0), table.undo(1)) == ("not_your_step", "forfeited")


def test_undo_may_be_off():
    table = market(undo="none")
    table.move(0, "do work")
    assert not table.get(0)["can_take_back"] and table.undo(0) == "take_back_not_allowed"


def test_a_rival_answers_my_card_then_undoes_and_my_card_stays():
    table = Table(Host(usual("edison").start(1)))
    table.move(0, "play forward")
    table.move(1, table.get(1)["choices"][0]["action"])
    assert table.undo(1) is None
    assert not table.get(0)["can_take_back"] and table.undo(0) == "step_revealed"
    assert [step.action.card for step in table.host.match.steps] == ["forward"]


def test_a_late_retry_does_not_replay_a_move_that_was_taken_back():
    table, tokens = market(), []
    for _ in range(3):
        tokens.append(table.host.token)
        table.move(0, "do work")
        tokens.append(table.host.token)
        table.undo(0)
    for token in tokens:
        assert refusal(table.ask(0, "move", token=token, action="do work")) == "stale_token"
    assert len({*tokens, table.host.token}) == 7 and table.position == 0


def test_a_late_retry_of_an_undo_takes_no_more_back():
    table = market()
    table.move(0, "do work", "do work")
    token = table.host.token
    table.undo(0), table.move(0, "do work")
    assert refusal(table.ask(0, "undo", token=token)) == "stale_token" and table.position == 2


def asking_to_undo_a_deal(**options):
    table = market(3, **options)
    table.move(0, "do trade")
    assert table.undo(0) is None
    return table


def test_a_deal_is_taken_back_once_the_other_party_agrees():
    table = asking_to_undo_a_deal()
    assert table.get(1)["undo_request"] == {"seat": 0, "turn": False, "waiting": [1]}
    assert (table.undo(2), table.undo(2, agree=False)) == ("not_your_step",) * 2
    assert (table.undo(0), table.position) == (None, 1)  # Asking twice is no consent.
    assert (table.undo(1), table.position) == (None, 0)
    assert table.get(1)["take_backs"][0]["seat"] == 0 and "undo_request" not in table.get(1)


def test_a_request_ends_with_a_no_a_withdrawal_or_a_step():
    for end in (
        lambda table: table.undo(1, agree=False),
        lambda table: table.undo(0, agree=False),
        lambda table: table.move(1, "do work"),
    ):
        end(table := asking_to_undo_a_deal())
        assert "undo_request" not in table.get(0) and table.position >= 1


def test_a_bot_is_not_asked_for_consent():
    assert asking_to_undo_a_deal(bots=[None, random_bot, None]).position == 0
