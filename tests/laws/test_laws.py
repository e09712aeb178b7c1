"""Every game, variant and player count, under random play and bot play."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.laws.laws import LAWS
from tests.support import SETUPS, finished, kit


@pytest.mark.parametrize("policy", ["random", "bot"])
@pytest.mark.parametrize("setup", SETUPS, ids=str)
@settings(max_examples=settings().max_examples // 100, phases=[Phase.generate])
@given(salt=st.integers(0, 2**32))
def test_the_laws_hold(setup, policy, salt):
    seed = Random(f"{setup} {policy} {salt}").getrandbits(128)
    match = finished.__wrapped__(setup, policy, seed)
    for law in LAWS:
        law(match, kit(setup.game), Random(seed))
