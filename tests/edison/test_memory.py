"""What a seat remembers, and bets that are placed at once."""

from collections import Counter

import pytest

from tabletop_engines import Match, edison
from tabletop_engines.bots import play_out, random_bot

GAME = edison.GAME


@pytest.mark.parametrize("players", [3, 4])
def test_no_guess_puts_a_played_card_back_in_a_secret_hand(players):
    opening = edison.new_game(players=players, seed=1, variant="advanced_secret_hands")
    match = play_out(Match.start(GAME, opening), [random_bot] * players)
    left = [Counter(opening.components.deck.cards) for _ in range(players)]
    forgetful = 0
    for position, step in enumerate(match.steps[:-1], 1):
        if step.action.code == "play":
            left[step.seat][step.action.card] -= 1
        story = match.goto(position).story(position % players)
        assert [Counter(each.hand) for each in GAME.sample(story, position).seats] == left
        forgetful += [Counter(x.hand) for x in GAME.sample(story.view, position).seats] != left
    assert forgetful > match.length / 2


def test_bets_may_be_placed_in_any_order_from_one_token():
    opening = Match.start(GAME, edison.new_game(players=4, seed=1, advanced=True))
    bets = [opening.frame(seat).choices[0].action for seat in range(4)]
    match, asked = opening, []
    for seat in (2, 0, 3, 1):
        asked.append(match.deciding)
        view = match.frame(seat).view
        assert (
            GAME.why_not(view, bets[seat]) is None and GAME.view(GAME.sample(view, 1), seat) == view
        )
        match = match.submit(bets[seat], seat=seat, token=opening.token)
    assert asked == [(0, 1, 2, 3), (0, 1, 3), (1, 3), (1,)]
    in_order = opening
    for bet in bets:
        in_order = in_order.play(bet)
    loaded = Match.loads(match.dumps())
    loaded.verify()
    assert loaded.state == in_order.state and loaded.deciding == (0,)


def test_the_status_has_the_turn_its_limit_and_the_points_that_may_be_known():
    match = play_out(Match.start(GAME, edison.new_game(players=4, seed=1)), [GAME.bot] * 4).goto(40)
    status = GAME.status(match.frame(1).view)
    assert (status.round, status.last_round) == (match.state.turn, 4 * 18 // 3)
    assert status.points == (None, GAME.score(match.state).points[1], None, None)


@pytest.mark.parametrize(
    ("players", "variant", "said", "unsaid"),
    [
        (4, "standard", ["ramp", "barrier", "skids", "The fourth moves"], ["splits", "never call"]),
        (3, "standard", ["never call a scoring"], ["splits"]),
        (3, "advanced_secret_hands", ["splits exactly 10", "Rivals see only"], ["never call"]),
    ],
)
def test_the_rules_are_those_of_the_set_up(players, variant, said, unsaid):
    note = GAME.explain("rules", edison.view(edison.new_game(players=players, variant=variant), 0))
    assert note.sections[0].title == "In short"
    assert all(x in note.text for x in said) and not any(x in note.text for x in unsaid)
