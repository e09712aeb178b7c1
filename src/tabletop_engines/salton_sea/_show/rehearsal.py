"""An action played out on what a view shows, so that a label cannot stray from the rules."""

from tabletop_engines.authoring import Rehearsal, latest, replace

from .. import actions, events
from .._fold import folds
from .._model.cards import Card
from .._model.state import CashRow, Phase, State
from .._model.view import View
from .._rules import legality
from .._rules.operations import PROCEDURES
from .._secrets.view import known

# A face-down card counts only for its worth, so any face will do.
_BACKS = {1: Card.CLAIM_1, 3: Card.CLAIM_3, 5: Card.CLAIM_5}


def rehearse(action: actions.Action, view: View) -> list[events.Event] | None:
    """Return what an action would set off in this turn; `None` if it is not a legal choice now.

    Repeating goes on past its fee, since the action repeated may ask nothing more.
    """
    state, choices = _question(view)
    if action not in choices:
        return None
    flow = Rehearsal(state, folds, until=(events.TurnBegan, events.RoundEnded))
    if flow.play(legality.RULES[type(action)].play, action) and isinstance(action, actions.Repeat):
        fee = legality.legal_actions(flow.state)[0]
        flow.play(legality.RULES[type(fee)].play, fee)
    return flow.events


@latest
def _question(view: View) -> tuple[State, tuple[actions.Action, ...]]:
    state = _table(view)
    return state, legality.legal_actions(state) if _asks_something(view) else ()


def _asks_something(view: View) -> bool:
    """A view from between two events of a step may stand at no question."""
    if view.to_act is None or view.to_act >= view.players:
        return False
    effect = view.pending.printed
    if view.phase is Phase.DETAIL:
        return effect is not None and effect.operation in PROCEDURES
    if view.phase in (Phase.FEE, Phase.INTENSIFY):
        return effect is not None
    return view.phase is not Phase.TILE or bool(view.pending.picks)


def _table(view: View) -> State:
    ones, threes, fives = [
        CashRow(
            (_BACKS[row.dollars],) * row.deck_size, row.shown, (_BACKS[row.dollars],) * row.discards
        )
        for row in view.cash
    ]
    hands = [
        tuple(back for back, n in zip(_BACKS.values(), seen.backs, strict=True) for _ in range(n))
        if seen.hand is None
        else seen.hand
        for seen in view.seats
    ]
    return replace(known(view), cash=(ones, threes, fives), hands=tuple(hands))
