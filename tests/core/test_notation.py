from enum import Enum
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop_engines import GAME_NAMES, FormatError, edison, get_game
from tabletop_engines._core.codec import Codec
from tabletop_engines._core.formats.notation import Notation
from tabletop_engines.authoring import Added, Range, Tagged, record
from tests.support import SETUPS


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_action_has_its_own_line_and_comes_back(name):
    game = get_game(name)
    states = [setup.start(1).state for setup in SETUPS if setup.name == name]
    for action in {action for state in states for action in game.action_space(state)}:
        line = game.notation(action)
        assert game.parse_action(line) == action
        assert game.parse_action(f"  {line.upper().replace('_', ' ')}\t\n") == action


@pytest.mark.parametrize(
    ("name", "line", "fields"),
    [
        ("edison", "move zeppelin track", {"vehicle": "zeppelin", "route": "track"}),
        ("edison", "call_scoring", {}),
        (
            "edison",
            "set_weights 4 3 2 1",
            {"weights": {"zeppelin": 4, "rocket": 3, "sailer": 2, "roller": 1}},
        ),
        ("prospector", "lay mars_1 mars", {"card": "mars_1", "position": "mars", "flipped": False}),
        (
            "prospector",
            "lay mars_1 mars flipped",
            {"card": "mars_1", "position": "mars", "flipped": True},
        ),
        ("prospector", "merge 0 1 2", {"slots": [0, 1, 2]}),
        ("carburetor", "move 2 7 8", {"prospector": 2, "hex": [7, 8]}),
        ("salton_sea", "sell red 0 2", {"company": "red", "brine": 0, "energy": 2, "lithium": 0}),
    ],
)
def test_lines_stay_as_they_are(name, line, fields):
    game = get_game(name)
    action = game.from_json("action", {"type": line.split()[0], **fields})
    assert game.notation(action) == line
    assert game.parse_action(line) == action


@pytest.mark.parametrize(
    ("name", "typed", "line"),
    [
        ("carburetor", "Move 2 (7, 8)", "move 2 7 8"),
        ("carburetor", "move-terrorist 7,8", "move_terrorist 7 8"),
        ("salton_sea", "sell\u00a0red 1 0 0", "sell red 1"),
        ("prospector", "lay mars 1 mars false", "lay mars_1 mars"),
    ],
)
def test_typing_is_forgiven(name, typed, line):
    game = get_game(name)
    assert game.notation(game.parse_action(typed)) == line


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("mvoe zeppelin track", "did you mean 'move VEHICLE ROUTE'"),
        ("move zepelin track", "did you mean 'zeppelin'"),
        ("move zeppelin", "ROUTE is missing .the form is 'move VEHICLE ROUTE'"),
        ("move zeppelin track now", "'now' is one word too many"),
        ("move zeppelin track (now)", r"'\(' is one word too many"),
        ("move (zeppelin) track", r"'\(' is no VEHICLE"),
        ("set_weights 4 3 two 1", "a whole number for SAILER"),
        ("set_weights 400 3 2 1", "weights.zeppelin: expected an integer from"),
        ("set_weights (4 3 2 1", "does not close"),
        ("xyzzy", "expected one of .*call_scoring"),
        ("", "no action is given"),
        ("move " * 20_000, "at most 65536 characters"),
        (3, "written as text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_told_the_nearest_form(typed, said):
    with pytest.raises(FormatError, match=said):
        edison.GAME.parse_action(typed)


def test_another_games_action_has_no_line():
    with pytest.raises(FormatError):
        edison.GAME.notation(get_game("prospector").parse_action("pass"))


class Sign(Enum):
    NONE = "-"
    LOW = "a"
    HIGH = "A"
    JOINED = "a_1"
    SPACED = "two words"
    ODD = "one"


Small = Annotated[int, Range(-2, 2)]


@record
class Spot:
    row: Small | None
    marks: tuple[Small, ...]
    new: Added[Small] = 0


@record
class Say(Tagged):
    sign: Sign
    count: Small
    text: str = ""


@record
class SayOne(Tagged):
    count: Small


@record
class Tangle(Tagged):
    spot: Spot | None
    then: Say | SayOne | None
    flags: tuple[bool, ...]
    grid: tuple[tuple[Small | None, ...], ...] = ()


AWKWARD = Notation(Codec({"Action": (Say, SayOne, Tangle)}, {}))
small = st.integers(-2, 2)
says = st.builds(Say, st.sampled_from(Sign), small, st.text('aA -[]",\\(é', max_size=4))
says |= st.builds(SayOne, small)


def tuples(of):
    return st.lists(of, max_size=2).map(tuple)


spots = st.builds(Spot, st.none() | small, tuples(small), small)
grids = tuples(tuples(st.none() | small))


@given(says | st.builds(Tangle, st.none() | spots, st.none() | says, tuples(st.booleans()), grids))
def test_awkward_fields_come_back(action):
    assert AWKWARD.read(AWKWARD.write(action)) == action


@given(st.lists(st.sampled_from(["tangle", "say", "a", "1", "-", "[", "]", '"', "flags", "\x1b"])))
def test_any_text_is_an_action_or_a_format_error(words):
    try:
        action = AWKWARD.read(" ".join(words))
    except FormatError as error:
        said = str(error)
    else:
        said = AWKWARD.write(action)
    assert said.isprintable()
