"""Python that rebuilds a match, for a failure to print."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from .._core.base.errors import FormatError
from .._core.game.game import Game, parts_of
from .._core.model.step import Step
from .._core.registry import GAME_NAMES, get_game, paths_to
from ._moves import Line, lines_of

_COLUMNS = 88
_INDENT = " " * 4


def recipe(
    game: Game,
    keywords: Mapping[str, object],
    steps: Sequence[Step],
    culprit: tuple[int, object] | None = None,
) -> str:
    """Return lines that can be pasted into a test, and that leave the match in `match`.

    Args:
        game: The game.
        keywords: All that `new_game` was given, with `players` and `seed`.
        steps: Those played from that opening.
        culprit: A seat and its action, which are played last, on a line of their own.
    """
    plain = {name: _plain(game, name, value) for name, value in keywords.items()}
    call = ", ".join(f"{name}={value!r}" for name, value in plain.items())
    moves = map(_literal, lines_of(game, _first_to_act(game, keywords, steps), steps))
    lines = [*_imports(game), f"state = GAME.new_game({call})", "match = testing.play("]
    lines += [*_filled(["GAME", "state"]), *_filled(moves), ")"]
    if culprit:
        seat, action = culprit
        parsed = f"GAME.parse_action({_literal(game.notation(action))})"
        lines.append(f"match = match.play({parsed}, seat={seat})  # The fault is in this step.")
    return "\n".join(lines)


def _imports(game: Game) -> Iterator[str]:
    yield "from tabletop_engines import testing"
    if game.name in GAME_NAMES and game is get_game(game.name):
        yield f"from tabletop_engines.{game.name} import GAME"
        return
    paths = (path.split(":") for path in paths_to(game))
    module, name = next((p for p in paths if p[1].isidentifier()), ("", ""))
    if not module:
        yield f"# GAME is your game {game.name!r}, which no module holds."
    elif module != "__main__":
        yield f"from {module} import {name}{' as GAME' * (name != 'GAME')}"
    elif name != "GAME":
        yield f"GAME = {name}"


def _plain(game: Game, name: str, value: object) -> object:
    """Return a keyword's value as JSON data, since an enum's or a record's repr does not run."""
    parts = parts_of(game)
    if name == "components" and not isinstance(value, dict | None):
        return None if value == parts.formats.shipped_components else game.to_json(value)
    if (shape := parts.codec.record(parts.options).shapes.get(name)) is None:
        return value
    try:
        return shape.encode(shape.read(value))
    except FormatError:  # The recipe then fails as the deal did.
        return value


def _first_to_act(game: Game, keywords: Mapping[str, object], steps: Sequence[Step]) -> int | None:
    if not steps:
        return None
    if not parts_of(game).rules.at_once:
        return steps[0].seat
    return game.to_act(game.new_game(**keywords))  # type: ignore[arg-type]


def _literal(line: Line) -> str:
    if isinstance(line, str):
        return json.dumps(line, ensure_ascii=False)
    return f"({line[0]}, {_literal(line[1])})"


def _filled(arguments: Iterable[str]) -> Iterator[str]:
    """Yield indented lines that hold as many arguments as fit."""
    line = ""
    for argument in arguments:
        if line and len(f"{line} {argument},") > _COLUMNS:
            yield line
            line = ""
        line += f"{' ' if line else _INDENT}{argument},"
    if line:
        yield line
