"""Observations: what each feature means, whose they are, and that nothing is lost."""

from enum import Enum
from itertools import pairwise, product
from random import Random
from typing import Annotated, Literal

import attrs
import crazy_eights
import liars_dice
import numpy as np
import pytest
from attrs import evolve

from tabletop_engines import GAME_NAMES, FormatError, SetupError, edison, get_game, rl
from tabletop_engines import authoring as te
from tabletop_engines.edison import Card, Vehicle
from tabletop_engines.edison.actions import Play

GAMES = [*map(get_game, GAME_NAMES), liars_dice.GAME, crazy_eights.GAME]


def named(env, view):
    """Return the features that are not 0."""
    numbers = env.encode(view)["observation"]
    return {env.features[index]: float(numbers[index]) for index in numbers.nonzero()[0]}


def walk(game, players, steps):
    state, rng = game.new_game(players=players, seed=3), Random(3)
    for _ in range(steps):
        yield state
        if state.to_act is None:
            return
        state = game.apply(state, rng.choice(game.legal_actions(state)))


def test_edisons_features_say_what_is_on_the_table():
    state = edison.apply(edison.new_game(players=4, seed=7), Play(Card.FORWARD))
    seen = named(rl.env(edison.GAME, players=4), edison.view(state, 1))
    assert seen["seat=1"] == seen["to_act=+0"] == seen["first_player=+3"] == seen["phase=card"] == 1
    assert seen["seats[+0].hand#forward"] == 2 / 4  # Four cards.
    assert seen["seats[+3].hand#forward"] == pytest.approx(3**0.5 / 4)
    assert seen["played@+3,forward"] == 1 / 2
    assert seen["layout[3].value"] == pytest.approx(-(3**0.5) / 4)
    assert seen["racers[0].space=0"] == 1
    assert "seats[+0].weights?" in seen and "seats[+1].weights?" not in seen


def test_turning_the_table_changes_only_the_seats_own_number():
    env = rl.env(edison.GAME, players=4)
    view = edison.view(edison.apply(edison.new_game(players=4, seed=7), Play(Card.FORWARD)), 1)
    turned = evolve(
        view,
        seat=2,
        seats=view.seats[-1:] + view.seats[:-1],
        played=(evolve(view.played[0], seat=1),),
        first_player=1,
        to_act=2,
        mover=0,
    )
    assert named(env, view).items() ^ named(env, turned).items() == {("seat=1", 1), ("seat=2", 1)}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_an_observation_hangs_on_the_view_alone_and_tells_views_apart(game):
    env, afresh = (rl.env(game, players=3) for _ in range(2))
    assert len(set(env.features)) == len(env.features)
    space, views = env.observation_space("player_0"), {}
    opening = game.view(game.new_game(players=3, seed=0), 0)
    for step, state in enumerate(walk(game, 3, 300)):
        view = game.view(state, step % 3)
        seen = env.encode(view)
        assert views.setdefault(seen["observation"].tobytes(), view) == view
        if step % 20 == 19:
            afresh.encode(opening)
            twin = game.view(game.sample(view, step), view.seat)
            assert np.array_equal(afresh.encode(twin)["observation"], seen["observation"])
            assert space.contains(seen)


def edits(value, other, path=""):
    """Yield `value` with one innermost part taken from `other`, and that part's path."""
    if value == other:
        return
    if attrs.has(type(value)) and type(value) is type(other):
        for name in attrs.fields_dict(type(value)):
            for part, where in edits(getattr(value, name), getattr(other, name), f"{path}.{name}"):
                yield evolve(value, **{name: part}), where
    elif type(value) is type(other) is tuple and len(value) == len(other):
        for index in range(len(value)):
            for part, where in edits(value[index], other[index], path):
                yield te.put(value, index, part), where
    else:
        yield other, path


def is_derived_list(cls, path):
    derived = te.Derived.__metadata__[-1]
    for name in path.split(".")[1:]:
        hint = attrs.fields_dict(cls)[name].type
        if derived in getattr(hint, "__metadata__", ()) and "tuple" in str(hint):
            return True
        while not attrs.has(hint) and hasattr(hint, "__args__"):
            hint = hint.__args__[0]
        cls = hint
    return False


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_field_shows_but_lists_that_follow_from_the_others(game):
    env = rl.env(game, players=3)
    views = [game.view(state, 0) for state in list(walk(game, 3, 400))[::23]]
    unseen, tried = set(), 0
    for view, later in pairwise(views):
        before = env.encode(view)["observation"]
        for edited, path in edits(view, later):
            tried += 1
            if np.array_equal(env.encode(edited)["observation"], before):
                unseen.add(path)
    left_out = {path for path in unseen if not is_derived_list(type(views[0]), path)}
    # Carburetor's `totals` stand for its sheet.
    assert tried and not {path for path in left_out if not path.startswith(".sheet")}


class Colour(Enum):
    RED = "red"
    BLUE = "blue"


@te.record
class Left(te.Tagged):
    far: bool


@te.record
class Right(te.Tagged):
    pass


@te.record
class Wait(te.Action):
    def play(self, turn):
        turn.end_game()


def holding(kind, opening):
    """Return an environment whose view has one field `x`, and a view with any value in it."""

    @te.record
    class Holder(te.State):
        x: kind = opening

        def points(self, seat):
            return {}

    game = te.define("holder", Holder, players=[2], actions=[Wait], events=[])
    view = game.view(game.new_game(players=2, seed=0), 0)
    return rl.env(game, players=2), lambda value: evolve(view, x=value)


def lists(items, longest):
    return [each for length in range(longest + 1) for each in product(items, repeat=length)]


RED, BLUE = Colour
LONG = (RED, BLUE) * 20


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        (int | None, [None, 0, 1, -1, 2**22 - 1, 2**22]),
        (bool | None, [None, False, True]),
        (te.Seat | None, [None, 0, 1]),
        (Literal["a", "b"], ["a", "b"]),
        (str, ["", "a", "ab", "ba", "é"]),
        (Left | Right | None, [None, Left(False), Left(True), Right()]),
        (tuple[Colour, ...], lists(Colour, 5)),
        (tuple[Colour | None, ...], lists([RED, None], 3)),
        (tuple[int, ...], lists([0, 1], 3)),
        (tuple[tuple[Colour, ...], ...], lists([(), (RED,)], 2)),
        (tuple[Colour, ...], [(RED,) * reds + (BLUE,) * 30 for reds in range(40)]),
        (
            Annotated[tuple[Colour, ...], te.Range(0, 40)],
            [LONG, (BLUE, RED, *LONG[2:]), (*LONG[:-2], BLUE, RED)],
        ),
        (frozenset[Colour], list(map(frozenset, [(), (RED,), (BLUE,), Colour]))),
        (frozenset[int], list(map(frozenset, [(), (0,), (1,), (0, 1)]))),
        (te.Pile[Colour], list(map(te.Pile, lists(Colour, 3)))),
    ],
    ids=lambda each: "" if isinstance(each, list) else str(each).replace(__name__, ""),
)
def test_values_that_differ_have_features_that_differ(kind, values):
    env, view_with = holding(kind, values[0])
    seen = [env.encode(view_with(value))["observation"].tobytes() for value in values]
    again = [env.encode(view_with(value))["observation"].tobytes() for value in values[::-1]]
    assert len(set(seen)) == len(values) and again == seen[::-1]


@pytest.mark.parametrize(
    ("kind", "opening", "too_much", "told"),
    [
        (tuple[int, ...], (), (1,) * 9, "9 items, with room for 8; declare"),
        (Annotated[tuple[int, ...], te.Room(lambda view: view.players)], (), (1, 2, 3), "for 2"),
        (tuple[Colour, ...], (), LONG, "40 items out of order"),
        (int, 0, 2**22 + 1, "is not from"),
        (te.Seat, 0, 2, "not among"),
    ],
)
def test_what_has_no_room_is_refused_and_never_cut(kind, opening, too_much, told):
    env, view_with = holding(kind, opening)
    before = named(env, view_with(opening))
    with pytest.raises(FormatError, match=told) as caught:
        env.encode(view_with(too_much))
    assert caught.value.field == "x" and named(env, view_with(opening)) == before


def test_a_face_down_pile_shows_only_its_size():
    game = liars_dice.GAME
    seen = named(rl.env(game, players=2), game.view(game.new_game(players=2, seed=1), 1))
    assert [name for name in seen if name.startswith("seats[+1]")] == ["seats[+1].dice#"]
    own = [value for name, value in seen.items() if name[:-1] == "seats[+0].dice#"]
    assert sum(round((4 * value) ** 2) for value in own) == liars_dice.DICE_EACH


def test_only_a_seats_view_and_actions_of_this_set_up_are_encoded():
    env, state = rl.env(edison.GAME, players=2), edison.new_game(players=2, seed=1)
    for view in (state, edison.view(state, None), edison.view(edison.new_game(players=3), 0)):
        with pytest.raises(SetupError):
            env.encode(view)
    with pytest.raises(SetupError):
        env.encode(edison.view(state, 0), [Vehicle.ROCKET])
    assert env.encode(edison.view(state, 0), [Play(Card.FORWARD)])["action_mask"].sum() == 1
