"""Hiding what is marked secret in an event, however deep it lies."""

from typing import Any, TypeVar

from ..base.copying import replace
from ..base.fields import Mark
from ..base.memo import per_class
from ..base.records import DefinitionError
from ..codec import shape_of
from ..codec.containers import Optional
from ..codec.walks import Site, Walker

E = TypeVar("E")


def is_for(mark: Mark | None, viewer: int | None, owner: int | None) -> bool:
    """Say whether a viewer may see what `owner` has under a mark, other than `Shared`."""
    if mark is None or viewer is None:
        return mark is None
    if mark is Mark.THEIRS:
        return viewer != owner
    return viewer == owner and mark in (Mark.SECRET, Mark.MINE)


def redact(event: E, seat: int | None) -> E:
    """Return the event as `seat` sees it."""
    kind: type = type(event)
    if not (walker := secrets_of(kind)).sites:
        return event
    listed = audience_field(kind)
    is_listed = listed is not None and seat in getattr(event, listed)

    def hide(value: object, site: Site, owner: int | None) -> object:
        mark = site.shape.secrecy
        return value if (is_listed if mark is Mark.SHARED else is_for(mark, seat, owner)) else None

    seen: Any = walker(event, hide)
    # Who may see a secret can be a secret too.
    hidden: E = replace(seen, **{listed: (seat,) * is_listed}) if listed else seen
    return hidden


def redacted_field(item: object) -> str | None:
    """Return the name of a field in which something has been hidden, if there is one."""
    kind: type = type(item)
    walker = secrets_of(kind)
    for value, site, _ in walker.listed(item) if walker.sites else ():
        if value is None:
            return _field(site)
    return None


def secret_fields(cls: type) -> list[str]:
    """Return the fields of a record that hold a secret."""
    return list(dict.fromkeys(map(_field, secrets_of(cls).sites)))


@per_class
def audience_field(cls: type) -> str | None:
    """Return the field that lists who sees an event's `Shared` fields, if it has one."""
    return next(iter(shape_of(cls).marked(Mark.AUDIENCE)), None)


@per_class
def secrets_of(cls: type) -> Walker:
    """Return the walk over a record's secrets, or raise if one cannot be kept."""
    walker = Walker(shape_of(cls), lambda shape: shape.secrecy, is_state=False)
    for site in walker.sites:
        _check(cls, site)
    return walker


def _field(site: Site) -> str:
    return site.where.split(".")[1].partition("[")[0]


def _check(cls: type, site: Site) -> None:
    where, shape, is_owned = site
    assert shape.secrecy is not None
    mark, word = shape.secrecy, shape.secrecy.name.title()
    if mark in (Mark.MINE, Mark.HIDDEN):
        raise DefinitionError(f"{where}: Mine and Hidden mark a state; use Secret or Sealed here")
    if not isinstance(shape, Optional):
        raise DefinitionError(f"{where} is None once it is hidden: write `{word}[... | None]`")
    if mark in (Mark.SECRET, Mark.THEIRS) and not is_owned:
        raise DefinitionError(
            f"{where} is {word}, but whose? Give its event a field `seat: Seat`, "
            "or mark it Sealed to hide it from everyone"
        )
    if mark is Mark.SHARED and audience_field(cls) is None:
        raise DefinitionError(
            f"{where} is Shared, but with whom? Give its event a field `audience: Audience = ()`"
        )
