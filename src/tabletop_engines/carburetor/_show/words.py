"""Labels, narration, prompts and the working of a score."""

from collections import Counter
from typing import Any

from tabletop_engines import ScoreLine
from tabletop_engines.authoring import Voice

from .. import actions, events
from .._model.facts import CLEANING_COSTS, KIDNAP_COST, PROSPECTOR_COST, RANSOM
from .._model.hexes import Hex, triangle
from .._model.plants import BLUEPRINTS, FUEL_OF, PlantKind
from .._model.state import Phase, Totals
from .._model.view import SeatView, View
from .._rules.production import output
from .._rules.prospectors import bribe
from .._rules.terrorists import destination
from .pieces import LETTERS, name, place, purpose
from .rehearsal import burning_the_rest
from .targets import standing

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
        case events.MarkerMoved(_, change):
            return "up" if change > 0 else "down", {}
        case events.EraBegan(era):
            return "", {"title": voice.say(f"era.{era}")}
        case events.PlantsIdled(blocked=True):
            return "blocked", {}
        case events.FuelBought(plants=plants):
            return "", {"count": len(plants), "plants": list(map(name, dict.fromkeys(plants)))}
    return "", {}


def _action(action: Any, view: View, voice: Voice) -> tuple[str, dict[str, object]]:
    """Return what a label adds to the action's fields; the bare form if it is out of place."""
    if type(action) in _FIXED_COSTS:
        return "", {"cost": _FIXED_COSTS[type(action)]}
    match action:
        case actions.Place(hex) | actions.Move(_, hex):
            return "", {"place": place(hex, view, voice)}
        case actions.Dump(hex):
            plant = view.burning and view.plant_at(view.burning)
            return "", {"place": place(hex, view, voice), "output": plant.output if plant else 0}
        case actions.DumpRest():
            if not view.queue:
                return "bare", {}
            count, total = burning_the_rest(view)
            form = "" if count == len(view.queue) else "short"
            return form, {"count": count, "total": total, "plants": len(view.queue)}
        case actions.MoveTerrorist(hex):
            if view.die is None:
                return "bare", {}
            end = destination(view, hex)
            return _assault(end, view, voice) if end else ("blocked", {})
        case actions.RefuelAll(kind):
            if kind not in FUEL_OF:
                return "bare", {}
            return "", _refuelling(kind, view)
        case actions.Refuel(hex):
            plant = view.plant_at(hex)
            if plant and (fuel := FUEL_OF.get(plant.kind)):
                return "", {"price": view.prices.of(fuel), "fuel": fuel}
            return "bare", {}
    if not hasattr(action, "prospector"):
        return "", {}
    here = standing(action, view)
    values = _job(action, here, view, voice) if here else {}
    return "" if values else "bare", values


def _refuelling(kind: PlantKind, view: View) -> dict[str, object]:
    fuel, full = FUEL_OF[kind], view.components.capacity.of(kind)
    own = (plant for plant in view.plants if (plant.kind, plant.owner) == (kind, view.current))
    room, price = sum(full - plant.fuel for plant in own), view.prices.of(fuel)
    count = min(room, view.seats[view.current].cash // price) if price else room
    return {"price": price, "fuel": fuel, "count": count, "total": count * price}


def _assault(end: Hex, view: View, voice: Voice) -> tuple[str, dict[str, object]]:
    """CA-12, CA-13, CA-53: say what a terrorist would do where it arrives."""
    plant = view.plant_at(end)
    struck = plant.hexes if plant else (end,)
    taken = sum(each.hex in struck for seen in view.seats for each in seen.prospectors)
    harm = [voice.say("label.destroys")] * bool(plant)
    harm += [voice.say("label.takes", count=taken)] * bool(taken)
    return "attack" if harm else "", {"place": place(end, view, voice), "harm": harm}


def _job(action: Any, here: Hex, view: View, voice: Voice) -> dict[str, object]:
    plant, pile, fuel = view.plant_at(here), view.waste_at(here), view.mine_at(here)
    match action:
        case actions.Build(_, kind) if view.terrain(here) in BLUEPRINTS[kind].terrains:
            built = {hex: each for each in view.plants for hex in each.hexes}
            return {"cost": BLUEPRINTS[kind].cost, "output": output(view, built, kind, here)}
        case actions.BuildFusion(_, corner):
            hexes = [name(hex) for hex in triangle(here, corner)]
            plan = BLUEPRINTS[PlantKind.FUSION]
            return {"cost": plan.cost, "hexes": hexes, "output": plan.output}
        case actions.Demolish() if plant:
            return {"cost": BLUEPRINTS[plant.kind].demolition, "kind": plant.kind}
        case actions.Corrupt() if plant:
            return {
                "cost": bribe(plant.kind),
                "kind": plant.kind,
                "owner": voice.name(plant.owner),
                "hex": name(here),
                "output": plant.output,
            }
        case actions.Clean() if pile:
            return {"cost": CLEANING_COSTS[pile.colour], "colour": pile.colour}
        case actions.Exploit() if fuel:
            return {"fuel": fuel, "price": max(0, view.prices.of(fuel) - 1)}
    return {}


def prompt(view: View, voice: Voice) -> tuple[str, str]:
    code = _PROMPTS.get(view.phase, "make_purchases")
    values: dict[str, object] = {}
    if view.die:
        values["direction"] = view.components.island.weathercock[view.die - 1]
    if view.burning and (plant := view.plant_at(view.burning)):
        values |= {"kind": plant.kind, "hex": name(view.burning), "output": plant.output}
    return code, voice.say(f"prompt.{code}", **values)


def heading(view: View, voice: Voice) -> str:
    if not view.round:
        return voice.say("label.setup")
    era = voice.say("label.era", era=view.era, title=voice.say(f"era.{view.era}"))
    return f"{voice.say('label.round', round=view.round, rounds=view.max_rounds)} · {era}"


def working(line: ScoreLine, seat: int, view: View, voice: Voice) -> str | None:
    if line.code != "plants":
        return None
    owned = Counter(plant.kind for plant in view.plants if plant.owner == seat)
    held = (facts for facts in view.kinds if owned[facts.kind])
    return ", ".join(f"{voice.word(f.kind)} {owned[f.kind]} × {f.cost}" for f in held)


def last_totals(seen: SeatView, voice: Voice) -> str:
    return voice.say(
        "label.last_totals", lines=accounts(seen.last_totals, voice), net=seen.last_net
    )


def accounts(totals: Totals, voice: Voice) -> str:
    return ", ".join(f"{voice.word(each.reason)} {each.amount:+}" for each in totals)
