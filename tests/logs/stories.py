"""Stored stories that every release must open. Running this adds missing ones and alters none."""

from pathlib import Path

from tabletop_engines import Match
from tests.logs.corpus import FOLDER, read

STORIES = Path(__file__).with_name("story_corpus")
SOURCES = {
    "edison-advanced": ("edison-advanced-*-finished", 1),
    "edison-forfeits": ("hosted/edison-forfeits", None),
    "prospector": ("prospector-standard-*-r2-unfinished", 0),
    "prospector-snapshot": ("hosted/prospector-snapshot", 0),
    "carburetor": ("carburetor-short-*-r2-finished", 1),
    "salton_sea": ("salton_sea-standard-*-r2-unfinished", 1),
    "salton_sea-solo": ("hosted/salton_sea-solo-forfeit", 0),
}


def source(name):
    """Return the stored match that a story was taken from, and its seat."""
    pattern, seat = SOURCES[name]
    return Match.loads(read(min(FOLDER.glob(f"{pattern}.jsonl.gz")))), seat


if __name__ == "__main__":
    STORIES.mkdir(exist_ok=True)
    for name in SOURCES:
        if not (file := STORIES / f"{name}.jsonl.gz").exists():
            match, seat = source(name)
            match.story(seat).save(file)
