"""Our stand-ins meet their design constraints, and impossible sets are refused."""

import re
from collections import Counter
from statistics import fmean

import pytest

from tabletop_engines import FormatError, carburetor
from tabletop_engines.carburetor import GAME, Card, Fuel, Marker, Terrain
from tabletop_engines.carburetor._model.geography import geography
from tabletop_engines.carburetor._model.hexes import HOLES, around, distance, triangle
from tests.carburetor.positions import SHIPPED, components
from tests.support import component_text, load_edited, load_text

TEXT = component_text(GAME)
LAND = geography(SHIPPED)
CENTRE = (7, 7)


def of(*terrains):
    return {hex for hex, terrain in LAND.terrain.items() if terrain in terrains}


def zones(terrain):
    return {LAND.zones[hex] for hex in of(terrain)}


def test_the_stand_in_island():
    assert 150 <= len(LAND.terrain) <= 200 and 60 <= len(of(Terrain.PLAIN)) <= 80
    reached = {CENTRE}
    for _ in range(12):
        reached |= {each for hex in reached for each in LAND.neighbours[hex]}
    assert reached == set(LAND.terrain)
    assert 3 <= len(zones(Terrain.PLAIN)) <= 6 and len(zones(Terrain.COAST)) > 3
    for zone in zones(Terrain.PLAIN):
        assert any(zone.issuperset(triangle(hex, 0)) for hex in zone)
    assert 10 <= len(of(Terrain.DESERT)) <= 14 and 22 <= len(of(Terrain.COAST)) <= 28
    assert [len(river) for river in SHIPPED.island.rivers] == [5, 5, 5]
    assert all(len(LAND.neighbours[river[-1]]) < 6 for river in SHIPPED.island.rivers)
    assert Counter(LAND.mines.values()) == dict.fromkeys(Fuel, 2)


def test_the_stand_in_holes_and_peninsulas_keep_away_from_the_plains():
    plains, peninsulas = of(Terrain.PLAIN), of(Terrain.PENINSULA)
    for face, hole in zip((2, 4, 6), HOLES, strict=True):
        ray = [CENTRE]
        for _ in range(7):
            ray.append(around(ray[-1])[face - 1])
        assert LAND.holes[hole] in ray
        assert min(distance(LAND.holes[hole], plain) for plain in plains) in (2, 3)
    approaches = {each for hex in peninsulas for each in LAND.neighbours[hex]}
    assert 2 <= len(peninsulas) <= 4
    for hex in peninsulas | approaches & of(Terrain.COAST):
        assert plains.isdisjoint(LAND.neighbours[hex])


def test_the_stand_in_cards_and_curves():
    cards, curves = Counter(SHIPPED.deck.cards), SHIPPED.curves
    assert cards[Card.UP] == cards[Card.DOWN] and set(cards) == set(Card)
    assert min(cards[Card(marker.value)] for marker in Marker) >= 2
    assert [round(fmean(curve)) for curve in (curves.coal, curves.oil[:4], curves.uranium)] == [
        2,
        5,
        3,
    ]
    assert curves.oil[2] - curves.oil[1] == 3 and curves.oil[4] - curves.oil[3] >= 3
    assert curves.oil[5] >= 10


def test_a_row_forgives_case_and_spaces(tmp_path):
    assert load_edited(GAME, tmp_path, '"~ ~ ~ p c ~ ~', '"~~~PC  ~~') == SHIPPED


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"~ ~ ~ p c', '"~ ~ ~ q c', r"island.map\[0\]: 'q' is no terrain"),
        ('" ~ ~ ~ c d', '" ~ ~ c d', r"island.map\[1\]: this row has 14 hexes"),
        ('"~ ~ ~ p c', '"' + "~" * 30 + " p c", "expected 1 to 30 items"),
        ('"~ ~ ~ p c', '"~ ~ ~ 2 c', "hole 2 is on the map twice"),
        ("^ 4 ^", "^ ^ ^", "the map has no hole 4"),
        ("[2, 10], [1, 10]", "[2, 10], [1, 10], [20, 10]", "not a river hex on the map"),
        ("[4, 9], [3, 9]", "[3, 9], [4, 9]", r"\[3, 9\] does not touch \[5, 8\]"),
        ("[2, 10], [1, 10]", "[2, 10]", r"no river flows through \[1, 10\]"),
        ("[2, 10], [1, 10]", "[2, 10], [1, 10], [2, 10]", "upstream of itself"),
        ('"south west", "west"', '"west", "west"', "its own direction"),
        ("coal = [[4, 5]", "coal = [[0, 0]", r"mines.coal\[0\]: \[0, 0\] is water"),
        ("coal = [[4, 5]", "coal = [[5, 12]", "already has a mine"),
        ('"up", "up",', '"up",', "deck.cards: expected 27 items"),
        ('"up", "up",', '"up", "era",', "exactly one card changes the era"),
        ("oil = [5, 3, 6,", "oil = [5, 3, 13,", r"curves.oil\[2\]: expected an integer from -2"),
        ("oil = [5,", "oil = [6,", r"curves.oil\[0\]: oil starts at 5"),
        ('= ["coal", "oil",', '= ["coal", "coal",', "its own marker"),
        ("nuclear = 1", "nuclear = 0", "capacity.nuclear: expected an integer from 1"),
    ],
)
def test_an_impossible_set_is_refused_with_its_cause(tmp_path, old, new, cause):
    with pytest.raises(FormatError, match=cause):
        load_edited(GAME, tmp_path, old, new)


def test_an_island_that_terrorists_could_fill_is_refused():
    with pytest.raises(FormatError, match="leave a land hex free"):
        carburetor.new_game(players=2, components=components(["2 4 6 . .", "~ . . . ."], ()))


def test_the_shipped_set_draws_no_remark():
    assert GAME.review_components(SHIPPED) == ()


@pytest.mark.parametrize(
    ("pattern", "typed", "remark"),
    [
        (r"\[5, 3, 6,", "[5, 3, 5,", "curves.oil: it moves by 2 into era 3"),
        (r"uranium = \[\[.*", "uranium = []", "island.mines.uranium: "),
        (r"rivers = \[", "rivers = [[],", r"island.rivers\[0\]: .* no effect"),
        (r"\[12, 11\]\],", "[12, 11]], [[9, 8], [10, 9]],", r"island.rivers\[3\]: .* no effect"),
        (r'"up"|"down"', '"sun"', "deck.die_markers: .* no effect"),
        (r'"terrorist ."', '"sun"', "island.weathercock: .* no effect"),
        (r'"terrorist 4"', '"sun"', "deck.cards: .* hole 4"),
        (r"(?<= )p(?=[ \"])", "c", "island.map: .* peninsula"),
        (r"\. \.", ". ^", "island.map: .* fusion can never"),
    ],
)
def test_a_set_that_loads_but_looks_wrong_draws_a_remark(pattern, typed, remark, tmp_path):
    remarks = GAME.review_components(load_text(GAME, tmp_path, re.sub(pattern, typed, TEXT)))
    assert any(re.match(remark, each) for each in remarks), remarks
