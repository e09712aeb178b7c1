"""The cards' faces, in the form that is quickest to ask about."""

from collections.abc import Iterable

from tabletop_engines.authoring import per_set, record

from .cards import CARDS, Card
from .components import LANE_COUNT, LANES, Components, Face, Segment
from .state import LaidCard


@record
class Orbits:
    """A face as it lies, with the lanes that have each feature."""

    face: Face
    present: frozenset[int]
    left: frozenset[int]
    right: frozenset[int]
    rendezvous: frozenset[int]


def _orbits(face: Face) -> Orbits:
    lanes = list(zip(LANES, face.lanes, strict=True))
    return Orbits(
        face,
        present=frozenset([lane for lane, segment in lanes if segment.present]),
        left=frozenset([lane for lane, segment in lanes if segment.left]),
        right=frozenset([lane for lane, segment in lanes if segment.right]),
        rendezvous=frozenset([lane for lane, segment in lanes if segment.rendezvous]),
    )


NO_CARD = _orbits(Face((Segment.EMPTY,) * LANE_COUNT))


@per_set
def card_orbits(components: Components) -> dict[Card, tuple[Orbits, Orbits]]:
    """Return each card's orbits, upright and flipped: index them by `flipped`."""
    faces = {card: components.cards.face(card) for card in CARDS}
    return {card: (_orbits(face), _orbits(face.upside_down())) for card, face in faces.items()}


def top_cards(components: Components, stacks: Iterable[tuple[LaidCard, ...]]) -> tuple[Orbits, ...]:
    orbits = card_orbits(components)
    return tuple([orbits[s[-1].card][s[-1].flipped] if s else NO_CARD for s in stacks])
