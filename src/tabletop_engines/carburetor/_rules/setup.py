"""The opening table."""

from tabletop_engines.authoring import Dice, Setup, record

from .._model.cards import Markers
from .._model.components import Components, full_deck
from .._model.lookup import grid
from .._model.state import (
    NOTHING_SPENT,
    SLOTS,
    Arrival,
    EndingRule,
    Margin,
    Phase,
    RoundLimit,
    State,
)

STARTING_CASH = 15  # For each seat (CA-1).
MONOPOLY_MARGIN = 500  # The lead that ends the game, unless the players agree on another (CA-38).
NORMAL_WEATHER = 0

# CA-39: the last era comes after about so many turns, and leaves so many rounds to play.
_TURNS_TO_LAST_ERA = 120
_ROUNDS_IN_LAST_ERA = 20


@record
class Options:
    """The rule options of Carburetor.

    Attributes:
        monopoly_margin: The lead that a monopoly takes.
        max_rounds: The round after which play stops anyway; by default, 20 + 120 / players.
        ending: What a monopolist must be able to buy.
    """

    monopoly_margin: Margin = MONOPOLY_MARGIN
    max_rounds: RoundLimit | None = None
    ending: EndingRule = EndingRule.BELONGINGS


def set_up(setup: Setup[Options, Components], dice: Dice) -> State:
    players, options, components = setup.players, setup.options, setup.components
    curves = components.curves
    first_player = dice.below(players)  # Every seat is as likely to start (CA-3, CA-56).
    return State(
        components=components,
        monopoly_margin=options.monopoly_margin,
        max_rounds=options.max_rounds or _ROUNDS_IN_LAST_ERA + _TURNS_TO_LAST_ERA // players,
        cash=(STARTING_CASH,) * players,
        crews=((None,) * SLOTS,) * players,
        hostages=(0,) * players,
        plants=(),
        fuel=grid(components.island),
        waste=grid(components.island),
        terrorists=(),
        era=1,
        markers=Markers(curves.coal[0], curves.oil[0], curves.uranium[0], *[NORMAL_WEATHER] * 3),
        deck=full_deck(components),  # No card has been drawn yet (CA-2).
        first_player=first_player,
        round=0,
        current=first_player,
        die=None,
        card=None,
        spent=NOTHING_SPENT,
        exploited=(),
        sheet=(),
        phase=Phase.PLACEMENT,  # Each seat first places a prospector (CA-4).
        arrival=Arrival.OPENING,
        burning=None,
        to_act=first_player,
        result=None,
        ending=options.ending,
    )
