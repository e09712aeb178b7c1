"""What `bots.strong` is told: play the likeliest actions two turns on, and count the points."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from tabletop_engines.authoring import Tactics, known

from .._model.cards import VEHICLES, Vehicle
from .._model.state import Phase, Player, State
from .._model.view import View
from .._rules.cards import SCORING_CARD
from .._rules.scoring import has_zeppelin_bonus
from ..actions import Action
from .instinct import policy
from .outlook import Outlook
from .points import ByVehicle, expected_scores, total
from .stakes import against_the_leaders
from .timing import patience, standing, turns_left, youth

_CANDIDATES = 4
_HORIZON = 2
_WORK = 1000
_ENDGAME = 4  # With so few turns left, a look-ahead goes to the end, and gets more work.
_ENDGAME_WORK = 2000
_OPEN_RACE = 0.6  # How much the whole field counts beside its leader, at the start.

# About how much of a seat's total a point on the track decides, so that one spread suits all.
_TWO_PLAYER_UNIT, _RANKING_UNIT, _ADVANCED_UNIT = 1, 2, 5


def evaluate(state: State, seat: int) -> float:
    """Return a seat's lead: early on over the field, and in the end over its best rival."""
    totals = _expected_totals(state)
    own = totals.pop(seat)
    field = 0 if state.result else _OPEN_RACE * youth(turns_left(state))
    return (own - field * fmean(totals) - (1 - field) * max(totals)) / _unit(state)


def order(view: View, actions: tuple[Action, ...], rng: Random) -> Sequence[Action]:
    ranked = sorted(actions, key=Outlook(view, against_the_leaders(view)).value, reverse=True)
    # The weights pay too late for a look-ahead to tell splits apart.
    return ranked[: 1 if view.phase is Phase.WEIGHTS else _CANDIDATES]


def horizon(view: View) -> int | None:
    return None if turns_left(view) <= _ENDGAME else _HORIZON


def work(view: View) -> int:
    return _ENDGAME_WORK if turns_left(view) <= _ENDGAME else _WORK


def _expected_totals(state: State) -> list[float]:
    if state.result:
        return list(state.result.points)
    scores = expected_scores(state, standing(turns_left(state)))
    return [_expected_total(state, player, scores) for player in state.seats]


def _expected_total(state: State, player: Player, scores: ByVehicle) -> float:
    weights = known(player.weights)
    points = total(weights, scores)
    if SCORING_CARD in player.hand:
        points += max(map(weights.of, VEHICLES)) * patience(turns_left(state))
    if has_zeppelin_bonus(state.players, advanced=state.advanced) and not player.called_scoring:
        points += max(0, scores[Vehicle.ZEPPELIN])
    return points


def _unit(state: State) -> int:
    if state.advanced:
        return _ADVANCED_UNIT
    return _TWO_PLAYER_UNIT if state.players == 2 else _RANKING_UNIT


TACTICS: Tactics[State, Action, View] = Tactics(
    evaluate=evaluate,
    spread=20,
    order=order,
    policy=policy,
    horizon=horizon,
    caution=0.5,
    work=work,
)
