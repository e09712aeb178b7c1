"""The flow of turns and rounds."""

from tabletop_engines.authoring import Folds, known, put, replace, without

from .. import events
from .._model.cards import ROW_OF, in_order
from .._model.components import printed
from .._model.state import GMI, Board, CashRow, Phase, Row, State
from .updates import dealt, gapped, pocketed, taken, with_third

folds: Folds[State, events.Event] = Folds()

_BETWEEN_ACTIONS = (Phase.ACTION, Phase.AFTER_ACTION)


@folds
def nothing_changed(
    state: State,
    event: events.FinancingFailed
    | events.DrillJammed
    | events.ClaimEmptied
    | events.CompanyClosed
    | events.GmiPassed,
) -> State:
    return state


@folds
def round_began(state: State, event: events.RoundBegan) -> State:
    return replace(state, round=event.round, first_player=event.first_player)


@folds
def turn_began(state: State, event: events.TurnBegan) -> State:
    if not (state.fresh or state.tile_used):  # Most turns leave less to clear.
        return replace(state, to_act=event.seat, phase=Phase.ACTION, acted=False, effect=None)
    return replace(
        state,
        hands=pocketed(state),
        fresh=(),
        tile_used=False,
        to_act=event.seat,
        phase=Phase.ACTION,
        acted=False,
        effect=None,
    )


@folds
def decision_due(state: State, event: events.DecisionDue) -> State:
    if event.phase in _BETWEEN_ACTIONS:
        return replace(state, phase=event.phase, to_act=event.seat, effect=None)
    return replace(state, phase=event.phase, to_act=event.seat)


@folds
def engineer_placed(state: State, event: events.EngineerPlaced) -> State:
    board = state.seats[event.seat]
    board = replace(board, idle=board.idle - 1, occupied=(*board.occupied, event.space))
    effect = printed(state.components)[event.space]
    return replace(state, seats=put(state.seats, event.seat, board), acted=True, effect=effect)


@folds
def card_played(state: State, event: events.CardPlayed) -> State:
    seat, card = event.seat, event.card
    board = state.seats[seat]
    board = replace(board, idle=board.idle - 1, played=(*board.played, card))
    return replace(
        state,
        seats=put(state.seats, seat, board),
        hands=put(state.hands, seat, without(state.hands[seat], card)),
        acted=True,
        effect=printed(state.components)[card],
    )


@folds
def research_used(state: State, event: events.ResearchUsed) -> State:
    board = state.seats[event.seat]
    used = (*board.used_research, event.research)
    board = replace(board, idle=board.idle - 1, used_research=used)
    effect = state.components.research.cards[event.research].effect
    return replace(state, seats=put(state.seats, event.seat, board), acted=True, effect=effect)


@folds
def tile_used(state: State, event: events.TileUsed) -> State:
    board, tile = state.seats[event.seat], event.tile
    board = replace(board, tiles=without(board.tiles, tile), used_tiles=(*board.used_tiles, tile))
    effect = state.components.benefits.tiles[tile].effect
    return replace(state, seats=put(state.seats, event.seat, board), tile_used=True, effect=effect)


@folds
def space_borrowed(state: State, event: events.SpaceRepeated | events.SpaceCopied) -> State:
    return replace(state, effect=printed(state.components)[event.space])


@folds
def card_copied(state: State, event: events.CardCopied) -> State:
    return replace(state, effect=printed(state.components)[event.card])


@folds
def game_ended(state: State, event: events.GameEnded) -> State:
    return replace(state, phase=Phase.OVER)


@folds
def gmi_card_revealed(state: State, event: events.GmiCardRevealed) -> State:
    board = state.seats[GMI]
    seats = put(state.seats, GMI, replace(board, idle=board.idle - 1))
    return replace(state, seats=seats, acted=True)


@folds
def gmi_row_shuffled(state: State, event: events.GmiRowShuffled) -> State:
    return replace(state, gmi_row=known(event.row))


def _rested(board: Board) -> Board:
    if not (board.fulfilled or board.used_research):
        return replace(board, idle=board.engineers, occupied=(), played=())
    return replace(
        board,
        idle=board.engineers,
        occupied=(),
        played=(),
        contracts=_unspent(board.contracts, board.fulfilled),
        research=_unspent(board.research, board.used_research),
    )


def _unspent(cards: tuple[int, ...], spent: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([card for card in cards if card not in spent]) if cards else cards


@folds
def round_ended(state: State, event: events.RoundEnded) -> State:
    held = zip(pocketed(state), state.seats, strict=True)
    return replace(
        state,
        hands=tuple([in_order(hand + each.played) if each.played else hand for hand, each in held]),
        seats=tuple(map(_rested, state.seats)),
        fresh=(),
        acted=False,
        tile_used=False,
        effect=None,
    )


@folds
def claim_discarded(state: State, event: events.ClaimDiscarded) -> State:
    return replace(state, claims=taken(state.claims, event.claim))


def _refreshed(row: Row, discarded: int | None, drawn: tuple[int, ...]) -> Row:
    deck, shown = row.deck, row.shown
    if discarded is not None:
        deck, shown = (*deck, discarded), gapped(shown, discarded)
    return Row(deck[len(drawn) :], dealt(shown, drawn))


@folds
def research_refreshed(state: State, event: events.ResearchRefreshed) -> State:
    return replace(state, research=_refreshed(state.research, event.discarded, event.drawn))


@folds
def contracts_refreshed(state: State, event: events.ContractsRefreshed) -> State:
    return replace(state, contracts=_refreshed(state.contracts, event.discarded, event.drawn))


@folds
def cash_refreshed(state: State, event: events.CashRefreshed) -> State:
    index = ROW_OF[event.dollars]
    deck, shown = state.cash[index].deck + known(event.buried), state.cash[index].shown
    if event.discarded is not None:  # Of two like cards, it is the one on the right.
        shown = gapped(shown[::-1], event.discarded)[::-1]
    row = CashRow(deck[len(event.drawn) :], dealt(shown, event.drawn), ())
    return replace(state, cash=with_third(state.cash, index, row))
