"""The protocol's methods. Each looks at the match through one seat's view, and no other way."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING, Any

import attrs

from .._core.base.errors import HistoryError, IllegalActionError, SetupError, suggest
from .._core.base.refusals import Forfeited, Refusal
from .._core.codec import shape_of
from .._core.formats.protocol import Judgement
from .._core.game.game import Game, parts_of
from .._core.match.match import Match, link_of
from .._core.match.screen import MatchScreen
from .._core.match.sight import seen_step, view_at
from .._core.show.presenter import Presenter
from .._core.show.theme import Theme
from .._core.show.voice import Voice
from .._core.show.wording import Wording
from ..bots import hints
from ..bots._review import judged

if TYPE_CHECKING:
    from .host import Host

Offload = Callable[[str, Callable[[], Any]], Any]

_REVIEW_EFFORT = 0.25


class Call:
    """One request. A method that changes the match leaves the new host in `host`."""

    def __init__(
        self, host: "Host", seat: int | None, now: float, params: Any, offload: Offload | None
    ) -> None:
        self._offload: Offload = offload or (lambda _, work: work())
        self.host: Any = host
        self._game, self._seat, self._now, self._params = host.match.game, seat, now, params
        you = params.you and getattr(params, "viewer", None) in (None, seat)  # Not another's seat.
        self._wording = _wording(self._game, params.lang, host._names, you)

    # Playing

    def move(self) -> dict[str, str]:
        self.host = self.host._move(self._player(), self._params.token, self._action(), self._now)
        return {"token": self.host.token}

    def undo(self) -> dict[str, str]:
        asked = self._params
        self.host = self.host._undo(self._player(), asked.token, asked.turn, asked.agree, self._now)
        return {"token": self.host.token}

    def resign(self) -> dict[str, str]:
        self.host = self.host._resign(self._player(), self._now)
        return {"token": self.host.token}

    # Looking

    def sync(self) -> dict[str, Any]:
        host, (match, seat), since = self.host, self._looked_at(), self._params.since
        screen = MatchScreen(self._game, link_of(match), seat, self._wording)
        data = screen.delta(since and since.partition(".")[0], self._params.last)
        # For a fair undo, the frame has already ruled out most cases.
        is_live = match is host.match and seat == self._seat
        may_undo = is_live and (data["can_take_back"] or host._ledger.undo == "free")
        data["token"] = host._token_of(match)
        data["can_take_back"] = may_undo = may_undo and self._can_undo(turn=False)
        return data | self._extras(screen.screen.presenter, screen.screen.view, may_undo)

    def preview(self) -> dict[str, Any]:
        return self._game.to_json(self._preview(self._params.after))

    def hint(self) -> list[dict[str, Any]]:
        story = self.host.match.story(self._seat)
        found = () if self._has_left() else self._offload("hint", partial(hints, self._game, story))
        return list(map(self._game.to_json, found))

    def review(self) -> dict[str, Any] | None:
        match, seat, position = self.host.match, self._player(), self._params.position
        if position >= match.position:
            raise HistoryError(f"the match is at position {match.position}")
        before, step = match.goto(position), link_of(match.goto(position + 1)).step
        choices = before.frame(seat, last=0, wording=self._wording).choices
        labels = {choice.action: choice.label for choice in choices}
        if step is None or step.seat != seat or step.action not in labels:
            return None
        search = partial(judged, before.story(seat), step.action, 0, _REVIEW_EFFORT)
        found = self._offload("review", search)
        worded = Judgement(labels[step.action], labels[found.best.action], found.loss)
        data: dict[str, Any] = shape_of(Judgement).encode(worded)
        return data

    def explain(self) -> dict[str, Any]:
        match, seat = self._looked_at()
        note = self._game.explain(self._params.target, _view(match, seat), wording=self._wording)
        return self._game.to_json(note)

    def why_not(self) -> dict[str, Any] | None:
        view = _view(self.host.match, self._seat)
        if self._has_left():
            return self.refused(Forfeited())
        if self._params.action is None:
            refusal = self._game.why_not_at(view, self._params.targets)
        else:
            refusal = self._game.why_not(view, self._action())
        return None if refusal is None else self.refused(refusal)

    def panels(self) -> list[dict[str, Any]]:
        asked = self._params
        draw = partial(
            _drawn,
            self._game,
            self._drawn_view(),
            wording=self._wording,
            theme=_theme(asked.theme),
            id_prefix=asked.id_prefix,
            highlight=asked.highlight,
        )
        panels: list[dict[str, Any]] = self._offload("panels", draw)
        return panels

    def story(self) -> dict[str, str]:
        return {"text": self.host.match.story(self._seat).dumps()}

    # Parts of answers

    def refused(self, refusal: Refusal) -> dict[str, Any]:
        """Return a refusal as JSON, with its words."""
        view = _view(self.host.match, self._seat)
        message = self._game.describe(refusal, view, wording=self._wording)
        return {"refusal": self._game.to_json(refusal), "message": message}

    def _player(self) -> int:
        if self._seat is None:
            raise SetupError("a spectator does not play")
        return self._seat

    def _has_left(self) -> bool:
        return any(each.seat == self._seat for each in self.host.match.forfeits)

    def _action(self) -> Any:
        return self._parsed(self._params.action)

    def _parsed(self, given: object) -> Any:
        game = self._game
        return (
            game.parse_action(given) if isinstance(given, str) else game.from_json("action", given)
        )

    def _preview(self, after: tuple[object, ...] = ()) -> Any:
        if self._has_left():
            raise IllegalActionError(Forfeited())
        view = _view(self.host.match, self._seat)
        for given in after:
            earlier = self._game.preview(view, self._parsed(given))
            if not earlier.complete:
                raise SetupError("nothing can be previewed after a step that shows something new")
            view = earlier.view
        return self._game.preview(view, self._action(), wording=self._wording)

    def _looked_at(self) -> tuple[Match, int | None]:
        """Return the match at the position asked for, and the seat to look from."""
        match, position, viewer = self.host.match, self._params.position, self._params.viewer
        if viewer is not None and match.result is None:
            raise SetupError("`viewer` would show another seat's secrets, so it waits for the end")
        if position is not None and position > match.position:  # Undone steps are no history.
            raise HistoryError(f"the match is at position {match.position}")
        if viewer is not None and viewer >= match.state.players:
            raise SetupError(f"`viewer` goes from -1 to {match.state.players - 1}")
        seat = self._seat if viewer is None else None if viewer < 0 else viewer
        return match if position is None else match.goto(position), seat

    def _drawn_view(self) -> Any:
        (match, seat), index = self._looked_at(), self._params.event
        if self._params.action is not None:
            return self._preview().view
        if index is None:
            return _view(match, seat)
        for _, view in islice(seen_step(parts_of(self._game), link_of(match), seat), index, None):
            return view
        raise SetupError(f"the step that led to position {match.position} has no event {index}")

    def _can_undo(self, *, turn: bool) -> bool:
        host, seat = self.host, self._seat
        return seat is not None and host._ledger.allows(host.match, seat, turn, self._now)

    def _extras(
        self, presenter: Presenter[Any, Any, Any], view: Any, may_undo: bool
    ) -> dict[str, Any]:
        """Return `SyncExtras` as JSON. Going through the record would slow every `sync`."""
        host, ledger, players = self.host, self.host._ledger, view.players
        bots = host._bot_seats()
        extras = {
            "title": self._game.title,
            "seat": view.seat,
            "names": list(_names(self._game, self._wording, players, len(view.seats))),
            "bot_seats": bots,
            "status": _encoded(presenter.status()),
            "clocks": self._clocks(bots) if ledger.clock else [None] * players,
            "take_backs": list(map(_encoded, ledger.take_backs)),
            "can_take_back_turn": may_undo and self._can_undo(turn=True),
        }
        if ledger.undo_request:
            extras["undo_request"] = _encoded(ledger.undo_request)
        if score := view.result:
            extras["verdict"] = presenter.describe(score)
            extras["score_rows"] = [
                [{"text": presenter.describe(line), "points": line.points} for line in lines]
                for lines in score.breakdown
            ]
        return extras

    def _clocks(self, bots: list[int]) -> list[dict[str, Any] | None]:
        clock = self.host._ledger.clock
        return [
            None
            if seat in bots
            else {"left": timer.left(clock, self._now), "running": timer.since is not None}
            for seat, timer in enumerate(self.host._timers())
        ]


def _encoded(value: object) -> Any:
    return shape_of(type(value)).encode(value)


@lru_cache(64)
def _wording(game: Game, lang: str, names: tuple[str, ...], you: bool) -> Wording:
    """Refuse a language that the game lacks, before anything changes."""
    wording = Wording(lang, names, you=you)
    parts_of(game).display.catalogue.spoken(wording)
    return wording


@lru_cache(64)
def _names(game: Game, wording: Wording, players: int, seats: int) -> tuple[str, ...]:
    voice = Voice(parts_of(game).display.catalogue, wording, players)
    return tuple(map(voice.name, range(seats)))


def _drawn(game: Game, view: Any, **how: Any) -> list[dict[str, Any]]:
    return list(map(game.to_json, game.panels(view, **how)))


def _view(match: Match, seat: int | None) -> Any:
    return view_at(parts_of(match.game), link_of(match), seat)


def _theme(fields: object) -> Theme | None:
    if fields is None:
        return None
    known = attrs.fields_dict(Theme)
    if not isinstance(fields, dict) or not fields.keys() <= known.keys():
        raise SetupError(f"a theme is an object; for its keys, {suggest('', known)}")
    return Theme(**fields)
