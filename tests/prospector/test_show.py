import pytest
from attrs import evolve

from tabletop_engines import Match, Score, ScoreLine, Wording, prospector
from tabletop_engines.bots import play_out
from tabletop_engines.prospector import GAME, Card, Goods, Phase, Resource, events, refusals
from tests.logs.corpus import FOLDER, read
from tests.prospector.positions import position, until
from tests.support import Setup, finished, transitions

RESOURCES = tuple(Resource)
DIAGRAM = """
       earth    mars
    1  ---(a1)  -o.(b2)
    2  -o.      .--
"""


def test_choices_say_what_they_earn_and_point_at_the_vehicle_and_its_orbit():
    frame = Match.start(GAME, until(position(DIAGRAM), Phase.MOVE)).frame(0)
    assert [(choice.label, choice.targets) for choice in frame.choices] == [
        ("Fly ship A to Mars (earns 5)", ("vehicle-0-0", "orbit-mars-1")),
        ("Move ship A to orbit 2 of Earth (earns 4)", ("vehicle-0-0", "orbit-earth-2")),
        ("Move no more, and take the yields (+0)", ("seat-0",)),
    ]


def test_under_the_cost_of_living_a_choice_says_what_the_crews_would_need():
    state = until(position(DIAGRAM, cost_of_living=True), Phase.MOVE)
    to_mars, at_earth, _ = Match.start(GAME, state).frame(0).choices
    # Mars yields neither biomass nor water, and Earth yields everything.
    assert to_mars.label == "Fly ship A to Mars (earns 5), with an upkeep of 2"
    assert at_earth.label == "Move ship A to orbit 2 of Earth (earns 4)"
    station = position("earth mars \n 1 --- -o-(a2) \n 2 --- ---", cost_of_living=True)
    labels = [each.label for each in Match.start(GAME, until(station, Phase.MOVE)).frame(0).choices]
    assert labels[-1] == "Move no more, and take the yields (+10), with an upkeep of 4"


def test_the_text_shows_links_breaks_rendezvous_and_vehicles():
    lines = GAME.render_text(prospector.view(position(DIAGRAM), 0)).splitlines()
    first = next(index for index, line in enumerate(lines) if line.startswith("1 "))
    assert [line[19:] for line in lines[first : first + 3]] == [
        "═══════════O╡",
        "   1A      2A",
        "═══O╡     ├────",
    ]


def test_a_resource_that_is_not_owed_at_all_has_its_own_sentence():
    view = prospector.view(position(), 0)
    assert [GAME.describe(refusals.NotOwed(Resource.ORE, owed), view) for owed in (0, 2)] == [
        "Your crews are not short of ore.",
        "Your crews do not need that much ore: they lack 2.",
    ]


def test_only_its_holder_is_shown_a_card():
    state = position(hand=[Card.MARS_5])
    for draw in (GAME.render_text, GAME.render_svg):
        shown = ["Mars #5" in draw(prospector.view(state, seat)) for seat in (0, 1, None)]
        assert shown == [True, False, False]


def test_a_vehicle_that_earns_nothing_says_why():
    view = prospector.view(position(DIAGRAM), 0)
    assert "because it is not on a rendezvous point" in GAME.explain("vehicle-0-0", view).text
    assert "no rendezvous point" in GAME.panels(view)[1].svg


def test_a_tie_is_broken_by_a_named_resource():
    view = prospector.view(finished(Setup("prospector", "standard", 2)).state, None)
    stocks = (Goods(9, 9, 1, 4), Goods(1, 1, 7, 5))
    lines = [
        [ScoreLine(f"most_{each}", 1) for each in led] for led in (RESOURCES[:2], RESOURCES[2:])
    ]
    result = Score((2, 2), (2, 1), tuple(map(tuple, lines)), True, (1,))
    seats = tuple(evolve(seen, stock=stock) for seen, stock in zip(view.seats, stocks, strict=True))
    view = evolve(view, seats=seats, result=result)
    assert GAME.describe(result, view).endswith("here water, 5 against 4.")
    assert GAME.describe(result.breakdown[0][0], view) == "Most ore (9, against 1)"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_label_tells_what_its_step_does(lang):
    wording, seen = Wording(lang), set()
    opening = Match.start(GAME, prospector.new_game(players=4, seed=3, cost_of_living=True))
    for state, step in transitions(play_out(opening, [GAME.bot] * 4, seed=1)):
        view = GAME.view(state, step.seat)
        for action in GAME.legal_actions(state)[-6:]:
            label, real = GAME.describe(action, view, wording=wording), GAME.step(state, action)
            for words in expected_words(action, real, state, wording):
                assert words in label, action
                seen.add(type(action).__name__)
    assert {"Build", "Fly", "ChangeOrbit", "Pass", "BuyFromGovernment"} <= seen


def expected_words(action, step, state, wording):
    first = step.events[0]
    view = GAME.view(GAME.apply_event(state, first), step.seat)
    own = view.seats[view.active]

    def named(item):
        return GAME.describe(item, view, wording=wording)

    match first:
        case (
            events.ShipBuilt() | events.ShipFlew() | events.OrbitChanged() | events.VehicleShifted()
        ):
            total = own.prospects[first.slot].total
            yield f" {total})" if total else {"en": "earns nothing", "fr": "rien"}[wording.lang]
        case events.VehiclesMerged(slots=(slot, *_)):
            yield named(own.kinds[slot])
            yield f" {own.prospects[slot].total})" if own.prospects[slot].total else ":"
        case events.Passed(phase=Phase.MOVE):
            earned = [e.goods.total for e in step.events if isinstance(e, events.VehicleEarned)]
            yield f"(+{sum(earned)})"
        case events.GovernmentPaid(payment=payment, price=price):
            yield named(Goods(**{payment: price}))
        case events.OfferAccepted(gave=gave, took=took):
            yield from (named(gave), named(took))


def test_a_race_won_by_a_sale_says_why_the_richer_seat_lost():
    (file,) = FOLDER.glob("prospector-won_by_sale-*")
    frame = Match.loads(read(file.name)).frame(None, last=0)
    assert GAME.describe(frame.score, frame.view).endswith("with 251. Player 2 reached 250 first.")
