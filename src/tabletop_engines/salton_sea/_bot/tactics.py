"""What `bots.strong` is told about Salton Sea.

The planner names the few best ways to spend this turn. The search plays each one out, and the
planner judges it by what the seat's next engineers could then do.
"""

from collections.abc import Sequence
from random import Random

from tabletop_engines.authoring import Dice, Tactics

from .._model.state import State
from .._model.view import View
from .._secrets.sample import sample
from ..actions import Action
from .plans import Planner
from .prospects import shipped_judge

_CONTENDERS, _CLOSE = 4, 4  # At most so many plans are searched, within so many points of the best.
_TURNS_AHEAD = 2
_SEED_BITS = 64


def order(view: View, actions: tuple[Action, ...], rng: Random) -> Sequence[Action]:
    return _contenders(sample(view, Dice(rng.getrandbits(_SEED_BITS), 0)), actions)


def policy(state: State, actions: tuple[Action, ...], rng: Random) -> Action:
    return _contenders(state, actions)[0]


def _contenders(state: State, actions: tuple[Action, ...]) -> Sequence[Action]:
    planner = Planner(shipped_judge(), state, state.to_act or 0)
    if len(steps := planner.worth_trying(state, actions)) == 1:
        return steps
    plans = planner.plans(planner.start, steps)[:_CONTENDERS]
    return [plan.line[0] for plan in plans if plan.lead > plans[0].lead - _CLOSE]


def evaluate(state: State, seat: int) -> float:
    return Planner(shipped_judge(), state, seat).lead_after(_TURNS_AHEAD)


TACTICS: Tactics[State, Action, View] = Tactics(
    order=order,
    policy=policy,
    evaluate=evaluate,
    spread=25,
    horizon=1,
    work=10,  # One sample: the planner's own steps, which are most of the cost, are not counted.
)
