import pytest

from tabletop_engines import Match, Wording
from tabletop_engines.bots import play_out
from tabletop_engines.carburetor import GAME
from tabletop_engines.carburetor.actions import Build, BuildFusion, Corrupt, Kidnap, Move, RefuelAll
from tests.carburetor.positions import OIL, WIND, black, plant, position, see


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
            "A: build a fusion plant on 2-3, 3-2 and 3-3 for 300C",
            "A\xa0: construire une centrale à fusion en 2-3, 3-2 et 3-3 pour 300C",
        ),
        (
            Corrupt(2),
            ("prospector-0-2", "hex-2-6"),
            "C: corrupt the oil plant for 24C",
            "C\xa0: corrompre la centrale à pétrole pour 24C",
        ),
        (
            Kidnap(1, 1),
            ("prospector-0-1", "hex-0-0", "seat-1"),
            "B: kidnap a prospector from Player 2 for 500C",
            "B\xa0: kidnapper un prospecteur à Joueur 2 pour 500C",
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


def test_the_text_drawing_fits_100_columns():
    opening = Match.start(GAME, GAME.new_game(players=6, seed=1, max_rounds=25))
    for step in play_out(opening, [GAME.bot] * 6, seed=1).steps[::40]:
        for lang in ("en", "fr"):
            text = GAME.render_text(
                GAME.view(step.state, step.state.to_act), wording=Wording(lang, ["W" * 99] * 6)
            )
            assert max(map(len, text.splitlines())) <= 100
