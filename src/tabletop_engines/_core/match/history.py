"""The chain of steps behind a match, and the tokens that name it."""

from collections.abc import Callable, Iterator
from hashlib import blake2b
from typing import Any, Generic

from ..game.game import Step
from ..model.chance import seed_key
from ..model.protocols import A, E, S

_DIGEST_BYTES = 16


class Link(Generic[S, A, E]):
    """A position: the step that led to it and the link before. The opening has neither.

    A plain class, since attrs would compare and print the chain by recursion.
    """

    __slots__ = ("before", "digest", "position", "revision", "state", "step")

    def __init__(
        self, before: "Link[S, A, E] | None", step: Step[S, A, E] | None, state: S, revision: int
    ) -> None:
        self.before = before
        self.step = step
        self.state = state
        self.revision = revision
        self.position: int = 0 if before is None else before.position + 1
        self.digest: bytes | None = None

    def then(self, step: Step[S, A, E], revision: int) -> "Link[S, A, E]":
        """Return the link after one more step, played under a revision of the rules."""
        return Link(self, step, step.state, revision)

    def back_to(self, position: int) -> Iterator["Link[S, A, E]"]:
        """Yield this link and the earlier ones, down to `position` itself."""
        link: Link[S, A, E] | None = self
        while link is not None and link.position >= position:
            yield link
            link = link.before

    def from_position(self, position: int) -> list["Link[S, A, E]"]:
        """Return the links from `position` up to this one."""
        return list(self.back_to(position))[::-1]

    def token(self, line: Callable[["Link[Any, Any, Any]"], str]) -> str:
        """Name this history by a chain of keyed hashes over its log's lines.

        Each link needs the key, or two tokens would let a player test guesses at a
        secret action between them. Digests are kept; threads that race write the same.
        """
        key = seed_key(self.state.chance.seed)
        digest = b""
        unhashed = []
        for link in self.back_to(0):
            if link.digest is not None:
                digest = link.digest
                break
            unhashed.append(link)
        for link in reversed(unhashed):
            data = digest + line(link).encode()
            digest = blake2b(data, key=key, person=b"token", digest_size=_DIGEST_BYTES).digest()
            link.digest = digest
        return f"{self.position}-{digest.hex()}"
