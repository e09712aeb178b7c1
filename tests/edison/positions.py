"""Positions on a plain test track, so that the tests outlive any change to the stand-ins.

Space n holds a manhole worth n, except for oil on 6, 10, 11 and 20, and -7 on 13.
The barrier is 3 to 7, the ramp space is 8, and the step lies between 14 and 15.
"""

from attrs import evolve

from tabletop_engines import Source, edison, testing
from tabletop_engines.edison import GAME, Card, Colour, Lane, Racer, Route, Token, Track, Vehicle
from tabletop_engines.edison.actions import Move, Play

ZEPPELIN, ROCKET, SAILER, ROLLER = Vehicle
TRACK, INNER, OUTER, RAMP = Route

VALUES = {6: None, 10: None, 11: None, 20: None, 13: -7}
LAYOUT = (None, *(Token(Colour.RED, VALUES.get(space, space)) for space in range(1, 23)))
COMPONENTS = evolve(
    edison.new_game(players=4).components, track=Track(Source.STAND_IN, (3, 4, 5, 6, 7), 15, 8)
)


def racer(vehicle, place, score):
    """Read a place such as 9, "4 inner", "10 skidding" or "presented"."""
    first, *words = str(place).split()
    lane = next((lane for lane in Lane if lane in words), None)
    space = None if first == "presented" else int(first)
    return Racer(vehicle, space, lane, "skidding" in words, score)


def position(players=4, scores=(0, 0, 0, 0), **places):
    """Return a game at its first card. Vehicles that are not placed are on the start."""
    state = edison.new_game(players=players, seed=1, components=COMPONENTS)
    racers = (racer(v, places.get(v, 0), score) for v, score in zip(Vehicle, scores, strict=True))
    state = evolve(state, layout=LAYOUT, racers=tuple(racers))
    GAME.check(state)
    return state


def play(state, *cards):
    return testing.play(edison.GAME, state, *(Play(Card(card)) for card in cards)).state


def ordered(state, distance, pair="zeppelin_rocket"):
    """Play a turn's three cards; a negative distance is backward."""
    return play(state, pair, f"distance_{abs(distance)}", "forward" if distance > 0 else "backward")


def moves(state):
    return {(each.vehicle, each.route): each.space for each in edison.view(state, None).landings}


def drive(state, distance, vehicle=ZEPPELIN, route=TRACK):
    """Return the step in which the mover moves the zeppelin or the rocket."""
    return GAME.step(ordered(state, distance), Move(vehicle, route))


def where(state, vehicle):
    found = edison.view(state, None).racer(vehicle)
    words = ["presented" if found.space is None else found.space, found.lane]
    return " ".join(str(word) for word in words if word is not None) + " skidding" * found.skidding


def scores(state):
    return tuple(each.score for each in edison.view(state, None).racers)
