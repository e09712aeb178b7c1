import pytest
from attrs import evolve

from tabletop_engines import prospector
from tabletop_engines._core.model.chance import Chance
from tabletop_engines.prospector import GAME, Goods, Phase
from tabletop_engines.prospector.actions import Accept, Ask, Counter, Offer
from tabletop_engines.prospector.events import LotsDrawn, RaceWon
from tests.prospector.positions import BIOMASS, ONLY_EARTH, ORE, pass_round, pass_turn, position
from tests.support import codes, play

HIDDEN = {"race": True, "hidden_totals": True}


def next_starter(*stocks, diagram=ONLY_EARTH, **options):
    return pass_round(position(diagram, players=len(stocks), stocks=stocks, **options)).state.active


def final(*stocks, **options):
    return prospector.score(
        pass_round(position(players=len(stocks), stocks=stocks, round=12, **options)).state
    )


def test_pr_18_a_round_goes_clockwise_from_its_first_player():
    state, seats = evolve(position(players=4), first_player=2, active=2, to_act=2), []
    while state.round == 2:
        seats.append(state.active)
        state = pass_turn(state).state
    assert seats == [2, 3, 0, 1]


@pytest.mark.parametrize(
    ("richer", "poorer"),
    [
        ((9, 0, 0, 0), (0, 0, 0, 8)),
        ((6, 0, 0, 2), (0, 0, 7, 1)),
        ((5, 0, 2, 1), (0, 6, 1, 1)),
        ((4, 2, 1, 1), (5, 1, 1, 1)),
    ],
    ids=["total", "water", "energy", "biomass"],
)
def test_pr_18_the_poorest_starts_the_next_round(richer, poorer):
    assert next_starter(richer, poorer, richer) == 1
    assert next_starter(poorer, richer, richer) == 0


def test_pr_18_chance_settles_a_complete_tie():
    state = position(players=3, stocks=[(1, 0, 0, 0), (5, 0, 0, 0), (1, 0, 0, 0)])
    steps = [pass_round(evolve(state, chance=Chance(seed, 1))) for seed in range(12)]
    assert {step.state.active for step in steps} == {0, 2}
    assert all(LotsDrawn(step.state.active, (0, 2)) in step.events for step in steps)
    assert all(step.revealed for step in steps)


def test_pr_41_the_whole_stock_counts_so_a_seat_may_play_twice_running():
    assert next_starter((50, 0, 0, 0), (0, 0, 0, 0), diagram="earth \n 1 -o-(b3)") == 1


def test_pr_19_the_game_ends_after_twelve_rounds():
    assert not prospector.score(pass_round(position(round=11)).state).final
    assert not prospector.score(pass_turn(position(round=12)).state).final
    assert codes(pass_round(position(round=12)))[-1] == "game_ended"


def test_pr_19_leads_win_and_not_the_total():
    score = final((2, 2, 2, 0), (1, 1, 1, 900))
    assert (score.points, score.winners) == ((3, 1), (0,))
    assert [line.code for line in score.breakdown[1]] == ["most_water"]


@pytest.mark.parametrize(
    ("winner", "loser"),
    [((9, 0, 0, 2), (0, 9, 9, 1)), ((0, 0, 2, 5), (9, 0, 1, 5)), ((0, 2, 5, 5), (9, 1, 5, 5))],
    ids=["water", "energy", "biomass"],
)
def test_pr_19_equal_leads_go_to_water_then_energy_then_biomass(winner, loser):
    score = final(loser, winner)
    assert score.points[0] == score.points[1] and score.ranks == (2, 1)


def test_pr_19_ore_is_the_last_tie_break():
    assert final((1, 5, 5, 5), (2, 5, 5, 5), (9, 0, 0, 0)).ranks == (2, 1, 3)


def test_pr_42_tied_seats_all_lead_and_a_complete_tie_shares_the_win():
    score = final((5, 5, 5, 1), (0, 0, 0, 99), (5, 5, 5, 1))
    assert (score.points, score.ranks, score.winners) == ((3, 1, 3), (1, 3, 1), (0, 2))


def test_pr_42_the_rounds_option_replaces_the_clock():
    assert prospector.score(pass_round(position(round=2, rounds=2)).state).final
    assert not prospector.score(pass_round(position(round=12, rounds=13)).state).final


@pytest.mark.parametrize(("ore", "race", "won"), [(246, 1, True), (245, 1, False), (246, 0, False)])
def test_pr_22_pr_44_reaching_250_of_any_kinds_wins_a_race_at_once(ore, race, won):
    state = position("earth \n 1 -o-(a1)", stocks=[(ore, 0, 0, 0), (0, 9, 9, 9)], race=bool(race))
    score = prospector.score(pass_turn(state).state)
    assert score.winners == ((0,) if won else ())
    assert not won or score.points == (250, 27)


def test_pr_44_the_winner_ranks_above_a_seat_with_the_very_same_stock():
    state = position(stocks=[(250, 0, 0, 0), (250, 0, 0, 0)], race=True)
    step = pass_turn(state)
    assert RaceWon(0, 250) in step.events and prospector.score(step.state).ranks == (1, 2)


def test_pr_44_the_race_is_judged_after_upkeep():
    diagram = "earth mars \n 1 --- -o-(a1)"
    state = position(diagram, stocks=[(244, 1, 0, 1)], race=True, cost_of_living=True)
    assert prospector.score(pass_turn(state).state).points[0] == 249
    assert pass_turn(state).state.phase is Phase.CARD


def for_sale(partner_ore, water=1, **options):
    """Seat 0 has 256 and is short of biomass; seat 1 has one to sell."""
    stocks = [(251, 0, 0, water), (partner_ore, 1, 0, 0), (9, 0, 0, 0)]
    diagram = "earth mars \n 1 --- -o-(a1,b1)"
    state = position(diagram, players=3, stocks=stocks, cost_of_living=True, **options)
    return play(pass_turn(state).state, Ask(1, BIOMASS, 1))


@pytest.mark.parametrize(("water", "closing"), [(1, "debt_settled"), (0, "debt_abandoned")])
@pytest.mark.parametrize("haggling", [[Offer(ORE, 5)], [Offer(ORE, 1), Counter(ORE, 5)]])
def test_pr_51_a_partner_that_a_sale_takes_to_250_wins_then(water, closing, haggling):
    step = GAME.step(play(for_sale(245, water, race=True), *haggling), Accept())
    assert codes(step) == ["offer_accepted", closing, "race_won", "game_ended"]
    score = prospector.score(step.state)
    assert (score.points, score.ranks, score.winners) == ((251, 250, 9), (2, 1, 3), (1,))
    GAME.check(step.state)


def test_pr_51_a_sale_wins_nothing_at_249_or_outside_a_race():
    state = play(for_sale(244, race=True), Offer(ORE, 5), Accept())
    assert prospector.score(state).winners == (0,)
    assert play(for_sale(245), Offer(ORE, 5), Accept()).phase is Phase.CARD


def test_pr_44_a_race_that_runs_out_of_rounds_goes_to_the_highest_total():
    assert final((9, 9, 9, 0), (0, 0, 0, 28), race=True).winners == (1,)
    assert final((9, 9, 9, 0), (0, 0, 26, 1), race=True).winners == (1,)


def test_pr_23_hidden_totals_show_a_rival_only_this_round_s_yields_until_the_end():
    state = position("earth \n 1 -o-(a2)", stocks=[(7, 0, 0, 0)], round=11, **HIDDEN)
    after = pass_turn(state).state
    rival, own = (prospector.view(after, seat).seats[0] for seat in (1, 0))
    assert (rival.stock, rival.earned, own.stock) == (None, Goods(2, 2, 2, 2), Goods(9, 2, 2, 2))
    state = pass_round(state).state
    assert prospector.view(state, 1).seats[0].earned == Goods()
    assert prospector.view(pass_round(state).state, 1).seats[0].stock == Goods(11, 4, 4, 4)


def test_pr_23_the_round_s_lowest_earner_starts_the_next():
    assert next_starter((50, 0, 0, 0), (0, 0, 0, 0), diagram="earth \n 1 -o-(b3)", **HIDDEN) == 0


def test_pr_45_yields_are_compared_before_upkeep_and_with_the_same_tie_breaks():
    # Mars grosses 5 and nets 3; Earth grosses and nets 4.
    diagram, stocks = "earth mars \n 1 -o-(b1) -o-(a1)", [(9, 9, 9, 9), (20, 20, 20, 20)]
    assert next_starter(*stocks, diagram=diagram, cost_of_living=True, **HIDDEN) == 1
    # Venus and Mars both yield 5, but Mars no water.
    diagram = "venus earth mars \n 1 -o-(a1) --- -o-(b1)"
    assert next_starter(*stocks, diagram=diagram, **HIDDEN) == 1
