"""What holds after every event: ranges, and every piece in one place."""

from collections import Counter
from collections.abc import Collection, Iterable

from ..._core.errors import require
from .._model.cards import DENOMINATIONS, DOLLARS, SPACES, Card, Operation, in_order
from .._model.components import CLAIM_SLOTS, CLAIMS, CONTRACTS, Components, census, in_play, printed
from .._model.state import GMI, SPARE_CARDS, Board, State
from .._model.well import shaft

_SPACES = frozenset(SPACES)
_WORTH = [{None, *(card for card in DOLLARS if DOLLARS[card] == each)} for each in DENOMINATIONS]
_GMI_CARDS = 7


def check_pieces(state: State, last: State | None) -> None:
    seats = len(state.seats)
    require(len(state.hands) == seats, "hands", "each seat has a hand")
    require(max(state.first_player, state.to_act or 0) < seats, "seats", "no such seat")
    changed = [
        (board, None if last is None else last.seats[seat])
        for seat, board in enumerate(state.seats)
        if last is None or board is not last.seats[seat]
    ]
    for board, _ in changed:
        _check_board(state.components, board)
    if last is None or any(old is None or new.played != old.played for new, old in changed):
        _check_action_cards(state, None)
    elif (last.hands, last.cash, last.fresh) != (state.hands, state.cash, state.fresh):
        _check_action_cards(state, last)
    holdings = any(old is None or _holdings(new) != _holdings(old) for new, old in changed)
    if last is None or holdings or _table(last) != _table(state):
        _check_other_cards(state)
        _check_companies(state)
    if state.gmi_row or state.gmi_reserve:
        _check_gmi(state)
    if state.effect is not None and (last is None or state.effect is not last.effect):
        _check_effect(state)


def _holdings(board: Board) -> tuple[tuple[int, ...], ...]:
    cards = board.well, board.contracts, board.fulfilled, board.research, board.used_research
    return *cards, board.tiles, board.used_tiles, board.objectives


def _table(state: State) -> tuple[object, ...]:
    return state.firms, state.claims, state.research, state.contracts, state.objectives


def _distinct(pieces: Collection[object], field: str, what: str) -> None:
    require(len(set(pieces)) == len(pieces), field, f"{what} is in two places")


def _check_board(components: Components, board: Board) -> None:
    placed = len(board.occupied) + len(board.played)
    require(board.idle >= 0, "seats", "an engineer is placed that is not there")
    require(board.idle + placed <= board.engineers, "seats", "there are not so many engineers")
    if board.occupied:
        blocked = [space for space in board.occupied if space is not Operation.FINANCE]
        real = len(_SPACES.intersection(blocked)) == len(blocked)
        require(real, "seats", "an occupied space is not on the board, or holds two engineers")
    stock = board.brine, board.energy, board.lithium
    room = components.warehouse.capacity[board.warehouses]
    require(min(stock) >= 0 and max(stock) <= room, "seats", "the stock does not fit the warehouse")
    slots = components.warehouse.slots[board.warehouses]
    require(len(board.research) <= slots, "seats", "there is more research than slots")
    require(len(board.contracts) <= 2, "seats", "there are more contracts than slots")
    damage = components.damage
    on_tracks = 0 <= board.drill_damage < len(damage.drill)
    on_tracks &= 0 <= board.plant_damage < len(damage.plant)
    on_tracks &= board.development <= components.development.last
    for held, tracks in zip(board.shares, components.companies.tracks, strict=True):
        on_tracks &= held <= tracks.share_cap[-1]
    require(on_tracks, "seats", "a marker is off its track")
    require(len(board.well) <= CLAIMS, "seats", "a claim is in two places")
    reached = shaft(components, board.well).brine_above
    require(board.depth < len(reached), "seats", "a drill is below the bottom of its well")
    require(board.extracted <= reached[board.depth], "seats", "brine came from below the drill")


def _check_action_cards(state: State, last: State | None) -> None:
    cards: list[Card | None] = [*state.fresh]
    for seat, hand in enumerate(state.hands):
        if last is None or hand is not last.hands[seat]:
            require(hand == in_order(hand), "hands", "hands keep the order of Card")
        cards += hand
        cards += state.seats[seat].played
    for index, row in enumerate(state.cash):
        here = row.deck + row.shown + row.discards
        if last is None or row is not last.cash[index]:
            require(len(row.shown) == len(state.seats) + SPARE_CARDS, "cash", "a row's length")
            alike = _WORTH[index].issuperset(here)
            require(alike, "cash", "a card lies in the row of another denomination")
        cards += here
    found = Counter(cards)
    found.pop(None, None)
    whole = dict.__eq__(found, census(state.components))
    require(whole, "cash", "each of the 114 action cards is in exactly one place")


def _face_up(shown: Iterable[int | None]) -> list[int]:
    return [card for card in shown if card is not None]


def _check_other_cards(state: State) -> None:
    width = len(state.seats) + SPARE_CARDS
    require(len(state.claims.shown) == CLAIM_SLOTS, "claims", "there are four slots")
    require(len(state.research.shown) == width, "research", "a row's length")
    require(len(state.contracts.shown) == width, "contracts", "a row's length")
    claims = [*state.claims.deck, *_face_up(state.claims.shown)]
    research = [*state.research.deck, *_face_up(state.research.shown)]
    contracts = [*state.contracts.deck, *_face_up(state.contracts.shown)]
    won: list[int] = []
    for board in state.seats:
        claims += board.well
        research += [each for each in board.research if each not in board.used_research]
        research += board.used_research
        contracts += [each for each in board.contracts if each not in board.fulfilled]
        contracts += board.fulfilled
        won += board.objectives
    _distinct(claims, "claims", "a claim")
    require(max(claims, default=0) < CLAIMS, "claims", "there is no such claim")
    whole = sorted(contracts) == list(range(CONTRACTS))
    require(whole, "contracts", "each contract is in exactly one place")
    box, solo = state.components.research.cards, bool(state.gmi_row)
    dealt = [n for n, card in enumerate(box) if not solo or in_play(card.effect, solo=solo)]
    require(sorted(research) == dealt, "research", "each research card is in exactly one place")
    _distinct(state.objectives, "objectives", "an objective")
    _distinct(won, "objectives", "an objective")
    require(set(won) <= set(state.objectives), "objectives", "one is won that is not in play")


def _check_companies(state: State) -> None:
    prices: list[int] = []
    tiles = [tile for board in state.seats for tile in board.tiles + board.used_tiles]
    for firm, tracks in zip(state.firms, state.components.companies.tracks, strict=True):
        require(firm.asset <= tracks.last, "firms", "an asset marker is off its track")
        prices += (firm.prices, *firm.future)
        for stack in firm.stacks:
            tiles += stack
    _distinct(prices, "firms", "a price tile")
    _distinct(tiles, "firms", "a benefit tile")


def _check_gmi(state: State) -> None:
    require(state.gmi_row and len(state.seats) == 2, "gmi_row", "GMI plays against one seat")
    board, cards = state.seats[GMI], state.gmi_row + state.gmi_reserve
    _distinct(cards, "gmi_row", "a GMI card")
    require(len(state.gmi_row) == board.engineers, "gmi_row", "GMI has a card for each engineer")
    require(len(cards) == _GMI_CARDS, "gmi_reserve", "GMI's row and reserve hold seven cards")
    placed = board.occupied or board.played or board.contracts
    require(not placed, "seats", "GMI places no engineer and signs no contract")


def _check_effect(state: State) -> None:
    components, effect = state.components, state.effect
    assert effect is not None
    effects = list(printed(components).values())
    if not any(effect is each for each in effects):
        effects += [card.effect for card in components.research.cards if not card.permanent]
        effects += [tile.effect for tile in components.benefits.tiles]
        require(effect in effects, "effect", "no space, card or tile has this effect")
