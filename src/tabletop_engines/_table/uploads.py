"""Reading a log that someone has uploaded. The errors are worded for a player."""

from io import BytesIO

from tabletop_engines import FormatError, HistoryError, Match, ReplayMismatchError, UnknownGameError

_GZIP = b"\x1f\x8b"


def read_upload(data: bytes) -> tuple[Match, str]:
    """Return the match, and its log as we store it."""
    if data.startswith(_GZIP):  # It could unpack to far more than an upload's limit.
        raise FormatError("this file is gzipped; unpack it first")
    try:
        match = Match.load(BytesIO(data))
        return match, match.dumps()
    except HistoryError:
        raise FormatError("this is a snapshot of a game's last steps, not its whole log") from None
    except UnknownGameError:
        raise FormatError("this log's game is not installed on the server") from None
    except FormatError as error:
        Match.load(BytesIO(data), recover=True)  # This raises again, unless a line is only cut.
        reason = "this line is incomplete; in a copy of the file, delete it and any later lines"
        raise FormatError(reason, line=error.line) from None


def unverified_step(match: Match) -> int | None:
    """Return the first step that today's rules do not give."""
    try:
        match.verify()
    except ReplayMismatchError as mismatch:
        return mismatch.step
    return None
