"""What an author gets from declarations alone."""

import pickle
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import crazy_eights
import four_in_a_row
import jsonpatch
import leduc
import liars_dice
import market_town
import pytest
import rope_team
import spades
import tic_tac_toe

from tabletop_engines import FormatError, IllegalActionError, Match, ReplayMismatchError, Wording
from tabletop_engines import authoring as te
from tabletop_engines.authoring import DefinitionError, record
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.testing import arrange, check_laws
from tests.authoring import hexes
from tests.authoring.test_tasks import Aged, Town
from tests.authoring.tide import tide_with
from tests.laws.laws import values_match_the_schema

EXAMPLES = [tic_tac_toe.GAME, liars_dice.GAME, crazy_eights.GAME, four_in_a_row.GAME]
EXAMPLES += [leduc.GAME, spades.GAME, rope_team.GAME, market_town.GAME, hexes.GAME]
TIDE = tide_with({})
OPENING = TIDE.GAME.new_game(players=3, seed=1)


def played(game, seed=1):
    players = min(game.variants[0].players)
    opening = Match.start(game, game.new_game(players=players, seed=seed))
    return play_out(opening, [random_bot] * players, seed=1)


@pytest.mark.parametrize("game", EXAMPLES, ids=repr)
def test_an_example_keeps_the_laws_matches_its_schema_and_pickles(game):
    check_laws(game)
    match = played(game)
    values_match_the_schema(match, Random(1))
    assert pickle.loads(pickle.dumps(match)) == match


def test_tic_tac_toe_is_short_and_has_its_known_tree():
    game = tic_tac_toe.GAME

    @cache
    def games_from(state):
        return sum(games_from(game.apply(state, each)) for each in game.legal_actions(state)) or 1

    assert games_from(game.new_game(players=2, seed=0)) == 255_168
    assert games_from.cache_info().currsize == 5_478
    assert len(Path(tic_tac_toe.__file__).read_text("utf-8").splitlines()) <= 60


def test_a_view_has_the_secrets_face_down_and_no_seed():
    view = TIDE.GAME.view(OPENING, 1)
    assert [each.hand.face_down for each in view.seats] == [True, False, True]
    assert view.seats[1].hand == OPENING.seats[1].hand and len(view.deck) == 15
    assert TIDE.GAME.to_json(view)["deck"] == {"size": 15, "cards": None}
    assert "chance" not in TIDE.GAME.to_json(view)
    for read in (list, lambda pile: pile.top, lambda pile: 1 in pile):
        with pytest.raises(DefinitionError, match="face down"):
            read(view.deck)


def test_a_state_is_never_taken_for_a_view_nor_a_view_for_a_state():
    game, view = TIDE.GAME, TIDE.GAME.view(OPENING, 0)
    for call in (game.render_text, game.panels, lambda state: game.sample(state, 0)):
        with pytest.raises(FormatError, match="found a state"):
            call(OPENING)
    for call in (game.legal_actions, game.score, lambda each: Match.start(game, each)):
        with pytest.raises(FormatError, match="found a view"):
            call(view)
    with pytest.raises(FormatError, match="a view is no state"):
        game.from_json("state", game.to_json(view))


def test_a_preview_stops_where_the_rule_first_reads_a_secret():
    card = OPENING.seats[0].hand.top
    preview = TIDE.GAME.preview(TIDE.GAME.view(OPENING, 0), TIDE.Stash(card))
    assert preview.events == (TIDE.Stashed(0, card),) and not preview.complete
    assert list(preview.view.seats[0].stash) == [card]


def test_a_step_that_reads_no_secret_can_be_taken_back_and_a_draw_cannot():
    game = crazy_eights.GAME
    opening = arrange(game, game.new_game(players=2, seed=1), {"seats[0].hand": [
        {"rank": 8, "suit": "clubs"}, {"rank": 2, "suit": "clubs"}
    ]})  # fmt: skip
    match = Match.start(game, opening)
    laid, drew = (match.play(game.parse_action(m)) for m in ("play_eight clubs hearts", "draw"))
    assert laid.take_back(seat=0, token=laid.token).state == opening
    with pytest.raises(IllegalActionError, match="step_revealed"):
        drew.take_back(seat=0, token=drew.token)


def test_being_handed_a_rivals_pile_reveals_it():
    swap = """me, other = s.seats[0], s.seats[1]
        hands = replace(me, hand=other.hand), replace(other, hand=me.hand)
        return replace(s, seats=hands)
        me = s.seats[self.seat]
"""
    tide = tide_with(
        {
            "me = s.seats[self.seat]\n": swap,
            "self.card))\n        finish(turn)": "self.card))\n        turn.pass_to(1)",
        }
    )
    state = tide.GAME.new_game(players=2, seed=1)
    action = tide.Sail(state.seats[0].hand.top)
    assert tide.GAME.step(state, action).revealed
    assert tide.GAME.preview(tide.GAME.view(state, 0), action).events == ()


def test_secret_dice_are_guessed_from_all_their_faces():
    game = liars_dice.GAME
    view = game.view(game.new_game(players=2, seed=1), 0)
    guesses = [game.sample(view, seed).seats for seed in range(20)]
    assert {die for seats in guesses for die in seats[1].dice} == {1, 2, 3, 4, 5, 6}
    assert {seats[0] for seats in guesses} == {view.seats[0]}


def test_an_arranged_card_leaves_the_place_where_it_was():
    state = arrange(TIDE.GAME, OPENING, {"seats[2].sailed": [6, 6, 6, 6]})
    assert 6 not in [*state.deck, *(card for each in state.seats for card in each.hand)]


def test_words_come_from_names_and_a_missing_language_from_english():
    game, french = TIDE.GAME, Wording("fr")
    own, rival = game.view(OPENING, 0), game.view(OPENING, 1)
    assert game.describe(TIDE.Sail(4), own, wording=french) == "Sail 4"
    assert game.describe(TIDE.Drew(0, 5), own) == "Player 1: drew 5."
    assert game.describe(TIDE.Drew(0, 5), rival, wording=french) == "Joueur 1: drew."
    assert game.describe(TIDE.TooLow(3), own) == "Too low: 3."


def test_a_rule_option_is_a_keyword_of_deal():
    game = crazy_eights.GAME
    assert (
        game.schema()["$defs"]["Options"]["properties"]["draw_until_playable"]["default"] is False
    )
    for option, following in ((False, 1), (True, 0)):
        state = game.new_game(players=2, seed=1, draw_until_playable=option)
        assert game.apply(state, crazy_eights.rules.Draw()).to_act == following


def test_sets_literals_integer_enums_and_postponed_annotations_all_work():
    fields = """    tide: Card = 1
    marks: frozenset[Literal["b", "a"]] = frozenset("ba")
    wind: Wind = Wind.GALE
"""
    header = "from __future__ import annotations\nfrom enum import IntEnum\nimport random\n"
    game = tide_with(
        {
            "import random\nfrom typing import": f"{header}from typing import Literal,",
            "    tide: Card = 1\n": fields,
            "BOX = ": 'Wind = IntEnum("Wind", "CALM GALE")\nBOX = ',
        }
    ).GAME
    check_laws(game, players=2)
    data = game.to_json(game.view(game.new_game(players=2), 0))
    assert (data["marks"], data["wind"], data["deck"]["cards"]) == (["a", "b"], 2, None)


def test_an_old_log_survives_a_corrected_rule():
    old = played(TIDE.GAME)
    corrected = tide_with({"dice.below(6)": "dice.below(3)", "box=BOX,": "box=BOX, revision=2,"})
    loaded = Match.loads(old.dumps(), corrected.GAME)
    assert loaded.dumps() == old.dumps() and loaded.result == old.result
    with pytest.raises(ReplayMismatchError, match="revision 1 and this is 2"):
        loaded.verify()


@pytest.mark.parametrize("game", EXAMPLES, ids=repr)
def test_patches_rebuild_each_view_with_its_piles(game):
    positions = played(game).positions()
    view = game.to_json(positions[0].frame(0).view)
    for before, match in pairwise(positions):
        for told in match.delta(0, since=before.token)["events"]:
            view = jsonpatch.apply_patch(view, told["patch"])
        assert view == game.to_json(game.view(match.state, 0))


def test_the_last_answer_may_ask_everyone_again():
    @record
    class Again(te.Action[Town]):
        def play(self, turn):
            if not turn.waiting:
                turn.ask_all()

    game = te.define(
        "again", Town, players=[3], actions=[Again], events=[Aged], begin=te.Turn.ask_all
    )
    match = Match.start(game, game.new_game(players=3, seed=1))
    assert match.play(Again()).play(Again()).play(Again()).state == match.state
