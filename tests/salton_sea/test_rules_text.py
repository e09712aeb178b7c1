"""The rules that `explain` gives are those of the table that it is asked about."""

import re

import pytest
from attrs import evolve

from tabletop_engines import Wording
from tabletop_engines.salton_sea import GAME
from tests.salton_sea.positions import COMPONENTS, SHIPPED


def rules(players, components=SHIPPED, lang="en"):
    view = GAME.view(GAME.new_game(players=players, seed=0, components=components), None)
    return GAME.explain("rules", view, wording=Wording(lang))


@pytest.mark.parametrize(("players", "shown"), [(1, 4), (2, 4), (3, 5), (4, 6)])
def test_the_text_follows_the_player_count(players, shown):
    note = rules(players)
    assert note.sections[0].title == "In short"
    assert f"shows {shown} cards of each worth" in note.text
    assert ("GMI" in note.text) == (players == 1) != ("Copy" in note.text)


def test_the_numbers_are_the_component_sets():
    text = rules(3, COMPONENTS).text
    assert "begin on spaces 1, 1 and 1" in text and "spaces 4 and 6, and closes on 8" in text
    assert "the plant 0, 2, 3, 5, 7, 9, 11." in text and "At 5 damage the plant" in text
    sturdy = evolve(SHIPPED, damage=evolve(SHIPPED.damage, plant_stop_spaces=0))
    assert "plant cannot process" not in rules(2, sturdy).text


@pytest.mark.parametrize("players", [1, 4])
def test_both_languages_give_the_same_numbers(players):
    english, french = (re.findall(r"\d+", rules(players, lang=each).text) for each in ("en", "fr"))
    assert english == french
