"""Sentences, prompts, and the ids of the things that an action concerns."""

from typing import Any

from tabletop_engines.authoring import Voice

from .. import actions, events
from .._model.facts import CLEANING_COSTS, KIDNAP_COST, PROSPECTOR_COST, RANSOM
from .._model.hexes import Hex, triangle
from .._model.plants import BLUEPRINTS, FUEL_OF, PlantKind
from .._model.state import Phase, Reason
from .._model.view import View
from .._rules.production import output
from .._rules.prospectors import bribe
from .._rules.terrorists import destination

LETTERS = "ABCDEF"

_FIXED_COSTS = {
    actions.Kidnap: KIDNAP_COST,
    actions.BuyProspector: PROSPECTOR_COST,
    actions.Ransom: RANSOM,
}
_PROMPTS = {
    Phase.PLACEMENT: "place_prospector",
    Phase.TERRORIST: "move_terrorist",
    Phase.PRODUCTION: "burn_fuel",
    Phase.ACTIONS: "use_prospectors",
}


def name(hex: Hex) -> str:
    return f"{hex[0]}-{hex[1]}"


def phrase(key: str, item: Any, view: View, voice: Voice) -> str:
    fields = {field: _worded(field, getattr(item, field)) for field in item.__match_args__}
    values = {field: words for field, words in fields.items() if words is not None}
    kind = key.partition(".")[0]
    if kind == "action":
        form, more = _action(item, view, voice)
    else:
        form, more = _event(item, view, voice) if kind == "event" else ("", {})
    return voice.tell(f"{key}.{form}" if form else key, item, **values | more)


def _worded(field: str, value: Any) -> object:
    """Put hexes and slots as players know them. Other fields need no help."""
    if field in ("hex", "origin", "plant"):
        return name(value)
    if field in ("hexes", "plants"):
        return [name(hex) for hex in value]
    return LETTERS[value] if field in ("prospector", "captive") else None


def _event(event: events.Event, view: View, voice: Voice) -> tuple[str, dict[str, object]]:
    match event:
        case events.PaymentMade(_, amount, reason, kind):
            values = {"amount": abs(amount), "purpose": purpose(reason, kind, voice)}
            return "in" if amount > 0 else "out", values
        case events.AccountsFiled(_, totals):
            lines = ", ".join(f"{voice.word(each.reason)} {each.amount:+}C" for each in totals)
            return "" if totals else "blank", {"totals": lines}
        case events.MarkerMoved(_, change):
            return "up" if change > 0 else "down", {}
        case events.EraBegan(era):
            return "", {"title": voice.say(f"era.{era}")}
        case events.PlantsIdled(blocked=True):
            return "blocked", {}
        case events.FuelBought(plants=plants):
            return "", {"count": len(plants), "plants": list(map(name, dict.fromkeys(plants)))}
    return "", {}


def purpose(reason: Reason, kind: PlantKind | None, voice: Voice) -> str:
    if kind is None:
        return voice.word(reason)
    return voice.say("label.purpose", reason=reason, kind=kind)


def _standing(action: Any, view: View) -> Hex | None:
    """Return where an action's prospector is, if it has one on the island."""
    prospector = view.prospector(view.current, getattr(action, "prospector", -1))
    return prospector.hex if prospector else None


def _action(action: Any, view: View, voice: Voice) -> tuple[str, dict[str, object]]:
    """Return what a label adds to the action's fields; the bare form if it is out of place."""
    if type(action) in _FIXED_COSTS:
        return "", {"cost": _FIXED_COSTS[type(action)]}
    match action:
        case actions.Place(hex) | actions.Dump(hex) | actions.Move(_, hex):
            return "", {"place": place(hex, view, voice)}
        case actions.MoveTerrorist(hex):
            if view.die is None:
                return "bare", {}
            end = destination(view, hex)
            return ("", {"place": place(end, view, voice)}) if end else ("blocked", {})
        case actions.RefuelAll(kind):
            if kind not in FUEL_OF:
                return "bare", {}
            return "", {"price": view.prices.of(FUEL_OF[kind]), "fuel": FUEL_OF[kind]}
        case actions.Refuel(hex):
            plant = view.plant_at(hex)
            if plant and (fuel := FUEL_OF.get(plant.kind)):
                return "", {"price": view.prices.of(fuel), "fuel": fuel}
            return "bare", {}
    if not hasattr(action, "prospector"):
        return "", {}
    here = _standing(action, view)
    values = _job(action, here, view) if here else {}
    return "" if values else "bare", values


def _job(action: Any, here: Hex, view: View) -> dict[str, object]:
    plant, pile, fuel = view.plant_at(here), view.waste_at(here), view.mine_at(here)
    match action:
        case actions.Build(_, kind) if view.terrain(here) in BLUEPRINTS[kind].terrains:
            built = {hex: each for each in view.plants for hex in each.hexes}
            return {"cost": BLUEPRINTS[kind].cost, "output": output(view, built, kind, here)}
        case actions.BuildFusion(_, corner):
            hexes = [name(hex) for hex in triangle(here, corner)]
            return {"cost": BLUEPRINTS[PlantKind.FUSION].cost, "hexes": hexes}
        case actions.Demolish() if plant:
            return {"cost": BLUEPRINTS[plant.kind].demolition, "kind": plant.kind}
        case actions.Corrupt() if plant:
            return {"cost": bribe(plant.kind), "kind": plant.kind}
        case actions.Clean() if pile:
            return {"cost": CLEANING_COSTS[pile.colour], "colour": pile.colour}
        case actions.Exploit() if fuel:
            return {"fuel": fuel}
    return {}


def place(hex: Hex, view: View, voice: Voice) -> str:
    """Name a hex and all that is on it."""
    things = [voice.word(view.terrain(hex))]
    if fuel := view.mine_at(hex):
        things.append(voice.word(fuel, "mine"))
    if plant := view.plant_at(hex):
        things.append(voice.say("label.plant", kind=plant.kind, owner=voice.name(plant.owner)))
    if pile := view.waste_at(hex):
        things.append(voice.say("label.waste", count=pile.count, colour=pile.colour))
    for seat, seen in enumerate(view.seats):
        things += [badge(seat, each.slot) for each in seen.prospectors if each.hex == hex]
    if count := view.terrorists.count(hex):
        things.append(voice.say("label.terrorists", count=count))
    return f"{name(hex)} ({', '.join(things)})"


def badge(seat: int, slot: int) -> str:
    return f"{seat + 1}{LETTERS[slot]}"


def prompt(view: View, voice: Voice) -> tuple[str, str]:
    code = _PROMPTS.get(view.phase, "make_purchases")
    values: dict[str, object] = {}
    if view.die:
        values["direction"] = view.components.island.weathercock[view.die - 1]
    if view.burning and (plant := view.plant_at(view.burning)):
        values |= {"kind": plant.kind, "hex": name(view.burning), "output": plant.output}
    return code, voice.say(f"prompt.{code}", **values)


def hex_id(hex: Hex) -> str:
    return f"hex-{name(hex)}"


def prospector_id(seat: int, slot: int) -> str:
    return f"prospector-{seat}-{slot}"


def targets(action: Any, view: View) -> tuple[str, ...] | None:
    if not isinstance(action, actions.Action):
        return None
    seat, here = view.current, _standing(action, view)
    match action:
        case actions.Place(hex) | actions.MoveTerrorist(hex) | actions.Dump(hex):
            return (hex_id(hex),)
        case actions.Refuel(hex):
            return (hex_id(hex),)
        case actions.Skip():
            return tuple(map(hex_id, view.queue[:1]))
        case actions.DumpRest() | actions.SkipRest():
            return tuple(map(hex_id, view.queue))
        case actions.RefuelAll(kind):
            return (f"marker-{FUEL_OF[kind]}",)
        case actions.EndActions() | actions.BuyProspector() | actions.Ransom() | actions.EndTurn():
            return (f"seat-{seat}",)
    assert here is not None
    who = prospector_id(seat, action.prospector)
    match action:
        case actions.Move(_, hex):
            return who, hex_id(hex)
        case actions.BuildFusion(_, corner):
            return who, *map(hex_id, triangle(here, corner))
        case actions.Kidnap(_, victim):
            return who, hex_id(here), f"seat-{victim}"
    return who, hex_id(here)
