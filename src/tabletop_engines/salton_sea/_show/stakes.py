"""Whom an event harms or helps, where its fields cannot say."""

from collections.abc import Callable, Iterator
from typing import Any

from tabletop_engines.authoring import Effect, Voice

from .. import events
from .._model.cards import ORDER
from .._model.view import View
from . import faces
from .scores import leaders


def _damage(
    event: events.BrineProcessed | events.ProductionIntensified | events.WellDrilled,
    before: View,
    after: View,
    voice: Voice,
) -> Iterator[Effect]:
    if event.damage:
        yield Effect(event.seat, harmful=True)


def _income(
    event: events.IncomeEarned, before: View, after: View, voice: Voice
) -> Iterator[Effect]:
    yield Effect(event.seat, harmful=event.payable < event.amount)


def _share_worth(
    event: events.AssetAdvanced, before: View, after: View, voice: Voice
) -> Iterator[Effect]:
    """Anyone's sale may change what every holder's shares score (SS-104)."""
    was, now = (view.company(event.company).share_points for view in (before, after))
    if now != was:
        index = ORDER[event.company]
        holders = [seat for seat, seen in enumerate(after.seats) if seen.board.shares[index]]
        yield from _each(holders, voice.say("stake.shares", points=now), harmful=now < was)


def _race_lost(
    event: events.ObjectiveWon, before: View, after: View, voice: Voice
) -> Iterator[Effect]:
    """A short-term objective has one winner, so its rivals' progress comes to nothing (SS-85)."""
    place = after.objectives.index(event.objective)
    racers = [seat for seat, seen in enumerate(after.seats) if seen.progress[place]]
    losers = [seat for seat in racers if seat != event.seat]
    yield from _each(losers, _said_of(losers, voice, "stake.race"))


def _overtaking(event: object, before: View, after: View, voice: Voice) -> Iterator[Effect]:
    """A seat that is passed loses a long-term objective (SS-86).

    The lead in money changes hands with most payments, so it is left to the standings.
    """
    for place, number in enumerate(after.objectives):
        card = after.components.objectives.cards[number]
        if card.at_least is not None:
            continue
        if passed := [seat for seat in leaders(place, before) if seat not in leaders(place, after)]:
            goal = faces.goal(card, voice)
            words = _said_of(passed, voice, "stake.lead", goal=goal, points=card.points)
            yield from _each(passed, words)


def _drilling(
    event: events.WellDrilled, before: View, after: View, voice: Voice
) -> Iterator[Effect]:
    yield from _damage(event, before, after, voice)
    yield from _overtaking(event, before, after, voice)


def _said_of(seats: list[int], voice: Voice, key: str, **values: object) -> str:
    """Several seats are all named, even if one of them is "you"."""
    subject = seats[0] if len(seats) == 1 else None
    return voice.about(subject).say(key, seats=list(map(voice.name, seats)), **values)


def _each(seats: list[int], words: str, *, harmful: bool = True) -> Iterator[Effect]:
    """Touch several seats, and say so once."""
    return (Effect(seat, harmful, words if seat == seats[0] else "") for seat in seats)


EFFECTS: dict[type, Callable[[Any, View, View, Voice], Iterator[Effect]]] = {
    events.WellDrilled: _drilling,
    events.BrineProcessed: _damage,
    events.ProductionIntensified: _damage,
    events.IncomeEarned: _income,
    events.AssetAdvanced: _share_worth,
    events.ObjectiveWon: _race_lost,
    events.ClaimTaken: _overtaking,
    events.ContractFulfilled: _overtaking,
    events.ResearchAcquired: _overtaking,
    events.SharesGained: _overtaking,
}
