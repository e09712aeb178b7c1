"""Prospector, by Falkhof, Topf and Großpietsch: lay orbits to the planets, and mine them."""

from tabletop_engines import Score

from . import actions, events, refusals
from ._game import GAME
from ._model.cards import Card, Position
from ._model.components import Components, Deck, Face, Pieces, Segment, Yields
from ._model.goods import Goods, Resource
from ._model.state import Debt, Idle, LaidCard, Phase, State, Trade, Vehicle, VehicleKind
from ._model.view import Place, SeatView, View
from .actions import Action
from .events import Event

__all__ = [
    "GAME",
    "Action",
    "Card",
    "Components",
    "Debt",
    "Deck",
    "Event",
    "Face",
    "Goods",
    "Idle",
    "LaidCard",
    "Phase",
    "Pieces",
    "Place",
    "Position",
    "Resource",
    "SeatView",
    "Segment",
    "State",
    "Trade",
    "Vehicle",
    "VehicleKind",
    "View",
    "Yields",
    "actions",
    "apply",
    "events",
    "legal_actions",
    "new_game",
    "refusals",
    "score",
    "view",
]


def new_game(
    *,
    players: int,
    seed: int | None = None,
    components: Components | None = None,
    variant: str | None = None,
    beginner: bool = False,
    race: bool = False,
    hidden_totals: bool = False,
    cost_of_living: bool = False,
    rounds: int = 12,
) -> State:
    """Return the opening state. The variants combine freely.

    Args:
        players: 2 to 7.
        seed: Fixes the deal and later shuffles; fresh if left out.
        components: A set from `GAME.load_components`; ours if left out.
        variant: The name of one of `GAME.variants`. The options below add to its own.
        beginner: Start with a fixed Earth, and let cards be laid upside down.
        race: The first seat to hold 250 resources wins.
        hidden_totals: With `race`, hide each seat's stock from the others.
        cost_of_living: Crews need the resources that their position does not yield.
        rounds: How many rounds the game lasts at most, from 1 to 100.

    Raises:
        SetupError: A bad count, seed or option.
    """
    return GAME.new_game(
        players=players,
        seed=seed,
        components=components,
        variant=variant,
        beginner=beginner,
        race=race,
        hidden_totals=hidden_totals,
        cost_of_living=cost_of_living,
        rounds=rounds,
    )


def legal_actions(state: State) -> tuple[Action, ...]:
    """Return what the deciding seat may do, in a stable order; nothing once the game is over."""
    return GAME.legal_actions(state)


def apply(state: State, action: Action) -> State:
    """Return the state after an action.

    Raises:
        IllegalActionError: The rules refuse it.
    """
    return GAME.apply(state, action)


def score(state: State) -> Score:
    """Return the standings. They tell hidden totals, so show those only at the end."""
    return GAME.score(state)


def view(state: State, seat: int | None) -> View:
    """Return what a seat may see; `None` is a spectator.

    Raises:
        SetupError: There is no such seat.
    """
    return GAME.view(state, seat)
