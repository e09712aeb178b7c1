"""Piles and fields that some seats see, in a game whose box depends on the number of players."""

from enum import StrEnum
from typing import Annotated, Self

import pytest

from tabletop_engines import Match, rl
from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, known, put, record, replace
from tabletop_engines.testing import check_laws

Role = StrEnum("Role", "LOYAL SPY")
Hat = Annotated[int, te.Range(1, 3)]


def roles(players):
    return [Role.SPY] * 2 + [Role.LOYAL] * (players - 2)


@record
class Guest:
    role: te.Shared[Pile[Role]]
    hat: te.Theirs[Pile[Hat]] = Pile()
    signal: te.Shared[Pile[Hat]] = Pile()


@record
class Party(te.State):
    seats: tuple[Guest, ...]

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        return cls(tuple(Guest(Pile([role])) for role in dice.shuffled(roles(players))))

    def is_spy(self, seat):
        return self.seats[seat].role.top is Role.SPY

    def sees(self, viewer, owner):
        return viewer == owner or self.is_spy(viewer)

    def points(self, seat):
        return {"none": 0}

    def with_guest(self, seat, **changes):
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))


@record
class Crowned(te.ChanceEvent[Party]):
    seat: Seat
    hat: te.Theirs[Hat | None]

    def fold(self, s):
        return s.with_guest(self.seat, hat=Pile([known(self.hat)]))


@record
class Signalled(te.Event[Party]):
    seat: Seat
    signal: te.Shared[Hat | None]
    audience: te.Audience = ()

    def fold(self, s):
        return s.with_guest(self.seat, signal=Pile([known(self.signal)]))


@record
class Signal(te.Action[Party]):
    signal: Hat

    def play(self, turn):
        turn.emit(Signalled(turn.seat, self.signal))
        turn.roll(lambda dice: Crowned(turn.seat, 1 + dice.below(3)))
        turn.pass_to(turn.next_seat) if turn.next_seat else turn.end_game()


GAME = te.define(
    "party",
    Party,
    players=[4, 5],
    box=lambda players: {Role: roles(players)},
    actions=[Signal],
    events=[Crowned, Signalled],
)


@pytest.fixture(params=[4, 5])
def match(request):
    opening = GAME.new_game(players=request.param, seed=1)
    return Match.start(GAME, opening).play(Signal(2))


def spies(state):
    return [seat for seat in range(state.players) if state.is_spy(seat)]


def test_it_keeps_the_laws():
    check_laws(GAME)


def test_each_seat_sees_what_the_marks_say(match):
    state = match.state
    for seat in (*range(state.players), None):
        frame = match.frame(seat)
        guest, (signalled, crowned, _) = frame.view.seats[0], [x.event for x in frame.events]
        is_told = seat in (0, *spies(state))
        assert guest.role.face_down == guest.signal.face_down == (not is_told)
        assert (signalled.signal, signalled.audience) == ((2, (seat,)) if is_told else (None, ()))
        assert guest.hat.face_down == (crowned.hat is None) == (seat in (0, None))


def test_a_spy_knows_the_other_and_a_loyal_seat_suspects_everyone(match):
    state = match.state
    for seat in range(state.players):
        guesses = [spies(GAME.sample(match.story(seat), seed)) for seed in range(60)]
        suspects = set(spies(state)) if state.is_spy(seat) else set(range(state.players)) - {seat}
        assert {len(guess) for guess in guesses} == {2}
        assert {spy for guess in guesses for spy in guess} == suspects


def test_a_learner_observes_only_the_roles_that_it_sees():
    env = rl.env(GAME, players=4)
    env.reset(seed=1)
    for seat in range(4):
        seen = dict(zip(env.features, env.observe(f"player_{seat}")["observation"], strict=True))
        found = [(seat + n) % 4 for n in range(4) if seen[f"seats[+{n}].role#spy"]]
        assert sorted(found) == (spies(env.game_state) if env.game_state.is_spy(seat) else [])


def party(state=Party, **more):
    more = {"box": {Role: roles(4)}, "actions": [Signal], **more}
    return te.define("party", state, players=[4], events=[Crowned, Signalled], **more)


def test_a_guess_is_one_that_the_rules_call_possible():
    @record
    class Wary(Party):
        def is_possible(self):
            return self.is_spy(0) or self.is_spy(1)

    game = party(Wary)
    view = game.view(game.new_game(players=4), None)
    guesses = {tuple(spies(game.sample(view, seed))) for seed in range(80)}
    assert guesses == {(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)}
    with pytest.raises(AssertionError, match="is_possible"):
        check_laws(game, games=40)


def test_asking_just_the_spies_is_pointed_out():
    @record
    class Whisper(te.Action[Party]):
        def play(self, turn):
            if turn.state.seats[0].signal:
                return turn.end_game()
            turn.emit(Signalled(0, 1))
            return turn.ask_all(spies(turn.state))

    game = te.define("party", Party, players=[4], actions=[Whisper], events=[Signalled])
    with pytest.warns(UserWarning, match="asked only when"):
        check_laws(game)


def test_cards_are_not_shown_in_an_opening_that_nobody_is_told():
    game = party(begin=lambda turn: turn.show(turn.state.seats[0].role, to=[1]))
    with pytest.raises(te.DefinitionError, match="nobody would see"):
        game.new_game(players=4)


def test_a_function_within_a_box_gets_the_form_that_works():
    with pytest.raises(te.DefinitionError, match="box=lambda players"):
        party(box={Role: roles})


def test_a_box_may_be_given_as_a_generator():
    game = party(box={Role: (role for role in roles(4))})
    assert len(spies(game.sample(game.view(game.new_game(players=4), None), 1))) == 2
