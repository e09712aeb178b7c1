import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count, islice
from multiprocessing import get_context

import pytest

from tabletop_engines import GAME_NAMES, Match, SetupError, edison, get_game
from tabletop_engines.bots import BotError, play_out, random_bot, simulate
from tabletop_engines.edison import GAME

BOTS = [GAME.bot, random_bot, random_bot]


def run(executor=None, bots=BOTS, games=12):
    options = {"advanced": True}
    return simulate(GAME, bots, games=games, seed=5, options=options, executor=executor)


def fails_on_oil(view, actions, rng):
    if sum(racer.skidding for racer in view.racers) > 1:
        raise RuntimeError("too slippery")
    return rng.choice(actions)


def test_an_outcomes_seed_plays_its_game_again():
    outcomes = list(run())
    assert len({outcome.seed for outcome in outcomes}) == 12
    for outcome in outcomes[:3]:
        opening = edison.new_game(players=3, seed=outcome.seed, advanced=True)
        match = play_out(Match.start(GAME, opening), BOTS, seed=outcome.seed)
        assert (edison.score(match.state), match.length) == (outcome.score, outcome.length)


def test_rotation_moves_each_bot_on_one_seat_and_keeps_the_deals():
    outcomes = list(simulate(GAME, BOTS, games=4, seed=5, rotate=True, keep=True))
    fixed = list(simulate(GAME, BOTS, games=4, seed=5))
    assert [outcome.bots for outcome in outcomes] == [(0, 1, 2), (2, 0, 1), (1, 2, 0), (0, 1, 2)]
    assert [outcome.seed for outcome in outcomes] == [outcome.seed for outcome in fixed]
    assert {(outcome.bots, outcome.match) for outcome in fixed} == {((0, 1, 2), None)}
    for outcome in outcomes:
        opening = Match.start(GAME, edison.new_game(players=3, seed=outcome.seed))
        seated = [BOTS[bot] for bot in outcome.bots]
        assert outcome.match == play_out(opening, seated, seed=outcome.seed)


def test_an_outcome_says_who_began_and_how_many_rounds_were_played():
    game, options = get_game("prospector"), {"rounds": 3}
    outcomes = list(simulate(game, [random_bot] * 3, games=6, seed=1, options=options, keep=True))
    for outcome in outcomes:
        assert outcome.first == game.view(outcome.match.opening, None).first_player
        assert outcome.rounds == 3
    assert len({outcome.first for outcome in outcomes}) > 1


def test_a_process_pool_gives_the_same_outcomes_and_errors():
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        assert list(run(pool)) == list(run())
        kept = partial(simulate, GAME, BOTS, games=4, seed=5, rotate=True, keep=True)
        assert list(kept(executor=pool)) == list(kept())
        with pytest.raises(SetupError, match="bots must pickle"):
            run(pool, [lambda *_: None] * 3)
        failures = []
        for executor in (pool, None):
            with pytest.raises(BotError) as caught:
                list(run(executor, [fails_on_oil] * 3))
            failures.append(str(caught.value))
    assert failures[0] == failures[1]


def test_a_dask_cluster_gives_the_same_outcomes_though_a_twin_run_is_closed():
    from dask.distributed import Client, LocalCluster

    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **settings) as cluster, Client(cluster) as client:
        closed, kept = (run(client.get_executor(), games=40) for _ in range(2))
        first = next(kept)
        assert next(closed) == first
        closed.close()
        assert [first, *kept] == list(run(games=40))


def test_outcomes_stream_with_a_bounded_number_of_batches_in_flight():
    class Counting(ThreadPoolExecutor):
        submitted = 0

        def submit(self, *arguments):
            self.submitted += 1
            return super().submit(*arguments)

    bots = [random_bot] * 3
    with Counting(1) as pool:
        outcomes = run(pool, bots, games=10**9)
        assert list(islice(outcomes, 3)) == list(run(bots=bots, games=3))
        outcomes.close()
    assert pool.submitted <= 64 + 3


def test_slow_games_go_one_to_a_batch_so_that_stopping_is_prompt(monkeypatch):
    class Measuring(ThreadPoolExecutor):
        def submit(self, play, batch):
            sizes.append(len(batch))
            return super().submit(play, batch)

    for seconds, largest in ((5, 1), (0.0001, 32)):
        sizes = []
        clock = partial(next, count(0, seconds))
        monkeypatch.setattr("tabletop_engines.bots._simulation.perf_counter", clock)
        with Measuring(1) as pool, closing(run(pool, [random_bot] * 3, games=10**9)) as outcomes:
            list(islice(outcomes, 2))
        assert max(sizes) == largest


def test_a_bot_that_raises_is_reported_with_its_seed_and_step():
    with pytest.raises(BotError, match=r"seed \d+, step \d+: .*too slippery") as caught:
        list(run(bots=[fails_on_oil] * 3))
    error = caught.value
    opening = Match.start(GAME, edison.new_game(players=3, seed=error.seed, advanced=True))
    match = play_out(opening, [random_bot] * 3, seed=error.seed).goto(error.step - 1)
    assert sum(racer.skidding for racer in match.state.racers) > 1
    assert GAME.to_act(match.state) == error.seat


def test_a_bot_that_picks_an_illegal_action_is_reported():
    with pytest.raises(BotError, match=r"step 2: the bot in seat 1 picked 'pass'"):
        list(run(bots=[random_bot, lambda *_: "pass", random_bot]))


@pytest.mark.parametrize(
    "keywords",
    [
        {"games": -1},
        {"seed": -1},
        {"options": {"seed": 1}},
        {"options": {"x": 1}},
        {"bots": [1]},
        {"executor": 4},
    ],
)
def test_bad_arguments_are_refused_at_once(keywords):
    with pytest.raises(SetupError):
        simulate(GAME, **{"bots": BOTS, "games": 1, "seed": 1, **keywords})


def test_play_out_needs_a_bot_for_each_seat():
    with pytest.raises(SetupError, match="2 seats need as many bots, not 3"):
        play_out(Match.start(GAME, edison.new_game(players=2)), BOTS, seed=1)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_games_and_their_bots_pickle(name):
    game = get_game(name)
    assert pickle.loads(pickle.dumps((game, game.bot))) == (game, game.bot)
