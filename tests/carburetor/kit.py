"""What the laws need to know about Carburetor."""

EXTRA_SETUPS = {"short": ((2,), {"monopoly_margin": 0, "max_rounds": 12})}
"""Set-ups beyond the variants, as `name: (player counts, options)`."""

FORGOTTEN = ()
"""Event types that show a former secret to all, after which views forget it."""


def step_bound(state):
    """CA-39. A turn has a terrorist, the era's placements, a burn for each of 71 plains,
    12 actions and their end, a refill for each plain, and six purchases and placements."""
    turn = 1 + state.players + 71 + 13 + 71 + 12 + 1
    return state.players * (1 + state.max_rounds * turn)


def disguise(state, seat, rng):
    """Return a state that differs only in what `seat` may not know: there is only the seed."""
    return state
