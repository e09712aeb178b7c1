"""Logs and component files, as people's tools save them, read as the clean ones do."""

import json
import re
from importlib.resources import files

import pytest

from tabletop_engines import GAME_NAMES, FormatError, Match, edison, get_game
from tests.support import begun, usual

SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "PowerShell redirect": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16, no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16, big-endian, no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: f"\n \n{text}\n\t\n".replace("}\n{", "}\n\n{").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


def shipped(name):
    return (files(f"tabletop_engines.{name}") / "components.toml").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def load_components(name, text):
        (tmp_path / "boîte.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return get_game(name).load_components(tmp_path / "boîte.toml")

    return load_components


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_encodings_and_line_ends(tmp_path, load, name, save):
    match = begun(name, 10)
    (tmp_path / "été.jsonl").write_bytes(save(match.dumps()))
    assert Match.load(tmp_path / "été.jsonl").dumps() == match.dumps()
    assert load(name, save(shipped(name))) == match.state.components


@pytest.mark.parametrize("name", GAME_NAMES)
def test_reordered_keys_and_javascripts_numbers(name):
    match = begun(name, 10, seed=2**200 + 1)
    lines = match.dumps().splitlines()
    through_doubles = (json.loads(line, parse_int=lambda n: int(float(n))) for line in lines)
    text = "\n".join(
        json.dumps(data, sort_keys=True, ensure_ascii=False) for data in through_doubles
    )
    loaded = Match.loads(text)
    assert loaded.dumps() == match.dumps() and loaded.token == match.token


@pytest.mark.parametrize("name", GAME_NAMES)
def test_keys_and_keywords_forgive_case_and_spaces(load, name):
    text = shipped(name).replace('source = "stand-in"', 'Source\xa0= " Stand In "')
    text = re.sub(r"^\[+\w+", lambda table: table[0].upper(), text, flags=re.MULTILINE)
    assert text != shipped(name) and load(name, text) == usual(name).start(0).state.components


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_misspelt_key_is_found_and_the_nearest_suggested(load, name):
    text = shipped(name)
    at = text.rindex("\nsource = ")
    with pytest.raises(FormatError, match="did you mean 'source'") as caught:
        load(name, text[:at] + text[at:].replace("source", "sourse", 1))
    assert caught.value.line == text[:at].count("\n") + 2
    assert caught.value.file.endswith("boîte.toml") and caught.value.field.endswith("sourse")


def test_own_components_are_played_with_and_travel_in_the_log(load):
    own = load("edison", shipped("edison").replace("step_space = 15", "step_space = 17"))
    match = Match.start(edison.GAME, edison.new_game(players=2, components=own))
    assert Match.loads(match.dumps()).frame(0).view.components.track.step_space == 17


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "track: this key is missing"),
        ("\n[track\n", "line 2: not valid TOML"),
        ("# é".encode("cp1252") + b"\n", "line 1: this is not UTF-8 text"),
        ("#" * 2**19, "over the limit of 262,144 bytes"),
        ("#" * 10_001, "over the limit of 10000 characters"),
        ("a = " + "[\n" * 5000, "nested too deeply"),
    ],
    ids=["empty", "syntax", "encoding", "size", "line", "nesting"],
)
def test_an_unreadable_component_file_is_refused(load, text, cause):
    with pytest.raises(FormatError, match=cause):
        load("edison", text)
