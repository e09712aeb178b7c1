"""What the vehicles score, and what that is worth to each seat."""

from collections.abc import Iterator

from tabletop_engines import Score, ScoreLine
from tabletop_engines.authoring import Flow, tally

from .. import events
from .._model.cards import ORDER, Vehicle, Weights
from .._model.state import Layout, Racer, State
from .._model.view import View

ZEPPELIN_BONUS = "zeppelin_bonus"


def worth(layout: Layout, racer: Racer) -> int:
    """ED-20: its manhole's value, unless it is skidding, on the start or presented."""
    token = None if racer.space is None or racer.skidding else layout[racer.space]
    return (token and token.value) or 0


def hold_scoring(flow: Flow[State, events.Event]) -> None:
    for racer in flow.state.racers:
        if points := worth(flow.state.layout, racer):
            flow.emit(events.VehicleScored(racer.vehicle, points))


def has_zeppelin_bonus(players: int, *, advanced: bool) -> bool:
    """ED-25, ED-33: only the standard game for three has the bonus."""
    return players == 3 and not advanced


def score(state: State) -> Score:
    """ED-22, ED-50: there is no tie-break."""
    return tally(lines(state, player.weights, player.called_scoring) for player in state.seats)


def lines(
    table: State | View, weights: Weights | None, called_scoring: bool
) -> Iterator[ScoreLine]:
    for racer in table.racers:
        if weights and (weight := weights.of(racer.vehicle)):
            yield ScoreLine(racer.vehicle.value, weight * racer.score)
    if has_zeppelin_bonus(table.players, advanced=table.advanced) and not called_scoring:
        zeppelin = table.racers[ORDER[Vehicle.ZEPPELIN]]
        yield ScoreLine(ZEPPELIN_BONUS, max(0, zeppelin.score))  # It never costs points (ED-51).
