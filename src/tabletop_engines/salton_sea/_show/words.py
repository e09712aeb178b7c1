"""Sentences and prompts."""

from typing import Any

from tabletop_engines.authoring import Voice

from .. import events, refusals
from .._model.cards import Card, Operation
from .._model.state import GMI, Phase
from .._model.view import View
from .._rules.operations import PROCEDURES
from . import faces
from .labels import label

_FACES = {
    "claim": faces.claim_text,
    "contract": faces.contract_text,
    "research": faces.research_text,
    "tile": faces.tile_text,
    "objective": faces.goal_text,
}


def phrase(key: str, item: Any, view: View, voice: Voice) -> str:
    values = _pieces(item, view, voice)
    if key.startswith("action."):
        return label(key, item, view, voice, values)
    match item:
        case events.IncomeEarned(_, amount, payable) if payable < amount:
            key += ".short"
        case events.RoundBegan():
            voice = voice.about(item.first_player)
        case events.ClaimEmptied(claim=None):
            key += ".start"
        case events.BrineProcessed(_, brine, energy, lithium, damage):
            values["goods"] = faces.goods(voice, 0, energy, lithium)
            values["used"] = faces.goods(voice, brine)
            key += ".damaged" * bool(damage)
        case events.WellDrilled(damage=damage) if damage:
            key += ".damaged"
        case events.SharesGained(_, company, shares):
            values["shares"] = faces.shares(shares, company, voice)
        case events.PricesChanged(_, tile):
            values["prices"] = faces.prices_text(view.components.prices.tiles[tile], voice)
        case events.GmiCardRevealed(card):
            values["actions"] = faces.gmi_text(view.components, card, voice)
        case events.EngineerRecruited(seat) if view.gmi_row and seat == GMI:
            key += ".gmi"
        case events.ClaimsDealt(()) | refusals.BrineOutOfReach(0) | refusals.WellTooShallow(0):
            key += ".none"
        case events.ClaimsDealt(drawn):
            values["cards"] = [faces.claim_text(view.components, n, voice) for n in drawn]
        case events.ResearchRefreshed(_, drawn):
            values["cards"] = [faces.research_text(view.components, n, voice) for n in drawn]
        case events.ContractsRefreshed(_, drawn):
            values["cards"] = [faces.contract_text(view.components, n, voice) for n in drawn]
        case events.CashRefreshed(drawn=drawn):
            values["drawn"] = [voice.word(card.operation) for card in drawn]
    return voice.tell(key, item, **values)


def _pieces(item: Any, view: View, voice: Voice) -> dict[str, object]:
    """Word the cards, tiles and resources that an item's fields name."""
    components, values = view.components, dict[str, object]()
    for name, face in _FACES.items():
        if (number := getattr(item, name, None)) is not None:
            values[name], values["number"] = face(components, number, voice), number
    if isinstance(card := getattr(item, "card", None), Card):
        values["card"] = faces.card_name(card, voice)
        values["effect"] = faces.printed_text(components, card, voice)
        values["dollars"] = card.dollars
    if isinstance(space := getattr(item, "space", None), Operation):
        values["effect"] = faces.printed_text(components, space, voice)
    units = [getattr(item, name, 0) for name in ("brine", "energy", "lithium")]
    if any(units) or hasattr(item, "brine"):
        values["goods"] = faces.goods(voice, *units)
    if hasattr(item, "drill"):
        parts = (("drill", item.drill), ("plant", item.plant))
        values["repairs"] = [voice.say(f"repair.{part}", count=n) for part, n in parts if n]
    return values


def prompt(view: View, voice: Voice) -> tuple[str, str]:
    pending, code = view.pending, view.phase.value
    if view.phase is Phase.DETAIL:
        # Between two events of one step, the action in hand may be one that asks nothing.
        operation = pending.effect.operation if pending.effect else None
        code = operation.value if operation and operation in PROCEDURES else Phase.ACTION.value
    effect = faces.effect_text(pending.effect, voice) if pending.effect else ""
    words = voice.say(f"prompt.{code}", owed=pending.owed, income=pending.income, effect=effect)
    if view.last_round and code == Phase.ACTION:  # No event can know, so each turn says so.
        words = voice.say("label.last_prompt", prompt=words)
    return code, words


def heading(view: View, voice: Voice) -> str:
    return voice.say("label.last_round" if view.last_round else "label.round", round=view.round)


def summary(view: View, seat: int, points: str, voice: Voice) -> str:
    """Sum a seat up: its points, already in words, its money, and whether it goes first."""
    parts = [points, faces.dollars(view.seats[seat].money, voice)]
    if view.result is None and seat == view.first_player:
        parts.append(voice.say("label.first"))
    return ", ".join(parts)
