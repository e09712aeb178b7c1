"""What an action takes from a seat: its price, and any fee or wear that its effect shows."""

from .. import events
from .._model.cards import Effect, Operation, worth
from .._model.state import Board, State
from .effects import GameFlow
from .money import charge


def plant_damage(state: State, board: Board, damage: int) -> int:
    """SS-138: damage beyond the track's end is dropped."""
    return max(0, min(damage, len(state.components.damage.plant) - 1 - board.plant_damage))


def incur(flow: GameFlow, seat: int, effect: Effect, price: int = 0) -> None:
    """Charge the price with any fee and discount, and then apply any wear (SS-133, SS-156)."""
    if effect.fee:  # A fee that is out of reach takes what the seat has (SS-157).
        charge(flow, seat, min(effect.cost(price), worth(flow.state.hands[seat])))
    elif price:
        charge(flow, seat, effect.net(price))
    if effect.wear and effect.operation is not Operation.PROCESS:  # BrineProcessed has its wear.
        damage = plant_damage(flow.state, flow.state.seats[seat], effect.wear)
        if damage:
            flow.emit(events.PlantDamaged(seat, damage))
