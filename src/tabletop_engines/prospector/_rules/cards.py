"""Phase 1: laying, exchanging and drawing cards, and the shift on a card just laid."""

from itertools import compress

from tabletop_engines.authoring import Flow, Refusal, known

from .. import events, refusals
from .._model.cards import (
    COLUMN,
    INNER,
    JOKERS,
    PILE_OF,
    PLACES,
    POSITIONS,
    Card,
    Position,
    drawn_cards,
)
from .._model.components import Components
from .._model.faces import card_orbits
from .._model.state import State
from ..actions import Draw, Lay, Shift
from .movement import lane_changes, why_not_take_lane
from .orbits import Sky, sky_of

DRAWS = tuple(map(Draw, POSITIONS))


def ways_to_lay(components: Components, card: Card, *, beginner: bool) -> tuple[Lay, ...]:
    """PR-21, PR-28, PR-43. A card that looks the same upside down has only one way up."""
    upright, turned = card_orbits(components)[card]
    ways_up = (False, True) if beginner and turned.face != upright.face else (False,)
    places = (place for place in PLACES[card] if not (beginner and place is Position.EARTH))
    return tuple(Lay(card, place, flipped) for place in places for flipped in ways_up)


def why_never_lay(state: State, lay: Lay) -> Refusal:
    """Name the rule against a lay that is none of the `ways_to_lay`, whoever holds the card."""
    if lay.position not in PLACES[lay.card]:
        return refusals.WrongPosition(lay.card, lay.position)
    if state.beginner and lay.position is Position.EARTH:
        return refusals.EarthIsFixed()
    if lay.card not in drawn_cards(beginner=state.beginner):
        return refusals.CardNotHeld(lay.card)
    return refusals.MustLieUpright(lay.card)


def why_not_cover(state: State, sky: Sky, lay: Lay) -> Refusal | None:
    """PR-7, PR-30, PR-31: rivals keep a segment, and only one own vehicle can be shifted."""
    position = lay.position
    present = card_orbits(state.components)[lay.card][lay.flipped].present
    if present >= sky.tops[COLUMN[position]].present:  # No orbit is lost.
        return None
    stranded = 0
    for seat, fleet in enumerate(state.fleets):
        for vehicle in fleet:
            if vehicle and vehicle.position is position and vehicle.lane not in present:
                if seat != state.active:
                    return refusals.RivalStranded(position, vehicle.lane)
                stranded += 1
    return refusals.TooManyStranded(position) if stranded > 1 else None


def why_not_lay(state: State, lay: Lay) -> Refusal | None:
    if lay.card not in state.hands[state.active]:
        return refusals.CardNotHeld(lay.card)
    sky = sky_of(state)
    if lay.position not in sky.open:
        return refusals.NotAdjacent(lay.position)
    return why_not_cover(state, sky, lay)


def lay_card(flow: Flow[State, events.Event], lay: Lay) -> None:
    """PR-9, PR-29: a joker sends what lay there back to its piles, which are shuffled."""
    beneath = flow.state.stacks[COLUMN[lay.position]]
    flow.emit(events.CardLaid(flow.state.active, lay.card, lay.position, lay.flipped))
    if lay.card in JOKERS and beneath:
        cards = tuple([laid.card for laid in beneath])
        flow.emit(events.CardsSwept(lay.position, cards))
        for pile in dict.fromkeys([PILE_OF[card] for card in cards]):
            _shuffle(flow, pile)


def _shuffle(flow: Flow[State, events.Event], pile: Position) -> None:
    cards = flow.state.piles[COLUMN[pile]]
    flow.roll(lambda dice: events.PileShuffled(pile, dice.shuffled(cards)))


def stranded_slot(state: State) -> int | None:
    """Return the active seat's vehicle whose orbit the new card has taken away, if any."""
    sky = sky_of(state)
    for slot, vehicle in enumerate(state.fleets[state.active]):
        if vehicle and sky.strands(vehicle):
            return slot
    return None


def shifts(state: State) -> tuple[Shift, ...]:
    """PR-8, PR-31: any one vehicle on the new card, unless one has lost its orbit."""
    found: tuple[Shift, ...] = ()
    for slot, vehicle in enumerate(state.fleets[state.active]):
        if vehicle and vehicle.position is state.laid_at:
            sky = sky_of(state)
            own = lane_changes(Shift, slot, vehicle.lane, sky.lanes_around(vehicle))
            if sky.strands(vehicle):
                return own
            found += own
    return found


def why_not_shift(state: State, shift: Shift) -> Refusal | None:
    vehicle = state.fleets[state.active][shift.slot]
    if vehicle is None:
        return refusals.NoSuchVehicle(shift.slot)
    if vehicle.position is not state.laid_at:
        return refusals.NotOnLaidCard(known(state.laid_at))
    stranded = stranded_slot(state)
    if stranded is not None and stranded != shift.slot:
        return refusals.MustShift(stranded)
    return why_not_take_lane(state, vehicle, shift.slot, shift.lane)


def _closed_piles(state: State) -> tuple[Position, ...]:
    """PR-20: a beginner's fourth card, drawn before round 1, comes from no inner pile."""
    return INNER if state.round == 0 else ()


def why_not_draw(state: State, draw: Draw) -> Refusal | None:
    if draw.pile in _closed_piles(state):
        return refusals.InnerPile(draw.pile)
    return None if state.piles[COLUMN[draw.pile]] else refusals.PileEmpty(draw.pile)


def draws(state: State) -> tuple[Draw, ...]:
    stocked = compress(DRAWS, state.piles)
    if closed := _closed_piles(state):
        return tuple([draw for draw in stocked if draw.pile not in closed])
    return tuple(stocked)
