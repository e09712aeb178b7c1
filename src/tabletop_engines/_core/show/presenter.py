"""Words and pictures for one view."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from itertools import count, takewhile
from typing import Any, Generic

from ..base.errors import FormatError, SetupError, TabletopError, quote, suggest
from ..base.fields import Mark, marked
from ..base.records import DefinitionError
from ..base.refusals import Refusal
from ..model.events import Ending
from ..model.frames import Choice
from ..model.protocols import A, E, V
from ..model.score import Score, ScoreLine
from ..model.screens import Note, Panel
from ..model.variant import Variant
from ..rules.redaction import redact
from ..rules.rules import Rules
from .catalogue import Catalogue
from .outlines import outlines
from .panels import Painter, in_order
from .show import Show
from .standings import Standings
from .svg import Drawing
from .theme import Theme
from .voice import Voice, clip_names
from .wording import Wording

_ENGLISH = Wording()


class Presenter(Generic[A, E, V]):
    """Describes and draws from a view alone, so that it cannot tell a secret."""

    def __init__(
        self,
        rules: Rules[Any, A, E, V],
        show: Show[V],
        catalogue: Catalogue,
        view: V,
        wording: Wording | None,
        check: Callable[[V, object], None],
        is_ours: Callable[[type], bool],
    ) -> None:
        if not isinstance(wording, Wording | None):
            raise SetupError(f"expected a Wording, found {quote(wording)}")
        self._rules = rules
        self._show = show
        self._view = view
        self._check = check
        self._is_ours = is_ours
        self.voice = Voice(catalogue, wording or _ENGLISH, view.players)
        self._standings = Standings(show, view, self.voice)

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

    # Words

    def describe(self, item: Any) -> str:
        """Word an action, event, refusal, score, score line, variant, piece or term."""
        with self._blaming(item):
            return self._words(item)

    def _words(self, item: Any) -> str:
        if type(item) in self._rules.actions:
            kind = "action"
        elif type(item) in self._rules.folds.by_type:
            kind, item = "event", redact(item, self._view.seat)
            if isinstance(item, Ending):
                return self.outcome("event.game_ended", item.score)
        elif isinstance(item, Refusal):
            kind = "refusal"
        else:
            return self._name(item)
        return self._show.phrase(f"{kind}.{item.code}", item, self._view, self.voice)

    def _name(self, item: Any) -> str:
        if isinstance(item, ScoreLine):
            return self._standings.line(item)
        if isinstance(item, Score):
            return self._standings.verdict(item)
        if isinstance(item, Variant):
            return self.voice.say(f"variant.{item.name}")
        if self._is_ours(type(item)):
            if (name := self._show.piece(item, self._view, self.voice)) is not None:
                return name
            if isinstance(item, Enum):
                return self.voice.word(item)
        raise FormatError(f"{self._rules.title} has no words for {quote(item)}")

    def choice(self, action: A) -> Choice[A]:
        """Label a legal action."""
        targets = tuple(self._show.targets(action, self._view) or ())
        return Choice(action, self.describe(action), targets)

    def event_targets(self, event: E) -> tuple[str, ...]:
        """Return the ids of what an event concerns, with each seat that it touches."""
        seen = redact(event, self._view.seat)
        with self._blaming(seen):
            targets = list(self._show.targets(seen, self._view) or ())
        for name in marked(type(seen), Mark.SEAT):
            seats = getattr(seen, name)
            named = seats if isinstance(seats, tuple) else [seats]
            targets += [f"seat-{seat}" for seat in named if seat is not None]
        return tuple(dict.fromkeys(targets))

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

    def outcome(self, key: str, score: Score) -> str:
        """Say who has won."""
        winners = [self.voice.name(seat) for seat in score.winners]
        return self.voice.say(key, winners=winners, count=len(winners))

    def explain(self, target: str) -> Note:
        """Say what a target is and does now."""
        with self._blaming():
            note = self._note(target) if isinstance(target, str) else None
        if note is None:
            drawn = [id for drawing in self._drawings() for id, _ in outlines(drawing.body)]
            if target in drawn:
                raise DefinitionError(f"{target!r} is drawn, so Show.explain needs a note on it")
            advice = suggest(target if isinstance(target, str) else "", ["rules", *drawn])
            raise SetupError(f"there is no target {quote(target)} on this table; {advice}")
        return note

    def _note(self, target: str) -> Note | None:
        view, voice = self._view, self.voice
        if target == "rules":
            keys = takewhile(voice.has, (f"rules.{number}" for number in count(1)))
            return Note(voice.say("label.how_to_play"), "\n".join(map(voice.say, keys)))
        if (note := self._show.explain(target, view, voice)) is not None:
            return note
        for seat in range(len(view.seats)):
            if target == f"seat-{seat}":
                return Note(voice.name(seat), voice.say("note.any_seat", seat=voice.name(seat)))
            if target == f"score-{seat}" and view.result is not None:
                return Note(voice.name(seat), self._standings.seat(seat))
        return None

    # Drawings

    def text(self) -> str:
        """Draw the table for a fixed-width font."""
        with self._blaming():
            clip_names(self.voice)
            return self._show.text(self._view, self.voice, self.prompt()[1])

    def panels(self, theme: Theme | None, prefix: str, marked: Iterable[str]) -> tuple[Panel, ...]:
        """Draw each part of the table."""
        drawings = self._drawings()
        return tuple(map(Painter(theme, prefix, self._known(marked, drawings)).panel, drawings))

    def picture(self, theme: Theme | None, prefix: str, marked: Iterable[str]) -> str:
        """Draw the whole table."""
        drawings = self._drawings()
        with self._blaming():
            heading, status = self._show.heading(self._view, self.voice), self.prompt()[1]
        painter = Painter(theme, prefix, self._known(marked, drawings))
        return painter.table(drawings, self._rules.title, heading or "", status)

    def _drawings(self) -> list[Drawing]:
        view = self._view
        with self._blaming():
            clip_names(self.voice)
            return in_order(self._show.panels(view, self.voice), view.seat, len(view.seats))

    def _known(self, targets: Iterable[str], drawings: list[Drawing]) -> frozenset[str]:
        """Check targets to highlight. One may have left the table, as a played card has."""
        if isinstance(targets, str) or not isinstance(targets, Iterable):
            raise SetupError(f"highlight is a list of targets, not {quote(targets)}")
        wanted = list(targets)
        drawn = [id for each in drawings for id, _ in outlines(each.body)] if wanted else []
        for target in wanted:
            if target not in drawn:
                self.explain(target)
        return frozenset(wanted)
