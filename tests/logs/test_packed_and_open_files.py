"""Logs and stories in `.gz` files, and in files that the caller has opened."""

import gzip
import io
import tempfile
import time
import zipfile

import pytest

from tabletop_engines import FormatError, Match, SetupError, Story
from tabletop_engines._core.match import log, story
from tests.support import begun

MATCH = begun("edison")


@pytest.fixture(params=[MATCH, MATCH.story(0)], ids=["log", "story"])
def saved(request):
    return request.param


@pytest.mark.parametrize("name", ["game.jsonl.gz", "GAME.GZ"])
def test_a_gz_is_plain_gzip_and_the_same_at_any_time(saved, name, tmp_path, monkeypatch):
    saved.save(file := tmp_path / name)
    assert gzip.decompress(file.read_bytes()).decode() == saved.dumps()
    assert type(saved).load(file) == saved
    monkeypatch.setattr(time, "time", lambda: 2e9)
    saved.save(tmp_path / "later.gz")
    assert (tmp_path / "later.gz").read_bytes() == file.read_bytes()


def test_the_contents_count_and_not_the_name(saved, tmp_path):
    head, _, rest = saved.dumps().partition("\n")
    contents = {
        "unpacked-by-a-browser.gz": saved.dumps().encode(),
        "renamed.jsonl": gzip.compress(saved.dumps().encode()),
        "appended.gz": gzip.compress(f"{head}\n".encode()) + gzip.compress(rest.encode()),
        "powershell.gz": gzip.compress(saved.dumps().replace("\n", "\r\n").encode("utf-16")),
    }
    for name, data in contents.items():
        (tmp_path / name).write_bytes(data)
        assert type(saved).load(tmp_path / name) == saved


@pytest.mark.parametrize(
    "opener", [io.StringIO, io.BytesIO, tempfile.NamedTemporaryFile, tempfile.SpooledTemporaryFile]
)
def test_an_open_file_is_used_and_left_open(saved, opener):
    with opener() as file:
        saved.save(file)
        file.seek(0)
        assert type(saved).load(file, MATCH.game) == saved and not file.closed


@pytest.mark.parametrize("mode", ["t", "b"])
def test_an_open_gz_is_packed_once(saved, mode, tmp_path):
    with gzip.open(name := tmp_path / "game.gz", f"w{mode}") as file:
        saved.save(file)
    assert gzip.decompress(name.read_bytes()).decode() == saved.dumps()
    with gzip.open(name, f"r{mode}") as unpacking, open(name, "rb") as packed:
        assert type(saved).load(unpacking) == type(saved).load(packed) == saved


def test_a_member_of_a_zip(saved):
    with zipfile.ZipFile(io.BytesIO(), "w") as archive:
        with archive.open("game.jsonl", "w") as file:
            saved.save(file)
        assert type(saved).load(archive.open("game.jsonl")) == saved


def test_a_bomb_is_refused_before_any_of_it_is_parsed(saved, tmp_path, monkeypatch):
    for module in (log, story):
        monkeypatch.setattr(module, "MAX_LOG_BYTES", 1_000_000)
    (bomb := tmp_path / "bomb.gz").write_bytes(gzip.compress(b"no JSON\n" * 125_001))
    with pytest.raises(FormatError, match=r"bomb\.gz: the file, once unpacked, is over the limit"):
        type(saved).load(bomb)
    with pytest.raises(FormatError, match="over the limit of 1,000,000"):
        type(saved).load(io.StringIO(" " * 1_000_001))


def test_a_damaged_gz_is_named(saved, tmp_path):
    packed, file = gzip.compress(saved.dumps().encode()), tmp_path / "bad.gz"
    faults = [
        (packed[:-40], "cut short"),
        (packed[:2], "cut short"),
        (packed[:-8] + bytes(8), "damaged"),
        (packed[:10] + b"\xff" + packed[11:], "damaged"),
        (packed + b"more", "damaged"),
        (gzip.compress(b""), "empty"),
        (gzip.compress(packed), "not UTF-8"),
    ]
    for data, words in faults:
        file.write_bytes(data)
        with pytest.raises(FormatError, match=rf"bad\.gz.*{words}"):
            type(saved).load(file)


def test_an_open_files_fault_has_its_name_and_line(tmp_path):
    (name := tmp_path / "torn.jsonl").write_text(MATCH.dumps()[:-9])
    with open(name) as file, pytest.raises(FormatError, match=r"torn\.jsonl, line 31"):
        Match.load(file)
    with open(name) as file:
        assert Match.load(file, recover=True).position == 29
    MATCH.save(name := tmp_path / "packed.gz")
    with open(name, encoding="utf-8") as file, pytest.raises(FormatError, match='mode "rb"'):
        Match.load(file)


def test_what_is_no_file_is_refused():
    for call in (Match.load, Story.load, MATCH.save, MATCH.story(0).save):
        with pytest.raises(SetupError, match="path of a file"):
            call(3)
