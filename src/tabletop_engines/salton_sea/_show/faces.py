"""What each card and tile says, in words."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop_engines.authoring import Voice

from .._model.cards import RESOURCES, Card, Effect, Operation, Resource, Reward
from .._model.components import Components, Goal, Objective, Prices
from .._model.meaning import COUNTED, face

MODIFIERS = ("fee", "discount", "ignore", "wear", "damage_spared", "brine_spared", "mixes")

_face = lru_cache(256)(face)


def dollars(amount: int, voice: Voice) -> str:
    return voice.say("face.dollars", amount=amount)


def points(amount: int, voice: Voice) -> str:
    return voice.say("face.points", points=amount)


def card_name(card: Card, voice: Voice) -> str:
    return voice.say("face.card", dollars=card.dollars, operation=card.operation)


def goods(voice: Voice, brine: int = 0, energy: int = 0, lithium: int = 0) -> str:
    units = zip(RESOURCES, (brine, energy, lithium), strict=True)
    return voice.join(voice.say(f"goods.{resource}", count=n) for resource, n in units if n)


def headline(effect: Effect, voice: Voice, *, permanent: bool = False) -> str:
    name = voice.word(effect.operation)
    if effect.operation is Operation.SCORE:
        return points(effect.bonus_points(), voice)
    if effect.operation not in COUNTED or not effect.strength:
        return name
    return f"{name} {'+' * permanent}{effect.strength}"


def details(effect: Effect, voice: Voice, *, permanent: bool = False) -> Iterator[str]:
    effect = _face(effect, permanent=permanent)  # A value that does nothing is never shown.
    if effect.operation is Operation.SCORE:
        return
    if effect.operation is Operation.PROCESS and not permanent:
        costs = {Resource.ENERGY: effect.energy_cost, Resource.LITHIUM: effect.lithium_cost}
        for product, cost in costs.items():
            if effect.only in (None, product):
                yield voice.say("effect.unit_cost", product=product, cost=cost)
    for name in MODIFIERS:
        if amount := getattr(effect, name):
            yield voice.say(f"effect.{name}", amount=amount)
    if effect.trades:
        yield voice.say("effect.trades", layers=effect.strength - 1, amount=effect.ignore + 1)
    tiers = max(len(effect.points), len(effect.money))
    for units in range(1, tiers + 1):
        gains = Reward(effect.bonus_points(units), effect.bonus_money(units))
        if bonus := " ".join(f"+{part}" for part in rewards(gains, voice)):
            yield bonus if tiers == 1 else voice.say("effect.tier", units=units, bonus=bonus)


def effect_text(effect: Effect, voice: Voice, *, permanent: bool = False) -> str:
    name = headline(effect, voice, permanent=permanent)
    return ", ".join([name, *details(effect, voice, permanent=permanent)])


def printed_text(components: Components, of: Card | Operation, voice: Voice) -> str:
    effect = components.effect(of)
    if effect is None:  # This set has no such card.
        return voice.word(of.operation if isinstance(of, Card) else of)
    return effect_text(effect, voice)


def rewards(reward: Reward, voice: Voice) -> Iterator[str]:
    if reward.points:
        yield points(reward.points, voice)
    if reward.money:
        yield dollars(reward.money, voice)
    if reward.development:
        yield voice.say("reward.development", steps=reward.development)
    if reward.company is not None:
        yield shares(reward.shares, reward.company, voice)
    if reward.claim:
        yield voice.say("reward.claim")


def reward_text(reward: Reward, voice: Voice) -> str:
    return ", ".join(rewards(reward, voice)) or voice.say("list.empty")


def purchase_reward(reward: Reward, voice: Voice) -> str:
    gains = ", ".join(rewards(reward, voice))
    return gains and f"→ {gains}"


def shares(count: int, company: str, voice: Voice) -> str:
    return voice.say(f"shares.{company}", count=count)


def claim_text(components: Components, number: int | None, voice: Voice) -> str:
    claim = components.claims.start if number is None else components.claims.cards[number]
    return voice.say(
        "face.start" if number is None else "face.claim",
        number=number,
        brine="/".join(map(str, claim.brine)),
        rocks="/".join(map(str, claim.rocks)),
        reward=reward_text(claim.reward, voice),
    )


def contract_text(components: Components, number: int, voice: Voice) -> str:
    card = components.contracts.cards[number]
    needs, reward = goods(voice, card.brine, card.energy, card.lithium), card.reward
    values = {"number": number, "company": card.company, "needs": needs}
    return voice.say("face.contract", **values, reward=reward_text(reward, voice))


def research_text(components: Components, number: int, voice: Voice) -> str:
    card = components.research.cards[number]
    key = "face.permanent" if card.permanent else "face.immediate"
    effect = effect_text(card.effect, voice, permanent=card.permanent)
    return voice.say(key, number=number, effect=effect, points=card.points)


def tile_text(components: Components, number: int, voice: Voice) -> str:
    effect = effect_text(components.benefits.tiles[number].effect, voice)
    return voice.say("face.tile", number=number, effect=effect)


def goal(card: Objective, voice: Voice) -> str:
    if card.goal in (Goal.CONTRACTS, Goal.SHARES):
        return voice.say(f"goal.{card.goal}", company=card.company)
    return voice.word(card.goal)


def goal_text(components: Components, number: int, voice: Voice) -> str:
    card = components.objectives.cards[number]
    term = "long" if card.at_least is None else "short"
    return voice.say(f"face.{term}_term", goal=goal(card, voice), count=card.at_least)


def prices_text(prices: Prices, voice: Voice) -> str:
    return voice.say(
        "face.prices", brine=prices.brine, energy=prices.energy, lithium=prices.lithium
    )


def gmi_text(components: Components, number: int, voice: Voice) -> str:
    return ", ".join(gmi_actions(components, number, voice))


def gmi_actions(components: Components, number: int, voice: Voice) -> list[str]:
    card = components.gmi.cards[number]
    return [
        voice.word(action) + f" {card.layers}" * (action is Operation.DRILL)
        for action in dict.fromkeys(card.actions)
    ]
