"""The cards in a hand: faces for their holder, and backs for everyone else."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import Svg

from .._model.cards import Card, Position
from .._model.components import LANES, Face
from .._model.goods import NOTHING, RESOURCES, Goods
from .._model.view import SeatView, View
from . import art
from .art import NIGHT, STARLIGHT
from .pieces import card_name, face_name, short_name
from .planets import JOKER, LOOKS, emblem, planet
from .targets import face_id

_WIDTH, _HEIGHT, _GAP = 80, 124, 6
_BAND, _LANE = 20, 12.4
_BACK_HEIGHT = 28
_FACES_KEPT = 512


def hand(view: View, seen: SeatView, voice: Voice) -> tuple[Svg, float]:
    """Beginners see each card both ways up, one above the other, and may point at either."""
    cards, pitch = [], _HEIGHT + _GAP
    for column, (card, faces) in enumerate(zip(seen.hand or (), seen.faces, strict=True)):
        names = (short_name(card, voice), voice.say("label.upside_down"))
        goods = NOTHING if card.joker else view.components.yields.at(card.pile)
        sides = (
            svg.group(
                *_face(card, face, names[row], goods),
                at=(0, pitch * row),
                title=face_name(card, bool(row), voice) if view.beginner else None,
                id=face_id(card, bool(row)) if view.beginner else None,
            )
            for row, face in enumerate(faces)
        )
        at = ((_WIDTH + _GAP) * column, 0)
        cards.append(svg.group(*sides, at=at, title=card_name(card, voice), id=f"card-{card}"))
    return svg.group(*cards), pitch * max(map(len, seen.faces), default=0)


@lru_cache(_FACES_KEPT)
def _face(card: Card, face: Face, name: str, goods: Goods) -> tuple[Svg, ...]:
    look, middle = JOKER if card.joker else LOOKS[card.pile], _WIDTH / 2
    lanes = (
        svg.group(
            *art.orbit(face.segment(n), n, _WIDTH, ring=4.5, weight=2.5),
            at=(0, _BAND + _LANE * (n - 0.4)),
        )
        for n in LANES
    )
    return (
        svg.rect(0, 0, _WIDTH, _HEIGHT, rx=6, fill=look.deep, stroke=look.bright, stroke_width=2),
        svg.path(f"M0 {_BAND}V6q0-6 6-6H{_WIDTH - 6}q6 0 6 6V{_BAND}z", fill=look.bright),
        svg.text(middle, _BAND / 2, name, size=12, anchor="middle", fill=NIGHT, room=_WIDTH - 2),
        emblem(None if card.joker else card.pile, middle, _BAND + _LANE * 3.6, 1.1),
        *lanes,
        *_yield(goods),
    )


def _yield(goods: Goods) -> Iterator[Svg]:
    found = [each for each in RESOURCES if goods.of(each)]
    pitch, y = min(28, (_WIDTH - 4) / max(1, len(found))), _HEIGHT - 9
    for index, each in enumerate(found):
        x = _WIDTH / 2 + pitch * (index - (len(found) - 1) / 2)
        yield art.resource(each, x - 5, y, 0.75)
        yield svg.text(x + 1, y, goods.of(each), size=12, fill=STARLIGHT)


def backs(seen: SeatView, voice: Voice) -> tuple[Svg, float]:
    cards = (_back(pile, column, voice) for column, pile in enumerate(seen.backs))
    return svg.group(*cards), _BACK_HEIGHT + 4


def _back(pile: Position, column: int, voice: Voice) -> Svg:
    look, middle = LOOKS[pile], _BACK_HEIGHT / 2
    return svg.group(
        svg.rect(0, 0, _WIDTH, _BACK_HEIGHT, rx=5, fill=look.deep, stroke=look.bright),
        planet(pile, 13, middle, 0.34),
        svg.text(26, middle, voice.word(pile, "short"), size=12, fill=STARLIGHT, room=53),
        at=((_WIDTH + _GAP) * column, 0),
        title=voice.word(pile),
    )
