from attrs import evolve

from tabletop_engines import ScoreLine, edison
from tabletop_engines.edison import GAME, Card, Weights
from tabletop_engines.edison.actions import CallScoring, DeclineScoring, Move, Play
from tabletop_engines.edison.events import CardsRanOut, ScoringDeclined
from tests.edison.positions import (
    ROCKET,
    ROLLER,
    SAILER,
    TRACK,
    ZEPPELIN,
    drive,
    ordered,
    play,
    position,
    scores,
)
from tests.support import codes, with_seat


def scoring(state, answer=CallScoring):
    """Seat 1 plays the 2, the zeppelin goes forward, and seat 1 answers."""
    return edison.apply(drive(state, 2).state, answer())


def ended(state):
    return play(with_seat(state, 1, hand=()), "forward")


def test_ed_19_whoever_played_the_2_decides_after_the_move():
    state = play(position(), "forward", "zeppelin_rocket", "distance_2")
    state = edison.apply(state, Move(ZEPPELIN, TRACK))
    assert state.to_act == 2
    assert edison.legal_actions(state) == (CallScoring(), DeclineScoring())
    called, declined = (edison.apply(state, action) for action in edison.legal_actions(state))
    assert scores(called) == (2, 0, 0, 0) and scores(declined) == (0, 0, 0, 0)
    assert GAME.step(state, DeclineScoring()).events[0] == ScoringDeclined(2)
    assert called.to_act == declined.to_act == 1
    assert "scoring_due" not in codes(drive(position(), 1))


def test_ed_20_a_scoring_adds_each_manhole_and_may_go_negative():
    state = scoring(position(zeppelin=16, rocket=13, sailer=9, roller=9, scores=(1, 2, 0, 5)))
    assert scores(state) == (19, -5, 9, 14)


def test_ed_20_ed_47_skidders_the_start_and_presentation_score_nothing():
    state = position(zeppelin=16, rocket="19 skidding", sailer="presented", scores=(0, 0, 15, 0))
    assert scores(scoring(state)) == (18, 0, 15, 0)


def test_ed_48_the_2_counts_even_if_nothing_moved():
    state = ordered(position(zeppelin=15, rocket=15), -2)
    assert scores(edison.apply(state, CallScoring())) == (15, 15, 0, 0)


def test_ed_21_the_game_ends_with_a_last_scoring_when_a_seat_cannot_play():
    state = with_seat(position(zeppelin=9), 1, hand=(Card.FORWARD, Card.BACKWARD))
    step = GAME.step(state, Play(Card.FORWARD))
    assert codes(step) == ["card_played", "cards_ran_out", "vehicle_scored", "game_ended"]
    assert step.events[1] == CardsRanOut(1)
    assert scores(step.state) == (9, 0, 0, 0) and edison.legal_actions(step.state) == ()


def test_ed_49_an_incomplete_turns_2_does_nothing():
    state = play(with_seat(position(zeppelin=9), 1, hand=()), "distance_2")
    assert edison.score(state).final and scores(state) == (9, 0, 0, 0)


def test_ed_49_a_mover_needs_no_cards():
    assert not edison.score(drive(with_seat(position(), 3, hand=()), 1).state).final


def test_ed_49_the_last_scoring_follows_even_an_interim_one():
    state = scoring(with_seat(position(), 1, hand=(Card.DISTANCE_2,)))
    assert edison.score(state).final and scores(state) == (4, 0, 0, 0)


def test_ed_22_the_rulebooks_188_points():
    card = Weights(zeppelin=2, rocket=3, sailer=0, roller=1)
    assert card in position().components.rankings.four_players
    state = ended(with_seat(position(scores=(21, 38, 11, 32)), 0, weights=card))
    assert edison.score(state).points[0] == 188
    lines = {ScoreLine("rocket", 114), ScoreLine("zeppelin", 42), ScoreLine("roller", 32)}
    assert set(edison.score(state).breakdown[0]) == lines
    assert edison.view(state, None).seats[0].weights == card


def test_ed_22_ed_42_negatives_and_presented_vehicles_are_multiplied_and_the_highest_wins():
    state = ended(position(zeppelin="presented", scores=(15, -4, 0, 0)))
    weights = [seat.weights for seat in edison.view(state, None).seats]
    score = edison.score(state)
    assert list(score.points) == [15 * card.zeppelin - 4 * card.rocket for card in weights]
    assert [weights[seat].zeppelin for seat in score.winners] == [3]


def test_ed_50_scores_have_no_cap_and_ties_share_the_win():
    score = edison.score(ended(position(scores=(100, 100, 100, 100))))
    assert (score.points, score.ranks, score.winners) == ((600,) * 4, (1,) * 4, (0, 1, 2, 3))


def test_ed_25_ed_51_three_players_who_called_no_scoring_add_the_zeppelin():
    start = position(3, scores=(5, 0, 0, 0))
    assert edison.score(scoring(start)).points == (7, 0, 7)
    assert edison.score(scoring(start, DeclineScoring)).points == (5, 5, 5)
    assert edison.score(start).breakdown[0][-1] == ScoreLine("zeppelin_bonus", 5)
    assert edison.score(position(3, scores=(-5, 0, 0, 0))).points == (0, 0, 0)


def test_ed_26_two_players_total_their_favourites():
    state = position(2, scores=(1, 20, 300, -4000))
    worth = {ZEPPELIN: 1, ROCKET: 20, SAILER: 300, ROLLER: -4000}
    expected = [sum(map(worth.get, seat.favourites)) for seat in edison.view(state, None).seats]
    assert list(edison.score(state).points) == expected


def test_ed_33_advanced_for_three_has_the_three_player_order_and_no_bonus():
    state = edison.new_game(players=3, seed=1, advanced=True)
    for _ in range(3):
        state = edison.apply(state, edison.legal_actions(state)[0])  # All ten on the favourite.
    state = evolve(state, racers=position(scores=(1, 2, 3, 4)).racers)
    worth = {ZEPPELIN: 10, ROCKET: 20, SAILER: 30, ROLLER: 40}
    expected = [worth[edison.view(state, seat).seats[seat].favourites[0]] for seat in range(3)]
    assert list(edison.score(state).points) == expected
    assert ordered(state, 1).to_act == 0
