"""Logs of 0.1.0 that meet a rule corrected since: they load as recorded, and play on."""

import pytest

from tabletop_engines import Match, ReplayMismatchError
from tabletop_engines.bots import play_out, random_bot
from tests.logs.corpus import read


@pytest.mark.parametrize(
    ("name", "steps", "points"),
    [
        ("carburetor-two_hires", 6, (1000, 2000)),  # CA-58
        ("salton_sea-fee_out_of_reach", 157, (18, 21)),  # SS-156, SS-157
    ],
)
def test_it_keeps_its_bytes_and_score_and_goes_on_under_todays_rules(name, steps, points):
    text = read(f"corrected/{name}-2-r1-unfinished.jsonl.gz")
    match = Match.loads(text)
    assert (match.dumps(), match.position) == (text, steps)
    assert match.game.score(match.state).points == points
    with pytest.raises(ReplayMismatchError, match="rules revision 1"):
        match.verify()

    ended = play_out(match, [random_bot] * 2, seed=1)
    assert ended.result and ended.dumps().startswith(text)
    Match.loads(ended.dumps()).verify(since=steps)
