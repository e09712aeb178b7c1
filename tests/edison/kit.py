"""What the laws need to know about Edison & Co."""

from attrs import evolve

from tabletop_engines.edison import Card, Vehicle, Weights

EXTRA_SETUPS = {}
"""Set-ups beyond the variants, as `name: (player counts, options)`."""

FORGOTTEN = ()
"""Event types that show a former secret to all, after which views forget it."""


def step_bound(state):
    """ED-49: at most 6 turns a player, of 4 steps each; then each seat's 2 and its weights."""
    return (6 * 4 + 2) * state.players


def disguise(state, seat, rng):
    """Return a state that differs only in what `seat` may not know."""
    if state.players == 2:
        return state
    others = [other for other in range(state.players) if other != seat]
    seats = list(state.seats)
    if state.advanced:
        own = () if seat is None else seats[seat].favourites
        favourites = rng.sample([each for each in Vehicle if each not in own], len(others))
        for other, favourite in zip(others, favourites, strict=True):
            weights = Weights(*(7 if each is favourite else 1 for each in Vehicle))
            weights = seats[other].weights and weights
            seats[other] = evolve(seats[other], favourites=(favourite,), weights=weights)
    else:
        for other, donor in zip(others, rng.sample(others, len(others)), strict=True):
            seats[other] = evolve(seats[other], weights=state.seats[donor].weights)
    for other in others if state.secret_hands else ():
        if other != state.to_act and all(each.seat != other for each in state.played):
            hand = rng.sample(state.components.deck.cards, len(seats[other].hand))
            seats[other] = evolve(seats[other], hand=tuple(sorted(hand, key=list(Card).index)))
    return evolve(state, seats=tuple(seats))
