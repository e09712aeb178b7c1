import tomllib

import pytest

from tabletop_engines import FormatError, edison


def refusal(tmp_path, text):
    (tmp_path / "own.toml").write_text(text, encoding="utf-8")
    with pytest.raises(FormatError) as caught:
        edison.GAME.load_components(tmp_path / "own.toml")
    return caught.value


@pytest.mark.parametrize(
    ("marked", "wanted"),
    [
        ('tokens = ["red +1" <HERE>"red +2"]', "a comma"),
        ("step <HERE>space = 15", "_ for a space"),
        ("deep = <HERE>True", "true or false in small letters"),
        ("source = <HERE>“rulebook”", "straight quotes"),
        ('source = "rulebook<HERE>', "a closing quote"),
        ("claim = { cost = 2 <HERE>deep = true }", "a comma"),
        ("cost = 2<HERE>,5", "no unit, comma"),
        ("<HERE>// mine", "# before a comment"),
        ("[my <HERE>track]", "] after the table's name"),
        ("[track<HERE>]", "only once"),
        ("spaces = [1, 2<HERE>", "] to end the list"),
    ],
)
def test_a_slip_is_quoted_marked_and_explained(tmp_path, marked, wanted):
    error = refusal(tmp_path, f"[track]\n{marked.replace('<HERE>', '')}\n\n")
    assert error.line == 2 and f"`{marked}`" in error.reason and wanted in error.reason


@pytest.mark.parametrize(
    "line",
    [
        "k{n}" + ".a" * 4900 + "=1",
        "k{n}" + " . \"a\".'b'" * 900 + "=1",
        "[[k{n}" + ".a" * 4900 + "]]",
        "k{n} = {b = 1, a" + ".a" * 4900 + "=1}",
        "\n".join(f"k{{n}}_{m}" + ".a" * 15 + "=1" for m in range(200)),
    ],
    ids=["bare", "quoted", "table", "inline", "many"],
)
def test_costly_keys_are_refused_unparsed(tmp_path, monkeypatch, line):
    monkeypatch.setattr(tomllib, "loads", None)
    text = "\n".join(line.replace("{n}", str(n)) for n in range(25))
    assert "dotted keys are over the limit" in refusal(tmp_path, text).reason


@pytest.mark.parametrize("lines", [15_000, 60_000])
def test_looking_for_a_fields_line_parses_a_bounded_amount(tmp_path, monkeypatch, lines):
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: parsed.append(len(text)) or loads(text))
    error = refusal(tmp_path, "a = [[[[\n" + "1,\n" * lines + "]]]]")
    assert error.field == "a" and sum(parsed) < 500_000
