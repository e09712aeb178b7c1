"""The rules of one set-up, in words."""

from collections.abc import Iterator

from tabletop_engines import Section
from tabletop_engines.authoring import Voice

from .._model.cards import CARDS_PER_PILE, PLANETS, POSITIONS
from .._model.components import LANE_COUNT
from .._model.state import FACTORY, FULL_DEPOT, MOST_REQUESTS, STATION
from .._model.view import View
from .._rules.scoring import RACE_TARGET, TIE_BREAKS
from .._rules.upkeep import GOVERNMENT_RATE
from .pieces import goods_list


def rules(view: View, voice: Voice) -> Iterator[Section]:
    goal = "race" if view.race else "leads"
    tie_breaks = voice.say("rules.then").join(voice.word(each, "the") for each in TIE_BREAKS)
    numbers = {"rounds": view.rounds, "target": RACE_TARGET, "tie_breaks": tie_breaks}
    yield voice.section("summary", "text", goal, view.cost_of_living and "upkeep", **numbers)
    yield voice.section(
        "table",
        *("positions", "orbits", "piles", "beginner" if view.beginner else "opening"),
        positions=POSITIONS,
        lanes=LANE_COUNT,
        cards=CARDS_PER_PILE,
    )
    yield voice.section(
        "card",
        *("choice", "lay", view.beginner and "flip", "cover", "shift", "joker", "draw"),
        mirror=LANE_COUNT + 1,
    )
    yield voice.section("build", "ship", "merge", pieces=view.components.pieces.vehicles)
    yield voice.section("move", "text")
    yield voice.section(
        "yield",
        *("earn", "table", "depot"),
        yields=voice.say("rules.separator").join(_yields(view, voice)),
        station=STATION,
        factory=FACTORY,
        full=FULL_DEPOT,
    )
    if view.cost_of_living:
        yield voice.section(
            "upkeep",
            *("crews", "government", "trade", "counter", "unpaid"),
            rate=GOVERNMENT_RATE,
            requests=MOST_REQUESTS,
        )
    yield voice.section("round", "hidden" if view.hidden_totals else "open", **numbers)
    sale = view.race and view.cost_of_living and "sale"
    yield voice.section("end", goal, sale, "tie", **numbers)


def _yields(view: View, voice: Voice) -> Iterator[str]:
    for position in PLANETS:
        goods = goods_list(view.components.yields.at(position), voice)
        yield voice.say("rules.planet", position=position, goods=goods)
