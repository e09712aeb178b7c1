import pytest

from tabletop_engines import Match, Wording, prospector
from tabletop_engines._core.show.text import width
from tabletop_engines.bots import play_out
from tabletop_engines.prospector import GAME, Card, Phase, Resource, refusals
from tests.prospector.kit import EVERYTHING
from tests.prospector.positions import position, until

DIAGRAM = """
       earth    mars
    1  ---(a1)  -o.(b2)
    2  -o.      .--
"""


def test_choices_say_what_they_earn_and_point_at_the_vehicle_and_its_orbit():
    frame = Match.start(GAME, until(position(DIAGRAM), Phase.MOVE)).frame(0)
    assert [(choice.label, choice.targets) for choice in frame.choices] == [
        ("Fly ship A to Mars (earns 5)", ("vehicle-0-0", "orbit-mars-1")),
        ("Move ship A to orbit 2 of Earth (earns 4)", ("vehicle-0-0", "orbit-earth-2")),
        ("Move no more, and take the yields", ("seat-0",)),
    ]


def test_the_text_shows_links_breaks_rendezvous_and_vehicles():
    lines = GAME.render_text(prospector.view(position(DIAGRAM), 0)).splitlines()
    first = next(index for index, line in enumerate(lines) if line.startswith("1 "))
    assert [line[19:] for line in lines[first : first + 3]] == [
        "═══════════O╡",
        "   1A      2A",
        "═══O╡     ├────",
    ]


def test_a_resource_that_is_not_owed_at_all_has_its_own_sentence():
    view = prospector.view(position(), 0)
    assert [GAME.describe(refusals.NotOwed(Resource.ORE, owed), view) for owed in (0, 2)] == [
        "Your crews are not short of ore.",
        "Your crews do not need that much ore: they lack 2.",
    ]


def test_only_its_holder_is_shown_a_card():
    state = position(hand=[Card.MARS_5])
    for draw in (GAME.render_text, GAME.render_svg):
        shown = ["Mars #5" in draw(prospector.view(state, seat)) for seat in (0, 1, None)]
        assert shown == [True, False, False]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_text_keeps_within_100_columns(lang):
    opening = Match.start(GAME, prospector.new_game(players=7, seed=1, **EVERYTHING))
    wording = Wording(lang, ["W" * 200, "王" * 60] * 3)
    for step in play_out(opening, [GAME.bot] * 7, seed=1).steps[::-7]:
        text = GAME.render_text(prospector.view(step.state, step.state.to_act), wording=wording)
        assert max(map(width, text.splitlines())) <= 100
