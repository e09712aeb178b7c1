"""What makes a component set impossible, and what makes one look mistyped."""

from collections.abc import Iterator

from tabletop_engines import Source
from tabletop_engines.authoring import require

from .._model.cards import PLANETS, POSITIONS, SPACE, Position
from .._model.components import Components, Deck, Face
from .._model.goods import RESOURCES, Goods

_MOST_YIELD = 99


def check_components(components: Components) -> None:
    cards = components.cards
    for position in POSITIONS:
        pile = _pile(cards, position)
        for index, face in enumerate(pile):
            field = f"cards.{position}[{index}]"
            _check_face(face, field)
            if position in SPACE:
                require(not _has_rendezvous(face), field, "Space has no rendezvous points")
        if position in PLANETS:
            reason = "no card has a rendezvous point, so nothing could be earned here"
            require(any(map(_has_rendezvous, pile)), f"cards.{position}", reason)
    for index, face in enumerate(cards.jokers):
        _check_face(face, f"cards.jokers[{index}]")
    _check_face(cards.beginner_earth, "cards.beginner_earth")
    for planet in PLANETS:
        goods, field = components.yields.at(planet), f"yields.{planet}"
        require(goods.total, field, "every planet yields something")
        reason = f"a planet yields at most {_MOST_YIELD} of a resource"
        require(max(goods.amounts) <= _MOST_YIELD, field, reason)


def _check_face(face: Face, field: str) -> None:
    require(any(segment.present for segment in face.lanes), field, "a card needs an orbit")


def _has_rendezvous(face: Face) -> bool:
    return any(segment.rendezvous for segment in face.lanes)


def review_components(components: Components, shipped: Components) -> Iterator[str]:
    """Every field takes effect, and the counts are checked on loading. This finds likely slips."""
    yield from _review_yields(components, shipped)
    yield from _review_orbits(components.cards)
    if components.cards.source is Source.RULEBOOK:
        for position in POSITIONS:
            if _pile(components.cards, position) == _pile(shipped.cards, position):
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
        segments = [segment for face in _pile(cards, position) for segment in face.lanes]
        if position is not POSITIONS[0] and not any(each.left for each in segments):
            yield f"cards.{position}: no orbit reaches a left edge, so none can link that way"
        if position is not POSITIONS[-1] and not any(each.right for each in segments):
            yield f"cards.{position}: no orbit reaches a right edge, so none can link that way"
    others = {f"jokers[{index}]": face for index, face in enumerate(cards.jokers)}
    for name, face in (others | {"beginner_earth": cards.beginner_earth}).items():
        if not _has_rendezvous(face):
            yield f"cards.{name}: it has no rendezvous point, so nothing can be earned on it"


def _pile(cards: Deck, position: Position) -> tuple[Face, ...]:
    pile: tuple[Face, ...] = getattr(cards, position)
    return pile
