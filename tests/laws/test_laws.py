"""Every game, variant and player count. `thorough` tries twenty times as many matches."""

from itertools import groupby
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tabletop_engines.testing import check_laws
from tests.laws.laws import secrets_are_the_rulebooks, values_match_the_schema
from tests.support import SETUPS, finished, kit


def everyday(setups):
    """Yield one player count of each variant, and not always the same."""
    for index, (_, counts) in enumerate(groupby(setups, lambda setup: setup[:2])):
        yield (counts := list(counts))[index % len(counts)]


EVERYDAY = set(everyday(SETUPS))
CASES = [pytest.param(s, marks=() if s in EVERYDAY else pytest.mark.exhaustive) for s in SETUPS]
pytestmark = pytest.mark.parametrize("setup", CASES, ids=str)
few = settings(max_examples=settings().max_examples // 100, phases=[Phase.generate])


@few
@given(salt=st.integers(0, 2**32))
def test_the_laws_hold(setup, salt):
    check_laws(
        setup.game,
        players=setup.players,
        options=setup.options,
        seed=Random(f"{setup} {salt}").getrandbits(128),
        max_steps=kit(setup.game).step_bound(setup.start(0).state),
        forgotten=kit(setup.game).FORGOTTEN,
    )


@few
@given(salt=st.integers(0, 2**32))
def test_secrets_and_the_schema_satisfy_an_outside_judge(setup, salt):
    seed = Random(f"{setup} {salt}").getrandbits(128)
    match = finished.__wrapped__(setup, "random", seed)
    secrets_are_the_rulebooks(match, kit(setup.game), Random(seed))
    values_match_the_schema(match, Random(seed))
