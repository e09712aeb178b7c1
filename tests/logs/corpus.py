"""Stored files that every release must open. Running this adds missing ones and alters none."""

import gzip
import json
from importlib.resources import files
from pathlib import Path

from tabletop_engines._core.game.game import parts_of
from tests.support import SETUPS, finished

FOLDER = Path(__file__).with_name("corpus")
SCORES = FOLDER / "scores.json"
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


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    scores = json.loads(SCORES.read_text()) if SCORES.exists() else {}
    ways = {}
    for setup in SETUPS:
        ways.setdefault((setup.name, setup.variant), []).append(setup)
    for index, counts in enumerate(
        ways.values()
    ):  # One player count each, and not always the same.
        record(counts[(index + 1) % len(counts)], scores)
    lines = (f"  {json.dumps(name)}: {json.dumps(scores[name])}" for name in sorted(scores))
    SCORES.write_text("{\n" + ",\n".join(lines) + "\n}\n")
