"""Where the game stands, and how near its end is."""

from tabletop_engines import Status
from tabletop_engines.authoring import Voice

from .._model.view import View
from .._rules.rounds import CLOSURES_TO_END
from .scores import total


def status(view: View, voice: Voice) -> Status:
    """No round is set as the last until the claims or the companies make it so."""
    is_last = view.last_round or view.result is not None
    stage = "over" if view.result else "last_round" if is_last else "round"
    nearest_closures = sorted(company.sales_left for company in view.companies)[:CLOSURES_TO_END]
    text = voice.say(
        f"status.{stage}",
        # Once the cards are dealt, nothing tells the easier solo game from the other.
        variant=voice.say("variant.solo" if view.gmi_row else "variant.standard"),
        round=view.round,
        claims=view.claims.deck_size - view.claims.shown.count(None),
        sales=sum(nearest_closures),
    )
    points = tuple(total(view, seat) for seat in range(len(view.seats)))
    return Status(view.round, view.round if is_last else None, points, text)
