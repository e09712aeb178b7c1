"""Games that were written for a release run unchanged, with the same logs and views."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent / "released"
GAMES = RELEASED / "0.2.0"


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    """Another process plays them, since today's examples have the same names."""
    out = tmp_path_factory.mktemp("today")
    subprocess.run([sys.executable, "-B", RELEASED / "record.py", GAMES, out], check=True)
    return out


@pytest.mark.parametrize("name", ["tic_tac_toe", "liars_dice", "crazy_eights", "namesakes"])
@pytest.mark.parametrize("suffix", [".jsonl", ".views.jsonl"])
def test_a_log_and_its_views_have_the_same_bytes(today, name, suffix):
    assert (today / f"{name}{suffix}").read_bytes() == (GAMES / f"{name}{suffix}").read_bytes()


def test_a_games_own_types_keep_their_names_in_its_schema(today):
    def bare(schema):
        return {key: each for key, each in schema.items() if key != "description"}

    texts = [(each / "namesakes.types.json").read_text("utf-8") for each in (GAMES, today)]
    old, new = (json.loads(text, object_hook=bare) for text in texts)
    assert "On the class" not in texts[1]  # That describes `Action.during`, and not this field.
    assert {"Status", "Hint", "Agenda"} <= old.keys()
    del new["Voyage"]["properties"]["agenda_"]  # It is optional, and such a game never sends it.
    assert new == old
