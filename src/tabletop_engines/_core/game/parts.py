"""The parts behind a `Game`, which the layers above it use openly."""

from collections.abc import Callable
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic
from weakref import WeakValueDictionary

from ..base.copying import replace
from ..base.errors import FormatError, quote, require
from ..base.refusals import SHARED_REFUSALS
from ..codec import Codec
from ..formats.kinds import Formats
from ..model.chance import Chance, Dice
from ..model.protocols import A, Bot, E, S, V
from ..model.score import Score, check_standings
from ..rules.flow import Flow, Folder
from ..rules.referee import Referee
from ..rules.rules import Rules, Secrets
from ..rules.space import own_copy
from ..rules.validation import Validator
from ..show.catalogue import Catalogue
from ..show.wording import Wording

if TYPE_CHECKING:
    from ..model.tactics import Tactics
    from ..show.presenter import Presenter
    from ..show.show import Show


class Parts(Generic[S, A, E, V]):
    """One game's rules, with every default filled in, wired to the core's machinery.

    Words, drawings and the bot come as thunks, so that a game starts without importing them.
    """

    def __init__(
        self,
        rules: Rules[S, A, E, V],
        catalogue: Catalogue,
        show: "Callable[[], Show[V]] | None",
        bot: Callable[[], Bot[V, A]],
        tactics: "Callable[[], Tactics[S, A, V]] | None" = None,
    ) -> None:
        assert rules.secrets is not None
        assert rules.options is not None
        self.rules = rules
        self.options = rules.options
        self.secrets: Secrets[S, V] = rules.secrets
        self.catalogue = catalogue
        self.codec = Codec(
            {
                "Action": tuple(rules.actions),
                "Event": tuple(rules.events),
                "Refusal": (*rules.refusals, *SHARED_REFUSALS),
            },
            {A: "Action", E: "Event", V: rules.secrets.view_type},  # type: ignore[misc]
        )
        self.folder = Folder(rules.folds, rules.score)
        self.validator = Validator(rules, self.codec, self.folder)
        self.referee = Referee(rules, self.codec, self.folder, self.validator, self.own_state)
        self.formats = Formats(rules, self.codec, self.validator)
        self._show = show
        self._bot = bot
        self._tactics = tactics
        self._sound_views: WeakValueDictionary[int, V] = WeakValueDictionary()
        self._imagined: tuple[V, S] | None = None

    @cached_property
    def show(self) -> "Show[V]":
        """The words and drawings."""
        from ..show.show import Show

        return self._show() if self._show else Show()

    @cached_property
    def bot(self) -> Bot[V, A]:
        """The opponent."""
        return self._bot()

    @cached_property
    def tactics(self) -> "Tactics[S, A, V]":
        """Help for the search."""
        from ..model.tactics import Tactics

        return self._tactics() if self._tactics else Tactics()

    def own_state(self, state: S) -> S:
        """Return a state of this game, or raise `FormatError` for anything else."""
        if type(state) is not self.rules.state:
            raise FormatError(f"expected a state of {self.rules.title}, found {quote(state)}")
        return state

    def own_view(self, view: V) -> V:
        """Return a view of this game, or raise `FormatError` for anything else."""
        if type(view) is not self.secrets.view_type:
            raise FormatError(f"expected a view of {self.rules.title}, found {quote(view)}")
        return view

    def resolve(self, state: S, action: A) -> tuple[A, Flow[S, E]]:
        """Play a step, with all that is known of what it reveals. `Game.apply` needs less."""
        return self.referee.resolve(state, action)

    def schema(self) -> dict[str, Any]:
        """Return the game's JSON Schema."""
        from ..formats.schema import schema

        kinds, messages = self.formats.kinds, self.catalogue.templates("en")
        return schema(self.rules.name, self.codec, kinds, self.options, messages)

    def check_playable(self, state: S) -> None:
        """Check a state in full, and that play can go on from it unless it is over."""
        self.validator.check(self.own_state(state))
        self.referee.check_playable(state)

    def seeded(self, deal: Callable[[Dice], S], seed: int) -> S:
        """Return what `deal` makes with a seed's first dice, ready to go on with the next."""
        state: Any = deal(Dice(seed, 0))
        dealt: S = replace(state, chance=Chance(seed, 1))
        return dealt

    def view(self, state: S, seat: int | None) -> V:
        """Return a seat's view, and note that nobody has edited it."""
        view = self.secrets.view(state, seat)
        self._sound_views[id(view)] = view
        return view

    def sample(self, view: V, seed: int) -> S:
        """Return a playable state that gives a view. A search asks again and again for one."""
        if id(view) in self._sound_views:
            # Its types and pieces are right, but it may have been taken within a step.
            state = self._guess(view, seed)
            try:
                self.validator.check_flow(state)
            except FormatError as error:
                error.reason += "; a view from the middle of a step is only for drawing"
                raise
            self.referee.check_playable(state)
            return state
        state = self._guess_with_care(self.own_view(view), seed)
        self.check_playable(state)
        self._sound_views[id(view)] = view
        return state

    def _guess_with_care(self, view: V, seed: int) -> S:
        """Guess from a view that may have been edited."""
        self.validator.check_types(view)
        if self.secrets.check:
            self.secrets.check(view)
        state = self._guess(view, seed)
        require((view.seat or 0) < state.players, "seat", "there is no such player")
        return state

    def _guess(self, view: V, seed: int) -> S:
        return self.seeded(lambda dice: self.secrets.sample(view, dice), seed)

    def imagined(self, view: V) -> S:
        """Return some state that gives a view, for questions that its secrets do not change."""
        imagined = self._imagined
        if imagined is None or imagined[0] is not view:
            imagined = self._imagined = view, self.sample(view, 0)
        return imagined[1]

    def presenter(self, view: V, wording: Wording | None) -> "Presenter[A, E, V]":
        """Return what words and draws a view."""
        from ..show.presenter import Presenter

        view, checks = self.own_view(view), (self._check_shown, self.formats.knows)
        return Presenter(self.rules, self.show, self.catalogue, view, wording, *checks)

    def _check_shown(self, view: V, item: Any) -> None:
        """Check what words or a drawing crashed on. The view may be from within a step."""
        state = self._guess_with_care(view, 0)
        self.validator.check_types(state)
        self.validator.check_state(state, between_steps=False)
        require(self.secrets.view(state, view.seat) == view, "view", "its fields disagree")
        if self.formats.knows(type(item)) and not isinstance(item, Enum):
            self.codec.record(type(item)).encode(item)
        if isinstance(item, Score):
            check_standings(item, len(view.seats))
        if type(item) in self.rules.actions:
            offered = own_copy(self.referee.space(state), item) is not None
            require(offered, "action", "this set-up never offers it")
