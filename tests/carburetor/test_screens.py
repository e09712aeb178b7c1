import pytest

from tabletop_engines import Match, Wording, carburetor
from tabletop_engines.carburetor import GAME, EndingRule
from tabletop_engines.carburetor.actions import Build, Corrupt, Demolish, EndTurn, Kidnap
from tests.carburetor.positions import (
    COAL,
    EAST,
    HYDRO,
    OIL,
    SOLAR,
    black,
    markers,
    plant,
    position,
    rigged,
    see,
    shopping,
)
from tests.support import finished, transitions, usual


def narrated(state, action, lang="en"):
    """Return a step's events, by their codes, as Player 2 is told them."""
    frame = Match.start(GAME, state).play(action).frame(1, wording=Wording(lang))
    return {each.event.code: each for each in reversed(frame.events)}


def next_turn(*crews, after=0, die=EAST, card="uranium", lang="en", **changes):
    state = shopping(*crews, current=after, to_act=after, **changes)
    return narrated(rigged(state, die, card), EndTurn(), lang)


@pytest.mark.parametrize(("after", "mover"), [(0, "Player 2"), (1, "Player 1")])
def test_an_attack_is_flagged_for_its_victim_whoever_moved_the_terrorist(after, mover):
    works = [plant(COAL, (2, 3), owner=1)]
    told = next_turn([(0, 0)], [(2, 3), (0, 1)], after=after, plants=works, terrorists=[(2, 2)])
    for code in ("plant_destroyed", "hostage_taken"):
        assert (told[code].actor, told[code].harms) == (after, (1,))
        assert told[code].text.endswith(f". {mover} moved it there.")


def test_a_hostage_in_a_hole_is_blamed_on_the_card():
    taken = next_turn([(0, 0)], [(0, 5)], after=1, card="terrorist_2", lang="fr")["hostage_taken"]
    assert taken.harms == (1,)
    assert taken.text.endswith("C’est Joueur 1 qui a tiré sa carte.")


def test_corruption_and_kidnapping_harm_their_victim():
    state = position([(2, 3)], [(2, 3)], cash=500, plants=[plant(OIL, (2, 3), owner=1)])
    assert narrated(state, Corrupt(0))["plant_corrupted"].harms == (1,)
    assert narrated(state, Kidnap(0, 1))["prospector_kidnapped"].harms == (1,)


def test_a_dam_harms_the_plant_below_it_and_its_removal_helps():
    state = position([(2, 5)], plants=[plant(HYDRO, (3, 5), owner=1)])
    built = narrated(state, Build(0, HYDRO))["plant_built"]
    assert built.harms == (1,)
    assert built.text.endswith("takes 4C a turn from Player 2, downstream.")  # From 6 to 2.
    gone = narrated(GAME.apply(state, Build(0, HYDRO)), Demolish(0))["plant_demolished"]
    assert (gone.harms, gone.helps) == ((), (1,))


@pytest.mark.parametrize(
    ("card", "die", "harms", "helps"),
    [
        ("sun", 1, (1,), ()),
        ("sun", 6, (), (1,)),
        ("oil", 6, (0,), ()),
        ("oil", 1, (), (0,)),
        ("rain", 1, (), ()),
        ("coal", 6, (), ()),  # From -1 to 0: it is still free.
    ],
)
def test_a_marker_touches_the_seats_whose_profit_it_changes(card, die, harms, helps):
    works = [plant(SOLAR, (0, 2), owner=1), plant(OIL, (2, 2)), plant(COAL, (2, 3))]
    told = next_turn([(0, 0)], [(0, 1)], die=die, card=card, plants=works, markers=markers(coal=-1))
    assert (told["marker_moved"].harms, told["marker_moved"].helps) == (harms, helps)


def test_a_plant_with_no_room_for_waste_is_a_loss():
    full = [black(hex, 2) for hex in see(position()).reach((2, 2)) if hex != (2, 2)]
    works = [plant(COAL, (2, 2), owner=1, fuel=1)]
    assert next_turn([(0, 0)], [(0, 1)], plants=works, waste=full)["plants_idled"].harms == (1,)


def test_only_the_questions_are_bookkeeping():
    told = finished(usual("carburetor"), "bot").goto(400).frame(0, last=400).events
    asked = ("placement", "terrorist", "production", "actions", "purchases")
    assert {each.event.code for each in told if each.bookkeeping} == {f"{e}_due" for e in asked}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"round": 39}, "Standard game. Round 39 of 40; era 1, industrial revolution."),
        ({}, "stay the richest by 1000000C."),
        ({"round": 40}, "Round 40 of 40, the last round"),
        ({"ending": EndingRule.PLANTS}, "French ending"),
        ({"ending": EndingRule.PLANTS, "monopoly_margin": 0, "cash": 0}, "lead the score by 1."),
        ({"monopoly_margin": 100}, "Player 1 wins by monopoly when this round ends."),
    ],
)
def test_the_status_says_how_near_the_end_is(changes, words):
    view = see(position([(2, 3)], max_rounds=40, **changes))
    status = GAME.status(view)
    assert words in status.text
    assert (status.round, status.last_round) == (view.round, 40)
    assert GAME.render_text(view).lower().count(" of 40") == 1


def test_the_status_has_every_score():
    for state, _ in transitions(finished(usual("carburetor"), "bot"))[::50]:
        assert GAME.status(GAME.view(state, 1)).points == GAME.score(state).points


def test_choices_go_by_deed_then_prospector_then_place_and_a_pass_stands_apart():
    choices = Match.start(GAME, position([(2, 3)], cash=300)).frame(0).choices
    menus = [tuple(entry.label for entry in each.menu) for each in choices]
    assert {
        ("Move", "A, on 2-3", "1-3 (mountain, coal mine)"),
        ("Build", "A, on 2-3", "Coal plant"),
        ("Build a fusion plant", "A, on 2-3", "2-3, 3-2 and 3-3"),
    } < set(menus)
    assert len(set(menus)) == len(menus)
    assert [each.action.code for each in choices if each.declines] == ["end_actions"]


def test_a_variant_can_be_asked_for_by_name():
    named = carburetor.new_game(players=2, seed=1, variant="plants_ending")
    assert named == carburetor.new_game(players=2, seed=1, ending="plants")
