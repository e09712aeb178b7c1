"""The ids of the things that an action concerns. The SVG's elements carry the same."""

from typing import Any

from .. import actions
from .._model.cards import COMPANIES, RESOURCES
from .._model.view import View


def targets(action: Any, view: View) -> tuple[str, ...] | None:
    seat = view.to_act
    rivals = [(other, seen.board) for other, seen in enumerate(view.seats) if other != seat]
    match action:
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
            parts = (("drill", drill), ("plant", plant))
            return tuple(f"damage-{seat}-{part}" for part, units in parts if units)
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
            return ("gmi-row",)
        case actions.Decline() | actions.EndTurn():
            return (f"seat-{seat}",)
    return None


def _stock(seat: int | None, *units: int) -> tuple[str, ...]:
    return tuple(f"stock-{seat}-{each}" for each, n in zip(RESOURCES, units, strict=True) if n)
