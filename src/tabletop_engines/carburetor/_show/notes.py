"""What each thing on the table is, and what it does now."""

from collections.abc import Iterable, Iterator

from tabletop_engines import Note
from tabletop_engines.authoring import Voice

from .._model.cards import MARKERS, Marker
from .._model.facts import KindView
from .._model.hexes import HOLES, Hex
from .._model.plants import FUELS, Colour, Fuel
from .._model.state import SLOTS
from .._model.view import PlantView, View
from .pieces import LETTERS, name, place
from .targets import CARD, CONJUNCTURE, DIE, SHEET, WEATHERCOCK, hex_id, prospector_id
from .words import last_totals

_TITLES = {
    CONJUNCTURE: CONJUNCTURE,
    SHEET: SHEET,
    DIE: "roll",
    CARD: "fate",
    WEATHERCOCK: WEATHERCOCK,
}


def explain(target: str, view: View, voice: Voice) -> Note | None:
    def note(title: str, sentences: Iterable[str]) -> Note:
        return Note(voice.word(title, "cap"), " ".join(sentences))

    if target in _TITLES:
        return note(
            voice.say(f"label.{_TITLES[target]}"), [voice.say(f"note.{target}", net=view.net)]
        )
    for hex in view.land:
        if target == hex_id(hex):
            return note(place(hex, view, voice), _hex(hex, view, voice))
    for marker in MARKERS:
        if target == f"marker-{marker}":
            return note(voice.word(marker), [_marker(marker, view, voice)])
    for facts in view.kinds:
        if target == f"kind-{facts.kind}":
            return note(voice.word(facts.kind, "plant"), _kind(facts, voice))
    for seat in range(view.players):
        if target == f"seat-{seat}":
            return Note(voice.name(seat), " ".join(_seat(seat, view, voice)))
        for slot in range(SLOTS):
            if target == prospector_id(seat, slot):
                title = voice.say("label.prospector", seat=voice.name(seat), letter=LETTERS[slot])
                return Note(title, " ".join(_prospector(seat, slot, view, voice)))
    return None


def _hex(hex: Hex, view: View, voice: Voice) -> Iterator[str]:
    terrain, plant, pile = view.terrain(hex), view.plant_at(hex), view.waste_at(hex)
    if plant:
        yield from _plant(plant, view, voice)
    elif fuel := view.mine_at(hex):
        yield voice.say("note.mine", fuel=fuel)
    elif terrain in HOLES:
        yield voice.say("note.hole")
    elif not pile:
        kinds = [facts.kind for facts in view.kinds if terrain in facts.terrains]
        yield voice.say(
            ("note.no_site", "note.site", "note.sites")[min(len(kinds), 2)], kinds=kinds
        )
    if pile:
        cost = view.fees.black_cleaning if pile.colour is Colour.BLACK else view.fees.white_cleaning
        yield voice.say("note.waste", colour=pile.colour, cost=cost)
    if hex in view.terrorists:
        yield voice.say("note.terrorist")
        if end := dict(zip(view.terrorists, view.destinations, strict=False)).get(hex):
            yield voice.say("note.heading", hex=name(end))


def _plant(plant: PlantView, view: View, voice: Voice) -> Iterator[str]:
    facts = view.kind(plant.kind)
    prices = {"corruption": facts.corruption, "demolition": facts.demolition}
    yield voice.tell("note.plant", plant, **prices)
    if facts.fuel:
        key = "note.fuelled" if plant.fuel else "note.unfuelled"
        yield voice.say(key, count=plant.fuel, fuel=facts.fuel)


def _kind(facts: KindView, voice: Voice) -> Iterator[str]:
    yield voice.tell("note.kind", facts, terrains=", ".join(map(voice.word, facts.terrains)))
    if facts.fuel:
        yield voice.say("note.burns", fuel=facts.fuel)
    if facts.weather:
        yield voice.say("note.weather", marker=facts.weather)


def _marker(marker: Marker, view: View, voice: Voice) -> str:
    if marker.value in FUELS:
        return voice.say("note.price", fuel=Fuel(marker), price=view.prices.of(Fuel(marker)))
    kind = next(facts.kind for facts in view.kinds if facts.weather is marker)
    return voice.say("note.climate", level=view.markers.of(marker), kind=kind)


def _prospector(seat: int, slot: int, view: View, voice: Voice) -> Iterator[str]:
    if (prospector := view.prospector(seat, slot)) is None:
        yield voice.say("note.absent")
        return
    yield voice.say("note.prospector", place=place(prospector.hex, view, voice))
    if prospector.actions_left:
        yield voice.say("note.actions_left", count=prospector.actions_left)


def _seat(seat: int, view: View, voice: Voice) -> Iterator[str]:
    seen = view.seats[seat]
    yield voice.tell("note.seat", seen, seat=voice.name(seat), value=seen.plant_value)
    if seen.hostages:
        yield voice.say("note.hostages", count=seen.hostages, ransom=view.fees.ransom)
    if seen.last_totals:
        yield last_totals(seen, voice) + "."
