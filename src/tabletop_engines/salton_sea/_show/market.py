"""The main board: companies, claims, objectives and the market."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import CARD, EDGE, FADED, INK, PAPER, Svg

from .._model.cards import RESOURCES
from .._model.view import View
from . import art, faces
from .art import CARD_HEIGHT, CARD_WIDTH, NOTE_HEIGHT, NOTE_WIDTH
from .text import standing

HEIGHT = 606
PITCH, NOTE_PITCH = CARD_WIDTH + 4, NOTE_WIDTH + 4

_COMPANY_WIDTH, _COMPANY_HEIGHT, _COMPANY_PITCH = 464, 236, 472
_TRACK_LEFT, _TRACK_WIDTH = 62, 392
_OFFERS_TOP, _ROWS_TOP, _ROW_HEIGHT, _CASH_LEFT = 256, 374, 118, 824


def main_board(view: View, voice: Voice) -> Iterator[Svg]:
    components = view.components
    yield from (_company(view, index, voice) for index in range(len(view.companies)))
    yield _caption(0, _OFFERS_TOP, voice.say("label.claims", deck=view.claims.deck_size), 520)
    yield art.strip(list(_claims(view, voice)), PITCH, 540, (0, _OFFERS_TOP + 10))
    yield _caption(560, _OFFERS_TOP, voice.say("label.objectives"), 800)
    goals = [_objective(view, number, voice) for number in view.objectives]
    yield art.strip(goals, 170, 850, (560, _OFFERS_TOP + 10))
    rows = (("research", view.research, art.research), ("contracts", view.contracts, art.contract))
    for index, (name, row, face) in enumerate(rows):
        y = _ROWS_TOP + _ROW_HEIGHT * index
        yield _caption(0, y, voice.say(f"label.{name}_row", deck=row.deck_size), 780)
        gap = art.gap(CARD_WIDTH, CARD_HEIGHT)
        cards = [gap if number is None else face(components, number, voice) for number in row.shown]
        yield art.strip(cards, PITCH, 800, (0, y + 10))
    yield _caption(_CASH_LEFT, _ROWS_TOP, voice.say("label.cash_and_discards"), 580)
    for index in range(len(view.cash)):
        at = (_CASH_LEFT, _ROWS_TOP + 10 + 77 * index)
        yield art.strip(list(_cash(view, -1 - index, voice)), NOTE_PITCH, 590, at)


def _caption(x: float, y: float, words: str, room: float) -> Svg:
    return svg.text(x, y, words, size=13, bold=True, fill=FADED, room=room)


def _claims(view: View, voice: Voice) -> Iterator[Svg]:
    for number, price in zip(view.claims.shown, view.claims.prices, strict=True):
        if number is None or price is None:
            yield art.gap(CARD_WIDTH, CARD_HEIGHT)
            continue
        card = view.components.claims.cards[number]
        yield svg.group(
            art.claim(card, voice.say("label.claim", number=number), card.brine, None, voice),
            svg.text(CARD_WIDTH - 5, 10, faces.dollars(price, voice), anchor="end", bold=True),
            title=faces.claim_text(view.components, number, voice),
            id=f"claim-{number}",
        )


def _objective(view: View, number: int, voice: Voice) -> Svg:
    card = view.components.objectives.cards[number]
    won = any(number in seen.board.objectives for seen in view.seats)
    words = faces.goal_text(view.components, number, voice)
    return svg.group(
        art.plate(166, CARD_HEIGHT, PAPER if won else CARD),
        svg.text(5, 13, faces.points(card.points, voice), bold=True),
        svg.text(160, 13, "★" * card.stars, anchor="end", fill=FADED, room=100),
        *art.paragraph(33, words, 166, 3, 12),
        svg.text(5, CARD_HEIGHT - 10, standing(view, number, voice), size=11, fill=FADED, room=156),
        title=words,
        id=f"objective-{number}",
    )


def _cash(view: View, index: int, voice: Voice) -> Iterator[Svg]:
    row = view.cash[index]
    title = voice.say("label.discards", count=row.discards)
    yield svg.group(
        art.backs(row.dollars, row.discards, voice), title=title, id=f"discards-{row.dollars}"
    )
    for position, card in enumerate(row.shown):
        face = art.note(view.components, card, voice) if card else art.gap(NOTE_WIDTH, NOTE_HEIGHT)
        yield svg.group(face, id=f"cash-{row.dollars}-{position}")


def _company(view: View, index: int, voice: Voice) -> Svg:
    seen = view.companies[index]
    name, colour = voice.word(seen.company, "the", "cap"), art.COMPANY_COLOURS[seen.company]
    parts = [
        svg.panel(0, 0, _COMPANY_WIDTH, _COMPANY_HEIGHT),
        art.company(seen.company, 18, 17),
        svg.text(32, 17, name, size=16, bold=True, fill=colour, room=200),
    ]
    for column, each in enumerate(RESOURCES if seen.prices else ()):
        price = faces.dollars(getattr(seen.prices, each), voice)
        parts.append(art.resource(each, 268 + 66 * column, 17, voice.word(each)))
        parts.append(svg.text(279 + 66 * column, 17, price, size=16, bold=True, room=44))
    if seen.prices is None:
        parts.append(svg.text(454, 17, voice.say("label.closed"), size=16, anchor="end", bold=True))
    parts += [*_asset_track(view, index, voice), *_share_track(view, index, voice)]
    for level, stack in enumerate(seen.stacks):
        y, at = 122 + 37 * level, view.components.companies.tracks[index].stacks[level]
        parts.append(svg.text(_TRACK_LEFT - 16, y + 17, at, size=13, anchor="end", bold=True))
        parts.append(svg.rect(_TRACK_LEFT - 13, y + 13, 8, 8, fill=FADED))
        tiles = [art.tile(view.components, tile, voice) for tile in stack]
        parts.append(art.strip(tiles, art.TILE_WIDTH + 3, _TRACK_WIDTH + 3, (_TRACK_LEFT, y)))
    at_ = (_COMPANY_PITCH * index, 0)
    return svg.group(*parts, at=at_, title=name, id=f"company-{seen.company}")


def _asset_track(view: View, index: int, voice: Voice) -> Iterator[Svg]:
    """Each space shows a share's price, points and cap; a heavy bar is a change of prices."""
    seen, tracks = view.companies[index], view.components.companies.tracks[index]
    width, rows = _TRACK_WIDTH / (tracks.last + 1), ("share_price", "share_points", "share_cap")
    for row, name in enumerate(rows):
        label = voice.say(f"label.{name}_short")
        yield svg.text(
            _TRACK_LEFT - 5, 42 + 14 * row, label, size=10, anchor="end", fill=FADED, room=54
        )
    for space in range(tracks.last + 1):
        x, here = _TRACK_LEFT + width * space, space == seen.asset
        fill = art.COMPANY_COLOURS[seen.company] if here else PAPER if space < seen.asset else CARD
        yield svg.rect(x, 33, width, 46, fill=fill, stroke=EDGE)
        for row, name in enumerate(rows):
            value, ink = getattr(tracks, name)[space], "#fff" if here else INK
            yield svg.text(
                x + width / 2, 42 + 14 * row, value, size=12, anchor="middle", bold=here, fill=ink
            )
        if space in tracks.changes:
            yield svg.group(
                svg.rect(x - 2, 30, 4, 52, fill=INK), title=voice.say("label.price_change")
            )


def _share_track(view: View, index: int, voice: Voice) -> Iterator[Svg]:
    seen, tracks = view.companies[index], view.components.companies.tracks[index]
    width = _TRACK_WIDTH / (tracks.share_cap[-1] + 1)
    yield svg.text(
        _TRACK_LEFT - 5, 101, voice.say("label.shares"), size=10, anchor="end", fill=FADED, room=54
    )
    for shares in range(tracks.share_cap[-1] + 1):
        x = _TRACK_LEFT + width * shares
        yield svg.rect(
            x, 86, width, 31, fill=CARD if shares <= seen.share_cap else "#ddd5c0", stroke=EDGE
        )
        yield svg.text(x + 3, 93, shares, size=10, fill=FADED)
        if shares in tracks.stacks:
            yield svg.rect(x + 12, 89, 8, 8, fill=FADED)
        if shares in tracks.development:
            yield svg.text(x + 12 + 10 * (shares in tracks.stacks), 92, "»", size=15, bold=True)
        here = [seat for seat, each in enumerate(view.seats) if each.board.shares[index] == shares]
        pitch = min(14, (width - 14) / max(1, len(here) - 1))
        for place, seat in enumerate(here):
            yield svg.seat_badge(
                x + width / 2 + pitch * (place - (len(here) - 1) / 2), 108, seat, 7
            )
