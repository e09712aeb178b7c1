"""Laying out the track and dealing."""

from collections import Counter
from typing import Annotated

from tabletop_engines import SetupError
from tabletop_engines.authoring import Dice, Range, Setup, record

from .._model.cards import CARDS, ORDER, VEHICLES, Vehicle, Weights
from .._model.components import HOLES, LAYOUT_COLOURS, START, Components, Token
from .._model.state import Phase, Player, Racer, State

FIRST_SEAT = 0  # The rulebook names no first player (ED-35).

# Vehicles begin on the start, with no points (ED-2).
_STARTING_GRID = tuple(Racer(vehicle, START, None, False, 0) for vehicle in VEHICLES)


@record
class Options:
    """The rule options of Edison & Co.

    Attributes:
        advanced: For 3 or 4 players: the tokens lie at random, and each seat splits 10 points
            among the vehicles, as its multipliers.
        secret_hands: With `advanced`, show the others only how many cards a seat holds.
        layout: With `advanced`, the tokens for spaces 1 to 22, such as `red +10`.
    """

    advanced: bool = False
    secret_hands: bool = False
    layout: Annotated[tuple[Token, ...], Range(HOLES, HOLES)] | None = None


def set_up(setup: Setup[Options, Components], dice: Dice) -> State:
    players, options, components = setup.players, setup.options, setup.components
    _check_options(players, components, options)
    return State(
        components=components,
        advanced=options.advanced,
        secret_hands=options.secret_hands,
        layout=(None, *_layout(components, options, dice)),
        racers=_STARTING_GRID,
        seats=_deal(players, components, options, dice),
        turn=0 if options.advanced else 1,
        first_player=FIRST_SEAT,
        played=(),
        phase=Phase.WEIGHTS if options.advanced else Phase.CARD,
        to_act=FIRST_SEAT,
        result=None,
    )


def ranking_cards(components: Components, players: int) -> tuple[Weights, ...]:
    """ED-4, ED-23: three players use the cards that leave out the zeppelin."""
    rankings = components.rankings
    return rankings.four_players if players == 4 else rankings.three_players


def _check_options(players: int, components: Components, options: Options) -> None:
    """ED-53, ED-54: the other options need the advanced rules, and those need 3 or 4 players."""
    if options.advanced and players == 2:
        raise SetupError("the advanced rules need 3 or 4 players")
    if not options.advanced and (options.secret_hands or options.layout):
        raise SetupError("secret_hands and layout belong to the advanced rules: add advanced=True")
    for token, wanted in Counter(options.layout).items():
        if wanted > (held := components.tokens.supply.count(token)):
            raise SetupError(f'option layout: too many tokens "{token}"; the supply holds {held}')


def _layout(components: Components, options: Options, dice: Dice) -> tuple[Token, ...]:
    if not options.advanced:
        return components.tokens.standard_layout
    if options.layout:  # The players have agreed on one (ED-29).
        return options.layout
    # Shuffled yellow, then green, then blue tokens fill the track (ED-28).
    supply = components.tokens.supply
    piles = (dice.shuffled(t for t in supply if t.colour is colour) for colour in LAYOUT_COLOURS)
    return tuple(token for pile in piles for token in pile)[:HOLES]


def _deal(players: int, components: Components, options: Options, dice: Dice) -> tuple[Player, ...]:
    hand = tuple(sorted(components.deck.cards, key=CARDS.index))  # Every hand begins alike (ED-3).
    if options.advanced:  # Each seat draws one secret favourite (ED-31).
        favourites = dice.shuffled(VEHICLES)[:players]
        return tuple(Player(hand, (favourite,), None, False) for favourite in favourites)
    if players == 2:  # Each backs two vehicles, dealt at random (ED-26, ED-52).
        vehicles = dice.shuffled(VEHICLES)
        pairs = (tuple(sorted(vehicles[seat::2], key=ORDER.__getitem__)) for seat in range(2))
        return tuple(Player(hand, pair, backing(pair), False) for pair in pairs)
    cards = dice.shuffled(ranking_cards(components, players))[:players]
    return tuple(Player(hand, (), card, False) for card in cards)


def backing(favourites: tuple[Vehicle, ...]) -> Weights:
    return Weights(*(int(vehicle in favourites) for vehicle in VEHICLES))
