"""What a screen is told: the status, menus, and whom an event concerns."""

import re
from xml.etree import ElementTree

import pytest
from attrs import evolve

from tabletop_engines import Match, Wording, prospector
from tabletop_engines.authoring import Agreed
from tabletop_engines.prospector import GAME, Card, Goods, Phase, events
from tabletop_engines.prospector.actions import Accept, Ask, Lay, Offer, Pass
from tests.prospector.positions import ENERGY, MARS, SHIPPED, WATER, pass_turn, position, until
from tests.support import Setup, finished, play

FLEETS = """
       earth  mars     asteroids
    1  ---    ---      -o-(b1,b2)
    2  ---    -o-(c1)  ---
    3  ---    ...      -o-(d1)
    4  ---    -o-(a1)  ...
"""
NEIGHBOURS = "earth mars \n 1 --- -o-(a1) \n 2 --- -o-(b1)"


def status(state, seat=0, lang="en"):
    return GAME.status(prospector.view(state, seat), wording=Wording(lang))


def menus(state):
    choices = Match.start(GAME, state).frame(state.to_act).choices
    return [[(each.title, each.label, each.amount) for each in choice.menu] for choice in choices]


def in_debt():
    """Mars yields no water, and seat 0 has none."""
    stocks = [(0, 1, 9, 0), (0, 0, 0, 6)]
    return pass_turn(position(NEIGHBOURS, cost_of_living=True, stocks=stocks)).state


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({}, "Standard game: round 2 of 12."),
        ({"round": 12}, "Standard game: round 12 of 12, the last round."),
        ({"rounds": 6, "round": 6}, "Short game: round 6 of 6, the last round."),
        ({"race": True}, "Race to 250: round 2 of at most 12."),
        (
            {"beginner": True, "cost_of_living": True},
            "Beginners' game · Cost of living: round 2 of 12.",
        ),
    ],
)
def test_the_status_names_the_variant_and_the_round_once(options, text):
    state = position(**options)
    assert status(state).text == text
    assert GAME.render_text(prospector.view(state, 0)).count(f"round {state.round} of") == 1


def test_a_race_warns_of_a_seat_about_to_win_only_if_its_stock_is_open():
    stocks = [(244, 0, 0, 0), (245, 0, 0, 0)]  # Each ship earns 5.
    warning = "Player 2 would reach 250 with one more yield."
    assert status(position(NEIGHBOURS, race=True, stocks=stocks)).text.endswith(f"12. {warning}")
    hidden = position(NEIGHBOURS, race=True, hidden_totals=True, stocks=stocks)
    assert [warning in status(hidden, seat).text for seat in (0, 1, None)] == [False, True, False]


@pytest.mark.parametrize("variant", [each.name for each in GAME.variants])
def test_the_status_has_the_score_as_far_as_the_viewer_may_know_it(variant):
    match = finished(Setup("prospector", variant, 3))
    for at in range(match.position, -1, -7):
        state = match.goto(at).state
        is_hidden = state.hidden_totals and not state.result
        for viewer in (1, None):
            assert status(state, viewer).points == tuple(
                None if is_hidden and seat != viewer else points
                for seat, points in enumerate(GAME.score(state).points)
            )


def test_a_card_says_what_it_does_to_each_fleet_in_its_preview_and_to_the_owners():
    state = position(FLEETS, players=4, hand={Card.MARS_2: "--. --- --- ... ... ... ---"})
    lay = Lay(Card.MARS_2, MARS)
    (previewed, *_) = GAME.preview(prospector.view(state, 0), lay).told
    match = Match.start(GAME, state)
    (told, *_) = match.play(lay).frame(1).events
    for each in (previewed, told):
        assert (each.harms, each.helps) == ((0, 1, 2), (3,))
        assert each.text == (
            "Player 1 lays Mars #2. Player 1's ship A loses its orbit. "
            "Player 2's ship A and station B are cut off from Earth. "
            "Player 3's ship A loses its rendezvous point. "
            "Player 4's ship A is now linked to Earth."
        )


def test_a_card_that_changes_nothing_for_a_vehicle_concerns_nobody():
    state = position(NEIGHBOURS, hand=[Card.MARS_2])
    (told, *_) = GAME.preview(prospector.view(state, 0), Lay(Card.MARS_2, MARS)).told
    assert (told.text, told.harms, told.helps) == ("Player 1 lays Mars #2.", (), ())


def test_upkeep_harms_only_a_seat_that_falls_short():
    for water, harms in ((0, (0,)), (1, ())):
        state = position(NEIGHBOURS, cost_of_living=True, stocks=[(0, 1, 9, water)])
        told = GAME.preview(prospector.view(until(state, Phase.MOVE), 0), Pass()).told
        assert [each.harms for each in told if isinstance(each.event, events.UpkeepPaid)] == [harms]


def test_only_the_events_that_say_who_decides_are_bookkeeping():
    told = finished(Setup("prospector", "cost_of_living", 4)).frame(0).events
    assert any(each.bookkeeping for each in told)
    assert all(each.bookkeeping == each.event.code.endswith("_due") for each in told)


def test_a_trade_is_agreed_by_both_its_parties():
    offered = play(in_debt(), Ask(1, WATER, 1), Offer(ENERGY, 2))
    (deal, *_) = Match.start(GAME, offered).play(Accept()).frame(0).events
    assert isinstance(deal.event, Agreed)
    assert deal.helps == (0, 1)


def test_a_price_is_an_amount_but_an_orbit_is_not():
    offers = menus(play(in_debt(), Ask(1, WATER, 1)))
    assert offers[-1] == [
        ("", "Make an offer", None),
        ("Paid in", "Energy", None),
        ("Price", "5", 5),
    ]
    fly, change, _ = menus(until(position(NEIGHBOURS), Phase.MOVE))
    assert fly[1:] == [("Vehicle", "Ship A", None), ("Position", "Earth", None)]
    assert change[1:] == [("Vehicle", "Ship A", None), ("Orbit", "Orbit 2", None)]


def test_a_beginner_picks_a_card_and_then_its_way_up():
    state = position(hand={Card.MARS_2: "--- ... ... ... ... ... ..."}, beginner=True)
    assert [[label for _, label, _ in each] for each in menus(state)] == [
        ["Lay a card", "Mars #2", "Upright"],
        ["Lay a card", "Mars #2", "Upside down"],
        ["Exchange a card", "Mars #2"],
        ["Pass"],
    ]


def test_passing_declining_and_going_without_all_decline():
    broke = evolve(in_debt(), stocks=position(stocks=[(1, 0, 0, 0)]).stocks)
    offered = play(in_debt(), Ask(1, WATER, 1), Offer(ENERGY, 2))
    for state, code in ((position(), "pass"), (broke, "abandon_debt"), (offered, "decline")):
        choices = Match.start(GAME, state).frame(state.to_act).choices
        assert [each.action.code for each in choices if each.declines] == [code]


def test_new_game_takes_a_variant_and_further_options():
    by_name = prospector.new_game(players=3, seed=1, variant="short", race=True)
    assert by_name == prospector.new_game(players=3, seed=1, rounds=6, race=True)


def rules(lang="en", **options):
    view = prospector.view(prospector.new_game(players=3, seed=0, **options), None)
    return GAME.explain("rules", view, wording=Wording(lang))


@pytest.mark.parametrize(
    ("option", "english", "french"),
    [
        ("beginner", "upside down", "à l’envers"),
        ("race", "250", "250"),
        ("cost_of_living", "government sells one unit for 5", "une unité contre 5"),
    ],
)
def test_the_rules_are_those_of_the_set_up(option, english, french):
    for lang, words in (("en", english), ("fr", french)):
        assert words in rules(lang, **{option: True}).text
        assert words not in rules(lang).text
    assert "scores a point" not in rules(race=True).text
    assert "Stocks are open" not in rules(race=True, hidden_totals=True).text


def test_the_rules_take_their_numbers_from_the_options_and_components():
    yields = evolve(SHIPPED.yields, pluto=Goods(water=31))
    own = evolve(SHIPPED, yields=yields, pieces=evolve(SHIPPED.pieces, vehicles=4))
    note = rules(components=own, rounds=9)
    assert "After 9 rounds" in note.sections[0].text
    for words in ("Pluto, 31 water", "4 pieces", "most water, then energy, then biomass, then ore"):
        assert words in note.text


def texts(element, scale=1):
    """Yield each text of a drawing, with its size."""
    for factor in re.findall(r"scale\((.*?)\)", element.get("transform", "")):
        scale *= float(factor)
    if element.tag.endswith("text"):
        yield element.text, float(element.get("font-size")) * scale
    for child in element:
        yield from texts(child, scale)


def panel(state, seat, id, lang="en"):
    panels = GAME.panels(prospector.view(state, seat), wording=Wording(lang))
    return next(each for each in panels if each.id == id)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_whole_map_can_be_read_on_a_phone_with_four_vehicles_on_a_point(lang):
    state = position("earth mars \n 1 ---(a1) -o-(a1,b2,b3,c1)", players=3)
    board = panel(state, 0, "system", lang)
    shown = list(texts(ElementTree.fromstring(board.svg), 364 / board.width))
    assert min(size for _, size in shown) >= 11
    assert {"1A", "B", "Neptune"} <= {words for words, _ in shown}
    assert not any("…" in words for words, _ in shown)


def test_a_beginner_can_point_at_either_face_of_a_card():
    state = position(hand={Card.MARS_2: "--- ... ... ... ... ... ..."}, beginner=True)
    upright, flipped, *_ = Match.start(GAME, state).frame(0).choices
    assert upright.targets == ("card-mars_2", "position-mars", "face-mars_2-upright")
    assert flipped.targets == ("card-mars_2", "position-mars", "face-mars_2-flipped")
    boxes = {box.target: box for box in panel(state, 0, "seat-0").boxes}
    above, below = boxes["face-mars_2-upright"], boxes["face-mars_2-flipped"]
    assert above.y + above.height <= below.y
    view = prospector.view(state, 0)
    assert "Orbit 7 crosses it" in GAME.explain("face-mars_2-flipped", view).text


def test_a_seller_sees_its_own_goods_and_no_hidden_ones():
    options = {"cost_of_living": True, "race": True, "hidden_totals": True}
    state = pass_turn(position(NEIGHBOURS, stocks=[(0, 1, 9, 0), (0, 0, 0, 6)], **options)).state
    state = play(state, Ask(1, WATER, 1), Offer(ENERGY, 2))
    assert Match.start(GAME, state).frame(1).prompt.endswith("for 1 water. You hold 6 water.")
    drawn = [words for words, _ in texts(ElementTree.fromstring(panel(state, 1, "debt").svg))]
    assert drawn[-10:] == ["?", "?", "?", "?", "2", "Player 2", "0", "0", "0", "6"]
