"""Where the game stands, and whom a scoring helps or harms."""

from collections.abc import Iterator

from tabletop_engines import Status
from tabletop_engines.authoring import Effect, Voice

from .. import events
from .._model.view import SeatView, View
from .._rules.cards import CARDS_PER_TURN
from .._rules.scoring import lines


def last_turn(view: View) -> int:
    """Return the turn that would use the last cards. A seat may run out of a type sooner."""
    return len(view.components.deck.cards) * view.players // CARDS_PER_TURN


def status(view: View, voice: Voice) -> Status:
    last = last_turn(view)
    turn = min(view.turn, last)  # The turn after the last only finds that nobody can play.
    stage = "betting" if not turn else "last_turn" if turn == last else "turn"
    rules = (
        "advanced_secret_hands"
        if view.secret_hands
        else "advanced"
        if view.advanced
        else "standard"
    )
    text = voice.say(f"status.{stage}", variant=voice.say(f"variant.{rules}"), turn=turn, last=last)
    return Status(max(turn, 1), last, tuple(_points(view, seat) for seat in view.seats), text)


def _points(view: View, seat: SeatView) -> int | None:
    if seat.weights is None:
        return None
    return sum(line.points for line in lines(view, seat.weights, seat.called_scoring))


def vehicle_scored(
    event: events.VehicleScored | events.VehiclePresented, before: View, after: View, voice: Voice
) -> Iterator[Effect]:
    """A vehicle's points count for each seat that is known to back it."""
    for seat, seen in enumerate(before.seats):
        if seen.weights and seen.weights.of(event.vehicle):
            yield Effect(seat, harmful=event.points < 0)
