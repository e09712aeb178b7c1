"""Whom an event harms or helps, and who is behind it, where its own fields do not say."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from tabletop_engines.authoring import Effect, Voice

from .. import events
from .._model.plants import FUEL_OF, PlantKind
from .._model.view import View


def _attacked(
    event: events.PlantDestroyed | events.HostageTaken, before: View, after: View, voice: Voice
) -> Iterator[Effect]:
    """A terrorist moves before the turn's card is drawn, so after it the card brought this one."""
    cause = "effect.drawn" if before.card else "effect.moved"
    text = voice.about(before.current).say(cause, seat=voice.name(before.current))
    yield Effect(event.seat, harmful=True, text=text)
    if isinstance(event, events.PlantDestroyed):
        yield from _downstream(event, before, after, voice)


def _downstream(
    event: events.PlantBuilt | events.PlantDemolished | events.PlantDestroyed,
    before: View,
    after: View,
    voice: Voice,
) -> Iterator[Effect]:
    """CA-20: a hydro plant that comes or goes changes what those below it yield."""
    if event.kind is not PlantKind.HYDRO:
        return
    outputs, changes = {plant.hexes: plant.output for plant in before.plants}, [0] * after.players
    for plant in after.plants:
        changes[plant.owner] += plant.output - outputs.get(plant.hexes, plant.output)
    for seat, change in enumerate(changes):
        if change:
            key = "effect.dammed" if change < 0 else "effect.undammed"
            text = voice.about(seat).say(key, seat=voice.name(seat), amount=abs(change))
            yield Effect(seat, harmful=change < 0, text=text)


def _marker_moved(
    event: events.MarkerMoved, before: View, after: View, voice: Voice
) -> Iterator[Effect]:
    for seat in range(after.players):
        if change := _profit(after, seat) - _profit(before, seat):
            yield Effect(seat, harmful=change < 0)


def _profit(view: View, seat: int) -> int:
    """Return what a seat's plants pay a turn, less their fuel at the markers' prices."""
    burners = (each for each in view.plants if each.owner == seat and each.kind in FUEL_OF)
    fuel = sum(max(0, view.markers.of(FUEL_OF[each.kind])) for each in burners)
    return view.seats[seat].income - fuel


def _idled(event: events.PlantsIdled, before: View, after: View, voice: Voice) -> Iterator[Effect]:
    if event.blocked:
        yield Effect(event.seat, harmful=True)


EFFECTS: Mapping[type, Callable[[Any, View, View, Voice], Iterator[Effect]]] = {
    events.PlantDestroyed: _attacked,
    events.HostageTaken: _attacked,
    events.PlantBuilt: _downstream,
    events.PlantDemolished: _downstream,
    events.MarkerMoved: _marker_moved,
    events.PlantsIdled: _idled,
}
