"""What one seat is sent: frames, and deltas for the wire."""

from collections.abc import Iterator
from typing import Any, Generic

from ..base.arguments import checked_seat
from ..base.copying import replace
from ..base.errors import SetupError, quote
from ..base.fields import hints
from ..formats.patch import patch
from ..game.game import Game, parts_of
from ..model.events import Ending
from ..model.frames import Forfeit, Frame, FrameEvent, FrameForfeit
from ..model.protocols import A, E, S, V
from ..rules.redaction import redact
from ..show.presenter import Presenter
from ..show.wording import Wording
from .forfeits import result_at
from .history import Link
from .lines import token_of
from .take_backs import why_not_take_back


class Screen(Generic[S, A, E, V]):
    """One seat's sight of a match at one position."""

    def __init__(
        self, game: Game[S, A, E, V], here: Link[S, A, E], seat: int | None, wording: Wording | None
    ) -> None:
        self._game = game
        self._parts = parts_of(game)
        self._here = here
        self._seat = checked_seat(seat, here.state.players)
        self._wording = wording
        self._result = result_at(here)
        self._view = self._view_of(here.state)
        self._presenter = self._parts.presenter(self._view, wording)

    def frame(self, since: str | None, last: int | None, views: bool) -> Frame[A, E, V]:
        """Return the frame, with the events after the token `since`."""
        known, *news = self._links_since(since, last) or self._recent_links(last)
        return self._frame(known, self._with_views(news) if views else self._events(news))

    def delta(self, since: str | None, last: int | None) -> dict[str, Any]:
        """Return the frame as JSON, with patches for its view if its events reach `since`."""
        if not (links := self._links_since(since, last)):
            return self._game.to_json(self.frame(None, last, views=False))
        known, *news = links
        codec, shape = self._parts.codec, self._parts.formats.kinds["view"]
        data: dict[str, Any] = codec.record(Frame).encode(self._frame(known, iter(())), skip="view")
        view: V | None = self._view_of(known.state)
        for told in self._with_views(news):
            event = codec.record(FrameEvent).encode(replace(told, view=None))
            data["events"].append({**event, "patch": patch(shape, view, told.view)})
            view = told.view
        return data

    def _links_since(self, token: str | None, last: int | None) -> list[Link[S, A, E]]:
        """Return the links from a token's own; none if it is unknown or too far back."""
        if not isinstance(token, str | None):
            raise SetupError(f"since is an earlier frame's token, not {quote(token)}")
        digits = (token or "")[:12].partition("-")[0]
        if not digits.isdecimal() or (
            last is not None and int(digits) < self._here.position - last
        ):
            return []
        links = self._here.from_position(int(digits))
        return links if links and token_of(self._game, links[0]) == token else []

    def _recent_links(self, last: int | None) -> list[Link[S, A, E]]:
        return self._here.from_position(0 if last is None else self._here.position - last)

    def _frame(self, known: Link[S, A, E], events: Iterator[FrameEvent[E, V]]) -> Frame[A, E, V]:
        here, seat = self._here, self._seat
        decides = seat is not None and seat == here.to_act and not here.departures.has(seat)
        actions = self._game.legal_actions(here.state) if decides else ()
        prompt_code, prompt = self._prompt()
        return Frame(
            position=here.position,
            token=token_of(self._game, here),
            view=self._view,
            to_act=here.to_act,
            prompt_code=prompt_code,
            prompt=prompt,
            choices=tuple(map(self._presenter.choice, actions)),
            can_take_back=why_not_take_back(here, seat) is None,
            score=self._result,
            since=known.position,
            events=tuple(events),
            forfeits=tuple(map(self._told_forfeit, here.departures.forfeits)),
        )

    def _prompt(self) -> tuple[str, str]:
        presenter, departures, result = self._presenter, self._here.departures, self._result
        if result is not None and departures.forfeits:
            if not result.winners:  # A lone player has left.
                return "game_over", presenter.voice.say("refusal.game_over")
            return "game_over", presenter.outcome("prompt.game_over", result)
        if departures.has(self._seat):
            return "forfeited", presenter.voice.say("prompt.forfeited")
        return presenter.prompt()

    def _told_forfeit(self, forfeit: Forfeit) -> FrameForfeit:
        voice = self._presenter.voice
        text = voice.say(f"forfeit.{forfeit.reason}", seat=voice.name(forfeit.seat))
        return FrameForfeit(forfeit.position, forfeit.seat, forfeit.reason, text)

    def _events(self, links: list[Link[S, A, E]]) -> Iterator[FrameEvent[E, V]]:
        """Tell events from the frame's own view. A long game shares most of them."""
        told: dict[int, tuple[E, str, tuple[str, ...]]] = {}
        for link in links:
            for event in link.step.events if link.step else ():
                if id(event) not in told:
                    told[id(event)] = self._tell(event, self._presenter)
                yield FrameEvent(link.position, *told[id(event)])

    def _with_views(self, links: list[Link[S, A, E]]) -> Iterator[FrameEvent[E, V]]:
        """Tell each event from the view just after it."""
        folds = self._parts.folder.by_type
        for link in links:
            assert link.before is not None
            state = link.before.state
            for event in link.step.events if link.step else ():
                state = folds[type(event)](state, event)
                view = self._view_of(state)
                presenter = self._parts.presenter(view, self._wording)
                yield FrameEvent(link.position, *self._tell(event, presenter), view)

    # The game knows nothing of forfeits, and may name as its winner a seat that has left.
    # So a screen gets the match's result in place of the game's, wherever that shows.

    def _tell(self, event: E, presenter: Presenter[A, E, V]) -> tuple[E, str, tuple[str, ...]]:
        if isinstance(event, Ending) and self._result and self._result.forfeited:
            event = replace(event, score=self._result)
        return redact(event, self._seat), presenter.describe(event), presenter.event_targets(event)

    def _view_of(self, state: S) -> V:
        view: Any = self._game.view(state, self._seat)
        reranked = state.result and self._result and self._result.forfeited
        if reranked and "result" in hints(self._parts.secrets.view_type):
            view = replace(view, result=self._result)
        seen: V = view
        return seen
