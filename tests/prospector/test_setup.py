from collections import Counter

import pytest

from tabletop_engines import SetupError, prospector
from tabletop_engines.prospector import GAME, Card, Phase, Position, refusals
from tabletop_engines.prospector.actions import Draw, Lay, Pass
from tests.prospector.positions import EARTH, MARS, MERCURY, SPACE_1, VENUS, hand, place, position
from tests.support import offered, play, refusal


def test_pr_1_two_to_seven_play_along_twelve_positions():
    view = prospector.view(prospector.new_game(players=7), None)
    assert " ".join(each.position for each in view.places) == (
        "mercury venus earth mars asteroids jupiter saturn space_1 space_2 uranus neptune pluto"
    )
    for players in (1, 8):
        with pytest.raises(SetupError, match="2 to 7 players"):
            prospector.new_game(players=players)


def test_pr_2_piles_have_seven_cards_and_a_joker_as_far_as_saturn():
    state = prospector.new_game(players=2, seed=1)
    sizes = [each.pile_size for each in prospector.view(state, None).places]
    assert sizes == [6, 6, 6, 6, 8, 8, 8, 7, 7, 7, 7, 7]
    cards = [card for cards in (*state.piles, *state.hands) for card in cards]
    assert len(cards) + 1 == 91
    assert Counter(card.pile for card in cards if card.joker) == Counter(list(Position)[:7])
    assert state.piles != prospector.new_game(players=2, seed=2).piles


@pytest.mark.parametrize("players", [2, 7])
def test_pr_3_everyone_gets_a_card_of_each_inner_pile(players):
    view = prospector.view(prospector.new_game(players=players, seed=3), None)
    for seat, seen in enumerate(view.seats):
        laid_earth = seat == view.first_player
        assert seen.backs == (MERCURY, VENUS, *[EARTH] * (not laid_earth), MARS)


def test_pr_4_pr_33_the_highest_ranked_earth_starts_and_never_the_joker():
    jokers = 0
    for seed in range(30):
        state = prospector.new_game(players=3, seed=seed)
        (laid,) = place(state, EARTH).stack
        others = [card for seat in range(3) for card in hand(state, seat) if card.pile is EARTH]
        assert all(card.joker or card.number < laid.card.number for card in others)
        assert len(hand(state, GAME.to_act(state))) == 3 and not laid.card.joker
        jokers += Card.EARTH_JOKER in others
    assert jokers


def test_pr_4_the_starter_draws_and_goes_on_with_phase_2():
    state = prospector.new_game(players=4, seed=1)
    assert prospector.legal_actions(state) == tuple(map(Draw, Position))
    after = play(state, Draw(SPACE_1))
    assert (after.phase, after.to_act) == (Phase.BUILD, state.to_act)


def test_pr_20_beginners_start_on_their_own_earth_without_the_earth_pile():
    view = prospector.view(prospector.new_game(players=3, seed=1, beginner=True), None)
    earth = view.place(EARTH)
    assert [laid.card for laid in earth.stack] == [Card.EARTH_BEGINNER] and earth.pile_size == 0
    assert all(seen.backs == (MERCURY, VENUS, MARS) for seen in view.seats)


def test_pr_20_pr_43_each_beginner_draws_from_a_middle_or_outer_pile_and_then_play_begins():
    state = prospector.new_game(players=3, seed=1, beginner=True)
    first = state.to_act
    assert refusal(state, Draw(MARS)) == refusals.InnerPile(MARS)
    for turn in range(3):
        assert state.to_act == (first + turn) % 3
        assert prospector.legal_actions(state) == tuple(map(Draw, list(Position)[4:]))
        state = play(state, Draw(SPACE_1))
    assert (state.round, state.phase, state.to_act) == (1, Phase.CARD, first)
    assert all(len(hand(state, seat)) == 4 for seat in range(3))
    assert Pass() in prospector.legal_actions(state)


def test_pr_43_any_seat_may_start_and_no_joker_covers_the_beginners_earth():
    starters = {prospector.new_game(players=3, seed=n, beginner=True).to_act for n in range(20)}
    assert starters == {0, 1, 2}
    state = position(hand=[Card.MARS_JOKER], beginner=True)
    assert offered(state, Lay) == [Lay(Card.MARS_JOKER, VENUS), Lay(Card.MARS_JOKER, MARS)]
    assert refusal(state, Lay(Card.MARS_JOKER, EARTH)) == refusals.EarthIsFixed()
    flipped = Lay(Card.MARS_JOKER, MARS, flipped=True)  # It looks the same either way up.
    assert refusal(state, flipped) == refusals.MustLieUpright(Card.MARS_JOKER)


def test_pr_45_hidden_totals_need_the_race():
    with pytest.raises(SetupError, match="add race=True"):
        prospector.new_game(players=3, hidden_totals=True)


@pytest.mark.parametrize("rounds", [0, 101, True, "12"])
def test_the_number_of_rounds_is_bounded(rounds):
    with pytest.raises(SetupError, match="option rounds"):
        prospector.new_game(players=3, rounds=rounds)
