"""The words on a plain table, which its drawing and its text share."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from typing import Any, NamedTuple

import attrs

from ..base.fields import Mark
from ..base.records import snake_case
from ..codec import shape_of
from ..codec.scalars import Shape, Word
from ..model.pile import FaceDownError
from .plain_parts import Chequer, Field, Part, Pieces, bare, is_blank
from .voice import Voice, code_of, suited

_LONGEST_SIGN = 3
_NOUGHTS_AND_CROSSES = ["X", "O"]
COLOURS = {
    "red": "#c0272d",
    "blue": "#1a5fb4",
    "green": "#1a7a40",
    "yellow": "#8f6c00",
    "orange": "#b85200",
    "purple": "#7b3aa3",
    "black": "#26221c",
    "white": "#66625a",
}
"""A card with a field of one of these values is printed in that colour."""


def field_of(part: Part) -> Field:
    """Return the field that a part shows."""
    return part if isinstance(part, Field) else part.field


def label(part: Part, view: Any, voice: Voice) -> str:
    """Name a part, and say of a pile that its owner cannot see it."""
    field = field_of(part)
    names = (str(key) if type(key) is int else voice.term(f"label.{key}") for key in field.path)
    words = " ".join(names)
    if isinstance(part, Pieces) and part.secrecy is Mark.THEIRS and view.seat is not None:
        key = "plain.unseen_by_you" if field.owner == view.seat else "plain.unseen_by_owner"
        return voice.say(key, pile=words)
    return words


def fact(field: Field, voice: Voice) -> list[str]:
    """Put a field into words, with a line for each row or labelled record of a tuple."""
    value = voice.fields(field.holder)[field.name] if field.name else field.holder
    items = value if type(value) is tuple else ()
    if any(type(item) is tuple or _needs_labels(item, voice) for item in items):
        return [f"{index}: {_words(item, voice)}" for index, item in enumerate(items)]
    return [_words(value, voice)]


def _words(value: Any, voice: Voice) -> str:
    if not _needs_labels(value, voice):
        return voice.word(value)
    parts = []
    for name, part in voice.fields(value).items():
        title, words = voice.term(f"label.{name}"), _words(part, voice)
        parts.append(f"{title} ({words})" if _needs_labels(part, voice) else f"{title} {words}")
    return "; ".join(parts)


def _needs_labels(value: Any, voice: Voice) -> bool:
    """Say whether a record's bare values would be a riddle, as "1 0" is and "red 7" is not."""
    kind = type(value)
    if not attrs.has(kind) or has_a_name(kind, voice):
        return False
    return sum(not isinstance(part, Enum | str) for part in voice.fields(value).values()) > 1


def has_a_name(cls: Any, voice: Voice) -> bool:
    """Say whether a class of record says how it is to be worded."""
    return cls.__str__ is not object.__str__ or voice.has(f"term.{snake_case(cls.__name__)}")


def named(value: Any, shape: Shape, voice: Voice) -> str:
    """Put a card, or what a cell holds, into words."""
    is_seat = Mark.SEAT in bare(shape).marks and value is not None
    return voice.name(value) if is_seat else _words(value, voice)


class Face(NamedTuple):
    """What is printed on a card.

    Attributes:
        title: Its rank, number or name.
        more: A word or two under that.
        suit: One of the four French suits, if it has one.
        colour: Its ink, if it has one of its own.
        text: What it does.
    """

    title: str
    more: str = ""
    suit: str | None = None
    colour: str | None = None
    text: str = ""


def face(card: Any, shape: Shape, voice: Voice) -> Face:
    """Work out a card's face from its fields. Its text is the message `note.<type>.<value>`."""
    if found := suited(card):
        rank, suit = found
        key = f"court_initial.{rank}" if isinstance(rank, str) else ""
        initial = voice.say(key) if voice.has(key) else voice.word(rank)
        is_red = code_of(suit) in ("hearts", "diamonds")
        return Face(initial, suit=code_of(suit), colour=COLOURS["red" if is_red else "black"])
    values = list(voice.fields(card).values()) if attrs.has(type(card)) else [card]
    colour = next((COLOURS[code_of(x)] for x in values if code_of(x) in COLOURS), None)
    keys = (f"note.{snake_case(type(x).__name__)}.{code_of(x)}" for x in values)
    text = " ".join(voice.say(key) for key in keys if voice.has(key))
    numbers = [each for each in values if type(each) is int]
    if len(values) == 2 and len(numbers) == 1 and not has_a_name(type(card), voice):
        other = values[values[0] is numbers[0]]
        return Face(str(numbers[0]), voice.word(other), colour=colour, text=text)
    return Face(voice.word(named(card, shape, voice), "cap"), colour=colour, text=text)


class Sign(NamedTuple):
    """What stands for a cell's value: a few letters, a seat's disc, or letters on that disc."""

    letters: str
    seat: int | None
    meaning: str


def signs(board: Chequer, view: Any, voice: Voice) -> dict[Any, Sign]:
    """Return the sign for each value that a board has or is known to take, in a legend's order."""
    if Mark.SEAT in bare(board.shape).marks:
        return {seat: Sign("", seat, voice.name(seat)) for seat in range(len(view.seats))}
    if marks := _crosses_first(board, view):
        return {x: Sign(code_of(x).upper(), n, voice.name(n)) for n, x in enumerate(marks)}
    values = dict.fromkeys(each.value for each in board.squares if not is_blank(each.value))
    owned = {value: _owned(value, board.shape, voice) for value in values}
    words = {words for _, words in owned.values()}
    return {
        value: Sign(_shortened(rest, words), seat, named(value, board.shape, voice))
        for value, (seat, rest) in owned.items()
    }


def _crosses_first(board: Chequer, view: Any) -> list[Any]:
    """Return a board's X and O if they are the two seats' marks, as far as the position tells."""
    shape = bare(board.shape)
    members = shape.members.values() if isinstance(shape, Word) else ()
    marks = [each for each in members if not is_blank(each)]
    if len(view.seats) != 2 or [code_of(each).upper() for each in marks] != _NOUGHTS_AND_CROSSES:
        return []
    crosses, noughts = (sum(each.value == mark for each in board.squares) for mark in marks)
    return marks if crosses - noughts in ((0, 1) if crosses else (view.to_act,)) else []


def _owned(value: Any, shape: Shape, voice: Voice) -> tuple[int | None, str]:
    """Return whose a cell's piece is, and the words for the rest of it."""
    if value is True:
        return None, "•"
    for name in shape_of(type(value)).marked(Mark.SEAT) if attrs.has(type(value)) else ():
        if type(seat := getattr(value, name)) is int:
            rest = (voice.word(x) for key, x in voice.fields(value).items() if key != name)
            return seat, " ".join(rest)
    return None, named(value, shape, voice)


def _shortened(words: str, among: set[str]) -> str:
    """Return the fewest first letters that tell some words from the others."""
    if len(words) < _LONGEST_SIGN or words.lstrip("-").isdecimal():
        return words
    for length in range(1, _LONGEST_SIGN + 1):
        if sum(other[:length] == words[:length] for other in among) == 1:
            return words[:length].capitalize()
    return f"{words[0].upper()}{sorted(among).index(words) + 1}"


def asked(view: Any) -> list[int]:
    """Return the seats that have a decision to make."""
    agenda = getattr(view, "agenda_", None)
    if agenda and agenda.tasks:
        return [task.seat for task in agenda.tasks[0]]
    return [] if view.to_act is None else [view.to_act]


def pending(view: Any, voice: Voice) -> Iterator[str]:
    """Word the tasks that are still to be done, the next first."""
    agenda = getattr(view, "agenda_", None)
    for task in (task for group in agenda.tasks for task in group) if agenda else ():
        if task.answers:
            prompt = voice.tell(f"prompt.{task.code}", task)
            yield voice.say("plain.asks", seat=voice.name(task.seat), prompt=prompt)
        elif voice.has(f"task.{task.code}"):
            yield voice.tell(f"task.{task.code}", task)


def seat_remark(view: Any, seat: int, voice: Voice) -> str:
    """Give a seat's points at the end; until then, if it is out or awaited, or its partners."""
    agenda = getattr(view, "agenda_", None)
    if view.result:
        return voice.say("tally.total", points=view.result.points[seat])
    if agenda and seat in agenda.out:
        return voice.say("plain.out")
    if agenda and agenda.tasks and seat in asked(view):
        return voice.say("plain.to_answer")
    with suppress(FaceDownError):  # Teams may be a secret.
        team = getattr(view, "team", None) if agenda else None
        partners = [n for n in range(view.players) if callable(team) and team(n) == team(seat)]
        if 1 < len(partners) < view.players:
            return voice.say("plain.with", seats=[voice.name(n) for n in partners if n != seat])
    return ""
