from collections import Counter
from hashlib import blake2b
from itertools import permutations

import pytest

from tabletop_engines import SetupError, edison
from tabletop_engines._core.model.chance import Dice


def documented_words(seed, counter, blocks):
    """The stream as the log format's page describes it."""
    for block in range(blocks):
        name = counter.to_bytes(8, "little") + block.to_bytes(8, "little")
        digest = blake2b(name, key=seed.to_bytes(32, "little")).digest()
        yield from (int.from_bytes(digest[at : at + 4], "little") for at in range(60, -1, -4))


@pytest.mark.parametrize(("seed", "counter"), [(0, 0), (7, 3), (2**256 - 1, 2**40)])
def test_draws_are_the_keyed_hash_of_seed_and_counter(seed, counter):
    dice = Dice(seed, counter)
    assert [dice.below(2**32) for _ in range(48)] == list(documented_words(seed, counter, 3))


def test_fixed_vectors():
    dice = Dice(7, 0)
    assert [dice.below(6) for _ in range(8)] == [3, 4, 1, 0, 4, 2, 3, 1]
    assert Dice(7, 1).shuffled(range(8)) == (3, 7, 2, 4, 5, 0, 6, 1)


def test_a_draw_rejects_the_words_that_would_bias_it():
    limit = 3 * 2**30  # Plain modulo would make the lowest third twice as likely.
    dice = Dice(1, 0)
    fair = [word for word in documented_words(1, 0, 4) if word < limit]
    assert len(fair) < 64 and [dice.below(limit) for _ in fair] == fair


def test_every_order_of_a_shuffle_is_as_likely():
    counts = Counter(Dice(1, counter).shuffled("abcd") for counter in range(12_000))
    chi_square = sum((counts[order] - 500) ** 2 / 500 for order in permutations("abcd"))
    assert chi_square < 49.7  # The 99.9th percentile, at 23 degrees of freedom.


def test_no_seed_means_a_fresh_one():
    assert len({edison.new_game(players=2).chance.seed for _ in range(5)}) == 5


@pytest.mark.parametrize("seed", [-1, 2**256, True, 1.0, "7"])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(SetupError, match="a seed is an integer"):
        edison.new_game(players=2, seed=seed)
