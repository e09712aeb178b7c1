"""The whole table: the main board, and each seat's company below it."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice, svg

from .._model.view import View
from . import boards, market
from .text import heading

_MARGIN, _TOP = 16, 48
_WIDTH = boards.WIDTH + 2 * _MARGIN
_SEAT_PITCH = boards.HEIGHT + 10


def panels(view: View, voice: Voice) -> Iterator[svg.Drawing]:
    seats = range(len(view.seats))
    tops = [_TOP + market.HEIGHT + _SEAT_PITCH * seat for seat in seats]
    yield svg.Drawing(
        "table",
        voice.say("label.table"),
        tops[-1] + boards.HEIGHT + _MARGIN,
        svg.text(_MARGIN, 26, heading(view, voice), size=20, bold=True, room=480),
        svg.group(*market.main_board(view, voice), at=(_MARGIN, _TOP)),
        *(svg.group(boards.company_board(view, n, voice), at=(_MARGIN, tops[n])) for n in seats),
        width=_WIDTH,
        zoom=True,
    )
