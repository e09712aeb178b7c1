"""A seat's own lines may say "you"."""

import pytest

from tabletop_engines import GAME_NAMES, Match, SetupError, Wording, edison, get_game
from tabletop_engines import authoring as te
from tabletop_engines._core.show.second_person import second_person
from tabletop_engines.edison import Card, Vehicle
from tabletop_engines.edison.events import CardPlayed, VehicleMoved
from tabletop_engines.salton_sea import Phase
from tabletop_engines.salton_sea.events import DecisionDue
from tests.authoring.small import Table, game_of, played
from tests.host.asking import market
from tests.support import begun

OPENING = edison.new_game(players=3, seed=1)
PLAYED = CardPlayed(0, Card.DISTANCE_3)
MOVED = VehicleMoved(0, Vehicle.ROCKET, 1, 1, None, False)


def told(event, lang="en", seat=0, you=True, **keywords):
    wording = Wording(lang, you=you, **keywords)
    return edison.GAME.describe(event, edison.view(OPENING, seat), wording=wording)


def test_only_the_views_own_seat_is_you_and_only_if_asked():
    assert told(PLAYED) == "You play distance 3."
    assert told(PLAYED, "fr-CA").startswith("Vous jouez ")
    assert told(MOVED).startswith("You move the rocket 1 space forward")
    usual = {told(PLAYED, you=False), told(PLAYED, seat=1), told(PLAYED, seat=None)}
    assert usual == {"Player 1 plays distance 3."}
    assert told(PLAYED, seat=1, names=["Ann", "Ann"]) == "Ann plays distance 3."
    with pytest.raises(SetupError, match="True or False"):
        Wording(you="no")


@pytest.mark.parametrize(
    "key", ["event.vehicle_moved.forward", "event.vehicle_moved", "vehicle_moved"]
)
def test_a_users_words_come_before_those_that_ship(key):
    assert told(MOVED, messages={key: "{seat} zooms."}) == "Player 1 zooms."
    both = {key: "{seat} zieht.", f"{key}.you": "Du ziehst."}
    assert told(MOVED, "de", messages=both) == "Du ziehst."
    assert told(MOVED, "de", seat=1, messages=both) == "Player 1 zieht."


def test_english_is_not_lent():
    assert told(PLAYED, "de", messages={}) == "Player 1 plays distance 3."


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{seat} plays {card}.", "You play {card}."),
        ("{seat} passes.", "You pass."),
        ("{seat} catches a fish.", "You catch a fish."),
        ("{seat} flies home.", "You fly home."),
        ("{seat} dies.", "You die."),
        ("{seat} does not trade.", "You do not trade."),
        ("{seat} is out.", "You are out."),
        ("{seat} has {n} {n|coin|coins}.", "You have {n} {n|coin|coins}."),
        ("{seat} must decide.", "You must decide."),
        ("{seat}'s ship sinks.", "Your ship sinks."),
        ("It is {seat}’s turn.", "It is your turn."),
        ("{seat}: drew {card}.", "You: drew {card}."),
        ("{seat} draws and discards.", None),
        ("{seat} rolls, and then quickly moves.", None),
        ("{seat} rolls, but doesn't move.", None),
        ("{seat} doesn't move.", None),
        ("{seat} shows their hand.", None),
        ("{seat} loses its turn.", None),
        ("{seat} always wins.", None),
        ("{seat} and {other} swap.", None),
        ("{seat} pays, so {seat} stays.", None),
        ("The lot falls on {seat}.", None),
    ],
)
def test_english_is_derived_only_where_that_is_safe(template, expected):
    assert second_person(template) == expected


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_sentence_about_a_seat_has_a_second_person(name, lang):
    messages = get_game(name).messages(lang)
    for key, template in messages.items():
        if key.startswith(("event.", "effect.", "forfeit.")) and "{seat}" in template:
            assert "{seat}" not in messages[f"{key}.you"], key


@pytest.mark.parametrize(("lang", "word"), [("en", "you"), ("fr", "vo")])
@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_seat_is_not_named_in_its_own_events(name, lang, word):
    events = begun(name, 60).frame(0, wording=Wording(lang, ["Zed"], you=True), last=60).events
    own = [each.text for each in events if getattr(each.event, "seat", None) == 0]
    assert own and all(word in text.lower() and "Zed" not in text for text in own)


def test_a_french_term_agrees():
    game = get_game("salton_sea")
    view, due = game.view(game.new_game(players=2), 0), DecisionDue(0, Phase.COLLECT)
    words = game.describe(due, view, wording=Wording("fr", you=True))
    assert words == "Vous devez percevoir votre argent."


def test_the_end_is_told_to_the_winner_and_the_loser():
    match = Match.start(edison.GAME, edison.new_game(players=2, seed=1)).forfeit(0)
    wording = Wording(you=True)
    left, stayed = (match.frame(seat, wording=wording) for seat in (0, 1))
    assert (left.forfeits[0].text, stayed.forfeits[0].text) == ("You resign.", "Player 1 resigns.")
    assert stayed.prompt == "The game is over: you win."
    verdict = edison.GAME.describe(match.result, left.view, wording=wording)
    assert verdict.startswith("Player 2 wins") and "You left the game" in verdict


@te.record
class Waved(te.Event[Table]):
    """{seat} waves."""

    seat: te.Seat

    def fold(self, s):
        return s


def waving(lang, **messages):
    game = game_of(lambda turn: turn.emit(Waved(0)), Waved, messages=messages)
    frame = played(game, 3).frame(0, wording=Wording(lang, you=True), last=3)
    return frame.events[0].text, frame.events[-1].text


def test_a_declared_game_has_it_too():
    assert waving("en") == ("You wave.", "It is your turn.")
    assert waving("fr") == ("Joueur 1 waves.", "C’est votre tour.")
    own = {"event.waved.you": "Hello!"}
    assert waving("en", en=own)[0] == "Hello!" and waving("fr", en=own)[0] == "Joueur 1 waves."
    french = {"event.waved.you": "Vous saluez.", "event.turn_passed": "Au tour de {seat}."}
    assert waving("fr", fr=french) == ("Vous saluez.", "Au tour de Joueur 1.")
    with pytest.raises(te.DefinitionError, match="never be used"):
        waving("en", en={"event.ticked.you": "You tick."})


def test_the_protocol_says_you_to_the_seat_that_asks():
    table = market()
    table.move(0, "do work")

    def first_line(seat, **params):
        return table.get(seat, **params)["events"][0]["text"]

    assert first_line(0, you=True) == "You: earned 1."
    assert first_line(0) == first_line(1, you=True) == "Player 1: earned 1."
    table.get(1, "resign")
    assert first_line(1, you=True, viewer=0) == "Player 1: earned 1."
    assert table.ask(0, "sync", you="yes")["error"]["code"] == -32602
