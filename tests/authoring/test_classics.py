"""Four in a row and Leduc poker, held to their known trees."""

from collections import Counter
from itertools import permutations
from pathlib import Path

import four_in_a_row
import leduc
import pytest
from leduc import Call, Card, Fold, Player, Raise

from tabletop_engines import Match
from tabletop_engines.authoring import Pile, replace


def test_four_in_a_row_is_short_and_has_its_known_tree():
    game = four_in_a_row.GAME
    ways = Counter([game.new_game(players=2, seed=0)])
    for _ in range(6):
        before, ways = ways, Counter()
        for state, count in before.items():
            for action in game.legal_actions(state):
                ways[game.apply(state, action)] += count
    assert len(ways) == 16_422
    assert sum(count * len(game.legal_actions(state)) for state, count in ways.items()) == 823_536
    assert len(Path(four_in_a_row.__file__).read_text("utf-8").splitlines()) <= 60


@pytest.mark.parametrize(
    ("columns", "winners"),
    [
        ("abababa", (0,)),
        ("gaabbccd", (1,)),
        ("abbccdcddgd", (0,)),
        ("gffeededdad", (0,)),
        ("abababbababa" + "cdcdcddcdcdc" + "efefeffefefe" + "gggggg", (0, 1)),
    ],
)
def test_four_in_a_row_ends_with_a_line_or_a_full_board(columns, winners):
    game = four_in_a_row.GAME
    state = game.new_game(players=2, seed=0)
    for column in columns:
        state = game.apply(state, game.parse_action(f"drop {column}"))
    assert state.result.winners == winners


def dealt(first, second, board):
    rest = [card for card in leduc.DECK if card not in (first, second, board)]
    seats = Player(Pile([first])), Player(Pile([second]))
    opening = leduc.GAME.new_game(players=2, seed=0)
    return Match.start(leduc.GAME, replace(opening, seats=seats, deck=Pile([*rest, board])))


def test_leduc_has_936_information_states():
    stories = set()

    def walk(match):
        if match.to_act is not None:
            stories.add(match.story(match.to_act))
            for action in leduc.GAME.legal_actions(match.state):
                walk(match.play(action))

    for cards in permutations(leduc.DECK, 3):
        walk(dealt(*cards))
    assert len(stories) == 936


@pytest.mark.parametrize(
    ("ranks", "moves", "won"),
    [
        ("KQJ", [Call, Call, Call, Call], 1),
        ("KJJ", [Call, Call, Call, Call], -1),
        ("KKJ", [Raise, Call, Raise, Call], 0),
        ("JKQ", [Raise, Fold], 1),
        ("KQJ", [Raise, Raise, Fold], -3),
        ("KQJ", [Call, Raise, Call, Call, Raise, Fold], -3),
        ("QKQ", [Raise, Raise, Call, Raise, Raise, Call], 13),
    ],
)
def test_leduc_is_played_for_chips(ranks, moves, won):
    suits = ["hearts" if rank in ranks[:n] else "spades" for n, rank in enumerate(ranks)]
    match = dealt(*map(Card, ranks, suits))
    for move in moves:
        match = match.play(move())
    assert leduc.GAME.payoffs(match.state) == (won, -won)
