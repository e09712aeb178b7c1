"""What `bots.strong` is told: play a few turns on by the outlook, and count the points."""

from collections.abc import Sequence
from math import fsum
from random import Random
from statistics import fmean

from tabletop_engines.authoring import Tactics, deciding_seat, known

from .._model.cards import VEHICLES, Vehicle
from .._model.state import Phase, Player, State
from .._model.view import View
from .._rules.cards import SCORING_CARD
from .._rules.scoring import has_zeppelin_bonus
from .._secrets.view import view as view_of
from ..actions import Action
from .outlook import Outlook
from .timing import patience, standing, turns_left

_CANDIDATES = 8
_HORIZON = 3
_WORK = 600
_ENDGAME = 4  # With so few turns left, a look-ahead goes to the end, and gets twice the work.
_OPEN_RACE = 0.05  # How much the field counts beside its leader, for each turn left.
_MOST_OPEN = 0.6
_UNPLAYED_2 = 0.2  # The share of what its holder waits for that a 2 brings in.

# About how much of a seat's total a point on the track decides, so that one spread suits all.
_TWO_PLAYER_UNIT, _RANKING_UNIT, _ADVANCED_UNIT = 1, 2, 5


def evaluate(state: State, seat: int) -> float:
    """Return a seat's lead: early on over the field, and in the end over its best rival."""
    view = view_of(state, seat)
    if state.result:
        totals, field = list[float](state.result.points), 0.0
    else:
        totals = [_expected_total(view, player) for player in state.seats]
        field = min(_MOST_OPEN, _OPEN_RACE * turns_left(view))
    own = totals.pop(seat)
    return (own - field * fmean(totals) - (1 - field) * max(totals)) / _unit(view)


def order(view: View, actions: tuple[Action, ...], rng: Random) -> Sequence[Action]:
    ranked = sorted(actions, key=_outlook(view).value, reverse=True)
    # The weights pay too late for a look-ahead to tell splits apart.
    return ranked[: 1 if view.phase is Phase.WEIGHTS else _CANDIDATES]


def policy(state: State, actions: tuple[Action, ...], rng: Random) -> Action:
    """Each seat plays from its own view, so no look-ahead counts on a secret being known."""
    return _outlook(view_of(state, deciding_seat(state))).best(actions, rng)


def horizon(view: View) -> int | None:
    return None if turns_left(view) <= _ENDGAME else _HORIZON


def work(view: View) -> int:
    return 2 * _WORK if turns_left(view) <= _ENDGAME else _WORK


def _outlook(view: View) -> Outlook:
    return Outlook(view, wary=view.players == 2)  # Only a lone rival gains all that we lose.


def _expected_total(view: View, player: Player) -> float:
    """Count what is scored, a share of each manhole, a 2 in hand, and the zeppelin bonus."""
    weights, turns = known(player.weights), turns_left(view)

    def score(vehicle: Vehicle) -> float:
        return view.racer(vehicle).score + standing(turns) * view.worth_of(vehicle)

    total = fsum([weights.of(vehicle) * score(vehicle) for vehicle in VEHICLES])
    if SCORING_CARD in player.hand:
        total += _UNPLAYED_2 * max(map(weights.of, VEHICLES)) * patience(turns)
    if has_zeppelin_bonus(view.players, advanced=view.advanced) and not player.called_scoring:
        total += max(0, score(Vehicle.ZEPPELIN))
    return total


def _unit(view: View) -> int:
    if view.advanced:
        return _ADVANCED_UNIT
    return _TWO_PLAYER_UNIT if view.players == 2 else _RANKING_UNIT


TACTICS: Tactics[State, Action, View] = Tactics(
    evaluate=evaluate, spread=20, order=order, policy=policy, horizon=horizon, work=work
)
