"""The whole table: the oval, the scores and cards inside it, and the seats below."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import EDGE, FADED, PAPER, Svg

from .._model.view import View
from .._rules.cards import CARDS_PER_TURN
from .._rules.scoring import worth
from . import art
from .oval import oval
from .text import roles, stakes
from .words import multipliers

_WIDTH, _MARGIN = 1000, 16
_SEATS_TOP, _SEAT_HEIGHT = 572, 76
_HAND_LEFT, _CARD_PITCH = 300, 37


def render_svg(view: View, voice: Voice, status: str) -> str:
    heading = voice.say("label.turn", turn=view.turn) if view.turn else voice.say("label.setup")
    return svg.document(
        _WIDTH,
        _SEATS_TOP + _SEAT_HEIGHT * view.players + _MARGIN / 2,
        svg.text(_MARGIN, 26, f"Edison & Co · {heading}", size=20, bold=True, room=320),
        svg.text(_WIDTH - _MARGIN, 26, status, size=16, anchor="end", room=630),
        *oval(view, voice),
        *_cards_down(view, voice),
        _scores(view, voice),
        *(_seat(view, seat, voice) for seat in range(view.players)),
        title="Edison & Co",
        description=status,
    )


def _cards_down(view: View, voice: Voice) -> Iterator[Svg]:
    for index in range(CARDS_PER_TURN):
        at = (385 + 62 * index, 295)
        if index < len(view.played):
            each = view.played[index]
            title = f"{voice.name(each.seat)}, {voice.word(each.card)}"
            yield svg.group(art.card(each.card), at=at, transform="scale(1.6)", title=title)
        else:
            yield svg.group(art.blank_card(PAPER, EDGE), at=at, transform="scale(1.6)")
        yield svg.seat_badge(at[0], at[1] + 56, (view.first_player + index) % view.players)


def _scores(view: View, voice: Voice) -> Svg:
    parts = [
        svg.panel(0, 0, 226, 146),
        svg.text(166, 16, voice.say("label.worth"), size=12, anchor="end", fill=FADED, room=90),
        svg.text(216, 16, voice.say("label.score"), size=12, anchor="end", fill=FADED, room=44),
    ]
    for row, racer in enumerate(view.racers):
        y = 40 + 29 * row
        parts += [
            art.vehicle(racer.vehicle, 24, y, 0.9),
            svg.text(46, y, voice.word(racer.vehicle, "cap"), room=86),
            svg.text(166, y, f"{worth(view.layout, racer):+}", anchor="end", fill=FADED),
            svg.text(216, y, racer.score, size=18, anchor="end", bold=True, room=44),
        ]
    return svg.group(*parts, at=(552, 250), title=voice.say("label.scores"), id="scores")


def _seat(view: View, seat: int, voice: Voice) -> Svg:
    winner = view.result is not None and seat in view.result.winners
    return svg.group(
        svg.panel(0, 0, _WIDTH - 2 * _MARGIN, _SEAT_HEIGHT - 8, lit=winner or seat == view.to_act),
        svg.seat_badge(20, 18, seat),
        svg.text(38, 14, voice.name(seat), size=15, bold=True, room=230),
        svg.text(38, 30, roles(view, seat, voice), size=11, fill=FADED, room=235),
        _stakes(view, seat, voice),
        *_hand(view, seat, voice),
        at=(_MARGIN, _SEATS_TOP + _SEAT_HEIGHT * seat),
        title=voice.name(seat),
        id=f"seat-{seat}",
    )


def _stakes(view: View, seat: int, voice: Voice) -> Svg:
    weights = view.seats[seat].weights
    if weights is None:
        return svg.text(12, 52, stakes(view, seat, voice), size=13, fill=FADED, room=260)
    parts = []
    for column, racer in enumerate(view.racers):
        parts.append(art.vehicle(racer.vehicle, 24 + 66 * column, 52, 0.75))
        parts.append(svg.text(39 + 66 * column, 52, f"×{weights.of(racer.vehicle)}", bold=True))
    return svg.group(*parts, title=multipliers(weights, voice))


def _hand(view: View, seat: int, voice: Voice) -> Iterator[Svg]:
    hand, size = view.seats[seat].hand, view.seats[seat].hand_size
    room = _WIDTH - 2 * _MARGIN - _HAND_LEFT - art.CARD_WIDTH
    pitch = min(_CARD_PITCH, room / max(1, size - 1))
    places = [(_HAND_LEFT + pitch * index, 34) for index in range(size)]
    if hand is None:
        backs = (svg.group(art.card_back(), at=at) for at in places)
        yield svg.group(*backs, title=voice.say("label.cards", count=size))
        return
    for face in dict.fromkeys(hand):
        held = (at for card, at in zip(hand, places, strict=True) if card is face)
        copies = (svg.group(art.card(face), at=at) for at in held)
        yield svg.group(*copies, title=voice.word(face), id=f"card-{seat}-{face}")
