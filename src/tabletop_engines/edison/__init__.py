"""Edison & Co, by Günter Burkhardt: a race of four vehicles that nobody owns."""

from collections.abc import Sequence

from tabletop_engines import Score

from . import actions, events, refusals
from ._game import GAME
from ._model.cards import Card, CardType, Vehicle, Weights
from ._model.components import Colour, Components, Deck, Rankings, Token, Tokens, Track
from ._model.state import Lane, Phase, PlayedCard, Racer, Route, State
from ._model.view import Landing, SeatView, View
from .actions import Action
from .events import Event

__all__ = [
    "GAME",
    "Action",
    "Card",
    "CardType",
    "Colour",
    "Components",
    "Deck",
    "Event",
    "Landing",
    "Lane",
    "Phase",
    "PlayedCard",
    "Racer",
    "Rankings",
    "Route",
    "SeatView",
    "State",
    "Token",
    "Tokens",
    "Track",
    "Vehicle",
    "View",
    "Weights",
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
    advanced: bool = False,
    secret_hands: bool = False,
    layout: Sequence[Token | str] | None = None,
) -> State:
    """Return the opening state.

    Args:
        players: 2 to 4; the advanced rules need 3 or 4.
        seed: Fixes the deal; fresh if left out.
        components: A set from `GAME.load_components`; ours if left out.
        variant: The name of one of `GAME.variants`. The options below add to its own.
        advanced: Lay the tokens at random, and let each seat set its own multipliers.
        secret_hands: With `advanced`, hide each hand from the other seats.
        layout: With `advanced`, the tokens for spaces 1 to 22, such as `"red +10"`.

    Raises:
        SetupError: A bad count, seed or option.
    """
    return GAME.new_game(
        players=players,
        seed=seed,
        components=components,
        variant=variant,
        advanced=advanced,
        secret_hands=secret_hands,
        layout=layout,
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
    """Return the standings. They tell the secret multipliers, so show them only at the end."""
    return GAME.score(state)


def view(state: State, seat: int | None) -> View:
    """Return what a seat may see; `None` is a spectator.

    Raises:
        SetupError: There is no such seat.
    """
    return GAME.view(state, seat)
