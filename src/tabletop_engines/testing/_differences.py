"""Where two matches, or two stories, part."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeAlias, overload

from .._core.base.errors import SetupError, quote
from .._core.game.game import Game, parts_of
from .._core.match.history import Link, Origin
from .._core.match.match import Match, links_of
from .._core.match.pages import Page
from .._core.match.story import Story, page_of

Data: TypeAlias = dict[str, Any]

_MOST_PATHS = 20
_LONGEST_VALUE = 200
_NOTHING: Any = object()


@overload
def assert_same(a: Match[Any, Any, Any, Any], b: Match[Any, Any, Any, Any]) -> None: ...
@overload
def assert_same(a: Story[Any, Any, Any], b: Story[Any, Any, Any]) -> None: ...
def assert_same(a: Match | Story, b: Match | Story) -> None:
    """Check that two matches, or two stories, are equal.

    Raises:
        AssertionError: It names the first step that differs, and the paths within it.
        SetupError: They are not two matches or two stories.
    """
    __tracebackhide__ = True  # pytest then points at the caller's line.
    written: Callable[[Game, Any], Data]
    if isinstance(a, Match) and isinstance(b, Match):
        what, chains, written = "matches", (links_of(a), links_of(b)), _link_data
    elif isinstance(a, Story) and isinstance(b, Story):
        what, chains, written = "stories", (_pages(a), _pages(b)), _page_data
    else:
        raise SetupError(f"expected two matches or two stories, not {quote(a)} and {quote(b)}")
    if a == b:
        return
    if a.game.name != b.game.name:
        raise AssertionError(f"The {what} are of {a.game.name} and of {b.game.name}.")
    found = _first_difference((a.game, b.game), chains, written)
    if found is None and a.position != b.position:
        found = f"have the same steps, but are at positions {a.position} and {b.position}."
    found = found or "read the same, but their classes differ: was the game's module loaded twice?"
    raise AssertionError(f"The {what} {found}")


def _pages(story: Story) -> list[Any]:
    return list(page_of(story).back())[::-1]


def _first_difference(
    games: Sequence[Game], chains: Sequence[list[Any]], written: Callable[[Game, Any], Data]
) -> str | None:
    for ours, theirs in zip(*chains, strict=False):
        is_start = ours.before is None
        if not is_start and ours.facts() == theirs.facts():
            continue
        paths = _paths(written(games[0], ours), written(games[1], theirs), "")
        if shown := list(islice(paths, _MOST_PATHS + 1)):
            shown[_MOST_PATHS:] = ["and more"] * (len(shown) > _MOST_PATHS)
            where = "their start" if is_start else f"step {ours.position}"
            return "\n  ".join([f"first differ at {where}:", *shown])
    shorter, longer = sorted(chains, key=len)
    if len(shorter) == len(longer):
        return None
    extra, which = longer[len(shorter)], int(longer is chains[1])
    data = written(games[which], extra)
    move = data.get("action") or data.get("forfeit") or "a step"
    return (
        f"first differ at step {extra.position}, which only the {('first', 'second')[which]} has: "
        f"{move}, by seat {data['seat']}. It goes on to step {longer[-1].position}."
    )


def _link_data(game: Game, link: Link) -> Data:
    if isinstance(link, Origin):
        return {
            "position": link.position,
            "meta": json.loads(json.dumps(link.meta)),
            "opening": game.to_json(link.state),
            "snapshot_of": link.resumed and link.resumed.digest.hex(),
        }
    if (step := link.step) is None:
        (*_, left), standings = link.departures
        score = standings and parts_of(game).codec.record(type(standings)).encode(standings)
        return {"seat": left.seat, "forfeit": left.reason, "standings": score}
    return {
        "seat": step.seat,
        "action": game.notation(step.action),
        "events": list(map(game.to_json, step.events)),
        "revealed": step.revealed,
    }


def _page_data(game: Game, page: Page) -> Data:
    view = game.to_json(page.view)
    if page.before is None:
        left = [{"step": f.position, "seat": f.seat, "forfeit": f.reason} for f in page.forfeits]
        return {"position": page.position, "forfeits": left, "view": view}
    if (step := page.step) is None:
        return {"seat": page.forfeits[-1].seat, "forfeit": page.forfeits[-1].reason, "view": view}
    return {
        "seat": step.seat,
        "action": None if step.action is None else game.notation(step.action),
        "events": [game.to_json(event) for event, _ in step.events],
        "revealed": step.revealed,
        "view": view,
        "views_between_events": [game.to_json(between) for _, between in step.events[:-1]],
    }


def _paths(ours: Any, theirs: Any, path: str) -> Iterator[str]:
    """Yield each place where two JSON values differ. Records of two types differ as wholes."""
    if ours == theirs:
        return
    if type(ours) is type(theirs) is dict and ours.get("type") == theirs.get("type"):
        for key in ours | theirs:
            inner = f"{path}.{key}" if path else key
            yield from _paths(ours.get(key, _NOTHING), theirs.get(key, _NOTHING), inner)
    elif type(ours) is type(theirs) is list:
        for index in range(max(len(ours), len(theirs))):
            pair = (each[index] if index < len(each) else _NOTHING for each in (ours, theirs))
            yield from _paths(next(pair), next(pair), f"{path}[{index}]")
    else:
        yield f"{path}: {_shown(ours)} != {_shown(theirs)}"


def _shown(value: object) -> str:
    text = "nothing" if value is _NOTHING else json.dumps(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
