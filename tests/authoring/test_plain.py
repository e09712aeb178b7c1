"""A game with no `show` looks like a game, and is played by pointing."""

from typing import Annotated

import four_in_a_row
import liars_dice
import pytest
import rope_team
import spades
import tic_tac_toe
from market_town import Buy
from market_town import Card as Kind

from tabletop_engines import Match, SetupError, Wording
from tabletop_engines import authoring as te
from tabletop_engines.authoring import Pile, record, replace
from tests.authoring import hexes
from tests.authoring.test_card_games import POOR, RAID, RAIDER, begun, cards, holding, red, town


def after(game, *moves, players=2):
    match = begun(game, players)
    for move in moves:
        match = match.play(game.parse_action(move))
    return match


def lines(match, seat=0, **more):
    text = match.game.render_text(match.frame(seat).view, **more)
    return [" ".join(line.split()) for line in text.splitlines()]


def boxes(match, seat=0):
    panels = match.game.panels(match.frame(seat).view)
    return {box.target: box for panel in panels for box in panel.boxes}


def choice(match, action):
    return next(each for each in match.frame(match.to_act).choices if each.action == action)


def note(match, target):
    found = match.game.explain(target, match.frame(0).view)
    return found.title, found.text


def test_a_grid_is_a_board_with_a_legend_whose_columns_and_cells_are_targets():
    match = after(four_in_a_row.GAME, "drop c", "drop c", "drop d")
    shown = lines(match, wording=Wording(names=["Red", "Blue"]))
    assert shown[5:9] == ["2 . . O . . . .", "1 . . X X . . .", "a b c d e f g", "X Red O Blue"]
    assert choice(match, four_in_a_row.Drop(2)).targets == ("board-column-c",)
    told = match.frame(0).events[0]
    assert (told.text, told.targets) == ("Player 1 drops a disc to c1.", ("board-c1", "seat-0"))
    at = boxes(match)
    assert at["board-c1"].y > at["board-c6"].y == at["board-column-c"].y
    assert at["board-c1"].x == at["board-column-c"].x < at["board-d1"].x
    assert at["board-c1"].width >= 44  # A finger's width.
    assert note(match, "board-c2") == ("c2", "Here: Player 2.")
    assert note(match, "board-column-c") == ("Column c", "4 cells are empty.")
    with pytest.raises(SetupError, match="no target 'board-h1'"):
        note(match, "board-h1")


def test_a_tuple_of_rows_is_a_board_that_row_and_column_point_at():
    match = after(tic_tac_toe.GAME, "mark 0 2")
    assert lines(match)[1:6] == ["0 1 2", "0 . . X", "1 . . .", "2 . . .", "X Player 1 O Player 2"]
    assert choice(match, tic_tac_toe.Mark(2, 1)).targets == ("rows-2-1",)
    assert boxes(match)["rows-2-1"].y > boxes(match)["rows-0-1"].y


def test_no_legend_guesses_who_is_x_against_the_position():
    match = Match.start(tic_tac_toe.GAME, replace(after(tic_tac_toe.GAME).state, to_act=1))
    assert not any(line.startswith("X Player") for line in lines(match))


def test_hexes_touch_as_their_geometry_says_and_their_pieces_have_signs():
    match = after(hexes.GAME, "build tower d4", "build tent a4")
    assert "Te2 Player 2 tent To1 Player 1 tower" in lines(match)
    built = choice(match, hexes.Build("tent", te.Cell("g4")))
    assert (built.label, built.targets) == ("Build tent at g4", ("land-g4",))
    at = boxes(match)
    middle = at["land-d4"]
    apart = {
        c: abs(complex(at[f"land-{c}"].x - middle.x, at[f"land-{c}"].y - middle.y))
        for c in hexes.BOARD.cells
    }
    touching = {cell for cell, far in apart.items() if 0 < far < 1.1 * middle.width}
    assert touching == set(hexes.BOARD.neighbours(te.Cell("d4")))


def test_a_board_too_large_for_a_phone_is_a_map():
    large = te.Squares(19, 19)

    @record
    class Field(te.State):
        stones: Annotated[te.Grid[bool], large] = large.filled(False)

        def points(self, seat):
            return {}

    @record
    class Stop(te.Action):
        def play(self, turn):
            turn.end_game()

    game = te.define("field", Field, players=[2], actions=[Stop], events=[])
    assert game.panels(begun(game, 2).frame(0).view)[0].zoom


def test_a_playing_card_has_its_name_and_is_one_entry_of_a_menu():
    match = begun(spades.GAME, 4)
    (queen,) = cards("12H")
    view = match.frame(0).view
    assert spades.GAME.describe(spades.Play(queen), view) == "Play queen of hearts"
    assert spades.GAME.describe(spades.Play(queen), view, wording=Wording("fr")) == (
        "Play dame de cœur"
    )
    held = view.seats[0].hand[0]
    passing = choice(match, spades.Pass(held))
    assert passing.targets == (f"card-{held.suit}-{held.rank}",)
    assert [(each.title, each.amount) for each in passing.menu] == [("", None), ("Card", None)]
    assert sum(target.startswith("card-") for target in boxes(match)) == 13


def test_an_events_docstring_is_its_sentence_less_its_secrets():
    match, event = begun(spades.GAME, 4), spades.SetAside(0, *cards("14S"))
    assert [spades.GAME.describe(event, match.frame(seat).view) for seat in (0, 1)] == [
        "Player 1 sets the ace of spades aside, to pass it.",
        "Player 1 sets a card aside, to pass it.",
    ]


def test_a_field_that_is_named_after_a_pile_points_only_there():
    match = town(RAIDER, [*POOR, Kind.CROWN])
    (in_market,) = choice(match, Buy(Kind.SCOUT)).targets
    (in_hand,) = choice(match, type(RAID)(Kind.SCOUT)).targets
    assert note(match, in_market) == ("Scout", "Draw 2. Costs 3.\nMarket: 44 in all.")
    assert note(match, in_hand)[1].endswith("Hand, Player 1: 5 in all.")
    assert note(match, "seat-1-deck-pile") == ("Deck, Player 2", "5 face down")


def test_a_hand_that_its_owner_cannot_see_is_pointed_at_by_place():
    match = holding(red(1, 2, 3))
    assert "hand, which only the others see [?] [?] [?]" in lines(match)
    assert "hand, which its owner cannot see [red 4] [red 5] [red 6]" in lines(match)
    assert choice(match, rope_team.Climb(2)).targets == ("seat-0-hand-place-2",)
    assert choice(match, rope_team.Call(1, 5)).targets == ("card-red-5", "seat-1")


def test_dice_are_dice_and_a_bid_points_at_those_with_its_face():
    cups = liars_dice.Cup(Pile([4, 3, 4])), liars_dice.Cup(Pile([1, 2]))
    match = Match.start(liars_dice.GAME, liars_dice.Table(cups, 5, players=2))
    assert {"dice [4] [3] [4]", "dice [?] [?]"} <= set(lines(match))
    bid = choice(match, liars_dice.Bid(2, 4))
    assert bid.targets == ("die-4", "die-4--2")
    assert [each.amount for each in bid.menu] == [None, 2, None]
    own = next(each for each in match.game.panels(match.frame(0).view) if each.id == "seat-0")
    assert own.svg.count("<circle") == 4 + 3 + 4 + 1  # The pips, and the seat's badge.


def test_tasks_and_who_has_yet_to_answer_or_is_out_are_shown():
    shown = lines(town(RAIDER, [*POOR, Kind.CROWN]).play(RAID))
    assert "Player 2: Discard down to three cards, or block the raid with a wall." in shown
    assert "> Player 2 has yet to answer" in shown
    cups = (liars_dice.Cup(Pile([1])),) * 3
    match = Match.start(liars_dice.GAME, liars_dice.Table(cups, 3, players=3))
    match = match.play(liars_dice.Bid(3, 6)).play(liars_dice.Call())
    assert "Player 1 out of the game" in lines(match)


def test_the_round_is_drawn_once_by_the_status():
    match = town(RAIDER, POOR)
    assert [line for line in lines(match) if "round" in line.lower()] == ["Round 1 of 10."]
    panels = match.game.panels(match.frame(0).view)
    assert [each.id for each in panels if ">round" in each.svg.lower()] == ["status"]
