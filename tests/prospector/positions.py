"""Positions drawn as diagrams, on test cards, so that the tests outlive the stand-ins.

A diagram has a column for each laid card and a row for each lane in use, in the notation of
components.toml. Vehicles follow their segment: `-o-(a1,b3)` is a rendezvous with a ship of
seat 0 and a level-3 factory of seat 1. Slots are filled in reading order. Cards that a test
does not draw have seven through orbits, which on planets are all rendezvous.
"""

import re

from attrs import evolve

from tabletop_engines import prospector
from tabletop_engines.prospector import (
    GAME,
    Card,
    Face,
    Goods,
    LaidCard,
    Phase,
    Position,
    Resource,
    Vehicle,
)
from tabletop_engines.prospector.actions import Pass
from tests.support import play

MERCURY, VENUS, EARTH, MARS, ASTEROIDS, JUPITER, SATURN, SPACE_1, SPACE_2, *_ = Position
ORE, BIOMASS, ENERGY, WATER = Resource
SHIPPED = prospector.new_game(players=2).components
ONLY_EARTH = "earth \n 1 -o- \n 2 ---"


def read(diagram):
    """Return the faces by position, and the vehicles as (seat, vehicle, on a rendezvous)."""
    head, *rows = (line.split() for line in diagram.strip().splitlines())
    lanes, vehicles = {Position(name): ["..."] * 7 for name in head}, []
    for lane, *cells in rows:
        for place, cell in zip(lanes, cells, strict=True):
            lanes[place][int(lane) - 1] = cell[:3]
            for seat, level in re.findall(r"([a-g])(\d)", cell):
                vehicle = Vehicle(int(level), place, int(lane))
                vehicles.append(("abcdefg".index(seat), vehicle, cell[1] == "o"))
    return {place: " ".join(face) for place, face in lanes.items()}, vehicles


def components_with(faces):
    def face(place, number):
        plain = "--- " * 7 if place in (SPACE_1, SPACE_2) else "-o- " * 7
        return Face.from_text(faces.get(Card(f"{place}_{number}")) or plain)

    piles = {str(place): tuple(face(place, n) for n in range(1, 8)) for place in Position}
    earth = piles["earth"][0]
    return evolve(SHIPPED, cards=evolve(SHIPPED.cards, beginner_earth=earth, **piles))


def position(diagram=ONLY_EARTH, *, players=2, hand=(), stocks=(), round=2, **options):
    """Return seat 0's turn, at its card. `hand` lists its cards, or maps them to faces."""
    faces, vehicles = read(diagram)
    hand = hand if isinstance(hand, dict) else dict.fromkeys(hand)
    laid = {place: Card(f"{place}_1") for place in faces}
    components = components_with({laid[place]: faces[place] for place in faces} | hand)
    state = prospector.new_game(players=players, seed=1, components=components, **options)
    if state.beginner:
        laid[EARTH] = Card.EARTH_BEGINNER
    dealt = {card for cards in (*state.piles, *state.hands) for card in cards}
    rest = (dealt | {state.stacks[2][0].card}) - {*laid.values(), *hand}
    fleets = [[each for who, each, _ in vehicles if who == seat] for seat in range(players)]
    docked = [on_rendezvous for seat, _, on_rendezvous in vehicles if seat == 0]
    state = evolve(
        state,
        piles=tuple(tuple(c for c in Card if c in rest and c.pile is p) for p in Position),
        stacks=tuple((LaidCard(laid[p], False),) if p in laid else () for p in Position),
        hands=(tuple(card for card in Card if card in hand), *[()] * (players - 1)),
        fleets=tuple((*fleet, None, None, None)[:3] for fleet in fleets),
        stocks=(*(Goods(*each) for each in stocks), *[Goods()] * (players - len(stocks))),
        docked=tuple(slot for slot, is_docked in enumerate(docked) if is_docked),
        round=round,
        first_player=0,
        active=0,
        to_act=0,
        laid_at=None,
        phase=Phase.CARD,
    )
    GAME.check(state)
    return state


def until(state, phase):
    """Pass up to a phase of this turn."""
    seat = state.active
    while state.phase is not phase:
        state = play(state, Pass())
        assert state.active == seat, f"the turn had no {phase} phase"
    return state


def pass_turn(state):
    """Pass until the yields are taken, and return that step."""
    while True:
        step = GAME.step(state, Pass())
        if step.state.phase not in (Phase.BUILD, Phase.MOVE):
            return step
        state = step.state


def pass_round(state):
    for _ in range(state.players):
        step = pass_turn(state)
        state = step.state
    return step


def fleet(state, seat=0):
    """Return a seat's slots as "level position lane"."""
    vehicles = prospector.view(state, None).seats[seat].fleet
    return [each and f"{each.level} {each.position} {each.lane}" for each in vehicles]


def stock(state, seat=0):
    return prospector.view(state, seat).seats[seat].stock.amounts


def hand(state, seat=0):
    return prospector.view(state, seat).seats[seat].hand


def place(state, where):
    return prospector.view(state, None).place(where)
