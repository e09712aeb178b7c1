"""However a rule reads a secret, its step is revealing and its preview is true."""

from contextlib import suppress
from random import Random

import pytest

from tabletop_engines import authoring as te
from tabletop_engines import bots
from tabletop_engines.authoring import Pile, Sealed, Seat, Secret, known, record, replace
from tests.authoring.small import Card, Table, game_of, played


@record
class Asked(te.Event[Table]):
    answer: bool


@record
class Looked(te.Event[Table]):
    seat: Seat
    cards: Secret[Pile[Card]]


@record
class Cut(te.Event[Table]):
    top: Sealed[Pile[Card]]

    def fold(self, s):
        return replace(s, deck=known(self.top) + s.deck[: -len(self.top)])


def rival(turn):
    return turn.state.hand(turn.next_seat)


def by_subtracting(turn):
    try:
        rival(turn) - 5
    except ValueError:
        return Asked(False)
    return Asked(True)


def catching_everything(turn):
    with suppress(Exception):
        return Asked(5 in rival(turn))
    return Asked(False)


READS = {
    "subtracting": by_subtracting,
    "catching": catching_everything,
    "face_down": lambda turn: Asked(not rival(turn).face_down and 5 in rival(turn)),
    "is_view": lambda turn: Asked(not turn.state.is_view and 5 in rival(turn)),
    "comparing": lambda turn: Asked(rival(turn) == Pile([4, 5])),
    "printing": lambda turn: Asked("5" in str(rival(turn))),
    "hashing": lambda turn: Asked(hash(rival(turn)) % 2 == 0),
    "a slice": lambda turn: Looked(turn.seat, turn.state.deck[-3:]),
}


@pytest.mark.parametrize("read", READS.values(), ids=READS)
@pytest.mark.parametrize("seed", range(6))
def test_a_step_that_reads_a_secret_stands_and_has_no_preview(read, seed):
    game = game_of(lambda turn: turn.emit(read(turn)), Asked, Looked)
    match = played(game, seed=seed)
    assert not match.frame(0).can_take_back
    preview = game.preview(game.view(match.opening, 0), match.steps[0].action)
    assert (preview.events, preview.complete) == ((), False)


@pytest.mark.parametrize(
    "make",
    [
        lambda turn: Asked(len(rival(turn)) > 1),
        lambda turn: Asked(5 in turn.state.hand(turn.seat)),
        lambda turn: Cut(turn.state.deck[-2:]),
        lambda turn: Looked(turn.next_seat, turn.state.deck[-3:]),
    ],
    ids=["a length", "its own hand", "a sealed cut", "another's look"],
)
def test_a_step_that_learns_nothing_can_be_taken_back_and_its_preview_is_redacted(make):
    game = game_of(lambda turn: turn.emit(make(turn)), Asked, Looked, Cut)
    match = played(game)
    (step,) = match.steps
    preview = game.preview(game.view(match.opening, 0), step.action)
    assert match.frame(0).can_take_back and preview.complete
    assert preview.events == tuple(game.redact(event, 0) for event in step.events)
    assert all(getattr(preview.events[0], name, None) is None for name in ("top", "cards"))


def test_a_rule_may_say_for_itself_what_it_reveals():
    peeking, revealing = (played(game_of(rule)) for rule in (te.Turn.peek, te.Turn.reveal))
    assert (peeking.steps[0].revealed, revealing.steps[0].revealed) == (False, True)
    view = peeking.game.view(peeking.opening, 0)
    assert not peeking.game.preview(view, peeking.steps[0].action).complete


def test_the_search_does_not_plan_past_a_card_that_it_flips():
    @record
    class Flipped(te.Event[Table]):
        card: Card

        def fold(self, s):
            return replace(s, deck=s.deck - self.card, discards=s.discards + self.card)

    @record
    class Flip(te.Action[Table]):
        twice: bool

        def play(self, turn):
            turn.emit(Flipped(turn.state.deck.top))
            if not turn.state.deck:
                turn.end_game()

    planned = []
    tactics = te.Tactics(branch=lambda state, actions: planned.append(state) or actions, work=50)
    game = te.define("flips", Table, players=[3], actions=[Flip], events=[Flipped], tactics=tactics)
    state = game.new_game(players=3, seed=1)
    bots.strong(game)(game.view(state, 0), game.legal_actions(state), Random(1))
    assert planned == []
