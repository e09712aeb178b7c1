"""The `rpc` command: a host on standard input and output, one JSON-RPC message a line."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Any, BinaryIO

from tabletop_engines import Host, SetupError, Wording
from tabletop_engines._host.rpc import INVALID_PARAMS, INVALID_REQUEST, LARGEST_BATCH, error_reply
from tabletop_engines._system.signals import graceful_shutdown

from . import play
from .saves import SavedGame
from .seats import bots_of

_PARSE_ERROR = -32700
_LONGEST_LINE = 2**20


def add_arguments(command: ArgumentParser) -> None:
    play.add_arguments(command)
    kinds = ("fair", "free", "none")
    command.add_argument("--undo", choices=kinds, default="fair", help="default: fair")


def rpc(args: Namespace) -> None:
    """Host a match over JSON-RPC, a message a line on standard input and output."""
    replies = sys.stdout
    with redirect_stdout(sys.stderr), graceful_shutdown():  # A bot's prints stay out of the pipe.
        match, kinds, wording, saved = play.open_game(args)
        host = Host(match, bots=bots_of(match.game, kinds), undo=args.undo, names=wording.names)
        pipe = _Pipe(host, wording, saved)
        pipe.play_bots()
        for line in _lines(sys.stdin.buffer):
            if (reply := pipe.answer(line)) is not None:
                print(json.dumps(reply, separators=(",", ":")), file=replies, flush=True)
            pipe.play_bots()


def _lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """Yield each line that is not blank. One that is too long is `None`, as soon as it is."""
    while line := stream.readline(_LONGEST_LINE + 1):
        if len(line) > _LONGEST_LINE and not line.endswith(b"\n"):
            yield None
            while line and not line.endswith(b"\n"):
                line = stream.readline(_LONGEST_LINE)
        elif line.strip():
            yield line


class _Pipe:
    """A host whose caller is trusted to name the seat."""

    def __init__(self, host: Host[Any, Any, Any, Any], wording: Wording, saved: SavedGame) -> None:
        self._host, self._wording, self._saved = host, wording, saved

    def play_bots(self) -> None:
        self._keep(self._host.play_bots())

    def answer(self, line: bytes | None) -> Any:
        if line is None:
            return error_reply(None, INVALID_REQUEST, f"a line has at most {_LONGEST_LINE:,} bytes")
        try:
            message = json.loads(line)
        except (ValueError, RecursionError) as error:
            return error_reply(None, _PARSE_ERROR, f"this line is not JSON: {error}")
        if not (isinstance(message, list) and 0 < len(message) <= LARGEST_BATCH):
            return self._answer_one(message)
        replies = []
        for request in message:  # Each may name another seat.
            replies.append(self._answer_one(None if isinstance(request, list) else request))
            self.play_bots()
        return list(filter(None, replies)) or None

    def _answer_one(self, request: Any) -> Any:
        seat = None
        if isinstance(request, dict) and isinstance(params := request.get("params", {}), dict):
            request["params"] = {"lang": self._wording.lang, **params}
            seat = request["params"].pop("seat", None)
        try:
            host, reply = self._host.handle(request, seat=seat)
        except SetupError as error:  # There is no such seat.
            refusal = error_reply(request.get("id"), INVALID_PARAMS, str(error))
            return refusal if "id" in request else None
        self._keep(host)
        return reply

    def _keep(self, host: Host[Any, Any, Any, Any]) -> None:
        self._host = host
        if self._saved.file:
            self._saved.autosave(host.match)
            self._saved.print_notices(self._wording)
