"""The fluctuation cards, the markers and the eras."""

from tabletop_engines.authoring import known

from .. import events
from .._model.cards import ERAS, HIGHEST, LOWEST, NAMED_HOLES, NAMED_MARKERS, SWINGS, Card, Marker
from .._model.plants import FUELS
from .._model.state import TERRORISTS
from . import terrorists
from .accounts import GameFlow

LEAST_RISING_FACE = 4  # From this roll up, a named marker rises (CA-8).


def draw(flow: GameFlow) -> Card:
    """CA-7: any card left is as likely as another, just as in a shuffled heap."""
    if not flow.state.deck:
        flow.emit(events.DeckShuffled())
    seat, deck = flow.state.current, flow.state.deck
    return flow.roll(lambda dice: events.CardDrawn(seat, dice.pick(deck))).card


def obey(flow: GameFlow, card: Card) -> bool:
    """Do what a card says, if that is possible, and say whether it was."""
    state, die = flow.state, known(flow.state.die)
    if card in NAMED_MARKERS:  # The card names the marker, and the die its direction (CA-8).
        return _shift(flow, NAMED_MARKERS[card], 1 if die >= LEAST_RISING_FACE else -1)
    if card in SWINGS:  # The card names the direction, and the die the marker (CA-9).
        return _shift(flow, state.components.deck.die_markers[die - 1], SWINGS[card])
    # With every terrorist out, a terrorist card does nothing (CA-55).
    if card in NAMED_HOLES and len(state.terrorists) < TERRORISTS:
        terrorists.appear(flow, NAMED_HOLES[card])
        return True
    # After the last era, the era card does nothing (CA-15, CA-57).
    if card is Card.ERA and state.era < ERAS:
        flow.emit(events.EraBegan(state.era + 1))
        return True
    return False


def follow_the_curves(flow: GameFlow) -> None:
    """CA-17: each price moves as its curve does into the era that has just begun."""
    era = flow.state.era
    for fuel in FUELS:
        before, now = flow.state.components.curves.of(fuel)[era - 2 : era]
        _shift(flow, Marker(fuel.value), now - before)


def _shift(flow: GameFlow, marker: Marker, change: int) -> bool:
    """CA-10, CA-57: whatever goes past a limit is forgotten."""
    before: int = getattr(flow.state.markers, marker)
    level = before + change
    if not LOWEST <= level <= HIGHEST:
        level = HIGHEST if change > 0 else LOWEST
    if level != before:
        flow.emit(events.MarkerMoved(marker, level - before, level))
    return level != before
