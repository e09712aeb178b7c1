"""`strong` plays for each game's payoffs, with its partners, and by what each seat may know."""

from collections import Counter
from random import Random
from statistics import fmean
from typing import Annotated

import four_in_a_row
import leduc
import pytest
import rope_team
import spades
from attrs import evolve

from tabletop_engines import Match
from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, put, record, replace
from tabletop_engines.bots import hints, play_out, random_bot, simulate, strong

Digit = Annotated[int, te.Range(0, 2)]
LOOKING_AHEAD = te.Tactics(horizon=9)


@record
class Picks(te.State):
    """Seats pick digits in turn and in the open, until there are `length`."""

    picks: tuple[Digit, ...] = ()

    length = 1

    def points(self, seat):
        return {}


@record
class Picked(te.Event[Picks]):
    digit: Digit

    def fold(self, s):
        return replace(s, picks=(*s.picks, self.digit))


@record
class Pick(te.Action[Picks]):
    digit: Digit

    def play(self, turn):
        turn.emit(Picked(self.digit))
        is_over = len(turn.state.picks) == turn.state.length
        turn.end_game() if is_over else turn.pass_to(turn.next_seat)


def picking(state, tactics=None):
    players = range(1, 5)
    return te.define(
        "picks", state, players=players, actions=[Pick], events=[Picked], tactics=tactics
    )


def played(game, players, seed, effort=1, **options):
    match = Match.start(game, game.new_game(players=players, seed=seed, **options))
    return play_out(match, [strong(game, effort=effort)] * players).state


def choices(game, match, count, effort=0.1):
    """Count what `strong` picks for the deciding seat, over so many seeds."""
    bot, story = strong(game, effort=effort), match.story(match.to_act)
    actions = game.legal_actions(match.state)
    return Counter(bot(story.view, actions, Random(seed), story=story) for seed in range(count))


def opened(game, players=2, seed=1):
    return Match.start(game, game.new_game(players=players, seed=seed))


@record
class Lock(Picks):
    """All win if four digits spell the code. Points pull the other way."""

    code: te.Count = 0

    length = 4

    @classmethod
    def deal(cls, players, dice, code: int = 0):
        return cls(code=code)

    def points(self, seat):
        return {"digits": sum(self.picks[seat :: self.players])}

    def team(self, seat):
        return 0

    def lost(self, seat):
        return sum(digit * 3**place for place, digit in enumerate(self.picks)) != self.code


@pytest.mark.parametrize("players", [1, 2])
def test_partners_open_every_lock_that_one_seat_opens(players):
    game = picking(Lock)
    for code in range(3**4):
        assert played(game, players, code, code=code).result.winners == tuple(range(players))


@record
class Pairs(Picks):
    """Seats 0 and 2 draw if seat 0 picks 0, win if both pick 2, and otherwise lose."""

    length = 3

    def team(self, seat):
        return seat % 2

    def points(self, seat):
        if len(self.picks) < self.length or self.picks[0] == 0:
            return {"points": 0}
        has_won = self.picks[0] == self.picks[2] == 2
        return {"points": int(seat == (2 if has_won else 1))}


def test_a_pair_takes_no_draw_from_a_won_position():
    game = picking(Pairs)
    assert {played(game, 4, seed).result.winners for seed in range(40)} == {(0, 2)}


@record
class Tie(Picks):
    """The pick says how many seats share the win: all three, seats 0 and 1, or seat 2 alone."""

    def points(self, seat):
        return {"points": int(any(seat in [(0, 1, 2), (0, 1), (2,)][n] for n in self.picks))}


@pytest.mark.parametrize(
    "tactics", [None, LOOKING_AHEAD, evolve(LOOKING_AHEAD, evaluate=lambda *_: 0)]
)
def test_a_win_shared_by_some_beats_a_draw_among_all(tactics):
    game = picking(Tie, tactics)
    assert {played(game, 3, seed, 0.01).result.winners for seed in range(12)} == {(0, 1)}


@record
class Wager(te.State):
    """Seat 0 takes a sure chip, or wins 30 on two faces of a die and loses 3 on the others."""

    gain: int = 0

    def points(self, seat):
        return {"chips": self.payoff(seat)}

    def payoff(self, seat):
        return -self.gain if seat else self.gain


@record
class Rolled(te.ChanceEvent[Wager]):
    gain: int

    def fold(self, s):
        return replace(s, gain=self.gain)


@record
class Gamble(te.Action[Wager]):
    boldly: bool

    def play(self, turn):
        turn.roll(lambda dice: Rolled(dice.pick([30, 30, -3, -3, -3, -3]) if self.boldly else 1))
        turn.end_game()


@pytest.mark.parametrize("tactics", [None, LOOKING_AHEAD])
def test_it_plays_for_the_payoff_and_not_for_the_win(tactics):
    game = te.define(
        "wager", Wager, players=[2], actions=[Gamble], events=[Rolled], tactics=tactics
    )
    assert choices(game, opened(game), 20, 0.2) == {Gamble(True): 20}


def test_a_roll_is_never_taken_for_a_proof():
    @record
    class ForTheWin(Wager):
        payoff = te.State.payoff

        def points(self, seat):
            return {"chips": -self.gain if seat else self.gain}

    game = te.define("wager", ForTheWin, players=[2], actions=[Gamble], events=[Rolled])
    for seed in range(10):
        sure, bold = hints(
            game, game.view(opened(game).state, 0), seed=seed, effort=0.2, include=[Gamble(True)]
        )
        assert (sure.action, bold.value) == (Gamble(False), pytest.approx(1 / 3, abs=0.15))


def test_a_pair_beats_random_play_at_spades():
    bots = [strong(spades.GAME, effort=0.05), random_bot] * 2
    scores = [each.score for each in simulate(spades.GAME, bots, games=8, seed=1)]
    assert sum(score.winners == (0, 2) for score in scores) >= 7  # By luck, 1 time in 28.


def test_partners_climb_at_least_a_card_more_than_random_play():
    def height(bot):
        return fmean(
            x.score.points[0] for x in simulate(rope_team.GAME, [bot] * 2, games=8, seed=1)
        )

    assert height(strong(rope_team.GAME, effort=0.05)) >= height(random_bot) + 1


def poker(mine, board, *bets):
    """Return a hand of Leduc in which the seat to act after some bets holds a rank."""
    for seed in range(999):
        match = opened(leduc.GAME, seed=seed)
        for bet in bets:
            match = match.play(bet)
        state = match.state
        if (state.seats[state.to_act].hand.top.rank, state.board.top.rank) == (mine, board):
            return match
    raise AssertionError


def test_poker_is_played_for_the_pot():
    check, bet = leduc.Call(), leduc.Raise()
    # A pair has won whatever it does, so only the pot gives it a reason to raise.
    assert choices(leduc.GAME, poker("K", "K", check, check, bet), 8, 0.5) == {bet: 8}
    # The lowest card can at best split the pot, so only its chips give it a reason to fold.
    lowest = poker("J", "K", check, check, bet, bet)
    assert choices(leduc.GAME, lowest, 8, 0.5) == {leduc.Fold(): 8}


@record
class Fist:
    held: te.Mine[Pile[Digit]] = Pile()
    junk: te.Mine[Pile[Digit]] = Pile()


@record
class Hiding(te.State):
    """Seat 0 hides a 1 or a 2, or settles for a little with 0. Seat 1 names a digit at once.

    Against a blind guess, hiding is worth at least 1 on average; against a sighted one, -2.
    """

    seats: tuple[Fist, ...]

    @classmethod
    def deal(cls, players, dice, junk: int = 0):
        return cls(tuple(Fist(junk=Pile(dice.below(3) for _ in range(junk))) for _ in range(2)))

    def points(self, seat):
        return {}

    def payoff(self, seat):
        hidden, named = (each.held.top for each in self.seats)
        gain = 0 if hidden == 0 else -2 if hidden == named else (4, 10)[hidden - 1]
        return -gain if seat else gain


@record
class Hid(te.Event[Hiding]):
    seat: te.Seat
    digit: te.Secret[Digit | None]

    def fold(self, s):
        fist = replace(s.seats[self.seat], held=Pile([te.known(self.digit)]))
        return replace(s, seats=put(s.seats, self.seat, fist))


@record
class Hide(te.Action[Hiding]):
    digit: Digit

    def play(self, turn):
        turn.emit(Hid(turn.seat, self.digit))
        if not turn.waiting:
            turn.end_game()


HIDING = te.define(
    "hiding", Hiding, players=[2], actions=[Hide], events=[Hid], begin=te.Turn.ask_all
)


@pytest.mark.parametrize("junk", [0, 6], ids=["few secrets", "many secrets"])
def test_a_later_answer_is_not_expected_to_see_a_secret_one(junk):
    match = Match.start(HIDING, HIDING.new_game(players=2, seed=1, junk=junk))
    assert Hide(0) not in choices(HIDING, match, 12, 0.3)


@pytest.mark.parametrize("first", [0, 1])
def test_a_secret_answer_changes_nothing_for_the_next(first):
    matches = [opened(HIDING).play(Hide(digit), seat=first) for digit in range(3)]
    one, *others = (choices(HIDING, match, 5) for match in matches)
    assert others == [one, one]


@pytest.mark.parametrize(("seat", "ones"), [(0, 2 / 3), (1, 1 / 3)])
def test_answers_at_once_are_mixed_whoever_goes_first(seat, ones):
    # At these odds of picking 1, the other seat gains nothing by either digit.
    match = opened(HIDING).play(Hide(1), seat=1 - seat)
    assert choices(HIDING, match, 45, 0.2)[Hide(1)] / 45 == pytest.approx(ones, abs=0.2)


@pytest.mark.parametrize("effort", [1e-9, 0.02, 0.1])
def test_the_least_effort_takes_a_win_and_blocks_a_line(effort):
    game, match = four_in_a_row.GAME, opened(four_in_a_row.GAME)
    for column in (0, 3, 0, 3, 0):
        match = match.play(four_in_a_row.Drop(column))
    assert choices(game, match, 10, effort) == {four_in_a_row.Drop(0): 10}
    match = match.play(four_in_a_row.Drop(3)).play(four_in_a_row.Drop(6))
    assert choices(game, match, 10, effort) == {four_in_a_row.Drop(3): 10}
