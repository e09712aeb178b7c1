"""What a player of the text alone meets is explained in the rules or in a legend."""

import pytest

from tabletop_engines import Wording, edison, get_game
from tests.support import begun, with_seat


@pytest.mark.parametrize(
    ("name", "lang", "signs"),
    [
        ("carburetor", "en", ["2A is", "“A:”", "conjuncture", "unit of money"]),
        ("carburetor", "fr", ["2A est", "conjoncture", "unité de monnaie"]),
        ("salton_sea", "en", ["“brine 2/1", "“a free claim”", "“Drill +1”", "paid as you sign"]),
        ("salton_sea", "fr", ["saumure 2/1, roche 0/1", "Forer +1", "dès la signature"]),
        ("prospector", "en", ["exchange one", "“earns 4”"]),
    ],
)
def test_the_rules_explain_the_labels(name, lang, signs):
    text = get_game(name).explain("rules", begun(name).frame(0).view, wording=Wording(lang)).text
    assert [sign for sign in signs if sign not in text] == []


@pytest.mark.parametrize(
    ("name", "entries"),
    [
        ("edison", ["↑ a forward card", "↓ a backward card"]),
        ("carburetor", ["x black waste", "[2A] player 2's prospector A"]),
        ("salton_sea", ["▼ the drill", "^ a rock", "* a star"]),
        ("prospector", ["· no such orbit"]),
    ],
)
def test_the_text_has_a_legend(name, entries):
    text = get_game(name).render_text(begun(name).frame(0).view)
    assert [entry for entry in entries if entry not in text] == []


@pytest.mark.parametrize(("players", "is_marked"), [(2, False), (3, True), (4, False)])
def test_a_called_scoring_is_marked_only_where_it_costs_the_bonus(players, is_marked):
    view = with_seat(edison.view(edison.new_game(players=players), 0), 0, called_scoring=True)
    assert ("no zeppelin bonus" in edison.GAME.render_text(view)) == is_marked
