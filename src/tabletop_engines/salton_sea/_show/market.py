"""What is on offer: claims, action cards, contracts and research."""

from collections.abc import Callable

from tabletop_engines.authoring import Voice
from tabletop_engines.authoring.svg import Drawing

from .._model.components import Components, census
from .._model.view import CashView, RowView, View
from . import art, cards, emblems, faces
from .layout import Face, headed, height_of
from .targets import CASH, CLAIM_DECK, CONTRACT_DECK, RESEARCH_DECK

_GAP = Face(vacant=True)


def claims(view: View, voice: Voice) -> Drawing:
    title, row = voice.say("label.claims_title"), view.claims
    sheet = headed(title, voice.say("label.in_deck", deck=row.deck_size), id=CLAIM_DECK)
    slots = zip(row.shown, row.prices, strict=True)
    offers = [
        _GAP if n is None else _claim(view.components, n, price or 0, voice) for n, price in slots
    ]
    sheet.grid(offers, cards.CLAIM_COLUMNS)
    return sheet.drawing("claims", title)


def _claim(components: Components, number: int, price: int, voice: Voice) -> Face:
    card, name = components.claims.cards[number], voice.say("label.number", number=number)
    return cards.claim(card, name, card.brine, voice)._replace(
        id=f"claim-{number}",
        title=faces.claim_text(components, number, voice),
        corner=faces.dollars(price, voice),
    )


def cash(view: View, voice: Voice) -> Drawing:
    """A column for each worth: its face-up cards, then its discards."""
    title = voice.say("label.cash")
    sheet = headed(title, id=CASH)
    columns = [_column(view.components, row, voice) for row in view.cash]
    *rows, discards = zip(*columns, strict=True)
    # Every row has room for any card, so that none moves while cards are collected one by one.
    kinds = [
        cards.action_card(view.components, card, "", voice) for card in census(view.components)
    ]
    sheet.grid([face for row in rows for face in row], len(columns), height_of(kinds, len(columns)))
    sheet.grid(discards, len(columns))
    return sheet.drawing("cash", title)


def _column(components: Components, row: CashView, voice: Voice) -> list[Face]:
    places = [(f"cash-{row.dollars}-{position}", card) for position, card in enumerate(row.shown)]
    shown = [
        cards.action_card(components, card, id, voice) if card else Face(id, vacant=True)
        for id, card in places
    ]
    count = voice.say("label.discards", count=row.discards)
    discards = Face(
        f"discards-{row.dollars}",
        count,
        voice.say("label.discard_pile"),
        lines=(voice.say("label.cards", count=row.discards),),
        coin=emblems.coin(row.dollars, faces.dollars(row.dollars, voice)),
        paint=art.NOTE_PAINT[row.dollars] if row.discards else None,
        vacant=not row.discards,
    )
    return [*shown, discards]


def contracts(view: View, voice: Voice) -> Drawing:
    return _row("contracts", CONTRACT_DECK, view.contracts, cards.contract, view, voice)


def research(view: View, voice: Voice) -> Drawing:
    return _row("research", RESEARCH_DECK, view.research, cards.research, view, voice)


def _row(
    name: str,
    deck: str,
    row: RowView,
    face: Callable[[Components, int, Voice], Face],
    view: View,
    voice: Voice,
) -> Drawing:
    title = voice.say(f"label.{name}")
    sheet = headed(title, voice.say("label.in_deck", deck=row.deck_size), id=deck)
    sheet.grid([_GAP if n is None else face(view.components, n, voice) for n in row.shown], 2)
    return sheet.drawing(name, title)
