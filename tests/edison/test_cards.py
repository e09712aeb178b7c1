import pytest

from tabletop_engines import edison
from tabletop_engines.edison import GAME, Card, CardType
from tabletop_engines.edison.actions import CallScoring, Move, Play
from tabletop_engines.edison.refusals import CardNotHeld, TypeAlreadyPlayed, VehicleNotNamed
from tabletop_engines.refusals import NotNow
from tests.edison.positions import ROCKET, SAILER, TRACK, ZEPPELIN, drive, moves, play, position
from tests.support import codes, refusal, with_seat


def types(state):
    return {action.card.type for action in edison.legal_actions(state)}


def test_ed_5_ed_6_the_rulebooks_example_turn():
    state = position(zeppelin=9, rocket=12)
    assert types(state) == set(CardType)
    state = play(state, "zeppelin_rocket")
    assert types(state) == {"distance", "direction"} == set(edison.view(state, None).permitted)
    assert refusal(state, Play(Card.SAILER_ROLLER)) == TypeAlreadyPlayed(CardType.CHOICE)
    state = play(state, "forward")
    assert types(state) == {"distance"}
    state = play(state, "distance_5")
    assert state.to_act == 3
    assert moves(state) == {(ZEPPELIN, TRACK): 14, (ROCKET, TRACK): 17}
    assert refusal(state, Move(SAILER, TRACK)) == VehicleNotNamed(SAILER)


@pytest.mark.parametrize(
    ("players", "order"),
    [(4, "0123 1230"), (3, "0120 1201"), (2, "0101 1010")],
    ids=["ed_5", "ed_24", "ed_27"],
)
def test_ed_18_ed_24_ed_27_who_plays_and_who_moves(players, order):
    state, seats = position(players), []
    for distance in ("distance_1", "distance_6"):
        for card in ("zeppelin_rocket" if seats else "sailer_roller", distance, "forward"):
            seats.append(state.to_act)
            state = play(state, card)
        seats.append(state.to_act)
        assert edison.view(state, None).mover == state.to_act
        state = edison.apply(state, edison.legal_actions(state)[0])
    assert seats == [int(seat) for seat in order.replace(" ", "")]


def test_ed_18_played_cards_never_return():
    view = edison.view(drive(position(), 1).state, None)
    assert view.played == () and view.turn == 2
    assert [seat.hand_size for seat in view.seats] == [17, 17, 17, 18]
    assert refusal(drive(position(), 1).state, Play(Card.DISTANCE_1)) == CardNotHeld("distance_1")


def test_ed_36_a_card_that_stalls_the_turn_is_legal():
    state = play(position(zeppelin=15, rocket=15), "zeppelin_rocket", "distance_3")
    assert "race_stalled" in codes(GAME.step(state, Play(Card.BACKWARD)))


def test_ed_36_a_card_that_ends_the_game_is_legal():
    state = with_seat(position(), 1, hand=(Card.FORWARD,))
    assert edison.score(play(state, "backward")).final
    assert not edison.score(play(state, "distance_1")).final


def test_ed_36_a_possible_move_must_be_made():
    state = play(position(zeppelin="presented"), "zeppelin_rocket", "distance_1", "forward")
    assert edison.legal_actions(state) == (Move(ROCKET, TRACK),)
    assert refusal(state, Play(Card.FORWARD)) == refusal(state, CallScoring()) == NotNow()
