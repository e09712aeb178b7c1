from unicodedata import normalize

import pytest

from tabletop_engines.authoring.text import clip, table, width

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
