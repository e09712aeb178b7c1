"""Remarks on a component set that loads, but looks mistyped."""

from collections.abc import Iterator

from tabletop_engines import Source

from .._model.cards import PLANETS, POSITIONS
from .._model.components import Components, Deck
from .._model.goods import RESOURCES, Goods
from .components import has_rendezvous, pile_at


def review_components(components: Components, shipped: Components) -> Iterator[str]:
    """Every field takes effect, and the counts are checked on loading. This finds likely slips."""
    yield from _review_yields(components, shipped)
    yield from _review_orbits(components.cards)
    if components.cards.source is Source.RULEBOOK:
        for position in POSITIONS:
            if pile_at(components.cards, position) == pile_at(shipped.cards, position):
                yield f'cards.{position}: these are still our stand-ins, but source is "rulebook"'
    if components.pieces.vehicles == 1:
        yield "pieces.vehicles: with one piece nothing can merge, so there are only ships"


def _review_yields(components: Components, shipped: Components) -> Iterator[str]:
    for planet in PLANETS:
        typed, printed = components.yields.at(planet), shipped.yields.at(planet)
        if typed != printed:
            yield f"yields.{planet}: {_listed(typed)}, where the rulebook has {_listed(printed)}"


def _listed(goods: Goods) -> str:
    return " and ".join(f"{goods.of(each)} {each}" for each in RESOURCES if goods.of(each))


def _review_orbits(cards: Deck) -> Iterator[str]:
    """An edge that is typed as "." throughout a pile cuts the system in two."""
    for position in POSITIONS:
        segments = [segment for face in pile_at(cards, position) for segment in face.lanes]
        if position is not POSITIONS[0] and not any(each.left for each in segments):
            yield f"cards.{position}: no orbit reaches a left edge, so none can link that way"
        if position is not POSITIONS[-1] and not any(each.right for each in segments):
            yield f"cards.{position}: no orbit reaches a right edge, so none can link that way"
    others = {f"jokers[{index}]": face for index, face in enumerate(cards.jokers)}
    for name, face in (others | {"beginner_earth": cards.beginner_earth}).items():
        if not has_rendezvous(face):
            yield f"cards.{name}: it has no rendezvous point, so nothing can be earned on it"
