from collections import Counter

import pytest

from tabletop_engines import carburetor
from tabletop_engines.carburetor import (
    GAME,
    Arrival,
    Card,
    Marker,
    Phase,
)
from tabletop_engines.carburetor.actions import (
    EndActions,
    EndTurn,
    Move,
    Place,
)
from tests.carburetor.positions import NO_TERRORISTS, begin, crew, markers, rigged, see, shopping
from tests.support import codes, play

HOME = [(4, 4)]


def test_ca_7_each_card_comes_once_before_all_27_are_shuffled():
    state, drawn, shuffles = (
        shopping(cash=0, era=6, max_rounds=29, components=NO_TERRORISTS),
        [],
        [],
    )
    for event in GAME.step(state, EndTurn()).events:
        if event.code == "card_drawn":
            drawn.append(event.card)
        elif event.code == "deck_shuffled":
            shuffles.append(len(drawn))
    assert shuffles == [27, 54] and drawn[:27] != drawn[27:54]
    assert Counter(drawn[:27]) == Counter(drawn[27:54]) == Counter(NO_TERRORISTS.deck.cards)


def test_ca_7_the_card_is_shown_and_discarded():
    view = see(begin(HOME, card="rain").state)
    assert (view.card, view.deck, len(view.discards)) == (Card.RAIN, (), 27)


@pytest.mark.parametrize("marker", Marker)
@pytest.mark.parametrize(("die", "change"), [(1, -1), (3, -1), (4, 1), (6, 1)])
def test_ca_8_a_named_marker_follows_the_die(marker, die, change):
    after = see(begin(HOME, die=die, card=marker.value).state).markers
    assert after == markers(**{marker.value: markers().of(marker) + change})


@pytest.mark.parametrize(("die", "marker"), list(enumerate(Marker, 1)))
@pytest.mark.parametrize(("card", "change"), [("up", 1), ("down", -1)])
def test_ca_9_the_die_aims_an_up_or_down_card(die, marker, card, change):
    after = see(begin(HOME, die=die, card=card).state).markers
    assert after == markers(**{marker.value: markers().of(marker) + change})


@pytest.mark.parametrize(("level", "die"), [(12, 6), (-2, 1)])
def test_ca_10_markers_stop_at_their_limits(level, die):
    step = begin(HOME, die=die, card="oil", markers=markers(oil=level))
    assert see(step.state).markers.oil == level and "card_had_no_effect" in codes(step)


def new_era(**changes):
    return play(begin(HOME, card="era", **changes).state, Place((2, 1)), Place((2, 2)))


@pytest.mark.parametrize("era", range(1, 6))
def test_ca_15_the_era_card_advances_the_era(era):
    assert see(new_era(era=era)).era == era + 1


def test_ca_15_ca_57_the_sixth_era_is_final_and_brings_no_prospector():
    view = see(begin(HOME, card="era", era=6).state)
    assert (view.era, view.phase, view.markers) == (6, Phase.ACTIONS, markers())


def test_ca_16_everyone_places_a_prospector_drawer_first():
    state = play(rigged(shopping([], [], []), 1, "era"), EndTurn())
    order = []
    for hex in [(2, 1), (2, 2), (2, 3)]:
        assert see(state).arrival is Arrival.ERA
        order.append(GAME.to_act(state))
        state = play(state, Place(hex))
    assert order == [1, 2, 0] and GAME.to_act(state) == 1
    assert [crew(state, seat) for seat in range(3)] == [[(2, 3)], [(2, 1)], [(2, 2)]]


def test_ca_17_prices_follow_their_curves_and_the_weather_stays():
    """The rulebook's example: oil at 2 in the second era is at 5 in the third."""
    state = new_era(era=2, markers=markers(oil=2, coal=7, sun=3, rain=-1))
    assert see(state).markers == markers(oil=5, coal=6, sun=3, rain=-1)


def test_ca_57_what_passes_a_limit_is_forgotten():
    state = new_era(era=2, markers=markers(oil=11))
    assert see(state).markers.oil == 12
    assert see(play(rigged(state, 1, "oil"), EndActions())).markers.oil == 11


def test_ca_43_an_era_brings_no_seventh_prospector():
    state = begin(HOME * 4, [], hostages=(2, 0), card="era").state
    assert GAME.to_act(state) == 1 and len(crew(play(state, Place((2, 1))))) == 4
    step = begin(HOME * 6, HOME * 6, card="era")
    assert "placement_due" not in codes(step) and see(step.state).markers.oil == 4


def test_ca_51_an_era_prospector_acts_at_once():
    assert Move(1, (2, 2)) in carburetor.legal_actions(new_era())
