"""Sharing the jobs and the cash among the prospectors, and taking each job's next step."""

from collections.abc import Iterator
from math import ceil
from random import Random

from .._model.hexes import Hex
from .._model.state import ACTIONS_EACH
from .._model.view import Prospector
from ..actions import Action, BuildFusion, Clean, Demolish, Move
from .appraisal import Appraisal
from .jobs import Job, jobs
from .roads import NEVER
from .survey import triangles

# What a job costs beyond its own actions, in actions: much can change before it is done.
_FOR_EACH_JOB, _FOR_EACH_STEP, _FOR_EACH_TURN_SAVED = 0.5, 0.6, 2.5
_TERRORIST_S_RANGE = 2  # It moves in a rival's turn, and again in ours before we act.


def rate(table: Appraisal, job: Job, steps: int, budget: int, actions_left: int) -> float:
    """Return a job's worth for each action spent on it, or lost in waiting for the cash."""
    effort: float = steps + job.labour
    if job.price > budget:
        if table.income <= 0:
            return 0
        turns = ceil((job.price - budget) / table.income)
        until_paid = actions_left + ACTIONS_EACH * (turns - 1) + 1
        effort = max(effort, until_paid) + _FOR_EACH_TURN_SAVED * turns
    return job.value / (effort + steps * _FOR_EACH_STEP + _FOR_EACH_JOB)


def _best_job(
    table: Appraisal, who: Prospector, offers: list[Job], budget: int, taken: set[Hex]
) -> tuple[float, Job | None]:
    best, most, road = None, 0.0, table.roads[who.hex]
    for job in offers:
        if job.value <= most * (1 + _FOR_EACH_JOB):
            break
        steps = road.get(job.hexes[0], NEVER)
        if steps < NEVER and job.value > most * steps and taken.isdisjoint(job.hexes):
            steps = table.roads.steps(who.hex, job.hexes)
            if (worth := rate(table, job, steps, budget, who.actions_left)) > most:
                best, most = job, worth
    return most, best


def assignments(table: Appraisal) -> Iterator[tuple[Job | None, list[Prospector]]]:
    """Yield each job with its gang. The best placed prospector has first call on the cash."""
    offers, budget, taken = jobs(table), table.budget, set[Hex]()
    first = {who: _best_job(table, who, offers, budget, taken) for who in table.me.prospectors}
    free = sorted(first, key=lambda who: (-first[who][0], -who.actions_left))
    while free:
        gang = [who := free.pop(0)]
        _, job = _best_job(table, who, offers, budget, taken) if taken else first[who]
        if job:
            budget -= job.price
            taken.update(job.hexes)
            if mate := _mate(table, job, free):
                gang.append(mate)
                free.remove(mate)
        yield job, gang


def _mate(table: Appraisal, job: Job, free: list[Prospector]) -> Prospector | None:
    """Return a second prospector for a site to clear, if one is there or must stand guard."""
    if job.labour == 1 or not free:
        return None
    mate = min(free, key=lambda who: table.roads.steps(who.hex, job.hexes))
    return mate if mate.hex in job.hexes or _is_contested(table, job) else None


def _is_contested(table: Appraisal, job: Job) -> bool:
    """Say whether a rival will dump on a hex of the site that is cleared and left unguarded."""
    plain, cleared = table.plain(job.hexes[0]), len(job.hexes) - len(_cluttered(table, job))
    return plain.theirs > 0 and plain.room - cleared <= plain.filled


def commands(table: Appraisal, actions: tuple[Action, ...], rng: Random) -> Iterator[Action]:
    """Yield the next step of each job, the best job first."""
    for job, gang in assignments(table):
        who, goals = gang[0], list[tuple[Prospector, tuple[Hex, ...]]]()
        if job is None:
            if who.hex in table.perilous:
                goals = [(who, (who.hex,))]
        elif job.order is None:
            yield from _site_work(table, job, gang)
            goals = [*_posts(table, job, gang)]
        elif who.hex not in job.hexes:
            goals = [(who, job.hexes)]
        elif job.price <= max(table.budget, 0):
            yield job.order(who.slot)
        for walker, goal in goals:
            yield from _walk(table, walker, goal, actions, rng)


def _cluttered(table: Appraisal, job: Job) -> list[Hex]:
    return [hex for hex in job.hexes if hex in table.waste or hex in table.built]


def _site_work(table: Appraisal, job: Job, gang: list[Prospector]) -> Iterator[Action]:
    cluttered = _cluttered(table, job)
    for who in gang:
        if who.hex in cluttered:
            yield Demolish(who.slot) if who.hex in table.built else Clean(who.slot)
        elif who.hex in job.hexes and not cluttered:
            yield BuildFusion(who.slot, triangles(table.view.components)[job.hexes][who.hex])


def _posts(
    table: Appraisal, job: Job, gang: list[Prospector]
) -> Iterator[tuple[Prospector, tuple[Hex, ...]]]:
    """Yield who should walk where on a site. Two guards hold on until one turn can finish it."""
    manned = {who.hex for who in gang}
    unmanned = tuple([hex for hex in _cluttered(table, job) if hex not in manned])
    guarding = len(manned) > 1 and _is_contested(table, job)
    ready = job.price <= table.me.cash and all(w.hex in job.hexes and w.actions_left for w in gang)
    for who in gang:
        if who.hex not in job.hexes:
            yield who, unmanned or job.hexes
        elif unmanned and (not guarding or (ready and who.actions_left == ACTIONS_EACH)):
            yield who, unmanned


def _walk(
    table: Appraisal,
    who: Prospector,
    goal: tuple[Hex, ...],
    actions: tuple[Action, ...],
    rng: Random,
) -> list[Move]:
    """Return the best step, if any. It may hurry past a terrorist, but does not stop beside one."""
    peril = table.perilous if who.actions_left < ACTIONS_EACH else ()

    def detour(move: Move) -> tuple[bool, int, bool, float]:
        exposed = table.roads.steps(move.hex, table.view.terrorists) <= _TERRORIST_S_RANGE
        return move.hex in peril, table.roads.steps(move.hex, goal), exposed, rng.random()

    moves = [move for move in actions if type(move) is Move and move.prospector == who.slot]
    return sorted(moves, key=detour)[:1]
