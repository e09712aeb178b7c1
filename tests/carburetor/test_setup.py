from collections import Counter

import pytest

from tabletop_engines import SetupError, carburetor
from tabletop_engines.carburetor import (
    GAME,
    Phase,
    refusals,
)
from tabletop_engines.carburetor.actions import (
    DumpRest,
    EndActions,
    EndTurn,
    Move,
    Place,
    Refuel,
)
from tests.carburetor.positions import (
    COAL,
    COMPONENTS,
    NO_TERRORISTS,
    SOLAR,
    WEST,
    begin,
    cash,
    hexes,
    markers,
    plant,
    rigged,
    see,
    shopping,
)
from tests.support import codes, play, refusal


@pytest.mark.parametrize("players", range(2, 7))
def test_ca_1_everyone_starts_with_15(players):
    view = see(carburetor.new_game(players=players))
    assert [(seat.cash, seat.prospectors) for seat in view.seats] == [(15, ())] * players


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 7},
        {"max_rounds": 0},
        {"max_rounds": 1001},
        {"monopoly_margin": -1},
        {"monopoly_margin": 10**7},
        {"max_rounds": True},
    ],
)
def test_ca_1_counts_and_options_are_bounded(options):
    with pytest.raises(SetupError):
        carburetor.new_game(**{"players": 2} | options)


def test_ca_2_the_first_era():
    view = see(carburetor.new_game(players=3))
    assert (view.era, view.markers) == (1, markers(coal=2, oil=5, uranium=4))
    assert len(view.deck) == 27 and view.discards == ()


def test_ca_3_ca_56_any_seat_is_as_likely_to_start():
    starters = Counter(
        GAME.to_act(carburetor.new_game(players=3, seed=seed)) for seed in range(600)
    )
    assert all(160 < starters[seat] < 240 for seat in range(3))


def test_ca_3_ca_4_an_opening_round_only_places_and_play_passes_left():
    state = carburetor.new_game(players=3, seed=5, components=COMPONENTS)
    first, order = see(state).first_player, []
    for _ in range(3):
        assert set(carburetor.legal_actions(state)) == set(map(Place, see(state).land))
        assert (see(state).round, see(state).die) == (0, None)
        order.append(GAME.to_act(state))
        state = play(rigged(state, 1, "sun"), Place((0, 5)))
    assert order == [(first + offset) % 3 for offset in range(3)]
    turns = []
    for _ in range(4):
        turns.append((see(state).round, see(state).current))
        state = play(rigged(state, 1, "sun"), EndActions())
    assert turns == [(1, order[0]), (1, order[1]), (1, order[2]), (2, order[0])]


def test_ca_4_land_is_all_but_deep_water():
    state = carburetor.new_game(players=2, components=COMPONENTS)
    assert len(hexes(state, Place)) == 6 * 9 - 9
    assert refusal(state, Place((4, 0))) == refusals.DeepWater((4, 0))


def test_ca_5_the_order_of_a_turn():
    works = [plant(SOLAR, (1, 1)), plant(COAL, (2, 1), fuel=1)]
    step = begin([(2, 2)], plants=works, terrorists=[(1, 7)], die=WEST)
    expected = "turn_began die_rolled terrorist_moved card_drawn marker_moved payment_made"
    assert codes(step)[1:] == [*expected.split(), "production_due"]
    assert refusal(step.state, EndActions()).code == "not_now"
    assert refusal(step.state, Move(0, (2, 3))).code == "not_now"
    state = play(step.state, DumpRest())
    assert see(state).phase is Phase.ACTIONS and refusal(state, Refuel((2, 1))).code == "not_now"
    assert see(play(state, EndActions())).phase is Phase.PURCHASES


def test_ca_52_a_seat_without_prospectors_does_all_but_act():
    step = begin([], [(2, 2)], plants=[plant(COAL, (2, 1), fuel=1)])
    state = play(step.state, DumpRest())
    assert (see(state).phase, GAME.to_act(state), cash(state)) == (Phase.PURCHASES, 0, 105)


def test_ca_52_turns_without_a_choice_run_on_to_the_end():
    state = shopping(cash=0, era=6, max_rounds=500, components=NO_TERRORISTS)
    assert see(play(state, EndTurn())).round == 500
