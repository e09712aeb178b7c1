"""The ids of the things that an action or an event concerns. The drawing carries the same."""

from itertools import chain
from typing import Any

from .. import actions, events
from .._model.cards import COMPANIES, RESOURCES, Card
from .._model.state import GMI
from .._model.view import View

ROUND, PENDING, SCORES, LEGEND, GMI_ROW = "round", "pending", "scores", "legend", "gmi-row"
CLAIM_DECK, CONTRACT_DECK, RESEARCH_DECK = "deck-claims", "deck-contracts", "deck-research"
CASH = "deck-cash"


# What is worth buying or collecting hangs on the cards held, so a screen shows those too.
_BESIDE_THE_HAND = (
    actions.TakeClaim,
    actions.BuyResearch,
    actions.BuyShares,
    actions.Process,
    actions.Repair,
    actions.TakeCard,
    actions.TakeDiscard,
)


def targets(item: Any, view: View) -> tuple[str, ...]:
    if isinstance(item, _BESIDE_THE_HAND):
        return *_of_action(item, view), f"hand-{view.to_act}"
    return (
        _of_action(item, view)
        or _of_turns(item)
        or _of_money(item)
        or _of_works(item)
        or _of_trade(item)
    )


def _of_action(action: Any, view: View) -> tuple[str, ...]:
    seat = view.to_act
    rivals = [(other, seen.board) for other, seen in enumerate(view.seats) if other != seat]
    match action:
        # Whoever points at something that is still for sale means to get it, not to use it.
        case actions.UseResearch(research) if research in view.research.shown:
            return ()
        case actions.Fulfil(contract) if contract in view.contracts.shown:
            return ()
        case actions.UseTile(tile) if any(tile in chain(*each.stacks) for each in view.companies):
            return ()
        case actions.Place(space) | actions.Repeat(space):
            return (f"space-{seat}-{space}",)
        case actions.PlayCard(card) | actions.Pay(card):
            return (f"card-{seat}-{card}",)
        case actions.CopySpace(space):
            return tuple(f"space-{n}-{space}" for n, board in rivals if space in board.occupied)
        case actions.CopyCard(card):
            return tuple(f"played-{n}-{card}" for n, board in rivals if card in board.played)
        case actions.UseResearch(research) | actions.BuyResearch(research):
            return (f"research-{research}",)
        case actions.Fulfil(contract) | actions.Sign(contract):
            return (f"contract-{contract}",)
        case actions.UseTile(tile) | actions.PickTile(tile):
            return (f"tile-{tile}",)
        case actions.TakeClaim(claim):
            return (f"claim-{claim}",)
        case actions.Drill() | actions.Extract():
            return (f"well-{seat}",)
        case actions.Process(energy, lithium):
            return _stock(seat, 0, energy, lithium)
        case actions.Intensify(product):
            return (f"stock-{seat}-{product}",)
        case actions.Repair(drill, plant):
            return _damage(seat, drill, plant)
        case actions.Sell(company, brine, energy, lithium):
            return (f"company-{company}", *_stock(seat, brine, energy, lithium))
        case actions.BuyShares(red, orange, blue):
            bought = zip(COMPANIES, (red, orange, blue), strict=True)
            return tuple(f"company-{company}" for company, shares in bought if shares)
        case actions.TakeCard(dollars, position):
            return (f"cash-{dollars}-{position}",)
        case actions.TakeDiscard(dollars):
            return (f"discards-{dollars}",)
        case actions.Start():
            return (GMI_ROW,)
        case actions.Decline() | actions.EndTurn():
            return (f"seat-{seat}",)
    return ()


def _of_turns(event: Any) -> tuple[str, ...]:
    match event:
        case events.RoundBegan() | events.RoundEnded():
            return (ROUND,)
        case events.GameEnded():
            return (SCORES,)
        case events.TurnBegan(seat) | events.EngineerRecruited(seat):
            return (f"engineers-{seat}",)
        case events.EngineerPlaced(seat, space) | events.SpaceRepeated(seat, space):
            return (f"space-{seat}-{space}",)
        case events.CardPlayed(seat, card):
            return f"card-{seat}-{card}", f"played-{seat}-{card}"
        case events.DecisionDue() | events.SpaceCopied() | events.CardCopied():
            return (PENDING,)  # A copy does not say which rival it is taken from.
        case events.GmiCardRevealed() | events.GmiPassed() | events.GmiRowShuffled():
            return GMI_ROW, f"seat-{GMI}"
        case events.ClaimDiscarded(claim):
            return (f"claim-{claim}",)
        case events.ClaimsDealt(drawn):
            return CLAIM_DECK, *_cards("claim", *drawn)
        case events.ResearchRefreshed(discarded, drawn):
            return RESEARCH_DECK, *_cards("research", discarded, *drawn)
        case events.ContractsRefreshed(discarded, drawn):
            return CONTRACT_DECK, *_cards("contract", discarded, *drawn)
    return ()


def _of_money(event: Any) -> tuple[str, ...]:
    match event:
        case events.CostIncurred() | events.IncomeEarned():
            return (PENDING,)
        case events.CardPaid(seat, dollars, card):
            held = f"card-{seat}-{card}" if isinstance(card, Card) else f"hand-{seat}"
            return held, f"discards-{dollars}"
        case events.CardTaken(seat, card, position):
            return f"cash-{card.dollars}-{position}", f"hand-{seat}"
        case events.DiscardDrawn(seat, dollars):
            return f"discards-{dollars}", f"hand-{seat}"
        case events.FinancingDrawn(seat) | events.FinancingFailed(seat):
            return CASH, f"hand-{seat}"
        case events.CashRefreshed(dollars, drawn=drawn):
            filled = (f"cash-{dollars}-{position}" for position in range(len(drawn)))
            return CASH, *filled, f"discards-{dollars}"
    return ()


def _of_works(event: Any) -> tuple[str, ...]:
    match event:
        case events.ClaimOffered():
            return (CLAIM_DECK,)
        case events.ClaimTaken(seat, claim) | events.ClaimEmptied(seat, claim):
            return *_cards("claim", claim), f"well-{seat}"
        case events.WellDrilled(seat, _, damage):
            return f"well-{seat}", *_damage(seat, drill=damage)
        case events.DrillJammed(seat):
            return _damage(seat, drill=1)
        case events.BrineExtracted(seat):
            return f"well-{seat}", f"stock-{seat}-brine"
        case events.BrineProcessed(seat, brine, energy, lithium, damage):
            return *_stock(seat, brine, energy, lithium), *_damage(seat, plant=damage)
        case events.ProductionIntensified(seat, product, damage):
            return f"stock-{seat}-{product}", *_damage(seat, plant=damage)
        case events.PlantDamaged(seat):
            return _damage(seat, plant=1)
        case events.DamageRepaired(seat, drill, plant):
            return _damage(seat, drill, plant)
        case events.DevelopmentAdvanced(seat):
            return (f"development-{seat}",)
        case events.WarehouseOpened(seat):
            return _stock(seat, 1, 1, 1)
    return ()


def _of_trade(event: Any) -> tuple[str, ...]:
    match event:
        case events.ResourcesSold(seat, company, brine, energy, lithium):
            return f"company-{company}", *_stock(seat, brine, energy, lithium)
        case (
            events.AssetAdvanced()
            | events.PricesChanged()
            | events.CompanyClosed()
            | events.SharesGained()
        ):
            return (f"company-{event.company}",)
        case events.StackReached(_, company, level):
            return (f"stack-{company}-{level}",)
        case events.ContractSigned(_, contract):
            return (f"contract-{contract}",)
        case events.ContractFulfilled(seat, contract, brine, energy, lithium):
            return f"contract-{contract}", *_stock(seat, brine, energy, lithium)
        case events.ResearchAcquired(_, research) | events.ResearchUsed(_, research):
            return (f"research-{research}",)
        case events.TileTaken(_, tile) | events.TileUsed(_, tile):
            return (f"tile-{tile}",)
        case events.ObjectiveWon(_, objective):
            return (f"objective-{objective}",)
    return ()


def _cards(kind: str, *numbers: int | None) -> tuple[str, ...]:
    return tuple(f"{kind}-{number}" for number in numbers if number is not None)


def _damage(seat: int | None, drill: int = 0, plant: int = 0) -> tuple[str, ...]:
    parts = (("drill", drill), ("plant", plant))
    return tuple(f"damage-{seat}-{part}" for part, units in parts if units)


def _stock(seat: int | None, *units: int) -> tuple[str, ...]:
    return tuple(f"stock-{seat}-{each}" for each, n in zip(RESOURCES, units, strict=True) if n)
