"""A decision shows what it hangs on, without scrolling."""

import re

import pytest
from playwright.sync_api import expect

from tabletop_engines.edison import Vehicle
from tests.browser.sitting import LAPTOP, PHONE, asks, at, choices_of, point_at, press, steered_to
from tests.table.serving import played_until

TEXT_SIZES = "x => x.map(t => t.getAttribute('font-size') * t.getScreenCTM().a)"
MAP_TEXTS = "document.querySelectorAll('.map text')"


def seated(server, visit, match, size=PHONE):
    return visit(server.open(match)[match.to_act], size, reduced_motion="reduce")


def expect_in_sight(page, *targets):
    for target in targets:
        expect(page.locator(f"#t-{target}")).to_be_in_viewport(ratio=0.95)


def asked_about(match):
    return {id for each in choices_of(match) if not each.declines for id in each.targets}


@pytest.mark.parametrize("code", ["play_card", "move_vehicle"])
def test_edisons_track_and_played_cards_are_beside_the_choices(server, visit, code):
    match = played_until("edison", asks(code, after=1), players=3)
    page = seated(server, visit, match)
    expect_in_sight(page, "played", *asked_about(match))
    expect(page.locator(".map")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".map.zoomed")).to_have_count(0)
    weights = match.frame(match.to_act, last=0).view.seats[match.to_act].weights
    multipliers = page.locator(".map text", has_text="×")
    expect(multipliers).to_have_text([f"×{weights.of(each)}" for each in Vehicle])
    assert min(multipliers.evaluate_all(TEXT_SIZES)) >= 10


def test_a_seller_sees_their_own_goods(server, visit):
    def is_offered(match):
        frame = match.frame(match.to_act, last=0)
        return frame.prompt_code == "answer_offer" and match.to_act != frame.view.active

    match = steered_to("prospector", is_offered, "offer", players=3, cost_of_living=True)
    page = seated(server, visit, match)
    goods = ("ore", "biomass", "energy", "water")
    expect_in_sight(page, *(f"stock-{match.to_act}-{each}" for each in goods))


def test_a_buyer_sees_the_price_and_their_own_cash(server, visit):
    def may_refuel(match):
        return asks("make_purchases")(match) and any("marker" in id for id in asked_about(match))

    match = played_until("carburetor", may_refuel)
    page = seated(server, visit, match)
    expect_in_sight(page, *(id for id in asked_about(match) if "marker" in id))
    cash = page.locator(".panel.mine text", has_text=re.compile(f"^{match.state.cash[0]}$"))
    expect(cash.first).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize(
    ("code", "size"),
    [("research", PHONE), ("claim", PHONE), ("collect", PHONE), ("collect", LAPTOP)],
)
def test_salton_seas_hand_is_beside_a_market(server, visit, code, size):
    match = played_until("salton_sea", asks(code))
    expect_in_sight(seated(server, visit, match, size), "hand-0", *asked_about(match))


def test_a_tab_shows_the_rest_of_its_panel(server, visit):
    page = seated(server, visit, played_until("salton_sea", asks("research")))
    expect(page.locator("#t-space-0-claim")).not_to_be_in_viewport()
    press(page.locator(".tabs .mine").first)
    expect_in_sight(page, "space-0-claim", "space-0-repeat")


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_salton_seas_rivals_are_in_sight_on_a_laptop(server, visit, players):
    match = played_until("salton_sea", asks("action", after=20), players=players)
    page = seated(server, visit, match, LAPTOP)
    for seat in range(max(players, 2)):
        expect(page.locator(f"[data-panel=seat-{seat}]")).to_be_in_viewport(ratio=0.95)


def test_a_rival_comes_back_into_sight_after_a_market(server, visit):
    match = played_until("salton_sea", asks("claim"))
    key = server.open(match)[0]
    page = visit(key, reduced_motion="reduce")
    expect_in_sight(page, *asked_about(match))
    while server.stored(key).to_act == 0:
        server.play(key)
    at(page, server.stored(key).position)
    expect(page.locator("[data-panel=seat-1]")).to_be_in_viewport(ratio=0.95)


def test_prospectors_map_can_be_read_beside_the_hand(server, visit):
    page = seated(server, visit, played_until("prospector", asks("play_card")))
    page.locator(".dismiss").dispatch_event("click")
    page.wait_for_function(f"() => Math.min(...({TEXT_SIZES})([...{MAP_TEXTS}])) >= 10.5")
    expect(page.locator(".panel.mine [id^=t-card]").first).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("code", ["use_prospectors", "move_terrorist"])
def test_carburetors_map_comes_close_enough_to_name_its_hexes(server, visit, code):
    page = seated(server, visit, played_until("carburetor", asks(code)))
    if code == "use_prospectors":
        point_at(page, "prospector-0-0")
    expect(page.locator(".map.zoomed")).to_have_count(1)
    names = page.locator(".map text", has_text=re.compile(r"^\d+-\d+$"))
    assert min(names.evaluate_all(TEXT_SIZES)) >= 11


def test_the_status_is_said_once_and_leaves_a_phone_to_the_board(server, visit):
    page = visit(server.deal("carburetor", clock={"total": 600})[0], PHONE)
    expect(page.get_by_text("Standard game")).to_have_count(1)
    assert page.locator("header").bounding_box()["height"] < 80  # Three lines, and a row of seats.
