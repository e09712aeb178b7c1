"""Each action's place in a menu: what is done, by whom, and then where."""

from collections.abc import Iterator
from typing import Any

from tabletop_engines import MenuEntry
from tabletop_engines.authoring import Voice

from .. import actions
from .._model.hexes import triangle
from .._model.view import View
from .pieces import LETTERS, name, place
from .targets import standing


def menu(action: actions.Action, view: View, voice: Voice) -> list[MenuEntry]:
    levels = _levels(action, view, voice)
    return [
        MenuEntry("", voice.say(f"menu.{action.code}")),
        *(MenuEntry(voice.say(f"field.{field}"), label) for field, label in levels),
    ]


def _levels(action: Any, view: View, voice: Voice) -> Iterator[tuple[str, str]]:
    if here := standing(action, view):
        who = voice.say("label.standing", letter=LETTERS[action.prospector], hex=name(here))
        yield "prospector", who
    match action:
        case actions.Place(hex) | actions.Dump(hex):  # Too many hexes for one list.
            yield "terrain", voice.word(view.terrain(hex), "cap")
            yield "hex", place(hex, view, voice)
        case actions.Move(_, hex) | actions.MoveTerrorist(hex):
            yield "hex", place(hex, view, voice)
        case actions.Build(_, kind) | actions.RefuelAll(kind):
            yield "kind", voice.word(kind, "plant", "cap")
        case actions.BuildFusion(_, corner) if here:
            yield "hexes", voice.join(map(name, triangle(here, corner)))
        case actions.Kidnap(_, seat):
            yield "seat", voice.name(seat)
        case actions.Refuel(hex) if plant := view.plant_at(hex):
            yield "kind", voice.word(plant.kind, "plant", "cap")
            yield "hex", name(hex)
