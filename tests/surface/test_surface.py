"""What a release has offered stays."""

import inspect
import re
from importlib import import_module

import attrs
import pytest

from tabletop_engines import GAME_NAMES, get_game
from tabletop_engines._core.game.game import parts_of
from tests.surface.listing import PARTS, SHARED, promised, surface

WIDENINGS = [
    # A parameter that now takes more still takes all that it did.
    (r"(\(\w+ \w+): [^=]*\)$", r"\1: object)"),
    (r"(bots: Sequence\[)(Callable.*)\]\)$", r"\1\2 | None])"),
    (r"^Game.sample\(0 view: V\)", "Game.sample(0 view: Remembering[V] | V)"),
    (r"^bots.hints\(1 view: V\)", "bots.hints(1 view: Story[A, E, V] | V)"),
    (r"since: None \| int = None", "since: None | int | str = None"),
    (r"^rl.Env.encode\(0 view: V\)", "rl.Env.encode(0 view: Story[A, Any, V] | V)"),
    (r"^(Match.load\(0 path: PathLike\[str\])", r"\1 | Readable"),
    (r"^(Match.save\(0 path: PathLike\[str\])", r"\1 | Writable"),
    (r"(keyword box: )(.*) \| None", r"\1Callable[[int], \2] | \2 | None"),
    # An argument that may now be left out.
    (r"^(bots.play_out\(\) needs: match bots) seed", r"\1"),
    (r"^bots.play_out\(keyword seed: int", r"\g<0> = 0"),
    # A private protocol has another name.
    (r"table: Table\)", "table: StateOrView)"),
    # A Turn inherits these from Flow[S, Event[S]], with the same types.
    (r"^(authoring.Turn.emit\(0 event:) Event\[S\]", r"\1 E"),
    (r"^authoring.Turn.state: S$", "authoring.Turn has state"),
    # A new type parameter comes last and has a default.
    (r"FrameEvent\[E\]", "FrameEvent[E, V]"),
    # The same type, now found from the game's states, so that a Match's game knows it too.
    (r"load_components\(\) -> C$", "load_components() -> Set"),
]


def widened(line):
    return {re.sub(old, new, line) for old, new in WIDENINGS}


@pytest.mark.parametrize("part", PARTS)
def test_nothing_public_is_removed_or_changed_and_additions_are_pinned(part):
    today = surface(part)
    broken = [line for line in promised(part) - today if not widened(line) & today]
    assert sorted(broken) == [], "a promise is broken"
    assert sorted(today - promised(part)) == [], "run python -m tests.surface.listing"


def exported(*paths):
    modules = map(import_module, paths)
    return [getattr(module, name) for module in modules for name in module.__all__]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_type_that_a_user_meets_is_exported_and_documented(name):
    rooms = (f"tabletop_engines.{name}{room}" for room in ("", ".actions", ".events", ".refusals"))
    public = exported(*SHARED, *rooms)
    for value in public:
        assert not (inspect.isclass(value) or inspect.isfunction(value)) or value.__doc__, value

    met, waiting = set(), [each for each in public if getattr(each, "__name__", "") != "State"]
    while waiting:
        hint = waiting.pop()
        if not isinstance(hint, type):
            waiting += getattr(hint, "__args__", ())
        elif hint not in met and hint.__module__.startswith("tabletop_engines"):
            met.add(hint)
            waiting += [field.type for field in attrs.fields(hint)] if attrs.has(hint) else []
    assert (
        parts_of(get_game(name)).secrets.view_type in met
        and [c for c in met if c not in public] == []
    )
