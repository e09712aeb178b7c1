"""Each choice's place in a menu, where its fields alone would show only a number or a code."""

from tabletop_engines import MenuEntry
from tabletop_engines.authoring import Voice

from .. import actions
from .._model.view import View
from . import faces


def menu(action: actions.Action, view: View, voice: Voice) -> list[MenuEntry] | None:
    levels = _levels(action, view, voice)
    if not levels:
        return None
    entries = [
        MenuEntry(voice.say(f"field.{field}"), voice.word(label, "cap"))
        for field, label in levels.items()
    ]
    return [MenuEntry("", voice.say(f"menu.{action.code}")), *entries]


def _levels(action: actions.Action, view: View, voice: Voice) -> dict[str, object]:
    """A card goes first by its action when it is played, and by its worth when it is money."""
    box = view.components
    match action:
        case actions.PlayCard(card) | actions.CopyCard(card):
            return {"space": card.operation, "dollars": faces.dollars(card.dollars, voice)}
        case actions.Pay(card):
            return {"dollars": faces.dollars(card.dollars, voice), "card": card.operation}
        case actions.TakeCard(dollars, position):
            shown = view.cash_row(dollars).shown[position]
            name = shown and shown.operation
            face = voice.say("label.nth_card", action=name, place=position + 1)
            return {"dollars": faces.dollars(dollars, voice), "card": face}
        case actions.TakeDiscard(dollars):
            return {"dollars": faces.dollars(dollars, voice)}
        case actions.TakeClaim(claim):
            return {"claim": faces.claim_text(box, claim, voice)}
        case actions.Sign(contract) | actions.Fulfil(contract):
            return {"contract": faces.contract_text(box, contract, voice)}
        case actions.BuyResearch(research) | actions.UseResearch(research):
            return {"research": faces.research_text(box, research, voice)}
        case actions.PickTile(tile) | actions.UseTile(tile):
            return {"tile": faces.tile_text(box, tile, voice)}
    return {}
