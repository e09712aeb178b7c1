"""An effect in full sentences, and what the notes share."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from tabletop_engines.authoring import Voice

from ..._model.cards import Card, Effect, Operation, Resource, Reward
from ..._model.meaning import face
from ..._model.view import View
from ..._rules.effects import improved
from ..._rules.plant import INTENSIFYING_DAMAGE, REPAIR_COST
from .. import faces

Found: TypeAlias = tuple[str, Iterable[str]] | None
"""A note's title and sentences, if there is such a target."""


def index(text: str, count: int) -> int | None:
    """Read the number in an id, if it is one of `count`."""
    return next((number for number in range(count) if text == str(number)), None)


def action(printed: Effect, view: View, voice: Voice, seat: int | None = None) -> Iterator[str]:
    """Say what an action does, and what a seat's permanent research makes of it."""
    effect = face(printed)
    operation = effect.operation
    yield voice.say(
        f"does.{operation}",
        count=effect.strength,
        points=effect.bonus_points(),
        cost=view.repeat_fee if operation is Operation.REPEAT else REPAIR_COST,
    )
    if operation is Operation.PROCESS:
        yield from _processing(effect, voice)
    yield from extras(effect, voice)
    if seat is not None and seat < view.players:  # GMI ignores its research.
        better = improved(view.components, view.seats[seat].board.research, printed)
        if face(better) != effect:
            yield voice.say(
                "note.improved", seat=voice.name(seat), effect=faces.effect_text(better, voice)
            )


def _processing(effect: Effect, voice: Voice) -> Iterator[str]:
    costs = {Resource.ENERGY: effect.energy_cost, Resource.LITHIUM: effect.lithium_cost}
    for product, cost in costs.items():
        if effect.only in (None, product):
            yield voice.say("extra.unit_cost", product=product, cost=cost)
    if effect.only is None:
        yield voice.say(
            "extra.intensify", **{str(each): n for each, n in INTENSIFYING_DAMAGE.items()}
        )


def extras(effect: Effect, voice: Voice) -> Iterator[str]:
    """Say what the face of an effect adds to the plain action."""
    for name in faces.MODIFIERS:
        if amount := getattr(effect, name):
            yield voice.say(f"extra.{name}", amount=amount)
    if effect.trades:
        yield voice.say("extra.trades")
    tiers = max(len(effect.points), len(effect.money)) * (effect.operation is not Operation.SCORE)
    for units in range(1, tiers + 1):
        gains = Reward(effect.bonus_points(units), effect.bonus_money(units))
        if bonus := list(faces.rewards(gains, voice)):
            yield voice.say("extra.bonus" if tiers == 1 else "extra.tier", units=units, bonus=bonus)


def action_card(card: Card, view: View, voice: Voice, seat: int | None) -> Iterator[str]:
    yield voice.say("note.action_card", dollars=card.dollars)
    if effect := view.components.effect(card):
        yield from action(effect, view, voice, seat)


def reward(gains: Reward, voice: Voice) -> list[str]:
    """List a reward without abbreviations."""
    parts = list(faces.rewards(Reward(gains.points, gains.money), voice))
    if gains.development:
        parts.append(voice.say("terms.steps", count=gains.development))
    if gains.company is not None:
        parts.append(faces.shares(gains.shares, gains.company, voice))
    return parts + [voice.say("terms.free_claim")] * gains.claim
