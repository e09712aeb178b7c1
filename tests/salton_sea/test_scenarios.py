"""Building a position by editing a view."""

import pytest
from attrs import evolve

from tabletop_engines import FormatError, Match, salton_sea
from tabletop_engines.salton_sea import GAME, Card, Company, Operation, Phase, Stack, events
from tabletop_engines.salton_sea._secrets.locations import with_value
from tabletop_engines.testing import arrange
from tests.salton_sea.positions import board, position, seen

OPENING = position("claim_1 drill_1", stacks=((0, 1), (2,), ()))
"""Claims 4 to 7, research 24 to 27, contracts 18 to 21 and objectives 6 to 10 are on show."""


def test_a_contract_pays_for_its_lithium():
    state = arrange(GAME, salton_sea.new_game(players=2, seed=1), {
        "to_act": 0,
        "seats[0].hand": ["process_5", "sell_5"],
        "seats[0].board.contracts": [9],
    })  # fmt: skip
    match = Match.start(GAME, state)
    for move in ("play_card process_5", "process 0 1", "pay sell_5", "decline", "place finance"):
        match = match.play(GAME.parse_action(move))
    step = match.play(GAME.parse_action("fulfil 9")).steps[-1]
    assert events.ContractFulfilled(0, 9, brine=0, energy=0, lithium=1) in step.events
    assert events.SharesGained(0, Company.BLUE, 1) in step.events


def sampled(edits, state=OPENING):
    """Edit a view as `attrs.evolve` would, with nothing else changed, and sample it."""
    view = seen(state)
    for path, value in edits.items():
        keys = path.replace("[", ".").replace("]", "").split(".")
        view = with_value(view, tuple(int(k) if k.isdecimal() else k for k in keys), value)
    return GAME.sample(view, 1)


@pytest.mark.parametrize(("space", "warehouses", "engineers"), [(7, 3, 6), (8, 3, 7), (10, 3, 7)])
def test_warehouses_and_engineers_follow_from_development(space, warehouses, engineers):
    state = sampled({"seats[0].board.development": space}, position(development=0))
    assert (board(state).warehouses, board(state).engineers) == (warehouses, engineers)


def test_gmi_has_a_card_for_each_engineer_that_follows():
    solo = position(players=1, rival={"development": 0})
    assert seen(arrange(GAME, solo, {"seats[1].board.development": 5})).gmi_row == (None,) * 6


@pytest.mark.parametrize(
    ("path", "value", "field", "words"),
    [
        ("seats[0].board.shares", (8, 0, 0), "seats[0].board.shares[0]", "cap is 3.*not 8"),
        ("seats[0].board.tiles", (0,), "", r"tile 0 is also in companies\[0\].stacks\[0\]"),
        ("seats[1].board.well", (5,), "", "claim 5 is also in claims.shown"),
        ("seats[1].board.well", (1, 1), "", "claim 1 is here twice"),
        ("seats[0].board.contracts", (18,), "", "contract 18 is also in contracts.shown"),
        ("seats[0].board.used_research", (24,), "", "card 24 is also in research.shown"),
        ("seats[0].board.objectives", (0,), "", "objective 0 .* one of 6, 7, 8, 9, 10"),
        ("seats[0].hand", (Card.SELL_5,) * 5, "", "has 4 of sell_5: expected no more, not 5"),
        ("seats[0].hand", (Card.SIGN_1,), "", "has 0 of sign_1"),
        ("seats[0].backs", (0, 0, 2), "", r"seats\[0\].hand.*expected \(2, 0, 0\)"),
        ("pending.fresh_backs", (1, 0, 0), "", r"pending.fresh.*expected \(0, 0, 0\)"),
        ("seats[1].backs", (0, 0, 33), "seats[1].backs[2]", r"only 32 \$5 cards"),
        ("seats[0].board.lithium", 8, "", "expected 0 to 7 .*capacity.*not 8"),
        ("seats[0].board.depth", 3, "", "expected 0 to 2 .*not 3"),
        ("seats[0].board.extracted", 1, "", "expected 0 to 0 .*not 1"),
        ("seats[0].board.idle", 7, "", "expected 0 to 6 .*not 7"),
        ("seats[0].board.development", 11, "", "expected 0 to 10 .*not 11"),
        ("seats[0].board.development", 0, "seats[0].board.idle", "expected 0 to 4 .*not 6"),
        ("companies[2].asset", 9, "", "ends at 8"),
        ("companies[2].price_tile", 0, "", r"price tile 0 is also in companies\[0\].price_tile"),
        ("research.shown", (1, 2, 3, 28), "", "card 28 is not in this game"),
        ("contracts.shown", (1, 2), "", "expected 4 places"),
        ("cash[0].shown", (Card.SELL_5, None, None, None), "", r"expected \$1 cards, not sell_5"),
        ("cash[1].discards", 33, "", r"only 32 \$3 cards"),
        ("claims.deck_size", 23, "", "only 22 claims"),
        ("objectives", (1, 2), "", "expected 5 objectives"),
        ("pending.owed", 3, "", r"holds \$2"),
        ("pending.income", 99, "", r"cannot make exactly \$99"),
        ("pending.picks", (Stack(Company.BLUE, 0),), "", "blue's stack 0 is empty"),
        ("phase", Phase.PAY, "", "expects owed"),
        ("first_player", 2, "", "0 to 1, not 2"),
    ],
)
def test_a_refusal_names_the_views_path_the_piece_and_what_is_expected(path, value, field, words):
    with pytest.raises(FormatError, match=words) as caught:
        sampled({path: value})
    assert caught.value.field == (field or path)


@pytest.mark.parametrize(
    "edits",
    [
        {"seats[0].hand": (Card.SELL_5,)},
        {"seats[0].hand": (Card.SELL_5,), "seats[0].money": 5},
        {"seats[0].hand": (Card.CLAIM_1,), "cash[0].discards": 1},
        {"seats[0].hand": (Card.CLAIM_1,), "seats[1].backs": (1, 0, 0)},
    ],
)
def test_an_edited_hand_may_leave_its_backs_stale(edits):
    assert seen(sampled(edits)).seats[0].hand == edits["seats[0].hand"]


def test_a_log_whose_shares_pass_the_cap_still_loads():
    over = evolve(OPENING, seats=(evolve(OPENING.seats[0], shares=(8, 0, 0)), OPENING.seats[1]))
    match = Match.start(GAME, over).play(GAME.parse_action("place finance"))
    assert board(Match.loads(match.dumps()).state).shares == (8, 0, 0)


def arranged(edits, state=OPENING):
    return seen(arrange(GAME, state, edits))


def test_a_tile_contract_or_research_card_leaves_where_it_was():
    view = arranged({
        "seats[0].board.tiles": [0, 2],
        "seats[1].board.contracts": [19],
        "seats[0].board.used_research": [27],
    })  # fmt: skip
    assert view.companies[0].stacks == ((1,), (), ())
    assert view.contracts.shown == (18, None, 20, 21)
    assert view.research.shown == (24, 25, 26, None)


def test_a_piece_moves_between_boards_and_back_to_the_market():
    state = position(tiles=(3, 4), contracts=(1,))
    view = arranged({"seats[1].board.tiles": [3], "contracts.shown[0]": 1}, state)
    assert (view.seats[0].board.tiles, view.seats[0].board.contracts) == ((4,), ())


def test_a_claim_that_leaves_the_row_is_replaced():
    assert arranged({"seats[0].board.well": [0, 5]}).claims.shown == (4, 1, 6, 7)
    assert arranged({"seats[0].board.well": list(range(8, 26))}).claims.deck_size == 4


def test_price_tiles_and_objectives_change_places():
    view = arranged({"companies[0].price_tile": 2, "objectives[0]": 9})
    assert [company.price_tile for company in view.companies] == [2, 1, 0]
    assert view.objectives == (9, 7, 8, 6, 10)
    assert arranged({"seats[1].board.objectives": [0]}).objectives == (6, 7, 8, 9, 0)


def test_an_action_card_leaves_the_market_only_when_no_other_copy_is_left():
    assert arranged({"seats[0].hand": ["claim_5"] * 3}).cash[2].shown[0] is Card.CLAIM_5
    assert arranged({"seats[0].hand": ["claim_5"] * 4}).cash[2].shown[0] is None


def test_idle_engineers_follow_unless_they_are_set():
    edits = {"seats[0].board.development": 2, "seats[0].board.occupied": [Operation.SELL]}
    assert arranged(edits).seats[0].board.idle == 4
    assert arranged(edits | {"seats[0].board.idle": 1}).seats[0].board.idle == 1


def test_one_piece_put_in_two_places_is_refused():
    with pytest.raises(FormatError, match=r"tile 5 is also in seats\[0\].board.tiles"):
        arranged({"seats[0].board.tiles": [5], "seats[1].board.tiles": [5]})
