"""Laying out the boards and the market."""

from collections import Counter
from itertools import compress
from typing import TypeVar

from tabletop_engines import SetupError
from tabletop_engines.authoring import Dice, Setup, record

from .._model.cards import COMPANIES, DENOMINATIONS, DOLLARS, Card, in_order
from .._model.components import CLAIM_SLOTS, FIRST_ENGINEERS, Components, census, in_play
from .._model.state import CAUSES, GMI, SPARE_CARDS, Board, CashRow, Firm, Phase, Row, State

T = TypeVar("T")

CLAIMS_REMOVED = {2: 3, 3: 2, 4: 1}  # SS-5: from each half of the deck.
FEWEST_SEATS = 2  # GMI takes the second in the solo game (SS-111).
OBJECTIVES = 5  # How many are in play (SS-6).
FUTURE_PRICES = 2  # The price tiles that wait face down at each company (SS-4).
GMI_RESERVE = 3  # The advanced cards that GMI keeps for its recruits (SS-113).

# The board that each seat starts with (SS-1).
NEW_COMPANY = Board(
    engineers=FIRST_ENGINEERS,
    idle=FIRST_ENGINEERS,
    occupied=(),
    played=(),
    brine=1,
    energy=0,
    lithium=0,
    well=(),
    depth=0,
    extracted=0,
    drill_damage=0,
    plant_damage=0,
    development=0,
    warehouses=0,
    shares=(0, 0, 0),
    contracts=(),
    fulfilled=(),
    research=(),
    used_research=(),
    tiles=(),
    used_tiles=(),
    objectives=(),
    earned=(0,) * len(CAUSES),
)


@record
class Options:
    """The rule options of Salton Sea.

    Attributes:
        easy: For one player: GMI, the automated rival, starts with no money.
    """

    easy: bool = False


def set_up(setup: Setup[Options, Components], dice: Dice) -> State:
    players, options, components = setup.players, setup.options, setup.components
    solo = players == 1
    if options.easy and not solo:
        raise SetupError("easy belongs to the solo game: use players=1")
    seats = FEWEST_SEATS if solo else players
    hand = starting_hand(components)
    # In the easier game, GMI has no starting hand (SS-112).
    hands = (hand, ()) if options.easy else (hand,) * seats
    first = dice.below(seats)  # A random seat starts, and it may be GMI (SS-8, SS-152).
    gmi_first = solo and first == GMI
    gmi = components.gmi.cards
    advanced = _shuffled(dice, [solo and card.advanced for card in gmi])
    research = [in_play(card.effect, solo=solo) for card in components.research.cards]
    key_accounts = [card.key_account for card in components.contracts.cards]
    contracts = _shuffled(dice, [not key for key in key_accounts]) + _shuffled(dice, key_accounts)
    return State(
        components=components,
        seats=(NEW_COMPANY,) * seats,
        hands=hands,
        firms=_firms(components, seats, solo, dice),
        claims=_claims(components, seats, dice),
        research=Row(*_laid_out(_shuffled(dice, research), seats)),
        contracts=Row(*_laid_out(contracts, seats)),
        cash=_cash(components, hands, dice),
        objectives=dice.shuffled(range(len(components.objectives.cards)))[:OBJECTIVES],
        gmi_row=_shuffled(dice, [solo and not card.advanced for card in gmi]),
        gmi_reserve=advanced[:GMI_RESERVE],
        round=1,
        first_player=first,
        phase=Phase.START if gmi_first else Phase.ACTION,
        to_act=0 if gmi_first else first,
        result=None,
    )


def starting_hand(components: Components) -> tuple[Card, ...]:
    """Each seat starts with one $1 card of each kind (SS-1)."""
    return in_order(kind.card for kind in components.starting_cards.kinds)


def _shuffled(dice: Dice, chosen: list[bool]) -> tuple[int, ...]:
    """Shuffle the numbers of the cards that are chosen."""
    return dice.shuffled(compress(range(len(chosen)), chosen))


def _laid_out(deck: tuple[T, ...], seats: int) -> tuple[tuple[T, ...], tuple[T, ...]]:
    """SS-7: return what is left of a deck, and its row."""
    return deck[seats + SPARE_CARDS :], deck[: seats + SPARE_CARDS]


def _firms(components: Components, seats: int, solo: bool, dice: Dice) -> tuple[Firm, Firm, Firm]:
    """Give each company its asset marker, price tiles and benefit tiles (SS-2 to SS-4)."""
    starting = _shuffled(dice, [tile.starting for tile in components.prices.tiles])
    later = _shuffled(dice, [not tile.starting for tile in components.prices.tiles])
    firms = []
    for index, company in enumerate(COMPANIES):
        box = components.benefits.tiles
        tiles = _shuffled(
            dice, [t.company is company and in_play(t.effect, solo=solo) for t in box]
        )
        stacks = tiles[seats : 2 * seats], tiles[1:seats], tiles[:1]
        future = later[index * FUTURE_PRICES :][:FUTURE_PRICES]
        asset = components.companies.tracks[index].start[seats - FEWEST_SEATS]
        firms.append(Firm(asset, starting[index], future, stacks))
    return firms[0], firms[1], firms[2]


def _claims(components: Components, seats: int, dice: Dice) -> Row:
    """Surface claims lie on deep ones, less some of each for the number of seats (SS-5)."""
    cards, removed = components.claims.cards, CLAIMS_REMOVED[seats]
    surface = _shuffled(dice, [not card.deep for card in cards])[removed:]
    deck = surface + _shuffled(dice, [card.deep for card in cards])[removed:]
    return Row(deck[CLAIM_SLOTS:], deck[:CLAIM_SLOTS])


def _cash(
    components: Components, hands: tuple[tuple[Card, ...], ...], dice: Dice
) -> tuple[CashRow, CashRow, CashRow]:
    left = Counter(census(components))
    left.subtract(sum(hands, ()))
    piles: dict[int, list[Card]] = {dollars: [] for dollars in DENOMINATIONS}
    for card, copies in left.items():
        piles[DOLLARS[card]] += [card] * copies
    decks = [dice.shuffled(pile) for pile in piles.values()]
    ones, threes, fives = (CashRow(*_laid_out(deck, len(hands)), ()) for deck in decks)
    return ones, threes, fives
