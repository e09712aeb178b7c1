"""Effects that ask, choices made at once, phases and knock-outs."""

from typing import Annotated, ClassVar, Literal, Self

import pytest

from tabletop_engines import Host, IllegalActionError, Match, Story, bots, rl
from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, Seat, Secret, known, put, record, replace
from tabletop_engines.testing import check_laws

Digit = Annotated[int, te.Range(0, 2)]


@record
class Purse:
    coins: te.Count = 4
    vote: te.Mine[Pile[Digit]] = Pile()


@record
class Town(te.State):
    seats: tuple[Purse, ...]
    turns: te.Count = 0
    phase: Literal["day", "night"] = "day"

    @classmethod
    def deal(cls, players: int, dice: te.Dice) -> Self:
        return cls((Purse(),) * players)

    def points(self, seat):
        return {"coins": self.seats[seat].coins}

    def with_purse(self, seat, **changes):
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))


@record
class Gained(te.Event[Town]):
    seat: Seat
    coins: int

    def fold(self, s):
        return s.with_purse(self.seat, coins=s.seats[self.seat].coins + self.coins)


@record
class Voted(te.Event[Town]):
    seat: Seat
    digit: Secret[Digit]

    def fold(self, s):
        return s.with_purse(s.active, vote=Pile([known(self.digit)]))


@record
class Counted(te.Event[Town]):
    total: te.Count

    def fold(self, s):
        return replace(s, seats=tuple(Purse(each.coins) for each in s.seats))


@record
class Aged(te.Event[Town]):
    def fold(self, s):
        return replace(s, turns=s.turns + 1)


@record
class Pay(te.Action[Town]):
    def play(self, turn):
        assert PayDownTo.pending(turn.state).seat == turn.seat
        turn.emit(Gained(turn.seat, -1))


@record
class PayDownTo(te.Task[Town]):
    """Pay down to {coins} coins."""

    seat: Seat
    coins: te.Count
    answers: ClassVar = (Pay,)

    def done(self, s):
        return s.seats[self.seat].coins <= self.coins


@record
class Vote(te.Action[Town]):
    digit: Digit

    def play(self, turn):
        turn.emit(Voted(turn.seat, self.digit))
        if not turn.waiting:
            turn.emit(Counted(sum(card for each in turn.state.seats for card in each.vote)))


@record
class Ballot(te.Task[Town]):
    seat: Seat
    answers: ClassVar = (Vote,)


@record
class Earn(te.Task[Town]):
    times: te.Count

    def run(self, turn):
        turn.emit(Gained(turn.seat, self.times))
        if self.times > 1:
            turn.then(Earn(self.times - 1))


@record
class EndTurn(te.Task[Town]):
    def run(self, turn):
        turn.emit(Aged())
        turn.end_game() if turn.state.turns == 6 else turn.pass_to(turn.next_seat)


@record
class Act(te.Action[Town]):
    what: Literal["tax", "raid", "earn", "poll", "exile"]
    during: ClassVar = ("day",)

    def play(self, turn):
        rivals = [seat for seat in range(3) if seat != turn.seat]
        match self.what:
            case "tax" | "raid":
                turn.then(*(PayDownTo(seat, 2) for seat in rivals), at_once=self.what == "raid")
            case "earn":
                turn.then(Earn(2), Earn(1))
            case "poll":
                turn.then(*map(Ballot, range(3)), at_once=True)
            case "exile" if turn.next_seat != turn.seat:
                turn.knock_out(turn.next_seat)
        turn.then(EndTurn())


@record
class Prowl(te.Action[Town]):
    during: ClassVar = ("night",)

    def play(self, turn):
        turn.emit(Aged())


GAME = te.define(
    "town",
    Town,
    players=[3],
    actions=[Act, Pay, Vote, Prowl],
    events=[Gained, Voted, Counted, Aged],
    tasks=[PayDownTo, Ballot, Earn, EndTurn],
)
OPENING = Match.start(GAME, GAME.new_game(players=3, seed=1))


def refusal(play):
    with pytest.raises(IllegalActionError) as caught:
        play()
    return caught.value.refusal.code


def test_a_task_asks_until_it_is_done_and_allows_only_its_answers():
    match, asked = OPENING.play(Act("tax")), []
    frame = match.frame(1)
    assert (frame.prompt_code, frame.prompt) == ("pay_down_to", "Pay down to 2 coins.")
    assert [each.action for each in frame.choices] == [Pay()]
    assert refusal(lambda: match.play(Act("earn"))) == refusal(lambda: OPENING.play(Pay()))
    while match.state.turns == 0:
        asked.append(match.to_act)
        match = match.play(Pay())
    assert asked == [1, 1, 2, 2] and match.to_act == 1
    told = [each.text for each in match.frame(0).events if not each.bookkeeping]
    assert not any("task" in text.lower() for text in told) and len(told) == 6


def test_tasks_that_a_task_adds_come_before_those_that_were_waiting():
    (step,) = OPENING.play(Act("earn")).steps
    assert [event.coins for event in step.events if type(event) is Gained] == [2, 1, 1]
    assert step.state.to_act == 1 and not step.state.agenda_.tasks


def test_an_action_is_refused_outside_its_phase():
    assert refusal(lambda: OPENING.play(Prowl())) == "not_now"
    night = replace(OPENING.state, phase="night")
    assert GAME.legal_actions(night) == (Prowl(),)


def test_any_asked_seat_may_answer_first_from_the_same_token_once():
    asked = OPENING.play(Act("poll"))
    assert asked.deciding == asked.frame(None).at_once == (0, 1, 2)
    assert all(len(asked.frame(seat).choices) == 3 for seat in range(3))
    match = asked.submit(Vote(2), seat=2, token=asked.token)
    assert (match.to_act, match.deciding, match.frame(2).choices) == (0, (0, 1), ())
    assert match.frame(2).prompt == "Waiting for Player 1 and Player 2."
    assert refusal(lambda: match.submit(Vote(1), seat=2, token=asked.token)) == "stale_token"
    assert refusal(lambda: match.submit(Vote(1), seat=2, token=match.token)) == "not_your_turn"
    assert match.story(0) == asked.play(Vote(0), seat=2).story(0)  # Only that it has answered.
    assert match.take_back(seat=2, token=match.token).deciding == (0, 1, 2)
    for seat in (0, 1):
        match = Match.loads(match.snapshot(), GAME).submit(Vote(1), seat=seat, token=asked.token)
    assert Counted(4) in match.steps[-1].events and not match.frame(1).can_take_back
    assert refusal(lambda: match.submit(Act("earn"), seat=1, token=asked.token)) == "stale_token"


def test_answers_in_any_order_are_logged_verified_and_told():
    match = OPENING.play(Act("raid")).play(Pay(), seat=2).play(Pay(), seat=1).play(Pay(), seat=2)
    match = match.play(Pay()).play(Act("poll")).play(Vote(1), seat=2)
    loaded = Match.loads(match.dumps(), GAME)
    loaded.verify()
    assert loaded.state == match.state and list(match.state.seats[2].vote) == [1]
    story = Story.loads(match.story(1).dumps(), GAME)
    assert story.frame().choices == match.frame(1).choices != ()
    assert bots.hints(GAME, story, effort=0.01)
    assert GAME.preview(story.view, Vote(0)).view.seats[1].vote == Pile([0])


def test_a_hosts_bots_answer_without_waiting_for_a_person():
    host = Host(
        OPENING.play(Act("poll")), bots=[None, bots.random_bot, bots.strong(GAME, effort=0.01)]
    )
    assert host.play_bots().match.deciding == (0,)


def test_a_seat_that_is_out_is_told_and_ranks_below_all_who_outlasted_it():
    match = OPENING.play(Act("exile"))
    assert match.to_act == 2 and match.frame(1).prompt == "You are out of this game."
    assert match.frame(1).events[0].harms == (1,)
    over = match.forfeit(2)  # Only seat 0 is left in it.
    assert (over.result.ranks, over.result.winners) == ((1, 3, 2), (0,))
    assert Match.loads(over.dumps(), GAME).result == over.result
    assert Match.loads(over.snapshot(keep=0), GAME).result == over.result


def test_a_stand_in_that_wins_does_not_hand_the_win_to_the_first_seat_out():
    match = OPENING.forfeit(0).play(Act("exile")).play(Act("earn")).play(Act("exile"))
    while match.result is None:
        match = match.play(Act("earn"))
    assert (match.result.ranks, match.result.winners) == ((3, 2, 1), (2,))


def test_a_game_may_open_with_everyone_asked():
    @record
    class Open(te.Action[Town]):
        def play(self, turn):
            turn.emit(Aged())
            if not turn.waiting:
                turn.end_game()

    game = te.define(
        "open", Town, players=[3], actions=[Open], events=[Aged], begin=te.Turn.ask_all
    )
    match = Match.start(game, game.new_game(players=3, seed=1))
    assert match.deciding == (0, 1, 2)
    assert match.play(Open(), seat=1).play(Open(), seat=2).play(Open()).result
    for answered, left in [(match, "Player 1 and Player 3"), (match.play(Open()), "Player 3")]:
        view = answered.play(Open(), seat=1).frame(1).view
        words = game.describe(game.why_not(view, Open()), view)
        assert words.startswith("You have already answered") and f"for {left} to" in words


def test_the_laws_and_a_learner_take_tasks_as_they_come():
    check_laws(GAME, forgotten=[Counted])
    env = rl.env(GAME, players=3)
    env.reset(seed=1)
    before = env.observe("player_1")["observation"]
    env.step(env.actions.index(Act("tax")))
    changed = before != env.observe("player_1")["observation"]
    assert any("PayDownTo" in name for name, x in zip(env.features, changed, strict=True) if x)


@pytest.mark.parametrize("name", ["Choose", "Waiting", "Forfeited", "KnockedOut", "GameOver"])
def test_a_task_cannot_take_a_prompt_of_the_cores(name):
    task = record(type(name, (te.Task,), {"__annotations__": {"seat": te.Seat}, "answers": [Vote]}))
    with pytest.raises(te.DefinitionError, match=f"is the core's: rename {name}"):
        te.define("clash", Town, players=[3], actions=[Vote], events=[Voted, Counted], tasks=[task])
