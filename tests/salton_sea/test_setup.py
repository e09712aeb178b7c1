import pytest

from tabletop_engines import (
    SetupError,
    salton_sea,
)
from tabletop_engines import refusals as shared
from tabletop_engines.salton_sea import GAME
from tabletop_engines.salton_sea.actions import (
    Start,
)
from tests.salton_sea.positions import COMPONENTS, ORANGE, RED, legal, round_over, seen, stock
from tests.support import codes, refusal


def opening(players, seed=1, **options):
    return salton_sea.new_game(players=players, seed=seed, components=COMPONENTS, **options)


def test_ss_1_a_new_company():
    for seat in range(4):
        mine = seen(opening(4), seat).seats[seat]
        assert (mine.board.engineers, mine.board.idle, mine.board.warehouses) == (4, 4, 0)
        assert stock(opening(4), seat) == (1, 0, 0) and mine.board.points == mine.board.depth == 0
        assert len(set(mine.hand)) == 7 == mine.money and mine.layers == 2


@pytest.mark.parametrize(("players", "space"), [(1, 2), (2, 2), (3, 1), (4, 0)])
def test_ss_2_asset_markers_start_by_player_count(players, space):
    assert [company.asset for company in seen(opening(players)).companies] == [space] * 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ss_3_stacks_of_each_companys_own_tiles(players):
    for company in seen(opening(players), None).companies:
        assert [len(stack) for stack in company.stacks] == [players, players - 1, 1]
        owners = {COMPONENTS.benefits.tiles[tile].company for tile in sum(company.stacks, ())}
        assert owners == {company.company}


def test_ss_4_one_starting_price_and_two_to_come():
    firms = opening(3).firms
    assert sorted(firm.prices for firm in firms) == [0, 1, 2]
    assert all(len(firm.future) == 2 and min(firm.future) > 2 for firm in firms)


@pytest.mark.parametrize(("players", "each"), [(2, 10), (3, 11), (4, 12)])
def test_ss_5_surface_claims_lie_on_deep_ones(players, each):
    row = opening(players).claims
    assert len(row.shown) == 4
    assert [claim > 12 for claim in row.shown + row.deck] == [False] * each + [True] * each


def test_ss_6_five_objectives_by_chance():
    dealt = [seen(opening(2, seed)).objectives for seed in range(30)]
    assert all(len(set(five)) == 5 for five in dealt) and len(set(sum(dealt, ()))) == 15


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ss_7_five_market_rows(players):
    state = opening(players)
    view = seen(state)
    for row in (view.research, view.contracts, *view.cash):
        assert len(row.shown) == players + 2 and None not in row.shown
    order = state.contracts.shown + state.contracts.deck
    assert [contract > 10 for contract in order] == [False] * 11 + [True] * 11


def test_ss_8_the_first_player_is_random():
    assert {GAME.to_act(opening(4, seed)) for seed in range(30)} == {0, 1, 2, 3}


def test_example_15_three_players():
    view = seen(opening(3))
    assert [len(stack) for stack in view.company(RED).stacks] == [3, 2, 1]
    assert len(view.cash_row(5).shown) == 5 and view.claims.deck_size == 18


def test_ss_111_solo_is_for_two_without_copying():
    for seed in range(20):
        state = opening(1, seed)
        assert GAME.players(state) == 1 and len(salton_sea.score(state).points) == 2
        assert set(state.research.shown + state.research.deck) == set(range(28)) - {15, 16, 17}
        assert 15 not in sum(seen(state).company(ORANGE).stacks, ())


def test_ss_112_ss_152_an_easier_gmi_leaves_its_cards_in_the_deck():
    normal, easy = seen(opening(1)), seen(opening(1, easy=True))
    assert [each.money for each in normal.seats + easy.seats] == [7, 7, 7, 0]
    assert easy.cash_row(1).deck_size == normal.cash_row(1).deck_size + 7
    with pytest.raises(SetupError, match="solo"):
        opening(2, easy=True)


def test_ss_113_gmis_row_and_reserve():
    state = opening(1)
    assert seen(state).gmi_row == (None,) * 4 and sorted(state.gmi_row) == [0, 1, 2, 3]
    assert len(state.gmi_reserve) == 3 and min(state.gmi_reserve) > 3


def test_ss_152_gmi_may_open_and_its_turn_is_told():
    states = {seen(state).first_player: state for state in (opening(1, n) for n in range(9))}
    assert legal(states[1]) == (Start(),) and refusal(states[0], Start()) == shared.NotNow()
    step = GAME.step(states[1], Start())
    assert "gmi_card_revealed" in codes(step) and step.revealed and GAME.to_act(step.state) == 0
    assert seen(round_over(step.state)).first_player == 0
