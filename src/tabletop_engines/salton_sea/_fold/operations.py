"""What the actions do to boards and companies."""

from tabletop_engines.authoring import Folds, put, replace, without

from .. import events
from .._model.cards import ORDER, Resource
from .._model.state import CAUSES, GMI, Board, Row, Stack, State
from .updates import dealt, taken, with_board, with_third

folds: Folds[State, events.Event] = Folds()


@folds
def claim_offered(state: State, event: events.ClaimOffered) -> State:
    return replace(state, free_claim=True)


@folds
def offer_declined(state: State, event: events.OfferDeclined) -> State:
    return replace(state, free_claim=False)


@folds
def claim_taken(state: State, event: events.ClaimTaken) -> State:
    board = state.seats[event.seat]
    seats = put(state.seats, event.seat, replace(board, well=(*board.well, event.claim)))
    return replace(state, seats=seats, claims=taken(state.claims, event.claim), free_claim=False)


@folds
def claims_dealt(state: State, event: events.ClaimsDealt) -> State:
    row = state.claims
    return replace(state, claims=Row(row.deck[len(event.drawn) :], dealt(row.shown, event.drawn)))


@folds
def well_drilled(state: State, event: events.WellDrilled) -> State:
    board = state.seats[event.seat]
    depth, damage = board.depth + event.layers, board.drill_damage + event.damage
    return with_board(state, event.seat, replace(board, depth=depth, drill_damage=damage))


@folds
def brine_extracted(state: State, event: events.BrineExtracted) -> State:
    board = state.seats[event.seat]
    brine, extracted = board.brine + event.brine, board.extracted + event.brine
    return with_board(state, event.seat, replace(board, brine=brine, extracted=extracted))


@folds
def brine_processed(state: State, event: events.BrineProcessed) -> State:
    board = state.seats[event.seat]
    board = replace(
        board,
        brine=board.brine - event.brine,
        energy=board.energy + event.energy,
        lithium=board.lithium + event.lithium,
        plant_damage=board.plant_damage + event.damage,
    )
    return with_board(state, event.seat, board)


@folds
def production_intensified(state: State, event: events.ProductionIntensified) -> State:
    board = state.seats[event.seat]
    board = replace(
        board,
        energy=board.energy + (event.product is Resource.ENERGY),
        lithium=board.lithium + (event.product is Resource.LITHIUM),
        plant_damage=board.plant_damage + event.damage,
    )
    return with_board(state, event.seat, board)


@folds
def plant_damaged(state: State, event: events.PlantDamaged) -> State:
    board = state.seats[event.seat]
    damage = board.plant_damage + event.damage
    return with_board(state, event.seat, replace(board, plant_damage=damage))


@folds
def damage_repaired(state: State, event: events.DamageRepaired) -> State:
    board = state.seats[event.seat]
    drill, plant = board.drill_damage - event.drill, board.plant_damage - event.plant
    return with_board(state, event.seat, replace(board, drill_damage=drill, plant_damage=plant))


def _delivered(board: Board, goods: events.ResourcesSold | events.ContractFulfilled) -> Board:
    return replace(
        board,
        brine=board.brine - goods.brine,
        energy=board.energy - goods.energy,
        lithium=board.lithium - goods.lithium,
    )


@folds
def resources_sold(state: State, event: events.ResourcesSold) -> State:
    board = _delivered(state.seats[event.seat], event)
    return replace(state, seats=put(state.seats, event.seat, board), buyer=event.company)


@folds
def asset_advanced(state: State, event: events.AssetAdvanced) -> State:
    index = ORDER[event.company]
    firm = replace(state.firms[index], asset=event.space)
    return replace(state, firms=with_third(state.firms, index, firm), buyer=None)


@folds
def prices_changed(state: State, event: events.PricesChanged) -> State:
    index = ORDER[event.company]
    firm = state.firms[index]
    firm = replace(firm, prices=event.tile, future=without(firm.future, event.tile))
    return replace(state, firms=with_third(state.firms, index, firm))


@folds
def contract_signed(state: State, event: events.ContractSigned) -> State:
    board = state.seats[event.seat]
    board = replace(board, contracts=(*board.contracts, event.contract))
    contracts = taken(state.contracts, event.contract)
    return replace(state, seats=put(state.seats, event.seat, board), contracts=contracts)


@folds
def contract_fulfilled(state: State, event: events.ContractFulfilled) -> State:
    board = _delivered(state.seats[event.seat], event)
    board = replace(board, fulfilled=(*board.fulfilled, event.contract))
    if event.contract in board.contracts:
        board = replace(board, idle=board.idle - 1)
    else:
        state = replace(state, contracts=taken(state.contracts, event.contract))
    return replace(state, seats=put(state.seats, event.seat, board), acted=True, effect=None)


@folds
def development_advanced(state: State, event: events.DevelopmentAdvanced) -> State:
    return with_board(state, event.seat, replace(state.seats[event.seat], development=event.space))


@folds
def warehouse_opened(state: State, event: events.WarehouseOpened) -> State:
    board = state.seats[event.seat]
    return with_board(state, event.seat, replace(board, warehouses=board.warehouses + 1))


@folds
def engineer_recruited(state: State, event: events.EngineerRecruited) -> State:
    if state.gmi_row and event.seat == GMI:
        row = (*state.gmi_row, state.gmi_reserve[0])
        state = replace(state, gmi_row=row, gmi_reserve=state.gmi_reserve[1:])
    board = state.seats[event.seat]
    board = replace(board, engineers=board.engineers + 1, idle=board.idle + 1)
    return with_board(state, event.seat, board)


@folds
def research_acquired(state: State, event: events.ResearchAcquired) -> State:
    board = state.seats[event.seat]
    board = replace(board, research=(*board.research, event.research))
    research = taken(state.research, event.research)
    return replace(state, seats=put(state.seats, event.seat, board), research=research)


@folds
def shares_gained(state: State, event: events.SharesGained) -> State:
    board, index = state.seats[event.seat], ORDER[event.company]
    shares = with_third(board.shares, index, board.shares[index] + event.shares)
    return with_board(state, event.seat, replace(board, shares=shares))


@folds
def stack_reached(state: State, event: events.StackReached) -> State:
    return replace(state, picks=(*state.picks, Stack(event.company, event.level)))


@folds
def tile_taken(state: State, event: events.TileTaken) -> State:
    board, tile, pick = state.seats[event.seat], event.tile, state.picks[0]
    if event.spent:
        board = replace(board, used_tiles=(*board.used_tiles, tile))
    else:
        board = replace(board, tiles=(*board.tiles, tile))
    index = ORDER[pick.company]
    firm = state.firms[index]
    stacks = with_third(firm.stacks, pick.level, without(firm.stacks[pick.level], tile))
    firms = with_third(state.firms, index, replace(firm, stacks=stacks))
    seats = put(state.seats, event.seat, board)
    return replace(state, seats=seats, firms=firms, picks=state.picks[1:])


@folds
def objective_won(state: State, event: events.ObjectiveWon) -> State:
    board = state.seats[event.seat]
    board = replace(board, objectives=(*board.objectives, event.objective))
    return with_board(state, event.seat, board)


@folds
def points_scored(state: State, event: events.PointsScored) -> State:
    board, index = state.seats[event.seat], CAUSES.index(event.cause)
    earned = put(board.earned, index, board.earned[index] + event.points)
    return with_board(state, event.seat, replace(board, earned=earned))
