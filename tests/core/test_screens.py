"""Previews, notes, panels and scores in words. The laws hold every game to the general case."""

import json
import re
from xml.etree import ElementTree

import pytest
from attrs import asdict, evolve
from jsonschema import Draft202012Validator

from tabletop_engines import (
    GAME_NAMES,
    FormatError,
    IllegalActionError,
    ScoreLine,
    SetupError,
    Theme,
    Wording,
    carburetor,
    edison,
    get_game,
)
from tabletop_engines._core.model.score import made_final, tally
from tabletop_engines._core.show.outlines import box, outlines
from tabletop_engines.authoring import svg
from tabletop_engines.edison import GAME, Card, Vehicle, events
from tabletop_engines.edison.actions import Play
from tests.support import begun, finished, usual

STATE = edison.new_game(players=4, seed=1)
VIEW = edison.view(STATE, 0)


def test_a_whole_preview_is_the_step():
    preview = GAME.preview(VIEW, Play(Card.FORWARD))
    assert preview.events == (events.CardPlayed(0, Card.FORWARD), events.CardDue(1))
    assert preview.complete and preview.view.to_act == 1
    assert GAME.from_json("preview", GAME.to_json(preview)) == preview


def test_a_preview_stops_before_what_a_secret_hand_decides():
    state = edison.new_game(players=3, seed=1, advanced=True, secret_hands=True)
    for _ in range(3):
        state = edison.apply(state, edison.legal_actions(state)[0])
    preview = GAME.preview(edison.view(state, 0), Play(Card.FORWARD))
    assert preview.events == (events.CardPlayed(0, Card.FORWARD),) and not preview.complete


def test_a_refused_action_has_no_preview():
    with pytest.raises(IllegalActionError, match="not_your_turn"):
        GAME.preview(edison.view(STATE, 1), Play(Card.FORWARD))


def test_the_viewers_own_panel_follows_the_board_and_the_rivals_go_clockwise():
    ids = [panel.id for panel in GAME.panels(edison.view(STATE, 2))]
    shared = ["status", "played", "scores", "legend"]
    assert ids == ["track", "seat-2", *shared, "seat-3", "seat-0", "seat-1"]


def test_a_box_follows_every_transform():
    card = svg.group(svg.rect(0, 0, 10, 20), svg.text(99, 99, "label"), id="card", at=(5, 0))
    disc = svg.circle(0, 0, 3, id="disc")
    drawing = svg.group(svg.group(card, disc, transform="scale(2) rotate(90)"), at=(100, 10))
    found = [box(*each) for each in outlines(drawing)]
    assert [(b.x, b.y, b.width, b.height) for b in found] == [(60, 20, 40, 20), (94, 4, 12, 12)]


def test_a_prefix_goes_on_every_id_and_not_on_boxes():
    panel = GAME.panels(VIEW, id_prefix="t1-")[0]
    ids = [each.get("id") for each in ElementTree.fromstring(panel.svg).iter() if each.get("id")]
    assert ids == [f"t1-{each.target}" for each in panel.boxes]


def test_a_highlight_is_drawn_last_and_lets_clicks_through():
    plain, marked = (GAME.panels(VIEW, highlight=ids)[0].svg for ids in ([], ["space-4"]))
    mark = list(ElementTree.fromstring(marked).iter())[-1]
    assert Theme().highlight not in plain and mark.get("stroke") == Theme().highlight
    assert mark.get("pointer-events") == "none"


def test_a_theme_replaces_every_colour_of_the_default():
    drawing = GAME.render_svg(VIEW, theme=evolve(Theme.DARK, paper="var(--paper)"))
    assert "var(--paper)" in drawing and Theme().card not in drawing and "<?" not in drawing


def test_names_and_fonts_stay_text():
    theme, wording = Theme(font='"><script>'), Wording(names=["<?ink>", "x" * 200])
    root = ElementTree.fromstring(GAME.render_svg(VIEW, theme=theme, wording=wording))
    assert root.get("font-family") == '"><script>' and "<?ink>" in root.itertext()
    assert "x" * 30 not in "".join(root.itertext()) + GAME.render_text(VIEW, wording=wording)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: GAME.explain("space-99", VIEW), "no target 'space-99'.*did you mean 'space-9'"),
        (lambda: GAME.explain(None, VIEW), "no target None"),
        (lambda: GAME.explain("score-0", VIEW), "no target"),
        (lambda: GAME.panels(VIEW, highlight=["nowhere"]), "no target 'nowhere'"),
        (lambda: GAME.panels(VIEW, highlight="space-4"), "a list of targets"),
        (lambda: GAME.panels(VIEW, id_prefix='"><b>'), "an id_prefix is"),
        (lambda: GAME.render_svg(VIEW, theme="dark"), "expected a Theme"),
        (lambda: Theme(ink='red"/><script>'), "expected a colour"),
        (lambda: Theme(paper="url(//example.org/x)"), "expected a colour"),
        (lambda: Theme(seats=()), "a tuple of colours"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(SetupError, match=words):
        call()


def test_an_events_targets_name_its_pieces_and_seats():
    told = begun("edison", 4).frame(None).events
    moved = next(each for each in told if isinstance(each.event, events.VehicleMoved))
    vehicle, space = moved.event.vehicle, moved.event.space
    assert moved.targets == (f"vehicle-{vehicle}", f"space-{space}", "seat-0")


def standings(*points, **keywords):
    return tally([[ScoreLine("rocket", each)] for each in points], **keywords)


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (standings(3, 9, 1, 1), "Player 2 leads, with 9 points. Player 1 comes next, with 3."),
        (made_final(standings(1, 1, 0, 0)), "Player 1 and Player 2 share the win, with 1 point."),
        (
            made_final(standings(5, 5, 0, 0, tie_breaks=[(0,), (1,), (0,), (0,)])),
            "Player 1 has as many, but the tie-break goes to Player 2.",
        ),
    ],
)
def test_a_score_says_who_won_and_why(score, words):
    assert words in GAME.describe(score, VIEW)


def test_a_final_line_shows_its_working():
    view = edison.view(finished(usual("edison")).state, None)
    for seat, lines in enumerate(view.result.breakdown):
        weight, score = re.search(r"\((\d) × (-?\d+)\)", GAME.describe(lines[0], view)).groups()
        assert int(weight) * int(score) == lines[0].points
        assert f"In all: {view.result.points[seat]} " in GAME.explain(f"score-{seat}", view).text


def test_pieces_and_terms_have_words_in_their_own_game_alone():
    assert GAME.describe(Vehicle.SAILER, VIEW, wording=Wording("fr")) == "voilier"
    assert GAME.describe(VIEW.layout[1], VIEW) == "yellow token, +2"
    with pytest.raises(FormatError, match="has no words"):
        GAME.describe(carburetor.PlantKind.WIND, VIEW)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_panel_gives_its_size_and_is_plain_data(name):
    game = get_game(name)
    view = game.view(game.new_game(players=2, seed=1), 0)
    for panel in game.panels(view, theme=Theme(seats=["red", "blue"])):
        sent = json.loads(json.dumps(asdict(panel)))
        assert f'viewBox="0 0 {sent["width"]:g} {sent["height"]:g}"' in sent["svg"]


def test_a_panel_and_a_note_go_as_json_that_fits_the_schema():
    view = GAME.view(begun("edison").state, 0)
    panel, note = GAME.panels(view)[0], GAME.explain("rules", view)
    for name, value, other in (("Panel", panel, note), ("Note", note, panel)):
        schema = Draft202012Validator({"$defs": GAME.schema()["$defs"], "$ref": f"#/$defs/{name}"})
        assert schema.is_valid(GAME.to_json(value)) and not schema.is_valid(GAME.to_json(other))
        assert GAME.to_json(value) == json.loads(json.dumps(asdict(value)))
