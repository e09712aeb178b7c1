"""What a game's author hands to the core."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic

from typing_extensions import TypeVar

from ..base.records import record
from ..base.refusals import NotNow, Refusal
from ..model.chance import Dice
from ..model.protocols import A, C, E, S, StateOrView, V
from ..model.score import Score
from ..model.variant import Variant
from .flow import Flow, Folds
from .space import ActionSpace

Options = TypeVar("Options", default=None)
Components = TypeVar("Components", default=None)
M = TypeVar("M", default=Any)


@record
class Setup(Generic[Options, Components]):
    """What `new_game` was asked for, already checked against the declared types.

    Attributes:
        players: A count that some variant allows.
        options: A record of `Rules.options`; `None` if the game has none.
        components: The component set; `None` if the game has none.
    """

    players: int
    options: Options
    components: Components


@record
class Rule(Generic[S, E]):
    """One kind of action. The legal list decides whether it is allowed; this says why not.

    Attributes:
        play: Emits what a legal action sets off, up to the next decision.
        why_not: Names the rule against an action of the action space, in one of its phases.
        why_never: Names the rule against a well-typed action outside that space.
        during: The values of `state.phase` in which it is played; any, if left out.
        candidates: Narrows down the actions that the default legal list asks `why_not` about.
            It gives `None` for all of this kind.
    """

    play: Callable[[Flow[S, E], Any], None]
    why_not: Callable[[S, Any], Refusal | None] | None = None
    why_never: Callable[[S, Any], Refusal] | None = None
    during: Sequence[object] = ()
    candidates: Callable[[S], Iterable[Any] | None] | None = None


def objection(rule: Rule[Any, Any], state: Any, action: object) -> Refusal | None:
    """Return what a rule has against an action. `check_laws` compares the legal list with this."""
    if rule.during and state.phase not in rule.during:
        return NotNow()
    return rule.why_not(state, action) if rule.why_not else None


@record
class Memory(Generic[S, V, M]):
    """What a seat remembers that its view does not show. It is an immutable value of your own.

    When unsure, forget: a wrong memory is worse than none.

    Attributes:
        start: What a seat knows from its first view, which may be from the middle of a game.
        fold: The memory after a redacted event, given the views just before and just after it.
        sample: Returns a state that gives a view and denies nothing in its memory.
        fits: Says whether a state that gives a view is one that its memory allows.
            `check_laws` asks it of the real state and of samples.
    """

    start: Callable[[V], M]
    fold: Callable[[M, Any, V, V], M]
    sample: Callable[[V, M, Dice], S]
    fits: Callable[[V, M, S], bool]


@record
class Secrets(Generic[S, V]):
    """The way from a state to what one seat sees, and back.

    Attributes:
        view_type: The class of views.
        view: Builds a seat's view from what it may see; `None` is a spectator.
        sample: Returns a state that gives a view, with its secrets drawn from the dice.
        make_room: Given a view and an edited copy, takes each piece that the edit has put
            somewhere away from where it was. `testing.arrange` calls it.
        check: Refuses, by `require`, an edited view that `sample` could not make sense of.
        memory: What a story adds to a view. Without it, a story is sampled as its view is.
        foresee: Given a state, a rule and the step that it made, counts the events before the
            rule first read a secret, or gives `None`. Without it, rules call `flow.reveal`.
    """

    view_type: type[V]
    view: Callable[[S, int | None], V]
    sample: Callable[[V, Dice], S]
    make_room: Callable[[V, V], V] | None = None
    check: Callable[[V], None] | None = None
    memory: Memory[S, V] | None = None
    foresee: Callable[[S, Callable[[Flow[S, Any]], None], Flow[S, Any]], int | None] | None = None


@record
class Checks(Generic[S]):
    """What makes a well-typed state coherent. Each check raises by `require`, and by nothing else.

    Attributes:
        pieces: What holds after every event: ranges, and every piece in one place. It is
            also given the checked state that this one was folded from, if there is one:
            what the two share needs no second look.
        flow: What holds between steps: the pending decision fits the table.
    """

    pieces: Callable[[S, S | None], None] | None = None
    flow: Callable[[S], None] | None = None


@record
class ComponentFile(Generic[C]):
    """A game's component set, which its states and views hold as `components`.

    Attributes:
        type: The record, a `ComponentSet`.
        package: The package that ships `components.toml`.
        check: Refuses an impossible set, by `require`.
        review: Yields a remark on each thing that loads but looks wrong.
    """

    type: type[C]
    package: str
    check: Callable[[C], None] | None = None
    review: Callable[[C], Iterable[str]] | None = None


@record(kw_only=True, eq=False)
class Rules(Generic[S, A, E, V, C]):
    """One game's rules, for `build`. Each part may assume well-typed, coherent input.

    Attributes:
        name: Its name in logs and commands, in snake_case.
        state: The class of states: a record with `to_act`, `result` and `chance` fields,
            and with `seats` and `players`.
        variants: The ways to play, `"standard"` first.
        set_up: Deals the opening. The core fills in its `chance`.
        actions: The rule for each class of action.
        folds: What each class of event does. One of them is an `Ending`.
        score: The standings, from `tally`; never asked once the game is over.
        events: The classes of event, in the schema's order; those of `folds`, if left out.
        refusals: The game's own classes of refusal.
        title: The name on the box; made from `name`, if left out.
        revision: Goes up whenever a seed and the same actions would give other events.
        action_space: Every action of a state's set-up; each value of each field, if left out.
        legal: What the deciding seat may do, in a stable order. If left out, it is the action
            space less what `why_not` refuses.
        secrets: The views; made from a `State`'s marks, if left out.
        checks: What makes a state coherent.
        options: A record of the rule options, each with its default.
        components: The component set, if owners may bring their own.
        team: A seat's team. Partners rank together, by their mean points.
        lost: Whether a seat has lost, whatever its points. It is asked when the game ends.
        payoff: What bots and learners play for, in a finished game; the win, if left out.
        out: The seats that are out of the game, given a state or a view. They are told so, and a
            seat that forfeits later ranks above them.
        at_once: The seats that may all decide now, in order, given a state or a view. It gives
            nothing where only `to_act` decides. Rules find the seat that answers in `to_act`,
            and must end its step with an event that says who is next.
        tasks: The classes of task that a declared state may hold.
    """

    name: str
    state: type[S]
    variants: Sequence[Variant]
    set_up: Callable[[Setup[Any, Any], Dice], S]
    actions: Mapping[type[A], Rule[S, E]]
    folds: Folds[S, E]
    score: Callable[[S], Score]
    events: Sequence[type[E]] = ()
    refusals: Sequence[type[Refusal]] = ()
    title: str = ""
    revision: int = 1
    action_space: Callable[[S], ActionSpace[A]] | None = None
    legal: Callable[[S], tuple[A, ...]] | None = None
    secrets: Secrets[S, V] | None = None
    checks: Checks[S] | None = None
    options: type | None = None
    components: ComponentFile[C] | None = None
    team: Callable[[S, int], int] | None = None
    lost: Callable[[S, int], bool] | None = None
    payoff: Callable[[S, int], float] | None = None
    out: Callable[[Any], Sequence[int]] | None = None
    at_once: Callable[[Any], Sequence[int]] | None = None
    tasks: Sequence[type[Any]] = ()


def deciding(rules: Rules[Any, Any, Any], table: StateOrView) -> tuple[int, ...]:
    """Return every seat that may decide now, in a state or a view."""
    if table.to_act is None:
        return ()
    return tuple(rules.at_once(table) if rules.at_once else ()) or (table.to_act,)
