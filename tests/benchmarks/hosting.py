"""What a request costs early and late in a game, what `Host` adds, and what a step weighs."""

import json
from functools import partial
from itertools import pairwise
from statistics import median, quantiles
from time import process_time

from tabletop_engines import GAME_NAMES, Host, Match, get_game
from tabletop_engines.bots import play_out
from tests.benchmarks.costs import long_match, seconds

POSITIONS = (200, 20_000)
REQUESTS = 40
ROUNDS = 5
STEPS = 1_500
HOSTED_STEPS = 1_000
MOST_OVERHEAD = 1.3


def serve(stored, step, token):
    """Load, submit, then make a delta for each seat, the line to append and the next snapshot."""
    before = Match.loads(stored)
    match = before.submit(step.action, seat=step.seat, token=token)
    deltas = [match.delta(seat, since=token) for seat in range(match.state.players)]
    return deltas, match.dumps(since=before.position), match.snapshot()


def requests(match, position, store, count):
    steps = match.steps
    for start in range(position, position + count):
        match = match.goto(start)
        yield partial(serve, store(match), steps[start], match.token)


def request_costs():
    longest = long_match()
    batches = {at: list(requests(longest, at, Match.snapshot, REQUESTS)) for at in POSITIONS}
    costs = {at: [] for at in POSITIONS}
    for _ in range(ROUNDS):  # They take turns, since the machine's speed drifts.
        for at, batch in batches.items():
            costs[at] += [seconds(request, 1) for request in batch]
    print("| Step | From a snapshot, ms | From the whole log, ms | Snapshot, bytes |")
    for at in POSITIONS:
        whole = seconds(*requests(longest, at, Match.dumps, 1), 3)
        size = len(longest.goto(at).snapshot())
        print(f"| {at:,} | {median(costs[at]) * 1000:.1f} | {whole * 1000:,.0f} | {size:,} |")
    early, late = (median(costs[at]) for at in POSITIONS)
    print(f"Late over early: {late / early:.2f}")


def bare(match, seat, action, token):
    match = match.submit(action, seat=seat, token=token)
    return match, match.delta(seat, since=token)["token"]


def hosted(host, seat, action, token):
    move = {"jsonrpc": "2.0", "id": 1, "method": "move"}
    host, _ = host.handle({**move, "params": {"token": token, "action": action}}, seat=seat)
    sync = {"jsonrpc": "2.0", "id": 2, "method": "sync", "params": {"since": token}}
    host, reply = host.handle(sync, seat=seat)
    return host, reply["result"]["token"]


def protocol_cost(game):
    """Play the same games by `submit` and `delta`, and by `move` and `sync`. Return the ratio."""
    spent, steps, seed = {bare: 0, hosted: 0}, 0, 0
    while steps < HOSTED_STEPS:
        seed += 1
        state = game.new_game(players=4, seed=seed)
        one, other = Match.start(game, state), Match.start(game, state)
        tables = {bare: (one, one.token), hosted: (Host(other), other.token)}
        for step in play_out(Match.start(game, state), [game.bot] * 4).steps:
            steps, actions = steps + 1, {bare: step.action, hosted: game.to_json(step.action)}
            # They take turns to go first, since the second finds the caches warm.
            for way in (bare, hosted) if steps % 2 else (hosted, bare):
                (table, token), began = tables[way], process_time()
                tables[way] = way(table, step.seat, actions[way], token)
                spent[way] += process_time() - began
    ratio = spent[hosted] / spent[bare]
    each = " | ".join(f"{1000 * total / steps:.2f}" for total in spent.values())
    print(f"| {game.title} | {each} | {ratio:.2f} |")
    return ratio


def weight(data):
    return len(json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode())


def wire_sizes(game):
    """Weigh each step of whole four-player games of bots, for each seat that then waits."""
    deltas, frames, steps, seed = [], [], 0, 0
    while steps < STEPS:
        seed += 1
        opening = Match.start(game, game.new_game(players=4, seed=seed))
        whole = play_out(opening, [game.bot] * 4, seed=seed)
        steps += whole.length
        for before, match in pairwise(whole.positions()):
            since = before.token
            waiting = [seat for seat in range(4) if seat != match.to_act]
            deltas += [weight(match.delta(seat, since=since)) for seat in waiting]
            frames.append(weight(game.to_json(match.frame(waiting[0], since=since))))
    figures = median(deltas), quantiles(deltas, n=20)[-1], median(frames)
    print(f"| {game.title} |", " | ".join(f"{figure:,.0f}" for figure in figures), "|")


if __name__ == "__main__":
    request_costs()
    print("\n| Game | Delta, median bytes | Delta, 95th percentile | Frame, median |")
    for name in GAME_NAMES:
        wire_sizes(get_game(name))
    print("\n| Game | submit and delta, ms | move and sync, ms | Ratio |")
    if max(protocol_cost(get_game(name)) for name in GAME_NAMES) > MOST_OVERHEAD:
        raise SystemExit(f"the protocol costs more than {MOST_OVERHEAD} times the bare calls")
