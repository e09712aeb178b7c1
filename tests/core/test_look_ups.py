"""Every helper that takes a key names a wrong one, in an error that 0.1.0's programs catch."""

import pytest

from tabletop_engines import SetupError, get_game

WRONG = [
    ("edison", lambda view: view.racer),
    ("edison", lambda view: view.worth_of),
    ("edison", lambda view: view.seats[0].weights.of),
    ("prospector", lambda view: view.place),
    ("prospector", lambda view: view.components.cards.face),
    ("prospector", lambda view: view.components.yields.earth.of),
    ("prospector", lambda view: view.components.cards.beginner_earth.segment),
    ("carburetor", lambda view: view.kind),
    ("carburetor", lambda view: view.markers.of),
    ("carburetor", lambda view: view.prices.of),
    ("carburetor", lambda view: view.components.curves.of),
    ("carburetor", lambda view: view.components.island.mines.of),
    ("salton_sea", lambda view: view.company),
    ("salton_sea", lambda view: view.cash_row),
    ("salton_sea", lambda view: view.sale_value),
    ("salton_sea", lambda view: view.seats[0].board.stored),
]


@pytest.mark.parametrize(("name", "helper"), WRONG)
@pytest.mark.parametrize(("key", "named"), [("peat", "'peat'"), (0, "0"), ([], "type list")])
def test_a_wrong_key_is_named(name, helper, key, named):
    game = get_game(name)
    view = game.view(game.new_game(players=4, seed=1), 0)
    with pytest.raises(KeyError, match=f"^there is no .*{named}; ") as caught:
        helper(view)(key)
    assert all(isinstance(caught.value, kind) for kind in (SetupError, IndexError, AttributeError))
