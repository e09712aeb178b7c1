"""What holds between steps: the pending decision fits the table."""

from itertools import chain

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from .._model.hexes import Hex
from .._model.lookup import at, plants_by_hex
from .._model.state import SLOTS, Arrival, Phase, State
from .._model.state import pieces as prospectors


def check_flow(state: State) -> None:
    phase, arrival = state.phase, state.arrival
    over, placing = phase is Phase.OVER, phase is Phase.PLACEMENT
    require(
        over == (state.result is not None), "phase", "it is over exactly when there is a result"
    )
    require(placing == (arrival is not None), "arrival", "expected one in placement, else None")
    burning = (phase is Phase.PRODUCTION) == (state.burning is not None)
    require(burning, "burning", "expected a plant's hex in production, else None")
    opening = arrival is Arrival.OPENING
    require(
        opening == (state.round == 0), "round", "expected 0 in the opening placement, else 1 on"
    )
    rolled = opening == (state.die is None)
    require(
        rolled, "die", "it is rolled in every turn; expected None in the opening placement only"
    )
    if opening:
        if state.current != state.first_player:
            reason = f"the first player opens; expected {state.first_player}"
            raise FormatError(reason, field="current")
    elif arrival is Arrival.ERA:
        require(state.era > 1, "era", "the first era brings no prospector; expected 2 to 6")
    elif state.to_act not in (state.current, None):
        raise FormatError(f"it is another seat's turn; expected {state.current}", field="to_act")
    if arrival is not None:
        room = prospectors(state, state.to_act or 0) < SLOTS
        require(room, "arrival", "the deciding seat has six already, so no prospector to place")
    if state.burning is not None:
        _check_burning(state, state.burning)
    _check_encounters(state)


def _check_burning(state: State, hex: Hex) -> None:
    plant = plants_by_hex(state.plants).get(hex)
    if plant is None or plant.owner != state.current or not at(state.fuel, hex):
        raise FormatError(f"{hex} is not a fuelled plant of seat {state.current}", field="burning")


def _check_encounters(state: State) -> None:
    lairs = set(state.terrorists)
    require(lairs or state.phase is not Phase.TERRORIST, "phase", "there is no terrorist to move")
    built = plants_by_hex(state.plants)
    if met := lairs.intersection(chain(*state.crews)) or built.keys() & lairs:
        other = f"the {built[min(met)].kind} plant" if min(met) in built else "a prospector"
        reason = f"the one on {min(met)} shares its hex with {other}; expected a hex with no target"
        raise FormatError(reason, field="terrorists")
