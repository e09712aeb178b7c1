"""A match behaves as a plain list of states with a cursor."""

import pickle
import tempfile
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tabletop_engines import GAME_NAMES, HistoryError, Match, edison
from tabletop_engines.authoring import Rule
from tabletop_engines.edison.actions import Play
from tabletop_engines.edison.events import RaceStalled
from tests.support import altered, begun, finished, usual


class MatchAgainstList(RuleBasedStateMachine):
    @initialize(name=st.sampled_from(GAME_NAMES), seed=st.integers(0, 9))
    def start(self, name, seed):
        self.match = usual(name).start(seed)
        self.states, self.actions, self.cursor = [self.match.state], [], 0

    @rule(pick=st.integers(0, 99))
    def play(self, pick):
        game, state = self.match.game, self.states[self.cursor]
        legal = game.legal_actions(state)
        action = legal[pick % len(legal)]
        self.match = self.match.play(action)
        self.states[self.cursor + 1 :] = [game.apply(state, action)]
        self.actions[self.cursor :] = [action]
        self.cursor += 1

    def move(self, how, target):
        if 0 <= target < len(self.states):
            self.match, self.cursor = how(), target
        else:
            with pytest.raises(HistoryError):
                how()

    @rule()
    def undo(self):
        self.move(self.match.undo, self.cursor - 1)

    @rule()
    def redo(self):
        self.move(self.match.redo, self.cursor + 1)

    @rule(target_position=st.integers(-1, 8))
    def goto(self, target_position):
        self.move(lambda: self.match.goto(target_position), target_position)

    @rule()
    def save_and_load(self):
        with tempfile.TemporaryDirectory() as folder:
            self.match.save(Path(folder, "game.jsonl"))
            loaded = Match.load(Path(folder, "game.jsonl"))
        assert loaded.token == self.match.token
        self.match = loaded
        del self.states[self.cursor + 1 :], self.actions[self.cursor :]

    @rule()
    def pickle(self):
        copy = pickle.loads(pickle.dumps(self.match))
        assert copy == self.match and hash(copy) == hash(self.match)
        self.match = copy

    @invariant()
    def agrees(self):
        match = self.match
        assert (match.position, match.length) == (self.cursor, len(self.actions))
        assert (match.opening, match.state) == (self.states[0], self.states[self.cursor])
        assert [step.action for step in match.steps] == self.actions[: self.cursor]


TestMatchAgainstList = MatchAgainstList.TestCase
TestMatchAgainstList.settings = settings(
    max_examples=settings().max_examples // 4, stateful_step_count=30
)


def test_undo_applies_nothing_again_and_branches_are_independent():
    trunk = begun("edison", 8)
    first, second = (trunk.play(action) for action in edison.legal_actions(trunk.state)[:2])
    assert first.undo().state is second.undo().state is trunk.state
    assert first != second and first.undo() != trunk and first.undo().redo() == first


def test_a_very_long_match_compares_prints_and_is_freed():
    stall = Rule(lambda flow, _: flow.emit(RaceStalled()))
    endless = altered(edison.GAME, actions={Play: stall})
    first = second = Match.start(endless, edison.new_game(players=2, seed=1))
    for _ in range(30_000):
        first, second = (each.play(Play(edison.Card.FORWARD)) for each in (first, second))
    assert first == second and first.goto(0) == second.goto(0)
    assert repr(first) == "<Match of edison at step 30000 of 30000>"


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_whole_match_pickles_with_its_undone_steps(name):
    match = finished(usual(name)).goto(5)
    copy = pickle.loads(pickle.dumps(match))
    assert copy == match and copy.game is match.game
    assert copy.goto(copy.length).state == finished(usual(name)).state


@pytest.mark.parametrize("position", [True, 1.0, "1", None])
def test_a_position_is_an_integer(position):
    with pytest.raises(HistoryError, match="positions go from 0 to 30"):
        begun("edison").goto(position)


def test_a_step_records_the_engines_own_action():
    match = usual("edison").start(1).play(Play("forward"))
    assert match.steps[0].action.card is edison.Card.FORWARD


def test_a_match_can_start_from_a_puzzle():
    view = edison.view(begun("edison").state, 0)
    racers = tuple(evolve(racer, score=40) for racer in view.racers)
    puzzle = Match.start(edison.GAME, edison.GAME.sample(evolve(view, racers=racers), 1))
    assert Match.loads(puzzle.dumps()).state.racers == racers
