"""Files stored by a release open whole, for good."""

import json

import pytest

from tabletop_engines import GAME_NAMES, Match, Story, get_game
from tabletop_engines.bots import play_out, random_bot
from tests.logs.corpus import FOLDER, HOSTED, META, SCORES, STORIES, hosted_facts, read, story_facts

STORED = json.loads(SCORES.read_text())


@pytest.mark.parametrize("name", STORED)
def test_a_stored_log_keeps_its_score_and_bytes_and_plays_on(name):
    text = read(name)
    match = Match.load(FOLDER / name)
    game, score = match.game, match.game.score(match.state)
    facts = {"steps": match.position, "points": list(score.points), "ranks": list(score.ranks)}
    assert facts == STORED[name] and score.final == ("-finished" in name)
    assert match.dumps() == text and match.frame(None).events

    ended = play_out(match, [random_bot] * game.players(match.state), seed=1)
    assert game.score(ended.state).final and ended.dumps().startswith(text)

    # The same seed deals and plays the same game, on every Python. No stored game meets a rule
    # that has been corrected since, so a revision must leave all of its steps as they were.
    match.verify()
    variant = next((each for each in game.variants if f"-{each.name}-" in name), None)
    if variant is not None:
        set_up = {"seed": match.opening.chance.seed, "components": match.opening.components}
        dealt = game.new_game(players=game.players(match.state), **set_up, **variant.options)
        assert dealt == match.opening


@pytest.mark.parametrize(("name", "facts"), json.loads(HOSTED.read_text()).items())
def test_stored_meta_forfeits_and_snapshots_keep_their_token_result_and_bytes(name, facts):
    text = read(name)
    match = Match.load(FOLDER / name)
    assert hosted_facts(match) == facts and match.meta == META
    assert text == (match.snapshot() if "snapshot" in name else match.dumps())
    if match.result is None:
        later = match.play(match.game.legal_actions(match.state)[0])
        assert Match.loads(text + later.dumps(since=match.position)) == later


@pytest.mark.parametrize(("name", "facts"), json.loads(STORIES.read_text()).items())
def test_a_stored_story_keeps_its_steps_and_bytes_and_gives_guesses(name, facts):
    story = Story.load(FOLDER / name)
    assert story_facts(story) == facts and story.dumps() == read(name)
    assert f"\n{story.position}. " in story.transcript()
    result = story.view.result  # A forfeit ends a match, and leaves its state as it was.
    played = story.goto(story.position - 1) if result and result.forfeited else story
    assert story.game.view(story.game.sample(story, 1), story.seat) == played.view


@pytest.mark.parametrize("name", [file.name for file in sorted(FOLDER.glob("*.toml.gz"))])
def test_a_stored_component_file_gives_the_set_that_its_logs_hold(name, tmp_path):
    game, revision = name.removesuffix(".toml.gz").split("-")
    (tmp_path / "old.toml").write_text(read(name), encoding="utf-8")
    log = next(FOLDER.glob(f"{game}-standard-*-{revision}-finished.jsonl.gz"))
    opening = Match.loads(read(log.name).partition("\n")[0]).opening
    assert get_game(game).load_components(tmp_path / "old.toml") == opening.components


def test_every_variant_has_a_finished_and_an_unfinished_log():
    kept = {tuple(name.split(".")[0].split("-")[n] for n in (0, 1, 4)) for name in STORED}
    for game in map(get_game, GAME_NAMES):
        for variant in game.variants:
            assert {(game.name, variant.name, s) for s in ("finished", "unfinished")} <= kept
