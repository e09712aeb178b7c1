"""The handle on a game."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar, cast, overload

from ..base.arguments import Path, checked_seat
from ..base.errors import FormatError, IllegalActionError, SetupError, quote
from ..base.refusals import GameOver, NotYourTurn, Refusal
from ..base.tuples import FrozenMap
from ..model.chance import checked_seed
from ..model.frames import Frame
from ..model.protocols import A, Bot, C, DealsWith, E, Remembering, S, V
from ..model.score import Score
from ..model.screens import Note, Panel, Preview, Status
from ..model.step import Step
from ..model.variant import Variant
from ..rules.redaction import redact
from ..rules.rules import deciding
from ..show.theme import Theme
from ..show.wording import Wording
from .dealing import Dealer
from .parts import Parts

if TYPE_CHECKING:
    from fractions import Fraction

Set = TypeVar("Set")


class Game(Generic[S, A, E, V, C]):
    """One game's rules, for code that serves any game. Get it from `get_game` or `GAME`.

    Its type is `Game[State, Action, Event, View]`, with `Components` as an optional fifth.
    Every method is pure. Given another game's state or view, each raises `FormatError`.
    """

    __slots__ = ("_dealer", "_own", "_parts", "_referee", "_rules")

    def __init__(self, parts: Parts[S, A, E, V]) -> None:
        self._parts = parts
        self._rules = parts.rules
        self._dealer = Dealer(parts)
        self._referee = parts.referee
        self._own = parts.validator.own_state

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def name(self) -> str:
        """The name in `GAME_NAMES` and in logs."""
        return self._rules.name

    @property
    def title(self) -> str:
        """The name on the box."""
        return self._rules.title

    @property
    def variants(self) -> tuple[Variant, ...]:
        """The ways to play, `"standard"` first."""
        return tuple(self._rules.variants)

    @property
    def bot(self) -> Bot[V, A]:
        """A sensible, fast opponent."""
        return self._parts.extras.bot()

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages that it can be worded in: English, French and any that it brings."""
        return self._parts.display.catalogue.languages

    # Playing

    def new_game(
        self,
        /,
        *,
        players: int,
        seed: int | None = None,
        components: object = None,
        **options: object,
    ) -> S:
        """Return an opening state. Options and components may be plain JSON values.

        `variant="name"` asks for one of `variants`, and further options add to its own.

        Raises:
            SetupError: A bad count, seed, variant or option.
            FormatError: An impossible component set.

        Examples:
            >>> state = game.new_game(players=4, seed=7, variant="advanced")
        """
        return self._dealer.deal(self._dealer.setup(players, components, options), seed)

    def players(self, state: S) -> int:
        """Return how many seats decide.

        Examples:
            >>> game.players(state)
            3
        """
        return self._own(state).players

    def to_act(self, state: S) -> int | None:
        """Return the seat that decides now, or `None` once the game is over.

        Examples:
            >>> game.to_act(state)
            0
        """
        return self._own(state).to_act

    def deciding(self, state: S) -> tuple[int, ...]:
        """Return every seat that may decide now: `to_act`, and any that are asked at once.

        Examples:
            >>> game.deciding(game.new_game(players=3, variant="advanced"))
            (0, 1, 2)
        """
        return deciding(self._rules, self._own(state))

    def legal_actions(self, state: S, *, seat: int | None = None) -> tuple[A, ...]:
        """Return what the deciding seat may do, in a stable order; nothing at the end.

        Where several decide at once, `seat` names one of them. One that is not has no action.

        Examples:
            >>> action in game.legal_actions(state)
            True
        """
        if seat is None:
            return self._referee.legal(state)
        if checked_seat(seat, self.players(state)) not in self.deciding(state):
            return ()
        return self._referee.legal(self._referee.facing(state, int(seat)))

    def action_space(self, state: S) -> tuple[A, ...]:
        """Return every action that this set-up can ever offer, in a fixed order.

        Examples:
            >>> numbers = {each: n for n, each in enumerate(game.action_space(state))}
        """
        return self._referee.space(self._own(state)).actions

    def apply(self, state: S, action: A, *, seat: int | None = None) -> S:
        """Return the state after an action of `to_act`, or of another `seat` that is asked at once.

        Raises:
            IllegalActionError: The rules refuse it.
            FormatError: It is not one of this game's actions, but its notation, say.

        Examples:
            >>> game.to_act(game.apply(state, action))
            1
        """
        if seat is None:
            return self._referee.resolve(state, action, False)[1].state
        return self.step(state, action, seat=seat).state

    def step(self, state: S, action: A, *, seat: int | None = None) -> Step[S, A, E]:
        """Apply an action, and return its events along with the new state.

        Raises:
            IllegalActionError: The rules refuse it.
            FormatError: It is not one of this game's actions.

        Examples:
            >>> [event.code for event in game.step(state, action).events]
            ['card_played', 'card_due']
        """
        if seat is not None:
            state = self._referee.facing(state, checked_seat(seat, self.players(state)))
        own, flow = self._referee.resolve(state, action)
        actor = state.to_act
        assert actor is not None
        return Step(actor, own, tuple(flow.events), flow.state, flow.revealed)

    def outcomes(self, state: S, action: A) -> tuple[tuple["Fraction", Step[S, A, E]], ...]:
        """Return each way that an action's dice can fall, with its exact odds. They sum to 1.

        Cards that lie in a deck are no dice: to vary those, use `sample`.

        Raises:
            IllegalActionError: The rules refuse it.
            SetupError: Some way has odds below 1 in 10,000, as after a shuffle of eight cards.

        Examples:
            >>> [odds for odds, step in game.outcomes(state, action)]  # It rolls no dice.
            [Fraction(1, 1)]
        """
        return self._parts.display.outcomes(state, action)

    def why_not(self, view: V, action: A) -> Refusal | None:
        """Return the rule that keeps this view's seat from an action, or `None`.

        Raises:
            FormatError: The view is incoherent, or was taken in the middle of a step.

        Examples:
            >>> game.why_not(game.view(state, 1), action).code
            'not_your_turn'
        """
        referee = self._referee
        referee.check_kind(action)
        # Any state that gives this view gives its refusals, so none can tell a secret.
        return self._not_deciding(view) or referee.why_not(
            referee.facing(self._parts.sampler.imagined(view), view.seat), action
        )

    def why_not_at(self, view: V, targets: Iterable[str]) -> Refusal | None:
        """Return the reason for a wrong click: why no legal action concerns all these targets.

        It is the commonest refusal among the actions that do concern them, or else `not_now`.

        Raises:
            SetupError: The targets are not a list, or one is not on this table.
            FormatError: The view is incoherent, or was taken in the middle of a step.

        Examples:
            >>> game.why_not_at(view, ["card-0-forward"]) is None
            True
        """
        return self._not_deciding(view) or self._parts.display.why_not_at(view, targets)

    def _not_deciding(self, view: V) -> Refusal | None:
        if self._parts.validator.own_view(view).result is not None:
            return GameOver()
        if view.to_act is not None and view.seat not in deciding(self._rules, view):
            return NotYourTurn(view.to_act)
        return None

    def preview(self, view: V, action: A, *, wording: Wording | None = None) -> Preview[E, V]:
        """Return what an action would do, as far as this view's seat can know beforehand.

        Raises:
            IllegalActionError: The rules refuse it.
            FormatError: The view is incoherent, or was taken in the middle of a step.

        Examples:
            >>> game.preview(view, action).complete
            True
        """
        if (refusal := self.why_not(view, action)) is not None:
            raise IllegalActionError(refusal)
        return self._parts.display.preview(view, action, wording)

    def score(self, state: S) -> Score:
        """Return the standings, from every secret; at the end, the recorded score.

        Examples:
            >>> game.score(state).final
            False
        """
        return self._own(state).result or self._parts.scorer.standings(state)

    def payoffs(self, state: S) -> tuple[float, ...]:
        """Return what bots and learners play for, by seat; all 0 until the game is over.

        Unless the game says otherwise, a sole win is 1 and the losers pay for it equally, so a
        draw among all is 0. Where all play together, a win is 1 and a loss -1. A lone seat that
        cannot lose gets its points.

        Examples:
            >>> game.payoffs(state)
            (0.0, 0.0, 0.0)
        """
        return self._parts.scorer.payoffs(self._own(state))

    def apply_event(self, state: S, event: E) -> S:
        """Return the state after one event, consulting no rule and no chance.

        Between two events of one step, a state can be viewed and drawn but not played.

        Raises:
            FormatError: The event is redacted, or does not fit the state.

        Examples:
            >>> for event in game.step(state, action).events:
            ...     state = game.apply_event(state, event)
        """
        self._parts.formats.kinds["event"].encode(event)
        after = self._parts.validator.fold(self._own(state), event)
        self._parts.validator.check_state(after, between_steps=False)
        return after

    def check(self, state: S) -> None:
        """Check that a state between two steps is coherent. No rule is consulted.

        Raises:
            FormatError: It names the field that is not.

        Examples:
            >>> game.check(game.from_json("state", game.to_json(state)))
        """
        self._parts.validator.check(self._own(state))

    # Secrets

    def view(self, state: S, seat: int | None) -> V:
        """Return what a seat may see; `None` is a spectator.

        Raises:
            SetupError: There is no such seat.

        Examples:
            >>> game.view(state, 1).seats[0].weights is None  # A rival's secret.
            True
        """
        return self._parts.secrets.view(state, checked_seat(seat, self._own(state).players))

    def redact(self, event: E, seat: int | None) -> E:
        """Return an event as a seat sees it, with `None` in its secret fields.

        Raises:
            SetupError: There is no such seat.
            FormatError: It is not one of this game's events.

        Examples:
            >>> seen = [game.redact(event, 1) for event in game.step(state, action).events]
        """
        if type(event) not in self._rules.folds.by_type:
            raise FormatError(f"expected an event of {self.title}, found {quote(event)}")
        most = max(max(variant.players) for variant in self.variants)
        return redact(event, checked_seat(seat, most))

    def sample(self, view: V | Remembering[V], seed: int) -> S:
        """Return a playable state that gives this view, with its secrets drawn afresh.

        Given a `Story`, the state also denies nothing that its seat has seen.
        In an edited view, fields that follow from others are worked out again.

        Raises:
            SetupError: A bad seed.
            FormatError: No playable state gives this view.

        Examples:
            >>> game.view(game.sample(view, seed=7), 0) == view
            True
        """
        recall = getattr(view, "_recall", None)
        seen, memory = recall() if recall else (cast("V", view), None)
        return self._parts.sampler.sample(seen, checked_seed(seed), memory)

    # Showing

    def describe(
        self,
        item: object,
        view: V,
        *,
        wording: Wording | None = None,
    ) -> str:
        """Word something for this view's seat.

        Args:
            item: An action, event, refusal or variant; a `Score`, to say who won and why; a
                `ScoreLine`, with its working if it is from this view's result; one of the
                game's pieces, such as a card; or a member of one of its enums. An event is
                redacted first, and reads the same from any view of that seat.
            view: Whose words they are.
            wording: The language and the players' names.

        Raises:
            FormatError: The item does not belong to this game.
            SetupError: One of the wording's own templates has an unknown placeholder.

        Examples:
            >>> print(game.describe(match.steps[0].events[0], view, wording=Wording(names=["Red"])))
            Red plays forward.
        """
        return self._parts.display.presenter(view, wording).describe(item)

    def explain(self, target: str, view: V, *, wording: Wording | None = None) -> Note:
        """Say what a card, space, piece or other target is, and what it does now.

        Every game also has `"rules"`: the whole rules of this set-up, in `sections`. Once the
        view has a `result`, `"score-N"` is the working of seat N's score.

        Raises:
            SetupError: There is no such target.

        Examples:
            >>> game.explain("space-10", view).title
            'Space 10 (oil)'
        """
        return self._parts.display.presenter(view, wording).explain(target)

    def status(self, view: V, *, wording: Wording | None = None) -> Status:
        """Say where the game stands: the round, its limit, and the points that may be known.

        Examples:
            >>> status = game.status(view)
            >>> status.round, status.points
            (1, (0, None, None))
        """
        return self._parts.display.presenter(view, wording).status()

    def seat_name(self, seat: int, view: V, *, wording: Wording | None = None) -> str:
        """Return the name that sentences and drawings give a seat of the score.

        Raises:
            SetupError: There is no such seat.

        Examples:
            >>> game.seat_name(0, view, wording=Wording("fr"))
            'Joueur 1'
        """
        voice = self._parts.display.presenter(view, wording).voice
        if (number := checked_seat(seat, len(view.seats))) is None:
            raise SetupError("a spectator has no name")
        return voice.name(number)

    def render_text(self, view: V, *, wording: Wording | None = None) -> str:
        """Draw the table for a fixed-width font.

        Examples:
            >>> lines = game.render_text(view).splitlines()
        """
        return self._parts.display.presenter(view, wording).text()

    def panels(
        self,
        view: V,
        *,
        wording: Wording | None = None,
        theme: Theme | None = None,
        id_prefix: str = "",
        highlight: Iterable[str] = (),
    ) -> tuple[Panel, ...]:
        """Draw the table as separate SVG documents, for a page to arrange.

        The main board comes first, then the viewer's own, and the rivals' come last.

        Args:
            view: The table.
            wording: The language and the players' names.
            theme: The colours and font.
            id_prefix: Put before each target's id, so that a page can hold several tables.
            highlight: Targets to mark, above their neighbours.

        Raises:
            SetupError: A bad prefix, or an unknown target.

        Examples:
            >>> [panel.id for panel in game.panels(view) if panel.zoom]
            ['track']
        """
        return self._parts.display.presenter(view, wording).panels(theme, id_prefix, highlight)

    def render_svg(
        self,
        view: V,
        *,
        wording: Wording | None = None,
        theme: Theme | None = None,
        id_prefix: str = "",
        highlight: Iterable[str] = (),
    ) -> str:
        """Draw all of the `panels` as one SVG document, in which targets are ids.

        Examples:
            >>> page = f"<main>{game.render_svg(view, highlight=['space-4'])}</main>"
        """
        return self._parts.display.presenter(view, wording).picture(theme, id_prefix, highlight)

    def messages(self, lang: str = "en") -> Mapping[str, str]:
        """Return the templates that ship in a language, by key, to translate from.

        Raises:
            SetupError: The language does not ship.

        Examples:
            >>> game.messages("en")["term.lane.inner"]
            'inner lane'
        """
        catalogue = self._parts.display.catalogue
        return FrozenMap(catalogue.templates(catalogue.spoken(Wording(lang))))

    # Data

    def to_json(self, value: object) -> dict[str, Any]:
        """Return a state, view, action, event, refusal, frame, hint or any other record as JSON.

        Raises:
            FormatError: It is no such value, or a field has the wrong type.

        Examples:
            >>> game.to_json(action)
            {'type': 'play', 'card': 'forward'}
        """
        return self._parts.formats.encode(value)

    @overload
    def from_json(self, kind: Literal["state"], data: object) -> S: ...
    @overload
    def from_json(self, kind: Literal["view"], data: object) -> V: ...
    @overload
    def from_json(self, kind: Literal["action"], data: object) -> A: ...
    @overload
    def from_json(self, kind: Literal["event"], data: object) -> E: ...
    @overload
    def from_json(self, kind: Literal["refusal"], data: object) -> Refusal: ...
    @overload
    def from_json(self, kind: Literal["frame"], data: object) -> Frame[A, E, V]: ...
    @overload
    def from_json(self, kind: Literal["preview"], data: object) -> Preview[E, V]: ...
    @overload
    def from_json(self, kind: Literal["components"], data: object) -> C: ...
    @overload
    def from_json(self, kind: str, data: object) -> object: ...
    def from_json(self, kind: str, data: object) -> object:
        """Read JSON data strictly.

        Args:
            kind: `"state"`, `"view"`, `"action"`, `"event"`, `"refusal"`, `"frame"`,
                `"preview"`, `"hint"`, `"status"`, `"note"`, `"panel"`, `"variant"` or
                `"components"`.
            data: What `to_json` gave.

        Raises:
            SetupError: An unknown kind.
            FormatError: It names the field that is wrong.

        Examples:
            >>> game.from_json("action", {"type": "play", "card": "forward"}) == action
            True
        """
        return self._parts.formats.decode(kind, data)

    def notation(self, action: A) -> str:
        """Return an action as one short line, such as `move zeppelin track`.

        Raises:
            FormatError: It is not one of this game's actions.

        Examples:
            >>> game.notation(action)
            'play forward'
        """
        return self._parts.display.notation.write(action)

    def parse_action(self, text: str) -> A:
        """Return the action for a line of `notation`, legal or not. Case and spacing are free.

        Raises:
            FormatError: It is no action; the message suggests the nearest form.

        Examples:
            >>> game.parse_action("Play  forward") == action
            True
        """
        return cast("A", self._parts.display.notation.read(text))

    def schema(self) -> dict[str, Any]:
        """Return a JSON Schema (2020-12) that defines each kind, capitalised, and `Options`.

        Examples:
            >>> "Frame" in game.schema()["$defs"]
            True
        """
        return self._parts.display.schema()

    def load_components(self: DealsWith[Set], path: Path) -> Set:
        """Read this game's `Components` from a TOML file.

        Raises:
            FormatError: It names the line and field that is malformed or impossible.
            OSError: The file cannot be read.

        Examples:
            >>> state = game.new_game(players=3, components=game.load_components("mine.toml"))
        """
        return cast("Set", cast("Game", self)._parts.display.load_components(path))

    def review_components(self, components: C) -> tuple[str, ...]:
        """Return remarks on a set that loads but looks wrong, such as a count unlike the box's.

        Raises:
            SetupError: It is no component set of this game.
            FormatError: It is an impossible one.

        Examples:
            >>> for remark in game.review_components(game.load_components("mine.toml")):
            ...     print(remark)
        """
        checked, declared = self._dealer.components(components), self._rules.components
        return tuple(declared.review(checked)) if declared and declared.review else ()


def parts_of(game: Game[S, A, E, V]) -> Parts[S, A, E, V]:
    """Return the parts behind a game, for the core's upper layers."""
    return game._parts


def checked_game(game: Game[S, A, E, V]) -> Game[S, A, E, V]:
    """Return `game`, or raise `SetupError` if it is something else, such as a name."""
    if not isinstance(game, Game):
        raise SetupError(f"expected a Game, from get_game or a module's GAME, not {quote(game)}")
    return game
