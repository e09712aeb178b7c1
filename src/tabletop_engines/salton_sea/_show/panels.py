"""The table as panels: the companies, the markets, the objectives, each seat, and a legend."""

from collections.abc import Iterator

from tabletop_engines.authoring import Voice
from tabletop_engines.authoring.svg import Drawing

from .._model.view import View
from . import market, standings
from .boards import seat_panels
from .companies import benefit_tiles, companies
from .legend import legend


def panels(view: View, voice: Voice) -> Iterator[Drawing]:
    yield companies(view, voice)
    if view.result is not None:
        yield standings.final_score(view, view.result, voice)
    yield market.cash(view, voice)
    yield market.claims(view, voice)
    yield market.contracts(view, voice)
    yield market.research(view, voice)
    yield standings.objectives(view, voice)
    yield benefit_tiles(view, voice)
    yield legend(voice)
    for seat in range(len(view.seats)):
        yield from seat_panels(view, seat, voice)
