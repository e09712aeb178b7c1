"""Words and pictures for one view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic

from ..base.errors import FormatError, SetupError, TabletopError, quote
from ..base.fields import Mark, marked
from ..base.refusals import Refusal
from ..model.events import Ending
from ..model.frames import Choice
from ..model.protocols import A, E, V
from ..model.score import Score, ScoreLine
from ..model.variant import Variant
from ..rules.redaction import redact
from ..rules.rules import Rules
from .catalogue import Catalogue
from .show import Show
from .voice import Voice
from .wording import Wording

_ENGLISH = Wording()


class Presenter(Generic[A, E, V]):
    """Describes and draws from a view alone, so that it cannot tell a secret."""

    def __init__(
        self,
        rules: Rules[Any, A, E, V],
        show: Show[A, V],
        catalogue: Catalogue,
        view: V,
        wording: Wording | None,
        check: Callable[[V, object], None],
    ) -> None:
        if not isinstance(wording, Wording | None):
            raise SetupError(f"expected a Wording, found {quote(wording)}")
        self._rules = rules
        self._show = show
        self._view = view
        self._check = check
        self.voice = Voice(catalogue, wording or _ENGLISH, view.players)

    @contextmanager
    def _blaming(self, item: object = None) -> Iterator[None]:
        """Explain a crash if the view or the item is at fault. If not, the game has a bug."""
        try:
            yield
        except TabletopError:
            raise
        except Exception as crash:
            try:
                self._check(self._view, item)
            except FormatError as error:
                what = (
                    f"{quote(item)} does not fit this view" if item else "the view is not coherent"
                )
                raise FormatError(f"{what} ({error})") from crash
            raise

    def describe(self, item: Any) -> str:
        """Word an action, event, refusal, score line or variant."""
        with self._blaming(item):
            return self._words(item)

    def _words(self, item: Any) -> str:
        if isinstance(item, ScoreLine):
            return self.voice.say(f"score.{item.code}", points=item.points)
        if isinstance(item, Variant):
            return self.voice.say(f"variant.{item.name}")
        if isinstance(item, Refusal):
            kind = "refusal"
        elif type(item) in self._rules.actions:
            kind = "action"
        elif type(item) in self._rules.folds.by_type:
            kind, item = "event", redact(item, self._view.seat)
            if isinstance(item, Ending):
                return self.outcome("event.game_ended", item.score)
        else:
            raise FormatError(f"{self._rules.title} has no words for {quote(item)}")
        return self._show.phrase(f"{kind}.{item.code}", item, self._view, self.voice)

    def choice(self, action: A) -> Choice[A]:
        """Label a legal action."""
        return Choice(action, self.describe(action), self._show.targets(action, self._view))

    def event_targets(self, event: E) -> tuple[str, ...]:
        """Return the ids of what an event concerns. Give it the view just after the event."""
        seen = redact(event, self._view.seat)
        return tuple(f"seat-{getattr(seen, name)}" for name in marked(type(seen), Mark.SEAT))

    def prompt(self) -> tuple[str, str]:
        """Return the code and the words of what this seat is asked, or waits for."""
        view = self._view
        if view.result is not None:
            return "game_over", self.outcome("prompt.game_over", view.result)
        if view.to_act is None:  # Between two events of one step.
            return "waiting", ""
        if view.to_act != view.seat:
            return "waiting", self.voice.say("prompt.waiting", seat=self.voice.name(view.to_act))
        return self._show.prompt(view, self.voice)

    def draw(self, render: Callable[[V, Voice, str], str]) -> str:
        """Draw the view with one of the game's two renderers."""
        with self._blaming():
            return render(self._view, self.voice, self.prompt()[1])

    def outcome(self, key: str, score: Score) -> str:
        """Say who has won."""
        winners = [self.voice.name(seat) for seat in score.winners]
        return self.voice.say(key, winners=winners, count=len(winners))
