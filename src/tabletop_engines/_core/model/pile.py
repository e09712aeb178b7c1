"""Cards, dice or tiles that may lie face down."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Generic, TypeAlias, TypeVar, overload

from ..base.fields import Mark
from ..base.records import DefinitionError

T = TypeVar("T")

Mine: TypeAlias = Annotated[T, Mark.MINE]
"""A `Pile` within one of a state's `seats`, which only that seat sees."""

Hidden: TypeAlias = Annotated[T, Mark.HIDDEN]
"""A `Pile` that nobody sees."""


class FaceDownError(DefinitionError):
    """Code that was given a view tried to read a pile that its seat cannot see."""


class Pile(Generic[T]):
    """An immutable pile of cards, dice or other values. The last one added is on top.

    `pile + card`, `pile + pile` and `pile - card` give a new pile, and so does a slice. Index 0 is
    the bottom. In a view, a pile that the seat may not see is `face_down`: it has its length,
    and any attempt to read it raises.
    """

    __slots__ = ("_cards", "_size")

    def __init__(self, cards: Iterable[T] = ()) -> None:
        self._cards: tuple[T, ...] | None = tuple(cards)
        self._size = len(self._cards)

    @property
    def face_down(self) -> bool:
        """Whether this is a view's pile, of which only the length is known. No empty one is."""
        return self._cards is None

    @property
    def top(self) -> T:
        """The last card. An empty pile raises `IndexError`."""
        if not self._size:
            raise IndexError("this pile is empty, so it has no top card")
        return self._read()[-1]

    def _read(self) -> tuple[T, ...]:
        if self._cards is None:
            raise FaceDownError(
                "this pile is face down in this view: use its len(), or ask its face_down first"
            )
        return self._cards

    def _backs(self, size: int) -> "Pile[T]":
        """Return a face-down pile of this one's kind."""
        return backs(size)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        return iter(self._read())

    def __contains__(self, card: object) -> bool:
        return card in self._read()

    @overload
    def __getitem__(self, place: int) -> T: ...
    @overload
    def __getitem__(self, place: slice) -> "Pile[T]": ...
    def __getitem__(self, place: int | slice) -> "T | Pile[T]":
        if not isinstance(place, slice):
            return self._read()[place]
        if self._cards is None:
            return self._backs(len(range(self._size)[place]))
        return Pile(self._cards[place])

    def __add__(self, more: "T | Pile[T]") -> "Pile[T]":
        if not isinstance(more, Pile):
            if self._cards is None:
                return self._backs(self._size + 1)
            return Pile((*self._cards, more))
        if self._cards is None or more._cards is None:
            return (self if self._cards is None else more)._backs(self._size + more._size)
        return Pile(self._cards + more._cards)

    def __sub__(self, card: T) -> "Pile[T]":
        if (cards := self._cards) is None:
            return self._backs(self._size - 1)
        try:
            place = len(cards) - 1 - cards[::-1].index(card)
        except ValueError:
            raise ValueError(f"{card!r} is not in this pile") from None
        return Pile(cards[:place] + cards[place + 1 :])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pile):
            return NotImplemented
        return self._size == other._size and self._cards == other._cards

    def __hash__(self) -> int:
        return hash((self._size, self._cards))

    def __repr__(self) -> str:
        return f"<{self._size} face down>" if self._cards is None else f"Pile({list(self._cards)})"


def backs(size: int) -> Pile[Any]:
    """Return a pile of so many cards, face down."""
    pile: Pile[Any] = Pile()
    if size:
        pile._cards, pile._size = None, size
    return pile
