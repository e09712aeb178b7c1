"""Look-ups by a caller's key, for the helpers on views and components."""

from typing import Any, TypeVar, overload

import attrs

from .errors import SetupError, quote, suggest

K = TypeVar("K")
T = TypeVar("T")


class _UnknownKeyError(SetupError, KeyError, IndexError, AttributeError):
    """A wrong key. Programs catch it as whatever a plain look-up would raise."""

    __str__ = SetupError.__str__  # KeyError's would quote the sentence.


@overload
def look_up(what: str, key: K, table: dict[K, T]) -> T: ...
@overload
def look_up(what: str, key: str, table: object) -> Any: ...
def look_up(what: str, key: Any, table: Any) -> Any:
    """Return a dict's value or a record's field, or raise a `KeyError` that names the key.

    Args:
        what: What the key should be, such as `"vehicle"`.
        key: The caller's key.
        table: A dict, or a record with a field for each key.
    """
    try:
        return table[key] if type(table) is dict else getattr(table, key)
    except (KeyError, AttributeError, TypeError):
        keys = table if type(table) is dict else attrs.fields_dict(type(table))
        hint = suggest(str(key), map(str, keys))
        raise _UnknownKeyError(f"there is no {what} {quote(key)}; {hint}") from None
