"""What the laws need to know about Salton Sea."""

from attrs import evolve

from tabletop_engines.salton_sea import Card, events

EXTRA_SETUPS = {}
"""Set-ups beyond the variants, as `name: (player counts, options)`."""

FORGOTTEN = (events.GmiCardRevealed,)
"""Event types that show a former secret to all, after which views forget it."""


def step_bound(state):
    """SS-129: 20 rounds of 7 turns. A turn is two actions, each under 50 steps at $1 a card."""
    return 20 * 7 * 2 * 50 * state.players


def disguise(state, seat, rng):
    """Return a state that differs only in what `seat` may not know."""

    def mixed(cards):
        return tuple(rng.sample(cards, len(cards)))

    hidden = [card for row in state.cash for card in row.deck + row.discards]
    hidden += [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    hidden += state.fresh if seat != state.to_act else ()
    piles = {worth: list(mixed([c for c in hidden if c.dollars == worth])) for worth in (1, 3, 5)}

    def redealt(cards):
        return tuple(piles[card.dollars].pop() for card in cards)

    hands = tuple(
        hand if other == seat else tuple(sorted(redealt(hand), key=list(Card).index))
        for other, hand in enumerate(state.hands)
    )
    face_down = state.seats[1].idle if state.gmi_row else 0
    shown = len(state.gmi_row) - face_down
    return evolve(
        state,
        hands=hands,
        fresh=state.fresh if seat == state.to_act else redealt(state.fresh),
        cash=tuple(
            evolve(r, deck=redealt(r.deck), discards=redealt(r.discards)) for r in state.cash
        ),
        firms=tuple(evolve(firm, future=mixed(firm.future)) for firm in state.firms),
        claims=evolve(state.claims, deck=mixed(state.claims.deck)),
        research=evolve(state.research, deck=mixed(state.research.deck)),
        contracts=evolve(state.contracts, deck=mixed(state.contracts.deck)),
        gmi_row=state.gmi_row[:shown] + mixed(state.gmi_row[shown:]),
        gmi_reserve=mixed(state.gmi_reserve),
    )
