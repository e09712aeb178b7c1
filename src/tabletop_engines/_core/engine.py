"""What a game hands to the core. `Game` wraps it with the checks that all games share."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from importlib import import_module
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, cast

from typing_extensions import TypeVar

from .chance import Chance, Dice
from .flow import ActionSpace, Folds, Rule
from .records import Tagged, record
from .score import Score
from .show.voice import Voice
from .tuples import FrozenMap


class Table(Protocol):
    """What states and views have in common."""

    @property
    def components(self) -> object:
        """The component set."""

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


def deciding_seat(table: Table) -> int:
    """Return `to_act`, in a game that is not over."""
    assert table.to_act is not None
    return table.to_act


class AnyState(Table, Protocol):
    """What the core reads of a state."""

    @property
    def phase(self) -> Enum:
        """What is being decided."""

    @property
    def chance(self) -> Chance:
        """The seed and its counter."""


class AnyView(Table, Protocol):
    """What the core reads of a view."""

    @property
    def seat(self) -> int | None:
        """Whose view it is; `None` for a spectator."""


# The defaults let code that serves any game write a bare `Game` or `Match`.
S = TypeVar("S", bound=AnyState, default=Any)
A = TypeVar("A", bound=Tagged, default=Any)
E = TypeVar("E", bound=Tagged, default=Any)
V = TypeVar("V", bound=AnyView, default=Any)
C = TypeVar("C", default=Any)

Bot: TypeAlias = Callable[[V, tuple[A, ...], Random], A]
"""A picklable callable that picks one of the legal actions, given a view and a generator."""


@record
class Variant:
    """A way to play that the rulebook gives.

    Attributes:
        name: A stable code. `Game.describe` words it.
        players: The player counts that it allows.
        options: The keywords that ask `new_game` for it.
    """

    name: str
    players: tuple[int, ...]
    options: Mapping[str, Any]


def variant(name: str, players: Sequence[int], **options: object) -> Variant:
    """Return a variant whose options cannot be changed."""
    return Variant(name, tuple(players), FrozenMap(options))


def player_counts(variants: Sequence[Variant]) -> list[int]:
    """Return every count that some variant allows, in order."""
    return sorted({count for each in variants for count in each.players})


@record
class Show(Generic[A, V]):
    """One game's words and drawings, which its `_show` package calls `SHOW`."""

    phrase: Callable[[str, Any, V, Voice], str]
    """Words an action, event or refusal, given its message's key."""
    prompt: Callable[[V, Voice], tuple[str, str]]
    """The code and the words of the question put to the deciding seat."""
    targets: Callable[[A, V], tuple[str, ...]]
    render_text: Callable[[V, Voice, str], str]
    render_svg: Callable[[V, Voice, str], str]
    """Both drawings are given the line that says what the table is waiting for."""


@record
class Engine(Generic[S, A, E, V]):
    """One game's parts. They may assume well-typed, coherent input."""

    name: str
    title: str
    revision: int
    """Goes up whenever a seed and the same actions would give other events."""
    variants: tuple[Variant, ...]
    package: str
    """Its `_show` and `_bot` are imported when first needed, so that a game starts quickly."""

    state_type: type[S]
    view_type: type[V]
    components_type: type
    options_type: type
    """A record of the rule options, each with its default."""
    action_types: Any
    event_types: Any
    refusal_types: Any
    """Each of these three is a union; the last leaves out the shared refusals."""

    set_up: Callable[[int, Any, Any, Dice, Chance], S]
    """From players, components, options, dice to deal with, and the chance to store."""
    action_space: Callable[[S], ActionSpace[A]]
    legal_actions: Callable[[S], tuple[A, ...]]
    """Never asked once the game is over; neither is `score`."""
    rules: Mapping[type, Rule[S, E]]
    folds: Folds[S, E]
    score: Callable[[S], Score]

    view: Callable[[S, int | None], V]
    sample: Callable[[V, Dice, Chance], S]
    """From a view, dice to draw its secrets with, and the chance to store."""

    check_components: Callable[[Any], None]
    check_pieces: Callable[[S, S | None], None]
    """What holds after every event: ranges, and every piece in one place.

    It is also given the checked state that this one was folded from, if there is one.
    What the two share needs no second look.
    """
    check_flow: Callable[[S], None]
    """What holds between steps: the pending decision fits the table."""

    @property
    def folder(self) -> str:
        """Where `components.toml` and the messages in `_show/` are."""
        return import_module(self.package).__path__[0]

    @property
    def show(self) -> Show[A, V]:
        """The words and drawings."""
        return cast("Show[A, V]", import_module(f"{self.package}._show").SHOW)

    @property
    def bot(self) -> Bot[V, A]:
        """The opponent."""
        return cast("Bot[V, A]", import_module(f"{self.package}._bot").bot)
