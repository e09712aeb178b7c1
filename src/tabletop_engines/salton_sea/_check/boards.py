"""What holds of one seat's board after every event. `path` is its place in a state or a view."""

from tabletop_engines import FormatError

from .._model.cards import RESOURCES, SPACES, Operation
from .._model.components import CLAIMS, CONTRACT_SLOTS, Components
from .._model.state import Board
from .._model.well import shaft

_SPACES = frozenset(SPACES)


def _beyond(path: str, field: str, found: int, most: int, limit: str) -> FormatError:
    return FormatError(f"expected 0 to {most} ({limit}), not {found}", field=f"{path}.{field}")


def check_engineers(board: Board, path: str) -> None:
    free = board.engineers - len(board.occupied) - len(board.played)
    if free < 0:
        reason = f"{board.engineers - free} engineers are placed, and there are {board.engineers}"
        raise FormatError(reason, field=f"{path}.{'occupied' if board.occupied else 'played'}")
    if not 0 <= board.idle <= free:
        raise _beyond(path, "idle", board.idle, free, "the engineers not placed")
    for space in board.occupied:
        if space not in _SPACES:
            raise FormatError(f"a board has no {space} space", field=f"{path}.occupied")
        if space is not Operation.FINANCE and board.occupied.count(space) > 1:
            raise FormatError(f"the {space} space holds one engineer", field=f"{path}.occupied")


def check_board(components: Components, board: Board, path: str) -> None:
    warehouse, damage, opened = components.warehouse, components.damage, board.warehouses
    if opened >= len(warehouse.capacity):
        raise _beyond(path, "warehouses", opened, len(warehouse.capacity) - 1, "the tiles")
    room, track = warehouse.capacity[opened], "the end of its track"
    column = shaft(components, board.well[:CLAIMS]).brine_above
    limits = [
        ("development", board.development, components.development.last, track),
        *[
            (each, board.stored(each), room, "the capacity at this development")
            for each in RESOURCES
        ],
        ("research", len(board.research), warehouse.slots[opened], "the slots at this development"),
        ("contracts", len(board.contracts), CONTRACT_SLOTS, "the slots"),
        ("drill_damage", board.drill_damage, len(damage.drill) - 1, track),
        ("plant_damage", board.plant_damage, len(damage.plant) - 1, track),
        ("well", len(board.well), CLAIMS, "the claims in the box"),
        ("depth", board.depth, len(column) - 1, "the layers of the well"),
    ]
    for field, found, most, limit in limits:
        if not 0 <= found <= most:
            raise _beyond(path, field, found, most, limit)
    if board.extracted > column[board.depth]:
        reached = column[board.depth]
        raise _beyond(path, "extracted", board.extracted, reached, "the brine down to the drill")
    for index, tracks in enumerate(components.companies.tracks):
        if board.shares[index] > tracks.share_cap[-1]:
            raise _beyond(
                path, f"shares[{index}]", board.shares[index], tracks.share_cap[-1], track
            )
