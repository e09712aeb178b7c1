"""Positions with a plain test set, so that the tests outlive any change to the stand-ins.

Development opens warehouses at 1, 4 and 7 and recruits at 2, 5 and 8; it ends at 10. Each asset
track has nine spaces, and its sections begin at 5 and 7. Shares cost $1, $2 and $3 at first.
"""

from attrs import evolve

from tabletop_engines import Source, salton_sea
from tabletop_engines.salton_sea import (
    GAME,
    Card,
    Claim,
    Claims,
    Companies,
    Company,
    Contract,
    Contracts,
    Damage,
    Development,
    Gmi,
    GmiCard,
    Operation,
    Phase,
    Prices,
    PriceTiles,
    Reward,
    Tracks,
    Warehouse,
)
from tabletop_engines.salton_sea.actions import Pay, Place, PlayCard

RED, ORANGE, BLUE = Company
OURS = Source.STAND_IN
SHIPPED = salton_sea.new_game(players=2).components

CLAIMS = (
    Claim((2,), (0,), Reward(points=7, development=2), cost=2),
    Claim((1, 1, 4), (1, 1, 1), Reward(points=3), cost=4),
    Claim((6,), (0,), Reward(points=2), cost=0),
    Claim((1, 1, 1), (3, 2, 0), Reward(), cost=1),
    *(Claim((1,), (0,), Reward(), cost=5, deep=number > 12) for number in range(4, 26)),
)
CONTRACTS = (
    Contract(RED, Reward(points=3, money=2), brine=1),
    Contract(ORANGE, Reward(9, 5, 1, 2, ORANGE, claim=True), brine=2, energy=1, lithium=1),
    Contract(BLUE, Reward(points=3), brine=1),
    Contract(ORANGE, Reward(points=3), brine=1),
    Contract(RED, Reward(points=5), lithium=1),
    Contract(RED, Reward(claim=True), brine=1),
    Contract(BLUE, Reward(points=3), brine=1),
    *(Contract(BLUE, Reward(points=7), lithium=7, key_account=n > 10) for n in range(7, 22)),
)
PRICES = (Prices(2, 7, 9, True), Prices(3, 7, 8, True), Prices(4, 5, 9, True))


def tracks(price):
    prices = (price,) * 5 + (price + 2,) * 4
    points, caps = (1, 1, 1, 1, 1, 2, 2, 3, 4), (3, 3, 3, 3, 3, 6, 6, 9, 9)
    return Tracks((2, 1, 0), prices, points, caps, (4, 6), (3, 5, 8), (4,))


def research_card(number, card):
    """Keep the rulebook's effect. Cards cost $4, but for 13 and 15; 9 to 11 score more."""
    if card.permanent:
        points = {9: 2, 10: 2, 11: 3}.get(number, 1)
        return evolve(card, cost=4, points=points, reward=Reward(shares=1, company=ORANGE))
    return evolve(card, cost={13: 2, 15: 0}.get(number, 4), reward=Reward(points=int(number == 13)))


COMPONENTS = evolve(
    SHIPPED,
    development=Development(OURS, 10, (1, 4, 7), (2, 5, 8)),
    warehouse=Warehouse(OURS, (1, 3, 5, 7), (1, 2, 3, 4)),
    damage=Damage(OURS, (0, 1, 2, 4, 6, 8, 10), (0, 2, 3, 5, 7, 9, 11)),
    claims=Claims(OURS, (2, 1, 1, 0), Claim((2, 1), (0, 0), Reward(points=1)), CLAIMS),
    companies=Companies(OURS, (tracks(1), tracks(2), tracks(3))),
    prices=PriceTiles(OURS, PRICES + tuple(Prices(1, 1, number) for number in range(3, 12))),
    contracts=Contracts(OURS, CONTRACTS),
    research=evolve(
        SHIPPED.research,
        cards=tuple(research_card(*each) for each in enumerate(SHIPPED.research.cards)),
    ),
)
RICH = "claim_5 claim_5 drill_5 drill_5 extract_3 extract_3 sell_1 sell_1"  # $28
FACE_UP = ("claim", "research", "shares", "process", "drill", "extract")


def cards(names):
    return tuple(sorted(map(Card, names.split()), key=list(Card).index))


def _seat(seen, hand="", development=7, idle=None, **board):
    engineers = 4 + sum(development >= space for space in (2, 5, 8))
    placed = len(board.get("occupied", ())) + len(board.get("played", ()))
    board = evolve(
        seen.board,
        development=development,
        warehouses=sum(development >= space for space in (1, 4, 7)),
        engineers=engineers,
        idle=engineers - placed if idle is None else idle,
        **{"brine": 0} | board,
    )
    return evolve(seen, board=board, hand=cards(hand))


def position(
    hand=RICH,
    *,
    players=2,
    components=COMPONENTS,
    rival=None,
    assets=(2, 2, 2),
    stacks=((), (), ()),
    claims=(4, 5, 6, 7),
    claims_left=9,
    on_offer=(24, 25, 26, 27),
    contracts_row=(18, 19, 20, 21),
    cash=None,
    goals=(6, 7, 8, 9, 10),
    **board,
):
    """Return seat 0's turn. Unless told, a board is bare, with every warehouse open.

    `stacks` are red's, and `cash` maps a denomination to its face-up cards and discards.
    """
    view = GAME.view(salton_sea.new_game(players=players, seed=1, components=components), 0)
    rivals = [_seat(seen, **rival or {}) for seen in view.seats[1:]]
    width = len(view.seats) + 2

    def padded(shown):
        return (None,) * (width - len(shown)) + tuple(shown)

    def cash_row(row):
        usual = " ".join(f"{action}_{row.dollars}" for action in FACE_UP[:width]), 0
        shown, discards = (cash or {}).get(row.dollars, usual)
        return evolve(row, shown=padded([*map(Card, shown.split())]), discards=discards)

    view = evolve(
        view,
        seats=(_seat(view.seats[0], hand, **board), *rivals),
        companies=tuple(
            evolve(company, asset=assets[n], price_tile=n, stacks=((), (), ()) if n else stacks)
            for n, company in enumerate(view.companies)
        ),
        claims=evolve(view.claims, shown=claims, deck_size=claims_left),
        research=evolve(view.research, shown=padded(on_offer)),
        contracts=evolve(view.contracts, shown=padded(contracts_row)),
        cash=tuple(map(cash_row, view.cash)),
        objectives=goals,
        gmi_row=(None,) * rivals[0].board.engineers if players == 1 else (),
        first_player=0,
        phase=Phase.ACTION,
        to_act=0,
    )
    return GAME.sample(view, 1)


def gmi_turn(actions, layers=1, rival=None, **table):
    """Return the step in which seat 0 seeks financing, and GMI turns up a card with `actions`."""
    card = GmiCard(tuple(map(Operation, actions.split())), layers)
    deck = tuple(evolve(card, advanced=number > 3) for number in range(9))
    components = evolve(COMPONENTS, gmi=Gmi(OURS, (BLUE, ORANGE, RED), deck))
    state = position("", players=1, components=components, rival=rival, **table)
    return GAME.step(state, on("finance"))


def on(name):
    """Put an engineer on a space such as "drill", or on a card such as "drill_3"."""
    return PlayCard(Card(name)) if name[-1].isdigit() else Place(Operation(name))


def do(state, *actions):
    for action in actions:
        state = salton_sea.apply(state, on(action) if isinstance(action, str) else action)
    GAME.check(state)
    return state


def pay(state, names):
    return do(state, *(Pay(Card(name)) for name in names.split()))


def settled(state):
    """Pay and collect with the first card on offer."""
    while seen(state).phase in (Phase.PAY, Phase.COLLECT):
        state = do(state, legal(state)[0])
    return state


def round_over(state):
    """Spend the round's other engineers on financing."""
    number = seen(state).round
    while seen(state).round == number and not seen(state).result:
        state = do(state, "finance")
    return state


def legal(state):
    return salton_sea.legal_actions(state)


def seen(state, seat=0):
    return salton_sea.view(state, seat)


def board(state, seat=0):
    return seen(state).seats[seat].board


def stock(state, seat=0):
    return board(state, seat).brine, board(state, seat).energy, board(state, seat).lithium


def money(state, seat=0):
    return seen(state).seats[seat].money


def owed(state):
    return seen(state).pending.owed


def income(state):
    return seen(state).pending.income


def lines(state, seat=0):
    return {line.code: line.points for line in salton_sea.score(state).breakdown[seat]}
