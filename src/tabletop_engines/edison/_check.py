"""What makes a component set possible and a state coherent. No rule is consulted."""

from collections import Counter
from collections.abc import Iterator

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from ._model.cards import CARD_TYPES, CARDS, TYPE_OF, VEHICLES, Card
from ._model.components import HOLES, LANES, LAYOUT_COLOURS, START, Components, Tokens, Track
from ._model.state import Phase, Racer, State


def check_components(components: Components) -> None:
    _check_track(components.track)
    _check_tokens(components.tokens)
    types = {TYPE_OF[card] for card in components.deck.cards}
    for card_type in CARD_TYPES:
        require(card_type in types, "deck.cards", f"a turn needs a {card_type} card")
    for name in ("four_players", "three_players"):
        cards = getattr(components.rankings, name)
        require(len(set(cards)) == len(cards), f"rankings.{name}", "two cards are the same")
    for index, card in enumerate(components.rankings.three_players):
        field = f"rankings.three_players[{index}].zeppelin"
        require(card.zeppelin == 0, field, "three players' cards leave out the zeppelin: write 0")


def review_components(components: Components) -> Iterator[str]:
    """The counts are checked on loading. These are the things that load and look mistyped."""
    deck = Counter(TYPE_OF[card] for card in components.deck.cards)
    if len(set(deck.values())) > 1:
        counts = ", ".join(f"{deck[each]} {each}" for each in CARD_TYPES)
        yield f"deck.cards: {counts}; a turn takes one of each, so the game will end early"
    if Card.DISTANCE_2 not in components.deck.cards:
        yield "deck.cards: with no distance 2, nobody can call an interim scoring"
    expected = [0, 1, 2, 3]  # Each ranking card has these multipliers (ED-4).
    for name in ("four_players", "three_players"):
        for index, card in enumerate(getattr(components.rankings, name)):
            if (found := sorted(map(card.of, VEHICLES))) != expected:
                yield f"rankings.{name}[{index}]: its multipliers are {found}, not {expected}"
    for index, token in enumerate(components.tokens.supply):
        if token.value == 0:
            yield f"tokens.supply[{index}]: a manhole worth 0 has no effect"


def _check_track(track: Track) -> None:
    first = track.barrier[0]
    in_a_row = track.barrier == tuple(range(first, first + len(track.barrier)))
    require(in_a_row, "track.barrier", "list consecutive spaces, going forward")
    require(START not in track.barrier, "track.barrier", "the start has no barrier")
    require(track.ramp_space != track.step_space, "track.ramp_space", "this is the step space")


def _check_tokens(tokens: Tokens) -> None:
    shuffled = sum(token.colour in LAYOUT_COLOURS for token in tokens.supply)
    reason = f"a random layout needs {HOLES} yellow, green and blue tokens, not {shuffled}"
    require(shuffled >= HOLES, "tokens.supply", reason)
    left = Counter(tokens.supply)
    for index, token in enumerate(tokens.standard_layout):
        left[token] -= 1
        reason = f'the supply has no "{token}" left'
        require(left[token] >= 0, f"tokens.standard_layout[{index}]", reason)


def check_pieces(state: State, before: State | None) -> None:
    holes = [token is not None for token in state.layout]
    require(holes == [False] + [True] * HOLES, "layout", "every space but the start has a token")
    vehicles = tuple([racer.vehicle for racer in state.racers])
    require(vehicles == VEHICLES, "racers", "each vehicle races once, in the fixed order")
    for racer in () if before and before.racers is state.racers else state.racers:
        _check_racer(state, racer)
    named = [state.first_player, state.to_act or 0, *[each.seat for each in state.played]]
    require(max(named) < state.players, "seats", "a seat is named that is not at the table")
    types = {TYPE_OF[each.card] for each in state.played}
    require(len(types) == len(state.played), "played", "two cards are of one type")
    for seat in range(state.players):
        if before is None or before.seats[seat] is not state.seats[seat]:
            _check_hand(state, seat)
    _check_stakes(state)


def _check_racer(state: State, racer: Racer) -> None:
    lanes = [other.lane for other in state.racers if other.space == racer.space]
    if racer.space in state.components.track.barrier:
        require(racer.lane, "racers", "a vehicle at the barrier has a lane")
        require(lanes.count(racer.lane) == 1, "racers", "two vehicles share a lane")
    else:
        require(racer.lane is None, "racers", "only a vehicle at the barrier has a lane")
    if racer.space is None:
        require(len(lanes) == 1, "racers", "the presentation space holds one vehicle")
        require(not racer.skidding, "racers", "a presented vehicle does not skid")
    require(racer.space == START or len(lanes) <= LANES, "racers", "a space holds two vehicles")


def _check_hand(state: State, seat: int) -> None:
    hand, deck = state.seats[seat].hand, state.components.deck.cards
    cards = [*hand, *[each.card for each in state.played if each.seat == seat]]
    for card in dict.fromkeys(cards):
        if cards.count(card) > deck.count(card):
            reason = f"its deck has {deck.count(card)} of {card}, not {cards.count(card)}"
            raise FormatError(reason, field=f"seats[{seat}].hand")
    require(list(hand) == sorted(hand, key=CARDS.index), "seats", "hands keep the order of Card")


def _check_stakes(state: State) -> None:
    if state.players == 2:
        require(not state.advanced, "advanced", "the advanced rules need 3 or 4 players")
    require(state.advanced or not state.secret_hands, "secret_hands", "it is an advanced rule")
    each = 1 if state.advanced else 2 if state.players == 2 else 0
    favourites = {vehicle for player in state.seats for vehicle in player.favourites}
    dealt = all(len(player.favourites) == each for player in state.seats)
    reason = f"each seat has {each} favourites of its own"
    require(dealt and len(favourites) == each * state.players, "seats", reason)


def check_flow(state: State) -> None:
    phase, cards = state.phase, len(state.played)
    is_over = state.result is not None
    require((phase is Phase.OVER) == is_over, "phase", "it is 'over' just when there is a result")
    if phase is Phase.WEIGHTS:
        require(
            state.to_act in state.to_bet, "seats", "the seat to act has set its weights already"
        )
    elif phase is not Phase.OVER or state.turn:  # Forfeits may end a match before the first turn.
        weighted = all(player.weights for player in state.seats)
        require(weighted, "seats", "all weights are set before the first turn")
    require(state.advanced or phase is not Phase.WEIGHTS, "phase", "weights are an advanced rule")
    on_table = {Phase.CARD: (0, 1, 2), Phase.MOVE: (3,), Phase.OVER: (0, 1, 2)}.get(phase, (0,))
    require(cards in on_table, "played", "the number of cards does not fit the phase")
    order = [each.seat for each in state.played]
    if phase in (Phase.CARD, Phase.MOVE):
        order.append(state.to_act or 0)
    clockwise = [(state.first_player + index) % state.players for index in range(len(order))]
    require(order == clockwise, "to_act", "seats act clockwise from the first player")
