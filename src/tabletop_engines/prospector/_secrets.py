"""From a state to what one seat sees, and back."""

from tabletop_engines.authoring import Dice, require

from ._model.cards import PILE_OF, POSITIONS, Card, Position, drawn_cards, in_order
from ._model.faces import card_orbits
from ._model.goods import NOTHING, RESOURCES, Goods, only
from ._model.state import State
from ._model.view import Place, SeatView, View
from ._rules.orbits import Sky, sky_of
from ._rules.scoring import RACE_TARGET, leads
from ._rules.trade import partners
from ._rules.upkeep import upkeep
from ._rules.yields import income, why_idle

_SPREAD_PER_ROUND = 12  # How far a guess at one secret amount may range, for each round played.


def view(state: State, seat: int | None) -> View:
    sky = sky_of(state)
    return View(
        seat=seat,
        components=state.components,
        beginner=state.beginner,
        race=state.race,
        hidden_totals=state.hidden_totals,
        cost_of_living=state.cost_of_living,
        rounds=state.rounds,
        places=_places(state, sky),
        seats=tuple([_seat_view(state, sky, each, seat) for each in state.seats]),
        round=state.round,
        first_player=state.first_player,
        active=state.active,
        laid_at=state.laid_at,
        docked=state.docked,
        moved=state.moved,
        debt=state.debt,
        phase=state.phase,
        to_act=state.to_act,
        result=state.result,
        partners=partners(state) if state.debt else (),
        race_target=RACE_TARGET if state.race else None,
    )


def _places(state: State, sky: Sky) -> tuple[Place, ...]:
    columns = zip(POSITIONS, state.stacks, state.piles, sky.tops, sky.connected, strict=True)
    return tuple(
        Place(position, stack, len(pile), top.face if stack else None, tuple(sorted(lanes)))
        for position, stack, pile, top, lanes in columns
    )


def _seat_view(state: State, sky: Sky, seat: int, viewer: int | None) -> SeatView:
    hand, fleet, components = state.hands[seat], state.fleets[seat], state.components
    counted = seat == viewer or not state.hidden_totals or state.result is not None  # PR-23
    ways_up = [card_orbits(components)[card][: 1 + state.beginner] for card in hand]
    led = () if state.race else leads(state.stocks)[seat]
    return SeatView(
        hand if seat == viewer else None,
        tuple([PILE_OF[card] for card in hand]),
        fleet,
        state.stocks[seat] if counted else None,
        state.earned[seat],
        tuple([income(components, sky, each) if each else NOTHING for each in fleet]),
        upkeep(components, fleet) if state.cost_of_living else NOTHING,
        state.last_earned[seat] if counted and state.last_earned else None,
        tuple([each and each.kind for each in fleet]),
        tuple([each and why_idle(sky, each) for each in fleet]),
        tuple([each for each in led if state.stocks[seat].of(each)]),
        tuple([tuple([way.face for way in ways]) for ways in ways_up if seat == viewer]),
    )


def sample(view: View, dice: Dice) -> State:
    in_place = tuple(place.position for place in view.places) == POSITIONS
    require(in_place, "places", "they keep the order of Position")
    unseen = _unseen_cards(view, dice)
    hands = tuple(
        in_order([unseen[pile].pop() for pile in seen.backs] if seen.hand is None else seen.hand)
        for seen in view.seats
    )
    return State(
        components=view.components,
        beginner=view.beginner,
        race=view.race,
        hidden_totals=view.hidden_totals,
        cost_of_living=view.cost_of_living,
        rounds=view.rounds,
        piles=tuple(tuple(unseen[pile]) for pile in POSITIONS),
        stacks=tuple(place.stack for place in view.places),
        hands=hands,
        fleets=tuple(seen.fleet for seen in view.seats),
        stocks=tuple(s.stock or _stock(view, seat, dice) for seat, s in enumerate(view.seats)),
        earned=tuple(seen.earned for seen in view.seats),
        round=view.round,
        first_player=view.first_player,
        active=view.active,
        laid_at=view.laid_at,
        docked=view.docked,
        moved=view.moved,
        debt=view.debt,
        phase=view.phase,
        to_act=view.to_act,
        result=view.result,
        last_earned=_last_earned(view),
    )


def _last_earned(view: View) -> tuple[Goods, ...]:
    """Where it is hidden, this round's yields stand in: no rule reads it."""
    if all(seen.last_earned is None for seen in view.seats):
        return ()
    return tuple([seen.last_earned or seen.earned for seen in view.seats])


def _unseen_cards(view: View, dice: Dice) -> dict[Position, list[Card]]:
    seen = {laid.card for place in view.places for laid in place.stack}
    seen.update(card for seat in view.seats for card in seat.hand or ())
    unseen: dict[Position, list[Card]] = {position: [] for position in POSITIONS}
    for card in dice.shuffled(c for c in drawn_cards(beginner=view.beginner) if c not in seen):
        unseen[PILE_OF[card]].append(card)
    return unseen


def _stock(view: View, seat: int, dice: Dice) -> Goods:
    """Guess a secret stock: what the table shows that it holds, and more, short of a win."""
    known = NOTHING if view.cost_of_living else view.seats[seat].earned
    owed = view.debt.owed if view.debt and seat == view.active else NOTHING
    open_to_guess = [each for each in RESOURCES if not owed.of(each)]  # PR-47: the rest are spent.
    if (trade := view.trade) and trade.countered:
        known = only(trade.wanted, trade.amount) if seat == trade.partner else known
    elif trade and seat == view.active:
        known = only(trade.payment, trade.price) if trade.payment else only(open_to_guess[0], 1)
    room = max(0, RACE_TARGET - 1 - known.total) // len(RESOURCES)
    spread = min(room, _SPREAD_PER_ROUND * max(0, view.round - 1))
    return sum((only(each, dice.below(spread + 1)) for each in open_to_guess), known)
