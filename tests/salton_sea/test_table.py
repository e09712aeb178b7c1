import json

import pytest
from attrs import evolve

from tabletop_engines import (
    FormatError,
    Match,
    Wording,
    salton_sea,
)
from tabletop_engines import refusals as shared
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.salton_sea import GAME, Card, Operation, events
from tabletop_engines.salton_sea.actions import (
    Fulfil,
    Pay,
    Place,
    PlayCard,
    Sell,
    TakeClaim,
)
from tests.salton_sea.positions import RED, do, position, seen
from tests.support import refusal


def test_a_rival_sees_only_the_backs_of_cards():
    view = seen(do(position("sell_1 sell_5 drill_5", tiles=(4,)), "finance"), 1)
    assert (view.seats[0].hand, view.seats[0].backs, view.seats[0].money) == (None, (1, 0, 2), 12)
    assert (view.pending.fresh, view.pending.fresh_backs) == (None, (1, 0, 0))


def test_a_card_in_two_places_is_refused():
    state = position("sell_5")
    with pytest.raises(FormatError, match="114 action cards"):
        GAME.check(evolve(state, hands=(state.hands[0], state.hands[0])))


def test_a_choice_says_what_it_costs_or_earns():
    def label(state, action, lang="en"):
        return GAME.describe(action, seen(state), wording=Wording(lang))

    state = do(position("sell_5", energy=1, lithium=1), "sell_5")
    sale = Sell(RED, energy=1, lithium=1)
    assert label(state, sale).endswith("to the red company: earn $16 and 1 VP")
    assert label(state, sale, "fr").startswith("Vendre 1 énergie et 1 lithium à la société rouge")
    assert label(do(position(), "claim_5"), TakeClaim(4)).endswith("pay $4")


def test_the_bot_beats_chance_and_uses_all_thirteen_actions():
    used = set()
    for seed in range(6):
        opening = Match.start(GAME, salton_sea.new_game(players=2, seed=seed))
        match = play_out(opening, [GAME.bot, random_bot], seed=seed)
        assert salton_sea.score(match.state).winners == (0,)
        for action in (step.action for step in match.steps if step.seat == 0):
            match action:
                case Place(space):
                    used.add(space)
                case PlayCard(card):
                    used.add(card.operation)
                case Fulfil():
                    used.add(Operation.FULFIL)
    assert len(used) == 13


def test_each_action_waits_for_its_own_question():
    paying, placing = do(position(), "develop"), position()
    for action in GAME.action_space(paying):
        if not isinstance(action, Pay):
            assert refusal(paying, action) == shared.NotNow()
    assert refusal(placing, Pay(Card.SELL_1)) == shared.NotNow()


@pytest.mark.parametrize(
    ("event", "field"),
    [
        (events.FinancingDrawn(0, Card.REPAIR_1), "114 action cards"),
        (events.CardTaken(0, Card.SIGN_5, 0), "114 action cards"),
        (events.ClaimsDealt((4,)), "claims"),
        (events.ResearchRefreshed(24, (25,)), "research"),
        (events.ContractsRefreshed(18, (19,)), "contracts"),
        (events.ResearchUsed(0, 13), "research"),
        (events.ObjectiveWon(0, 0), "objective"),
    ],
)
def test_a_log_that_makes_a_piece_appear_is_refused(event, field):
    header, line = Match.start(GAME, position()).play(Place(Operation.FINANCE)).dumps().splitlines()
    step = json.loads(line)
    step["events"].insert(0, GAME.to_json(event))
    with pytest.raises(FormatError, match=f"incoherent.*{field}"):
        Match.loads(f"{header}\n{json.dumps(step)}\n")
