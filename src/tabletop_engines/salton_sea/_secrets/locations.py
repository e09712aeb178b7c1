"""Where each kind of piece may lie in a view, by the view's own paths."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from tabletop_engines.authoring import put, replace

from .._model.view import View

Path: TypeAlias = tuple[str | int, ...]


class Location(NamedTuple):
    path: Path
    pieces: tuple[Any, ...]
    """A row has `None` for a gap."""


def spelt(path: Path) -> str:
    """Write a path as `seats[0].hand`."""
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path)[1:]


def with_value(whole: Any, path: Path, value: object) -> Any:
    """Return a record or tuple with another value at a path."""
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        return put(whole, key, with_value(whole[key], rest, value))
    return replace(whole, **{key: with_value(getattr(whole, key), rest, value)})


def _on_boards(view: View, *names: str) -> list[Location]:
    return [
        Location(("seats", seat, "board", name), getattr(seen.board, name))
        for seat, seen in enumerate(view.seats)
        for name in names
    ]


def claims(view: View) -> list[Location]:
    return [Location(("claims", "shown"), view.claims.shown), *_on_boards(view, "well")]


def contracts(view: View) -> list[Location]:
    row = Location(("contracts", "shown"), view.contracts.shown)
    return [row, *_on_boards(view, "contracts", "fulfilled")]


def research(view: View) -> list[Location]:
    row = Location(("research", "shown"), view.research.shown)
    return [row, *_on_boards(view, "research", "used_research")]


def tiles(view: View) -> list[Location]:
    stacks = [
        Location(("companies", index, "stacks", level), stack)
        for index, company in enumerate(view.companies)
        for level, stack in enumerate(company.stacks)
    ]
    return stacks + _on_boards(view, "tiles", "used_tiles")


def won_objectives(view: View) -> list[Location]:
    return _on_boards(view, "objectives")


def action_cards(view: View) -> Iterator[Location]:
    """Yield the places whose faces the view shows: the market first, and the hands last."""
    for index, row in enumerate(view.cash):
        yield Location(("cash", index, "shown"), row.shown)
    yield from _on_boards(view, "played")
    yield Location(("pending", "fresh"), view.pending.fresh or ())
    for seat, seen in enumerate(view.seats):
        yield Location(("seats", seat, "hand"), seen.hand or ())
