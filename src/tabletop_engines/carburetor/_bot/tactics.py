"""What `bots.strong` is told about Carburetor.

The planner picks most steps alone, since a look-ahead long enough to judge a walk is dear. The
search comes in for a close fight between poor seats, where one bribe can put a seat out.
"""

from random import Random

from tabletop_engines.authoring import Tactics

from .._model.hexes import distance
from .._model.plants import BLUEPRINTS, FUEL_OF, PlantKind
from .._model.state import Phase, State
from .._model.view import View
from .._secrets.view import view as view_of
from ..actions import Action, Move
from .jobs import FRAIL
from .planner import plan

_ARM_S_LENGTH = 3  # Steps between rival prospectors, within which the poor are in a fight.
_LAST_FIGHT = 10  # After this round, a seat that is still poor is out of the running.
_ROUNDS_AHEAD = 3
_OTHER_MOVES = 2
_PAYBACK = 6  # The rounds of a plant's earnings that count towards its worth.
_EVEN = 40  # A worth that every seat is lent, so that a few C are no landslide.


def order(view: View, actions: tuple[Action, ...], rng: Random) -> list[Action]:
    best = plan(view, actions, rng)
    if view.phase not in (Phase.ACTIONS, Phase.PURCHASES) or not _is_fight(view):
        return [best]
    moves = [action for action in actions if type(action) is Move]
    others = [action for action in actions if type(action) is not Move]
    return [best, *others, *rng.sample(moves, min(_OTHER_MOVES, len(moves)))]


def _is_fight(view: View) -> bool:
    me = view.seats[view.current]
    rivals = [
        seen
        for seen in view.seats
        if seen is not me
        and min(seen.points, me.points) < FRAIL
        and seen.points >= BLUEPRINTS[PlantKind.COAL].cost
    ]
    return view.round <= _LAST_FIGHT and any(
        distance(ours.hex, theirs.hex) <= _ARM_S_LENGTH
        for ours in me.prospectors
        for seen in rivals
        for theirs in seen.prospectors
    )


def policy(state: State, actions: tuple[Action, ...], rng: Random) -> Action:
    return plan(view_of(state, state.to_act), actions, rng)


def evaluate(state: State, seat: int) -> float:
    """Return the lead over the best rival as a share of both worths, since wealth compounds."""
    view = view_of(state, None)
    worths = [_worth(view, each) for each in state.seats]
    ours = worths.pop(seat)
    return (ours - max(worths)) / (ours + max(worths) + _EVEN)


def _worth(view: View, seat: int) -> int:
    seen, earnings, running = view.seats[seat], 0, False
    if view.result:
        return seen.points
    for plant in view.plants:
        if plant.owner == seat:
            price = view.prices.of(FUEL_OF[plant.kind]) if plant.kind in FUEL_OF else 0
            earnings += max(0, plant.output - price)
            running = running or plant.fuel > 0 or price <= seen.cash
    # With empty plants and no cash for fuel, a seat earns nothing ever again.
    return seen.points + earnings * min(_PAYBACK, view.max_rounds - view.round) * running


TACTICS: Tactics[State, Action, View] = Tactics(
    order=order,
    policy=policy,
    evaluate=evaluate,
    spread=0.4,
    horizon=lambda view: _ROUNDS_AHEAD * view.players,
    caution=1.0,
    work=200,
)
