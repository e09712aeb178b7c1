"""Cards as people know them, and what each thing on the table does."""

from collections.abc import Iterator
from typing import Any

from tabletop_engines import Note
from tabletop_engines import authoring as te
from tabletop_engines.authoring import svg

from . import rules
from .rules import DECK, Card, Suit, Table

WIDTH, HEIGHT, ACROSS = 44, 62, 7
PIPS = {
    Suit.CLUBS: "M-4 10l3-7a5 5 0 1 1-3-6a5 5 0 1 1 8 0a5 5 0 1 1-3 6l3 7z",
    Suit.DIAMONDS: "M0-11l8 11l-8 11l-8-11z",
    Suit.HEARTS: "M0 10l-9-10a5.5 5.5 0 0 1 9-6a5.5 5.5 0 0 1 9 6z",
    Suit.SPADES: "M0-11l9 10a4.5 4.5 0 0 1-8 4l3 7h-8l3-7a4.5 4.5 0 0 1-8-4z",
}


def card_id(card: Card) -> str:
    return f"card-{card.rank}-{card.suit}"


def name(card: Any, view: Table, voice: te.Voice) -> str | None:
    if not isinstance(card, Card):
        return None
    return voice.say("label.card", rank=voice.term(f"rank.{card.rank}"), suit=card.suit)


def phrase(key: str, item: Any, view: Table, voice: te.Voice) -> str:
    return voice.tell(key, item, card=name(getattr(item, "card", None), view, voice))


def prompt(view: Table, voice: te.Voice) -> tuple[str, str]:
    return "follow", voice.say(
        "prompt.follow", top=name(view.discards.top, view, voice), suit=view.suit
    )


def targets(item: Any, view: Table) -> list[str]:
    match item:
        case rules.Play() | rules.PlayEight():
            return [card_id(item.card)]
        case rules.Played() | rules.SuitNamed():
            return ["discards"]
        case rules.Draw() | rules.Drew() | rules.Reshuffled():
            return ["stock"]
    return []


def explain(target: str, view: Table, voice: te.Voice) -> Note | None:
    if target in ("stock", "discards"):
        text = voice.say(f"note.{target}", count=len(view.stock), suit=view.suit)
        return Note(voice.say(f"label.{target}"), text)
    for card in DECK:
        if target == card_id(card):
            key = "note.wild" if card.rank == rules.WILD else f"note.{view.takes(card)}".lower()
            return Note(name(card, view, voice) or "", voice.say(key, penalty=card.penalty))
    return None


def pip(suit: Suit, x: float, y: float) -> svg.Svg:
    paint = "#c62828" if suit in (Suit.DIAMONDS, Suit.HEARTS) else "#222"
    return svg.group(svg.path(PIPS[suit], fill=paint), at=(x, y))


def face(card: Card, voice: te.Voice) -> list[svg.Svg]:
    rank = voice.term(f"initial.{card.rank}")
    return [
        svg.rect(0, 0, WIDTH, HEIGHT, rx=5, fill="#fff", stroke=svg.EDGE),
        svg.text(WIDTH / 2, 17, rank, size=20, anchor="middle", bold=True, fill="#222"),
        pip(card.suit, WIDTH / 2, 44),
    ]


def back(x: float) -> svg.Svg:
    return svg.rect(x, 0, WIDTH, HEIGHT, rx=5, fill="#35618f", stroke=svg.CARD, stroke_width=2)


def panels(view: Table, voice: te.Voice) -> Iterator[svg.Drawing]:
    title = voice.say("label.table")
    count = svg.text(WIDTH / 2, HEIGHT / 2, len(view.stock), size=18, anchor="middle", fill="#fff")
    yield svg.Drawing(
        "table",
        title,
        112,
        svg.heading(title),
        svg.group(back(0), count, at=(12, 38), id="stock"),
        svg.group(*face(view.discards.top, voice), at=(70, 38), id="discards"),
        svg.circle(152, 69, 16, fill="#fff", stroke=svg.EDGE),
        pip(view.suit, 152, 69),
        svg.text(176, 69, voice.say("label.suit", suit=view.suit), room=172),
    )
    for seat in range(view.players):
        yield seat_panel(seat, view, voice)


def seat_panel(seat: int, view: Table, voice: te.Voice) -> svg.Drawing:
    hand, rows = view.seats[seat].hand, 1
    if hand.face_down:
        cards = [back(n * min(16, 290 / len(hand))) for n in range(len(hand))]
    else:
        rows, cards = max(1, -(-len(hand) // ACROSS)), []
        for n, card in enumerate(sorted(hand, key=DECK.index)):
            at = (n % ACROSS * (WIDTH + 5), n // ACROSS * (HEIGHT + 5))
            cards.append(svg.group(*face(card, voice), at=at, id=card_id(card)))
    held = voice.say("label.held", count=len(hand))
    head = svg.seat_heading(seat, voice.name(seat), held, lit=seat == view.to_act)
    height = 44 + rows * (HEIGHT + 5)
    return svg.Drawing(
        f"seat-{seat}", voice.name(seat), height, head, svg.group(*cards, at=(11, 40))
    )


def text(view: Table, voice: te.Voice, status: str) -> str:
    top = name(view.discards.top, view, voice)
    lines = [f"{voice.say('label.discards')}: {top}", voice.say("label.suit", suit=view.suit)]
    for seat, player in enumerate(view.seats):
        cards = [] if player.hand.face_down else sorted(player.hand, key=DECK.index)
        lines.append(f"{voice.name(seat)}: {voice.say('label.held', count=len(player.hand))}")
        lines += [f"    {name(card, view, voice)}" for card in cards]
    return "\n".join([*lines, "", status, ""])


SHOW = te.Show(
    phrase=phrase,
    piece=name,
    prompt=prompt,
    targets=targets,
    explain=explain,
    panels=panels,
    text=text,
)
