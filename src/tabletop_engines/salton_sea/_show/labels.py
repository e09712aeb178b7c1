"""An action's label: what is chosen, then what it would cost, earn, damage and open."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from tabletop_engines.authoring import Voice

from .. import actions, events
from .._model.cards import COMPANIES, Effect, Operation, Reward
from .._model.state import Board
from .._model.view import View
from .._rules.effects import improved
from .._rules.plant import REPAIR_COST
from .._rules.scoring import penalty
from . import faces
from .rehearsal import rehearse

E = TypeVar("E")
Told = Sequence[events.Event]

_PURCHASES = (
    actions.TakeClaim,
    actions.Process,
    actions.Repair,
    actions.BuyResearch,
    actions.BuyShares,
)
# Their own words hold a colon, so an arrow leads to the terms.
_WITH_EFFECT = (
    actions.Place,
    actions.PlayCard,
    actions.Repeat,
    actions.CopySpace,
    actions.CopyCard,
    actions.TakeCard,
)


def label(key: str, action: Any, view: View, voice: Voice, values: dict[str, object]) -> str:
    told, terms = rehearse(action, view), list[str]()
    gains = list(_gains(action, told or (), voice))
    match action:
        case actions.BuyShares(red, orange, blue):
            bought = zip(COMPANIES, (red, orange, blue), strict=True)
            values["shares"] = [faces.shares(n, company, voice) for company, n in bought if n]
        case actions.BuyResearch(research):
            # The card's reward may be more than the seat can take.
            reward = view.components.research.cards[research].reward if told is None else Reward()
            values["reward"] = real = [*faces.rewards(reward, voice), *gains]
            key, gains = key + ".plain" * (not real), []
        case actions.TakeCard(dollars, position):
            shown = view.cash_row(dollars).shown
            card = shown[position] if position < len(shown) else None
            face = faces.printed_text(view.components, card, voice) if card else "—"
            values |= {"effect": face, "place": position + 1}
    if told is not None:
        board = view.seats[view.to_act or 0].board
        values |= _as_improved(action, board, view, voice)
        terms += _costs(action, told, view, voice)
        terms += _work(action, told, voice)
        terms += _damage(told, board, view, voice)
        terms += _earnings(gains, told, voice)
        terms += _openings(told, voice)
        terms += _warnings(action, view, voice)
    words = voice.tell(key, action, **values)
    joint = "terms.after_effect" if isinstance(action, _WITH_EFFECT) else "terms.joined"
    return voice.say(joint, label=words, terms=", ".join(terms)) if terms else words


def _each(kind: type[E], told: Told) -> list[E]:
    return [event for event in told if isinstance(event, kind)]


def _as_improved(action: Any, board: Board, view: View, voice: Voice) -> dict[str, object]:
    """Word the action that a choice opens as the seat's permanent research makes it."""
    components = view.components

    def words(printed: Effect | None) -> str:
        assert printed is not None
        effect = improved(components, board.research, printed)
        if effect.operation is Operation.DEVELOP:  # It is done at once, so the terms say all.
            return faces.headline(effect, voice)
        if effect.operation is Operation.REPEAT:
            price = voice.say("effect.fee", amount=view.repeat_fee)
        elif effect.operation is Operation.REPAIR:
            price = voice.say("effect.repair_cost", cost=REPAIR_COST)
        else:
            return faces.effect_text(effect, voice)
        return ", ".join([faces.headline(effect, voice), price, *faces.details(effect, voice)])

    match action:
        case actions.Place(space) | actions.Repeat(space) | actions.CopySpace(space):
            return {"effect": words(components.effect(space))}
        case actions.PlayCard(card) | actions.CopyCard(card):
            return {"effect": words(components.effect(card))}
        case actions.UseResearch(number):
            effect = words(components.research.cards[number].effect)
            return {"research": voice.say("face.immediate", number=number, effect=effect)}
        case actions.UseTile(number):
            effect = words(components.benefits.tiles[number].effect)
            return {"tile": voice.say("face.tile", number=number, effect=effect)}
    return {}


def _work(action: Any, told: Told, voice: Voice) -> Iterator[str]:
    """Yield what is done unasked."""
    for event in told:
        match event:
            case events.WellDrilled(_, layers) if not isinstance(action, actions.Drill):
                yield voice.say("terms.drill", layers=layers)
            case events.BrineExtracted(_, brine) if not isinstance(action, actions.Extract):
                yield voice.say("terms.extract", goods=faces.goods(voice, brine))
            case events.ClaimEmptied(_, claim):
                yield voice.say(
                    "terms.empty_start" if claim is None else "terms.empty", number=claim
                )
            case events.BrineProcessed(_, brine):
                yield voice.say("terms.use", goods=faces.goods(voice, brine))
            case events.ContractFulfilled(_, _, brine, energy, lithium):
                yield voice.say("terms.give", goods=faces.goods(voice, brine, energy, lithium))
            case events.FinancingDrawn() | events.DiscardDrawn() if not isinstance(
                action, actions.TakeDiscard
            ):
                yield voice.say("terms.financing")
            case events.FinancingFailed():
                yield voice.say("terms.no_financing")


def _costs(action: Any, told: Told, view: View, voice: Voice) -> Iterator[str]:
    if isinstance(action, actions.Pay):
        rest = view.pending.owed - action.card.dollars
        if rest:
            yield voice.say("terms.still_owed" if rest > 0 else "terms.no_change", amount=abs(rest))
    costs = [event.amount for event in _each(events.CostIncurred, told)]
    if not costs and isinstance(action, _PURCHASES):
        costs = [0]
    for index, cost in enumerate(costs):
        yield voice.say("terms.pay_again" if index else "terms.pay", cost=cost)


def _damage(told: Told, board: Board, view: View, voice: Voice) -> Iterator[str]:
    if drill := sum(event.damage for event in _each(events.WellDrilled, told)):
        yield voice.say("terms.drill_damage", damage=drill)
    if _each(events.DrillJammed, told):
        yield voice.say("terms.jam")
    wearing = (events.BrineProcessed, events.ProductionIntensified, events.PlantDamaged)
    if plant := sum(event.damage for event in told if isinstance(event, wearing)):
        yield voice.say("terms.plant_damage", damage=plant)
    if board.plant_damage < view.stops_at <= board.plant_damage + plant:
        yield voice.say("terms.stop")


def _gains(action: Any, told: Told, voice: Voice) -> Iterator[str]:
    if incomes := _each(events.IncomeEarned, told):
        yield faces.dollars(sum(event.payable for event in incomes), voice)
    if points := sum(event.points for event in _each(events.PointsScored, told)):
        yield faces.points(points, voice)
    if not isinstance(action, actions.BuyShares):
        for event in _each(events.SharesGained, told):
            yield faces.shares(event.shares, event.company, voice)
    if steps := len(_each(events.DevelopmentAdvanced, told)):
        yield voice.say("terms.steps", count=steps)
    if tiles := len(_each(events.StackReached, told)):
        yield voice.say("terms.tiles", count=tiles)
    if _each(events.ClaimOffered, told):
        yield voice.say("terms.free_claim")


def _earnings(gains: list[str], told: Told, voice: Voice) -> Iterator[str]:
    if gains:
        yield voice.say("terms.earn", gains=gains)
    if lost := sum(event.amount - event.payable for event in _each(events.IncomeEarned, told)):
        yield voice.say("terms.unpaid", amount=lost)


def _openings(told: Told, voice: Voice) -> Iterator[str]:
    for kind, name in (
        (events.WarehouseOpened, "warehouses"),
        (events.EngineerRecruited, "engineers"),
        (events.ObjectiveWon, "objectives"),
    ):
        if count := sum(isinstance(event, kind) for event in told):
            yield voice.say(f"terms.{name}", count=count)


def _warnings(action: Any, view: View, voice: Voice) -> Iterator[str]:
    """Yield what a choice commits its seat to, after this step."""
    match action:
        case actions.Sign(contract):
            if points := penalty(view.components.contracts.cards[contract]):
                yield voice.say("terms.penalty", points=points)
        case actions.Sell(company) if view.company(company).sales_left == 1:
            another = any(each.prices is None for each in view.companies)
            yield voice.say(
                "terms.close_last" if another and not view.last_round else "terms.close"
            )
