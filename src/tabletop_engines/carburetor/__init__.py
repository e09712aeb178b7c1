"""Carburetor: electricity producers race for a monopoly on an island that fills with waste."""

from tabletop_engines import Score

from . import actions, events, refusals
from ._game import GAME
from ._model.cards import Card, Marker, Markers
from ._model.components import Capacity, Components, Curves, Deck, Island, Mines, Row
from ._model.facts import Fees, KindView
from ._model.hexes import Direction, Hex, Terrain
from ._model.plants import Blueprint, Colour, Fuel, PlantKind
from ._model.state import Arrival, EndingRule, Entry, Phase, Reason, State, Waste
from ._model.view import PlantView, Prices, Prospector, SeatView, View
from ._rules.setup import MONOPOLY_MARGIN as _MONOPOLY_MARGIN
from .actions import Action
from .events import Event

__all__ = [
    "GAME",
    "Action",
    "Arrival",
    "Blueprint",
    "Capacity",
    "Card",
    "Colour",
    "Components",
    "Curves",
    "Deck",
    "Direction",
    "EndingRule",
    "Entry",
    "Event",
    "Fees",
    "Fuel",
    "Hex",
    "Island",
    "KindView",
    "Marker",
    "Markers",
    "Mines",
    "Phase",
    "PlantKind",
    "PlantView",
    "Prices",
    "Prospector",
    "Reason",
    "Row",
    "SeatView",
    "State",
    "Terrain",
    "View",
    "Waste",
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
    monopoly_margin: int = _MONOPOLY_MARGIN,
    max_rounds: int | None = None,
    ending: EndingRule | str = EndingRule.BELONGINGS,
) -> State:
    """Return the opening state.

    Args:
        players: 2 to 6.
        seed: Fixes the first player, the die and the cards; fresh if left out.
        components: A set from `GAME.load_components`; ours if left out.
        variant: The name of one of `GAME.variants`. The options below add to its own.
        monopoly_margin: The lead that a monopoly takes, from 0 to 1,000,000: in cash after
            corrupting every rival plant, or in points with `ending="plants"`.
        max_rounds: When play stops without a monopoly, from 1 to 1,000; 20 + 120 / players
            if left out.
        ending: What a seat must be able to buy: `"belongings"`, its rivals' plants and the richest
            one's cash, as in the English rulebook; or `"plants"` alone, as in the French.

    Raises:
        SetupError: A bad count, seed or option.
    """
    return GAME.new_game(
        players=players,
        seed=seed,
        components=components,
        variant=variant,
        monopoly_margin=monopoly_margin,
        max_rounds=max_rounds,
        ending=ending,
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
    """Return the standings: each seat's cash, and what its plants cost to build."""
    return GAME.score(state)


def view(state: State, seat: int | None) -> View:
    """Return what a seat may see; `None` is a spectator.

    Raises:
        SetupError: There is no such seat.
    """
    return GAME.view(state, seat)
