"""A story as JSON Lines: a header with the first view, then each step's events and patches."""

import json
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import takewhile
from typing import Any

from ..base.errors import FormatError, require, under
from ..formats.jsonl import NotJsonError, numbered_lines, read_objects, write_line
from ..formats.patch import patch, patched
from ..formats.story_lines import StoryEvent, StoryForfeit, StoryHeader, StoryStep
from ..game.game import Game, checked_game, parts_of
from ..model.frames import Forfeit
from ..rules.redaction import redact
from .log import game_named
from .pages import Page, SeenStep

FORMAT = 1


def write_story(game: Game, last: Page) -> str:
    """Return the file of the pages up to `last`."""
    first, *pages = reversed(list(last.back()))
    header = StoryHeader(FORMAT, game.name, first.position, first.forfeits, first.view, "")
    codec, check = parts_of(game).codec, _Check()
    lines = [codec.record(type(x)).encode(x) for x in (header, *(_line(game, p) for p in pages))]
    for line in lines:
        check.add(line)
    lines[0]["check"] = check.text()
    return "".join(map(write_line, lines))


def story_lines(game: Game, last: Page, *, after: int) -> str:
    """Return the lines past a position, with no check. The header's place has the first view."""
    codec, pages = parts_of(game).codec, takewhile(lambda p: p.position > after, last.back())
    records: list[Any] = [_line(game, page) if page.before else page.view for page in pages]
    data = (codec.record(type(each)).encode(each, skip="components") for each in reversed(records))
    return "".join(map(write_line, data))


def _line(game: Game, page: Page) -> StoryStep | StoryForfeit:
    assert page.before is not None
    shape, view = parts_of(game).formats.kinds["view"], page.before.view
    if (step := page.step) is None:
        left = page.forfeits[-1]
        return StoryForfeit(page.position, left.seat, left.reason, patch(shape, view, page.view))
    events = []
    for event, after in step.events:
        events.append(StoryEvent(event, patch(shape, view, after)))
        view = after
    return StoryStep(page.position, step.seat, tuple(events), step.action, step.revealed)


class _Check:
    """A hash of a file's data, whatever its spacing and the order of its keys."""

    def __init__(self) -> None:
        self._hash = blake2b(digest_size=16)

    def add(self, line: dict[str, Any]) -> None:
        self._hash.update(json.dumps({**line, "check": ""}, sort_keys=True).encode())

    def text(self) -> str:
        return self._hash.hexdigest()


def read_story(chunks: Iterable[str], expected: Game | None) -> tuple[Game, Page]:
    """Return a story's game and its last page, reading no further than its first fault."""
    objects, check = _objects(chunks), _Check()
    number, data = next(objects, (1, None))
    try:
        require(data is not None, "", "the story is empty")
        assert data is not None
        game, page, wanted = _read_header(data, expected and checked_game(expected))
        check.add(data)
        for number, data in objects:  # noqa: B007 - the number locates a fault
            page = _read_line(game, page, data)
            check.add(data)
    except FormatError as error:
        error.line = error.line or number
        raise
    require(check.text() == wanted, "check", "this story has been edited or cut short")
    try:
        parts_of(game).validator.check_types(page.view)
        if page.view.result is None:
            parts_of(game).sampler.imagined(page.view)
    except FormatError as error:
        raise FormatError(f"the story leads to an incoherent view ({error})") from None
    return game, page


def _objects(chunks: Iterable[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, text in numbered_lines(chunks):
        try:
            yield from ((number, data) for data in read_objects(text))
        except NotJsonError as error:
            reason = f"{error}; a story has one whole object to a line, and this may be cut short"
            raise FormatError(reason, line=number) from None
        except FormatError as error:
            error.line = number
            raise


def _read_header(data: dict[str, Any], expected: Game | None) -> tuple[Game, Page, str]:
    require("opening" not in data, "opening", "this is a whole log, not a story: use Match.load")
    require("story" in data, "story", "this key is missing; a story begins with its header")
    is_newer = type(data["story"]) is int and data["story"] > FORMAT
    require(not is_newer, "story", "this format is newer than ours: upgrade tabletop-engines")
    game = game_named(data.get("game"), expected)
    parts = parts_of(game)
    header: StoryHeader = parts.codec.record(StoryHeader).decode(data)
    try:
        view = parts.validator.with_shared_components(header.view, decoded=True)
        parts.sampler.coherent(view) if view.result is None else parts.validator.own_view(view)
    except FormatError as error:
        raise under(error, "view") from None
    return game, Page(None, header.position, None, view, header.forfeits), header.check


def _read_line(game: Game, before: Page, data: dict[str, Any]) -> Page:
    parts, view = parts_of(game), before.view
    shape, kind = parts.formats.kinds["view"], StoryForfeit if "forfeit" in data else StoryStep
    line: StoryStep | StoryForfeit = parts.codec.record(kind).decode(data)
    order = f"expected step {before.position + 1}: a line is missing, repeated or out of order"
    require(line.step == before.position + 1, "step", order)
    require(view.result is None, "step", "nothing follows the end of the game")
    require(line.seat < view.players, "seat", "there is no such player")

    def after(operations: object) -> Any:
        try:
            changed = patched(shape, view, operations)
        except FormatError as error:
            raise under(error, "patch") from None
        require(changed.seat == view.seat, "patch", "a story is one seat's throughout")
        return changed

    if isinstance(line, StoryForfeit):
        forfeits = (*before.forfeits, Forfeit(line.step, line.seat, line.forfeit))
        require(len({each.seat for each in forfeits}) == len(forfeits), "seat", "it has left")
        return Page(before, line.step, None, after(line.patch), forfeits)
    require((line.action is None) != (line.seat == view.seat), "action", "a seat knows its own")
    events = []
    for each in line.events:
        require(redact(each.event, view.seat) == each.event, "events", "one is not redacted")
        events.append((each.event, view := after(each.patch)))
    step = SeenStep(line.seat, tuple(events), line.action, line.revealed)
    return Page(before, line.step, step, view, before.forfeits)
