"""`Rules` from a state class, actions and events that carry their own rules."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from inspect import getattr_static, signature
from itertools import repeat, starmap
from typing import Any, Generic, TypeAlias, TypedDict, Unpack, get_type_hints

import attrs

from ..base.copying import replace, setter
from ..base.errors import FormatError
from ..base.records import DefinitionError, Tagged
from ..base.refusals import NotNow, Refusal
from ..codec import shape_of
from ..game.game import Game, parts_of
from ..model.agenda import (
    Agenda,
    AnswerDue,
    GameEnded,
    PileShown,
    SeatKnockedOut,
    TasksChanged,
    TurnPassed,
    pending_task,
)
from ..model.chance import Dice
from ..model.protocols import Bot, random_bot
from ..model.score import Score, ScoreLine, ranked, tally
from ..model.tactics import Tactics
from ..model.variant import Variant
from ..rules.flow import Folder, Folds
from ..rules.rules import Checks, ComponentFile, Rule, Rules, Secrets, Setup
from ..rules.scoring import Scorer
from ..rules.space import ActionSpace
from ..show.show import Show
from ..show.wording import Messages
from . import turn
from .audit import audit_rules
from .audit_classes import audit_declarations
from .build import build
from .check_messages import check_languages, check_templates
from .classes import Action, Event, S, State, Task, overridden, own_objection
from .defaults import checked, completed
from .notes import with_notes
from .piles import Box, Piles
from .turn import Turn, asked_at_once

_Points: TypeAlias = tuple[tuple[str, int], ...]
_SCORES_KEPT = 256
_WHOLE = frozenset({int})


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
    tasks: Sequence[type[Task[S]]] = (),
    begin: Callable[[Turn[S]], object] | None = None,
    box: Box | None = None,
    variants: Sequence[Variant] = (),
    messages: Messages | None = None,
    show: Show[S] | None = None,
    bot: Bot[S, Action[S]] | None = None,
    tactics: Tactics[S, Action[S], S] | None = None,
    adjust: Callable[[Rules[S, Any, Any, S]], Rules[S, Any, Any, S]] | None = None,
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
        tasks: Its classes of `Task`.
        begin: A rule to play before the first decision, such as `lambda turn: turn.ask_all()`.
            What it does is part of the opening, and is not narrated.
        box: All of its cards, each of which is always in one `Pile`; with several kinds of
            pile, the cards by their type, such as `{Card: DECK}`; or a function that gives them
            for a number of players. A secret pile of anything else holds values that are each
            as likely, as dice do.
        variants: Ways to play beyond the standard one, by the options of `State.deal`.
        messages: Templates by language and key, or the name of a package that holds them as
            `en.toml` and so on. What is missing is worded from class and field names.
        show: Its own drawings and notes.
        bot: Its opponent; a random one, if left out.
        tactics: Help for `bots.strong`.
        adjust: Given the finished `Rules`, returns them with any part replaced or wrapped. If it
            changes `secrets.sample` and not `secrets.memory`, stories are sampled by that too.
        **overrides: Any field of `Rules`, such as `title` or `revision`.

    Raises:
        DefinitionError: It says what is wrong with a declaration, and what to do.
    """
    audit_declarations(state, players, actions, events, refusals, tasks, overrides)
    check_languages(messages or {})
    variants = (Variant("standard", tuple(players), {}), *variants)
    piles = Piles(state, box, {count for variant in variants for count in variant.players})
    rules: Rules[S, Any, Any, S] = Rules(
        name=name,
        state=state,
        variants=variants,
        set_up=_dealing(state, piles),
        actions={kind: _rule(kind, tasks) for kind in actions},
        folds=_folds(events, piles),
        score=_score,
        refusals=refusals,
        options=_options(state),
        team=overridden(state, State, "team"),
        lost=overridden(state, State, "lost"),
        payoff=overridden(state, State, "payoff"),
        out=lambda table: table.agenda_.out,
        at_once=asked_at_once,
        tasks=tasks,
    )
    rules = attrs.evolve(rules, **overrides)
    if begin:
        rules = _beginning_with(rules, begin)
    if rules.secrets:
        rules = replace(rules, checks=checked(piles, rules))
    audit_rules(rules)  # Before anything is worked out from them.
    rules = completed(rules, piles)
    game: Game[S, Action[S], Tagged, S] = build(
        _adjusted(rules, adjust(rules)) if adjust else rules,
        messages=messages,
        show=lambda: with_notes(show, actions) if show else Show(),
        bot=lambda: bot or random_bot,
        tactics=lambda: tactics or Tactics(),
    )
    check_templates(parts_of(game), messages or {})
    return game


def _adjusted(derived: Rules, rules: Rules) -> Rules:
    """The derived memory deals for itself, and must not pass over an author's own `sample`."""
    old, new = derived.secrets, rules.secrets
    if old and new and new.sample != old.sample and new.memory is old.memory:
        return replace(rules, secrets=replace(new, memory=None))
    return rules


def _beginning_with(rules: Rules, rule: Callable[[Turn[Any]], object]) -> Rules:
    deal, folder = rules.set_up, Folder(rules.folds, Scorer(rules).result)
    return replace(rules, set_up=lambda s, dice: turn.begin(deal(s, dice), folder, rule, dice))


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


def _dealing(state: type[S], piles: Piles) -> Callable[[Setup[Any, Any], Dice], S]:
    """Return the function that calls `State.deal`.

    Only each set-up's first opening is checked here, to tell its author of a mistake in their own
    terms. `Match.start` checks every one.
    """
    with_players = setter(state, "players")
    last: tuple[Setup[Any, Any], dict[str, Any], bool] | None = None

    def deal(setup: Setup[Any, Any], dice: Dice) -> S:
        nonlocal last
        known = last if last and last[0] is setup else None
        keywords = known[1] if known else _keywords(setup)
        dealt = state.deal(setup.players, dice, **keywords)
        if type(dealt) is not state:
            raise DefinitionError(f"{state.__name__}.deal must return a {state.__name__}")
        dealt = with_players(dealt, setup.players)
        if known is None:
            _check_opening(dealt, piles)
            held = [id(pile) for pile, _, _ in piles.walk.listed(dealt) if pile]
            last = known = setup, keywords, len(set(held)) < len(held)
        # `Turn.show` tells piles apart by identity, and seats are often dealt one and the same.
        opening: S = piles.walk(dealt, lambda pile, *_: pile and pile[:]) if known[2] else dealt
        return opening

    return deal


def _keywords(setup: Setup[Any, Any]) -> dict[str, Any]:
    components = {} if setup.components is None else {"components": setup.components}
    return attrs.asdict(setup.options, recurse=False) | components


def _check_opening(state: State, piles: Piles) -> None:
    try:
        shape_of(type(state)).encode(state, skip="components")
        piles.check(state)
    except FormatError as error:
        raise DefinitionError(f"{type(state).__name__}.deal made a bad state: {error}") from None


def _folds(events: Sequence[type], piles: Piles) -> Folds[Any, Any]:
    folds: Folds[Any, Any] = Folds()
    folds.by_type |= dict.fromkeys(events, _fold)
    with_to_act: Callable[[Any, int], Any] = setter(piles.state, "to_act")

    def hand_over(state: Any, event: Any) -> Any:
        return with_to_act(state, event.seat)

    folds.by_type |= {
        TurnPassed: hand_over,
        AnswerDue: hand_over,
        GameEnded: lambda state, _: _with_tasks(state, (), None),
        TasksChanged: lambda state, e: hand_over(_with_tasks(state, e.tasks, e.resume), e),
        SeatKnockedOut: _knock_out,
    }
    if piles.marks:
        folds.by_type[PileShown] = lambda state, _: state
    return folds


def _fold(state: Any, event: Any) -> Any:
    after = event.fold(state)
    if type(after) is not type(state):
        raise DefinitionError(f"{type(event).__name__}.fold must return the new state")
    return after


def _with_tasks(state: Any, tasks: tuple[Any, ...], resume: int | None) -> Any:
    agenda = state.agenda_
    if not (tasks or agenda.tasks):
        return state
    return replace(state, agenda_=Agenda(tasks, resume, agenda.out))


def _knock_out(state: Any, event: Any) -> Any:
    return replace(state, agenda_=replace(state.agenda_, out=(*state.agenda_.out, event.seat)))


def _rule(kind: type[Action[Any]], tasks: Sequence[type[Task[Any]]]) -> Rule[Any, Any]:
    """An action that answers a task is allowed just while that task asks."""
    during = kind.during if isinstance(kind.during, tuple | list) else ()  # It may be a field.
    if not any(task.answers for task in tasks):
        why_not = own_objection if overridden(kind, Action, "why_not") else None
        narrows = getattr_static(kind, "candidates") is not vars(Action)["candidates"]
        return Rule(turn.play, why_not, None, during, kind.candidates if narrows else None)
    is_an_answer = any(kind in task.answers for task in tasks)

    def is_due(state: State) -> bool:
        task = pending_task(state)
        return kind in task.answers if task and task.answers else not is_an_answer

    return Rule(
        turn.play,
        lambda state, action: own_objection(state, action) if is_due(state) else NotNow(),
        during=during,
        candidates=lambda state: kind.candidates(state) if is_due(state) else (),
    )


def _score(state: State) -> Score:
    seats = range(state.players)
    points = tuple(map(_points, repeat(state), seats))
    score = _tallied(points, tuple(map(tuple, map(state.tie_breaks, seats))))
    if not (out := state.agenda_.out):
        return score
    stayed = [out.index(seat) if seat in out else len(out) for seat in seats]
    return replace(score, ranks=ranked([(stayed[seat], -score.ranks[seat]) for seat in seats]))


@lru_cache(_SCORES_KEPT)  # A short game ends in few ways, and a search meets them again and again.
def _tallied(points: tuple[_Points, ...], tie_breaks: tuple[tuple[int, ...], ...]) -> Score:
    return tally([starmap(ScoreLine, lines) for lines in points], tie_breaks=tie_breaks)


def _points(state: State, seat: int) -> _Points:
    points: object = state.points(seat)
    if isinstance(points, dict) and _WHOLE.issuperset(map(type, points.values())):
        return tuple(points.items())
    raise DefinitionError(
        f"{type(state).__name__}.points must return whole numbers by their source, such as "
        f'`{{"tricks": 3}}`, not {points!r}'
    )
