from unicodedata import normalize

import pytest

from tabletop_engines.authoring.text import clip, page, table, width, wrap

COLUMNS = {
    "Ada": 3,
    "สมศักดิ์": 5,
    "कुसुम": 3,
    "राम": 3,
    "赤\u3000組": 6,
    normalize("NFD", "Zoé"): 3,
    normalize("NFD", "한글"): 4,
    "علی\u200cرضا": 6,
}


@pytest.mark.parametrize(("name", "columns"), COLUMNS.items())
def test_a_name_takes_the_columns_that_a_terminal_gives_it(name, columns):
    assert width(name) == columns
    assert table([[name, "|"], ["-" * 8, "|"]])[0] == name + " " * (10 - columns) + "|"


@pytest.mark.parametrize(
    ("text", "columns", "clipped"),
    [
        ("Ada", 3, "Ada"),
        ("a" * 200, 4, "aaa…"),
        ("赤組赤組", 4, "赤…"),
        ("赤組赤組", 5, "赤組…"),
        ("สมศักดิ์", 5, "สมศักดิ์"),
        ("สมศักดิ์", 4, "สมศั…"),
        ("सीताराम", 4, "सी…"),
        ("Ada", 1, "…"),
    ],
)
def test_clipping_fills_the_room_and_keeps_each_letter_whole(text, columns, clipped):
    assert clip(text, columns) == clipped


def test_wrapping_counts_columns_and_loses_nothing():
    assert wrap("one two three", 7, "  ") == ["one two", "  three"]
    assert wrap("東京 大阪 京都", 10) == ["東京 大阪", "京都"]
    assert wrap("", 10) == []
    for columns in range(4, 12):
        lines = wrap("a東京大阪京都名古屋", columns)
        assert "".join(lines) == "a東京大阪京都名古屋" and max(map(width, lines)) <= columns


def test_a_page_leaves_out_empty_blocks():
    assert page(["a", "b"], [], iter(["c", ""])) == "a\nb\n\nc\n"
