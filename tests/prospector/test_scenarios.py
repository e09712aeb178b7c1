"""Positions made from an edited view."""

import pytest
from attrs import evolve

from tabletop_engines import FormatError, prospector, testing
from tabletop_engines.prospector import (
    GAME,
    Card,
    Goods,
    LaidCard,
    Phase,
    Position,
    Vehicle,
    events,
)
from tabletop_engines.prospector.actions import Lay, Merge, Pass, Shift
from tests.prospector.positions import EARTH, MARS, hand, place, position, until
from tests.support import offered, play, with_seat

OPENING = prospector.new_game(players=2, seed=1)
SEAT = OPENING.to_act
OWN, RIVAL = f"seats[{SEAT}]", f"seats[{1 - SEAT}]"
TWO_SHIPS = "earth mars \n 1 --- -o-(a1,a1) \n 2 --- ---"


def laid(*cards):
    return tuple(LaidCard(card, False) for card in cards)


def test_the_scenario_of_the_testing_guide():
    ship = Vehicle(1, Position.MARS, 4)
    edits = {
        "phase": "build",
        "active": 0,
        "to_act": 0,
        "places[2].stack": [LaidCard(Card.EARTH_JOKER, False)],
        "places[3].stack": [LaidCard(Card.MARS_JOKER, False)],
        "seats[0].fleet": [ship, ship, ship],
    }
    state = testing.arrange(GAME, GAME.new_game(players=2, seed=1), edits)
    state = GAME.apply(state, GAME.parse_action("merge 0 1 2"))
    step = GAME.step(state, GAME.parse_action("pass"))
    earned = [each.goods for each in step.events if isinstance(each, events.VehicleEarned)]
    assert earned == [Goods(ore=6, energy=9)]  # A factory earns three times Mars's yield.


@pytest.mark.parametrize("phase", [Phase.CARD, Phase.BUILD])
@pytest.mark.parametrize(("lane", "given", "docked"), [(1, (), (0, 1)), (2, (0, 1, 2), ())])
def test_docked_is_worked_out(phase, lane, given, docked):
    view = evolve(prospector.view(until(position(TWO_SHIPS), phase), 0), docked=given)
    fleet = (Vehicle(1, MARS, lane),) * 2 + (None,)
    state = GAME.sample(with_seat(view, 0, fleet=fleet), 1)
    assert prospector.view(state, 0).docked == docked
    assert offered(until(state, Phase.BUILD), Merge) == [Merge((0, 1))] * bool(docked)


def test_docked_goes_by_the_card_beneath_a_cover_and_remembers_a_shift():
    state = position(TWO_SHIPS, hand={Card.MARS_2: "--- -o- ... ... ... ... ..."})
    covered = play(state, Lay(Card.MARS_2, MARS))
    assert GAME.sample(evolve(prospector.view(covered, 0), docked=()), 1).docked == (0, 1)
    for action, docked in ((Pass(), (0, 1)), (Shift(0, 2), (1,))):
        assert GAME.sample(prospector.view(play(covered, action), 0), 1).docked == docked


def test_an_edit_to_one_s_own_backs_is_refused():
    view = with_seat(prospector.view(OPENING, SEAT), SEAT, backs=(Position.PLUTO,) * 3)
    with pytest.raises(FormatError, match=r"follow from `hand`.*mercury, venus, mars") as caught:
        GAME.sample(view, 1)
    assert caught.value.field == f"{OWN}.backs"


@pytest.mark.parametrize("cards", [(), (Card.PLUTO_1,), (Card.PLUTO_1, Card.PLUTO_2, Card.PLUTO_3)])
def test_an_edit_to_a_hand_may_leave_all_else_stale(cards):
    view = with_seat(prospector.view(OPENING, SEAT), SEAT, hand=cards)
    seen = prospector.view(GAME.sample(view, 1), SEAT).seats[SEAT]
    assert (seen.hand, seen.backs) == (cards, (Position.PLUTO,) * len(cards))


@pytest.mark.parametrize(
    ("path", "value", "field", "cause"),
    [
        (f"{OWN}.hand", ["pluto_1"] * 2, None, "pluto_1 is already in seats"),
        (f"{OWN}.hand", ["earth_beginner"], None, "earth_beginner is no card of this variant"),
        (f"{OWN}.hand", [f"pluto_{n}" for n in "1234"], "phase", "a hand of 4 leaves no room"),
        (f"{OWN}.fleet", [None], None, "expected 3 slots"),
        (f"{OWN}.fleet[1]", Vehicle(2, MARS, 1), None, "the station at mars is where no card"),
        (f"{RIVAL}.backs", ["pluto"] * 5, None, "at most 4"),
        ("places[3].stack", laid(Card.PLUTO_1), None, "pluto_1 .* expected a card for mars"),
        ("places[4].stack", laid(Card.SATURN_JOKER), "places[3].stack", "a card on mars"),
        ("places[2].stack", (), None, "one always lies on Earth"),
        ("places[0].position", "mars", None, "expected mercury, found mars"),
        ("first_player", 2, None, "expected a seat from 0 to 1"),
    ],
)
def test_an_error_names_the_view_s_path_and_the_piece(path, value, field, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        testing.arrange(GAME, OPENING, {path: value})
    assert caught.value.field == (field or path)


def test_a_vehicle_off_its_orbit_is_told_the_lanes_that_there_are():
    with pytest.raises(FormatError, match=r"fleet\[0\].lane: .* one of \[1, 2\], found 3"):
        testing.arrange(GAME, position(TWO_SHIPS), {"seats[1].fleet[0]": Vehicle(1, EARTH, 3)})


def test_one_edit_moves_a_card_from_a_hand_to_the_table_or_back():
    state = position(hand=[Card.MARS_2, Card.PLUTO_1])
    state = testing.arrange(GAME, state, {"places[3].stack": laid(Card.MARS_3, Card.MARS_2)})
    assert hand(state) == (Card.PLUTO_1,)
    state = testing.arrange(GAME, state, {"seats[1].hand": ["mars_2", "pluto_1"]})
    assert (hand(state), place(state, MARS).stack) == ((), laid(Card.MARS_3))


def test_a_card_comes_from_a_hidden_hand_once_its_pile_runs_out():
    state = prospector.new_game(players=7, seed=1)  # Seven of Mars's eight cards are dealt.
    cards = [Card.MARS_1, Card.MARS_2, Card.MARS_3]
    state = testing.arrange(GAME, state, {f"seats[{state.to_act}].hand": cards})
    assert sorted(map(len, state.hands)) == [3, 3, 4, 4, 4, 4, 4]
    assert place(state, MARS).pile_size == 0
