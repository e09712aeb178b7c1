"""The envelope of JSON-RPC 2.0: ids, batches and errors."""

import logging
from math import isfinite
from typing import TYPE_CHECKING, Any, TypeVar

from .._core.base.errors import HistoryError, IllegalActionError, TabletopError, quote, suggest
from .._core.codec import shape_of
from .._core.formats.protocol import PARAMS
from .methods import Call, Offload

if TYPE_CHECKING:
    from .host import Host

H = TypeVar("H", bound="Host")

REFUSED = -32000
"""The rules refuse it. `data.refusal` says why."""
NEEDS_THE_LOG = -32001
"""It reaches outside the match, or further back than the snapshot that the host has."""
INVALID_REQUEST, NO_SUCH_METHOD, INVALID_PARAMS, INTERNAL_ERROR = -32600, -32601, -32602, -32603

LARGEST_BATCH = 32

_KEYS = {"jsonrpc", "id", "method", "params"}
_log = logging.getLogger("tabletop_engines.host")


def answer(
    host: H, request: object, seat: int | None, now: float, offload: Offload | None
) -> tuple[H, Any]:
    """Return the host after a request or a batch, and the reply if one is due."""
    if type(request) is not list:
        return _answer_one(host, request, seat, now, offload)
    if not 0 < len(request) <= LARGEST_BATCH:
        return host, error_reply(
            None, INVALID_REQUEST, f"a batch has 1 to {LARGEST_BATCH} requests"
        )
    replies = []
    for each in request:
        host, reply = _answer_one(host, each, seat, now, offload)
        replies += [reply] if reply else []
    return host, replies or None


def _answer_one(
    host: H, request: Any, seat: int | None, now: float, offload: Offload | None
) -> tuple[H, Any]:
    if not isinstance(request, dict) or not _is_an_id(id := request.get("id")):
        return host, error_reply(None, INVALID_REQUEST, "a request is an object, with a plain id")
    method, params = request.get("method"), request.get("params", {})
    is_sound = request.get("jsonrpc") == "2.0" and request.keys() <= _KEYS
    if not (is_sound and isinstance(method, str) and isinstance(params, dict | list)):
        why = 'a request has "jsonrpc": "2.0", a "method", and perhaps an "id" and "params"'
        return host, error_reply(id, INVALID_REQUEST, why)
    if method in PARAMS:
        host, outcome = _called(host, method, params or {}, seat, now, offload)
    else:
        outcome = _error(NO_SUCH_METHOD, f"no method {quote(method)}; {suggest(method, PARAMS)}")
    return host, _reply(id, outcome) if "id" in request else None


def _called(
    host: H, method: str, params: object, seat: int | None, now: float, offload: Offload | None
) -> tuple[H, dict[str, Any]]:
    try:
        call = Call(host, seat, now, shape_of(PARAMS[method]).decode(params), offload)
        try:
            result = getattr(call, method)()
        except IllegalActionError as error:
            refused = call.refused(error.refusal)
            return host, _error(REFUSED, refused["message"], data={"refusal": refused["refusal"]})
    except HistoryError as error:
        return host, _error(NEEDS_THE_LOG, str(error))
    except TabletopError as error:
        return host, _error(INVALID_PARAMS, str(error))
    except Exception as bug:  # Its message may hold a secret, so that goes to the log alone.
        _log.exception("%s crashed in the method %s", host.match.game.name, method)
        return host, _error(INTERNAL_ERROR, f"the game has a bug ({type(bug).__name__})")
    return call.host, {"result": result}


def error_reply(id: object, code: int, message: str) -> dict[str, Any]:
    """Return the reply to a request that reaches no method."""
    return _reply(id if _is_an_id(id) else None, _error(code, message))


def _is_an_id(id: object) -> bool:
    return id is None or type(id) in (str, int) or (type(id) is float and isfinite(id))


def _reply(id: object, outcome: dict[str, Any]) -> dict[str, Any]:
    return {"jsonrpc": "2.0", "id": id, **outcome}


def _error(code: int, message: str, **more: object) -> dict[str, Any]:
    return {"error": {"code": code, "message": message, **more}}
