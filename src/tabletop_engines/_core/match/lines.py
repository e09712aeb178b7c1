"""Writing a log: a header, then a line for each step or forfeit. Tokens are hashes of them."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Annotated, Any, Generic

from ..base.fields import Added, Range, Seat
from ..base.records import record
from ..formats.jsonl import write_line
from ..game.game import Game, parts_of
from ..model.chance import seed_key
from ..model.frames import ForfeitReason
from ..model.protocols import A, E
from ..model.score import Score
from .history import Link

FORMAT = 1
DIGEST_BYTES = 16


@record
class StepLine(Generic[A, E]):
    """A step as it is written, less the `rules` that it has where the revision changes."""

    step: int
    seat: Seat
    action: A
    events: Annotated[tuple[E, ...], Range(1, 100_000)]
    revealed: bool


@record
class ForfeitLine:
    """A forfeit as it is written. One that ends the match has the `standings`."""

    step: int
    seat: Seat
    forfeit: ForfeitReason
    standings: Added[Score | None] = None
    outlasted: Added[tuple[Seat, ...]] = ()


def header_data(game: Game, first: Link, meta: Mapping[str, Any]) -> dict[str, Any]:
    """Return the header of a log that starts at a link."""
    head = {"format": FORMAT, "game": game.name, "rules": first.revision}
    return {**head, **({"meta": meta} if meta else {}), "opening": game.to_json(first.state)}


def header_line(game: Game, first: Link, meta: Mapping[str, Any]) -> str:
    """Return the first line of a whole log."""
    return write_line(header_data(game, first, meta))


def lines_after(game: Game, last: Link, position: int, *, anchored: bool = False) -> str:
    """Return the lines from a position to `last`. If `anchored`, they name what they follow."""
    links = last.from_position(position + 1)
    return "".join(_line_for(game, link, anchored and link is links[0]) for link in links)


def _line_for(game: Game, link: Link, anchored: bool = False) -> str:
    step, before = link.step, link.before
    if before is None:  # Tokens leave `meta` out: it is no part of the history, nor of a frame.
        return header_line(game, link, {})
    line: StepLine | ForfeitLine
    if step is None:
        forfeits, standings = link.departures
        left = forfeits[-1]
        line = ForfeitLine(link.position, left.seat, left.reason, standings, left.outlasted)
    else:
        line = StepLine(link.position, step.seat, step.action, step.events, step.revealed)
    data = parts_of(game).codec.record(type(line)).encode(line)
    if link.revision != before.revision:
        data["rules"] = link.revision
    if anchored:
        data["after"] = token_of(game, before)
    return write_line(data)


def keyed_hash(link: Link, data: bytes, purpose: bytes) -> bytes:
    """Return a hash that only those who know the match's seed can make."""
    key = seed_key(link.state.chance.seed)
    return blake2b(data, key=key, person=purpose, digest_size=DIGEST_BYTES).digest()


def token_of(game: Game, last: Link) -> str:
    """Name a history by a chain of keyed hashes over its log's lines.

    Each link needs the key, or two tokens would let a player test guesses at a
    secret action between them. Digests are kept; threads that race write the same.
    """
    digest = b""
    unhashed = []
    for link in last.back_to(0):
        if link.digest is not None:
            digest = link.digest
            break
        unhashed.append(link)
    for link in reversed(unhashed):
        link.digest = digest = keyed_hash(last, digest + _line_for(game, link).encode(), b"token")
    return f"{last.position}-{digest.hex()}"


def links_since(game: Game, last: Link, token: str, most: int | None = None) -> list[Link]:
    """Return the links from a token's own to `last`; none if it is unknown or too far back."""
    digits = token[:12].partition("-")[0]
    if not digits.isdecimal() or (most is not None and int(digits) < last.position - most):
        return []
    links = last.from_position(int(digits))
    return links if links and token_of(game, links[0]) == token else []
