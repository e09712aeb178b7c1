"""What one seat is sent: frames, and deltas for the wire."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic

from ..base.arguments import checked_seat
from ..base.copying import replace
from ..base.errors import SetupError, quote
from ..formats.patch import patch
from ..game.game import Game, parts_of
from ..model.frames import Forfeit, Frame, FrameEvent, FrameForfeit
from ..model.protocols import A, E, S, V
from ..rules.rules import deciding
from ..show.wording import Wording
from .history import Link
from .lines import links_since, token_of
from .sight import seen_event, seen_step, view_at
from .take_backs import why_not_take_back


class Screen(Generic[A, E, V]):
    """Makes one view's frame. It is given nothing that the view's seat may not know."""

    def __init__(self, game: Game[Any, A, E, V], view: V, wording: Wording | None) -> None:
        self.view = view
        self._parts = parts_of(game)
        self._wording = wording
        self.presenter = self._parts.display.presenter(view, wording)

    def frame(
        self,
        *,
        position: int,
        token: str,
        actions: Iterable[A],
        can_take_back: bool,
        forfeits: tuple[Forfeit, ...],
        since: int,
        events: Iterable[FrameEvent[E, V]],
    ) -> Frame[A, E, V]:
        """Return the frame. A seat that has left is offered none of its `actions`."""
        view, presenter = self.view, self.presenter
        has_left = view.result is None and any(each.seat == view.seat for each in forfeits)
        prompt_code, prompt = presenter.prompt()
        if has_left:
            prompt_code, prompt = "forfeited", presenter.voice.say("prompt.forfeited")
        asked = deciding(self._parts.rules, view)
        return Frame(
            position=position,
            token=token,
            view=view,
            to_act=view.to_act,
            prompt_code=prompt_code,
            prompt=prompt,
            choices=() if has_left else tuple(map(presenter.choice, actions)),
            can_take_back=can_take_back,
            score=view.result,
            since=since,
            events=tuple(events),
            forfeits=tuple(map(self._told_forfeit, forfeits)),
            at_once=asked if len(asked) > 1 else (),
        )

    def _told_forfeit(self, forfeit: Forfeit) -> FrameForfeit:
        voice = self.presenter.voice.about(forfeit.seat)
        text = voice.say(f"forfeit.{forfeit.reason}", seat=voice.name(forfeit.seat))
        return FrameForfeit(forfeit.position, forfeit.seat, forfeit.reason, text)

    def told(
        self, position: int, actor: int, before: V, seen: Iterable[tuple[E, V]], *, views: bool
    ) -> Iterator[FrameEvent[E, V]]:
        """Narrate a step. With `views`, each event is told from the view just after it."""
        for event, view in seen:
            display = self._parts.display
            presenter = display.presenter(view, self._wording) if views else self.presenter
            told = presenter.tell(event, position, actor, (before, view))
            yield replace(told, view=view) if views else told
            before = view


class MatchScreen(Generic[S, A, E, V]):
    """One seat's sight of a match at one position."""

    def __init__(
        self, game: Game[S, A, E, V], here: Link[S, A, E], seat: int | None, wording: Wording | None
    ) -> None:
        self._game = game
        self._parts = parts_of(game)
        self._here = here
        self._seat = checked_seat(seat, here.state.players)
        self.screen = Screen(game, view_at(self._parts, here, self._seat), wording)

    def frame(self, since: str | None, last: int | None, views: bool) -> Frame[A, E, V]:
        """Return the frame, with the events after the token `since`."""
        known, *news = self._links_since(since, last) or self._recent_links(last)
        return self._frame(known, self._with_views(news) if views else self._events(news))

    def delta(self, since: str | None, last: int | None) -> dict[str, Any]:
        """Return the frame as JSON, with patches for its view if its events reach `since`."""
        known, *news = links = self._links_since(since, last) or self._recent_links(last)
        # The forfeit that ends a match changes the view, and has no event to carry a patch.
        if token_of(self._game, known) != since or (news and links[-1].departures.standings):
            return self._game.to_json(self._frame(known, self._events(news)))
        codec, shape = self._parts.codec, self._parts.formats.kinds["view"]
        data: dict[str, Any] = codec.record(Frame).encode(self._frame(known, ()), skip="view")
        view: V | None = view_at(self._parts, known, self._seat) if news else None
        for told in self._with_views(news, view):
            event = codec.record(FrameEvent).encode(replace(told, view=None))
            data["events"].append({**event, "patch": patch(shape, view, told.view)})
            view = told.view
        return data

    def _links_since(self, token: str | None, last: int | None) -> list[Link[S, A, E]]:
        if not isinstance(token, str | None):
            raise SetupError(f"since is an earlier frame's token, not {quote(token)}")
        return links_since(self._game, self._here, token or "", last)

    def _recent_links(self, last: int | None) -> list[Link[S, A, E]]:
        return self._here.from_position(0 if last is None else self._here.position - last)

    def _frame(self, known: Link[S, A, E], events: Iterable[FrameEvent[E, V]]) -> Frame[A, E, V]:
        game, here, seat = self._game, self._here, self._seat
        plays = seat is not None and here.to_act is not None
        return self.screen.frame(
            position=here.position,
            token=token_of(game, here),
            actions=game.legal_actions(here.state, seat=seat) if plays else (),
            can_take_back=why_not_take_back(here, seat) is None,
            forfeits=here.departures.forfeits,
            since=known.position,
            events=events,
        )

    def _events(self, links: list[Link[S, A, E]]) -> Iterator[FrameEvent[E, V]]:
        """Tell events from the frame's own view. A long game shares most of them."""
        presenter, told = self.screen.presenter, dict[int, FrameEvent[E, V]]()
        for link in links:
            if link.step is None:
                continue
            position, actor, events = link.position, link.step.seat, link.step.events
            if any(map(presenter.needs_views, events)):
                yield from self._told(link, None, views=False)
                continue
            for event in events:
                if id(event) not in told:
                    seen = seen_event(link, event, self._seat)
                    told[id(event)] = presenter.tell(seen, position, actor)
                yield replace(told[id(event)], position=position, actor=actor)

    def _with_views(
        self, links: list[Link[S, A, E]], view: V | None = None
    ) -> Iterator[FrameEvent[E, V]]:
        for link in links:
            for told in self._told(link, view, views=True) if link.step else ():
                view = told.view
                yield told

    def _told(
        self, link: Link[S, A, E], before: V | None, *, views: bool
    ) -> Iterator[FrameEvent[E, V]]:
        assert link.before is not None
        assert link.step is not None
        before = before or view_at(self._parts, link.before, self._seat)
        seen = seen_step(self._parts, link, self._seat)
        return self.screen.told(link.position, link.step.seat, before, seen, views=views)
