"""Labels, narration and prompts."""

from collections.abc import Iterator
from typing import Any

from tabletop_engines.authoring import Voice, replace

from .. import actions, events, refusals
from .._model.cards import Card, Position
from .._model.goods import NOTHING, Goods, only
from .._model.state import FACTORY, KIND_OF, SHIP, STATION, Phase, Trade, Vehicle
from .._model.view import View
from .._rules.orbits import sky_in
from .._rules.upkeep import GOVERNMENT_RATE, upkeep
from .._rules.yields import income, why_idle
from .pieces import card_name, goods_list, letter
from .targets import Move, arrival, own_vehicle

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
        case actions.Build(lane):
            return _with_prospect(
                voice.tell(key, item), Vehicle(SHIP, Position.EARTH, lane), view, voice
            )
        case actions.Merge():
            return _merge(key, item, view, voice)
        case events.RoundBegan():
            voice = voice.about(item.first_player)
        case events.VehiclesMerged():
            values["kind"] = KIND_OF[item.level]
        case actions.Pass() if view.phase is Phase.MOVE:
            own = view.seats[view.active]
            label = voice.say(f"{key}.move", total=sum(each.total for each in own.prospects))
            return _with_upkeep(label, own.upkeep, voice)
        case actions.Pass() if view.phase in (Phase.CARD, Phase.SHIFT, Phase.BUILD):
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
        case actions.Accept() | actions.Decline() if (trade := view.trade) and trade.payment:
            key += ".counter" * trade.countered
            if isinstance(item, actions.Accept):
                terms = voice.say("label.terms", **trade_terms(trade, voice))
                return f"{voice.say(key)} ({terms})"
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


def _move(key: str, move: Move, view: View, voice: Voice) -> str:
    slot, after = letter(move.slot), arrival(move, view)
    if after is None:  # The seat has no such vehicle.
        return voice.tell(f"{key}.unknown", move, slot=slot)
    label = voice.say(key, slot=slot, kind=after.kind, position=after.position, lane=after.lane)
    return _with_prospect(label, after, view, voice)


def _merge(key: str, merge: actions.Merge, view: View, voice: Voice) -> str:
    parts = [each for slot in merge.slots if (each := own_vehicle(view, slot))]
    level = min(max(sum(each.level for each in parts), STATION), FACTORY)
    label = voice.say(key, slots=tuple(map(letter, merge.slots)), kind=KIND_OF[level])
    return _with_prospect(label, replace(parts[0], level=level), view, voice) if parts else label


def _with_prospect(label: str, vehicle: Vehicle, view: View, voice: Voice) -> str:
    """Add what a vehicle would earn where a choice leaves it, or why it would earn nothing."""
    sky = sky_in(view)
    if idle := why_idle(sky, vehicle):
        label = voice.say("label.not_earning", choice=label, reason=voice.word(idle, "short"))
    else:
        total = income(view.components, sky, vehicle).total
        label = voice.say("label.earning", choice=label, total=total)
    needs = upkeep(view.components, (vehicle,)) if view.cost_of_living else NOTHING
    return _with_upkeep(label, needs, voice)


def _with_upkeep(label: str, needs: Goods, voice: Voice) -> str:
    return voice.say("label.needing", choice=label, total=needs.total) if needs.total else label


def prompt(view: View, voice: Voice) -> tuple[str, str]:
    code = _PROMPTS[view.phase]
    # Between two events of one step, the debt may be closed while its phase lingers.
    owed = view.debt.owed if view.debt else NOTHING
    values = _lots(voice, owed=owed, asked=NOTHING, offered=NOTHING)
    if trade := view.trade:
        values |= trade_terms(trade, voice)
    partner = voice.name(trade.partner if trade else view.active)
    key = f"prompt.{code}{_prompt_form(view)}"
    question = voice.say(key, buyer=voice.name(view.active), partner=partner, **values)
    if trade and view.seat is not None and (stock := view.seats[view.seat].stock):
        question += " " + voice.say("label.own_goods", goods=goods_list(stock, voice))
    return code, question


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


def heading(view: View, voice: Voice) -> str:
    when = voice.say("label.round", round=view.round, rounds=view.rounds)
    parts = [when if view.round else voice.say("label.setup")]
    parts += [voice.say("label.race", target=view.race_target)] * view.race
    parts += [voice.say("label.cost_of_living")] * view.cost_of_living
    return " · ".join(parts)


def debt_lines(view: View, voice: Voice) -> Iterator[str]:
    if view.debt:
        owed = goods_list(view.debt.owed, voice)
        yield voice.say("label.debt", seat=voice.name(view.active), owed=owed)
    if (trade := view.trade) and trade.payment:
        key = "label.trade.counter" if trade.countered else "label.trade"
        yield voice.say(key, partner=voice.name(trade.partner), **trade_terms(trade, voice))


def role(view: View, seat: int, voice: Voice) -> str:
    if view.result:
        return voice.say("label.rank", rank=view.result.ranks[seat])
    return voice.say("label.first") if seat == view.first_player else ""
