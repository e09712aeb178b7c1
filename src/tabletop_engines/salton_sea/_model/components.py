"""What comes in the box, as `components.toml` lists it.

Claims, contracts, research, tiles, objectives and GMI cards are known by their index here.
"""

from bisect import bisect_right
from enum import StrEnum
from typing import Annotated, TypeAlias

from tabletop_engines import Source
from tabletop_engines.authoring import Added, ComponentSet, Range, per_set, record

from .cards import Amount, Card, Company, Dollars, Effect, Operation, Reward, Strength

CLAIMS, CONTRACTS, RESEARCH_CARDS, TILES = 26, 22, 28, 24
CLAIM_SLOTS = 4  # The claims on offer (SS-5).
CONTRACT_SLOTS = 2  # On each board (SS-30).
FIRST_ENGINEERS = 4  # What each seat starts with (SS-1).
OUT_OF_ORDER = 2  # SS-20: the spaces at the end of its damage track that jam the drill.
REPEAT_FEE = 1  # In dollars, for using a blocked space again (SS-42).

ClaimId: TypeAlias = Annotated[int, Range(0, CLAIMS - 1)]
ContractId: TypeAlias = Annotated[int, Range(0, CONTRACTS - 1)]
ResearchId: TypeAlias = Annotated[int, Range(0, RESEARCH_CARDS - 1)]
TileId: TypeAlias = Annotated[int, Range(0, TILES - 1)]
ObjectiveId: TypeAlias = Annotated[int, Range(0, 14)]
PricesId: TypeAlias = Annotated[int, Range(0, 11)]
GmiCardId: TypeAlias = Annotated[int, Range(0, 8)]
Ladder: TypeAlias = Annotated[tuple[Amount, ...], Range(3, 30)]
Three: TypeAlias = tuple[Amount, Amount, Amount]


@record
class Spaces:
    """The twelve action spaces on each seat's board.

    Attributes:
        source: Where these facts come from.
        effects: What each space does.
    """

    source: Source
    effects: Annotated[tuple[Effect, ...], Range(12, 12)]


@record
class Development:
    """The development track, whose spaces count from 0.

    Attributes:
        source: Where these facts come from.
        last: The last space, which makes stars count.
        warehouses: The spaces that open a warehouse tile.
        engineers: The spaces that recruit an engineer.
    """

    source: Source
    last: Annotated[int, Range(3, 20)]
    warehouses: Three
    engineers: Three

    def warehouses_at(self, space: int) -> int:
        """Return how many warehouse tiles are open on a space."""
        return bisect_right(self.warehouses, space)

    def engineers_at(self, space: int) -> int:
        """Return how many engineers a seat has on a space."""
        return FIRST_ENGINEERS + bisect_right(self.engineers, space)


@record
class Warehouse:
    """What a board holds with no warehouse tile open, then with one, two and three.

    Attributes:
        source: Where these facts come from.
        capacity: The most of each resource.
        slots: The most research cards.
    """

    source: Source
    capacity: tuple[Amount, Amount, Amount, Amount]
    slots: tuple[Strength, Strength, Strength, Strength]


@record
class Damage:
    """The two damage tracks.

    Attributes:
        source: Where these facts come from.
        drill: The points lost on each space of the drill's track.
        plant: The same, for the plant.
        plant_stop_spaces: How many spaces at the end of its track stop the plant.
    """

    source: Source
    drill: Annotated[tuple[Amount, ...], Range(3, 10)]
    plant: Annotated[tuple[Amount, ...], Range(3, 10)]
    # Our guess at how many of the last spaces stop the plant (SS-138).
    plant_stop_spaces: Added[Strength] = 2

    @property
    def jams_at(self) -> int:
        """The least damage that jams the drill."""
        return len(self.drill) - OUT_OF_ORDER

    @property
    def stops_at(self) -> int:
        """The least damage that stops the plant."""
        return len(self.plant) - self.plant_stop_spaces


@record
class Claim:
    """A claim card, or the starting tile.

    Attributes:
        brine: The brine in each layer, from the top.
        rocks: The rocks in each layer.
        reward: What emptying it gives.
        cost: Its price, before the slot's surcharge.
        deep: Whether it belongs to the lower half of the deck.
    """

    brine: Annotated[tuple[Strength, ...], Range(1, 4)]
    rocks: Annotated[tuple[Strength, ...], Range(1, 4)]
    reward: Reward
    cost: Amount = 0
    deep: bool = False


@record
class Claims:
    """The claims.

    Attributes:
        source: Where these facts come from.
        surcharges: What each of the four slots adds to a claim's cost, from the top.
        start: The tile at the top of every well.
        cards: The deck.
    """

    source: Source
    surcharges: tuple[Amount, Amount, Amount, Amount]
    start: Claim
    cards: Annotated[tuple[Claim, ...], Range(CLAIMS, CLAIMS)]


@record
class Tracks:
    """One company's asset track, whose spaces count from 0, and its share track.

    Attributes:
        start: The asset marker's first space with two, three and four players.
        share_price: What a share costs, for each space. The last space closes the company.
        share_points: What a share scores, for each space.
        share_cap: The most shares that a seat may hold, for each space.
        changes: The two spaces that lie just past a price-change symbol.
        stacks: The share counts that earn a tile from the low, middle and top stack.
        development: The share counts that earn a step of development.
    """

    start: Three
    share_price: Ladder
    share_points: Ladder
    share_cap: Ladder
    changes: tuple[Amount, Amount]
    stacks: Three
    development: Annotated[tuple[Amount, ...], Range(0, 9)]

    @property
    def last(self) -> int:
        """The space on which the company closes."""
        return len(self.share_price) - 1


@record
class Companies:
    """The three companies.

    Attributes:
        source: Where these facts come from.
        tracks: Those of red, orange and blue.
    """

    source: Source
    tracks: tuple[Tracks, Tracks, Tracks]


@record
class Prices:
    """A price tile: what a company pays.

    Attributes:
        brine: Dollars for one brine.
        energy: Dollars for one energy.
        lithium: Dollars for one lithium.
        starting: Whether it is one of the three that the companies begin with.
    """

    brine: Amount
    energy: Amount
    lithium: Amount
    starting: bool = False

    def of(self, brine: int = 0, energy: int = 0, lithium: int = 0) -> int:
        """Return what these resources fetch."""
        return brine * self.brine + energy * self.energy + lithium * self.lithium


@record
class PriceTiles:
    """The price tiles.

    Attributes:
        source: Where these facts come from.
        tiles: All twelve.
    """

    source: Source
    tiles: Annotated[tuple[Prices, ...], Range(12, 12)]


@record
class CardKind:
    """A kind of action card.

    Attributes:
        dollars: Its worth as money: 1, 3 or 5.
        copies: How many the box holds.
        effect: What it does under an engineer.
    """

    dollars: Dollars
    copies: Amount
    effect: Effect

    @property
    def card(self) -> Card:
        """The name that hands and actions know it by."""
        return Card(f"{self.effect.operation}_{self.dollars}")


@record
class ActionCards:
    """Some action cards.

    Attributes:
        source: Where these facts come from.
        kinds: Each different card, with its number of copies.
    """

    source: Source
    kinds: Annotated[tuple[CardKind, ...], Range(1, 18)]


@record
class Contract:
    """A contract card.

    Attributes:
        company: The client.
        reward: What fulfilling it gives.
        brine: The brine that it asks for.
        energy: The energy that it asks for.
        lithium: The lithium that it asks for.
        key_account: Whether it belongs to the lower half of the deck.
    """

    company: Company
    reward: Reward
    brine: Strength = 0
    energy: Strength = 0
    lithium: Strength = 0
    key_account: bool = False


@record
class Contracts:
    """The contracts.

    Attributes:
        source: Where these facts come from.
        cards: All 22.
    """

    source: Source
    cards: Annotated[tuple[Contract, ...], Range(CONTRACTS, CONTRACTS)]


@record
class Research:
    """A research card.

    Attributes:
        effect: What it adds to an action if it is permanent, or else does once.
        cost: Its price.
        reward: What buying it gives.
        permanent: Whether it stays all game.
        points: What a permanent card scores, times its slot.
    """

    effect: Effect
    cost: Amount
    reward: Reward = Reward()
    permanent: bool = False
    points: Amount = 0


@record
class ResearchCards:
    """The research cards.

    Attributes:
        source: Where these facts come from.
        cards: All 28.
    """

    source: Source
    cards: Annotated[tuple[Research, ...], Range(RESEARCH_CARDS, RESEARCH_CARDS)]


@record
class Tile:
    """A benefit tile.

    Attributes:
        company: Whose stacks hold it.
        effect: What using it does.
    """

    company: Company
    effect: Effect


@record
class Benefits:
    """The benefit tiles.

    Attributes:
        source: Where these facts come from.
        tiles: All 24.
    """

    source: Source
    tiles: Annotated[tuple[Tile, ...], Range(TILES, TILES)]


class Goal(StrEnum):
    """What an objective counts. `CLIENTS` and `BACKERS` count companies, by contract and tile."""

    LITHIUM = "lithium"
    ENERGY = "energy"
    CLIENTS = "clients"
    ENGINEERS = "engineers"
    BACKERS = "backers"
    LAYERS = "layers"
    CONTRACTS = "contracts"
    SHARES = "shares"
    MONEY = "money"
    RESEARCH = "research"
    CLAIMS = "claims"


@record
class Objective:
    """An objective card.

    Attributes:
        goal: What it counts.
        points: What it scores.
        stars: Its grey stars.
        at_least: The count that wins a short-term objective; `None` for a long-term one.
        company: Whose contracts or shares count.
    """

    goal: Goal
    points: Amount
    stars: Strength
    at_least: Annotated[int, Range(1, 99)] | None = None
    company: Company | None = None


@record
class Objectives:
    """The objective cards.

    Attributes:
        source: Where these facts come from.
        cards: All 15.
    """

    source: Source
    cards: Annotated[tuple[Objective, ...], Range(15, 15)]


@record
class GmiCard:
    """One of GMI's cards.

    Attributes:
        actions: What it tries, in order. It does the first that it can.
        layers: The most layers that it drills.
        advanced: Whether it comes only with a recruit.
    """

    actions: Annotated[tuple[Operation, ...], Range(1, 5)]
    layers: Annotated[int, Range(1, 9)] = 1
    advanced: bool = False


@record
class Gmi:
    """The solo opponent.

    Attributes:
        source: Where these facts come from.
        priority: The order of companies that breaks its ties.
        cards: Its nine cards.
        units_sold: The most units that it sells at a time.
    """

    source: Source
    priority: tuple[Company, Company, Company]
    cards: Annotated[tuple[GmiCard, ...], Range(9, 9)]
    # Our guess at how much GMI sells at once (SS-153).
    units_sold: Added[Annotated[int, Range(1, 99)]] = 1


@record(eq=False)
class Components(ComponentSet):
    """A component set. `GAME.load_components` reads one from a file.

    Attributes:
        spaces: The action spaces on each seat's board.
        development: The development track.
        warehouse: The room for resources and research.
        damage: The two damage tracks.
        claims: The claim cards, their slots and the starting tile.
        companies: The asset and share tracks.
        prices: The price tiles.
        starting_cards: The $1 action cards.
        action_cards: The $3 and $5 action cards.
        contracts: The contract cards.
        research: The research cards.
        benefits: The benefit tiles.
        objectives: The objective cards.
        gmi: The solo opponent.
    """

    spaces: Spaces
    development: Development
    warehouse: Warehouse
    damage: Damage
    claims: Claims
    companies: Companies
    prices: PriceTiles
    starting_cards: ActionCards
    action_cards: ActionCards
    contracts: Contracts
    research: ResearchCards
    benefits: Benefits
    objectives: Objectives
    gmi: Gmi

    def effect(self, of: Card | Operation) -> Effect | None:
        """Return what an action card or a board space shows; `None` if the set has none."""
        return printed(self).get(of)


@per_set
def printed(components: Components) -> dict[Card | Operation, Effect]:
    """Return the effect of each board space and action card."""
    effects: dict[Card | Operation, Effect] = {e.operation: e for e in components.spaces.effects}
    for kind in components.starting_cards.kinds + components.action_cards.kinds:
        effects[kind.card] = kind.effect
    return effects


@per_set
def census(components: Components) -> dict[Card, int]:
    """Return how many there are of each action card."""
    kinds = components.starting_cards.kinds + components.action_cards.kinds
    return {kind.card: kind.copies for kind in kinds}


def in_play(effect: Effect, *, solo: bool) -> bool:
    """SS-111: the solo game leaves out whatever copies a rival."""
    return not (solo and effect.operation is Operation.COPY)
