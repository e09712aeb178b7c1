"""An opponent that prices everything in points, and picks the best deal on the table.

It does not search. A dollar, a unit in store and a step of development each have a worth that
falls towards what the final scoring pays as the game runs out.
"""

from random import Random

from .. import actions as act
from .._model.cards import DOLLARS, ORDER, Card, Effect, Operation, Resource, Reward, worth
from .._model.components import Goal, printed
from .._model.state import Phase
from .._model.view import View
from .._model.well import shaft
from .._rules import commerce, management, plant, wells
from .._rules.effects import improved
from .._rules.operations import PROCEDURES, ways
from .._secrets.view import known
from ..actions import Action

_DOLLAR = 2 / 3  # At the final scoring.
_CLAIMS_A_SEAT = 0.55  # Bought in a round, on average.
_SALES_A_SEAT = 1.2
_ENGINEER = 1.3  # A round's work.
_WAREHOUSE = 0.7  # A round's use.
_TILE = 2.5
_BRINE = 0.25  # Over its final point, while there is time to process it.
_LIQUIDITY = 0.6  # What money gains in worth while there is time to invest it.
_TILE_PATIENCE = 0.8  # Less than this, and a tile is kept for later.
_DESTITUTE = 4  # Dollars below which money is worth more.

_USEFUL = {
    Operation.EXTRACT: 9,
    Operation.PROCESS: 8,
    Operation.SELL: 7,
    Operation.DRILL: 6,
    Operation.SHARES: 5,
    Operation.CLAIM: 4,
    Operation.REPAIR: 3,
    Operation.SIGN: 3,
}


def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action:
    """Pick the action with the best outlook; ties fall at random."""
    if len(actions) == 1:
        return actions[0]
    in_cards = view.phase in (Phase.PAY, Phase.FEE, Phase.COLLECT)
    value = _Purse(view).value if in_cards else _Outlook(view).value
    return max(actions, key=lambda action: (value(action), rng.random()))


class _Purse:
    """Which cards to part with and to collect: waste nothing, and keep the best actions."""

    def __init__(self, view: View) -> None:
        self.view = view
        seen = view.seats[view.seat or 0]
        self.hand = seen.hand or ()
        self.owned = self.hand + seen.board.played + (view.pending.fresh or ())

    def value(self, action: Action) -> float:
        match action:
            case act.Pay(card):
                rest = list(self.hand)
                rest.remove(card)
                waste = _waste(self.view.pending.owed - DOLLARS[card], rest)
                return -20 * waste - self._use(card, held=True) / DOLLARS[card]
            case act.TakeCard(dollars, position):
                face = self.view.cash_row(dollars).shown[position]
                return self._use(face, held=False) if face else 0
            case act.TakeDiscard(dollars):
                return 2 + (dollars == 1 and sum(DOLLARS[card] == 1 for card in self.owned) < 2)
        return 0

    def _use(self, card: Card, *, held: bool) -> float:
        action = card[:-1]
        peers = sum(
            other[:-1] == action and DOLLARS[other] >= DOLLARS[card] for other in self.owned
        )
        return _USEFUL.get(card.operation, 2) * (1 + DOLLARS[card]) / (2 + 8 * (peers - held))


def _waste(owed: int, cards: list[Card]) -> int:
    """Return the least that paying with some of these cards overshoots by."""
    if owed <= 0:
        return -owed
    sums = 1
    for card in cards:
        sums |= sums << DOLLARS[card]
    enough = sums >> owed
    return (enough & -enough).bit_length() - 1


class _Outlook:
    """One decision's sums, in points."""

    def __init__(self, view: View) -> None:
        self.view, self.state = view, known(view)
        self.seen = view.seats[view.seat or 0]
        self.board = board = self.seen.board
        self.cash = worth(self.seen.hand or ())
        self.rounds = _rounds_left(view)
        self.turns = board.idle - 1 + self.rounds * board.engineers
        self.time = min(1.0, max(0.0, self.turns / 8))
        self.dollar = _DOLLAR * (1 + _LIQUIDITY * self.time * (self.rounds > 1))
        self.well = shaft(view.components, board.well)
        cards = view.components.contracts.cards
        self.orders = [cards[each] for each in board.contracts if each not in board.fulfilled]
        self.units = self._unit_values()

    def _unit_values(self) -> tuple[float, float, float]:
        offers = [company.prices for company in self.view.companies if company.prices]
        sale = 0.72 * self.dollar * min(1, max(0, self.turns) / 3)
        energy = max([3.0, *[prices.energy * sale for prices in offers]])
        lithium = max([5.0, *[prices.lithium * sale for prices in offers]])
        return 1 + _BRINE * self.time, energy, lithium

    def value(self, action: Action) -> float:
        components, state, board = self.view.components, self.state, self.board
        match action:
            case act.Place(space):
                return self._best(printed(components)[space], self.cash)
            case act.PlayCard(card):
                left = self.cash - DOLLARS[card]
                return self._best(printed(components)[card], left) - 0.1 * (left < _DESTITUTE)
            case act.UseResearch(research):  # Using it frees a slot.
                return self._best(components.research.cards[research].effect, self.cash) + 0.3
            case act.UseTile(tile):  # It takes no engineer, so a good use comes before all else.
                gain = self._best(components.benefits.tiles[tile].effect, self.cash)
                return 100 + gain if gain > _TILE_PATIENCE * self.time else -1
            case act.Fulfil(contract):
                reward = components.contracts.cards[contract].reward
                return 4 + self._reward(reward)
            case act.PickTile(tile):
                effect = components.benefits.tiles[tile].effect
                steps = effect.strength * (3 if effect.operation is Operation.DEVELOP else 0.6)
                return effect.bonus_points() + steps + effect.discount * _DOLLAR
            case act.Intensify(product):
                effect = self.view.pending.effect or commerce.FULFILLING
                damage = plant.intensifying_damage(state, board, effect, product)
                made = (0, 1, 0) if product is Resource.ENERGY else (0, 0, 1)
                return self._stock(*made) - self._wear(0, damage)
            case act.TakeClaim(claim) if self.view.phase is Phase.FREE_CLAIM:
                return 1 + max(0, self._claim(claim))
            case act.Decline() | act.EndTurn() | act.Start():
                return 0
        assert self.view.pending.effect is not None
        return self._deal(self.view.pending.effect, action)

    def _best(self, effect: Effect, cash: int) -> float:
        effect = improved(self.view.components, self.board.research, effect)
        if effect.operation is Operation.DEVELOP:
            return self._development(effect.strength) - self._cost(effect.cost())
        if effect.operation not in PROCEDURES:
            return self.dollar * (2 if self.cash < _DESTITUTE and self.turns > 0 else 1)
        found = ways(self.state, self.board, effect, cash)
        return max([self._deal(effect, way) for way in found], default=0)

    def _deal(self, effect: Effect, action: Action) -> float:
        gain, price, units = self._terms(effect, action)
        bonus = effect.bonus_points(units) + effect.bonus_money(units) * self.dollar
        return gain + bonus - self._cost(effect.cost(price))

    def _terms(self, effect: Effect, action: Action) -> tuple[float, int, int]:
        """Return what one way of doing an action gains, its price, and its units."""
        state, components = self.state, self.view.components
        match action:
            case act.Sell(company, brine, energy, lithium):
                income = commerce.prices(state, ORDER[company]).of(brine, energy, lithium)
                gain = self._cost(income) + self._stock(-brine, -energy, -lithium)
                gain += 0.15 * self.board.shares[ORDER[company]] + 0.5 * self.time
                return gain + 2 * (self.cash < _DESTITUTE), 0, brine + energy + lithium
            case act.TakeClaim(claim):
                return self._claim(claim), wells.claim_price(state, claim), 1
            case act.BuyShares(red, orange, blue):
                gain = self._shares(0, red) + self._shares(1, orange) + self._shares(2, blue)
                return gain, management.shares_price(state, action), red + orange + blue
            case act.Sign(contract):
                return self._contract(contract), 0, 1
            case act.BuyResearch(research):
                return self._research(research), components.research.cards[research].cost, 1
            case act.Drill(layers):
                damage = wells.drilling_damage(state, self.board, effect, layers)
                return self._drilling(layers) - self._wear(damage, 0), 0, layers
            case act.Extract(brine):
                return self._extraction(brine), 0, brine
            case act.Process(energy, lithium):
                gain = self._stock(-energy - lithium, energy, lithium) - self._wear(0, effect.wear)
                gain += 1.5 * (effect.only is None and self.board.plant_damage < 2) + self.time
                return gain, plant.batch_price(effect, action), energy + lithium
            case act.Repair(drill, mended):
                units = drill + mended
                return -self._wear(-drill, -mended), units * plant.REPAIR_COST, units
            case act.Repeat(space):
                fee = min(map(DOLLARS.__getitem__, self.seen.hand or ()), default=1)
                return self._best(printed(components)[space], self.cash - fee), fee, 1
            case act.CopySpace(original) | act.CopyCard(original):
                return self._best(printed(components)[original], self.cash), 0, 1
        return 0, 0, 0

    def _cost(self, dollars: int) -> float:
        return dollars * self.dollar

    def _stock(self, *changes: int) -> float:
        """Price a change of brine, energy and lithium; what a contract waits for is dearer."""
        board, total = self.board, 0.0
        for index, held in enumerate((board.brine, board.energy, board.lithium)):
            if change := changes[index]:
                total += change * self.units[index]
                if self.orders and self.turns > 0:
                    wanted = max((c.brine, c.energy, c.lithium)[index] for c in self.orders)
                    total += (2 + index) * (min(wanted, held + change) - min(wanted, held))
        return total

    def _wear(self, drill: int, mill: int) -> float:
        damage, total = self.view.components.damage, 0.0
        for track, limit, space, change in (
            (damage.drill, damage.jams_at, self.board.drill_damage, drill),
            (damage.plant, damage.stops_at, self.board.plant_damage, mill),
        ):
            stopped = (space + change >= limit) - (space >= limit)
            total += track[space + change if space + change < len(track) else -1] - track[space]
            total += self.time * (3 * stopped + 0.3 * change)
        return total

    def _drilling(self, layers: int) -> float:
        above, depth = self.well.brine_above, self.board.depth
        opened = above[depth + layers] - above[depth]
        need = 1 / (1 + self.seen.brine_in_reach / 2)
        return (2.2 * layers + 1.6 * opened) * need * min(1, max(0, self.turns) / 3) + 0.2

    def _extraction(self, brine: int) -> float:
        before, gain = self.board.extracted, self._stock(brine, 0, 0) + brine * self.time
        for claim, last in zip(self.well.claims, self.well.emptied_at, strict=True):
            if before < last <= before + brine:
                gain += self._reward(claim.reward) * (1 - self.time / 2)
        return gain

    def _claim(self, number: int) -> float:
        claim = self.view.components.claims.cards[number]
        left = self.well.emptied_at[-1] - self.board.extracted
        work = 1.5 * len(claim.brine) + sum(claim.brine) / 2 + left
        chance = min(1, max(0, self.turns - work) / 6) / (1 + left * left / 12)
        gain = 1.5 * sum(claim.brine) + 0.7 * self._reward(claim.reward) - 1.3 * sum(claim.rocks)
        return chance * (gain + 2 - len(claim.brine)) + self._objective(Goal.CLAIMS)

    def _contract(self, number: int) -> float:
        card, board = self.view.components.contracts.cards[number], self.board
        asked = card.brine, card.energy, card.lithium
        held = board.brine, board.energy, board.lithium
        short = [max(0, a - b) for a, b in zip(asked, held, strict=True)]
        work = 1 + short[0] + 3 * (short[1] + short[2]) + 7 * len(self.orders)
        if max(asked) > self.seen.capacity or 1.3 * work > self.turns + 0.5:
            return -card.reward.points / 2 - 3
        brine, energy, lithium = self.units
        spent = card.brine * brine + card.energy * energy + card.lithium * lithium
        return (self._reward(card.reward) - spent) * 4 / (4 + work) - 0.5

    def _research(self, number: int) -> float:
        card = self.view.components.research.cards[number]
        gain = self._reward(card.reward) + self._objective(Goal.RESEARCH)
        if card.permanent:
            useful = _USEFUL.get(card.effect.operation, 3) / 15
            return gain + card.points * (len(self.board.research) + 1) + useful * self.rounds
        if card.effect.operation is Operation.DEVELOP:
            return gain + self.time * self._development(card.effect.strength) - 1
        return gain + self.time * _USEFUL.get(card.effect.operation, 2) / 6

    def _shares(self, index: int, shares: int) -> float:
        if not shares:
            return 0
        company, tracks = self.view.companies[index], self.view.components.companies.tracks[index]
        rise = round(self.rounds * len(self.view.seats) * _SALES_A_SEAT / 3.5)
        each = tracks.share_points[min(tracks.last, company.asset + rise)]
        held, gain = self.board.shares[index], 0.0
        for space in range(held + 1, min(held + shares, company.share_cap) + 1):
            gain += each + self._objective(Goal.SHARES, index)
            gain += self._development(space in tracks.development)
            if space in tracks.stacks and company.stacks[tracks.stacks.index(space)]:
                gain += _TILE
        return gain

    def _development(self, steps: int) -> float:
        track, at = self.view.components.development, self.board.development
        gain = 0.0
        for space in range(at + 1, at + steps + 1):
            ahead = [each for each in track.engineers if each >= space]
            gain += 2 if space > track.last else 0.8 + 2 * (space == track.last)
            gain += _WAREHOUSE * (self.rounds + 3 * (at == 0)) * (space in track.warehouses)
            if ahead:
                gain += _ENGINEER * (self.rounds + 1) / (1.5 + ahead[0] - space)
        return gain

    def _reward(self, reward: Reward) -> float:
        gain = reward.points + reward.money * self.dollar + 2 * reward.claim * self.time
        if reward.company is not None:
            gain += self._shares(ORDER[reward.company], reward.shares)
        return gain + self._development(reward.development)

    def _objective(self, goal: Goal, company: int | None = None) -> float:
        """Return what a step towards a long-term objective in play is worth."""
        for number in self.view.objectives:
            card = self.view.components.objectives.cards[number]
            if card.goal is goal and (card.company is None or ORDER[card.company] == company):
                return card.points / 7
        return 0


def _rounds_left(view: View) -> float:
    """Guess how many rounds will follow this one."""
    if view.last_round:
        return 0
    seats = len(view.seats)
    by_claims = view.claims.deck_size / (1 + _CLAIMS_A_SEAT * seats)
    sales = sorted(company.sales_left for company in view.companies)
    by_sales = (sales[0] + sales[1] + sales[2] / 2) / (_SALES_A_SEAT * seats)
    return max(0.3, min(by_claims, by_sales) - 0.5)
