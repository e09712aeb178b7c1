"""A state that gives a view, with its secrets drawn at random."""

from itertools import filterfalse

from tabletop_engines.authoring import Dice, latest, replace, require

from .._model.cards import COLUMN, Card, full_piles, in_order
from .._model.faces import card_orbits
from .._model.goods import NOTHING, RESOURCES, Goods, only
from .._model.state import Phase, State, Vehicle
from .._model.view import View
from .._rules.orbits import sky_of
from .._rules.scoring import RACE_TARGET

_SPREAD_PER_ROUND = 12  # How far a guess at one secret amount may range, for each round played.
_BEFORE_MERGING = (Phase.CARD, Phase.SHIFT, Phase.DRAW, Phase.BUILD)


def sample(view: View, dice: Dice) -> State:
    state, unseen = _known(view)
    piles = [dice.shuffled(cards) for cards in unseen]
    stocks = tuple([s.stock or _stock(view, seat, dice) for seat, s in enumerate(view.seats)])
    hands = deal(view, piles)
    return replace(state, piles=tuple(piles), hands=hands, stocks=stocks)


def deal(view: View, piles: list[tuple[Card, ...]]) -> tuple[tuple[Card, ...], ...]:
    """Take a card off its pile for each back."""
    hands = []
    for seen in view.seats:
        hand = list(seen.hand or ())
        for pile in seen.backs if seen.hand is None else ():
            column = COLUMN[pile]
            hand.append(piles[column][0])
            piles[column] = piles[column][1:]
        hands.append(in_order(hand))
    return tuple(hands)


@latest
def _known(view: View) -> tuple[State, list[tuple[Card, ...]]]:
    """Return what the view shows, and each pile's unseen cards."""
    state = shown_state(view)
    return replace(state, docked=_docked(state, view.docked)), unseen_cards(view)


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
    """Where it is hidden, this round's yields stand in: no rule reads it."""
    if all(seen.last_earned is None for seen in view.seats):
        return ()
    return tuple([seen.last_earned or seen.earned for seen in view.seats])


def _stock(view: View, seat: int, dice: Dice) -> Goods:
    """Guess a secret stock: what the table shows that it holds, and more, short of a win."""
    known = NOTHING if view.cost_of_living else view.seats[seat].earned
    owed = view.debt.owed if view.debt and seat == view.active else NOTHING
    open_to_guess = [each for each in RESOURCES if not owed.of(each)]  # PR-47: the rest are spent.
    if (trade := view.trade) and trade.countered:
        known = only(trade.wanted, trade.amount) if seat == trade.partner else known
    elif trade and seat == view.active:
        require(open_to_guess, "debt.owed", "a seat that lacks everything has nothing to offer")
        known = only(trade.payment, trade.price) if trade.payment else only(open_to_guess[0], 1)
    room = max(0, RACE_TARGET - 1 - known.total) // len(RESOURCES)
    spread = min(room, _SPREAD_PER_ROUND * max(0, view.round - 1))
    return sum((only(each, dice.below(spread + 1)) for each in open_to_guess), known)


def unseen_cards(view: View) -> list[tuple[Card, ...]]:
    """Return each pile's cards that are neither laid nor in an open hand."""
    seen = {laid.card for place in view.places for laid in place.stack}
    seen.update(*[seat.hand for seat in view.seats if seat.hand])
    piles = full_piles(beginner=view.beginner)
    return [tuple(filterfalse(seen.__contains__, pile)) for pile in piles]
