"""What every game's component set has in common."""

from enum import StrEnum
from typing import TYPE_CHECKING, Any, cast
from weakref import WeakValueDictionary

import attrs


class Source(StrEnum):
    """Where a table of components comes from."""

    RULEBOOK = "rulebook"
    """Printed in the rulebook, or on the components in the box."""
    INFERRED = "inferred"
    """Deduced from the rulebook or from reviews."""
    STAND_IN = "stand-in"
    """Our own design, in place of something that we could not see."""


class _Identity:
    """What equal component sets share, for as long as one of them lives."""

    __slots__ = ("__weakref__", "hash")

    def __init__(self, fields: tuple[object, ...]) -> None:
        self.hash = hash(fields)


_IDENTITIES: WeakValueDictionary[tuple[object, ...], _Identity] = WeakValueDictionary()


class ComponentSet:
    """The base of a game's `Components`, to be declared with `@record(eq=False)`.

    Rules keep tables for each set, so sets are hashed and compared at every step. Each copy
    is read through once, and after that it compares at the same speed as any other.
    """

    __slots__ = ("_identity",)

    if TYPE_CHECKING:  # Annotated at run time, it would be taken for a field.
        _identity: _Identity

    def _identify(self) -> _Identity:
        fields = (type(self), *attrs.astuple(cast("Any", self), recurse=False))
        identity = _IDENTITIES.setdefault(fields, _Identity(fields))
        object.__setattr__(self, "_identity", identity)
        return identity

    def __hash__(self) -> int:
        try:
            return self._identity.hash
        except AttributeError:
            return self._identify().hash

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ComponentSet):
            return NotImplemented
        ours = getattr(self, "_identity", None) or self._identify()
        theirs = getattr(other, "_identity", None) or other._identify()
        # Two threads that meet a set at the same moment may each have given it an identity.
        return ours is theirs or (ours.hash == theirs.hash and repr(self) == repr(other))
