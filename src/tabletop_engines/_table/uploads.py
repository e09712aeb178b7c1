"""Reading a log that someone has uploaded. The errors are worded for a player."""

import codecs
import json
from typing import NamedTuple

from tabletop_engines import (
    FormatError,
    HistoryError,
    Match,
    ReplayMismatchError,
    UnknownGameError,
)


class Upload(NamedTuple):
    """A match, its log as we store it, and the first step that today's rules do not give."""

    match: Match
    log: str
    unverified_step: int | None


def read_upload(data: bytes) -> Upload:
    match = _match_in(data)
    try:
        log = match.dumps()
    except HistoryError:
        raise FormatError("this is a snapshot of a game's last steps, not its whole log") from None
    try:
        match.verify()
    except ReplayMismatchError as mismatch:
        return Upload(match, log, mismatch.step)
    return Upload(match, log, None)


def _match_in(data: bytes) -> Match:
    try:
        text = codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data)
    except UnicodeDecodeError:
        raise FormatError("this is no log, or it was not saved as UTF-8 or UTF-16 text") from None
    try:
        return Match.loads(text)
    except UnknownGameError:
        raise FormatError("this log's game is not installed on the server") from None
    except FormatError as error:
        Match.loads(text, recover=True)  # This raises again, unless a cut line is the only fault.
        reason = "this line is incomplete; in a copy of the file, delete it and any later lines"
        raise FormatError(reason, line=error.line) from None
