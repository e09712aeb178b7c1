"""The three companies: their prices, asset tracks and shareholders, and their benefit tiles."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import ACCENT, CARD, EDGE, FADED, INK, PAPER, Drawing, Svg

from .._model.cards import RESOURCES, Company
from .._model.components import Tracks
from .._model.view import View
from . import art, cards, faces
from .layout import (
    GAP,
    WIDTH,
    Sheet,
    area,
    badge,
    band,
    cell_width,
    group,
    headed,
    rect,
    text,
    window,
)
from .targets import ROUND
from .words import heading

_HEIGHT, _TRACK_TOP, _ROW, _HOLDERS = 104, 28, 16, 91
_TRACK_LEFT = 70
_TRACK_WIDTH = WIDTH - _TRACK_LEFT - 4
_MOST_SPACES = 14
_LADDERS = ("share_price", "share_points", "share_cap")


def companies(view: View, voice: Voice) -> Drawing:
    title, ink = voice.say("label.companies"), ACCENT if view.last_round else FADED
    sheet = headed(title, heading(view, voice), id=ROUND, ink=ink)
    names = tuple(voice.say(f"label.{each}_short") for each in _LADDERS)
    for index, seen in enumerate(view.companies):
        tracks, name = (
            view.components.companies.tracks[index],
            voice.word(seen.company, "the", "cap"),
        )
        company = group(
            rect(0, 0, WIDTH, _HEIGHT, rx=5, fill=CARD, stroke=art.COMPANY_PAINT[seen.company]),
            band(WIDTH, art.COMPANY_PAINT[seen.company], 25),
            svg.circle(14, 13, 10.5, fill=art.WHITE),
            art.symbol(seen.company, 14, 13),
            text(29, 13, name, bold=True, room=148, fill=art.WHITE),
            rect(182, 3, WIDTH - 185, 20, rx=4, fill=CARD),
            *_prices(view, index, voice),
            _asset_track(seen.company, tracks, seen.asset, names),
            *_holders(view, index, voice),
            title=name,
            id=f"company-{seen.company}",
        )
        sheet.add(_HEIGHT, company)
    return sheet.drawing("companies", title)


def _prices(view: View, index: int, voice: Voice) -> Iterator[Svg]:
    prices = view.companies[index].prices
    if prices is None:
        closed = voice.say("label.closed")
        yield text(WIDTH - 9, 13, closed, anchor="end", bold=True, fill=ACCENT, room=150)
        return
    for column, each in enumerate(RESOURCES):
        yield art.counted(each, faces.dollars(getattr(prices, each), voice), 194 + 53 * column, 13)


@lru_cache(128)
def _asset_track(company: Company, tracks: Tracks, asset: int, names: tuple[str, ...]) -> Svg:
    """Each space shows a share's price, points and cap; a heavy bar is a change of prices."""
    spaces = window(tracks.last + 1, asset, _MOST_SPACES)
    width, height = _TRACK_WIDTH / len(spaces), _ROW * len(_LADDERS)
    rows = [_TRACK_TOP + _ROW * (row + 0.5) for row in range(len(_LADDERS))]
    parts = [_name(y, name) for y, name in zip(rows, names, strict=True)]
    for column, space in enumerate(spaces):
        x, here = _TRACK_LEFT + width * column, space == asset
        fill: str = PAPER if space < asset else CARD
        ink: str = FADED if space < asset else INK
        if here:
            fill, ink = art.COMPANY_PAINT[company], art.WHITE
        elif space == tracks.last:
            fill, ink = art.DANGER_PAINT, art.DARK_INK
        parts.append(rect(x, _TRACK_TOP, width, height, fill=fill, stroke=EDGE))
        for y, ladder in zip(rows, _LADDERS, strict=True):
            value = getattr(tracks, ladder)[space]
            parts.append(
                text(x + width / 2, y, value, size=12, anchor="middle", bold=here, fill=ink)
            )
        if space in tracks.changes:
            parts.append(art.bar(x, _TRACK_TOP, height))
    return group(*parts)


def _name(y: float, words: str) -> Svg:
    return text(_TRACK_LEFT - 4, y, words, size=12, anchor="end", fill=FADED, room=64)


def _holders(view: View, index: int, voice: Voice) -> Iterator[Svg]:
    yield _name(_HOLDERS, voice.say("label.shares"))
    for seat, seen in enumerate(view.seats):
        x, held = _TRACK_LEFT + 10 + 43 * seat, seen.board.shares[index]
        yield badge(x, _HOLDERS, seat, 9)
        yield text(x + 12, _HOLDERS, held, size=13, bold=bool(held), fill=INK if held else FADED)
    if steps := view.components.companies.tracks[index].development:
        words = voice.say("label.steps_at", shares=", ".join(map(str, steps)))
        room = min(svg.text_width(words, 12), 76)
        yield art.symbol("step", WIDTH - 18 - room, _HOLDERS)
        yield text(WIDTH - 6, _HOLDERS, words, size=12, anchor="end", fill=FADED, room=76)


def benefit_tiles(view: View, voice: Voice) -> Drawing:
    """A column for each company, with the stack that is reached first at its top."""
    title = voice.say("label.benefit_tiles")
    sheet, columns = headed(title), [_stacks(view, n, voice) for n in range(len(view.companies))]
    placed = (
        group(*each.parts, at=(n * (cell_width(3) + GAP), 0)) for n, each in enumerate(columns)
    )
    sheet.add(max(each.height for each in columns) - GAP, *placed)
    return sheet.drawing("tiles", title)


def _stacks(view: View, index: int, voice: Voice) -> Sheet:
    seen, column, width = view.companies[index], Sheet(), cell_width(3)
    for level, shares in enumerate(view.components.companies.tracks[index].stacks):
        if seen.stacks[level]:
            name = group(
                area(18, width),
                art.symbol(seen.company, 10, 9),
                text(22, 9, voice.say("label.at_shares", count=shares), size=12, room=width - 24),
                title=voice.say("label.stack", shares=faces.shares(shares, seen.company, voice)),
                id=f"stack-{seen.company}-{level}",
            )
            column.add(18, name)
        for tile in seen.stacks[level]:
            column.grid([cards.tile(view.components, tile, voice)], 3)
    return column
