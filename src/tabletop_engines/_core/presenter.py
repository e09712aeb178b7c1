"""Words and pictures for one view."""

from collections.abc import Callable
from typing import Any, Generic

from .engine import A, E, Engine, S, V, Variant
from .errors import MISFITS, FormatError, SetupError, misfit, quote
from .frame import Choice
from .redaction import redact
from .refusals import Refusal
from .score import Score, ScoreLine
from .show.voice import Voice
from .show.wording import Wording

_ENGLISH = Wording()


class Presenter(Generic[S, A, E, V]):
    """Describes and draws from a view alone, so that it cannot tell a secret."""

    def __init__(self, engine: Engine[S, A, E, V], view: V, wording: Wording | None) -> None:
        if not isinstance(wording, Wording | None):
            raise SetupError(f"expected a Wording, found {quote(wording)}")
        self._engine = engine
        self._show = engine.show
        self._view = view
        self.voice = Voice(engine.folder, wording or _ENGLISH, view.players)

    def describe(self, item: Any) -> str:
        """Word an action, event, refusal, score line or variant."""
        try:
            return self._words(item)
        except MISFITS as error:
            raise misfit(error, f"{quote(item)} does not fit this view") from None

    def _words(self, item: Any) -> str:
        if isinstance(item, ScoreLine):
            return self.voice.say(f"score.{item.code}", points=item.points)
        if isinstance(item, Variant):
            return self.voice.say(f"variant.{item.name}")
        if isinstance(item, Refusal):
            kind = "refusal"
        elif type(item) in self._engine.rules:
            kind = "action"
        elif type(item) in self._engine.folds.by_type:
            kind, item = "event", redact(item, self._view.seat)
            if item.code == "game_ended":
                return self._outcome("event.game_ended", item.score)
        else:
            raise FormatError(f"{self._engine.title} has no words for {quote(item)}")
        return self._show.phrase(f"{kind}.{item.code}", item, self._view, self.voice)

    def choice(self, action: A) -> Choice[A]:
        """Label a legal action."""
        return Choice(action, self.describe(action), self._show.targets(action, self._view))

    def prompt(self) -> tuple[str, str]:
        """Return the code and the words of what this seat is asked, or waits for."""
        view = self._view
        if view.result is not None:
            return "game_over", self._outcome("prompt.game_over", view.result)
        if view.to_act is None:  # Between two events of one step.
            return "waiting", ""
        if view.to_act != view.seat:
            return "waiting", self.voice.say("prompt.waiting", seat=self.voice.name(view.to_act))
        return self._show.prompt(view, self.voice)

    def draw(self, render: Callable[[V, Voice, str], str]) -> str:
        """Draw the view with one of the game's two renderers."""
        try:
            return render(self._view, self.voice, self.prompt()[1])
        except MISFITS as error:
            raise misfit(error, "the view is not coherent") from None

    def _outcome(self, key: str, score: Score) -> str:
        winners = [self.voice.name(seat) for seat in score.winners]
        return self.voice.say(key, winners=winners, count=len(winners))
