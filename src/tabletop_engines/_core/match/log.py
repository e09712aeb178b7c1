"""Reading a log, a line at a time. No rule is run."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..base.arguments import Path
from ..base.errors import UPGRADE, FormatError, quote, require, under
from ..base.fields import Range
from ..base.files import CHUNK, MEBIBYTE, Readable, reading
from ..codec.objects import check_keys
from ..codec.scalars import Integer
from ..formats.jsonl import ONE_TO_A_LINE, NotJsonError, numbered_lines, read_objects
from ..game.game import Game, checked_game, parts_of
from ..model.frames import Forfeit
from ..model.protocols import A, E, S
from ..model.score import check_result
from ..model.step import Step
from ..registry import game_of_log
from .forfeits import forfeit_ends
from .history import Departures, Link, Origin
from .lines import FORMAT, ForfeitLine, StepLine, token_of
from .meta import checked_meta
from .snapshots import check_reaches, read_snapshot

MAX_LOG_BYTES = 256 * MEBIBYTE

_OPTIONAL_KEYS = ("meta", "snapshot", "check")
_HEADER_KEYS = ("format", "game", "rules", "opening", *_OPTIONAL_KEYS)
_VERSION = Integer(Range(1, 2**31))
_BRANCHED = (
    "this line follows other steps than those above it: it was appended after an undo or a "
    "take-back, where the log should have been saved anew. The lines above it are a whole game"
)
_RECOVER = "load with recover=True or run `tabletop-engines replay --recover`"


def read_log(text: str, game: Game | None, *, recover: bool) -> tuple[Game, Origin, Link]:
    """Return a log's game, with its first and last links."""
    return _read(chunks_of(text), game, recover)


def chunks_of(text: str) -> Iterator[str]:
    """Cut a log's or a story's text as a file's would come, or refuse it at once."""
    if not isinstance(text, str):
        raise FormatError(f"expected a file's text, found {quote(text)}")
    if len(text) > MAX_LOG_BYTES:
        raise FormatError(f"the log is over the limit of {MAX_LOG_BYTES:,} characters")
    return (text[start : start + CHUNK] for start in range(0, len(text), CHUNK))


def read_log_file(
    source: Path | Readable, game: Game | None, *, recover: bool
) -> tuple[Game, Origin, Link]:
    """Read a file as `read_log` does a text, and no further than its first fault."""
    with reading(source, limit=MAX_LOG_BYTES) as chunks:
        return _read(chunks, game, recover)


def _read(chunks: Iterable[str], game: Game | None, recover: bool) -> tuple[Game, Origin, Link]:
    reader = _Reader(None if game is None else checked_game(game), recover)
    lines = numbered_lines(chunks)
    for number, text in lines:
        try:
            reader.read(text, lines)
        except FormatError as error:
            error.line = error.line or number
            raise
    if reader.chain is None:
        raise FormatError("the log is empty", line=1)
    return reader.chain.finished()


class _Reader:
    """Finds the objects in lines, as tools and crashes leave them."""

    def __init__(self, expected: Game | None, recover: bool) -> None:
        self.chain: _Chain | None = None
        self._expected = expected
        self._recover = recover
        # Many lines differ only in their number. Those are parsed once, and share their events.
        self._seen: dict[str, StepLine] = {}

    def read(self, text: str, later: Iterator[object], *, mend: bool = True) -> None:
        """Take in one line. `later` is asked only whether a faulty line is the last."""
        try:
            self._read_whole(text)
        except NotJsonError as error:
            # A writer that recovered from a crash appends the same step number again.
            again = error.rest.rfind(self.chain.next_head()) if self.chain and mend else 0
            if again <= 0:
                self._give_up(error, last=next(later, None) is None)
            elif self._recover:
                self.read(error.rest[again:], later, mend=False)
            else:
                cause = "a line was cut short, then appended to; to recover every whole step"
                raise FormatError(f"{error}: {cause}, {_RECOVER}") from None

    def _read_whole(self, text: str) -> None:
        rest = text.removeprefix(self.chain.next_head()) if self.chain else text
        if self.chain and rest != text and rest in self._seen:
            return self.chain.add_step(self._seen[rest], self.chain.last.revision)
        lines = [self._take(data) for data in read_objects(text)]
        if rest != text and len(lines) == 1 and lines[0]:
            self._seen[rest] = lines[0]
        return None

    def _take(self, data: dict[str, Any]) -> StepLine | None:
        if self.chain:
            return self.chain.add(data)
        self.chain = _Chain(data, self._expected)
        return None

    def _give_up(self, error: NotJsonError, *, last: bool) -> None:
        if last and self.chain:
            if self._recover:
                return
            torn = error.rest.startswith("{")
            cause = "the last line looks cut short" if torn else "the log ends with stray text"
            advice = f": {cause}; to recover every step before it, {_RECOVER}"
        elif not last and (error.rest.startswith("{") or error.rest.strip() == "["):
            advice = f"; if a tool has reformatted the log, {ONE_TO_A_LINE}"
        else:
            advice = "" if self.chain else "; is this a log?"
        raise FormatError(f"{error}{advice}") from None


class _Chain:
    """The links that a header and the objects after it make."""

    def __init__(self, header: dict[str, Any], expected: Game | None) -> None:
        self._game, self._origin = _read_header(header, expected)
        self._must_reach: str | None = None
        if "snapshot" in header or "check" in header:
            self._origin, self._must_reach = read_snapshot(self._game, header, self._origin)
        self.last: Link = self._origin

    def next_head(self) -> str:
        """Return how the next line begins, if it is as it was written."""
        return f'{{"step":{self.last.position + 1},'

    def add(self, data: dict[str, Any]) -> StepLine | None:
        """Add a step or a forfeit. Return a step's line, if it would mean the same elsewhere."""
        revision = self.last.revision
        if revised := "rules" in data:
            require("format" not in data, "format", "a second header: a file holds one game")
            revision = _version(data, "rules")
            del data["rules"]
        if anchored := "after" in data:
            require(data.pop("after") == token_of(self._game, self.last), "after", _BRANCHED)
        kind = ForfeitLine if "forfeit" in data else StepLine
        line: StepLine | ForfeitLine = parts_of(self._game).codec.record(kind).decode(data)
        if line.step != self.last.position + 1:
            found = f"expected step {self.last.position + 1}, found {line.step}"
            raise FormatError(f"{found}: a line is missing, repeated or out of order", field="step")
        if isinstance(line, ForfeitLine):
            self.last = _fold_forfeit(line, self._game, self.last, revision)
            return None
        self.add_step(line, revision)
        return None if revised or anchored else line

    def add_step(self, line: StepLine, revision: int) -> None:
        """Add a step, whatever its number."""
        self.last = _fold_step(line, self._game, self.last, revision)

    def finished(self) -> tuple[Game, Origin, Link]:
        """Return the game, with the first and last links."""
        if self._must_reach is not None:
            check_reaches(self._game, self.last, self._must_reach)
        return self._game, self._origin, self.last


def _read_header(data: dict[str, Any], expected: Game | None) -> tuple[Game, Origin]:
    require("story" not in data, "story", "this is one seat's story, not a log: use Story.load")
    require("format" in data, "format", "this key is missing; a log begins with its header")
    version = _version(data, "format")
    newer = f"format {version} is newer than this release reads: upgrade tabletop-engines"
    require(version <= FORMAT, "format", newer)
    check_keys(data, _HEADER_KEYS, optional=_OPTIONAL_KEYS, advice=f" ({UPGRADE})")
    game = game_named(data["game"], expected)
    try:
        opening = game.from_json("state", data["opening"])
    except FormatError as error:
        raise under(error, "opening") from None
    return game, Origin(opening, _version(data, "rules"), checked_meta(data.get("meta", {})))


def game_named(name: Any, expected: Game | None) -> Game:
    """Return the game that a file names, which must be the one expected if there is one."""
    if expected is not None and name == expected.name:
        return expected
    game = game_of_log(name)
    if expected is not None and game is not expected:
        raise FormatError(f"this is a log of {game.title}, not {expected.title}", field="game")
    return game


def _version(data: dict[str, Any], key: str) -> int:
    try:
        return int(_VERSION.decode(data[key]))
    except FormatError as error:
        raise under(error, key) from None


def _fold_step(
    line: StepLine[A, E], game: Game, before: Link[S, A, E], revision: int
) -> Link[S, A, E]:
    validator, state = parts_of(game).validator, before.state
    require(before.to_act is not None, "step", "no step follows the end of the game")
    require(
        line.seat == state.to_act or line.seat in game.deciding(state),
        "seat",
        "another seat decides at this point",
    )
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


def _fold_forfeit(
    line: ForfeitLine, game: Game, before: Link[S, A, E], revision: int
) -> Link[S, A, E]:
    require(before.to_act is not None, "step", "no forfeit follows the end of the game")
    require(line.seat < before.state.players, "seat", "there is no such player")
    require(not before.departures.has(line.seat), "seat", "this seat has already left")
    require(max(line.outlasted, default=0) < before.state.players, "outlasted", "no such player")
    # Teams and knock-outs are rules, which may have changed since. `verify` looks at those.
    rules = parts_of(game).rules
    due = rules.team or rules.out or forfeit_ends(game, before, line.seat) == bool(line.standings)
    require(due, "standings", "a forfeit has them if it ends the match, and only then")
    if line.standings is not None:
        try:
            check_result(line.standings, len(before.state.seats))
        except FormatError as error:
            raise FormatError(error.reason, field="standings") from None
    forfeit = Forfeit(line.step, line.seat, line.forfeit, line.outlasted)
    forfeits = (*before.departures.forfeits, forfeit)
    return before.then_forfeit(Departures(forfeits, line.standings), revision)
