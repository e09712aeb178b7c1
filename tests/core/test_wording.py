import pytest

from tabletop_engines import Match, ScoreLine, SetupError, Wording, edison
from tabletop_engines.edison import GAME, Vehicle
from tabletop_engines.edison.events import TurnBegan, VehicleMoved, VehiclePresented
from tabletop_engines.refusals import NotYourTurn

VIEW = edison.view(edison.new_game(players=3, seed=1), 0)


def told(item, *arguments, **keywords):
    return GAME.describe(item, VIEW, wording=Wording(*arguments, **keywords))


@pytest.mark.parametrize(
    ("lang", "points", "ending"),
    [("en", 0, "0 points."), ("en", 1, "1 point."), ("fr", 0, "0 point."), ("fr", 2, "2 points.")],
)
def test_plurals_follow_the_language(lang, points, ending):
    assert told(VehiclePresented(0, Vehicle.ROCKET, points), lang).endswith(ending)


def test_french_has_its_articles():
    moved = VehicleMoved(1, Vehicle.ZEPPELIN, 1, 1, None, False)
    assert told(moved, "fr").startswith("Joueur 2 avance l’auto-zeppelin (1 case)")


def test_names_are_never_templates_or_terminal_commands():
    assert told(TurnBegan(2, 0), names=["{turn}"]) == "Turn 2: {turn} leads."
    assert told(TurnBegan(2, 0), names=["a\x1b[2J\nb"]) == "Turn 2: a\ufffd[2J\ufffdb leads."
    assert told(TurnBegan(2, 1), names=["Red", " "]) == "Turn 2: Player 2 leads."


def test_messages_override_by_key_or_code_and_fall_back_to_english():
    messages = {"not_your_turn": "{to_act} ist dran.", "name.player": "Spieler {number}"}
    assert told(NotYourTurn(1), "de", messages=messages) == "Spieler 2 ist dran."
    assert told(ScoreLine("rocket", 3), "de", messages=messages) == "Rocket"


def test_a_bare_code_that_two_kinds_share_stands_for_one():
    advanced = Match.start(GAME, edison.new_game(players=3, advanced=True))
    frame = advanced.frame(0, wording=Wording(messages={"set_weights": "Setze {weights}"}))
    assert frame.choices[0].label.startswith("Setze") and frame.prompt.startswith("Split ten")


@pytest.mark.parametrize("key", ["vehicle_moved", "event.vehicle_moved"])
def test_a_code_covers_a_message_that_has_only_cases(key):
    moved = VehicleMoved(1, Vehicle.ZEPPELIN, 1, 1, None, False)
    assert told(moved, messages={key: "{vehicle}: {space}"}) == "zeppelin: 1"


def test_a_template_cannot_reach_into_objects():
    messages = {"turn_began": "{turn.__class__} {turn}"}
    assert told(TurnBegan(2, 0), messages=messages) == "{turn.__class__} 2"


def test_an_unknown_placeholder_is_named():
    with pytest.raises(SetupError, match=r"no placeholder \{round\}; it has: turn, first_player"):
        told(TurnBegan(2, 0), messages={"turn_began": "{round}"})


@pytest.mark.parametrize(
    "keywords",
    [
        {"lang": "de"},
        {"lang": 1},
        {"messages": {1: "x"}},
        {"names": "Red"},
        {"names": [1]},
        {"names": ["x" * 201]},
    ],
)
def test_a_bad_wording_is_refused(keywords):
    with pytest.raises(SetupError):
        Wording(**keywords)


def test_a_view_shows_itself_in_a_notebook():
    assert VIEW._repr_svg_() == GAME.render_svg(VIEW)
