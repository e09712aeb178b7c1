"""What the laws need to know about Prospector."""

from attrs import evolve

from tabletop_engines.prospector import Card, Goods, Phase, Position
from tabletop_engines.prospector.events import GovernmentPaid

EVERYTHING = {"beginner": True, "race": True, "hidden_totals": True, "cost_of_living": True}

EXTRA_SETUPS = {"everything": ((2, 3, 4, 5, 6, 7), {**EVERYTHING, "rounds": 10})}
"""Set-ups beyond the variants, as `name: (player counts, options)`."""

FORGOTTEN = (GovernmentPaid,)
"""Event types that show a former secret to all, after which views forget it."""


def step_bound(state):
    """A turn is a card, a shift, a draw, a build and 3 moves; beginners draw once more.

    A debt adds 4 steps for each of 60 requests, up to 36 purchases, and giving up.
    """
    debt = 4 * 60 + 36 + 1 if state.cost_of_living else 0
    return ((7 + debt) * state.rounds + 1) * state.players


def disguise(state, seat, rng):
    """Return a state that differs only in what `seat` may not know."""
    others = [other for other in range(state.players) if other != seat]
    unseen = {pile: list(cards) for pile, cards in zip(Position, state.piles, strict=True)}
    for card in (card for other in others for card in state.hands[other]):
        unseen[card.pile].append(card)
    for cards in unseen.values():
        rng.shuffle(cards)
    hands, stocks, last = list(state.hands), list(state.stocks), list(state.last_earned)
    trade = state.debt.trades[-1] if state.phase is Phase.REPLY else None
    seller = trade.partner if trade and trade.countered else None
    for other in others:
        drawn = [unseen[card.pile].pop() for card in hands[other]]
        hands[other] = tuple(sorted(drawn, key=list(Card).index))
        if state.hidden_totals and not state.result:
            stock = Goods(*(rng.choice([0, 3, 40]) for _ in range(4)))
            last[other : other + 1] = [stock] if last else []
            # A debtor's stock is partly known: what it lacks, and what it has offered.
            # So is that of a partner who has named a price.
            if not (state.debt and other in (state.active, seller)):
                stocks[other] = stock
    piles = tuple(map(tuple, unseen.values()))
    return evolve(
        state, piles=piles, hands=tuple(hands), stocks=tuple(stocks), last_earned=tuple(last)
    )
