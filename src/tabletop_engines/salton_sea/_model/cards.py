"""The thirteen actions, the one model of their effects, and the cards that are also money."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines.authoring import Range, record

Amount: TypeAlias = Annotated[int, Range(0, 99)]
Strength: TypeAlias = Annotated[int, Range(0, 9)]
Dollars: TypeAlias = Annotated[int, Range(1, 5)]
Bonuses: TypeAlias = Annotated[tuple[Amount, ...], Range(0, 9)]

DENOMINATIONS = (1, 3, 5)


class Operation(StrEnum):
    """The thirteen actions; then `COPY` and `SCORE`, which only tiles and research show."""

    CLAIM = "claim"
    DRILL = "drill"
    EXTRACT = "extract"
    PROCESS = "process"
    REPAIR = "repair"
    SELL = "sell"
    SIGN = "sign"
    FULFIL = "fulfil"
    RESEARCH = "research"
    SHARES = "shares"
    DEVELOP = "develop"
    FINANCE = "finance"
    REPEAT = "repeat"
    COPY = "copy"
    SCORE = "score"


class Company(StrEnum):
    """The three buyers, in the order that every tuple of them keeps."""

    RED = "red"
    ORANGE = "orange"
    BLUE = "blue"


class Resource(StrEnum):
    """What a warehouse holds."""

    BRINE = "brine"
    ENERGY = "energy"
    LITHIUM = "lithium"


class Card(StrEnum):
    """An action card: its action, then its worth as money. A set has seven of the $1 kinds."""

    CLAIM_1 = "claim_1"
    DRILL_1 = "drill_1"
    EXTRACT_1 = "extract_1"
    PROCESS_1 = "process_1"
    REPAIR_1 = "repair_1"
    SELL_1 = "sell_1"
    SIGN_1 = "sign_1"
    RESEARCH_1 = "research_1"
    SHARES_1 = "shares_1"
    DEVELOP_1 = "develop_1"
    CLAIM_3 = "claim_3"
    DRILL_3 = "drill_3"
    EXTRACT_3 = "extract_3"
    PROCESS_3 = "process_3"
    REPAIR_3 = "repair_3"
    SELL_3 = "sell_3"
    SIGN_3 = "sign_3"
    RESEARCH_3 = "research_3"
    SHARES_3 = "shares_3"
    CLAIM_5 = "claim_5"
    DRILL_5 = "drill_5"
    EXTRACT_5 = "extract_5"
    PROCESS_5 = "process_5"
    REPAIR_5 = "repair_5"
    SELL_5 = "sell_5"
    SIGN_5 = "sign_5"
    RESEARCH_5 = "research_5"
    SHARES_5 = "shares_5"

    @property
    def dollars(self) -> int:
        """What its back shows: 1, 3 or 5."""
        return DOLLARS[self]

    @property
    def operation(self) -> Operation:
        """What its face shows. `Components.effect` gives the details."""
        return Operation(self.rpartition("_")[0])


CARDS = tuple(Card)
COMPANIES = tuple(Company)
RESOURCES = tuple(Resource)
DOLLARS = {card: int(card[-1]) for card in CARDS}
ROW_OF = {dollars: row for row, dollars in enumerate(DENOMINATIONS)}
ORDER = {company: index for index, company in enumerate(COMPANIES)}
EACH_COMPANY = tuple(ORDER.values())  # Their indexes.
SPACES = tuple(each for each in Operation if each not in ("fulfil", "copy", "score"))

_rank = {card: rank for rank, card in enumerate(CARDS)}.__getitem__


def worth(cards: Iterable[Card]) -> int:
    total = 0
    for card in cards:  # Hands are short, so this beats `sum`.
        total += DOLLARS[card]
    return total


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sort a hand, cheapest first."""
    return tuple(sorted(cards, key=_rank))


@record(cache_hash=True)
class Effect:
    """What a board space, action card, benefit tile or research card does.

    On a permanent research card, the numbers are added to every effect of that operation.

    Attributes:
        operation: The action.
        strength: The most units that it handles: layers, brine, shares, steps and so on.
        fee: What the action costs, on top of the price of what it buys.
        discount: Dollars off the total cost.
        ignore: Drilling damage that is ignored.
        trades: Whether drilling fewer layers than `strength` ignores one more damage.
        lithium_cost: The price of processing one brine into lithium.
        energy_cost: The same, into energy.
        only: Processing makes this product alone, with no intensifying or permanent research.
        wear: Plant damage that the action does.
        damage_spared: Plant damage spared when intensifying.
        brine_spared: Brine spared when fulfilling a contract.
        mixes: Whether one purchase may hold several companies' shares.
        points: Bonus points for one unit, for two, and so on; the last stands for more.
        money: Bonus dollars, likewise.
    """

    operation: Operation
    strength: Strength = 1
    fee: Amount = 0
    discount: Amount = 0
    ignore: Amount = 0
    trades: bool = False
    lithium_cost: Amount = 6  # The price on the board (SS-23).
    energy_cost: Amount = 4
    only: Resource | None = None
    wear: Amount = 0
    damage_spared: Amount = 0
    brine_spared: Amount = 0
    mixes: bool = False
    points: Bonuses = ()
    money: Bonuses = ()

    def net(self, price: int) -> int:
        """Return a total price less the discount, and never below nothing."""
        return price - self.discount if price > self.discount else 0

    def cost(self, price: int = 0) -> int:
        """Return what the action costs in all, given the price of what it buys."""
        return self.net(price + self.fee)

    def bonus_points(self, units: int = 1) -> int:
        """Return the points that handling so many units adds."""
        return _for_units(self.points, units)

    def bonus_money(self, units: int = 1) -> int:
        """Return the dollars that handling so many units adds."""
        return _for_units(self.money, units)


def _for_units(bonuses: tuple[int, ...], units: int) -> int:
    return bonuses[min(units, len(bonuses)) - 1] if bonuses and units > 0 else 0


@record
class Reward:
    """What emptying a claim, fulfilling a contract or buying research gives.

    Attributes:
        points: Victory points.
        money: Dollars to collect.
        development: Steps on the development track.
        shares: Free shares in `company`.
        company: Whose shares; `None` if there are none.
        claim: Whether a claim may be taken for nothing.
    """

    points: Amount = 0
    money: Amount = 0
    development: Strength = 0
    shares: Strength = 0
    company: Company | None = None
    claim: bool = False
