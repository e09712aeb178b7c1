"""Each game's text fits its terminal, whatever the players are called."""

import pytest
from attrs import evolve

from tabletop_engines import Wording
from tabletop_engines.authoring.text import width
from tests.support import SETUPS, finished

COLUMNS, NARROWER = 100, {"edison": 80}
# Each set-up at its fullest table.
FULLEST = {(each.name, each.variant): each for each in sorted(SETUPS, key=lambda s: s.players)}


@pytest.mark.parametrize("setup", FULLEST.values(), ids=str)
def test_no_line_is_wider_than_the_terminal(setup):
    game, steps = setup.game, finished(setup, "bot").steps
    views = [game.view(step.state, step.state.to_act) for step in steps[:: -len(steps) // 12]]
    shared_win = evolve(views[0].result, winners=tuple(range(setup.players)))
    for view in [*views, evolve(views[0], result=shared_win)]:
        for lang in ("en", "fr"):
            for name in ("W" * 99, "王" * 99):  # The second takes two columns a letter.
                text = game.render_text(view, wording=Wording(lang, [name] * setup.players))
                widest = max(text.splitlines(), key=width)
                assert width(widest) <= NARROWER.get(game.name, COLUMNS), widest
