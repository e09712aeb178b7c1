"""Salton Sea, by David Bernal: drill for brine with cards that are both actions and money."""

from tabletop_engines import Score

from . import actions, events, refusals
from ._game import GAME
from ._model.cards import Card, Company, Effect, Operation, Resource, Reward
from ._model.components import (
    ActionCards,
    Benefits,
    CardKind,
    Claim,
    Claims,
    Companies,
    Components,
    Contract,
    Contracts,
    Damage,
    Development,
    Gmi,
    GmiCard,
    Goal,
    Objective,
    Objectives,
    Prices,
    PriceTiles,
    Research,
    ResearchCards,
    Spaces,
    Tile,
    Tracks,
    Warehouse,
)
from ._model.state import Board, Cause, Phase, Stack, State
from ._model.view import CashView, ClaimsView, CompanyView, Pending, RowView, SeatView, View
from .actions import Action
from .events import Event

__all__ = [
    "GAME",
    "Action",
    "ActionCards",
    "Benefits",
    "Board",
    "Card",
    "CardKind",
    "CashView",
    "Cause",
    "Claim",
    "Claims",
    "ClaimsView",
    "Companies",
    "Company",
    "CompanyView",
    "Components",
    "Contract",
    "Contracts",
    "Damage",
    "Development",
    "Effect",
    "Event",
    "Gmi",
    "GmiCard",
    "Goal",
    "Objective",
    "Objectives",
    "Operation",
    "Pending",
    "Phase",
    "PriceTiles",
    "Prices",
    "Research",
    "ResearchCards",
    "Resource",
    "Reward",
    "RowView",
    "SeatView",
    "Spaces",
    "Stack",
    "State",
    "Tile",
    "Tracks",
    "View",
    "Warehouse",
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
    easy: bool = False,
) -> State:
    """Return the opening state.

    Args:
        players: 1 to 4. One player faces GMI, which is scored as seat 1 and never acts.
        seed: Fixes the deal; fresh if left out.
        components: A set from `GAME.load_components`; ours if left out.
        variant: The name of one of `GAME.variants`. `easy` adds to its options.
        easy: With one player, GMI starts with no money.

    Raises:
        SetupError: A bad count, seed or option.
    """
    return GAME.new_game(
        players=players, seed=seed, components=components, variant=variant, easy=easy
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
    """Return the standings as if the game ended now. They tell no secret."""
    return GAME.score(state)


def view(state: State, seat: int | None) -> View:
    """Return what a seat may see; `None` is a spectator.

    Raises:
        SetupError: There is no such seat.
    """
    return GAME.view(state, seat)
