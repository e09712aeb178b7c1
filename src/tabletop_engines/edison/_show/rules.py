"""The rules of one set-up, in words."""

from collections.abc import Iterator

from tabletop_engines import Section
from tabletop_engines.authoring import Voice

from .._model.cards import WEIGHT_POINTS
from .._model.components import SPACES
from .._model.view import View
from .._rules.movement import PRESENTATION_POINTS
from .._rules.scoring import has_zeppelin_bonus
from .status import last_turn

_COUNTS = {2: "two", 3: "three", 4: "four"}


def rules(view: View, voice: Voice) -> Iterator[Section]:
    track, count = view.components.track, _COUNTS[view.players]
    has_bonus = has_zeppelin_bonus(view.players, advanced=view.advanced)
    yield voice.section("summary", "text")
    yield voice.section("stakes", "bets" if view.advanced else count, points=WEIGHT_POINTS)
    yield voice.section(
        "turn",
        "secret_hands" if view.secret_hands else "open_hands",
        "cards",
        count,
        "discard",
        cards=len(view.components.deck.cards),
    )
    yield voice.section(
        "moving",
        *("track", "blocked", "barrier", "step", "ramp", "oil"),
        last_space=SPACES - 1,
        barrier_from=track.barrier[0],
        barrier_to=track.barrier[-1],
        step=track.step_space,
        ramp=track.ramp_space,
        points=PRESENTATION_POINTS,
    )
    yield voice.section("scoring", "call", "worth", has_bonus and "bonus")
    yield voice.section("end", "when", "total", last=last_turn(view))
