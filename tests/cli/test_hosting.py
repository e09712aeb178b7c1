from pathlib import Path

import pytest

from tabletop_engines import Match, edison
from tabletop_engines.bots import hints
from tests.support import begun

PLAY = "play edison --players 3 --seed 1"
FILE = "edison-1.jsonl"


def test_a_log_keeps_names_and_seats_for_resuming_and_replaying(run):
    run(f"{PLAY} --seats human,random,noisy --names Red,Blue", "1")
    meta = Match.load(FILE).meta
    assert list(meta["names"]) == ["Red", "Blue"]
    assert list(meta["seats"]) == ["human", "random", "noisy"]
    resumed = run(f"play edison --resume {FILE}", *["1"] * 60).out
    assert "Pass the keyboard" not in resumed and ". Blue: " in resumed
    assert ". Blue: " in run(f"replay {FILE}").out
    assert ". Teal: " in run(f"replay {FILE} --names Red,Teal").out


@pytest.mark.parametrize(
    "meta",
    [None, {"seats": 3, "names": "Red"}, {"seats": [{}, "ghost"], "names": [1, "x" * 999]}],
)
def test_a_log_that_does_not_say_who_sat_where_seats_no_bot(run, meta):
    Match.start(edison.GAME, edison.new_game(players=3), meta=meta).save(FILE)
    ran = run(f"play edison --resume {FILE}", "", "1")
    assert "Pass the keyboard to Player 2" in ran.out and Match.load(FILE).position == 1


def test_a_snapshot_is_replayed_but_not_resumed(run):
    Path(FILE).write_text(snapshot := begun("edison").snapshot(keep=3))
    assert "(steps: 3)" in run(f"replay {FILE}").out
    assert "not the whole log" in run(f"play edison --resume {FILE}", "", "1").err
    assert Path(FILE).read_text() == snapshot


@pytest.mark.parametrize("players", [2, 3])
def test_who_resigns_ranks_last_and_a_bot_plays_on_if_others_stay(run, players):
    played = run(f"play edison --players {players} --seed 1 --names Red", "1", "Resign")
    match = Match.load(FILE)
    assert [forfeit.seat for forfeit in match.forfeits] == [0]
    assert (match.state.result is not None) == (players == 3)
    for out, told in [(played.out, "You resign."), (run(f"replay {FILE}").out, "Red resigns.")]:
        assert f"\n{players}. Red: " in out and out.count(told) == 1 and "To go on" not in out


def test_undo_does_not_reach_back_past_a_resignation(run):
    run(f"{PLAY} --seats human,human,bot", "", "1", "", "resign")
    before = Match.load(FILE)
    ran = run(f"play edison --resume {FILE} --seats human,bot,bot", "undo")
    assert "only take back your own last step" in ran.out and Match.load(FILE) == before


def test_moves_are_typed_in_notation(run):
    ran = run(PLAY, "move zeppelin track", "play bakward", "PLAY  Backward")
    opening = edison.view(edison.new_game(players=3, seed=1), 0)
    refusal = edison.GAME.why_not(opening, edison.GAME.parse_action("move zeppelin track"))
    assert edison.GAME.describe(refusal, opening) in ran.out
    assert "did you mean 'backward'?" in ran.out
    assert Match.load(FILE).steps[0].action.card == "backward"


def test_a_hint_names_the_best_choice_and_plays_nothing(run):
    best = hints(edison.GAME, edison.view(edison.new_game(players=3, seed=1), 0))[0]
    first = run(PLAY, "hint").out.split("best first:\n")[1].splitlines()[0]
    assert first.endswith(f"[{edison.GAME.notation(best.action)}]")
    assert Match.load(FILE).position == 0


@pytest.mark.parametrize("save", ["", f"--save {FILE}"])
def test_every_move_and_undo_is_on_disk_before_the_next_question(run, save):
    seen = []

    def answers():
        for answer in ("", "1", "", "1", "undo", ""):
            yield answer
            seen.append(Match.load(FILE).position if Path(FILE).exists() else 0)
        yield "quit"

    run(f"{PLAY} --seats human {save}", typing=answers())
    assert seen == [0, 1, 1, 2, 1, 1]
