"""The table as panels: the track, this turn's cards, the scores, a legend, and each seat."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import EDGE, FADED, PANEL_WIDTH, PAPER, Drawing, Svg

from .._model.cards import TYPE_OF, VEHICLES, Card
from .._model.view import View
from .._rules.cards import CARDS_PER_TURN
from . import art, oval
from .targets import PLAYED, SCORES, card_id
from .words import multipliers, roles, stakes

_HAND_TOP = 68
_OWN_SCALE = 1.35  # The viewer's own cards are large enough for a finger.
_RIVALS_ROW = 9


def panels(view: View, voice: Voice) -> Iterator[Drawing]:
    track = oval.oval(view, voice)
    title = voice.say("label.track")
    yield Drawing("track", title, oval.HEIGHT, *track, width=oval.WIDTH, zoom=True)
    yield _played(view, voice)
    yield _scores(view, voice)
    yield oval.legend(voice)
    for seat in range(view.players):
        yield _seat(view, seat, voice)


def _played(view: View, voice: Voice) -> Drawing:
    title, parts = voice.say("label.played"), []
    for index in range(CARDS_PER_TURN):
        x, down = 46 + 76 * index, view.played[index : index + 1]
        face = art.card(down[0].card) if down else art.blank_card(PAPER, EDGE)
        name = voice.word(down[0].card) if down else None
        parts.append(svg.group(face, at=(x, 72), transform="scale(1.4)", title=name))
        parts.append(svg.seat_badge(x + 24, 100, (view.first_player + index) % view.players))
    parts.append(svg.seat_badge(298, 62, view.mover, 14))
    parts.append(svg.text(298, 90, voice.say("label.mover"), anchor="middle", room=100))
    return Drawing(PLAYED, title, 122, svg.heading(title), svg.group(*parts, id=PLAYED))


def _scores(view: View, voice: Voice) -> Drawing:
    title = voice.say("label.scores")
    parts = [
        svg.rect(4, 4, PANEL_WIDTH - 8, 144, rx=6, fill="none"),  # A mark on it clears the text.
        svg.heading(title, 190),
        svg.text(280, 18, voice.say("label.worth"), size=12, anchor="end", fill=FADED, room=76),
        svg.text(346, 18, voice.say("label.score"), size=12, anchor="end", fill=FADED, room=56),
    ]
    for row, racer in enumerate(view.racers):
        y = 46 + 28 * row
        parts += [
            art.vehicle(racer.vehicle, 28, y, 0.9),
            svg.text(52, y, voice.word(racer.vehicle, "cap"), room=150),
            svg.text(280, y, f"{view.worth_of(racer.vehicle):+}", anchor="end", fill=FADED),
            svg.text(346, y, racer.score, size=18, anchor="end", bold=True, room=56),
        ]
    return Drawing(SCORES, title, 152, svg.group(*parts, title=title, id=SCORES))


def _seat(view: View, seat: int, voice: Voice) -> Drawing:
    name, seen = voice.name(seat), view.seats[seat]
    lit = seat in view.result.winners if view.result else seat == view.to_act
    head = svg.seat_heading(seat, name, roles(view, seat, voice), lit=lit)
    if seen.hand is None:
        backs = (svg.group(art.card_back(), at=(29 + 17 * n, 27)) for n in range(seen.hand_size))
        hand = svg.group(*backs, title=voice.say("label.cards", count=seen.hand_size))
        height = art.CARD_HEIGHT + 8.0
    else:
        hand, height = _hand(seat, seen.hand, voice, own=seat == view.seat)
    cards = svg.group(hand, at=(0, _HAND_TOP))
    return Drawing(
        f"seat-{seat}", name, _HAND_TOP + height + 4, head, _stakes(view, seat, voice), cards
    )


def _stakes(view: View, seat: int, voice: Voice) -> Svg:
    weights = view.seats[seat].weights
    if weights is None:
        return svg.text(12, 50, stakes(view, seat, voice), fill=FADED, room=PANEL_WIDTH - 24)
    parts = []
    for column, vehicle in enumerate(VEHICLES):
        parts.append(art.vehicle(vehicle, 30 + 84 * column, 51, 0.85))
        parts.append(svg.text(48 + 84 * column, 51, f"×{weights.of(vehicle)}", size=15, bold=True))
    return svg.group(*parts, title=multipliers(weights, voice))


def _hand(seat: int, hand: tuple[Card, ...], voice: Voice, *, own: bool) -> tuple[Svg, float]:
    """Draw each face once, with a count. The viewer's own has a row for each type of card."""
    copies, scale = Counter(hand), _OWN_SCALE if own else 1
    faces = list(copies)
    if own:
        rows = [list(suit) for _, suit in groupby(faces, TYPE_OF.__getitem__)]
    else:
        rows = [faces[n : n + _RIVALS_ROW] for n in range(0, len(faces), _RIVALS_ROW)]
    across, down = (57 if own else 38), (art.CARD_HEIGHT + 5) * scale
    cards = [
        svg.group(
            *art.card(face).children,
            *_count(copies[face]),
            at=(9 + across * (column + 0.5), down * (row + 0.5)),
            transform=f"scale({scale})",
            title=voice.word(face),
            id=card_id(seat, face),
        )
        for row, suit in enumerate(rows)
        for column, face in enumerate(suit)
    ]
    return svg.group(*cards), down * len(rows)


def _count(copies: int) -> Iterator[Svg]:
    if copies > 1:
        yield svg.circle(8, 16, 7, fill=svg.INK, stroke=svg.CARD)
        yield svg.text(8, 16, copies, size=12, anchor="middle", bold=True, fill=svg.CARD)
