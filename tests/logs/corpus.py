"""Stored files that every release must open. Running this adds missing ones and alters none."""

import gzip
import json
from importlib.resources import files
from pathlib import Path

from tabletop_engines import GAME_NAMES, Match, Story
from tabletop_engines._core.game.game import parts_of
from tests.support import SETUPS, Setup, finished, usual

FOLDER = Path(__file__).with_name("corpus")
SCORES = FOLDER / "scores.json"
HOSTED = FOLDER / "hosted/facts.json"
STORIES = FOLDER / "stories/facts.json"
META = {"names": ["Rouge", "赤　組", "Bleu"], "seats": ["human", "bot", None], "clock": 1.5}
SEED = 2**200 + 2026


def read(name):
    return gzip.decompress((FOLDER / name).read_bytes()).decode()


def keep(name, text):
    if not (FOLDER / name).exists():
        (FOLDER / name).write_bytes(gzip.compress(text.encode(), mtime=0))


def record(setup, scores):
    game = setup.game
    stem = f"{setup}-r{parts_of(game).rules.revision}"
    other = finished(setup, "random", SEED + 1)
    matches = {
        "finished": finished(setup, "bot", SEED),
        "unfinished": other.goto(other.length // 2),
    }
    for stage, match in matches.items():
        keep(f"{stem}-{stage}.jsonl.gz", match.dumps())
        score = game.score(match.state)
        facts = {"steps": match.position, "points": score.points, "ranks": score.ranks}
        scores.setdefault(f"{stem}-{stage}.jsonl.gz", facts)
    shipped = files(f"tabletop_engines.{game.name}") / "components.toml"
    keep(
        f"{game.name}-r{parts_of(game).rules.revision}.toml.gz", shipped.read_text(encoding="utf-8")
    )


def hosted(setup, leaving):
    """Return a match with `meta`, 30 steps long, and a seat's forfeit at each of some steps."""
    played = finished(setup, "random", SEED)
    match = Match.start(setup.game, played.opening, meta=META)
    for number, step in enumerate(played.steps[:30], 1):
        match = match.play(step.action)
        if number in leaving:
            match = match.forfeit(leaving[number], reason="timeout" if number % 2 else "resigned")
    return match


def hosted_facts(match):
    left = [[each.position, each.seat, each.reason] for each in match.forfeits]
    result = match.result and {"points": [*match.result.points], "ranks": [*match.result.ranks]}
    return {"token": match.token, "forfeits": left, "result": result}


def record_hosted(facts):
    over, solo = hosted(usual("edison"), {9: 0, 30: 2}), Setup("salton_sea", "solo", 1)
    logs = {
        "edison-meta": hosted(usual("edison"), {}).dumps(),
        "edison-forfeits": over.dumps(),
        "edison-forfeits-snapshot": over.snapshot(keep=0),
        "salton_sea-solo-forfeit": hosted(solo, {30: 0}).dumps(),
    }
    for name in GAME_NAMES:
        logs[f"{name}-snapshot"] = hosted(usual(name), {5: 1}).snapshot()
    for stem, text in logs.items():
        keep(name := f"hosted/{stem}.jsonl.gz", text)
        facts.setdefault(name, hosted_facts(Match.loads(text)))


def story_facts(story):
    frame = story.frame()
    return {
        "seat": story.seat,
        "steps": [frame.since, story.position],
        "events": len(frame.events),
        "forfeits": [[each.position, each.seat, each.reason] for each in frame.forfeits],
        "points": frame.score and [*frame.score.points],
    }


def record_stories(facts):
    over = hosted(usual("edison"), {9: 0, 30: 2})
    stories = {
        "edison-spectator": finished(usual("edison"), "bot", SEED).story(None),
        "edison-forfeits": over.story(1),
        "edison-snapshot": Match.loads(over.snapshot(keep=5)).story(2),
        **{f"{name}-in_play": hosted(usual(name), {5: 1}).story(0) for name in GAME_NAMES},
    }
    for stem, story in stories.items():
        keep(name := f"stories/{stem}.jsonl.gz", story.dumps())
        facts.setdefault(name, story_facts(Story.load(FOLDER / name)))


def write_facts(file, facts):
    lines = (f"  {json.dumps(name)}: {json.dumps(facts[name])}" for name in sorted(facts))
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    for file in (HOSTED, STORIES):
        file.parent.mkdir(parents=True, exist_ok=True)
    scores = json.loads(SCORES.read_text()) if SCORES.exists() else {}
    ways = {}
    for setup in SETUPS:
        ways.setdefault((setup.name, setup.variant), []).append(setup)
    for index, counts in enumerate(
        ways.values()
    ):  # One player count each, and not always the same.
        record(counts[(index + 1) % len(counts)], scores)
    write_facts(SCORES, scores)
    for file, add_to in ((HOSTED, record_hosted), (STORIES, record_stories)):
        facts = json.loads(file.read_text()) if file.exists() else {}
        add_to(facts)
        write_facts(file, facts)
