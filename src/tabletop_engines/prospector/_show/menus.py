"""Each action's place in a menu. Those of a trade follow from their fields."""

from tabletop_engines import MenuEntry
from tabletop_engines.authoring import Voice

from .. import actions
from .._model.view import View
from .pieces import letter, piece_name, short_name
from .targets import own_vehicle


def menu(action: actions.Action, view: View, voice: Voice) -> list[MenuEntry] | None:
    """Slots and lanes are names, not amounts for a stepper."""

    def entries(**answers: object) -> list[MenuEntry]:
        return [
            MenuEntry("", voice.say(f"menu.{action.code}")),
            *(
                MenuEntry(voice.say(f"field.{field}"), voice.word(answer, "cap"))
                for field, answer in answers.items()
                if answer is not None
            ),
        ]

    match action:
        case actions.Lay(card, position, flipped):
            way_up = voice.say("label.upside_down" if flipped else "label.upright")
            return entries(
                card=short_name(card, voice),
                position=position if card.joker else None,
                flipped=way_up if view.beginner else None,
            )
        case actions.Exchange(card):
            return entries(card=short_name(card, voice))
        case actions.Build(lane):
            return entries(lane=voice.say("label.lane", lane=lane))
        case actions.Merge(slots):
            return entries(slots=tuple(map(letter, slots)))
        case actions.Fly(slot, position):
            return entries(slot=_vehicle(slot, view, voice), position=position)
        case actions.Shift(slot, lane) | actions.ChangeOrbit(slot, lane):
            orbit = voice.say("label.lane", lane=lane)
            return entries(slot=_vehicle(slot, view, voice), lane=orbit)
    return None


def _vehicle(slot: int, view: View, voice: Voice) -> str:
    vehicle = own_vehicle(view, slot)
    return piece_name(vehicle, slot, voice) if vehicle else letter(slot)
