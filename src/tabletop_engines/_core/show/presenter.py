"""Words and pictures for one view."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Any, Generic

from ..base.copying import replace
from ..base.errors import FormatError, SetupError, quote, suggest
from ..base.fields import Mark
from ..base.records import DefinitionError
from ..base.refusals import NotYourTurn, Refusal
from ..codec.walks import seats_in
from ..model.agenda import PileShown, pending_task
from ..model.events import Bookkeeping, Declining, Ending, NewTurn
from ..model.frames import Choice, FrameEvent
from ..model.protocols import A, E, V
from ..model.score import Score, ScoreLine
from ..model.screens import Note, Panel, Status
from ..model.variant import Variant
from ..rules.redaction import redact
from ..rules.rules import Rules, deciding
from .catalogue import Catalogue
from .menus import derived_menu
from .outlines import outlines
from .panels import Painter, in_order
from .show import Show
from .standings import Standings
from .status import derived_status, status_panel
from .svg import Drawing
from .text import page, wrap
from .theme import Theme
from .voice import Voice, clip_names
from .wording import Wording

_ENGLISH = Wording()
_COLUMNS = 79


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
        # Words for a seat's own actions take it to be the one to act, as the rules do.
        is_asked_too = view.seat != view.to_act and view.seat in deciding(rules, view)
        asked: Any = view
        self._facing: V = replace(asked, to_act=view.seat) if is_asked_too else view
        self._check = check
        self._is_ours = is_ours
        self.voice = Voice(catalogue, wording or _ENGLISH, view.players, view.seat)
        self._standings = Standings(show, view, self.voice)

    @contextmanager
    def _blaming(self, item: object = None) -> Iterator[None]:
        """Explain a crash if the view or the item is at fault. If not, the game has a bug."""
        try:
            yield
        except FormatError:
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
            return self._show.phrase(f"action.{item.code}", item, self._facing, self.voice)
        if type(item) in self._rules.folds.by_type:
            item = redact(item, self._view.seat)
            if isinstance(item, Ending):
                return self._standings.outcome("event.game_ended", item.score)
            if isinstance(item, PileShown):
                return self._showing(item)
            voice = self.voice.about(getattr(item, "seat", None))
            return self._show.phrase(f"event.{item.code}", item, self._view, voice)
        if isinstance(item, NotYourTurn) and self._others_have_yet_to_answer():
            asked = list(map(self.voice.name, deciding(self._rules, self._view)))
            return self.voice.tell("refusal.not_your_turn.answered", item, to_act=asked)
        if isinstance(item, Refusal):
            return self._show.phrase(f"refusal.{item.code}", item, self._view, self.voice)
        return self._name(item)

    def _others_have_yet_to_answer(self) -> bool:
        """Say whether a question to several seats is open. A view does not keep who answered."""
        view, asked = self._view, deciding(self._rules, self._view)
        if view.seat is None or view.seat in asked:
            return False
        return len(asked) > 1 or getattr(pending_task(view), "code", None) == "seat_asked"

    def _showing(self, event: PileShown) -> str:
        voice = self.voice
        pile = voice.term(f"label.{event.name}")
        if event.owner is not None:
            pile = voice.say("shown.owned", pile=pile, owner=voice.name(event.owner))
        case, places = "_at" if event.places else "", tuple(place + 1 for place in event.places)
        if event.cards is None:
            return voice.say(f"shown.hidden{case}", pile=pile, places=places)
        return voice.say(f"shown.seen{case}", pile=pile, places=places, cards=event.cards)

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
            if isinstance(item, Enum) or self._is_a_plain_piece(item):
                return self.voice.word(item)
        raise FormatError(f"{self._rules.title} has no words for {quote(item)}")

    def _is_a_plain_piece(self, item: object) -> bool:
        """Say whether this is a card or the like, in a game that leaves their names to the core."""
        is_table = isinstance(item, self._rules.state | type(self._view))
        return self._show.piece is Show().piece and not is_table

    def targets(self, action: A) -> tuple[str, ...]:
        """Return the ids of what an action concerns."""
        return tuple(self._show.targets(action, self._facing) or ())

    def choice(self, action: A) -> Choice[A]:
        """Label a legal action, and give it its place in a menu."""
        asking = action, self._facing, self.voice
        menu = self._show.menu(*asking) or derived_menu(*asking)
        label, declines = self.describe(action), isinstance(action, Declining)
        return Choice(action, label, self.targets(action), tuple(menu), declines)

    def needs_views(self, event: E) -> bool:
        """Say whether `tell` needs the views around an event."""
        return type(event) in self._show.effects

    def tell(
        self, event: E, position: int, actor: int | None, around: tuple[V, V] | None = None
    ) -> FrameEvent[E, V]:
        """Narrate a redacted event, given the views just before and after it if it needs them."""
        with self._blaming(event):
            sentences, targets = [self._words(event)], self._show.targets(event, self._view) or ()
            harms, helps = seats_in(event, Mark.HARMED), seats_in(event, Mark.HELPED)
            effects = self._show.effects.get(type(event))
            for effect in effects(event, *around, self.voice) if effects and around else ():
                (harms if effect.harmful else helps).append(effect.seat)
                sentences.append(effect.text)
        touched = [f"seat-{seat}" for seat in (*seats_in(event, Mark.SEAT), *harms, *helps)]
        return FrameEvent(
            position=position,
            event=event,
            text=" ".join(filter(None, sentences)),
            targets=tuple(dict.fromkeys([*targets, *touched])),
            actor=actor,
            bookkeeping=isinstance(event, Bookkeeping),
            new_turn=isinstance(event, NewTurn),
            harms=tuple(sorted(set(harms))),
            helps=tuple(sorted(set(helps))),
        )

    def prompt(self) -> tuple[str, str]:
        """Return the code and the words of what this seat is asked, or waits for."""
        view, voice, out = self._view, self.voice, self._rules.out
        if view.result is not None:
            return "game_over", self._standings.outcome("prompt.game_over", view.result)
        if view.to_act is None:  # Between two events of one step.
            return "waiting", ""
        if view.seat in (asked := deciding(self._rules, view)):
            return self._show.prompt(self._facing, voice)
        if out and view.seat in out(view):
            return "knocked_out", voice.say("prompt.knocked_out")
        return "waiting", voice.say("prompt.waiting", seat=list(map(voice.name, asked)))

    def status(self) -> Status:
        """Say where the game stands."""
        show, view, voice = self._show, self._view, self.voice
        with self._blaming():
            own = show.status(view, voice)
            status = own or derived_status(view, voice, show.heading(view, voice))
        return replace(status, points=view.result.points) if view.result else status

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
            sections = tuple(self._show.rules(view, voice))
            lines = (line for each in sections for line in (each.title, each.text))
            return Note(voice.say("label.how_to_play"), "\n".join(lines), sections)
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
            status = self.status()
            known = [
                f"{self.voice.name(seat)} {points}"
                for seat, points in enumerate(status.points)
                if points is not None and status.text and self._view.result is None
            ]
            totals = f"{self.voice.say('status.if_over')} {', '.join(known)}" * bool(known)
            head = [*wrap(status.text, _COLUMNS), *wrap(totals, _COLUMNS)]
            return page(head, [self._show.text(self._view, self.voice, self.prompt()[1])])

    def panels(self, theme: Theme | None, prefix: str, marked: Iterable[str]) -> tuple[Panel, ...]:
        """Draw each part of the table."""
        drawings = self._drawings()
        return tuple(map(Painter(theme, prefix, self._known(marked, drawings)).panel, drawings))

    def picture(self, theme: Theme | None, prefix: str, marked: Iterable[str]) -> str:
        """Draw the whole table."""
        drawings = self._drawings()
        with self._blaming():
            heading, prompt = self._show.heading(self._view, self.voice), self.prompt()[1]
        painter = Painter(theme, prefix, self._known(marked, drawings))
        return painter.table(drawings, self._rules.title, heading or "", prompt)

    def _drawings(self) -> list[Drawing]:
        view = self._view
        with self._blaming():
            clip_names(self.voice)
            drawings, status = list(self._show.panels(view, self.voice)), self.status()
            if status.text and all(each.id != "status" for each in drawings):
                is_over = self._view.result is not None
                drawings.insert(1, status_panel(status, self.voice, is_over=is_over))
            return in_order(drawings, view.seat, len(view.seats))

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
