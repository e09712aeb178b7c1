"""The words, drawings and notes of a game that brings few of its own."""

import subprocess
import sys

import pytest

from tabletop_engines import SetupError, Wording
from tabletop_engines.testing import check_laws
from tests.authoring.tide import tide_with

RECORDS = """@record
class Contract:
    bid: int
    taken: int


@record
class Trump:
    rank: int
    suit: str


@record
class Player:"""
FIELDS = """    sailed: Pile[Card] = Pile()
    result: Contract = Contract(2, 1)
    past: tuple[Contract, ...] = (Contract(0, 0), Contract(3, 4))
    trump: Trump = Trump(7, "hearts")
    rows: tuple[Pile[Card], ...] = (Pile(), Pile())
"""
SHOW = """from tabletop_engines import Note


def panels(view, voice):
    cards = [te.svg.rect(40 * n, 0, 30, 40, id=f"card-{n}") for n in range(1, 7)]
    yield te.svg.Drawing("sea", "Sea", 50, te.svg.rect(0, 0, 30, 40, id="the_deck"), *cards)


def targets(item, view):
    return [f"card-{item.card}"] if isinstance(item, te.Action) else []


def explain(target, view, voice):
    return Note("One", "The lowest.") if target == "card-1" else None


GAME ="""


def drawn(edits):
    game = tide_with({"@record\nclass Player:": RECORDS, **edits}).GAME
    text = game.render_text(game.view(game.new_game(players=2, seed=1), 0))
    return [" ".join(line.split()) for line in text.splitlines()]


def test_the_plain_drawing_labels_what_would_be_bare_numbers():
    fields = {"    sailed: Pile[Card] = Pile()\n": FIELDS}
    lines = drawn(fields)
    start = lines.index("result bid 2; taken 1")
    assert lines[start + 1 : start + 6] == [
        "past 0: bid 0; taken 0",
        "1: bid 3; taken 4",
        "trump 7 of hearts",
        "rows 1 nothing",
        "rows 2 nothing",
    ]
    worded = {"box=BOX,": 'box=BOX, messages={"en": {"term.contract": "{taken}/{bid}"}},'}
    assert {"result 1/2", "past 0/0 and 4/3"} <= set(drawn(fields | worded))


def test_a_refusals_docstring_may_name_its_fields():
    docstring = '"""{tide} {tide|wave|waves}, {not} a {set."""'
    tide = tide_with({"Refusal):\n    tide": f"Refusal):\n    {docstring}\n    tide"})
    view = tide.GAME.view(tide.GAME.new_game(players=2, seed=1), 0)
    assert tide.GAME.describe(tide.TooLow(3), view) == "3 waves, not a set."


def test_a_target_with_no_note_is_explained_by_its_actions():
    show = "box=BOX, show=te.Show(panels=panels, targets=targets, explain=explain),"
    game = tide_with({"GAME =": SHOW, "box=BOX,": show}).GAME
    view = game.view(game.new_game(players=2, seed=1), 0)
    note = game.explain("card-3", view)
    assert (note.title, note.text) == ("Card 3", "Sail 3\nStash 3")
    assert game.explain("card-1", view).title == "One"
    assert game.explain("the_deck", view).title == "The deck"
    assert game.explain("seat-1", view, wording=Wording(names=["Red", "Blue"])).title == "Blue"
    with pytest.raises(SetupError, match="no target 'card-7'"):
        game.explain("card-7", view)
    check_laws(game, players=2, games=1)


def test_help_and_attributes_reach_the_names_that_load_late():
    program = (
        "from tabletop_engines import authoring as te;"
        "assert set(te.__all__) <= set(dir(te)) and te.svg.rect and te.text.table"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
