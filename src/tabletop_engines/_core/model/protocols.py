"""What the core reads of any game's states and views."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol, TypeAlias

from typing_extensions import TypeVar

from ..base.records import Tagged
from .chance import Chance
from .score import Score


class StateOrView(Protocol):
    """What states and views have in common."""

    @property
    def players(self) -> int:
        """How many seats decide."""

    @property
    def seats(self) -> Sequence[object]:
        """Something for each seat that is scored."""

    @property
    def to_act(self) -> int | None:
        """The seat that decides now; `None` once the game is over."""

    @property
    def result(self) -> Score | None:
        """The final score; `None` until the game is over."""


class AnyState(StateOrView, Protocol):
    """Any game's state: the bound for a type variable that stands for one."""

    @property
    def chance(self) -> Chance:
        """The source of luck: a secret, and for the core alone to read."""


class AnyView(StateOrView, Protocol):
    """Any game's view: the bound for a type variable that stands for one."""

    @property
    def seat(self) -> int | None:
        """Whose view it is; `None` for a spectator."""


def deciding_seat(table: StateOrView) -> int:
    """Return `to_act`, in a game that is not over."""
    assert table.to_act is not None
    return table.to_act


# The defaults let code that serves any game write a bare `Game` or `Match`.
S = TypeVar("S", bound=AnyState, default=Any)
A = TypeVar("A", bound=Tagged, default=Any)
E = TypeVar("E", bound=Tagged, default=Any)
V = TypeVar("V", bound=AnyView, default=Any)
C = TypeVar("C", default=Any)
# Static methods need type variables of their own: pyright infers none from the class.
S2 = TypeVar("S2", bound=AnyState)
A2 = TypeVar("A2", bound=Tagged)
E2 = TypeVar("E2", bound=Tagged)
V2 = TypeVar("V2", bound=AnyView)
CardT = TypeVar("CardT", default=Any)
"""Stands for whatever a game's piles hold."""
TaskT = TypeVar("TaskT", default=Any)
"""Stands for any of a game's tasks."""
C_co = TypeVar("C_co", covariant=True)


V_co = TypeVar("V_co", covariant=True)


class Remembering(Protocol[V_co]):
    """A `Story`, as the layers below it know one."""

    def _recall(self, /) -> tuple[V_co, object]:
        """Return its view, and its memory if its game has one."""


class _Equipped(Protocol[C_co]):
    @property
    def components(self) -> C_co: ...


class DealsWith(Protocol[C_co]):
    """A game whose states hold this kind of component set. A `Match` knows only the states."""

    def new_game(self, /, *, players: int) -> _Equipped[C_co]:
        """Return an opening."""


Bot: TypeAlias = Callable[[V, tuple[A, ...], Random], A]
"""A picklable callable that picks one of the legal actions, given a view and a generator."""

_T = TypeVar("_T")


def random_bot(view: object, actions: Sequence[_T], rng: Random) -> _T:
    """Pick any legal action, each as likely."""
    return rng.choice(actions)
