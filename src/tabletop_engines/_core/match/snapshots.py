"""Short logs that take a match up near its end."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from ..base.errors import FormatError, require, under
from ..base.fields import Added, Range, Seat
from ..base.records import record
from ..formats.jsonl import write_line
from ..game.game import Game, parts_of
from ..model.frames import Forfeit
from ..model.score import Score
from .history import Departures, Link, Origin, Resumed, Trace
from .lines import header_data, keyed_hash, lines_after, token_of

_START_AGAIN = "load the whole log, and take a new snapshot"


@record
class EarlierStep:
    """The trace of the last step left out, so that take-backs are judged as in the whole match."""

    seat: Seat
    revealed: bool
    new_turn: bool


@record
class Span:
    """A header's `snapshot`: the tokens of its two ends, and what came before the first."""

    first: str
    last: str
    forfeits: Annotated[tuple[Forfeit, ...], Range(0, 16)]
    earlier: EarlierStep | None
    standings: Added[Score | None] = None


def write_snapshot(game: Game, last: Link, meta: Mapping[str, Any], keep: int) -> str:
    """Return the log of the last `keep` positions before `last`, or of as many as there are."""
    first = last.from_position(last.position - keep)[0]
    (forfeits, standings), trace = first.departures, first.trace()
    earlier = EarlierStep(*trace) if trace else None
    span = Span(token_of(game, first), token_of(game, last), forfeits, earlier, standings)
    header = header_data(game, first, meta)
    header["snapshot"] = parts_of(game).codec.record(Span).encode(span)
    header["check"] = _check(header, first)
    return write_line(header) + lines_after(game, last, first.position)


def read_snapshot(game: Game, header: dict[str, Any], opening: Origin) -> tuple[Origin, str]:
    """Return a snapshot's origin, given its header read as a log's, and its last token."""
    require("snapshot" in header, "snapshot", "this key is missing")
    try:
        span: Span = parts_of(game).codec.record(Span).decode(header["snapshot"])
    except FormatError as error:
        raise under(error, "snapshot") from None
    sound = header.get("check") == _check(header, opening)
    require(sound, "check", f"this snapshot has been edited or damaged: {_START_AGAIN}")
    earlier = span.earlier
    trace = Trace(earlier.seat, earlier.revealed, earlier.new_turn) if earlier else None
    position, _, digest = span.first.partition("-")
    departures = Departures(span.forfeits, span.standings)
    resumed = Resumed(int(position), bytes.fromhex(digest), departures, trace)
    return Origin(opening.state, opening.revision, opening.meta, resumed), span.last


def check_reaches(game: Game, last: Link, token: str) -> None:
    """Check that the lines read hold a snapshot's own. More may have been appended."""
    own = last.from_position(int(token.partition("-")[0]))
    if not own or token_of(game, own[0]) != token:
        raise FormatError(f"this snapshot's steps have been edited or cut short: {_START_AGAIN}")


def _check(header: dict[str, Any], first: Link) -> str:
    """Hash a header's data, in a form that outlasts reordered keys and 1.0 rewritten as 1."""
    data = {key: value for key, value in header.items() if key != "check"}
    data["meta"] = json.loads(json.dumps(data.get("meta")), parse_int=float)
    return keyed_hash(first, json.dumps(data, sort_keys=True).encode(), b"snapshot").hex()
