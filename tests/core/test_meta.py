"""The host's own data in a match."""

import copy
import json
import pickle

import pytest

from tabletop_engines import FormatError, Match, SetupError, edison

STATE = edison.new_game(players=2, seed=1)
META = {"names": ["赤　組", "Vert\n\u2028"], "seats": [None, {"bot": True}], "clock": 1.5}


def start(meta):
    return Match.start(edison.GAME, STATE, meta=meta)


def test_meta_travels_in_logs_snapshots_and_pickles():
    match = start(META).play(edison.legal_actions(STATE)[0])
    assert json.loads(match.dumps().splitlines()[0])["meta"] == META and match.dumps().isascii()
    copies = Match.loads(match.dumps()), pickle.loads(pickle.dumps(match)), copy.deepcopy(match)
    assert all(each == match and each.meta == META for each in copies)
    assert json.loads(json.dumps(Match.loads(match.snapshot(keep=0)).meta)) == META


def test_meta_is_in_no_frame_and_none_leaves_no_mark():
    plain = start(None)
    assert start(META).frame(0) == plain.frame(0) and start(META) != plain
    assert plain.meta == {} and start({}) == plain and "meta" not in plain.dumps()


def test_meta_cannot_be_changed():
    given = {"names": ["Red"]}
    match = start(given)
    given["names"].append("Green")
    with pytest.raises(TypeError):
        match.meta["more"] = 1
    with pytest.raises(TypeError):
        match.meta["names"].append("Blue")
    assert match.meta == {"names": ["Red"]}


def test_the_limit_is_64_kib_of_compact_utf_8():
    def sized(size):
        meta = {"a": [1, {}, "é"], "b": ""}
        empty = len(json.dumps(meta, separators=(",", ":"), ensure_ascii=False).encode())
        return {**meta, "b": "x" * (size - empty)}

    assert Match.loads(start(sized(65_536)).dumps()).meta == sized(65_536)
    with pytest.raises(SetupError, match="limit of 65,536 bytes"):
        start(sized(65_537))


CYCLE = []
CYCLE.append(CYCLE)


@pytest.mark.parametrize(
    ("meta", "cause"),
    [
        (["Red"], "meta: expected a mapping"),
        ({"a": [{1, 2}]}, r"meta.a\[0\]: a value of type set is not JSON"),
        ({"a": b"x"}, "bytes is not JSON"),
        ({"a": float("nan")}, "nan is not JSON"),
        ({1: "Red"}, "keys are strings, not 1"),
        ({"id": 2**60}, "make it a string"),
        ({"a": CYCLE}, "limit of 32 levels"),
    ],
)
def test_what_json_cannot_keep_is_refused(meta, cause):
    with pytest.raises(SetupError, match=cause):
        start(meta)


@pytest.mark.parametrize("text", ["[]", '{"a":NaN}', '{"a":"' + "x" * 70_000 + '"}'], ids=len)
def test_bad_meta_in_a_log_is_refused(text):
    with pytest.raises(FormatError, match="line 1, meta"):
        Match.loads(start({"a": 1}).dumps().replace('{"a":1}', text))
