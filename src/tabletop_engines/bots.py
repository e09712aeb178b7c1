"""Bots, and games played by them.

A bot is a picklable callable `(view, actions, rng) -> action`. It is given a view and
never a state, so it cannot cheat.
"""

import pickle
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent import futures
from concurrent.futures import Executor, Future
from functools import partial
from hashlib import blake2b
from itertools import islice
from random import Random
from typing import Any, TypeVar

from ._core.arguments import checked_options
from ._core.chance import checked_seed, seed_key
from ._core.engine import A, Bot, E, S, V
from ._core.errors import FormatError, IllegalActionError, SetupError, TabletopError, quote
from ._core.game import Game, checked_game
from ._core.match import Match
from ._core.records import record
from ._core.score import Score

__all__ = ["Bot", "BotError", "Outcome", "play_out", "random_bot", "simulate"]

_T = TypeVar("_T")

_GAME_SEED_BYTES = 6  # Short enough to type, and exact as a JSON number.
_LARGEST_BATCH = 32
_BATCHES_IN_FLIGHT = 64


class BotError(TabletopError):
    """A bot raised an exception or picked an illegal action.

    Attributes:
        seed: The seed of `play_out`; from `simulate`, also that of the deal.
        step: The step that the bot was to play, counted from 1.
        seat: The bot's seat.
    """

    def __init__(self, message: str, *, seed: int, step: int, seat: int) -> None:
        super().__init__(message)
        self.seed: int = seed
        self.step: int = step
        self.seat: int = seat

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), seed=self.seed, step=self.step, seat=self.seat), self.args


@record
class Outcome:
    """One simulated game.

    Attributes:
        seed: Given to both `new_game` and `play_out`, it plays the game again.
        score: The final score.
        length: How many steps it took.
    """

    seed: int
    score: Score
    length: int


def random_bot(view: object, actions: Sequence[_T], rng: Random) -> _T:
    """Pick any legal action, each as likely."""
    return rng.choice(actions)


def play_out(
    match: Match[S, A, E, V], bots: Sequence[Bot[V, A]], *, seed: int
) -> Match[S, A, E, V]:
    """Play a match to its end, with one bot a seat. The seed fixes the bots' generators.

    Raises:
        SetupError: A bad seed, or not one bot for each seat.
        BotError: A bot raised an exception or picked an illegal action.
    """
    if not isinstance(match, Match):
        raise SetupError(f"expected a Match, found {quote(match)}")
    game = match.game
    if _seats(bots) != game.players(match.state):
        raise SetupError(f"{game.players(match.state)} seats need as many bots, not {len(bots)}")
    rngs = [Random(f"{checked_seed(seed)}/{seat}") for seat in range(len(bots))]
    while (seat := match.state.to_act) is not None:
        actions = game.legal_actions(match.state)
        if not actions:
            raise FormatError("the game is not over, yet the deciding seat has no legal action")
        bot = bots[seat]
        view: Any = None if bot is random_bot else game.view(match.state, seat)
        try:
            action = bot(view, actions, rngs[seat])
        except Exception as error:
            raise _bot_error(f"raised {error!r}", match, seat, seed) from error
        try:
            match = match.play(action)
        except IllegalActionError as error:
            raise _bot_error(f"picked {action!r} ({error})", match, seat, seed) from error
    return match


def simulate(
    game: Game[S, A, E, V],
    bots: Sequence[Bot[V, A]],
    *,
    games: int,
    seed: int,
    options: Mapping[str, object] | None = None,
    executor: Executor | None = None,
) -> Iterator[Outcome]:
    """Play many games and yield their outcomes in order, the same on any executor.

    Args:
        game: The game.
        bots: One for each seat.
        games: How many to play.
        seed: Fixes every game's own seed.
        options: Keywords for `new_game`, `components` among them.
        executor: Where to play; here, by default. At most 64 batches are in flight.

    Raises:
        SetupError: A bad count, seed, option or executor; raised at once.
        BotError: A bot failed; raised after the outcomes before its game.
    """
    if type(games) is not int or games < 0:
        raise SetupError(f"games is a count, not {quote(games)}")
    keywords = checked_options(options)
    checked_game(game).new_game(players=_seats(bots), seed=checked_seed(seed), **keywords)
    play = partial(_play_batch, game, tuple(bots), keywords, seed)
    if executor is None:
        return _outcomes(play(range(index, index + 1)) for index in range(games))
    _check_executor(executor, bots)
    size = max(1, min(_LARGEST_BATCH, games // _BATCHES_IN_FLIGHT))
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    return _outcomes(_in_order(executor.submit(play, batch) for batch in batches))


def _seats(bots: Sequence[object]) -> int:
    if not isinstance(bots, Sequence) or not all(map(callable, bots)):
        raise SetupError("bots are a sequence with one callable for each seat")
    return len(bots)


def _check_executor(executor: object, bots: Sequence[object]) -> None:
    if not hasattr(executor, "submit"):
        raise SetupError(f"expected a concurrent.futures.Executor, found {quote(executor)}")
    if isinstance(executor, futures.ProcessPoolExecutor):
        try:
            pickle.dumps(bots)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise SetupError(f"bots must pickle to go to other processes: {error}") from None


def _bot_error(what: str, match: Match, seat: int, seed: int) -> BotError:
    step = match.position + 1
    message = f"seed {seed}, step {step}: the bot in seat {seat} {what}"
    return BotError(message, seed=seed, step=step, seat=seat)


def _play_batch(
    game: Game, bots: Sequence[Bot], options: dict[str, object], run_seed: int, indexes: range
) -> list[Outcome | BotError]:
    """Play some of a run's games. A failure is returned, so those before it are not lost."""
    results: list[Outcome | BotError] = []
    for index in indexes:
        name = blake2b(b"game %d" % index, key=seed_key(run_seed), digest_size=_GAME_SEED_BYTES)
        seed = int.from_bytes(name.digest(), "little")
        match = Match.start(game, game.new_game(players=len(bots), seed=seed, **options))
        try:
            match = play_out(match, bots, seed=seed)
        except BotError as error:
            return [*results, error]
        results.append(Outcome(seed, game.score(match.state), match.length))
    return results


def _in_order(submissions: Iterator[Future[_T]]) -> Iterator[_T]:
    """Yield results in order, submitting one more as each is taken."""
    in_flight = deque(islice(submissions, _BATCHES_IN_FLIGHT))
    try:
        while in_flight:
            result = in_flight.popleft().result()
            in_flight.extend(islice(submissions, 1))
            yield result
    finally:
        for future in in_flight:
            future.cancel()


def _outcomes(batches: Iterator[list[Outcome | BotError]]) -> Iterator[Outcome]:
    for batch in batches:
        for result in batch:
            if isinstance(result, BotError):
                raise result
            yield result
