"""What makes a component set possible."""

from tabletop_engines.authoring import require

from .._model.cards import PLANETS, POSITIONS, SPACE, Position
from .._model.components import Components, Deck, Face

_MOST_YIELD = 99


def check_components(components: Components) -> None:
    cards = components.cards
    for position in POSITIONS:
        pile = pile_at(cards, position)
        for index, face in enumerate(pile):
            field = f"cards.{position}[{index}]"
            _check_face(face, field)
            if position in SPACE:
                require(not has_rendezvous(face), field, "Space has no rendezvous points")
        if position in PLANETS:
            reason = "no card has a rendezvous point, so nothing could be earned here"
            require(any(map(has_rendezvous, pile)), f"cards.{position}", reason)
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


def has_rendezvous(face: Face) -> bool:
    return any(segment.rendezvous for segment in face.lanes)


def pile_at(cards: Deck, position: Position) -> tuple[Face, ...]:
    pile: tuple[Face, ...] = getattr(cards, position)
    return pile
