"""A state that gives a view, with its secrets drawn at random."""

from tabletop_engines.authoring import Dice, latest, replace

from .._model.cards import COLUMN, Card, in_order
from .._model.faces import card_orbits
from .._model.goods import NOTHING, Goods
from .._model.state import Phase, State, Vehicle
from .._model.view import View
from .._rules.orbits import sky_of
from . import piles, stocks
from .memory import Recall, holders, start

_BEFORE_MERGING = (Phase.CARD, Phase.SHIFT, Phase.DRAW, Phase.BUILD)


def sample(view: View, dice: Dice) -> State:
    return sample_remembering(view, start(view), dice)


def sample_remembering(view: View, recall: Recall, dice: Dice) -> State:
    state, unseen, held = _known(view)
    cards = [
        piles.guess(trail, seats, lot, dice) if trail.traced else dice.shuffled(lot)
        for trail, seats, lot in zip(recall.trails, held, unseen, strict=True)
    ]
    hands = deal(view, cards)
    owned = [
        seen.stock or stocks.guess(recall.tallies[seat], dice)
        for seat, seen in enumerate(view.seats)
    ]
    last = recall.last_earned or state.last_earned
    return replace(state, piles=tuple(cards), hands=hands, stocks=tuple(owned), last_earned=last)


def deal(view: View, cards: list[tuple[Card, ...]]) -> tuple[tuple[Card, ...], ...]:
    """Take a card off its pile for each back."""
    hands = []
    for seen in view.seats:
        hand = list(seen.hand or ())
        for pile in seen.backs if seen.hand is None else ():
            column = COLUMN[pile]
            hand.append(cards[column][0])
            cards[column] = cards[column][1:]
        hands.append(in_order(hand))
    return tuple(hands)


@latest
def _known(view: View) -> tuple[State, list[tuple[Card, ...]], list[tuple[int, ...]]]:
    """Return what the view shows, each pile's unseen cards, and the rivals who hold some."""
    state = shown_state(view)
    return (
        replace(state, docked=_docked(state, view.docked)),
        piles.unseen_cards(view),
        holders(view),
    )


def shown_state(view: View) -> State:
    """Return a state with no piles and no hands yet."""
    return State(
        components=view.components,
        beginner=view.beginner,
        race=view.race,
        hidden_totals=view.hidden_totals,
        cost_of_living=view.cost_of_living,
        rounds=view.rounds,
        piles=(),
        stacks=tuple([place.stack for place in view.places]),
        hands=(),
        fleets=tuple([seen.fleet for seen in view.seats]),
        stocks=tuple([seen.stock or NOTHING for seen in view.seats]),
        earned=tuple([seen.earned for seen in view.seats]),
        round=view.round,
        first_player=view.first_player,
        active=view.active,
        laid_at=view.laid_at,
        docked=(),
        moved=view.moved,
        debt=view.debt,
        phase=view.phase,
        to_act=view.to_act,
        result=view.result,
        last_earned=_last_earned(view),
    )


def _docked(state: State, given: tuple[int, ...]) -> tuple[int, ...]:
    """PR-36: work out which vehicles began the turn on a rendezvous, as far as the table tells."""
    fleet = enumerate(state.fleets[state.active])
    return tuple([slot for slot, each in fleet if each and _was_docked(state, each, slot in given)])


def _was_docked(state: State, vehicle: Vehicle, said: bool) -> bool:
    if state.phase not in _BEFORE_MERGING:  # It may have moved since, and no rule asks any more.
        return said
    *beneath, top = state.stacks[COLUMN[vehicle.position]]
    covered = state.phase is not Phase.CARD and vehicle.position is state.laid_at
    if covered and beneath:
        before = card_orbits(state.components)[beneath[-1].card][beneath[-1].flipped]
        return vehicle.lane in before.rendezvous and (said or state.phase is Phase.SHIFT)
    if covered and top.card.joker:  # A joker has removed the card that would tell.
        return said
    return sky_of(state).on_rendezvous(vehicle)


def _last_earned(view: View) -> tuple[Goods, ...]:
    """Where it is hidden and not remembered, this round's yields stand in: no rule reads it."""
    if all(seen.last_earned is None for seen in view.seats):
        return ()
    return tuple([seen.last_earned or seen.earned for seen in view.seats])
