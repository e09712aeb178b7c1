"""Whom an event harms or helps, where only the table shows it."""

from collections import defaultdict
from collections.abc import Iterator

from tabletop_engines.authoring import Effect, Voice

from .. import events
from .._model.state import Vehicle
from .._model.view import View
from .._rules.orbits import Sky, sky_in
from .pieces import piece_name

_HARMS = ("orbit_lost", "cut_off", "rendezvous_lost")


def card_laid(event: events.CardLaid, before: View, after: View, voice: Voice) -> Iterator[Effect]:
    """Name the vehicles whose orbit, link to Earth or rendezvous point the card has changed."""
    old, new = sky_in(before), sky_in(after)
    for seat, seen in enumerate(before.seats):
        changed = defaultdict(list)
        for slot, vehicle in enumerate(seen.fleet):
            if vehicle and (change := _change(vehicle, old, new)):
                changed[change].append(piece_name(vehicle, slot, voice))
        for change, vehicles in changed.items():
            name = voice.name(seat)
            text = voice.about(seat).say(f"effect.{change}", seat=name, vehicles=vehicles)
            yield Effect(seat, harmful=change in _HARMS, text=text)


def _change(vehicle: Vehicle, old: Sky, new: Sky) -> str | None:
    """Return the worst that has happened to a vehicle."""
    link = new.reaches_earth(vehicle) - old.reaches_earth(vehicle)
    rendezvous = new.on_rendezvous(vehicle) - old.on_rendezvous(vehicle)
    if vehicle.lane not in new.lanes_around(vehicle):
        return "orbit_lost"
    if link < 0:
        return "cut_off"
    if rendezvous < 0:
        return "rendezvous_lost"
    return "linked" if link else "rendezvous_gained" if rendezvous else None


def upkeep_paid(
    event: events.UpkeepPaid, before: View, after: View, voice: Voice
) -> Iterator[Effect]:
    """Upkeep is routine, until the stock falls short of it."""
    if event.owed.total:
        yield Effect(event.seat, harmful=True)
