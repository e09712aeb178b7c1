import re
from itertools import takewhile

import pytest

from tabletop_engines import Match, Wording
from tabletop_engines.carburetor import GAME, Card, events
from tabletop_engines.carburetor.actions import Build, BuildFusion, Corrupt, Kidnap, Move, RefuelAll
from tests.carburetor.positions import COAL, NUCLEAR, OIL, WIND, black, plant, position, see
from tests.support import finished, transitions, usual


@pytest.mark.parametrize(
    ("action", "targets", "english", "french"),
    [
        (
            Move(0, (1, 3)),
            ("prospector-0-0", "hex-1-3"),
            "A: move to 1-3 (mountain, coal mine, black waste ×2)",
            "A\xa0: aller en 1-3 (montagne, mine de charbon, déchets carbonisés ×2)",
        ),
        (
            Build(1, WIND),
            ("prospector-0-1", "hex-0-0"),
            "B: build a wind plant for 20C (yields 3C)",
            "B\xa0: construire une éolienne pour 20C (rapporte 3C)",
        ),
        (
            BuildFusion(0, 3),
            ("prospector-0-0", "hex-2-3", "hex-3-2", "hex-3-3"),
            "A: build a fusion plant on 2-3, 3-2 and 3-3 for 300C (yields 50C)",
            "A\xa0: construire une centrale à fusion en 2-3, 3-2 et 3-3 pour 300C (rapporte 50C)",
        ),
        (
            Corrupt(2),
            ("prospector-0-2", "hex-2-6"),
            "C: corrupt the oil plant of Player 2 on 2-6 for 24C (yields 10C)",
            "C\xa0: corrompre la centrale à pétrole de Joueur 2 en 2-6 pour 24C (rapporte 10C)",
        ),
        (
            Kidnap(1, 1),
            ("prospector-0-1", "hex-0-0", "seat-1"),
            "B: kidnap a prospector from Player 2 for 500C",
            "B\xa0: kidnapper un prospecteur de Joueur 2 pour 500C",
        ),
    ],
)
def test_a_choice_says_what_it_costs_and_points_at_what_it_concerns(
    action, targets, english, french
):
    works, waste = [plant(OIL, (2, 6), owner=1)], [black((1, 3), 2)]
    state = position([(2, 3), (0, 0), (2, 6)], [(0, 0)], cash=500, plants=works, waste=waste)
    for lang, label in (("en", english), ("fr", french)):
        frame = Match.start(GAME, state).frame(0, wording=Wording(lang))
        (choice,) = [each for each in frame.choices if each.action == action]
        assert (choice.label, choice.targets) == (label, targets)


def test_an_action_that_is_never_offered_still_has_words():
    assert GAME.describe(RefuelAll(WIND), see(position())) == "Buy fuel for every wind plant"


HARM = {"en": ("destroys", "takes {} hostage"), "fr": ("détruit", "prend {} otage")}


@pytest.mark.parametrize("lang", HARM)
def test_every_label_tells_what_its_step_does(lang):
    wording, seen = Wording(lang), set()
    pairs = transitions(finished(usual("carburetor"), "bot"))
    for state, step in pairs[::7] + [pair for pair in pairs if pair[0].phase == "terrorist"]:
        view = GAME.view(state, step.seat)
        legal = GAME.legal_actions(state)
        for action in legal if state.phase == "terrorist" else {type(a): a for a in legal}.values():
            label, real = GAME.describe(action, view, wording=wording), GAME.step(state, action)
            for words in expected_words(action, state, real.events, lang):
                assert words in label, action
                seen.add(type(action).__name__)
    assert {"Build", "Corrupt", "Dump", "DumpRest", "MoveTerrorist", "Refuel", "RefuelAll"} <= seen


def expected_words(action, state, told, lang):
    first, second = (*told, None)[:2]
    view = GAME.view(GAME.apply_event(state, first), None)
    if action.code == "dump_rest":
        burning = takewhile(lambda each: each.code in ("fuel_burnt", "payment_made"), told)
        yield f" {sum(each.amount for each in burning if each.code == 'payment_made')}C"
    elif isinstance(second, events.PaymentMade) and (
        second.reason != "production" or isinstance(first, events.FuelBurnt)
    ):
        yield f" {abs(second.amount)}C"
    match first:
        case events.PlantBuilt(hexes=(hex, *_)) | events.PlantCorrupted(hex=hex):
            yield f" {view.plant_at(hex).output}C)"
        case events.FuelBought(plants=plants) if isinstance(action, RefuelAll):
            yield f" {len(plants)} pastille"
        case events.MineExploited(fuel=fuel):
            yield f" {view.prices.of(fuel)}C"
        case events.TerroristMoved():
            attack = list(takewhile(lambda each: each.code != "card_drawn", told))
            if any(isinstance(each, events.PlantDestroyed) for each in attack):
                yield HARM[lang][0]
            if taken := sum(isinstance(each, events.HostageTaken) for each in attack):
                yield HARM[lang][1].format(taken)


def test_the_last_accounts_stay_in_sight_when_the_turn_has_passed():
    state = GAME.apply(position([(2, 3)], [(0, 0)], cash=20), Build(0, COAL))
    while state.current == 0:
        state = GAME.apply(state, GAME.legal_actions(state)[-1])
    panel = next(each for each in GAME.panels(GAME.view(state, 1)) if each.id == "seat-0")
    assert "building -5" in panel.svg


def test_the_map_names_only_the_hexes_that_its_viewer_may_step_on():
    def named(seat):
        svg = GAME.panels(GAME.view(position([(0, 0)], [(3, 3)]), seat))[0].svg
        assert "<title>2-3 (plain)</title>" in svg
        return set(re.findall(r">(\d+-\d+)</text>", svg))

    assert named(0) == {"0-0", "0-1", "1-0"}
    assert named(1) == set()


def test_each_card_and_each_plant_has_a_picture_of_its_own():
    def pictures(panel, tables):
        drawn = (each.svg for t in tables for each in GAME.panels(see(t)) if each.id == panel)
        return {re.sub(r"<(text|title).*?</\1>", "", svg) for svg in drawn}

    faces = [None, *(card for card in Card if card not in (Card.TERRORIST_4, Card.TERRORIST_6))]
    assert len(pictures("turn", [position(card=face) for face in faces])) == len(faces)
    burners = [position(plants=[plant(kind, (2, 3))]) for kind in (COAL, OIL, NUCLEAR)]
    assert len(pictures("island", burners)) == 3
