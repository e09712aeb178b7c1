"""What a screen is told: each event's fields, in order."""

import pytest
from attrs import evolve

from tabletop_engines import Match, Wording, salton_sea
from tabletop_engines.bots import play_out
from tabletop_engines.salton_sea import GAME, Card, Operation, Phase, events, refusals
from tabletop_engines.salton_sea.actions import (
    BuyResearch,
    BuyShares,
    CopyCard,
    CopySpace,
    Decline,
    Drill,
    EndTurn,
    Extract,
    Fulfil,
    Process,
    Repair,
    Repeat,
    Sell,
    TakeClaim,
)
from tabletop_engines.salton_sea.actions import UseResearch as Use
from tests.salton_sea.positions import (
    COMPONENTS,
    RED,
    board,
    do,
    gmi_turn,
    income,
    legal,
    on,
    position,
    round_over,
    seen,
    settled,
)
from tests.support import codes


def told(state, action):
    return GAME.step(state, action).events


def noisy(view, actions, rng):
    return rng.choice(actions) if rng.random() < 0.3 else GAME.bot(view, actions, rng)


@pytest.mark.parametrize(("players", "seed"), [(1, 1), (1, 2), (1, 3), (3, 1), (3, 2)])
def test_every_event_names_the_seat_whose_turn_it_is(players, seed):
    opening = Match.start(GAME, salton_sea.new_game(players=players, seed=seed))
    seat = GAME.to_act(opening.state)
    match = play_out(opening, [noisy] * players, seed=seed)
    for event in (event for step in match.steps for event in step.events):
        if isinstance(event, events.TurnBegan):
            seat = event.seat
        assert getattr(event, "seat", seat) == seat, event
    assert Match.loads(match.dumps()).state == match.state


def test_ss_98_rounds_are_numbered_and_the_lead_goes_clockwise():
    state = do(position(players=3, idle=1, rival={"idle": 1}), "finance", "finance")
    step = told(state, on("finance"))
    assert events.RoundEnded(1) in step
    assert step[-2:] == (events.RoundBegan(2, 1), events.TurnBegan(1))


def test_ss_9_ending_a_turn_passes_it_clockwise():
    state = do(position(players=3, tiles=(4,)), "finance")
    assert told(state, EndTurn()) == (events.TurnBegan(1),)


def test_ss_132_an_empty_row_discards_nothing():
    state = position(on_offer=(), idle=1, rival={"idle": 0})
    (refreshed,) = [e for e in told(state, on("finance")) if e.code == "research_refreshed"]
    assert refreshed.discarded is None and len(refreshed.drawn) == 4
    assert None not in seen(round_over(state)).research.shown


@pytest.mark.parametrize(("asset", "closes"), [(6, False), (7, True)])
def test_ss_29_only_the_last_space_closes_a_company(asset, closes):
    nothing = dict.fromkeys((1, 3, 5), ("", 0))
    state = do(position(brine=1, assets=(asset, 2, 2), cash=nothing), "sell")
    step = told(state, Sell(RED, brine=1))
    assert events.IncomeEarned(0, 2, 0) in step
    closures = [event for event in step if event.code == "company_closed"]
    assert closures == [events.CompanyClosed(RED)] * closes


def test_ss_22_an_emptied_claim_is_named():
    state = do(position(well=(0,), depth=3), "extract_3")
    assert events.ClaimEmptied(0, None) in told(state, Extract(3))
    state = do(position(well=(2, 0), depth=4, extracted=9), "extract_3")
    assert [e for e in told(state, Extract(2)) if e.code == "claim_emptied"] == [
        events.ClaimEmptied(0, 0)
    ]


def test_ss_20_a_jam_is_announced():
    state = position(well=(3,), depth=2, drill_damage=2)
    assert told(state, on("drill"))[1:3] == (events.WellDrilled(0, 1, 3), events.DrillJammed(0))


def test_ss_147_and_ss_42_a_borrowed_action_is_named():
    rival = {"occupied": (Operation.SIGN,), "played": (Card.SIGN_3,)}
    state = do(position(research=(15,), rival=rival), Use(15))
    assert told(state, CopySpace(Operation.SIGN)) == (events.SpaceCopied(0, Operation.SIGN),)
    assert told(state, CopyCard(Card.SIGN_3)) == (events.CardCopied(0, Card.SIGN_3),)
    state = do(position(occupied=(Operation.SIGN,)), "repeat")
    assert told(state, Repeat(Operation.SIGN)) == (
        events.SpaceRepeated(0, Operation.SIGN),
        events.CostIncurred(0, 1),
        events.DecisionDue(0, Phase.FEE),
    )


def test_ss_31_a_free_claim_is_offered_and_may_be_declined():
    step = GAME.step(position(contracts=(5,), brine=1), Fulfil(5))
    assert events.ClaimOffered(0) in step.events
    assert told(step.state, Decline()) == (events.OfferDeclined(0), events.TurnBegan(1))


@pytest.mark.parametrize(
    ("action", "board_"),
    [
        ("claim", {}),
        ("extract", {"depth": 1}),
        ("process", {"brine": 2}),
        ("research", {}),
        ("develop", {"hand": "sell_3"}),
    ],
)
def test_ss_114_gmi_stops_at_the_first_action_that_it_can_do(action, board_):
    rival = {"drill_damage": 1, "development": 9} | board_
    step = gmi_turn(f"{action} repair", rival=rival, on_offer=(0, 24))
    assert board(step.state, 1).drill_damage == 1 and "gmi_passed" not in codes(step)


def test_ss_125_gmi_owes_what_it_pays():
    step = gmi_turn("develop", rival={"hand": "sell_5"})
    assert events.CostIncurred(1, 3) in step.events


def test_ss_126_gmi_prefers_points_to_position():
    step = gmi_turn("research", on_offer=(9, 12, 0, 24))
    assert board(step.state, 1).research == (9,)


def test_ss_153_gmi_takes_its_free_claim_if_there_is_one():
    table = {"rival": {"brine": 1}, "contracts_row": (5,)}
    step = gmi_turn("fulfil", **table)
    assert board(step.state, 1).well == (7,) and "offer_declined" not in codes(step)
    step = gmi_turn("fulfil", claims=(None,) * 4, claims_left=0, **table)
    assert events.OfferDeclined(1) in step.events


@pytest.mark.parametrize(
    ("space", "actions", "units", "board_"),
    [
        ("claim", [TakeClaim(4)], 1, {}),
        ("drill", [Drill(2)], 2, {}),
        ("extract", [Extract(2)], 2, {"depth": 2}),
        ("process", [Process(1, 1)], 2, {"brine": 2}),
        ("repair", [Repair(1, 1)], 2, {"drill_damage": 1, "plant_damage": 1}),
        ("research", [BuyResearch(24)], 1, {}),
        ("shares", [BuyShares(red=2)], 2, {}),
        ("develop", [], 2, {}),
    ],
)
def test_ss_136_any_effect_of_an_owners_set_may_have_a_bonus(space, actions, units, board_):
    effects = tuple(
        evolve(effect, strength=2, points=(4, 9)) if effect.operation == space else effect
        for effect in COMPONENTS.spaces.effects
    )
    components = evolve(COMPONENTS, spaces=evolve(COMPONENTS.spaces, effects=effects))
    state = settled(do(position(components=components, **board_), space, *actions))
    assert board(state).points == (4, 9)[units - 1]


def test_ss_134_two_rewards_make_one_income():
    claims = COMPONENTS.claims
    start = evolve(claims.start, reward=salton_sea.Reward(money=2))
    cards = (evolve(claims.cards[0], reward=salton_sea.Reward(money=3)), *claims.cards[1:])
    components = evolve(COMPONENTS, claims=evolve(claims, start=start, cards=cards))
    state = position(components=components, well=(0,), depth=3, extracted=2)
    state = do(state, "extract_3", Extract(3))
    assert income(state) == 5 and legal(state)


def test_gmi_and_empty_wells_have_sentences_of_their_own():
    def said(item, players=2, lang="en"):
        return GAME.describe(item, seen(position(players=players)), wording=Wording(lang))

    assert "card" in said(events.EngineerRecruited(1), players=1)
    assert "engineer" in said(events.EngineerRecruited(0), players=1)
    assert "engineer" in said(events.EngineerRecruited(1))
    assert "bottom" in said(refusals.WellTooShallow(0))
    assert "aucune saumure" in said(refusals.BrineOutOfReach(0), lang="fr")
    assert "gaining" not in said(BuyResearch(15)) and "gaining 1 VP" in said(BuyResearch(13))


def test_ss_131_financing_falls_back_on_the_discards_and_then_fails():
    ones = " ".join(f"{kind.card} " * 6 for kind in COMPONENTS.starting_cards.kinds).split()
    table = {"rival": {"hand": " ".join(ones[1:])}}
    last = Card(ones[0])
    state = position("", cash={1: ("", 1)}, **table)
    assert events.DiscardDrawn(0, 1, last) in told(state, on("finance"))
    state = position(last, cash={1: ("", 0)}, **table)
    assert events.FinancingFailed(0) in told(state, on("finance"))
