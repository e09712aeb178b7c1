"""Names for the cards, tiles and other records, for a screen that draws its own."""

from collections.abc import Callable, Sequence

from tabletop_engines.authoring import Voice

from .._model.cards import ORDER, Card, Effect, Reward
from .._model.components import (
    CardKind,
    Claim,
    Components,
    Contract,
    GmiCard,
    Objective,
    Prices,
    Research,
    Tile,
)
from .._model.state import Cause, Stack
from .._model.view import View
from . import faces


def piece(item: object, view: View, voice: Voice) -> str | None:
    components = view.components

    def numbered(
        box: Sequence[object], face: Callable[[Components, int, Voice], str]
    ) -> str | None:
        # Two cards may be alike, and a card from JSON is only equal to ours.
        found = [n for n, each in enumerate(box) if each is item]
        found = found or [n for n, each in enumerate(box) if each == item]
        return face(components, found[0], voice) if found else None

    match item:
        case Card():
            effect = faces.printed_text(components, item, voice)
            return voice.say("face.action_card", dollars=item.dollars, effect=effect)
        case CardKind(dollars, _, printed):
            return voice.say(
                "face.action_card", dollars=dollars, effect=faces.effect_text(printed, voice)
            )
        case Claim() if item == components.claims.start:
            return faces.claim_text(components, None, voice)
        case Claim():
            return numbered(components.claims.cards, faces.claim_text)
        case Contract():
            return numbered(components.contracts.cards, faces.contract_text)
        case Research():
            return numbered(components.research.cards, faces.research_text)
        case Tile():
            return numbered(components.benefits.tiles, faces.tile_text)
        case Objective():
            return numbered(components.objectives.cards, faces.goal_text)
        case GmiCard():
            return numbered(components.gmi.cards, faces.gmi_text)
        case Effect():
            return faces.effect_text(item, voice)
        case Reward():
            return faces.reward_text(item, voice)
        case Prices():
            return faces.prices_text(item, voice)
        case Stack(company, level):
            shares = components.companies.tracks[ORDER[company]].stacks[level]
            return voice.say("label.stack", shares=faces.shares(shares, company, voice))
        case Cause():
            return voice.say(f"score.{item}")
    return None
