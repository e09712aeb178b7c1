"""How exploitable `strong` is at Leduc poker, with no tactics, by OpenSpiel's measure.

    python -m tests.benchmarks.leduc --calls 16 --seed 700000

Each of OpenSpiel's 936 information states is played out in our game, and the bot is called with
that seat's story. Its policy is how often it picks each action. Suits never matter, so states that
differ only by them pool their calls, which leaves 288. Few calls make the policy coarser than the
bot's, and so more exploitable.
"""

import argparse
import sys
from collections import Counter, defaultdict
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random
from time import process_time

import pyspiel
from open_spiel.python.policy import TabularPolicy, python_policy_to_pyspiel_policy

from tabletop_engines import Match
from tabletop_engines.bots import strong

sys.path.append(str(Path(__file__).parents[2] / "docs/examples/own_games"))
from leduc import DECK, GAME, Call, Fold, Raise

THEIR_GAME = pyspiel.load_game("leduc_poker")
ACTIONS = (Fold(), Call(), Raise())  # In OpenSpiel's order, as `DECK` is.


@cache
def opening(*cards):
    """Return a match that deals these cards: one to each seat, and then any to the board."""
    for seed in count():
        state = GAME.new_game(players=2, seed=seed)
        dealt = (*(seat.hand.top for seat in state.seats), state.deck.top)
        if dealt[: len(cards)] == cards:
            return Match.start(GAME, state)
    raise AssertionError


def story_of(theirs):
    """Return the deciding seat's story of one of OpenSpiel's states, and its key without suits."""
    history, seat = theirs.full_history(), theirs.current_player()
    cards = [DECK[each.action] for each in history if each.player < 0]
    bets = [each.action for each in history if each.player >= 0]
    match = opening(*cards)
    for bet in bets:
        match = match.play(ACTIONS[bet])
    assert match.to_act == seat
    assert GAME.legal_actions(match.state) == tuple(ACTIONS[n] for n in theirs.legal_actions())
    return match.story(seat), (*(card.rank for card in (cards[seat], *cards[2:])), *bets)


def policies_of(bot, seed):
    """Yield a bot's policy after one call for each state less its suits, then two, and so on."""
    policy, alike, rng = TabularPolicy(THEIR_GAME), defaultdict(list), Random(seed)
    for row, theirs in enumerate(policy.states):
        story, key = story_of(theirs)
        alike[key].append((row, story, tuple(ACTIONS[n] for n in theirs.legal_actions())))
    assert len({story for states in alike.values() for _, story, _ in states}) == 936
    picks = defaultdict(Counter)
    for calls in count(1):
        for key, states in alike.items():
            _, story, legal = states[calls % len(states)]
            picks[key][bot(story.view, legal, rng, story=story)] += 1
            for row, _, _ in states:
                policy.action_probability_array[row] = [picks[key][a] / calls for a in ACTIONS]
        yield policy


def exploitability(policy):
    return pyspiel.exploitability(THEIR_GAME, python_policy_to_pyspiel_policy(policy))


def main(arguments=None):
    parser = argparse.ArgumentParser(description="Measure how exploitable bots.strong is.")
    parser.add_argument("--calls", type=int, default=16, help="for each state, less its suits")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--effort", type=float, default=1.0)
    asked = parser.parse_args(arguments)
    print(f"random play: {exploitability(TabularPolicy(THEIR_GAME)):.2f} chips a hand")
    policies = policies_of(strong(GAME, effort=asked.effort), asked.seed)
    for calls, policy in enumerate(islice(policies, asked.calls), 1):
        measure = exploitability(policy)
        print(f"{calls} calls a state: {measure:.2f}, after {process_time():.0f} CPU s", flush=True)


if __name__ == "__main__":
    main()
