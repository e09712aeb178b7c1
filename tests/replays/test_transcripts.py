"""Transcripts, and `assert_same`."""

import re

import pytest
from attrs import evolve

from tabletop_engines import GAME_NAMES, Match, SetupError, Story, Wording, edison
from tabletop_engines.testing import assert_same, play
from tests.authoring.test_tasks import GAME as TOWN
from tests.support import begun, finished, usual

GAME = edison.GAME
OPENING = GAME.new_game(players=3, seed=1)
POLL = play(TOWN, TOWN.new_game(players=3, seed=1), "act poll")


def test_a_transcript_numbers_steps_and_forfeits_and_has_the_seats_own_notation():
    match = play(
        GAME, OPENING, "play sailer_roller", (2, "timeout"), "play forward", (0, "resigned")
    )
    text = match.transcript(1, wording=Wording(names=["Ann", "Bo", "Cy"]))
    timeout, resigned = (each.text for each in match.frame(1).forfeits)
    assert text.splitlines() == [
        "1. Ann",
        "    Ann plays sailer/roller.",
        f"2. {timeout.replace('Player 3', 'Cy')}",
        "3. Bo: play forward",
        "    Bo plays forward.",
        f"4. {resigned.replace('Player 1', 'Ann')}",
        "    The game is over: Bo wins.",
    ]
    assert match.goto(0).transcript(0) == "" and "Joueur 1" in match.transcript(
        0, wording=Wording("fr")
    )


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_transcript_only_grows_and_tells_all_but_bookkeeping(name):
    match = begun(name, 60)
    text, frame = match.transcript(0), match.frame(0)
    assert all(text.startswith(each.transcript(0)) for each in match.positions()[::7])
    assert re.findall(r"^(\d+)\. ", text, re.M) == [str(n) for n in range(1, 61)]
    assert re.findall(r"^    (.*)", text, re.M) == [
        e.text for e in frame.events if not e.bookkeeping
    ]
    own = [match.game.notation(step.action) for step in match.steps if step.seat == 0]
    assert re.findall(r"^\d+\. [^:\n]*: (.*)", text, re.M) == own
    assert Story.loads(match.story(0).dumps()).transcript() == text
    assert text.endswith(Match.loads(match.snapshot(keep=5)).transcript(0))


def test_a_secret_answer_is_only_in_its_own_seats_transcript():
    one, other = (POLL.play(TOWN.parse_action(f"vote {n}"), seat=2) for n in (0, 1))
    assert all(one.transcript(seat) == other.transcript(seat) for seat in (None, 0, 1))
    assert "2. Player 3: vote 0\n" in one.transcript(2)


def difference(a, b):
    assert a != b
    with pytest.raises(AssertionError) as caught:
        assert_same(a, b)
    return str(caught.value)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_equal_matches_and_stories_are_the_same(name):
    match = begun(name).forfeit(1)
    assert_same(Match.loads(match.dumps()), match)
    assert_same(Story.loads(match.story(0).dumps()), match.story(0))


def test_the_first_step_that_differs_is_named_with_its_paths():
    a = play(GAME, OPENING, "play sailer_roller", "play forward", "play distance_1")
    b = play(GAME, OPENING, "play sailer_roller", "play backward", "play distance_2")
    assert difference(a, b).splitlines() == [
        "The matches first differ at step 2:",
        '  action: "play forward" != "play backward"',
        '  events[0].card: "forward" != "backward"',
    ]
    told = difference(a.story(0), b.story(0))
    assert told.startswith('The stories first differ at step 2:\n  events[0].card: "forward" !=')
    assert "  view." in told and "action" not in told


def test_every_other_way_to_differ_is_named():
    match = finished(usual("edison"))
    start, four = Match.start(GAME, match.opening), Match.loads(match.goto(4).dumps())
    with_meta = Match.start(GAME, match.opening, meta={"names": ["Ann"]})
    lucky = Match.start(GAME, evolve(match.opening, chance=evolve(match.opening.chance, seed=7)))
    assert 'their start:\n  meta.names: nothing != ["Ann"]' in difference(start, with_meta)
    assert 'opening.chance.seed: "1" != "7"' in difference(start, lucky)
    assert "step 5, which only the second has" in difference(four, match)
    assert "step 5, which only the first has" in difference(match.story(0), four.story(0))
    assert f"positions 4 and {match.length}" in difference(match.goto(4), match)
    timeout = four.forfeit(1, reason="timeout")
    assert 'step 5:\n  forfeit: "resigned" != "timeout"' in difference(four.forfeit(1), timeout)
    assert 'forfeit: "resigned" != "timeout"' in difference(
        four.forfeit(1).story(0), timeout.story(0)
    )
    assert "standings" in difference(timeout.forfeit(0), timeout.play(match.steps[4].action))
    assert "position: 0 != 2" in difference(four, Match.loads(four.snapshot(keep=2)))
    assert "view.seat: 0 != 1" in difference(four.story(0), four.story(1))
    assert "edison and of prospector" in difference(four, begun("prospector"))
    long = difference(*(usual("salton_sea").start(seed) for seed in (1, 2))).splitlines()
    assert len(long) == 22 and long[-1] == "  and more"


def test_a_match_is_not_compared_with_a_story():
    with pytest.raises(SetupError, match="two matches or two stories"):
        assert_same(POLL, POLL.story(0))
