"""Views as arrays."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tabletop_engines import FormatError, Game, SetupError

from .._core.game.game import parts_of
from ._layout import Layout
from ._values import ABSENT, SEAT, NoRoomError

_SEAT_NUMBER = re.compile(rf"(?<={SEAT})\d+")


class Observer:
    """Encodes one set-up's views.

    It keeps the last view's features, with the seats as they are numbered, and rewrites only
    what has changed. An observation is those features in the order that puts its viewer first.
    """

    def __init__(self, game: Game, openings: Sequence[Any]) -> None:
        self._game, self._openings = game, openings
        self._block = Layout(parts_of(game).codec.record(type(openings[0])), openings).view
        features = self._block.features
        names = [feature.name.removeprefix(".") for feature in features]
        self.names = tuple(name.replace(SEAT, "+") for name in names)
        self.lows = np.array([feature.low for feature in features], np.float32)
        self.highs = np.array([feature.high for feature in features], np.float32)
        self._orders = {view.seat: _turned(names, view.seat, len(view.seats)) for view in openings}
        self._last: tuple[Any, NDArray[np.float32]] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self._game, self._openings)

    def encode(self, view: Any) -> NDArray[np.float32]:
        opening = self._openings[0]
        alike = type(view) is type(opening) and len(view.seats) == len(opening.seats)
        if not alike or view.seat not in self._orders:
            raise SetupError("expected a seat's view of this environment's game and player count")
        old, array = self._last or (ABSENT, np.zeros_like(self.lows))
        self._last = None  # An error must not leave a half-written array behind.
        cells: Any = array.data  # Far quicker than NumPy at one cell at a time.
        try:
            self._block.update(cells, 0, old, view)
        except NoRoomError as error:
            raise FormatError(f"cannot be observed: {error}", field=".".join(error.path)) from None
        self._last = view, array
        return array.take(self._orders[view.seat])


def _turned(names: list[str], viewer: int, seats: int) -> NDArray[np.intp]:
    """Return where each feature comes from, when seats are counted from a viewer's."""
    places = {name: place for place, name in enumerate(names) if SEAT in name}
    order = np.arange(len(names))
    for name, place in places.items():
        order[place] = places[_SEAT_NUMBER.sub(lambda n: str((int(n[0]) + viewer) % seats), name)]
    return order
