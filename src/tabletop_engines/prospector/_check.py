"""What makes a component set possible and a state coherent. No rule is consulted."""

from itertools import chain
from operator import attrgetter, is_

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from ._model.cards import (
    CARDS,
    COLUMN,
    EARTH,
    PILE_OF,
    PLACES,
    PLANETS,
    POSITIONS,
    SPACE,
    Card,
    drawn_cards,
    in_order,
)
from ._model.components import Components, Face
from ._model.faces import top_cards
from ._model.goods import MOST_GOODS, RESOURCES
from ._model.state import HAND_SIZE, LARGEST_CREW, MOST_REQUESTS, Debt, Phase, State

_MOST_YIELD = 99

_IN_PLAY = {
    False: frozenset(drawn_cards(beginner=False)),
    True: frozenset([*drawn_cards(beginner=True), Card.EARTH_BEGINNER]),
}
_OF_PILE = [frozenset(card for card in CARDS if PILE_OF[card] is each) for each in POSITIONS]
_FIT_FOR = [frozenset(card for card in CARDS if each in PLACES[card]) for each in POSITIONS]
_CARDS = attrgetter("piles", "stacks", "hands")
_AMOUNTS = attrgetter(*RESOURCES)
_IN_DEBT = (Phase.DEBT, Phase.OFFER, Phase.REPLY)


def check_components(components: Components) -> None:
    cards = components.cards
    for position in POSITIONS:
        pile: tuple[Face, ...] = getattr(cards, position)
        for index, face in enumerate(pile):
            field = f"cards.{position}[{index}]"
            _check_face(face, field)
            if position in SPACE:
                require(not _has_rendezvous(face), field, "Space has no rendezvous points")
        if position in PLANETS:
            reason = "no card has a rendezvous point, so nothing could be earned here"
            require(any(map(_has_rendezvous, pile)), f"cards.{position}", reason)
    for index, face in enumerate(cards.jokers):
        _check_face(face, f"cards.jokers[{index}]")
    _check_face(cards.beginner_earth, "cards.beginner_earth")
    for planet in PLANETS:
        goods, field = components.yields.at(planet), f"yields.{planet}"
        require(goods.total, field, "every planet yields something")
        reason = f"a planet yields at most {_MOST_YIELD} of a resource"
        require(max(goods.amounts) <= _MOST_YIELD, field, reason)


def _check_face(face: Face, field: str) -> None:
    require(any(segment.present for segment in face.lanes), field, "a card needs an orbit")


def _has_rendezvous(face: Face) -> bool:
    return any(segment.rendezvous for segment in face.lanes)


def check_pieces(state: State, before: State | None) -> None:
    players = state.players
    sizes = len(state.hands) == len(state.stocks) == len(state.earned) == players
    require(sizes, "fleets", "each seat has a hand, a fleet, a stock and its earnings")
    require(len(state.last_earned) in (0, players), "last_earned", "it has an entry for each seat")
    named = max(state.first_player, state.active, state.to_act or 0)
    require(named < players, "fleets", "a seat is named that is not at the table")
    require(state.race or not state.hidden_totals, "hidden_totals", "it belongs to the race")
    require(state.round <= state.rounds, "round", "it is past the last round")
    if before is None or not all(map(is_, _CARDS(state), _CARDS(before))):
        _check_cards(state)
    _check_fleets(state)
    for field, each_seat in (("stocks", state.stocks), ("earned", state.earned)):
        amounts = list(chain(*map(_AMOUNTS, each_seat)))
        require(min(amounts) >= 0 and max(amounts) <= MOST_GOODS, field, "out of range")
    if state.debt is not None:
        _check_debt(state, state.debt)


def _check_cards(state: State) -> None:
    laid = [[each.card for each in stack] for stack in state.stacks]
    cards, in_play = list(chain(*state.piles, *state.hands, *laid)), _IN_PLAY[state.beginner]
    once = len(cards) == len(in_play) and in_play == set(cards)
    require(once, "piles", "each card of the game is in one pile, hand or stack")
    sorted_out = all(map(frozenset.issuperset, _OF_PILE, state.piles))
    require(sorted_out, "piles", "a card is in another position's pile")
    fitting = all(map(frozenset.issuperset, _FIT_FOR, laid))
    require(fitting, "stacks", "a card is laid on another position")
    earth = laid[COLUMN[EARTH]]
    require(earth, "stacks", "a card lies on Earth")
    filled = [column for column, stack in enumerate(laid) if stack]
    require(filled[-1] - filled[0] < len(filled), "stacks", "the laid cards leave a gap")
    if state.beginner:
        require(earth == [Card.EARTH_BEGINNER], "stacks", "the beginners' Earth lies uncovered")
    for hand in state.hands:
        tidy = len(hand) <= HAND_SIZE and hand == in_order(hand)
        require(tidy, "hands", "a hand is up to four cards, in the order of Card")


def _check_fleets(state: State) -> None:
    slots, stacks = state.components.pieces.vehicles, state.stacks
    for fleet in state.fleets:
        require(len(fleet) == slots, "fleets", "a fleet has a slot for each piece")
        for vehicle in fleet:
            if vehicle and not stacks[COLUMN[vehicle.position]]:
                raise FormatError("a vehicle is where no card is laid", field="fleets")
    fleet = state.fleets[state.active]
    for field, named in (("docked", state.docked), ("moved", state.moved)):
        if named:
            real = len(set(named)) == len(named) and all(s < slots and fleet[s] for s in named)
            require(real, field, "it names vehicles of the active seat, once each")


def _check_debt(state: State, debt: Debt) -> None:
    require(state.cost_of_living, "debt", "it belongs to the cost of living")
    most = LARGEST_CREW * state.components.pieces.vehicles
    owed = debt.owed.amounts
    require(min(owed) >= 0 and max(owed) <= most, "debt.owed", "no fleet needs so much")
    require(len(debt.trades) <= MOST_REQUESTS, "debt.trades", f"at most {MOST_REQUESTS} a turn")
    for trade in debt.trades:
        other = trade.partner < state.players and trade.partner != state.active
        require(other, "debt.trades", "a partner is another seat at the table")


def check_flow(state: State) -> None:
    phase = state.phase
    require((phase is Phase.OVER) == (state.result is not None), "phase", "it belies the result")
    require((phase in _IN_DEBT) == (state.debt is not None), "phase", "it belies the debt")
    if phase is not Phase.REPLY:
        require(state.to_act in (state.active, None), "to_act", "it is the active seat's decision")
    if phase is not Phase.MOVE and phase is not Phase.OVER and state.debt is None:
        require(not state.moved, "moved", "no vehicle moves before the move phase")
    if phase is Phase.SHIFT or phase is Phase.DRAW:
        require(len(state.hands[state.active]) < HAND_SIZE, "hands", "no room for the draw")
        require(phase is Phase.SHIFT or any(state.piles), "piles", "there is no card to draw")
    if phase is Phase.SHIFT:
        require(state.laid_at, "laid_at", "a shift follows the laying of a card")
    if state.round == 0:
        _check_fourth_cards(state)
    _check_orbits(state)
    if state.debt is not None:
        _check_trade(state, state.debt)


def _check_fourth_cards(state: State) -> None:
    drawing = state.beginner and state.phase is Phase.DRAW
    require(drawing, "round", "round 0 is for the beginners' fourth cards")
    require(sum(map(len, state.stacks)) == 1, "stacks", "only Earth is laid before round 1")
    players, first = state.players, state.first_player
    drawn = [(seat - first) % players < (state.active - first) % players for seat in state.seats]
    full = [len(hand) == HAND_SIZE for hand in state.hands]
    require(full == drawn, "hands", "fourth cards are drawn clockwise from the first player")


def _check_orbits(state: State) -> None:
    tops = top_cards(state.components, state.stacks)
    adrift = [
        (seat, vehicle.position)
        for seat, fleet in enumerate(state.fleets)
        for vehicle in fleet
        if vehicle and vehicle.lane not in tops[COLUMN[vehicle.position]].present
    ]
    if adrift:
        shifting = state.phase is Phase.SHIFT and adrift == [(state.active, state.laid_at)]
        require(shifting, "fleets", "a vehicle is in a lane that has no orbit")


def _check_trade(state: State, debt: Debt) -> None:
    require(debt.owed.total, "debt.owed", "a debt that is paid is closed")
    if state.phase is Phase.DEBT:
        return
    require(debt.trades, "debt.trades", "no trade is open")
    trade, stock = debt.trades[-1], state.stocks[state.active]
    require(0 < trade.amount <= debt.owed.of(trade.wanted), "debt.trades", "that much is not owed")
    if state.phase is Phase.OFFER:
        unpriced = trade.payment is None and not trade.countered
        require(unpriced, "debt.trades", "the offer is still to be made")
        require(any(map(stock.of, RESOURCES)), "stocks", "there is nothing to offer")
    elif trade.countered:
        require(state.to_act == state.active, "to_act", "it is for the buyer to reply")
        require(trade.payment and trade.price, "debt.trades", "the partner has named no price")
        held = trade.amount <= state.stocks[trade.partner].of(trade.wanted)
        require(held, "debt.trades", "what was asked is not in the partner's stock")
    else:
        require(state.to_act == trade.partner, "to_act", "it is for the partner to reply")
        held = trade.payment is not None and 0 < trade.price <= stock.of(trade.payment)
        require(held, "debt.trades", "the offer is not in the seat's stock")
