"""Piles, and what a step reveals by the way that it handles them."""

import pytest

from tabletop_engines.authoring import DefinitionError, Pile
from tabletop_engines.testing import check_laws
from tests.authoring.tide import tide_with

STASH = "turn.emit(Stashed(turn.seat, self.card))\n        finish(turn)"


def test_a_pile_is_a_value_with_the_last_card_on_top():
    pile = Pile([1, 2, 1]) + 3
    assert pile.top == 3 and pile - 1 == Pile([1, 2, 3]) and hash(pile) == hash(Pile([1, 2, 1, 3]))
    assert (pile[0], pile[-2:], Pile([5]) + pile[:2]) == (1, Pile([1, 3]), Pile([5, 1, 2]))
    with pytest.raises(ValueError, match="9 is not in this pile"):
        pile - 9


def test_a_face_down_pile_is_cut_and_stacked_unread():
    game = tide_with({}).GAME
    deck = game.view(game.new_game(players=2, seed=1), 0).deck
    for pile, size in ((deck[-3:], 3), (deck + Pile([1]), 19), (Pile([1]) + deck[:2], 3)):
        assert pile.face_down and len(pile) == size
    assert deck[:0] == Pile()
    with pytest.raises(DefinitionError, match="face down"):
        deck[0]


@pytest.mark.parametrize(
    ("test", "reveals"),
    [
        ("s.seats[0].stash == s.seats[1].stash", True),
        ("s.seats[1].stash != s.seats[0].stash", True),
        ("len({each.stash for each in s.seats}) == 1", True),
        ("s.seats[0].stash == Pile()", False),
        ("len(s.seats[0].stash) == 2", False),
    ],
)
def test_comparing_secret_choices_reveals_them(test, reveals):
    rule = f"s = turn.state\n        turn.pass_to(int(turn.seat == 0 or {test}))"
    tide = tide_with({STASH: STASH.replace("finish(turn)", rule)})
    state = tide.GAME.new_game(players=2, seed=1)
    state = tide.GAME.apply(state, tide.Stash(state.seats[0].hand.top))
    assert tide.GAME.step(state, tide.Stash(state.seats[1].hand.top)).revealed == reveals


def test_a_fold_may_move_cards_that_its_event_does_not_name():
    edits = {
        "hand=me.hand + card": "hand=me.hand + s.deck[-2:]",
        "deck=s.deck - card": "deck=s.deck[:-2]",
        "Drew(turn.seat, turn.state.deck.top)": "Drew(turn.seat, 1)",
    }
    tide = tide_with(edits)
    state = tide.GAME.new_game(players=2, seed=1)
    step = tide.GAME.step(state, tide.Stash(state.seats[0].hand.top))
    assert step.revealed and step.state.seats[0].hand[-2:] == state.deck[-2:]
    check_laws(tide.GAME, players=2)
