from tabletop_engines import (
    refusals as shared,
)
from tabletop_engines.salton_sea import GAME, Card, Operation, refusals
from tabletop_engines.salton_sea.actions import (
    BuyResearch,
    BuyShares,
    CopyCard,
    CopySpace,
    EndTurn,
    Pay,
    PickTile,
    Repeat,
    TakeClaim,
    UseResearch,
    UseTile,
)
from tests.salton_sea.positions import (
    RED,
    RICH,
    board,
    cards,
    do,
    legal,
    lines,
    money,
    on,
    owed,
    pay,
    position,
    seen,
    settled,
)
from tests.support import refusal


def test_ss_32_developing_on_the_board_costs_three():
    state = do(position(development=2), "develop")
    assert (owed(state), board(state).development) == (3, 3)


def test_ss_33_development_opens_warehouses_and_recruits():
    mine = seen(do(position(development=0), "develop")).seats[0]
    assert (mine.capacity, mine.research_slots, mine.board.engineers) == (3, 2, 4)
    state = settled(do(position(development=1, idle=1, rival={"idle": 0}), "develop"))
    assert (board(state).engineers, board(state).idle, seen(state).round) == (5, 1, 1)


def test_ss_34_each_step_past_the_end_scores_two():
    state = do(position(development=9, research=(22,)), UseResearch(22))
    assert (board(state).development, lines(state)["development"]) == (10, 2)


def test_ss_35_example_10_research_is_paid_placed_and_rewarded():
    state = do(position(research=(3,), on_offer=(0, 13, 15)), "research")
    dear, cheap, free = (do(state, BuyResearch(card)) for card in (0, 13, 15))
    assert (owed(dear), board(dear).shares, board(dear).research) == (4, (0, 1, 0), (3, 0))
    assert (owed(cheap), board(cheap).points) == (2, 1)
    assert (money(free), board(free).points, GAME.to_act(free)) == (28, 0, 1)
    assert refusal(state, BuyResearch(1)) == refusals.NotOnOffer()


def test_ss_35_research_needs_a_slot_and_a_card():
    full = position(research=(3,), development=0)
    assert refusal(full, on("research")) == refusals.NoFreeSlot(Operation.RESEARCH)
    assert refusal(position(on_offer=()), on("research")).code == "nothing_on_offer"
    assert refusal(position("sell_3"), on("research")) == refusals.CannotAfford(4, 3)


def test_ss_36_immediate_research_is_a_space_for_one_use():
    state = position(research=(0, 22))
    assert refusal(state, UseResearch(0)) == refusals.PermanentResearch()
    assert refusal(state, UseResearch(13)) == refusals.NotOnYourBoard()
    state = do(state, UseResearch(22), "finance")
    assert refusal(state, UseResearch(22)) == refusals.AlreadyUsed()


def test_ss_37_example_4_shares_of_one_company_at_the_markers_price():
    state = do(position("shares_5 " + RICH, assets=(2, 5, 2)), "shares_5")
    assert owed(do(state, BuyShares(orange=2))) == 2 * 4 - 3
    assert refusal(state, BuyShares(red=1, blue=1)) == refusals.OneCompanyOnly()
    assert refusal(position(""), on("shares")) == refusals.CannotAfford(1, 0)


def test_ss_38_example_12_a_capped_seat_waits_for_the_next_section():
    for asset in (2, 3, 4):
        state = do(position(shares=(3, 0, 0), assets=(asset, 2, 2)), "shares")
        assert refusal(state, BuyShares(red=1)) == refusals.SharesCapped(RED, 3)
    assert BuyShares(red=1) in legal(do(position(shares=(3, 0, 0), assets=(5, 2, 2)), "shares"))
    assert refusal(position(shares=(3, 3, 3)), on("shares")) == refusals.AllSharesCapped()


def test_example_13_a_third_blue_share():
    state = do(position(shares=(0, 3, 2)), "shares")
    assert [company.share_price for company in seen(state).companies] == [1, 2, 3]
    assert legal(state) == (BuyShares(red=1), BuyShares(blue=1))
    state = do(state, BuyShares(blue=1))
    assert (owed(state), lines(state)["blue_shares"]) == (3, 3)


def test_ss_39_share_spaces_give_development_and_a_chosen_tile():
    table = {"shares": (3, 0, 0), "assets": (5, 2, 2), "stacks": ((0,), (1, 2), (3,))}
    state = settled(do(position("shares_3 " + RICH, **table), "shares_3", BuyShares(red=2)))
    assert board(state).development == 8 and legal(state) == (PickTile(1), PickTile(2))
    assert refusal(state, PickTile(0)) == refusals.NotOnOffer()
    state = do(state, PickTile(2))
    assert board(state).tiles == (2,) and seen(state).company(RED).stacks == ((0,), (1,), (3,))


def test_ss_40_one_tile_a_turn_before_or_after_and_once_a_game():
    state = position(tiles=(4, 7))
    before = do(state, UseTile(4))
    assert board(before).idle == 6 and refusal(before, UseTile(7)) == refusals.OneTileATurn()
    assert refusal(before, EndTurn()) == shared.NotNow()
    later = do(before, "finance", "finance")
    assert refusal(later, UseTile(4)) == refusals.AlreadyUsed() and UseTile(7) in legal(later)
    assert refusal(later, UseTile(0)) == refusals.NotOnYourBoard()
    after = do(state, "finance")
    assert refusal(after, on("drill")) == shared.NotNow()
    assert GAME.to_act(do(after, UseTile(4))) == GAME.to_act(do(after, EndTurn())) == 1


def test_ss_148_a_tile_just_won_may_be_used_and_a_points_tile_is_not_the_turns_one():
    table = {"shares": (2, 0, 0), "stacks": ((4, 5), (), ())}
    state = settled(do(position(tiles=(7,), **table), "shares", BuyShares(red=1)))
    assert UseTile(4) in legal(do(state, PickTile(4))) and "tiles" not in lines(
        do(state, PickTile(4))
    )
    state = do(state, PickTile(5))
    assert board(state).used_tiles == (5,) and legal(state) == (UseTile(7), EndTurn())


def test_ss_42_ss_146_repeat_redoes_an_occupied_space_for_a_dollar():
    taken = (Operation.DRILL, Operation.FINANCE)
    state = do(position(occupied=taken, played=cards("shares_3")), "repeat")
    assert legal(state) == (Repeat(Operation.DRILL),)
    assert refusal(state, Repeat(Operation.SHARES)) == refusals.NotRepeatable(Operation.SHARES)
    assert refusal(state, Repeat(Operation.FINANCE)) == shared.NoSuchAction()
    state = do(pay(do(state, Repeat(Operation.DRILL)), "sell_1"), "finance")
    assert (board(state).depth, money(state)) == (1, 27)
    assert refusal(state, on("repeat")) == refusals.SpaceBlocked(Operation.REPEAT)
    assert refusal(position(occupied=taken[1:]), on("repeat")) == refusals.NothingToRepeat()
    assert refusal(position("", occupied=taken), on("repeat")) == refusals.CannotAfford(1, 0)


def test_ss_146_the_fee_is_a_payment_of_its_own():
    taken = (Operation.DEVELOP,)
    assert refusal(position("sell_5", occupied=taken), on("repeat")).code == "nothing_to_repeat"
    state = do(position("sell_1 sell_3", occupied=taken), "repeat", Repeat(Operation.DEVELOP))
    assert legal(state) == (Pay(Card.SELL_1),)
    assert refusal(state, Pay(Card.SELL_3)) == refusals.FeeTooLarge(Card.SELL_3)
    assert owed(pay(state, "sell_1")) == 3


def test_ss_147_copying_takes_a_rivals_space_or_card_at_its_printed_cost():
    taken = (Operation.DEVELOP, Operation.FINANCE, Operation.REPEAT, Operation.REPAIR)
    rival = {"occupied": taken, "played": cards("claim_3"), "research": (2,)}
    state = do(position(tiles=(15,), occupied=(Operation.DRILL,), rival=rival), UseTile(15))
    assert legal(state) == (*map(CopySpace, taken[:2]), CopyCard(Card.CLAIM_3))
    assert refusal(state, CopySpace(Operation.DRILL)) == refusals.NotCopyable()
    assert owed(do(state, CopySpace(Operation.DEVELOP))) == 3
    assert owed(do(state, CopyCard(Card.CLAIM_3), TakeClaim(7))) == 3
    idle = {"occupied": taken[2:], "research": (22,), "used_research": (22,)}
    assert refusal(position(tiles=(15,), rival=idle), UseTile(15)) == refusals.NothingToCopy()
