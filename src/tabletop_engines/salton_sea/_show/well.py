"""The part of a well that is still worth showing."""

from collections.abc import Iterator

from .._model.view import View


def layers_left(view: View, seat: int) -> Iterator[tuple[int | None, int, list[int]]]:
    """Yield each unemptied claim of a well, the depth of its top, and each layer's brine."""
    seen, top = view.seats[seat], 0
    for name, brine in zip((None, *seen.board.well), seen.brine_left, strict=True):
        if any(brine) or top + len(brine) > seen.board.depth:
            yield name, top, list(brine)
        top += len(brine)
