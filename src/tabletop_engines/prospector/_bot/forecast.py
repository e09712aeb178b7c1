"""The stocks that the game is heading for, and a seat's chance of winning with them."""

from collections.abc import Sequence
from math import fsum, sqrt

from .._model.state import Phase, State
from .._rules.scoring import RACE_TARGET
from .future import Future, Outset, Stock, expected, plus
from .routes import Routes

_SHORTAGE = 2.0  # The cost of a missing ration: a partner or a detour beats the government.
_RACE_ROUNDS = 8  # A race takes about so many, and totals grow as their square.
_SPREAD = 4.0  # A lead of this much for each turn left holds about 85 times in 100.
_LAST_SPREAD = 2.0
_RACE_SPREAD = 3.0  # A total varies this much more than one resource.
_ANY_LEAD = 0.1  # What leads are worth in themselves, for each rival.
_BEFORE_MOVES = (Phase.CARD, Phase.SHIFT, Phase.DRAW, Phase.BUILD)


def chance_of_winning(state: State, routes: Routes, seat: int) -> float:
    """Return a number from 0 to 1."""
    last_round = _last_round(state)
    rivals = [
        _in_credit(plus(_held(state, each), expected(_outset(state, routes, each, last_round))))
        for each in state.seats
        if each != seat
    ]
    spread = _LAST_SPREAD + _SPREAD * (last_round - state.round + 1)
    chance = _Contest(rivals, spread, race=state.race).chance
    future = Future(_outset(state, routes, seat, last_round))
    bound = plus(_held(state, seat), future.settled)
    # The ships' planet is picked as if the new ones followed; then the new ones get their own.
    goal = max(future.goals, key=lambda each: chance(plus(bound, each.whole)))
    bound = plus(bound, goal.ships)
    return max(chance(plus(bound, each.new_yield, goal.growth)) for each in future.goals)


def _last_round(state: State) -> int:
    if not state.race:
        return state.rounds
    best = max(held.total - new.total for held, new in zip(state.stocks, state.earned, strict=True))
    to_go = _RACE_ROUNDS * (1 - sqrt(min(1, max(0, best) / RACE_TARGET)))
    return min(state.rounds, state.round + int(to_go))


def _held(state: State, seat: int) -> Stock:
    stock = state.stocks[seat]
    return (stock - state.debt.owed if state.debt and seat == state.active else stock).amounts


def _outset(state: State, routes: Routes, seat: int, last_round: int) -> Outset:
    first, players = state.first_player, len(state.fleets)
    playing = seat == state.active and state.debt is None and state.result is None
    waiting = (seat - first) % players > (state.active - first) % players
    left = last_round - state.round + (playing or waiting) if state.result is None else 0
    built = playing and state.phase not in _BEFORE_MOVES
    fleet, moved = state.fleets[seat], state.moved if built else ()
    return Outset(state.components, state.cost_of_living, routes, fleet, left, built, moved)


def _in_credit(stock: Stock) -> Sequence[float]:
    """What crews would lack is paid for out of all the rest."""
    if min(stock) >= 0:
        return stock
    held = [max(0, amount) for amount in stock]
    total = fsum(held)
    kept = 1 - _SHORTAGE * (total - fsum(stock)) / (total + 1)
    return [amount * kept if amount > 0 else amount / _SHORTAGE for amount in stock]


class _Contest:
    """The rivals' final stocks, and how far a forecast may be off."""

    def __init__(self, rivals: list[Sequence[float]], spread: float, *, race: bool) -> None:
        self.most = [max(amounts) for amounts in zip(*rivals, strict=True)]
        self.richest = max(map(fsum, rivals))
        self.spread, self.race = spread, race
        self.any_lead = min(1, _ANY_LEAD * len(rivals) * len(rivals))

    def chance(self, stock: Stock) -> float:
        if self.race:
            return _holds(fsum(_in_credit(stock)) - self.richest, _RACE_SPREAD * self.spread)
        spread = self.spread
        ore, biomass, energy, water = (
            _holds(own - most, spread)
            for own, most in zip(_in_credit(stock), self.most, strict=True)
        )
        # PR-19: water breaks a tie, so it wins with any other lead; without it, all three must.
        another = 1 - (1 - ore) * (1 - biomass) * (1 - energy)
        duel = water * another + (1 - water) * ore * biomass * energy
        return duel + self.any_lead * ((ore + biomass + energy + water) / 4 - duel)


def _holds(lead: float, spread: float) -> float:
    return 0.5 + 0.5 * lead / sqrt(lead * lead + spread * spread)
