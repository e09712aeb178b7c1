"""The log format: a header, then a line a step. Reading it runs no rules."""

from typing import Annotated, Any, Generic

from ..base.errors import UPGRADE, FormatError, SetupError, UnknownGameError, quote, require, under
from ..base.fields import Range, Seat
from ..base.files import MEBIBYTE, split_lines
from ..base.records import record
from ..codec.objects import check_keys
from ..codec.scalars import Integer
from ..formats.jsonl import NotJsonError, read_line, write_line
from ..game.game import Game, Step, parts_of
from ..model.protocols import A, E, S
from ..registry import get_game
from .history import Link

FORMAT = 1
MAX_LOG_BYTES = 256 * MEBIBYTE

_HEADER_KEYS = ("format", "game", "rules", "opening")
_VERSION = Integer(Range(1, 2**31))
_RECOVERY = (
    "the last line looks cut short; to recover every step before it, "
    "load with recover=True or run `tabletop-engines replay --recover`"
)


@record
class StepLine(Generic[A, E]):
    """A step as it is written, less the `rules` that it has where the revision changes."""

    step: int
    seat: Seat
    action: A
    events: Annotated[tuple[E, ...], Range(1, 100_000)]
    revealed: bool


def line_for(game: Game, link: Link) -> str:
    """Return a position's line: the header for the opening, or else its step."""
    step, before = link.step, link.before
    if step is None or before is None:
        values = (FORMAT, game.name, link.revision, game.to_json(link.state))
        return write_line(dict(zip(_HEADER_KEYS, values, strict=True)))
    line = StepLine(link.position, step.seat, step.action, step.events, step.revealed)
    data = parts_of(game).codec.record(StepLine).encode(line)
    if link.revision != before.revision:
        data["rules"] = link.revision
    return write_line(data)


def read_log(
    text: str, game: Game | None, *, file: str | None, recover: bool
) -> tuple[Game, Link, Link]:
    """Return a log's game, with its first and last links."""
    if len(text) > MAX_LOG_BYTES:
        raise FormatError(f"the log is over the limit of {MAX_LOG_BYTES:,} characters", file=file)
    lines = [(number, line) for number, line in enumerate(split_lines(text), 1) if line.strip()]
    if not lines:
        raise FormatError("the log is empty", file=file, line=1)
    number, header = lines[0]
    seen: dict[str, StepLine] = {}
    try:
        game, first = _read_header(read_line(header), game)
        last = first
        for number, line in lines[1:]:  # noqa: B007 - a handler below reports the number
            last = _read_step(line, game, last, seen)
    except NotJsonError as error:
        if number == lines[0][0]:
            raise FormatError(f"{error}; is this a log?", file=file, line=number) from None
        torn = number == lines[-1][0]
        if not (torn and recover):
            reason = f"{error}: {_RECOVERY}" if torn else str(error)
            raise FormatError(reason, file=file, line=number) from None
    except FormatError as error:
        error.file, error.line = file, number
        raise
    assert game is not None
    return game, first, last


def _read_header(data: dict[str, Any], expected: Game | None) -> tuple[Game, Link]:
    require("format" in data, "format", "this key is missing; a log begins with its header")
    version = _version(data, "format")
    newer = f"format {version} is newer than this release reads: upgrade tabletop-engines"
    require(version <= FORMAT, "format", newer)
    check_keys(data, _HEADER_KEYS, optional=(), advice=f" ({UPGRADE})")
    game = _game_named(data["game"], expected)
    try:
        opening = game.from_json("state", data["opening"])
    except FormatError as error:
        raise under(error, "opening") from None
    return game, Link(None, None, opening, _version(data, "rules"))


def _game_named(name: Any, expected: Game | None) -> Game:
    if expected is not None and name == expected.name:
        return expected
    try:
        game = get_game(name)
    except SetupError as error:
        raise UnknownGameError(f"unknown game {quote(name)}; {UPGRADE}", field="game") from error
    if expected is not None and game is not expected:
        raise FormatError(f"this is a log of {game.title}, not {expected.title}", field="game")
    return game


def _version(data: dict[str, Any], key: str) -> int:
    try:
        return int(_VERSION.decode(data[key]))
    except FormatError as error:
        raise under(error, key) from None


def _read_step(text: str, game: Game, before: Link, seen: dict[str, StepLine]) -> Link:
    # Many lines differ only in their number. Those are parsed once, and share their events.
    rest = text.removeprefix(f'{{"step":{before.position + 1},')
    if rest in seen and rest != text:
        return _fold_step(seen[rest], game, before, before.revision)
    data, revision = read_line(text), before.revision
    if revised := "rules" in data:
        require("format" not in data, "format", "a second header: a file holds one game")
        revision = _version(data, "rules")
        del data["rules"]
    line: StepLine = parts_of(game).codec.record(StepLine).decode(data)
    if line.step != before.position + 1:
        found = f"expected step {before.position + 1}, found {line.step}"
        raise FormatError(f"{found}: a line is missing, repeated or out of order", field="step")
    if rest != text and not revised:
        seen[rest] = line
    return _fold_step(line, game, before, revision)


def _fold_step(
    line: StepLine[A, E], game: Game, before: Link[S, A, E], revision: int
) -> Link[S, A, E]:
    validator, state = parts_of(game).validator, before.state
    require(state.to_act is not None, "step", "no step follows the end of the game")
    require(line.seat == state.to_act, "seat", "another seat decides at this point")
    for index, event in enumerate(line.events):
        try:
            state = validator.fold(state, event)
        except FormatError as error:
            under(under(error, index), "events")
            raise
    try:
        validator.check_state(state, before.state)
    except FormatError as error:
        raise FormatError(f"they lead to an incoherent state ({error})", field="events") from None
    return before.then(Step(line.seat, line.action, line.events, state, line.revealed), revision)
