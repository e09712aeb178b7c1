"""What the laws need to know about Prospector."""

from attrs import evolve

from tabletop_engines.prospector import Card, Goods, Position

EVERYTHING = {"beginner": True, "race": True, "hidden_totals": True, "cost_of_living": True}

EXTRA_SETUPS = {"everything": ((2, 3, 4, 5, 6, 7), {**EVERYTHING, "rounds": 10})}
"""Set-ups beyond the variants, as `name: (player counts, options)`."""

FORGOTTEN = ()
"""Event types that show a former secret to all, after which views forget it."""


def step_bound(state):
    """A turn is a card, a shift, a draw, a build and 3 moves; beginners draw once more.

    A debt adds 3 steps for each partner and resource, up to 36 purchases, and giving up.
    """
    debt = 3 * 4 * (state.players - 1) + 36 + 1 if state.cost_of_living else 0
    return ((7 + debt) * state.rounds + 1) * state.players


def disguise(state, seat, rng):
    """Return a state that differs only in what `seat` may not know."""
    others = [other for other in range(state.players) if other != seat]
    unseen = {pile: list(cards) for pile, cards in zip(Position, state.piles, strict=True)}
    for card in (card for other in others for card in state.hands[other]):
        unseen[card.pile].append(card)
    for cards in unseen.values():
        rng.shuffle(cards)
    hands, stocks = list(state.hands), list(state.stocks)
    for other in others:
        drawn = [unseen[card.pile].pop() for card in hands[other]]
        hands[other] = tuple(sorted(drawn, key=list(Card).index))
        # A debtor's stock is partly known: what it lacks, and what it has offered.
        if state.hidden_totals and not state.result and not (state.debt and other == state.active):
            stocks[other] = Goods(*(rng.choice([0, 3, 40]) for _ in range(4)))
    piles = tuple(map(tuple, unseen.values()))
    return evolve(state, piles=piles, hands=tuple(hands), stocks=tuple(stocks))
