"""A story that a release wrote opens whole."""

import gzip

import pytest

from tabletop_engines import Story
from tests.logs.stories import SOURCES, STORIES, source


@pytest.mark.parametrize("name", SOURCES)
def test_a_stored_story_keeps_its_bytes_and_tells_its_match(name):
    file, (match, seat) = STORIES / f"{name}.jsonl.gz", source(name)
    story = Story.load(file)
    assert story.dumps() == gzip.decompress(file.read_bytes()).decode()
    assert (story.seat, story.position) == (seat, match.position)
    told, frame = story.frame(), match.frame(seat)
    assert [each.event for each in told.events] == [each.event for each in frame.events]
    assert (told.score, told.forfeits) == (frame.score, frame.forfeits)
    assert match.game.render_text(story.view) and match.game.sample(story, 1)
