"""A damaged log is refused with its file, line and field."""

import json
import tracemalloc

import pytest

from tabletop_engines import GAME_NAMES, FormatError, Match, ReplayMismatchError, get_game
from tabletop_engines._core.match import log
from tests.support import begun, finished, usual

MATCH = begun("edison", 12)
TEXT = MATCH.dumps()
LINES = TEXT.splitlines(keepends=True)


@pytest.fixture
def fault(tmp_path):
    def load(text):
        (tmp_path / "game.jsonl").write_text("".join(text), encoding="utf-8")
        with pytest.raises(FormatError) as caught:
            Match.load(tmp_path / "game.jsonl")
        assert caught.value.file == str(tmp_path / "game.jsonl")
        return caught.value

    return load


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        (LINES[:3] + LINES[4:], 4, "expected step 3, found 4"),
        (LINES[:4] + LINES[3:], 5, "expected step 4, found 3"),
        ([LINES[0], LINES[2], LINES[1]], 2, "expected step 1, found 2"),
        (LINES[1:], 1, "a log begins with its header"),
        (LINES + LINES, 14, "a second header"),
        ([*LINES[:3], "oops\n", *LINES[3:]], 4, "not valid JSON"),
        ([*LINES[:3], "[]\n"], 4, "expected an object"),
        ([TEXT.rstrip(), ",\n"], 13, "ends with stray text"),
        (["\n"], 1, "empty"),
        (["name,score\n"], 1, "is this a log?"),
    ],
)
def test_missing_repeated_and_foreign_lines(fault, lines, line, cause):
    error = fault(lines)
    assert error.line == line and cause in error.reason


@pytest.mark.parametrize(
    ("old", "new", "field", "cause"),
    [
        ('"seat":0', '"seat":"0"', "seat", "expected an integer, found '0'"),
        ('"seat":0', '"seat":0.5', "seat", "expected an integer"),
        ('"seat":0', '"seat":false', "seat", "expected an integer"),
        ('"seat":0', '"seat":NaN', "seat", "expected an integer"),
        ('"seat":0', '"seat":1', "seat", "another seat decides"),
        ('"seat":0', '"seat":0,"seat":0', "seat", "given twice"),
        ('"seat":0', '"sear":0', "sear", "did you mean 'seat'"),
        ('"seat":0,', "", "seat", "missing"),
        ('"card_due","seat":1', '"card_due","seat":true', "events[1].seat", "expected an integer"),
        ('"card_due","seat":1', '"card_due","seat":2', "events", "incoherent"),
        ('"card_played","seat":0', '"card_played","seat":9', "events[0]", "does not fit"),
        ('"card_due"', '"card_burnt"', "events[1].type", "upgrade"),
        ('"card":"', '"card":"new_', "action.card", "upgrade"),
    ],
)
def test_an_edited_step(fault, old, new, field, cause):
    error = fault([LINES[0], LINES[1].replace(old, new, 1), *LINES[2:]])
    assert (error.line, error.field) == (2, field) and cause in error.reason


@pytest.mark.parametrize(
    ("old", "new"), [('"format":1', '"format":2,"new":1'), ('"game":"edison"', '"game":"chess"')]
)
def test_a_log_from_a_later_release_says_to_upgrade(fault, old, new):
    assert "upgrade tabletop-engines" in fault(TEXT.replace(old, new)).reason


@pytest.mark.parametrize("name", [name for name in GAME_NAMES if name != "edison"])
def test_another_games_log_is_named(name):
    with pytest.raises(FormatError, match="this is a log of Edison & Co, not"):
        Match.loads(TEXT, get_game(name))


def test_no_step_follows_the_end(fault):
    match = finished(usual("edison"))
    extra = {**json.loads(LINES[1]), "step": match.length + 1}
    assert "follows the end" in fault(match.dumps() + json.dumps(extra)).reason


def test_an_edit_that_stays_coherent_is_caught_by_verify():
    edited = Match.loads(LINES[0] + LINES[1].replace('"revealed":false', '"revealed":true'))
    with pytest.raises(ReplayMismatchError, match=r"step 1, .*probably been edited"):
        edited.verify()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_torn_last_line_is_named_and_all_before_it_can_be_recovered(tmp_path, encoding):
    file, whole = tmp_path / "torn.jsonl", TEXT.encode(encoding)
    last_line = len(whole) - len("".join(LINES[:-1]).encode(encoding))
    for lost in range(3, last_line, 7):
        file.write_bytes(whole[:-lost])
        with pytest.raises(FormatError, match=r"line 13: .*recover=True"):
            Match.load(file)
        assert Match.load(file, recover=True) == begun("edison", 11)


def test_recovery_drops_nothing_but_a_torn_last_line():
    assert Match.loads(TEXT, recover=True) == MATCH
    with pytest.raises(FormatError, match="line 4"):
        Match.loads("".join([*LINES[:3], LINES[3][:20] + "\n", *LINES[4:]]), recover=True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[" * 100_000, "limit of 100 levels"),
        ('{"step":"' + "x" * 2**22 + '"}', "limit of 4,194,304 characters"),
        ('{"step":' + "9" * 5000 + "}", "too many digits"),
    ],
    ids=["nesting", "length", "digits"],
)
def test_limits_on_a_line(fault, line, cause):
    assert cause in fault([LINES[0], line]).reason


def test_the_limit_on_a_file_is_met_before_reading_it(tmp_path):
    with open(tmp_path / "huge.jsonl", "wb") as file:
        file.truncate(log.MAX_LOG_BYTES + 1)
    with pytest.raises(FormatError, match="over the limit of 268,435,456 bytes"):
        Match.load(tmp_path / "huge.jsonl")


def test_a_line_like_an_earlier_one_still_needs_its_own_number(fault):
    lines = finished(usual("edison")).dumps().splitlines(keepends=True)
    rests = [line.partition(",")[2] for line in lines]
    again = next(index for index, rest in enumerate(rests) if rest in rests[:index])
    for head in ("", '{"step":1,', "{"):
        assert fault([*lines[:again], head + rests[again]]).line == again + 1


@pytest.mark.parametrize("recover", [False, True])
@pytest.mark.parametrize("between", ["", " ", "\ufeff"])
def test_appending_to_a_log_without_its_last_newline_loses_no_step(between, recover):
    for position in (0, 5, 11):
        text = MATCH.goto(position).dumps().rstrip() + between + MATCH.dumps(since=position)
        assert Match.loads(text, recover=recover).dumps() == TEXT
    assert Match.loads(TEXT.replace("\n", between), recover=recover).dumps() == TEXT


def test_a_torn_step_after_a_whole_one_on_its_line_is_all_that_is_dropped():
    text = "".join(LINES[:-1]).rstrip() + LINES[-1][:30]
    assert Match.loads(text, recover=True).position == 11


@pytest.mark.parametrize("position", [5, 11])
def test_steps_appended_after_a_torn_one_can_be_recovered(fault, position):
    for length in range(1, len(LINES[position + 1]) - 1, 5):
        text = MATCH.goto(position).dumps() + LINES[position + 1][:length]
        text += MATCH.dumps(since=position)
        assert Match.loads(text, recover=True) == MATCH
    assert "then appended to" in fault(text).reason


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("\n".join(json.dumps(json.loads(line), indent=2) for line in LINES), 1),
        ("".join(LINES[:-1]) + json.dumps(json.loads(LINES[-1]), indent=2), 13),
        (json.dumps([json.loads(line) for line in LINES], indent=2), 1),
        (json.dumps([json.loads(line) for line in LINES]), 1),
        (TEXT[:80] + "\n" + TEXT[80:], 1),
    ],
    ids=["pretty", "last step pretty", "pretty array", "array", "wrapped"],
)
def test_a_reformatted_log_is_told_to_keep_one_object_to_a_line(text, line):
    with pytest.raises(FormatError, match=f"line {line}: .*keep one whole object to a line"):
        Match.loads(text, recover=True)


def peak_memory(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_memory_follows_the_file(tmp_path):
    MATCH.save(tmp_path / "game.jsonl")
    Match.load(tmp_path / "game.jsonl")
    assert peak_memory(lambda: Match.load(tmp_path / "game.jsonl")) < 2**20


@pytest.mark.parametrize(
    ("start", "cause", "mebibytes"),
    [
        (b"name,score\n", "is this a log?", 2),
        (b'"name","score"\n', "is this a log?", 2),
        (b"1,2,3\n", "is this a log?", 2),
        (b"", "over the limit of 4,194,304 characters", 20),
    ],
    ids=["csv", "quoted", "numbers", "one line"],
)
def test_a_large_wrong_file_is_refused_from_its_first_line(tmp_path, start, cause, mebibytes):
    with open(tmp_path / "wrong.csv", "wb") as file:
        file.write(start * 9999)
        file.truncate(50 * 2**20)

    def load():
        with pytest.raises(FormatError, match=f"line 1: .*{cause}"):
            Match.load(tmp_path / "wrong.csv")

    assert peak_memory(load) < mebibytes * 2**20


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_lines_are_counted_across_the_chunks_of_a_file(tmp_path, encoding):
    file = tmp_path / "game.jsonl"
    for shift in ("", " "):  # One of the two has a line end split between chunks.
        text = (shift + TEXT + "\n" * 40_000).replace("\n", "\r\n")
        for data in ((text + "oops").encode(encoding), text.encode(encoding) + b"\0\xdc\xff\xff"):
            file.write_bytes(data)
            with pytest.raises(FormatError) as caught:
                Match.load(file)
            assert caught.value.line == 40_014
