from collections import Counter

import pytest
from attrs import evolve

from tabletop_engines import SetupError, edison
from tabletop_engines.edison import GAME, CardType, Colour, Token, Vehicle, Weights
from tabletop_engines.edison.actions import SetWeights
from tabletop_engines.edison.events import WeightsSet
from tabletop_engines.edison.refusals import FavouriteNotHighest, NotTenPoints
from tests.edison.positions import ROCKET
from tests.support import refusal, with_seat

SEEDS = range(40)


def own(state):
    return [edison.view(state, seat).seats[seat] for seat in range(state.players)]


def advanced(players=4, seed=1, **options):
    return edison.new_game(players=players, seed=seed, advanced=True, **options)


def test_ed_1_the_track_has_23_spaces_with_manholes_and_oil():
    start, *tokens = edison.view(edison.new_game(players=4), None).layout
    assert start is None and len(tokens) == 22
    assert {"oil" if token.oil else token.value > 0 for token in tokens} == {"oil", True, False}


def test_ed_2_ed_35_all_vehicles_start_together_and_seat_0_begins():
    view = edison.view(edison.new_game(players=4), None)
    assert [(racer.space, racer.score) for racer in view.racers] == [(0, 0)] * 4
    assert view.to_act == view.first_player == 0


def test_ed_3_each_seat_has_18_open_cards_of_three_types():
    for seat in edison.view(edison.new_game(players=4), None).seats:
        assert Counter(card.type for card in seat.hand) == dict.fromkeys(CardType, 6)
        assert [card.distance for card in seat.hand if card.distance] == [1, 2, 3, 4, 5, 6]
        assert len({card.vehicles for card in seat.hand if card.vehicles}) == 6


def test_ed_4_each_seat_has_a_different_secret_ranking_card():
    state = edison.new_game(players=4, seed=1)
    cards = {seat.weights for seat in own(state)}
    assert [sorted(map(card.of, Vehicle)) for card in cards] == [[0, 1, 2, 3]] * 4
    assert [seat.weights is None for seat in edison.view(state, 1).seats] == [1, 0, 1, 1]
    assert {own(edison.new_game(players=4, seed=seed))[0].weights for seed in SEEDS} == cards


def test_ed_23_three_players_rank_no_zeppelin():
    cards = {seat.weights for seat in own(edison.new_game(players=3))}
    assert [card.zeppelin for card in cards] == [0, 0, 0]


def test_ed_26_ed_52_two_players_are_dealt_two_public_favourites_each():
    deals = set()
    for seed in SEEDS:
        first, second = edison.view(edison.new_game(players=2, seed=seed), None).seats
        assert sorted(first.favourites + second.favourites) == sorted(Vehicle)
        assert [first.weights.of(v) for v in Vehicle] == [v in first.favourites for v in Vehicle]
        deals.add(first.favourites)
    assert len(deals) == 6


def test_ed_28_the_random_layout_runs_yellow_green_blue():
    layouts = {edison.view(advanced(seed=seed), None).layout[1:] for seed in SEEDS}
    assert len(layouts) == len(SEEDS)
    supply = [token for token in advanced().components.tokens.supply if token.colour != "red"]
    for layout in layouts:
        assert Counter(layout) == Counter(supply)
        assert list(layout) == sorted(layout, key=lambda token: list(Colour).index(token.colour))


def test_ed_29_a_free_layout_takes_any_tokens_as_values_or_text():
    tokens = advanced().components.tokens.supply[::-1][:22]
    for layout in (tokens, [str(token).upper() for token in tokens]):
        assert edison.view(advanced(layout=layout), None).layout == (None, *tokens)


def test_ed_30_ed_54_hands_are_open_unless_agreed_otherwise():
    assert all(seat.hand for seat in edison.view(advanced(), 1).seats)
    seats = edison.view(advanced(secret_hands=True), 1).seats
    assert [seat.hand is None for seat in seats] == [True, False, True, True]
    assert [seat.hand_size for seat in seats] == [18] * 4


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 2, "advanced": True}, "3 or 4 players"),
        ({"players": 3, "secret_hands": True}, "advanced=True"),
        ({"players": 3, "layout": ["red +1"] * 22}, "advanced=True"),
        ({"players": 3, "advanced": True, "layout": ["red +1"] * 21}, "22 items"),
        (
            {"players": 3, "advanced": True, "layout": ["red +1"] * 22},
            r'"red \+1"; the supply holds 1',
        ),
        ({"players": 3, "advanced": True, "layout": ["pink +1"] * 22}, "pink"),
        ({"players": 3, "advanced": True, "layout": ["red"] * 22}, "a token like"),
        ({"players": 5}, "2 to 4 players"),
    ],
)
def test_ed_53_ed_54_impossible_options_are_refused(options, cause):
    with pytest.raises(SetupError, match=cause):
        edison.new_game(**options)


@pytest.mark.parametrize("players", [3, 4])
def test_ed_31_ed_53_favourites_differ_and_are_secret(players):
    state = advanced(players)
    assert len({seat.favourites for seat in own(state)}) == players
    assert all(len(seat.favourites) == 1 and seat.weights is None for seat in own(state))
    assert [seat.favourites for seat in edison.view(state, None).seats] == [None] * players


def test_ed_32_ed_53_ten_points_with_the_favourite_strictly_highest():
    state = with_seat(advanced(), 0, favourites=(ROCKET,))
    legal = edison.legal_actions(state)
    assert len(legal) == 63
    assert SetWeights(Weights(2, 5, 2, 1)) in legal  # The rulebook's two examples.
    assert SetWeights(Weights(0, 10, 0, 0)) in legal
    assert refusal(state, SetWeights(Weights(5, 3, 1, 1))) == FavouriteNotHighest(ROCKET)
    assert refusal(state, SetWeights(Weights(4, 4, 1, 1))) == FavouriteNotHighest(ROCKET)
    short = SetWeights(Weights(0, 9, 0, 0))
    assert refusal(state, short) == GAME.why_not(edison.view(state, 0), short) == NotTenPoints(9)
    assert refusal(state, SetWeights(Weights(-1, 10, 1, 0))).code == "no_such_action"
    assert refusal(edison.new_game(players=4), short).code == "no_such_action"


def test_ed_32_weights_are_set_in_turn_and_in_secret():
    state = advanced(3)
    for seat in range(3):
        step = GAME.step(state, edison.legal_actions(state)[0])
        assert GAME.redact(step.events[0], seat) == WeightsSet(seat, step.action.weights)
        assert GAME.redact(step.events[0], (seat + 1) % 3) == WeightsSet(seat, None)
        state = step.state
    view = edison.view(state, None)
    assert (view.turn, view.to_act, view.phase) == (1, 0, "card")


def test_only_the_advanced_rules_offer_weights_and_nobody_has_called_a_scoring():
    for state, actions in ((edison.new_game(players=2), 14 + 16 + 2), (advanced(), 32 + 252)):
        assert len(GAME.action_space(state)) == actions
        assert not any(seat.called_scoring for seat in own(state))


def test_ed_26_in_an_edited_view_two_players_weights_follow_their_favourites():
    view = edison.view(edison.new_game(players=2, seed=1), 0)
    first, second = view.seats
    swapped = (
        evolve(first, favourites=second.favourites),
        evolve(second, favourites=first.favourites),
    )
    assert edison.view(GAME.sample(evolve(view, seats=swapped), 0), 0).seats == (second, first)


def test_a_token_reads_as_it_prints():
    assert Token.from_text("Blue −3") == Token(Colour.BLUE, -3)
    assert str(Token.from_text("green oil")) == "green oil"
