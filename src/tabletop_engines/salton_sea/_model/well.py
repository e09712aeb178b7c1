"""A well as one column of layers: the starting tile, then each claim below the last."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from .components import Claim, Components

_WELLS_KEPT = 512


class Shaft(NamedTuple):
    claims: tuple[Claim, ...]
    rocks: tuple[int, ...]
    """For each layer."""
    brine_above: tuple[int, ...]
    """For each depth of the drill, from 0: all the brine that it has ever reached."""
    emptied_at: tuple[int, ...]
    """For each claim: the brine extracted in all when its last unit goes."""


@lru_cache(_WELLS_KEPT)
def shaft(components: Components, well: tuple[int, ...]) -> Shaft:
    claims = (components.claims.start, *[components.claims.cards[claim] for claim in well])
    return Shaft(
        claims,
        tuple([rocks for claim in claims for rocks in claim.rocks]),
        (0, *accumulate([brine for claim in claims for brine in claim.brine])),
        tuple(accumulate([sum(claim.brine) for claim in claims])),
    )


@lru_cache(_WELLS_KEPT)
def brine_left(
    components: Components, well: tuple[int, ...], extracted: int
) -> tuple[tuple[int, ...], ...]:
    """Return what each layer of each claim still holds. A well empties from the top."""
    column = shaft(components, well)
    down_to = iter(column.brine_above[1:])
    return tuple(
        tuple([max(0, min(brine, next(down_to) - extracted)) for brine in claim.brine])
        for claim in column.claims
    )
