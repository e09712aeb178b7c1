"""Improves the weights by which Salton Sea's planner judges a table. It needs NumPy.

    python -m tests.benchmarks.salton_sea_fit --batches 20

It starts from the shipped weights and overwrites them. Each set plays the batch of games that fits
the next, on deals from 1,000,000 on. A first fit predicts the final score, by least-squares
temporal differences. That credits a feature with whatever tends to go with it, so a second fit
corrects the first by what followed the random part of each choice.
"""

import argparse
import tomllib
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from attrs import evolve

from tabletop_engines.authoring import put, without
from tabletop_engines.salton_sea import GAME, Phase, _bot
from tabletop_engines.salton_sea._bot.horizon import turns_left
from tabletop_engines.salton_sea._bot.plans import Planner
from tabletop_engines.salton_sea._bot.prospects import TURNS, Judge, between, prospect
from tabletop_engines.salton_sea._model.cards import RESOURCES, in_order
from tabletop_engines.salton_sea._model.components import census
from tabletop_engines.salton_sea._model.state import GMI
from tabletop_engines.salton_sea._secrets.unseen import developed

WEIGHTS = Path(_bot.__file__).with_name("weights.toml")
HEADER = f"""# Each feature's worth in points, with {", ".join(map(str, TURNS[1:]))} turns to come.
# A card's name stands for holding it as the best of its action.
# `python -m tests.benchmarks.salton_sea_fit` improves them by self-play.
"""
FIRST_DEAL = 1_000_000
KNOTS, MOST_FEATURES = len(TURNS) - 1, 160
ROLES = ("solo", "rivals", "gmi")  # These carry the worth of a turn, which is large.
TRACE, CHOICE_TRACE = 0.7, 0.85  # How much of a surprise is put down to the turn before.
MEMORY = 0.88  # What each batch leaves of the weight of those before.
STIFFNESS, CORRECTION_STIFFNESS = 30, 120  # How many turns it takes to move a weight.
TEMPERATURE = 0.8  # In points: a plan that looks so much worse is tried 1/e times as often.
RARE = 0.03  # A plan that would be tried less often, beside the best, never is.
JOLTS = 0.25  # The share of turns after which something is changed at random.


class PlayedTurn(NamedTuple):
    """The states that a turn could have left, with their odds, the best first; and its own."""

    odds: list
    real: object


def jolt(state, seat, rng):
    """Return a random change to a seat's cards or board, as a function of a state."""
    board, box = state.seats[seat], state.components
    kind = rng.choice(["gain", "gain", "lose", "lose", "lose", "stock", "damage", "develop"])
    gained, lost, fields = (), None, {}
    if kind == "gain":
        gained = (rng.choice(list(census(box))),)
    elif kind == "lose" and state.hands[seat]:
        lost = rng.choice(state.hands[seat])
    elif kind == "stock":
        resource, room = rng.choice(RESOURCES), box.warehouse.capacity[board.warehouses]
        fields[resource.value] = min(room, max(0, board.stored(resource) + rng.choice([-1, 1])))
    elif kind == "damage":
        machine = rng.choice(["drill_damage", "plant_damage"])
        damage = getattr(board, machine) + rng.choice([-1, 1])
        fields[machine] = min(len(box.damage.plant) - 1, max(0, damage))
    elif kind == "develop" and board.development < box.development.last and rng.random() < 0.3:
        fields["development"] = board.development + 1

    def changed(state):
        hand = in_order(state.hands[seat] + gained)
        board = developed(evolve(state.seats[seat], **fields), box.development)
        hands = put(state.hands, seat, without(hand, lost) if lost else hand)
        return evolve(state, seats=put(state.seats, seat, board), hands=hands)

    return changed


def take_turn(judge, state, rng):
    """Play one of the best plans, and perhaps a jolt. Return the state, and the turn's record."""
    seat, planner = state.to_act, Planner(judge, state, state.to_act)
    plans = planner.plans(planner.start, GAME.legal_actions(state))
    odds = [exp((plan.lead - plans[0].lead) / TEMPERATURE) for plan in plans]
    odds = [each for each in odds if each > RARE]
    (plan,) = rng.choices(plans[: len(odds)], odds)
    for action in plan.line:
        state = GAME.apply(state, action)
    ends = [(each.state, share / sum(odds)) for each, share in zip(plans, odds, strict=False)]
    real = plan.state
    if state.phase is Phase.ACTION and rng.random() < 2 * JOLTS:
        change = jolt(real, seat, rng)
        ends += [(change(real), 0.5), (real, -0.5)]
        if rng.random() < 0.5:
            state, real = change(state), ends[-2][0]
    return state, PlayedTurn(ends, real)


def play(judge, deal):
    """Return a game's last state, and each seat's turns. Every third game is solo."""
    rng, state = Random(deal), GAME.new_game(players=2 if deal % 3 else 1, seed=deal)
    if state.phase is Phase.START:
        state = GAME.apply(state, *GAME.legal_actions(state))
    trails = [[], []]
    while (seat := state.to_act) is not None:
        state, turn = take_turn(judge, state, rng)
        trails[seat].append(turn)
        if state.gmi_row:
            trails[GMI].append(PlayedTurn([(turn.real, 1)], turn.real))
    return state, trails


class Fit:
    """The sums that both fits need, and the weights that they are drawn back to."""

    def __init__(self, weights):
        size = MOST_FEATURES * KNOTS
        self.names = {name: at for at, name in enumerate(weights)}
        self.start = np.zeros(size)
        self.start[: len(weights) * KNOTS] = np.ravel([*weights.values()])
        # A row for each weight. Beside the features, a last column holds the points gained.
        self.surprises, self.effects = np.zeros((2, size, size + 1))
        self.choices = np.zeros((size, size))

    def vector(self, state, seat, last_round):
        """Return a seat's features and points. Knowing the last round spares most of the noise."""
        seen = prospect(state, seat)
        knot, onward = between(turns_left(last_round - state.round, state.seats[seat]))
        rows = np.zeros((MOST_FEATURES, len(TURNS)))
        at = [self.names.setdefault(str(name), len(self.names)) for name in seen.features]
        amounts = np.array([*seen.features.values()], float)
        rows[at, knot], rows[at, knot + 1] = amounts * (1 - onward), amounts * onward
        return np.append(rows[:, 1:], seen.points)

    def learn(self, end, seat, trail):
        real, best, expected = np.zeros((3, len(trail) + 1, len(self.start) + 1))
        best[-1, -1] = end.result.points[seat]
        for at, turn in enumerate(trail):
            states = {id(state): state for state, _ in turn.odds}
            vectors = {key: self.vector(state, seat, end.round) for key, state in states.items()}
            real[at], best[at] = vectors[id(turn.real)], vectors[id(turn.odds[0][0])]
            expected[at] = sum(share * vectors[id(state)] for state, share in turn.odds)
        surprises, luck = best[1:] - real[:-1], (real - expected)[:-1, :-1]
        self.surprises += traced(real[:-1, :-1], TRACE).T @ surprises
        self.effects += traced(luck, CHOICE_TRACE).T @ surprises
        self.choices += luck.T @ luck

    def weights(self):
        steps = np.eye(KNOTS) - np.eye(KNOTS, k=-1)
        smooth = np.kron(np.eye(MOST_FEATURES), np.eye(KNOTS) + 3 * steps.T @ steps)
        prior = STIFFNESS * smooth
        for at in (self.names[role] * KNOTS for role in ROLES):
            prior[at : at + KNOTS] /= 1000
        left, right = prior - self.surprises[:, :-1], prior @ self.start + self.surprises[:, -1]
        weights = np.linalg.solve(left, right)
        left, right = self.choices + CORRECTION_STIFFNESS * smooth, self.effects @ [*weights, 1]
        rows = (weights + np.linalg.solve(left, right)).reshape(-1, KNOTS).round(2) + 0.0
        return {name: rows[at].tolist() for name, at in sorted(self.names.items())}

    def batch(self, weights, deals):
        """Return the weights that follow from one more batch of games."""
        for sums in (self.surprises, self.effects, self.choices):
            sums *= MEMORY
        judge, scores, solo = Judge(weights), [], []
        for deal in deals:
            end, trails = play(judge, deal)
            for seat, trail in enumerate(trails):
                self.learn(end, seat, trail)
            points = end.result.points
            scores += points[: end.players]
            solo += [points[0] - points[GMI]] * (end.players == 1)
        print(f"mean score {fmean(scores):.0f}, lead over GMI {fmean(solo):+.0f}", flush=True)
        return self.weights()


def traced(rows, share):
    """Add to each turn's row a fading trace of those before."""
    rows = rows.copy()
    for turn in range(1, len(rows)):
        rows[turn] += share * rows[turn - 1]
    return rows


def write(weights):
    lines = "".join(f"{name} = {row}\n" for name, row in weights.items())
    WEIGHTS.write_text(HEADER + lines, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--batches", type=int, default=20)
    parser.add_argument("--games", type=int, default=60, help="in each batch")
    asked = parser.parse_args()
    weights = tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))
    fit = Fit(weights)
    for start in range(FIRST_DEAL, FIRST_DEAL + asked.batches * asked.games, asked.games):
        weights = fit.batch(weights, range(start, start + asked.games))
    write(weights)
