"""With default settings nothing leaks, no move is lost, and no result is wrong."""

import pickle
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

import pytest

import tabletop_engines
from tabletop_engines import (
    GAME_NAMES,
    FormatError,
    HistoryError,
    Match,
    SetupError,
    Wording,
    bots,
    edison,
)
from tests.support import begun

GAME = edison.GAME


def on(match, steps, rng):
    for _ in range(steps):
        match = match.play(rng.choice(match.game.legal_actions(match.state)))
    return match


@pytest.mark.parametrize("seed", [{}, {"seed": 0}], ids=["no seed", "the position"])
def test_a_bots_luck_follows_the_matchs_seed_alone(seed):
    def cards(deal):
        match = Match.start(GAME, edison.new_game(players=3, seed=deal))
        ended = bots.play_out(match, [bots.random_bot] * 3, **seed)
        return tuple(step.action for step in ended.steps[:3])  # Every deal offers the same.

    assert cards(1) == cards(1) and len({cards(deal) for deal in range(20)}) > 15


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize("seed", range(12))
def test_a_log_that_is_appended_to_after_an_undo_never_loads_as_another_game(name, seed):
    rng, saved = Random(seed), begun(name, 12, seed)
    later = on(pickle.loads(pickle.dumps(on(saved.goto(12 - rng.randint(1, 3)), 1, rng))), 5, rng)
    appended = saved.dumps() + later.dumps(since=saved.position)
    if later.goto(12).token == saved.token:
        assert Match.loads(appended) == later
        return
    with pytest.raises(FormatError, match=r"line 14, after: .*appended after an undo"):
        Match.loads(appended, recover=True)
    with pytest.raises(HistoryError, match="save the log anew"):
        later.dumps(since=saved.token)
    anew = later.goto(12)  # What a program that saved anew has in its file.
    for since in (anew.position, anew.token):
        assert Match.loads(anew.dumps() + later.dumps(since=since)).token == later.token


def test_a_take_back_is_a_branch_too():
    saved = begun("edison", 1)
    later = on(saved.take_back(seat=0, token=saved.token), 3, Random(5))
    with pytest.raises(FormatError, match="after an undo or a take-back"):
        Match.loads(saved.dumps() + later.dumps(since=1))


def test_a_log_that_has_not_branched_keeps_its_bytes():
    match = begun("edison", 12)
    for saved, since in ((match.goto(5), 5), (match.goto(5), match.goto(5).token)):
        assert saved.dumps() + match.undo().redo().dumps(since=since) == match.dumps()


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize("steps", [0, 9, 30])
def test_a_match_that_forfeits_ended_shows_no_open_decision(name, steps):
    before = begun(name, steps)
    seat, game = before.to_act, before.game
    first, second = (each for each in range(3) if each != seat)
    match = before.forfeit(first).forfeit(second)
    frame = match.frame(seat)
    assert (frame.view.to_act, frame.view.result, frame.choices) == (None, match.result, ())
    assert bots.hints(game, frame.view) == bots.hints(game, match.story(seat)) == ()
    for drawn in (game.render_text(frame.view), game.render_svg(frame.view)):
        assert frame.prompt in drawn and before.frame(seat).prompt not in drawn
    assert match.delta(seat, since=before.token)["view"] == game.to_json(frame.view)
    assert game.explain(f"score-{seat}", frame.view).text


def test_its_score_lines_have_their_working():
    frame = begun("edison", 30).forfeit(0).forfeit(1).frame(2)
    assert "×" in GAME.describe(frame.score.breakdown[0][0], frame.view)


def test_a_language_with_no_file_is_no_trouble_in_a_zip(tmp_path):
    package = Path(tabletop_engines.__file__).parent
    with zipfile.ZipFile(archive := tmp_path / "app.zip", "w") as file:
        for each in package.rglob("*"):
            if each.suffix in (".py", ".toml"):
                file.write(each, each.relative_to(package.parent))
    program = f"""
import sys; sys.path.insert(0, {str(archive)!r})
from tabletop_engines import Wording, edison
assert ".zip" in edison.__file__
view = edison.view(edison.new_game(players=2), 0)
print(edison.GAME.seat_name(0, view, wording=Wording("de", messages={{}})))
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("Player 1\n", "")


def test_another_packages_malformed_entry_points_are_no_trouble(tmp_path, monkeypatch):
    (folder := tmp_path / "other-1.0.dist-info").mkdir()
    (folder / "METADATA").write_text("Name: other\nVersion: 1.0\n")
    (folder / "entry_points.txt").write_text("[console_scripts]\nno equals sign\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert tabletop_engines.available_games()[:4] == GAME_NAMES


def test_a_game_refuses_a_language_that_it_lacks():
    with pytest.raises(tabletop_engines.SetupError, match="no wording in 'de': use en or fr"):
        begun("edison", 0).frame(0, wording=Wording("de"))


def test_a_variant_is_dealt_by_its_name():
    game = edison.GAME
    named = game.new_game(players=3, seed=1, variant="advanced")
    assert named == game.new_game(players=3, seed=1, advanced=True)
    with pytest.raises(SetupError, match="advanced"):
        game.new_game(players=3, variant="advance")


def test_the_schema_describes_fields():
    frame = edison.GAME.schema()["$defs"]["Frame"]
    assert frame["properties"]["token"]["description"].startswith("To send back with a request")


def test_the_standings_of_a_game_that_is_over_are_not_called_provisional():
    match = bots.play_out(begun("edison", 0), [bots.random_bot] * begun("edison", 0).state.players)
    before, after = (GAME.render_svg(each.frame(0).view) for each in (match.undo(), match))
    assert "If the game ended now" in before and "If the game ended now" not in after
