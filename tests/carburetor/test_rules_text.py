import pytest

from tabletop_engines import Wording, carburetor
from tabletop_engines.carburetor import GAME
from tests.carburetor.positions import components, see


def rules(lang="en", players=2, **options):
    view = see(carburetor.new_game(players=players, **options))
    return GAME.explain("rules", view, wording=Wording(lang)).text


@pytest.mark.parametrize(
    ("lang", "standard", "french"),
    [
        ("en", "richest rival’s cash, plus 70C", "leads every rival’s by 70"),
        ("fr", "le plus riche, plus 70C", "d’au moins 70"),
    ],
)
def test_each_variant_has_its_own_ending_alone(lang, standard, french):
    for variant, said, unsaid in (
        ("standard", standard, french),
        ("plants_ending", french, standard),
    ):
        text = rules(lang, variant=variant, monopoly_margin=70)
        assert said in text
        assert unsaid not in text


def test_the_numbers_are_those_of_the_set_up():
    assert "after round 40." in rules(players=6)
    own = rules(max_rounds=7, components=components(oil=3))
    for words in (
        "after round 7.",
        "3 pastilles of oil",
        "Oil: 5 → 4 → 7 → 7 → 9 → 12.",
        "4-6 → 5-5",
        "uranium mine 1-2",
        "Holes 2, 4 and 6 are on 0-5, 0-7 and 0-8.",
        "Nuclear plant (plain): costs 50C, yields 15C a turn, and is demolished for 5C.",
    ):
        assert words in own
