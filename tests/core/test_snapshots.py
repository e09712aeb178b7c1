"""A snapshot serves as the whole match does, and cannot stand in for its log."""

import json
import pickle
from operator import methodcaller

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tabletop_engines import (
    GAME_NAMES,
    FormatError,
    HistoryError,
    IllegalActionError,
    Match,
    SetupError,
)
from tests.support import Setup, begun

META = {"names": ["Red", "Green"], "clock": 30.0}
SEATS = st.integers(0, 3)


def outcome(request, match):
    try:
        return request(match)
    except IllegalActionError as error:
        return error.refusal


class SnapshotAgainstWholeMatch(RuleBasedStateMachine):
    """A stateless host, which keeps a snapshot and appends lines, beside a match in memory."""

    @initialize(name=st.sampled_from(GAME_NAMES), seed=st.integers(0, 9))
    def start(self, name, seed):
        opening = Setup(name, "standard", 4).start(seed)
        self.whole = self.short = Match.start(opening.game, opening.state, meta=META)
        self.lines, self.first = [self.whole.dumps()], 0

    def serve(self, request):
        before, whole = self.whole, outcome(request, self.whole)
        if not isinstance(whole, Match):
            assert outcome(request, self.short) == whole
            return
        if whole.position < self.first:
            with pytest.raises(HistoryError, match=f"starts at position {self.first}"):
                request(self.short)
            self.short, self.first = Match.loads("".join(self.lines)), 0
        self.whole, self.short = whole, request(self.short)
        kept = min(before.position, whole.position)
        self.lines[kept + 1 :] = self.short.dumps(since=self.short.goto(kept).token).splitlines(
            keepends=True
        )
        assert (
            self.short.delta(0, since=before.token, last=1)
            == whole.delta(0, since=before.token, last=1)
            or self.first == whole.position
        )

    @rule(picks=st.lists(st.integers(0, 99), min_size=1, max_size=6))
    def play(self, picks):
        for pick in picks:
            legal = self.whole.game.legal_actions(self.whole.state)
            self.serve(methodcaller("play", legal[pick % len(legal)]))

    @rule(seat=SEATS, reason=st.sampled_from(["resigned", "timeout"]))
    def forfeit(self, seat, reason):
        self.serve(lambda match: match.forfeit(seat, reason=reason))

    @rule(turn=st.booleans(), other=st.none() | SEATS)
    def take_back(self, turn, other):
        steps = self.whole.steps
        seat = steps[-1].seat if steps and other is None else other or 0
        self.serve(lambda match: match.take_back(seat=seat, token=match.token, turn=turn))

    @rule(keep=st.integers(0, 3))
    def snapshot(self, keep):
        self.first = max(self.first, self.whole.position - keep)
        text = self.short.snapshot(keep=keep)
        assert text == self.whole.snapshot(keep=self.whole.position - self.first)
        self.short = Match.loads(text)
        self.short.verify()

    @invariant()
    def agrees(self):
        whole, short = self.whole, self.short
        for fact in ("position", "token", "state", "meta", "to_act", "result", "forfeits"):
            assert getattr(short, fact) == getattr(whole, fact)
        for seat in {whole.to_act, *(step.seat for step in whole.steps[-1:])}:
            assert short.frame(seat) == whole.frame(seat, last=whole.position - self.first)

    def teardown(self):
        if hasattr(self, "whole"):
            assert "".join(self.lines) == self.whole.dumps()


TestSnapshotAgainstWholeMatch = SnapshotAgainstWholeMatch.TestCase
TestSnapshotAgainstWholeMatch.settings = settings(
    max_examples=settings().max_examples // 5, stateful_step_count=20
)


@pytest.fixture(scope="module")
def whole():
    played = begun("edison")
    match = Match.start(played.game, played.opening, meta=META).forfeit(1)
    for step in played.steps:
        match = match.play(step.action)
    return match


def test_a_snapshot_holds_the_last_steps_and_no_more(whole):
    assert len(whole.snapshot().splitlines()) == 21
    short = Match.loads(whole.snapshot(keep=5))
    assert (short.steps, short.opening) == (whole.steps[-5:], whole.goto(26).state)
    assert short.goto(26).redo().token == whole.goto(27).token and short != whole
    assert pickle.loads(pickle.dumps(short.undo())).redo() == short
    assert short.frame(0, since=whole.goto(25).token).since == 26
    too_far = [
        short.goto(26).undo,
        lambda: short.goto(25),
        lambda: short.dumps(since=25),
        lambda: short.verify(since=25),
    ]
    for request in too_far:
        with pytest.raises(HistoryError, match="starts at position 26"):
            request()


@pytest.mark.parametrize("keep", [0, 5, 99])
def test_a_snapshot_never_replaces_a_log(whole, tmp_path, keep):
    whole.save(tmp_path / "game.jsonl")
    short = Match.loads(whole.snapshot(keep=keep))
    for request in (short.dumps, lambda: short.save(tmp_path / "game.jsonl")):
        with pytest.raises(HistoryError, match="not the whole log"):
            request()
    assert Match.load(tmp_path / "game.jsonl") == whole


def test_lines_may_be_appended_to_a_snapshot(whole):
    text = whole.goto(20).snapshot(keep=2) + whole.dumps(since=20)
    assert Match.loads(text).token == whole.token


def test_a_snapshot_outlasts_a_tool_that_rewrites_its_json(whole):
    lines = whole.snapshot().replace('"clock":30.0', '"clock":30').splitlines()
    text = "\r\n".join(json.dumps(json.loads(line), sort_keys=True) for line in lines)
    assert Match.loads(text).token == whole.token


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Red"', '"Rouge"'),
        ('"first":"26', '"first":"25'),
        ('"last":"31', '"last":"30'),
        ('"resigned"', '"timeout"'),
        ('"seed":"1"', '"seed":"2"'),
        ('"rules":1', '"rules":2'),
        ('"check":"', '"check":"0'),
        ('"revealed":false}\n', '"revealed":true}\n'),
    ],
)
def test_an_edited_snapshot_is_refused(whole, old, new):
    with pytest.raises(FormatError, match=r"snapshot.* been edited"):
        Match.loads(whole.snapshot(keep=5).replace(old, new, 1))


def test_a_snapshot_that_lost_a_line_or_a_key_is_refused(whole):
    header, *lines = whole.snapshot(keep=5).splitlines(keepends=True)
    with pytest.raises(FormatError, match="cut short"):
        Match.loads(header + "".join(lines[:-1]), recover=True)
    for key in ("snapshot", "check", "meta"):
        less = {name: value for name, value in json.loads(header).items() if name != key}
        with pytest.raises(FormatError, match="line 1"):
            Match.loads(json.dumps(less) + "\n" + "".join(lines))


@pytest.mark.parametrize("keep", [-1, None, True, "3"])
def test_keep_is_a_count(whole, keep):
    with pytest.raises(SetupError, match="keep is a number of steps"):
        whole.snapshot(keep=keep)
