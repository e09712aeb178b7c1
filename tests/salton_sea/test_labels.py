"""A label says what its action really does."""

import re
from collections import Counter
from itertools import takewhile

import pytest
from attrs import evolve

from tabletop_engines import Match, Wording, salton_sea
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.salton_sea import GAME, Card, Operation, Phase, actions, events
from tabletop_engines.salton_sea.actions import Drill, Pay, Repeat, Sell, Sign, TakeClaim
from tests.salton_sea.positions import RED, SHIPPED, do, on, position, seen

FRENCH = Wording("fr")
WORDS = {
    "paid": r"(?:\bpay|then) \$(\d+)",
    "earned": r"(?:earn|gaining) (?:\d+ VP, )?\$(\d+)",
    "unpaid": r"lose \$(\d+) that the market",
    "points": r"(?:earn|gaining) (?:\$\d+(?:,| and) )?(\d+) VP",
    "drill damage": r"take (\d+) drill damage",
    "plant damage": r"take (\d+) plant damage",
    "layers": r"(?:^Drill|drill) (\d+) layer",
    "brine": r"(?:^Extract|extract) (\d+) brine",
    "steps": r"(\d+) development step",
    "warehouses": r"open (\d+) warehouse",
    "engineers": r"recruit (\d+) engineer",
    "tiles": r"(\d+) benefit tile",
    "objectives": r"win (\d+) objective",
    "shares": r"(\d+) (?:red|orange|blue) share",
    "jams": "jam the drill",
    "emptied": "empty (?:claim|the starting)",
    "free claims": "a free claim",
    "financing": r"draw a \$1 card",
}
COUNTED = {
    events.DevelopmentAdvanced: "steps",
    events.WarehouseOpened: "warehouses",
    events.EngineerRecruited: "engineers",
    events.StackReached: "tiles",
    events.ObjectiveWon: "objectives",
    events.DrillJammed: "jams",
    events.ClaimEmptied: "emptied",
    events.ClaimOffered: "free claims",
    events.FinancingDrawn: "financing",
}


def promised(label):
    label = re.sub(r"\(.*\)", "", label)  # A card's face is no promise.
    found = {name: re.findall(words, label) for name, words in WORDS.items()}
    return +Counter(
        {name: sum(int(n) if n.isdigit() else 1 for n in found[name]) for name in found}
    )


def happened(state, action):
    step = GAME.step(state, action)
    told = list(step.events)
    if isinstance(action, Repeat):  # Its label looks past the fee.
        told += GAME.step(step.state, GAME.legal_actions(step.state)[0]).events
    facts = Counter()
    for event in takewhile(lambda e: not isinstance(e, events.TurnBegan | events.RoundEnded), told):
        match event:
            case events.CostIncurred(_, amount):
                facts["paid"] += amount
            case events.IncomeEarned(_, amount, payable):
                facts.update(earned=payable, unpaid=amount - payable)
            case events.PointsScored(_, points):
                facts["points"] += points
            case events.WellDrilled(_, layers, damage):
                facts.update({"layers": layers, "drill damage": damage})
            case events.BrineExtracted(_, brine):
                facts["brine"] += brine
            case events.SharesGained(shares=shares):
                facts["shares"] += shares
            case events.BrineProcessed() | events.ProductionIntensified() | events.PlantDamaged():
                facts["plant damage"] += event.damage
            case events.DiscardDrawn() if not isinstance(action, actions.TakeDiscard):
                facts["financing"] += 1
            case _ if type(event) in COUNTED:
                facts[COUNTED[type(event)]] += 1
    return +facts


def with_fees():
    """An owner's set, in which the board's free actions cost money and wear the plant."""
    free = (Operation.DRILL, Operation.EXTRACT, Operation.SELL, Operation.SIGN)
    spaces = [
        evolve(e, fee=1, wear=1) if e.operation in free else e for e in SHIPPED.spaces.effects
    ]
    return evolve(SHIPPED, spaces=evolve(SHIPPED.spaces, effects=tuple(spaces)))


def decisions():
    for seed, bots, components in (
        (3, [GAME.bot, random_bot], None),
        (4, [GAME.bot], None),
        (5, [GAME.bot, random_bot], with_fees()),
    ):
        state = salton_sea.new_game(players=len(bots), seed=seed, components=components)
        yield from (
            step.state for step in play_out(Match.start(GAME, state), bots, seed=seed).steps[:-1]
        )
    # Rare in play: a free claim, and a drill that jams.
    yield position(components=SHIPPED, contracts=(3,), lithium=1)
    yield position(components=SHIPPED, well=(0,), depth=2, drill_damage=4)


def test_every_label_agrees_with_the_events_of_its_step():
    met = Counter()
    for state in decisions():
        view = seen(state, GAME.to_act(state))
        for action in GAME.legal_actions(state)[: 1 if view.phase is Phase.COLLECT else None]:
            label, facts = GAME.describe(action, view), happened(state, action)
            assert promised(label) == facts, label
            if facts:
                french = GAME.describe(action, view, wording=FRENCH)
                assert sorted(re.findall(r"\d+", french)) == sorted(re.findall(r"\d+", label))
            met += facts
    assert met.keys() == WORDS.keys()


def label(state, action, lang="en"):
    action = on(action) if isinstance(action, str) else action
    return GAME.describe(action, seen(state), wording=Wording(lang)).replace("\xa0", " ")


def test_a_drilling_that_asks_nothing_warns_of_its_rock():
    state = position(
        well=(1,), depth=len(seen(position()).components.claims.start.brine), drill_damage=4
    )
    assert label(state, "drill").endswith("drill 1 layer, take 1 drill damage, jam the drill")
    assert label(state, "drill", "fr").endswith("subir 1 dégât à la foreuse, bloquer la foreuse")


def test_financing_repeating_and_developing_say_what_they_give_and_take():
    assert label(position(), "finance") == "Board: Financing → draw a $1 card"
    state = position(occupied=(Operation.DEVELOP,), development=1)
    assert label(state, "repeat") == "Board: Repeat, for $1"
    assert label(do(state, "repeat"), Repeat(Operation.DEVELOP)) == (
        "Repeat: Develop 1 → pay $1, then $3, earn 1 development step, recruit 1 engineer"
    )
    assert label(position(development=0), "develop", "fr").endswith("débloquer 1 entrepôt")


def test_a_sale_promises_only_what_the_market_can_pay():
    dry = dict.fromkeys((1, 3, 5), ("", 0))
    state = do(position(brine=1, cash=dry), "sell")
    price = seen(state).company(RED).prices.brine
    assert label(state, Sell(RED, brine=1)).endswith(
        f"earn $0, lose ${price} that the market cannot pay"
    )


def test_a_sale_that_ends_the_game_says_so():
    def sale(assets):
        return label(do(position(brine=1, assets=assets), "sell"), Sell(RED, brine=1))

    assert "close" not in sale((6, 8, 2))
    assert sale((7, 2, 2)).endswith("close the company")
    assert sale((7, 8, 2)).endswith("close the company and make this round the last")


def test_a_contract_names_its_penalty():
    state = do(position(components=SHIPPED), "sign")
    assert SHIPPED.contracts.cards[20].reward.points == 15
    assert label(state, Sign(20)).endswith("lose 7 VP if it is never fulfilled")


def test_a_payment_names_the_change_that_is_lost():
    state = do(position("sell_1 sell_3 sell_5"), "develop")
    assert label(state, Pay(Card.SELL_1)) == "Pay with $1 Sell: $2 still to pay"
    assert label(state, Pay(Card.SELL_3)) == "Pay with $3 Sell"
    assert label(state, Pay(Card.SELL_5)) == "Pay with $5 Sell: lose $2 in change"


def test_an_action_is_named_with_the_seats_research():
    assert label(position(brine=1, research=(5,)), "process").startswith("Board: Process 2,")


@pytest.mark.parametrize("action", [Drill(2), Sell(RED, brine=1), Pay(Card.SELL_1)])
def test_a_choice_that_is_not_open_promises_nothing(action):
    assert ":" not in label(position(), action)


def test_a_choice_says_what_it_costs_or_earns():
    state = do(position("sell_5", energy=1, lithium=1), "sell_5")
    sale = Sell(RED, energy=1, lithium=1)
    assert label(state, sale).endswith("to the red company: earn $16 and 1 VP")
    assert label(state, sale, "fr").startswith("Vendre 1 énergie et 1 lithium à la société rouge")
    assert label(do(position(), "claim_5"), TakeClaim(4)).endswith("pay $4")
