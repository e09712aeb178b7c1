"""Setting up a position takes a short edit, and a bad one is refused in the view's own terms."""

import pytest
from attrs import evolve

from tabletop_engines import FormatError, carburetor
from tabletop_engines.carburetor import GAME, Card, Fuel, Prices, Prospector, events
from tabletop_engines.testing import arrange, rig
from tests.carburetor.positions import COAL, NUCLEAR, OIL, black, plant, position, see

START = position(
    [(2, 6)], [(0, 0)], plants=[plant(OIL, (3, 6))], waste=[black((2, 1))], terrorists=[(4, 4)]
)


def test_a_terrorist_destroys_a_plant():
    state = carburetor.new_game(players=2, seed=7)
    for move in ("place 5 4", "place 9 10"):
        state = GAME.apply(state, GAME.parse_action(move))
    nuclear = {"hexes": [(4, 3)], "kind": "nuclear", "owner": 0}
    state = arrange(GAME, state, {"plants": [nuclear], "terrorists": [(4, 2)]})
    end = GAME.parse_action("end_actions")
    state = rig(GAME, state, end, lambda step: GAME.view(step.state, None).die == 2)  # East.
    assert events.PlantDestroyed(0, NUCLEAR, (4, 3)) in GAME.step(state, end).events


def test_a_plant_clears_its_ground_and_waste_clears_a_plant():
    works = [{"hexes": [hex], "kind": "coal", "owner": 1} for hex in [(4, 4), (2, 1)]]
    view = see(arrange(GAME, START, {"plants": works}))
    assert (view.waste, view.terrorists, view.plant_at((2, 1)).output) == ((), (), 5)
    assert view.seats[1].plant_value == 10
    assert see(arrange(GAME, START, {"waste": [black((3, 6))]})).plants == ()


def test_a_card_put_face_up_leaves_the_deck():
    drawn = arrange(GAME, START, {"card": "era"})
    assert see(drawn).discards == (Card.ERA,) and len(see(drawn).deck) == 26
    view = see(arrange(GAME, drawn, {"card": "oil", "discards": ["sun", "oil"]}))
    assert view.discards == (Card.OIL, Card.SUN) and Card.ERA in view.deck
    assert len(see(arrange(GAME, START, {"deck": ["era"]})).discards) == 26


@pytest.mark.parametrize(
    ("edits", "field", "cause"),
    [
        ({"plants[0].hexes": [(1, 1)]}, "plants[0].hexes", r"oil plant on \(1, 1\).*desert.*plain"),
        ({"plants[0].hexes": [(20, 20)]}, "plants[0].hexes", "water; expected plain"),
        ({"plants[0].owner": 2}, "plants[0].owner", "expected 0 to 1"),
        ({"plants[0].fuel": 2}, "plants[0].fuel", "oil plant .* expected 0 to 1"),
        ({"waste[0].count": 3}, "waste[0]", r"\(2, 1\) has 3 .* two black"),
        ({"waste[0].hex": (29, 29)}, "waste[0]", "at sea; expected land"),
        ({"seats[1].prospectors[0].hex": (4, 0)}, "seats[1].prospectors[0].hex", "expected land"),
        (
            {"seats[0].prospectors": [Prospector(3, (2, 2), 2)] * 2},
            "seats[0].prospectors[1].slot",
            "slot 3",
        ),
        ({"seats[1].hostages": 6}, "seats[1].hostages", "expected 0 to 5"),
        ({"seats": []}, "seats", "expected 2 to 6"),
        ({"terrorists": [(5, 0), (0, 1)]}, "terrorists[0]", "deep water"),
        ({"terrorists": [(3, 6)]}, "terrorists", r"\(3, 6\) .* oil plant"),
        ({"deck": ["sun"] * 4}, "deck", "4 of the card sun; expected 3"),
        ({"discards": ["era"] * 2}, "discards", "2 of the card era; expected 1"),
        ({"current": 2}, "current", "expected 0 to 1"),
        ({"to_act": 1}, "to_act", "expected 0"),
        ({"plants[0].output": 3}, "plants[0].output", "makes it 10"),
        ({"prices.oil": 1}, "prices.oil", "makes it 5"),
        (
            {"seats[1].prospectors[0].actions_left": 1},
            "seats[1].prospectors[0].actions_left",
            "makes it 0",
        ),
    ],
)
def test_an_edit_that_cannot_stand_is_named_as_the_view_has_it(edits, field, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        arrange(GAME, START, edits)
    assert caught.value.field == field


def test_sample_works_stale_fields_out_again():
    stale = evolve(see(START), plants=(plant(COAL, (3, 3)),), prices=Prices(9, 9, 9), kinds=())
    view = see(GAME.sample(stale, 1))
    assert (view.seats[0].income, view.prices.of(Fuel.OIL), view.kind(COAL).cost) == (5, 5, 5)
