"""What notebooks are sent. `tests/interop` runs a kernel, and `tests/browser` moves the slider."""

import gzip
import json
import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from tabletop_engines import GAME_NAMES, Match, Wording
from tabletop_engines.testing import play
from tests.authoring.test_tasks import GAME as TOWN
from tests.support import begun, finished, usual

HOSTILE = "<script>alert(1)</script>"


def unpacked(shown):
    packed = re.search(r'data-replay="([^"]+)"', shown._repr_html_())[1]
    data = json.loads(gzip.decompress(b64decode(packed)))
    return ["<".join(data["tags"][n] for n in each) for each in data["drawings"]], data["steps"]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_replay_has_the_drawing_and_the_words_of_each_position(name):
    match = begun(name, 6).forfeit(1)
    for shown, seat in ((match, None), (match.story(0), 0)):
        drawings, steps = unpacked(shown)
        assert drawings == [match.game.render_svg(at.frame(seat).view) for at in match.positions()]
        told = "".join("\n    ".join([heading, *events]) + "\n" for heading, events in steps[1:])
        assert told == match.transcript(seat)


def test_a_match_shows_no_secret_and_no_undone_step():
    state = TOWN.new_game(players=3, seed=1)
    one, other = (play(TOWN, state, "act poll", f"vote {n}") for n in (0, 1))
    lucky = play(TOWN, TOWN.new_game(players=3, seed=2), "act poll", "vote 1", "vote 1").undo()
    assert one._repr_html_() == other._repr_html_() == lucky._repr_html_()
    assert one.story(0)._repr_html_() != other.story(0)._repr_html_()


def test_a_snapshots_slider_starts_where_it_does():
    resumed = Match.loads(begun("edison", 9).snapshot(keep=2))
    assert 'min="7" max="9" value="9"' in resumed._repr_html_()


def test_a_game_of_prospector_is_small():
    assert len(finished(usual("prospector"))._repr_html_()) < 2_000_000


def test_a_frame_shows_its_news_its_choices_and_names_as_text():
    match = begun("edison", 5)
    frame = match.frame(match.to_act, wording=Wording(names=[HOSTILE] * 3))
    html = frame._repr_html_()
    assert "<script" not in html and "5. &lt;script&gt;" in html
    assert html.count("<li>") == len(frame.choices) > 0
    assert b64decode(re.search(r'base64,([^"]+)', html)[1]).decode() == frame.view._repr_svg_()


def test_a_panel_has_its_own_size():
    match = begun("edison")
    panel = match.game.panels(match.frame(0).view)[0]
    drawn = ElementTree.fromstring(panel._repr_svg_())
    assert (float(drawn.get("width")), float(drawn.get("height"))) == (panel.width, panel.height)


def test_a_score_is_a_table_that_adds_up():
    score = finished(usual("edison")).result
    table = ElementTree.fromstring(score._repr_html_())
    _, *lines, total, ranks = ([cell.text for cell in row][1:] for row in table.iter("tr"))
    assert [sum(map(int, column)) for column in zip(*lines, strict=True)] == [*score.points]
    assert total == [*map(str, score.points)] and ranks[score.winners[0]] == "1 (wins)"
