"""Sentences and prompts."""

from typing import Any

from tabletop_engines.authoring import Voice

from .. import actions, events, refusals
from .._model.cards import COMPANIES, Card, Effect, Operation, Reward
from .._model.state import GMI, Phase
from .._model.view import View
from .._rules import management, plant, wells
from .._rules.operations import PROCEDURES
from .._secrets import known
from . import faces

_FACES = {
    "claim": faces.claim_text,
    "contract": faces.contract_text,
    "research": faces.research_text,
    "tile": faces.tile_text,
    "objective": faces.goal_text,
}


def phrase(key: str, item: Any, view: View, voice: Voice) -> str:
    values = _pieces(item, view, voice)
    if key.startswith("action."):
        return _action(key, item, view, voice, values)
    match item:
        case events.IncomeEarned(_, amount, payable) if payable < amount:
            key += ".short"
        case events.ClaimEmptied(claim=None):
            key += ".start"
        case events.BrineProcessed(_, brine, energy, lithium, damage):
            values["goods"] = faces.goods(voice, 0, energy, lithium)
            values["used"] = faces.goods(voice, brine)
            key += ".damaged" * bool(damage)
        case events.WellDrilled(damage=damage) if damage:
            key += ".damaged"
        case events.SharesGained(_, company, shares):
            values["shares"] = faces.shares(shares, company, voice)
        case events.PricesChanged(_, tile):
            values["prices"] = faces.prices_text(view.components.prices.tiles[tile], voice)
        case events.GmiCardRevealed(card):
            values["actions"] = ", ".join(faces.gmi_actions(view.components, card, voice))
        case events.EngineerRecruited(seat) if view.gmi_row and seat == GMI:
            key += ".gmi"
        case events.ClaimsDealt(()) | refusals.BrineOutOfReach(0) | refusals.WellTooShallow(0):
            key += ".none"
        case events.CashRefreshed(drawn=drawn):
            values["drawn"] = [voice.word(card.operation) for card in drawn]
    return voice.tell(key, item, **values)


def _pieces(item: Any, view: View, voice: Voice) -> dict[str, object]:
    """Word the cards, tiles and resources that an item's fields name."""
    components, values = view.components, dict[str, object]()
    for name, face in _FACES.items():
        if (number := getattr(item, name, None)) is not None:
            values[name], values["number"] = face(components, number, voice), number
    if isinstance(card := getattr(item, "card", None), Card):
        values["card"] = faces.card_name(card, voice)
        values["effect"] = faces.printed_text(components, card, voice)
        values["dollars"] = card.dollars
    if isinstance(space := getattr(item, "space", None), Operation):
        values["effect"] = faces.printed_text(components, space, voice)
    units = [getattr(item, name, 0) for name in ("brine", "energy", "lithium")]
    if any(units) or hasattr(item, "brine"):
        values["goods"] = faces.goods(voice, *units)
    if hasattr(item, "drill"):
        parts = (("drill", item.drill), ("plant", item.plant))
        values["repairs"] = [voice.say(f"repair.{part}", count=n) for part, n in parts if n]
    return values


def _action(key: str, action: Any, view: View, voice: Voice, values: dict[str, object]) -> str:
    match action:
        case actions.BuyShares(red, orange, blue):
            bought = zip(COMPANIES, (red, orange, blue), strict=True)
            values["shares"] = [faces.shares(n, company, voice) for company, n in bought if n]
        case actions.BuyResearch(research):
            reward = view.components.research.cards[research].reward
            values["reward"] = faces.reward_text(reward, voice)
            key += ".plain" * (reward == Reward())
        case actions.TakeCard(dollars, position):
            shown = view.cash_row(dollars).shown
            card = shown[position] if position < len(shown) else None
            face = faces.printed_text(view.components, card, voice) if card else "—"
            values |= {"effect": face, "place": position + 1}
    label = voice.tell(key, action, **values)
    effect = view.pending.effect
    deciding = view.phase in (Phase.DETAIL, Phase.INTENSIFY) and view.to_act is not None
    terms = _terms(action, effect, view, voice) if effect and deciding else None
    return voice.say("terms.joined", label=label, terms=terms) if terms else label


def _terms(action: Any, effect: Effect, view: View, voice: Voice) -> str | None:
    """Say what a choice would cost, earn or damage now."""
    state = known(view)
    board = state.seats[view.to_act or 0]
    match effect.operation, action:
        case Operation.CLAIM, actions.TakeClaim(claim) if claim in view.claims.shown:
            price = wells.claim_price(state, claim)
        case Operation.PROCESS, actions.Process():
            price = plant.batch_price(effect, action)
        case Operation.REPAIR, actions.Repair(drill, mended):
            price = (drill + mended) * plant.REPAIR_COST
        case Operation.RESEARCH, actions.BuyResearch(research):
            price = view.components.research.cards[research].cost
        case Operation.SHARES, actions.BuyShares():
            price = management.shares_price(state, action)
        case Operation.SELL, actions.Sell(company, brine, energy, lithium):
            bonus = effect.bonus_points(brine + energy + lithium)
            income = view.sale_value(company, brine, energy, lithium)
            gains = [faces.dollars(income, voice), *[faces.points(bonus, voice)] * bool(bonus)]
            return voice.say("terms.earn", gains=gains)
        case Operation.DRILL, actions.Drill(layers):
            damage = wells.drilling_damage(state, board, effect, layers)
            return voice.say("terms.damage", damage=damage) if damage else None
        case Operation.PROCESS, actions.Intensify(product) if product in plant.INTENSIFYING_DAMAGE:
            damage = plant.intensifying_damage(state, board, effect, product)
            return voice.say("terms.damage", damage=damage)
        case _:
            return None
    return voice.say("terms.pay", cost=effect.cost(price))


def prompt(view: View, voice: Voice) -> tuple[str, str]:
    pending, code = view.pending, view.phase.value
    if view.phase is Phase.DETAIL:
        # Between two events of one step, the action in hand may be one that asks nothing.
        operation = pending.effect.operation if pending.effect else None
        code = operation.value if operation and operation in PROCEDURES else Phase.ACTION.value
    effect = faces.effect_text(pending.effect, voice) if pending.effect else ""
    return code, voice.say(
        f"prompt.{code}", owed=pending.owed, income=pending.income, effect=effect
    )


def heading(view: View, voice: Voice) -> str:
    return voice.say("label.last_round" if view.last_round else "label.round", round=view.round)
