"""What the planner wants in each phase of a turn."""

from collections.abc import Collection, Iterator
from math import fsum
from random import Random

from .._model.hexes import Hex
from .._model.plants import BLUEPRINTS, FUEL_OF, KINDS, PlantKind
from .._model.state import ACTIONS_EACH, Phase
from .._model.view import View
from .._rules.prospectors import bribe
from ..actions import Action, Dump, DumpRest, EndActions, EndTurn, Place, RefuelAll, Skip
from . import gangs
from .appraisal import HORIZON, Appraisal, thieves
from .jobs import jobs
from .roads import roads
from .survey import FUSION_PLAN, first_listed, havoc, recruits

_NEXT_JOBS = 3  # How many of the jobs beside a landing count towards it.


def plan(
    view: View, actions: tuple[Action, ...], rng: Random, kinds: Collection[PlantKind] = KINDS
) -> Action:
    """Pick the next step of the best plan that builds only some `kinds` of plant."""
    if view.phase is Phase.TERRORIST:
        return max(actions, key=lambda action: havoc(view, action))
    if view.phase is Phase.PURCHASES:
        wishes = _shopping(view)
    elif view.phase is Phase.PRODUCTION:
        wishes = _dumping(view, kinds, actions)
    elif view.phase is Phase.PLACEMENT:
        wishes = _landings(Appraisal(view, kinds), rng)
    else:
        wishes = _commands(Appraisal(view, kinds), actions, rng)
    return first_listed(wishes, actions)


def _shopping(view: View) -> Iterator[Action]:
    if view.round < view.max_rounds and not _must_keep_a_bribe(view):
        shares = {k: view.prices.of(fuel) / BLUEPRINTS[k].output for k, fuel in FUEL_OF.items()}
        for kind in sorted(shares, key=shares.__getitem__):
            if shares[kind] < 1:
                yield RefuelAll(kind)
    yield from recruits(view, HORIZON)
    yield EndTurn()


def _must_keep_a_bribe(view: View) -> bool:
    """Say whether fuel would cost us the cash to buy back our only plant, and so the game."""
    ours = [plant for plant in view.plants if plant.owner == view.current]
    if len(ours) != 1 or (kind := ours[0].kind) not in FUEL_OF:
        return False
    exposed = roads(view.components).steps(ours[0].hexes[0], thieves(view, kind)) < ACTIONS_EACH
    spare = view.seats[view.current].cash - bribe(kind)
    return exposed and 0 <= spare < view.prices.of(FUEL_OF[kind])


def _dumping(
    view: View, kinds: Collection[PlantKind], actions: tuple[Action, ...]
) -> Iterator[Action]:
    """Burn all that can burn, but keep the waste off the ground that fusion is about to take."""
    me = view.seats[view.current]
    if me.cash + me.income >= FUSION_PLAN.cost:
        table = Appraisal(view, kinds)
        sites = [job.hexes for job, _ in gangs.assignments(table) if job and job.order is None]
        kept = {hex for site in sites for hex in site if hex not in table.waste}
        dumps = [action for action in actions if type(action) is Dump]
        elsewhere = [dump for dump in dumps if dump.hex not in kept]
        if len(elsewhere) < len(dumps):
            plains = table.land.reach
            yield from sorted(elsewhere, key=lambda d: (d.hex not in table.waste, d.hex in plains))
            yield Skip()
    yield DumpRest()


def _landings(table: Appraisal, rng: Random) -> Iterator[Action]:
    """Rank hexes by their own best job, and by those that lie a step away."""
    best: dict[Hex, float] = {}
    manned = {each.hex for each in table.me.prospectors}
    for job in jobs(table):
        for hex in job.hexes if manned.isdisjoint(job.hexes) else ():
            best[hex] = max(best.get(hex, 0), gangs.rate(table, job, 0, table.budget, ACTIONS_EACH))

    def merit(hex: Hex) -> tuple[float, float]:
        around = sorted([best.get(each, 0) for each in table.land.neighbours[hex]])
        return best[hex] + fsum(around[-_NEXT_JOBS:]) / _NEXT_JOBS, rng.random()

    yield from map(Place, sorted(best, key=merit, reverse=True))
    yield from [Place(hex) for hex in table.land.reach if hex not in table.perilous]


def _commands(table: Appraisal, actions: tuple[Action, ...], rng: Random) -> Iterator[Action]:
    if table.can_bully(HORIZON):
        for who in table.me.prospectors:
            yield from table.orders[who.slot].kidnaps
    yield from gangs.commands(table, actions, rng)
    yield EndActions()
