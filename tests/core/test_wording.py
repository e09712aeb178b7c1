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
        {"lang": "not a tag"},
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


@pytest.mark.parametrize(
    ("tag", "word"),
    [
        ("fr-CA", "Tour"),
        ("FR", "Tour"),
        ("fr_FR.UTF-8", "Tour"),
        ("en-GB", "Turn"),
        ("en_GB", "Turn"),
    ],
)
def test_a_language_tag_falls_back_to_its_base(tag, word):
    assert told(TurnBegan(2, 0), tag).startswith(word)
    assert GAME.messages(tag) == GAME.messages(tag[:2].lower())


POLISH = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
POINTS = {"vehicle_presented": "{points} {points|punkt|punkty|punktów}"}


def test_a_gettext_plural_picks_among_any_number_of_forms():
    events = [VehiclePresented(0, Vehicle.ROCKET, points) for points in (1, 3, 5, 12, -22)]
    words = [told(event, "pl", messages=POINTS, plural=POLISH) for event in events]
    assert words == ["1 punkt", "3 punkty", "5 punktów", "12 punktów", "-22 punkty"]
    assert told(events[2], "pl", messages={}, plural=POLISH).endswith("5 points.")


@pytest.mark.parametrize(
    ("plural", "words"),
    [
        (None, "has 3 forms .* without a plural there are 2"),
        ("n > 1", "its plural picks among 2"),
        ("__import__('os')", "a plural is a gettext expression"),
        ("1 / n", "a plural is a gettext expression"),
    ],
)
def test_forms_that_do_not_fit_the_plural_are_refused(plural, words):
    with pytest.raises(SetupError, match=words):
        Wording("pl", messages=POINTS, plural=plural)


@pytest.mark.parametrize(
    ("name", "words"), [("Orange", "d’Orange, qu’Orange"), ("Vert", "de Vert, que Vert")]
)
def test_french_elides_before_a_name(name, words):
    messages = {"turn_began": "de {first_player}, que {first_player}, monde {first_player}"}
    assert told(TurnBegan(2, 0), "fr", [name], messages) == f"{words}, monde {name}"
