"""All that one game needs in order to be seen, typed or explained, and not to be played."""

from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from ..base.arguments import Path
from ..base.errors import require
from ..base.files import file_name
from ..base.refusals import Refusal
from ..formats.notation import Notation
from ..formats.schema import schema
from ..formats.toml import read_toml
from ..model.protocols import A, E, S, V
from ..model.score import Score, check_standings
from ..model.screens import Preview
from ..model.step import Step
from ..rules.space import own_copy
from ..show import plain
from ..show.catalogue import Catalogue
from ..show.derived import derived_messages
from ..show.plain_targets import with_plain_targets
from ..show.presenter import Presenter
from ..show.show import Show
from ..show.wording import Wording
from .outcomes import outcomes
from .pointing import why_not_at
from .previews import preview

if TYPE_CHECKING:
    from .parts import Parts


class Display(Generic[S, A, E, V]):
    """One game's words, drawings, previews, odds, notation, schema and component files."""

    def __init__(self, parts: "Parts[S, A, E, V]") -> None:
        self._parts = parts
        self.catalogue = Catalogue(parts.extras.messages, self._derived)

    def _derived(self, lang: str) -> dict[str, str]:
        rules = self._parts.rules
        plain_prompt = bool(rules.tasks) or self.show.prompt is plain.prompt
        return derived_messages(rules, lang, plain_prompt=plain_prompt)

    @cached_property
    def show(self) -> Show[V]:
        """The game's own words and drawings, or else the plain ones."""
        load = self._parts.extras.show
        return with_plain_targets(load() if load else Show(), self._parts.rules.actions)

    @cached_property
    def notation(self) -> Notation:
        """The actions as lines."""
        return Notation(self._parts.codec)

    def schema(self) -> dict[str, Any]:
        """Return the game's JSON Schema."""
        parts, messages = self._parts, self.catalogue.templates("en")
        return schema(parts.rules.name, parts.codec, parts.formats.kinds, parts.options, messages)

    def presenter(self, view: V, wording: Wording | None) -> Presenter[A, E, V]:
        """Return what words and draws a view."""
        parts = self._parts
        view, checks = parts.validator.own_view(view), (self._check_shown, parts.formats.knows)
        return Presenter(parts.rules, self.show, self.catalogue, view, wording, *checks)

    def preview(self, view: V, action: A, wording: Wording | None) -> Preview[E, V]:
        """Return what a legal action would do, as far as its seat can know."""
        return preview(self._parts, view, action, wording)

    def why_not_at(self, view: V, targets: Iterable[str]) -> Refusal | None:
        """Return the reason for a wrong click."""
        return why_not_at(self._parts, view, targets)

    def outcomes(self, state: S, action: A) -> tuple[tuple[Fraction, Step[S, A, E]], ...]:
        """Return each way that an action's dice can fall."""
        return outcomes(self._parts, state, action)

    def load_components(self, path: Path) -> object:
        """Read a component file."""
        return read_toml(file_name(path), self._parts.formats.read_components)

    def _check_shown(self, view: V, item: Any) -> None:
        """Check what words or a drawing crashed on. The view may be from within a step."""
        parts = self._parts
        state = parts.sampler.coherent(view)
        require(parts.secrets.view(state, view.seat) == view, "view", "its fields disagree")
        if parts.formats.knows(type(item)) and not isinstance(item, Enum):
            parts.codec.record(type(item)).encode(item)
        if isinstance(item, Score):
            check_standings(item, len(view.seats))
        if type(item) in parts.rules.actions:
            offered = own_copy(parts.referee.space(state), item) is not None
            require(offered, "action", "this set-up never offers it")
