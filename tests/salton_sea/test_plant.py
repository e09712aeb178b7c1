from tabletop_engines.salton_sea import GAME, Resource, refusals
from tabletop_engines.salton_sea.actions import (
    Decline,
    Intensify,
    Process,
    Repair,
    UseTile,
)
from tests.salton_sea.positions import (
    RICH,
    board,
    do,
    legal,
    money,
    on,
    owed,
    position,
    seen,
    settled,
    stock,
)
from tests.support import refusal

MORE_ENERGY, MORE_LITHIUM = Intensify(Resource.ENERGY), Intensify(Resource.LITHIUM)


def processed(card="process", **table):
    state = position("process_3 " + RICH, **{"brine": 3} | table)
    return settled(do(state, card, Process(energy=1, lithium=0)))


def test_ss_23_lithium_costs_six_and_energy_four():
    state = do(position(brine=2), "process")
    lithium, energy = do(state, Process(0, 1)), do(state, Process(1, 0))
    assert (owed(lithium), stock(lithium)) == (6, (1, 0, 1))
    assert (owed(energy), stock(energy)) == (4, (1, 1, 0))
    assert refusal(position(), on("process")) == refusals.NotInStock(Resource.BRINE, 1, 0)


def test_ss_24_ss_140_intensifying_costs_only_damage_and_happens_once():
    state = processed()
    assert legal(state) == (MORE_ENERGY, MORE_LITHIUM, Decline())
    for choice, goods, damage in zip(
        legal(state), [(2, 2, 0), (2, 1, 1), (2, 1, 0)], (2, 3, 0), strict=True
    ):
        after = do(state, choice)
        assert (stock(after), board(after).plant_damage) == (goods, damage)
        assert money(after) == money(state) and GAME.to_act(after) == 1


def test_ss_140_one_action_may_mix_products():
    state = do(position("process_3 " + RICH, brine=2), "process_3", Process(1, 1))
    assert (owed(state), stock(state)) == (8, (0, 1, 1))


def test_ss_138_a_damaged_plant_stops_at_the_start_of_an_action():
    assert refusal(position(brine=1, plant_damage=5), on("process")) == refusals.PlantStopped()
    state = do(processed(plant_damage=4), MORE_LITHIUM)
    assert board(state).plant_damage == 6 and seen(state).seats[0].plant_stopped


def test_ss_139_nothing_is_made_without_room():
    small = {"development": 0, "brine": 1}
    assert refusal(processed(**small), MORE_ENERGY) == refusals.NoRoom(Resource.ENERGY)
    assert GAME.to_act(processed(lithium=1, **small)) == 1
    assert legal(do(position(energy=1, **small), "process")) == (Process(0, 1),)
    assert refusal(position(energy=1, lithium=1, **small), on("process")).code == "no_room"
    assert refusal(position("sell_5", energy=1, **small), on("process")) == refusals.CannotAfford(
        6, 5
    )


def test_ss_25_repairs_cost_three_each():
    state = do(position(plant_damage=2), "repair")
    assert refusal(state, Repair(drill=1, plant=0)) == refusals.NotThatDamaged()
    state = do(state, Repair(drill=0, plant=1))
    assert (owed(state), board(state).plant_damage) == (3, 1)
    assert refusal(position(), on("repair")) == refusals.NotThatDamaged()


def test_example_7_a_discount_comes_off_the_whole_repair():
    state = position("repair_3 " + RICH, drill_damage=2, plant_damage=1, tiles=(3,))
    ways = (Repair(1, 0), Repair(2, 0), Repair(1, 1))
    assert [owed(do(state, "repair_3", way)) for way in ways] == [1, 4, 4]
    assert owed(do(state, UseTile(3), Repair(0, 1))) == 2
