"""The table in a fixed-width font, within 80 columns."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from tabletop_engines.authoring import Voice
from tabletop_engines.authoring.text import clip, page, table, wrap

from .._model.cards import CARD_TYPES, TYPE_OF, Card
from .._model.components import LANES, SPACES
from .._model.state import Lane, Racer
from .._model.view import View
from .words import roles, stakes, token_face, whereabouts

_COLUMNS = 80
_CELL = 5
_TOP_ROW = 12


def render_text(view: View, voice: Voice, status: str) -> str:
    return page(
        [
            *_straight(view, voice, range(_TOP_ROW), "→"),
            *_straight(view, voice, range(SPACES - 1, _TOP_ROW - 1, -1), "←"),
            voice.say("label.legend"),
            voice.say("label.arrows"),
        ],
        table(_standings(view, voice), "<<<>>"),
        [line for seat in range(view.players) for line in _seat(view, seat, voice)],
        [*_cards_down(view, voice), *wrap(status, _COLUMNS)],
    )


def _straight(view: View, voice: Voice, spaces: Sequence[int], arrow: str) -> Iterator[str]:
    """Draw half of the loop, a column to a space."""
    columns = [_column(view, space, voice) for space in spaces]
    border = "─" * _CELL
    yield f"  ┌{'┬'.join([border] * len(spaces))}┐"
    for index, row in enumerate(zip_longest(*columns, fillvalue="")):
        cells = "│".join(clip(cell, _CELL).center(_CELL) for cell in row)
        yield f"{arrow if index == 0 else ' '} │{cells}│"
    yield f"  └{'┴'.join([border] * len(spaces))}┘"


def _column(view: View, space: int, voice: Voice) -> list[str]:
    track, racers, token = view.components.track, view.racers_on(space), view.layout[space]
    marks = "^" * (space == track.ramp_space) + "#" * (space == track.step_space)
    head = [
        f"{space}{marks}",
        token_face(token, voice) if token else voice.say("label.start_short"),
    ]
    if space in track.barrier:
        lanes = {racer.lane: _piece(racer, voice) for racer in racers}
        return [*head, lanes.get(Lane.OUTER, ""), "=" * _CELL, lanes.get(Lane.INNER, "")]
    pieces = [_piece(racer, voice) for racer in racers]
    if len(pieces) > LANES:
        return head + pieces
    first, second = [*pieces, "", ""][:LANES]
    return [*head, first, "", second]


def _piece(racer: Racer, voice: Voice) -> str:
    return voice.word(racer.vehicle, "short") + "~" * racer.skidding


def _standings(view: View, voice: Voice) -> Iterator[list[object]]:
    yield ["", "", "", voice.say("label.worth"), voice.say("label.score")]
    for racer in view.racers:
        names = [voice.word(racer.vehicle, "short"), voice.word(racer.vehicle, "cap")]
        yield [*names, whereabouts(racer, voice), f"{view.worth_of(racer.vehicle):+}", racer.score]


def _seat(view: View, seat: int, voice: Voice) -> Iterator[str]:
    pointer = ">" if seat == view.to_act else " "
    role = roles(view, seat, voice)
    yield f"{pointer} {voice.name(seat)}" + (f" ({role})" if role else "")
    yield f"    {stakes(view, seat, voice)}"
    hand = view.seats[seat].hand
    if hand:
        suits = ([card for card in hand if TYPE_OF[card] is each] for each in CARD_TYPES)
        faces = (" ".join(_face(card, voice) for card in suit) for suit in suits if suit)
        yield "    " + "  ".join(faces)
    else:
        yield "    " + voice.say("label.cards", count=view.seats[seat].hand_size)


def _face(card: Card, voice: Voice) -> str:
    if card.vehicles:
        return "/".join(voice.word(vehicle, "short") for vehicle in card.vehicles)
    return str(card.distance or ("↑" if card is Card.FORWARD else "↓"))


def _cards_down(view: View, voice: Voice) -> Iterator[str]:
    if view.played:
        cards = ", ".join(voice.word(each.card) for each in view.played)
        yield voice.say("label.on_the_table", cards=cards)
