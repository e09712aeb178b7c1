"""`Rules` from a state class, actions and events that carry their own rules."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from inspect import signature
from typing import Any, Generic, TypedDict, TypeVar, Unpack, get_type_hints

import attrs

from ..base.copying import replace
from ..base.records import DefinitionError, Tagged
from ..base.refusals import Refusal
from ..game.game import Game, parts_of
from ..model.chance import Dice
from ..model.protocols import Bot, random_bot
from ..model.score import Score, ScoreLine, tally
from ..model.tactics import Tactics
from ..model.variant import Variant
from ..rules.flow import Flow, Folds
from ..rules.rules import Checks, ComponentFile, Rule, Rules, Secrets, Setup
from ..rules.space import ActionSpace
from ..show.catalogue import Messages
from ..show.show import Show
from .audit import audit_declarations
from .build import build
from .classes import Action, AnswerDue, Event, GameEnded, State, Turn, TurnPassed
from .notes import with_notes
from .piles import Box, Piles
from .proofreading import check_languages, proofread
from .spaces import every_action

S = TypeVar("S", bound=State)


class _Overrides(TypedDict, Generic[S], total=False):
    """The fields of `Rules` that `define` has no parameter for."""

    title: str
    revision: int
    set_up: Callable[[Setup[Any, Any], Dice], S]
    folds: Folds[S, Any]
    score: Callable[[S], Score]
    action_space: Callable[[S], ActionSpace[Action[S]]] | None
    legal: Callable[[S], tuple[Action[S], ...]] | None
    secrets: Secrets[S, Any] | None
    checks: Checks[S] | None
    options: type | None
    components: ComponentFile[Any] | None


def define(
    name: str,
    state: type[S],
    *,
    players: Iterable[int],
    actions: Sequence[type[Action[S]]],
    events: Sequence[type[Event[S]]],
    refusals: Sequence[type[Refusal]] = (),
    box: Box | None = None,
    variants: Sequence[Variant] = (),
    messages: Messages | None = None,
    show: Show[S] | None = None,
    bot: Bot[S, Action[S]] | None = None,
    tactics: Tactics[S, Action[S], S] | None = None,
    **overrides: Unpack[_Overrides[S]],
) -> Game[S, Action[S], Tagged, S]:
    """Return the game that some declarations make.

    Args:
        name: Its name in logs and commands, in snake_case.
        state: Its `State`.
        players: The player counts that it allows.
        actions: Its classes of `Action`.
        events: Its classes of `Event`. Keep every one that a stored log may hold.
        refusals: Its classes of `Refusal`.
        box: All of its cards, each of which is always in one `Pile`; with several kinds of
            pile, the cards by their type, such as `{Card: DECK}`. A secret pile of anything
            else holds values that are each as likely, as dice do.
        variants: Ways to play beyond the standard one, by the options of `State.deal`.
        messages: Templates by language and key, or the name of a package that holds them as
            `en.toml` and so on. What is missing is worded from class and field names.
        show: Its own drawings and notes.
        bot: Its opponent; a random one, if left out.
        tactics: Help for `bots.strong`.
        **overrides: Any field of `Rules`, such as `title` or `revision`.

    Raises:
        DefinitionError: It says what is wrong with a declaration, and what to do.
    """
    audit_declarations(state, players, actions, events, refusals, overrides)
    check_languages(messages or {})
    options, piles = _options(state), Piles(state, box)
    folds: Folds[S, Any] = Folds()
    folds.by_type.update(dict.fromkeys(events, _fold))
    folds.by_type.update(dict.fromkeys([TurnPassed, AnswerDue], _hand_over))
    folds.by_type[GameEnded] = lambda state, _: state
    rules: Rules[S, Action[S], Tagged, S] = Rules(
        name=name,
        state=state,
        variants=(Variant("standard", tuple(players), {}), *variants),
        set_up=lambda setup, dice: _deal(state, piles, setup, dice),
        actions={kind: Rule(_play, _why_not) for kind in actions},
        folds=folds,
        score=_score,
        refusals=refusals,
        options=options,
        legal=None if "action_space" in overrides else _lister(actions),
        secrets=piles.secrets(),
    )
    rules = attrs.evolve(rules, **overrides)
    game = build(
        replace(rules, checks=piles.checks(rules.checks or Checks())),
        messages=messages,
        show=lambda: with_notes(show, actions) if show else Show(),
        bot=lambda: bot or random_bot,
        tactics=lambda: tactics or Tactics(),
    )
    proofread(parts_of(game), messages or {})
    return game


def _options(state: type[State]) -> type | None:
    """Make a record of the keywords that `deal` takes after `players` and `dice`."""
    _, _, *keywords = signature(state.deal).parameters.values()
    keywords = [each for each in keywords if each.name != "components"]
    types = get_type_hints(state.deal, include_extras=True) if keywords else {}
    fields = {}
    for each in keywords:
        if each.default is each.empty or each.name not in types:
            raise DefinitionError(
                f"{state.__name__}.deal: the option {each.name} needs a type and a default, "
                f"as in `{each.name}: bool = False`"
            )
        fields[each.name] = attrs.field(default=each.default, type=types[each.name])
    return attrs.make_class("Options", fields, frozen=True, slots=True) if fields else None


def _deal(state: type[S], piles: Piles, setup: Setup[Any, Any], dice: Dice) -> S:
    keywords = attrs.asdict(setup.options, recurse=False)
    if setup.components is not None:
        keywords["components"] = setup.components
    dealt = state.deal(setup.players, dice, **keywords)
    if type(dealt) is not state:
        raise DefinitionError(f"{state.__name__}.deal must return a {state.__name__}")
    dealt = replace(dealt, players=setup.players)
    piles.check_opening(dealt)
    return dealt


def _fold(state: Any, event: Any) -> Any:
    after = event.fold(state)
    if type(after) is not type(state):
        raise DefinitionError(f"{type(event).__name__}.fold must return the new state")
    return after


def _hand_over(state: Any, event: Any) -> Any:
    return replace(state, to_act=event.seat)


def _play(flow: Flow[Any, Any], action: Action[Any]) -> None:
    action.play(Turn(flow))
    if not flow.events:
        raise DefinitionError(f"{type(action).__name__}.play must emit an event, or pass the turn")


def _why_not(state: State, action: Action[Any]) -> Refusal | None:
    refusal: object = action.why_not(state)
    if refusal is None or isinstance(refusal, Refusal):
        return refusal
    raise DefinitionError(
        f"{type(action).__name__}.why_not must return None to allow it, or a refusal such as "
        f"`NotHeld()`, not {refusal!r}"
    )


def _score(state: State) -> Score:
    seats = range(state.players)
    lines = [_lines(state, seat) for seat in seats]
    return tally(lines, tie_breaks=[state.tie_breaks(seat) for seat in seats])


def _lines(state: State, seat: int) -> list[ScoreLine]:
    points: object = state.points(seat)
    if isinstance(points, dict) and all(type(each) is int for each in points.values()):
        return [ScoreLine(*line) for line in points.items()]
    raise DefinitionError(
        f"{type(state).__name__}.points must return whole numbers by their source, such as "
        f'`{{"tricks": 3}}`, not {points!r}'
    )


def _lister(kinds: Sequence[type[Action[S]]]) -> Callable[[S], tuple[Action[S], ...]]:
    @cache
    def every(players: int) -> list[tuple[type[Action[S]], list[Action[S]]]]:
        return [(kind, every_action(kind, players)) for kind in kinds]

    def legal(state: S) -> tuple[Action[S], ...]:
        found: list[Action[S]] = []
        for kind, actions in every(state.players):
            few = kind.candidates(state)
            for action in actions if few is None else few:
                if action.why_not(state) is None:
                    found.append(action)  # noqa: PERF401  A comprehension costs a call for each kind.
        if not found:  # Perhaps a why_not answers True or False.
            for _, actions in every(state.players):
                for action in actions:
                    _why_not(state, action)
        return tuple(found)

    return legal
