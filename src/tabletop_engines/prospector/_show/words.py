"""Sentences, prompts, and the ids of the things that an action concerns."""

from string import ascii_uppercase
from typing import Any

from tabletop_engines.authoring import Voice

from .. import actions, events, refusals
from .._model.cards import EARTH, Card, Position
from .._model.goods import NOTHING, RESOURCES, Goods, Resource, only
from .._model.state import FACTORY, KIND_OF, Phase, Trade, Vehicle
from .._model.view import View
from .._rules.orbits import sky_in
from .._rules.upkeep import GOVERNMENT_RATE
from .._rules.yields import income

_PROMPTS = {
    Phase.CARD: "play_card",
    Phase.SHIFT: "shift_vehicle",
    Phase.DRAW: "draw_card",
    Phase.BUILD: "build",
    Phase.MOVE: "move_vehicles",
    Phase.DEBT: "pay_debt",
    Phase.OFFER: "make_offer",
    Phase.REPLY: "answer_offer",
}


def phrase(key: str, item: Any, view: View, voice: Voice) -> str:
    values = _plain_values(item, voice)
    match item:
        case actions.Lay() | events.CardLaid():
            key += ".joker" * item.card.joker + ".flipped" * item.flipped
        case actions.Shift() | actions.Fly() | actions.ChangeOrbit():
            return _move(key, item, view, voice)
        case actions.Merge(slots):
            level = sum(each.level for slot in slots if (each := _own_vehicle(view, slot)))
            values["kind"] = KIND_OF[min(max(level, 2), FACTORY)]
        case events.VehiclesMerged():
            values["kind"] = KIND_OF[item.level]
        case actions.Pass() if view.phase in (Phase.CARD, Phase.SHIFT, Phase.BUILD, Phase.MOVE):
            key += f".{view.phase}"
        case events.Passed(phase=phase):
            key += f".{phase}"
        case events.UpkeepPaid(paid=paid, owed=owed) if owed.total:
            key += ".short" if paid.total else ".nothing"
        case actions.BuyFromGovernment(wanted, payment):
            values |= _lots(voice, asked=only(wanted, 1), offered=only(payment, GOVERNMENT_RATE))
        case events.GovernmentPaid(_, wanted, payment, price):
            values |= _lots(voice, asked=only(wanted, 1), offered=only(payment, price))
        case actions.Ask() | events.PartnerAsked():
            values |= _lots(voice, asked=only(item.wanted, item.amount))
        case actions.Offer() | events.OfferMade() | actions.Counter() | events.CounterMade():
            values |= _lots(voice, offered=only(item.payment, item.price))
        case actions.Accept() | actions.Decline() if view.trade and view.trade.countered:
            key += ".counter"
        case refusals.NotOwed(owed=0):
            key += ".none"
        case refusals.CannotAfford(resource, cost):
            values |= _lots(voice, needed=only(resource, cost))
    return voice.tell(key, item, **values)


def _plain_values(item: Any, voice: Voice) -> dict[str, object]:
    """Word the fields that read the same in every sentence."""
    values: dict[str, object] = {}
    for name in item.__match_args__:
        value = getattr(item, name)
        if isinstance(value, Goods):
            values[name] = goods_list(value, voice)
        elif isinstance(value, Card):
            values[name] = card_name(value, voice)
        elif name == "slot":
            values[name] = letter(value)
        elif name == "slots":
            values[name] = tuple(map(letter, value))
    return values


def _lots(voice: Voice, **lots: Goods) -> dict[str, str]:
    return {name: goods_list(goods, voice) for name, goods in lots.items()}


def letter(slot: int) -> str:
    return ascii_uppercase[slot]


def card_name(card: Card, voice: Voice) -> str:
    kind = "ranked" if card.pile is EARTH else "plain"
    if card.number is None:
        kind = "joker" if card.joker else "beginner"
    return voice.say(f"card.{kind}", pile=card.pile, number=card.number)


def goods_list(goods: Goods, voice: Voice) -> str:
    held = [each for each in RESOURCES if goods.of(each)]
    return voice.join(voice.say("label.lot", amount=goods.of(each), resource=each) for each in held)


def _own_vehicle(view: View, slot: int) -> Vehicle | None:
    fleet = view.seats[view.active].fleet
    return fleet[slot] if slot < len(fleet) else None


def _arrival(move: actions.Shift | actions.Fly | actions.ChangeOrbit, view: View) -> Vehicle | None:
    """Return the vehicle as it would stand after a move."""
    vehicle = _own_vehicle(view, move.slot)
    if vehicle is None:
        return None
    if isinstance(move, actions.Fly):
        return Vehicle(vehicle.level, move.position, vehicle.lane)
    return Vehicle(vehicle.level, vehicle.position, move.lane)


def _move(
    key: str, move: actions.Shift | actions.Fly | actions.ChangeOrbit, view: View, voice: Voice
) -> str:
    slot, after = letter(move.slot), _arrival(move, view)
    if after is None:  # The seat has no such vehicle.
        return voice.tell(f"{key}.unknown", move, slot=slot)
    label = voice.say(key, slot=slot, kind=after.kind, position=after.position, lane=after.lane)
    total = income(view.components, sky_in(view), after).total
    return voice.say("label.earning", choice=label, total=total) if total else label


def prompt(view: View, voice: Voice) -> tuple[str, str]:
    code = _PROMPTS[view.phase]
    # Between two events of one step, the debt may be closed while its phase lingers.
    owed = view.debt.owed if view.debt else NOTHING
    values = _lots(voice, owed=owed, asked=NOTHING, offered=NOTHING)
    if trade := view.trade:
        values |= trade_terms(trade, voice)
    partner = voice.name(trade.partner if trade else view.active)
    key = f"prompt.{code}{_prompt_form(view)}"
    return code, voice.say(key, buyer=voice.name(view.active), partner=partner, **values)


def _prompt_form(view: View) -> str:
    if view.phase is Phase.DRAW and view.round == 0:
        return ".fourth"
    if view.phase is Phase.SHIFT:
        sky, fleet = sky_in(view), view.seats[view.active].fleet
        if any(each and each.lane not in sky.lanes_around(each) for each in fleet):
            return ".stranded"
    return ".counter" if view.trade and view.trade.countered else ""


def trade_terms(trade: Trade, voice: Voice) -> dict[str, str]:
    offered = only(trade.payment, trade.price) if trade.payment else NOTHING
    return _lots(voice, asked=only(trade.wanted, trade.amount), offered=offered)


def orbit_id(position: Position, lane: int) -> str:
    return f"orbit-{position}-{lane}"


def vehicle_id(seat: int, slot: int) -> str:
    return f"vehicle-{seat}-{slot}"


def stock_id(seat: int, resource: Resource) -> str:
    return f"stock-{seat}-{resource}"


def targets(action: Any, view: View) -> tuple[str, ...] | None:
    seat = view.active
    match action:
        case actions.Lay(card, position):
            return f"card-{card}", f"position-{position}"
        case actions.Exchange(card):
            return f"card-{card}", f"pile-{card.pile}"
        case actions.Draw(pile):
            return (f"pile-{pile}",)
        case actions.Build(lane):
            return (orbit_id(EARTH, lane),)
        case actions.Merge(slots):
            return tuple(vehicle_id(seat, slot) for slot in slots)
        case actions.Shift() | actions.Fly() | actions.ChangeOrbit():
            after = _arrival(action, view)
            goal = [orbit_id(after.position, after.lane)] if after else []
            return vehicle_id(seat, action.slot), *goal
        case actions.Pass():
            return (f"seat-{seat}",)
        case (
            actions.BuyFromGovernment(_, payment)
            | actions.Offer(payment)
            | actions.Counter(payment)
        ):
            return (stock_id(seat, payment),)
        case actions.Ask(partner, wanted):
            return (stock_id(partner, wanted),)
        case actions.Accept() | actions.Decline() | actions.AbandonDebt():
            return ("debt",)
    return None
