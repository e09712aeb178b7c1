"""Each thing that the guide says an author may add."""

import pytest
from attrs import evolve

from tabletop_engines import Match, SetupError
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.authoring import DefinitionError, build
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.testing import check_laws
from tests.authoring.tide import tide_with

TIDE = "    tide: Card = 1\n"
OPENING = "Pile(cards[3 * players :]))"
COMPONENTS = {
    "@record\nclass Player": (
        "@record(eq=False)\nclass Chart(te.ComponentSet):\n    first_tide: Card\n"
        "@record\nclass Player"
    ),
    TIDE: f"    components: Chart\n{TIDE}",
    "dice: te.Dice)": "dice: te.Dice, components: Chart)",
    OPENING: f"{OPENING[:-1]}, components, components.first_tide)",
    "box=BOX,": 'box=BOX, components=te.ComponentFile(Chart, "charts"),',
}


def finished(game, **keywords):
    opening = game.new_game(players=2, seed=1, **keywords)
    return play_out(Match.start(game, opening), [random_bot] * 2, seed=1)


def test_components_are_shipped_replaced_and_kept_in_the_log(tmp_path, monkeypatch):
    (tmp_path / "charts.py").touch()
    (tmp_path / "components.toml").write_text("first_tide = 4")
    monkeypatch.syspath_prepend(tmp_path)
    game = tide_with(COMPONENTS).GAME
    assert game.new_game(players=2).tide == 4
    match = finished(game, components={"first_tide": 2})
    assert Match.loads(match.dumps(), game).opening.tide == 2
    check_laws(game, players=2, games=1)


@pytest.mark.parametrize("left_out", ["dice: te.Dice)", "box=BOX,"])
def test_components_need_both_their_file_and_their_keyword(left_out):
    with pytest.raises(DefinitionError, match=r"components=ComponentFile.* go together"):
        tide_with({old: new for old, new in COMPONENTS.items() if old != left_out})


def test_an_option_may_be_a_record_and_be_named_as_a_variant():
    game = tide_with(
        {
            "@record\nclass Player": "@record\nclass Moon:\n    tide: Card\n@record\nclass Player",
            "dice: te.Dice)": "dice: te.Dice, moon: Moon = Moon(1))",
            OPENING: f"{OPENING[:-1]}, moon.tide)",
            "box=BOX,": 'box=BOX, variants=[Variant("spring", (2,), {"moon": {"tide": 6}})],',
        }
    ).GAME
    assert game.new_game(players=2, **game.variants[1].options).tide == 6
    with pytest.raises(SetupError, match=r"moon.tide: expected an integer from 1 to 6"):
        game.new_game(players=2, moon={"tide": 7})
    check_laws(game, players=2, games=1)


def test_added_fields_leave_an_old_log_as_it_was():
    old = finished(tide_with({}).GAME)
    game = tide_with(
        {
            TIDE: f"{TIDE}    storms: te.Added[te.Count] = 0\n",
            "tide: Card\n\n    def": "tide: Card\n    storm: te.Added[bool] = False\n    def",
        }
    ).GAME
    loaded = Match.loads(old.dumps(), game)
    assert loaded.dumps() == old.dumps() and loaded.state.storms == 0


def test_another_seat_may_begin_and_be_asked_within_a_turn():
    tide = tide_with({OPENING: f"{OPENING[:-1]}, to_act=1)", "turn.pass_to(": "turn.ask("})
    game = tide.GAME
    state = game.new_game(players=2, seed=1)
    step = game.step(state, game.legal_actions(state)[0])
    assert (step.seat, step.state.to_act) == (1, 0)
    assert game.describe(step.events[-1], game.view(state, 0)) == "Player 1 must decide."
    check_laws(game, players=2, games=1)


def test_the_lower_layer_fills_in_what_is_left_out():
    declared = tide_with({}).GAME
    blank = dict.fromkeys(("legal", "action_space"))
    built = build(evolve(parts_of(declared).rules, **blank))
    assert finished(built).dumps() == finished(declared).dumps()
