"""Where each piece may be. States and edited views are both held to it."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from tabletop_engines import FormatError

from .._model.cards import Card
from .._model.components import full_deck
from .._model.geography import geography
from .._model.hexes import Hex, around
from .._model.lookup import colour_of
from .._model.plants import BLUEPRINTS, WASTE_LIMITS, PlantKind
from .._model.state import SLOTS, TERRORISTS, Plant, State
from .._model.view import View

StateOrView = State | View


def check_seats(table: StateOrView) -> None:
    players = table.players
    if max(table.first_player, table.current, table.to_act or 0) >= players:
        fields = "first_player", "current", "to_act"
        field = next(each for each in fields if getattr(table, each) >= players)
        raise FormatError(_no_such("seat", getattr(table, field), players), field=field)


def _no_such(role: str, seat: int, players: int) -> str:
    return f"there is no such {role} as {seat}; expected 0 to {players - 1}"


def check_ashore(table: StateOrView, hex: Hex, field: str, piece: str) -> None:
    if hex not in geography(table.components).terrain:
        raise FormatError(f"{piece} on {hex} is in deep water; expected land", field=field)


def check_hostages(standing: int, hostages: int, field: str) -> None:
    """Hostages count towards a seat's six prospectors (CA-43)."""
    if not 0 <= hostages <= SLOTS - standing:
        reason = (
            f"a seat has six prospectors at most, so with {standing} on the island "
            f"expected 0 to {SLOTS - standing} hostages, not {hostages}"
        )
        raise FormatError(reason, field=field)


def check_terrorists(table: StateOrView) -> None:
    if len(table.terrorists) > TERRORISTS:
        raise FormatError("there are ten at most", field="terrorists")
    for index, hex in enumerate(table.terrorists):
        check_ashore(table, hex, f"terrorists[{index}]", "a terrorist")


def check_cards(table: StateOrView, cards: tuple[Card, ...], field: str) -> None:
    for card in dict.fromkeys(cards):
        count, most = cards.count(card), full_deck(table.components).count(card)
        if count > most:
            reason = (
                f"the components do not have {count} of the card {card}; expected {most} at most"
            )
            raise FormatError(reason, field=field)


def check_plants(table: StateOrView, plants: Sequence[Plant]) -> dict[Hex, Plant]:
    """Check each plant's owner and ground, and return the plants by hex."""
    built: dict[Hex, Plant] = {}
    players = table.players
    for index, plant in enumerate(plants):
        if plant.owner >= players:
            reason = _no_such("owner", plant.owner, players)
            raise FormatError(reason, field=f"plants[{index}].owner")
        if fault := _shape_fault(plant) or _ground_fault(table, plant, built):
            raise FormatError(fault, field=f"plants[{index}].hexes")
        for hex in plant.hexes:
            built[hex] = plant
    return built


def _shape_fault(plant: Plant) -> str | None:
    """A fusion plant covers three hexes that meet, and any other plant one (CA-48)."""
    if plant.kind is not PlantKind.FUSION:
        alone = len(plant.hexes) == 1
        return None if alone else f"only fusion covers three hexes; expected one for {plant.kind}"
    sides = [a < b and b in around(a) for a, b in combinations(plant.hexes, 2)]
    if sides == [True, True, True]:
        return None
    return f"expected three hexes that meet at a corner for fusion, in order, not {plant.hexes}"


def _ground_fault(table: StateOrView, plant: Plant, built: Mapping[Hex, Plant]) -> str | None:
    """A plant stands on a terrain that suits it, with no mine and no other plant (CA-28)."""
    land, suited = geography(table.components), BLUEPRINTS[plant.kind].terrains
    for hex in plant.hexes:
        if land.terrain.get(hex) not in suited or hex in land.mines:
            ground = "a mine" if hex in land.mines else table.components.island.terrain(hex)
            return (
                f"the {plant.kind} plant on {hex} is on the wrong ground, {ground}; "
                f"expected {' or '.join(suited)} with no mine"
            )
        if hex in built:
            return f"the {built[hex].kind} and {plant.kind} plants share a hex, {hex}"
    return None


def fuel_fault(table: StateOrView, kind: PlantKind, hex: Hex, load: int) -> str | None:
    """A plant holds no more fuel than its capacity (CA-44)."""
    room = table.components.capacity.of(kind)
    if 0 <= load <= room:
        return None
    amiss = "more than it holds" if load > 0 else "less than none"
    return f"the {kind} plant on {hex} has {load}, {amiss}; expected 0 to {room}"


def waste_fault(table: StateOrView, built: Mapping[Hex, Plant], hex: Hex, pile: int) -> str | None:
    """Waste lies on land with no plant, in piles of limited size (CA-23)."""
    if hex not in geography(table.components).terrain:
        return f"the waste on {hex} lies at sea; expected land"
    if hex in built:
        return f"the waste on {hex} lies under a plant; expected a hex with none"
    if abs(pile) > WASTE_LIMITS[colour_of(pile)]:
        return f"{hex} has {abs(pile)} pastilles; expected two black or three white at most"
    return None
