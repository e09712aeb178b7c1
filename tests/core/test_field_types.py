"""Every consumer of annotations takes every type of field, from one table."""

import json
from enum import IntEnum, StrEnum
from typing import Annotated, Literal, NewType

import attrs
import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from tabletop_engines import Match, Story, Wording, rl
from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, Secret, record, replace
from tabletop_engines.testing import arrange

Colour = StrEnum("Colour", "RED BLUE")
Rank = IntEnum("Rank", "ACE TWO THREE")
Small = Annotated[int, te.Range(0, 2)]
Coins = NewType("Coins", Small)
Short = te.Range(0, 2)


@record
class Works:
    factory: Small = 0


@record
class Vote:
    target: Seat
    yes: bool


@record
class Build(te.Tagged):
    size: Small


@record
class Rest(te.Tagged):
    pass


# Each type, with how many values it has among two players.
TYPES = {
    "bool": (bool, 2),
    "int": (Small, 3),
    "NewType": (Coins, 3),
    "enum": (Colour, 2),
    "IntEnum": (Rank, 3),
    "Literal": (Literal["a", "b", 3], 3),
    "seat": (Seat, 2),
    "optional": (Seat | None, 3),
    "two enums": (Colour | Rank, 5),
    "enum or number": (Colour | Small | None, 6),
    "tagged union": (Build | Rest, 4),
    "a field called factory": (Works, 3),
    "a seat in a record": (Vote, 4),
    "pair": (tuple[Seat, Seat], 4),
    "list": (Annotated[tuple[Colour, ...], Short], 7),
    "set of literals": (frozenset[Literal["a", "b", "c"]], 8),
    "set of seats": (frozenset[Seat], 4),
}
every_type = pytest.mark.parametrize("name", TYPES)


def game_with(kind):
    """A seat chooses a value, which goes in an open field, a secret pile and a secret event."""

    @record
    class Player:
        kept: te.Mine[Pile[kind]] = Pile()

    @record
    class Table(te.State):
        seats: tuple[Player, ...]
        chosen: Annotated[tuple[kind, ...], Short] = ()

        @classmethod
        def deal(cls, players, dice):
            return cls((Player(),) * players)

        def points(self, seat):
            return {"none": 0}

    @record
    class Said(te.Event[Table]):
        value: kind

        def fold(self, s):
            return replace(s, chosen=(self.value,))

    @record
    class Kept(te.Event[Table]):
        seat: Seat
        values: Secret[tuple[kind]]

        def fold(self, s):
            return replace(s, seats=te.put(s.seats, self.seat, Player(Pile(self.values))))

    @record
    class Choose(te.Action[Table]):
        value: kind

        def play(self, turn):
            turn.emit(Said(self.value))
            turn.emit(Kept(turn.seat, (self.value,)))
            turn.pass_to(turn.next_seat)

    return te.define("types", Table, players=[2], actions=[Choose], events=[Said, Kept])


GAMES = {name: game_with(kind) for name, (kind, _) in TYPES.items()}


@every_type
def test_every_value_is_listed_once_and_observed_apart(name):
    game, env = GAMES[name], rl.env(GAMES[name], players=2)
    actions = game.legal_actions(game.new_game(players=2))
    assert len(set(actions)) == len(actions) == TYPES[name][1]
    observations = set()
    for number in range(len(actions)):
        env.reset()
        env.step(number)
        observations.add(env.observe("player_0")["observation"].tobytes())
    assert len(observations) == len(actions)


@every_type
@settings(max_examples=8, deadline=None)
@given(picks=st.lists(st.integers(0, 99), min_size=1, max_size=3), seed=st.integers(0, 99))
def test_a_value_survives_every_consumer(name, picks, seed):
    game = GAMES[name]
    match = Match.start(game, game.new_game(players=2, seed=1))
    actions = game.legal_actions(match.state)
    for pick in picks:
        before, action = match, actions[pick % len(actions)]
        match = match.play(action)
    seat, rival = before.to_act, match.to_act
    assert game.parse_action(game.notation(action)) == action
    assert Match.loads(match.dumps(), game).state == match.state
    assert Story.loads(match.story(seat).dumps(), game) == match.story(seat)
    frame = match.frame(rival, last=1)
    schema = {"$defs": game.schema()["$defs"], "$ref": "#/$defs/Frame"}
    Draft202012Validator(schema).validate(json.loads(json.dumps(game.to_json(frame))))
    assert frame.events[1].event.values is None and frame.view.seats[seat].kept.face_down
    view = game.to_json(before.frame(rival).view)
    for event in match.delta(rival, since=before.token)["events"]:
        view = jsonpatch.apply_patch(view, event["patch"])
    assert view == game.to_json(frame.view)
    values = [each.value for each in actions]
    assert game.sample(frame.view, seed).seats[seat].kept.top in values
    if len(picks) > 1:
        arranged = arrange(game, match.state, {f"seats[{rival}].kept[0]": values[-1]})
        assert arranged.seats[rival].kept.top == values[-1]


@pytest.mark.parametrize(
    ("name", "value", "words", "seats"),
    [
        ("seat", 1, "East", {1}),
        ("pair", (1, 0), "East and North", {0, 1}),
        ("set of seats", frozenset({0, 1}), "North and East", {0, 1}),
        ("int", 1, "1", set()),
    ],
)
def test_seats_are_named_and_targeted(name, value, words, seats):
    game = GAMES[name]
    match = Match.start(game, game.new_game(players=2))
    match = match.play(attrs.evolve(game.legal_actions(match.state)[0], value=value))
    told = match.frame(0, wording=Wording(names=["North", "East"])).events[0]
    assert told.text == f"Said {words}."
    assert {x for x in told.targets if x.startswith("seat-")} == {f"seat-{n}" for n in seats}


@pytest.mark.parametrize("kind", [Rank | Small, Literal[1] | bool, Colour | Works])
def test_a_union_whose_members_cannot_be_told_apart_is_refused(kind):
    with pytest.raises(te.DefinitionError, match="union"):
        game_with(kind)
