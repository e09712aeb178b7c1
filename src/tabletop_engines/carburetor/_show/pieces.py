"""The names of hexes, plants and prospectors."""

from tabletop_engines.authoring import Voice

from .._model.facts import KindView
from .._model.hexes import Hex
from .._model.plants import PlantKind
from .._model.state import Entry, Reason, Waste
from .._model.view import PlantView, Prospector, View

LETTERS = "ABCDEF"


def piece(item: object, view: View, voice: Voice) -> str | None:
    match item:
        case (PlantKind() as kind) | KindView(kind=kind):
            return voice.word(kind, "plant")
        case PlantView():
            return voice.say("label.plant", kind=item.kind, owner=voice.name(item.owner))
        case Waste():
            return voice.say("label.waste", count=item.count, colour=item.colour)
        case Prospector():
            return voice.say("label.pawn", letter=LETTERS[item.slot])
        case Entry():
            return f"{purpose(item.reason, item.kind, voice)} {item.amount:+}C"
    return None


def name(hex: Hex) -> str:
    return f"{hex[0]}-{hex[1]}"


def purpose(reason: Reason, kind: PlantKind | None, voice: Voice) -> str:
    if kind is None:
        return voice.word(reason)
    return voice.say("label.purpose", reason=reason, kind=kind)


def place(hex: Hex, view: View, voice: Voice) -> str:
    """Name a hex and all that is on it."""
    things = [voice.word(view.terrain(hex))]
    if fuel := view.mine_at(hex):
        things.append(voice.word(fuel, "mine"))
    if plant := view.plant_at(hex):
        things.append(piece(plant, view, voice) or "")
    if pile := view.waste_at(hex):
        things.append(piece(pile, view, voice) or "")
    for seat, seen in enumerate(view.seats):
        things += [badge(seat, each.slot) for each in seen.prospectors if each.hex == hex]
    if count := view.terrorists.count(hex):
        things.append(voice.say("label.terrorists", count=count))
    return f"{name(hex)} ({', '.join(things)})"


def badge(seat: int, slot: int) -> str:
    return f"{seat + 1}{LETTERS[slot]}"
