"""A seat's cards: in hand, under an engineer, or waiting for its next turn."""

from collections import Counter

from tabletop_engines.authoring import Voice, svg
from tabletop_engines.authoring.svg import Svg

from .._model.cards import CARDS, Card
from .._model.components import census
from .._model.state import Phase
from .._model.view import View
from . import art, cards, emblems, faces
from .layout import FINGER, GAP, SMALL, Face, Sheet, cell_width, figure, group, text

_TRAY_COLUMNS, _TRAY_HEIGHT, _FRESH_COLUMNS = 5, 46, 6


def own(sheet: Sheet, view: View, seat: int, voice: Voice) -> None:
    """Add the viewer's cards. Nothing moves while it pays or collects, card by card."""
    seen, deciding = view.seats[seat], seat == view.to_act
    hand, title = Sheet(), voice.say("label.hand")
    hand.caption(title, voice.say("label.cards", count=sum(seen.backs)))
    if deciding and view.phase in (Phase.PAY, Phase.FEE):
        hand.grid(_tray(view, seat, voice), _TRAY_COLUMNS, _TRAY_HEIGHT)
        hand.grid(played(view, seat, voice), 3)
    else:
        hand.grid([*in_hand(view, seat, voice), *played(view, seat, voice)], 3)
    sheet.add(max(hand.height - GAP, FINGER), *hand.parts, id=f"hand-{seat}", title=title)
    if deciding and (view.pending.fresh or view.phase is Phase.COLLECT):
        fresh = [_fresh(*each, voice) for each in Counter(view.pending.fresh).items()]
        sheet.caption(voice.say("label.fresh"))
        sheet.grid(fresh or [Face(vacant=True)], _FRESH_COLUMNS, SMALL + 4)


def in_hand(view: View, seat: int, voice: Voice) -> list[Face]:
    """Return each face once, with a count."""
    shown = []
    for card, count in Counter(view.seats[seat].hand).items():
        face = cards.action_card(view.components, card, f"card-{seat}-{card}", voice)
        shown.append(face._replace(mark=_times(count, face.paint)))
    return shown


def _times(count: int, paint: str | None) -> Svg | None:
    return figure(f"×{count}", paint, bold=True) if count > 1 else None


def _tray(view: View, seat: int, voice: Voice) -> list[Face]:
    """A view does not say what has just been paid, so every kind of card has its own place."""
    held, width, shown = Counter(view.seats[seat].hand), cell_width(_TRAY_COLUMNS), []
    for card in filter(census(view.components).__contains__, CARDS):
        if not held[card]:
            shown.append(Face(vacant=True))
            continue
        face = cards.action_card(view.components, card, f"card-{seat}-{card}", voice)
        name = voice.word(card.operation)
        shapes = (
            text(width / 2, 10, name, size=12, anchor="middle", fill=art.WHITE, room=width - 1),
            emblems.emblem(card.operation, 12, 32, 9),
            emblems.coin(card.dollars, faces.dollars(card.dollars, voice), 35, 32),
        )
        count = _times(held[card], face.paint)
        mark = count and group(count, at=(3, 0))
        shown.append(
            Face(face.id, face.title, paint=face.paint, band=face.band, art=shapes, mark=mark)
        )
    return shown


def played(view: View, seat: int, voice: Voice) -> list[Face]:
    """A played card is no money for now, so it loses its colours."""
    shown = []
    for card, count in Counter(view.seats[seat].board.played).items():
        face = cards.action_card(view.components, card, f"played-{seat}-{card}", voice)
        crew = group(*(art.engineer(-4 * n, 0, seat) for n in range(count)))
        worth, edge = faces.dollars(card.dollars, voice), svg.SEAT_COLOURS[seat]
        shown.append(Face(face.id, face.title, face.head, worth, edge=edge, mark=crew))
    return shown


def _fresh(card: Card, count: int, voice: Voice) -> Face:
    """A card gained in this turn is drawn small, since it cannot be used yet."""
    worth = faces.dollars(card.dollars, voice)
    shapes = [emblems.emblem(card.operation, 13, 14, 10)]
    shapes.append(text(26, 8 if count > 1 else 14, worth, size=12, bold=True, fill=art.DARK_INK))
    if count > 1:
        shapes.append(text(26, 20, f"×{count}", size=12, fill=art.DARK_INK))
    title, paint = faces.card_name(card, voice), art.NOTE_PAINT[card.dollars]
    return Face(f"fresh-{card}", title, paint=paint, art=tuple(shapes))
