"""Boards: their geometry, and a grid as a field of a game."""

import pickle
from typing import Annotated

import jsonpatch
import pytest
from four_in_a_row import BOARD, GAME, Drop, Dropped

from tabletop_engines import FormatError, Match, Story, rl
from tabletop_engines import authoring as te
from tabletop_engines.authoring import Cell, Hexes, Pile, Squares, record
from tabletop_engines.testing import arrange
from tests.authoring.small import Table

OPENING = GAME.new_game(players=2, seed=1)


def test_squares_have_their_cells_columns_neighbours_and_lines():
    assert BOARD.cells[:8] == ("a1", "b1", "c1", "d1", "e1", "f1", "g1", "a2")
    assert BOARD.column(2) == ("c1", "c2", "c3", "c4", "c5", "c6")
    assert (Cell("c4").column, Cell("c4").row) == (2, 3)
    assert set(BOARD.neighbours(Cell("a1"))) == {"a2", "b1"}
    assert len(BOARD.neighbours(Cell("c4"), diagonal=True)) == 8
    assert len(BOARD.lines(4)) == 69 and len(Squares(3, 3).lines(3)) == 8
    assert [len(BOARD.lines(4, through=Cell(name))) for name in ("a1", "d3")] == [3, 13]


def test_hexes_have_six_neighbours_and_three_ways_to_make_a_line():
    rhombus, hexagon = Hexes(5, 5), Hexes.of_radius(2)
    assert set(rhombus.neighbours(Cell("c3"))) == {"b3", "d3", "c2", "d2", "b4", "c4"}
    assert [len(rhombus.neighbours(Cell(name))) for name in ("a1", "e1", "e5")] == [2, 3, 2]
    assert [len(Hexes.of_radius(n).cells) for n in range(4)] == [1, 7, 19, 37]
    assert sorted(len(hexagon.neighbours(cell)) for cell in hexagon.cells) == (
        [3] * 6 + [4] * 6 + [6] * 7
    )
    assert len(hexagon.lines(5)) == 3 and hexagon != rhombus


@pytest.mark.parametrize("board", [BOARD, Hexes.of_radius(3)], ids=repr)
def test_the_quick_test_for_a_line_agrees_with_the_list_of_lines(board):
    dice = te.Dice(1, 0)
    for _ in range(20):
        grid = board.filled(None)
        for cell in board.cells:
            grid = grid.put(cell, dice.pick([None, 0, 0, 1]))
        for cell, value in grid.items():
            full = any(all(grid[c] == value for c in line) for line in board.lines(3, cell))
            assert grid.has_line(3, cell) == (full and value is not None)
    assert pickle.loads(pickle.dumps(grid)) == grid != board.filled(None)


def test_json_notation_patches_and_stories_name_cells_and_columns():
    match = Match.start(GAME, OPENING).play(GAME.parse_action("Drop C")).play(Drop(2))
    assert match.steps[1].events[0] == Dropped(1, Cell("c2"))
    assert GAME.to_json(Drop(2)) == {"type": "drop", "column": "c"}
    board = GAME.to_json(match.state)["board"]
    assert (len(board), board["c1"], board["c2"], board["c3"]) == (42, 0, 1, None)
    assert Match.loads(match.dumps(), GAME).state == match.state
    assert Story.loads(match.story(0).dumps(), GAME).view == match.story(0).view
    told = match.story(0).dumps().replace(" ", "")
    assert '[{"op":"replace","path":"/board/c2","value":1}]' in told
    change = [{"op": "replace", "path": f"/board/c{n + 1}", "value": n} for n in range(2)]
    assert jsonpatch.apply_patch(GAME.to_json(OPENING), change) == GAME.to_json(match.state)


@pytest.mark.parametrize(
    ("cells", "complaint"), [({"h1": None}, "board.h1"), ({"c4": "X"}, "board.c4")]
)
def test_a_bad_grid_is_refused_at_its_cell(cells, complaint):
    data = GAME.to_json(OPENING)
    with pytest.raises(FormatError, match=complaint):
        GAME.from_json("state", {**data, "board": data["board"] | cells})


def test_a_cell_off_the_board_is_refused():
    with pytest.raises(FormatError, match="'h' is no COLUMN"):
        GAME.parse_action("drop h")
    with pytest.raises(FormatError, match="a cell from a1 to g6"):
        GAME.from_json("event", {"type": "dropped", "seat": 0, "cell": "a7"})
    with pytest.raises(KeyError, match="no cell of this board"):
        OPENING.board["a7"]


def test_a_position_is_arranged_by_cell():
    state = arrange(GAME, OPENING, {"board.a1": 0, "board.b1": 0, "board.c1": 0})
    assert GAME.apply(state, Drop(3)).result.winners == (0,)
    with pytest.raises(FormatError, match="no cell 'z9'"):
        arrange(GAME, OPENING, {"board.z9": 0})


def test_a_learner_sees_each_cell_as_its_own_or_its_rivals():
    env = rl.env(GAME, players=2)
    env.reset(seed=1)
    env.step(3)
    mine, theirs = (env.observe(f"player_{seat}")["observation"] for seat in (0, 1))
    lit = [
        [name for name, x in zip(env.features, seen, strict=True) if x and "board" in name]
        for seen in (mine, theirs)
    ]
    assert all(len(names) == 1 and "d1" in names[0] for names in lit) and lit[0] != lit[1]


@record
class Wait(te.Action):
    def play(self, turn):
        turn.end_game()


def defined(state):
    return te.define("field", state, players=[2], actions=[Wait], events=[])


def test_a_pile_in_a_cell_keeps_its_secret():
    small = Squares(2, 1)

    @record
    class Field(te.State):
        mines: Annotated[te.Grid[te.Hidden[Pile[te.Die]]], small] = small.filled(Pile([3]))

        def points(self, seat):
            return {}

    game = defined(Field)
    view = game.view(game.new_game(players=2, seed=1), 0)
    assert all(pile.face_down for pile in view.mines.values())
    assert len({game.sample(view, seed).mines["b1"].top for seed in range(60)}) == 6


def test_a_grid_must_name_its_board():
    @record
    class Field(te.State):
        board: te.Grid[bool] = BOARD.filled(False)

        def points(self, seat):
            return {}

    with pytest.raises(te.DefinitionError, match=r"Field\.board: say which board"):
        defined(Field)


def test_a_move_between_two_cells_is_labelled_from_and_to():
    @record
    class Move(te.Action[Table]):
        origin: Annotated[Cell, Squares(3, 3)]
        to: Annotated[Cell, Squares(3, 3)]

        def play(self, turn):
            turn.end_game()

    game = te.define("moves", Table, players=[2], box=range(1, 10), actions=[Move], events=[])
    view = game.view(game.new_game(players=2), 0)
    assert game.describe(Move(Cell("c1"), Cell("b2")), view) == "Move from c1 to b2"
