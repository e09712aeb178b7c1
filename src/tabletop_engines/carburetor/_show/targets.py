"""The ids of the things on the table, and which of them an action or an event concerns."""

from typing import Any

from .. import actions, events
from .._model.hexes import Hex, triangle
from .._model.plants import FUEL_OF
from .._model.view import View
from .pieces import name

CONJUNCTURE, SHEET, DIE, CARD, WEATHERCOCK = "conjuncture", "sheet", "die", "card", "weathercock"


def hex_id(hex: Hex) -> str:
    return f"hex-{name(hex)}"


def prospector_id(seat: int, slot: int) -> str:
    return f"prospector-{seat}-{slot}"


def standing(action: Any, view: View) -> Hex | None:
    """Return where an action's prospector is, if it has one on the island."""
    prospector = view.prospector(view.current, getattr(action, "prospector", -1))
    return prospector.hex if prospector else None


def targets(item: actions.Action | events.Event, view: View) -> tuple[str, ...]:
    return _of_action(item, view) if isinstance(item, actions.Action) else _of_event(item)


def _of_action(action: actions.Action, view: View) -> tuple[str, ...]:
    seat, here = view.current, standing(action, view)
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
    who = prospector_id(seat, action.prospector)
    if here is None:
        return (who,)
    match action:
        case actions.Move(_, hex):
            return who, hex_id(hex)
        case actions.BuildFusion(_, corner):
            return who, *map(hex_id, triangle(here, corner))
        case actions.Kidnap(_, victim):
            return who, hex_id(here), f"seat-{victim}"
    return who, hex_id(here)


def _of_event(event: events.Event) -> tuple[str, ...]:
    match event:
        case events.DieRolled():
            return (DIE,)
        case events.CardDrawn() | events.CardHadNoEffect() | events.DeckShuffled():
            return (CARD,)
        case events.MarkerMoved(marker):
            return (f"marker-{marker}",)
        case events.EraBegan():
            return (CONJUNCTURE,)
        case events.PaymentMade():
            return (SHEET,)
        case events.MineExploited(seat, slot, fuel):
            return prospector_id(seat, slot), f"marker-{fuel}"
        case events.ProspectorKidnapped(seat, slot, victim, captive):
            return prospector_id(seat, slot), prospector_id(victim, captive)
    return tuple(_named_in(event))


def _named_in(event: Any) -> list[str]:
    """Most events concern just the prospector and the hexes that their fields name."""
    found = [prospector_id(event.seat, event.prospector)] if hasattr(event, "prospector") else []
    hexes = [getattr(event, each) for each in ("origin", "plant", "hex") if hasattr(event, each)]
    hexes += getattr(event, "hexes", ()) + getattr(event, "plants", ())
    return found + [hex_id(hex) for hex in hexes]
