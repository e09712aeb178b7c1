"""Whole turns, played out by the rules and judged by the table that they leave."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from tabletop_engines.authoring import Rehearsal, replace

from .. import events
from .._fold import folds
from .._model.state import CashRow, Phase, State
from .._rules.legality import RULES, legal_actions
from ..actions import Action, Pay, UseTile
from . import payments
from .prospects import Judge

_UNDER_WAY = (Phase.DETAIL, Phase.FEE)
# GMI's turn or the round's end would follow, whose luck would drown a plan's worth.
_ENDS = (events.TurnBegan, events.RoundEnded)
_HOPELESS = 9  # Points behind the best plan, which no card collected or tile picked makes up.

_lead = attrgetter("lead")


class Plan(NamedTuple):
    """Steps in a row, where they lead, whether the action is done, and the seat's lead there."""

    line: tuple[Action, ...]
    state: State
    is_done: bool
    lead: float = 0


class Planner:
    """Plans one seat's turns from a state. A tile is a decision of its own."""

    def __init__(self, judge: Judge, state: State, seat: int) -> None:
        self.judge, self.seat = judge, seat
        self.weights = judge.weights(state, self.seat)
        ones, threes, fives = map(self._ordinary, state.cash)
        self.start = Plan((), replace(state, cash=(ones, threes, fives)), is_done=False)

    def _ordinary(self, row: CashRow) -> CashRow:
        """Make every face-down card a middling one, so that no plan counts on a lucky draw."""
        cards = sorted(row.deck + row.discards, key=lambda card: (self.weights.get(card, 0), card))
        middling = tuple(cards[len(cards) // 2 :][:1])
        return CashRow(middling * len(row.deck), row.shown, middling * len(row.discards))

    def worth_trying(self, state: State, actions: Sequence[Action]) -> Sequence[Action]:
        """Pay and collect by rule, and keep the tiles until the engineer has been placed."""
        phase = state.phase
        if len(actions) == 1:
            return actions
        if phase is Phase.ACTION:
            return [action for action in actions if type(action) is not UseTile] or actions
        if phase is Phase.COLLECT:
            return [payments.pick(state, self.seat, actions, self.weights)]
        if phase is Phase.PAY or phase is Phase.FEE:
            wishes = map(Pay, payments.payment(state, self.seat, self.weights))
            return [next((wish for wish in wishes if wish in actions), actions[0])]
        return actions

    def plans(self, start: Plan, actions: Sequence[Action]) -> list[Plan]:
        """Return a finished plan for each promising action, the best first."""
        drafts = [self._best(start, [action]) for action in self.worth_trying(start.state, actions)]
        enough = max(map(_lead, drafts)) - _HOPELESS
        plans = [self._finished(draft) for draft in drafts if draft.lead > enough]
        return sorted(plans, key=_lead, reverse=True)

    def lead_after(self, turns: int) -> float:
        """Return the lead after the seat's next turns of this round, if its rivals stood still."""
        plan, turn_began = self.start, folds.by_type[events.TurnBegan]
        for _ in range(turns):
            if plan.state.result is None and plan.state.seats[self.seat].idle:
                state = turn_began(plan.state, events.TurnBegan(self.seat))
                plan = self.plans(Plan((), state, is_done=False), legal_actions(state))[0]
        return self.judge.lead(plan.state, self.seat)

    def _best(self, plan: Plan, actions: Sequence[Action]) -> Plan:
        return max(map(self._judged, self._carried_out(plan, actions)), key=_lead)

    def _carried_out(self, plan: Plan, actions: Sequence[Action]) -> Iterator[Plan]:
        """Yield each way to go on until there is something to judge."""
        for action in actions:
            longer = _extended(plan, action)
            if longer.is_done or longer.state.phase not in _UNDER_WAY:
                yield longer
            else:
                yield from self._carried_out(longer, self._next_steps(longer))

    def _finished(self, draft: Plan) -> Plan:
        plan = draft
        while not plan.is_done:
            steps = self._next_steps(plan)
            plan = self._best(plan, steps) if len(steps) > 1 else _extended(plan, steps[0])
        return plan if plan is draft else self._judged(plan)

    def _next_steps(self, plan: Plan) -> Sequence[Action]:
        return self.worth_trying(plan.state, legal_actions(plan.state))

    def _judged(self, plan: Plan) -> Plan:
        return Plan(plan.line, plan.state, plan.is_done, self.judge.lead(plan.state, self.seat))


def _extended(plan: Plan, action: Action) -> Plan:
    draft = Rehearsal(plan.state, folds, until=_ENDS)
    goes_on = draft.play(RULES[type(action)].play, action)
    is_done = not goes_on or draft.state.phase in (Phase.ACTION, Phase.AFTER_ACTION)
    return Plan((*plan.line, action), draft.state, is_done)
