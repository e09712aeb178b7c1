"""Our stand-ins meet their design constraints, and impossible sets are refused."""

from collections import Counter
from statistics import fmean

import pytest

from tabletop_engines import FormatError, edison
from tabletop_engines.edison import GAME, Vehicle
from tests.support import component_text, load_text

SHIPPED = edison.new_game(players=4).components
TEXT = component_text(GAME)


def test_the_stand_in_track():
    track, layout = SHIPPED.track, (None, *SHIPPED.tokens.standard_layout)
    assert len(track.barrier) == 5 and set(track.barrier) <= set(range(2, 8))
    assert track.ramp_space == 8 and layout[8].value == 8 and 13 <= track.step_space <= 18
    oils = [space for space in range(1, 23) if layout[space].oil]
    assert len(oils) in (3, 4) and track.step_space not in oils
    assert all(space + 1 not in oils for space in oils)
    values = [(token and token.value) or 0 for token in layout]
    assert sum(value < 0 for value in values) in (5, 6)
    assert 2 <= fmean(filter(None, values)) <= 4
    for space in range(23):
        ahead = (values * 2)[space + 1 : space + 7]
        assert min(ahead) < 0 < max(ahead)


def test_the_stand_in_tokens():
    colours = Counter(token.colour for token in SHIPPED.tokens.supply)
    assert colours.total() == 30 and colours["red"] == 8
    for colour in colours:
        values = [each.value or 0 for each in SHIPPED.tokens.supply if each.colour is colour]
        assert -10 <= min(values) < 0 < max(values) <= 10


def test_the_stand_in_rankings_favour_no_vehicle():
    for vehicle in Vehicle:
        assert {card.of(vehicle) for card in SHIPPED.rankings.four_players} == {0, 1, 2, 3}
    for vehicle in list(Vehicle)[1:]:
        assert {card.of(vehicle) for card in SHIPPED.rankings.three_players} == {1, 2, 3}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[3, 4, 5, 6, 7]", "[2, 3, 4, 6, 7]", "track.barrier: list consecutive"),
        ("[3, 4, 5, 6, 7]", "[0, 1, 2, 3, 4]", "the start has no barrier"),
        ("[3, 4, 5, 6, 7]", "[]", "expected 5 items"),
        ('"distance 6",', "", "expected 18 items, found 17"),
        ('"red +1",', "", "expected 30 items, found 29"),
        ("step_space = 15", "step_space = 23", "track.step_space: expected an integer from 0"),
        ("ramp_space = 8", "ramp_space = 15", "this is the step space"),
        ('"yellow +2", "yellow +3"', '"red +2", "yellow +3"', "random layout needs 22"),
        ('"yellow +2", "yellow +4"', '"yellow +4", "yellow +4"', 'no "yellow \\+4" left'),
        (
            '"forward", "forward", "forward", "forward", "backward", "backward",',
            '"distance 1",' * 6,
            "direction",
        ),
        ("zeppelin = 0, rocket = 3", "zeppelin = 1, rocket = 3", "leave out the zeppelin"),
        ("rocket = 1, sailer = 3, roller = 2", "rocket = 3, sailer = 2, roller = 1", "the same"),
    ],
)
def test_an_impossible_set_is_refused_with_its_cause(tmp_path, old, new, cause):
    with pytest.raises(FormatError, match=cause):
        load_text(GAME, tmp_path, TEXT.replace(old, new))


def test_a_review_finds_what_loads_but_looks_mistyped():
    shipped = edison.new_game(players=2).components
    data = GAME.to_json(shipped)
    data["deck"]["cards"][data["deck"]["cards"].index("distance_2")] = "forward"
    data["rankings"]["four_players"][0]["rocket"] = 2
    remarks = GAME.review_components(GAME.from_json("components", data))
    fields = [remark.partition(":")[0] for remark in remarks]
    assert fields == ["deck.cards", "deck.cards", "rankings.four_players[0]"]
    assert GAME.review_components(shipped) == ()
