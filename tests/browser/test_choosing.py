"""Pointing, previews, quick clicks and the keyboard."""

import re
import time
from math import dist

import pytest
from playwright.sync_api import expect

from tabletop_engines import Wording
from tests.browser.sitting import (
    DOUBLE_TAP,
    LAPTOP,
    PHONE,
    asks,
    at,
    choices_of,
    marked,
    play,
    point_at,
    press,
    spot,
)
from tests.table.serving import played_until


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_pointing_narrows_to_one_action_which_is_previewed_and_confirmed(server, visit, size):
    match = played_until("carburetor", asks("use_prospectors", after=10))
    key = server.open(match)[0]
    page = visit(key, size, reduced_motion="reduce")
    move = next(each for each in choices_of(match) if each.action.code == "move")
    piece, hex = move.targets
    assert {piece, hex} <= marked(page, "open")
    point_at(page, piece)
    expect(page.locator(".choices .choice")).to_have_count(
        sum(piece in each.targets for each in choices_of(match))
    )
    point_at(page, hex)
    view, names = match.game.view(match.state, 0), Wording(names=match.meta["names"], you=True)
    first = match.game.preview(view, move.action).events[0]
    expect(page.locator(".effects")).to_contain_text(
        match.game.describe(first, view, wording=names)
    )
    assert server.stored(key).position == match.position
    press(page.locator(".confirm"))
    at(page, match.position + 1)
    assert server.stored(key).steps[-1].action == move.action


def test_a_map_shows_a_choice_before_it_is_made_and_the_place_can_be_changed(server, visit):
    match = played_until("carburetor", asks("use_prospectors", after=10))
    first, second, *_ = (each for each in choices_of(match) if each.action.code == "move")
    key, (piece, _) = server.open(match)[0], first.targets
    page = visit(key, reduced_motion="reduce")
    home = spot(page, piece)
    point_at(page, piece)
    for move in (first, second):
        point_at(page, move.targets[1])
        expect(page.locator(".preview")).to_contain_text(move.label.partition(" (")[0])
        expect(page.locator(".map")).to_have_attribute("data-previewed", "Preview")
        assert dist(spot(page, piece), spot(page, move.targets[1])) < 25  # Within the hex.
    page.click(".cancel")
    expect(page.locator("[data-previewed]")).to_have_count(0)
    assert spot(page, piece) == pytest.approx(home)
    assert server.stored(key).position == match.position


def test_my_whole_hand_is_in_sight_on_a_phone_when_a_card_is_asked_for(server, visit):
    for name in ("edison", "prospector"):
        match = played_until(name, asks("play_card", after=0 if name == "edison" else 40))
        page = visit(server.open(match)[0], PHONE, reduced_motion="reduce")
        for card in page.locator(".mine [id^=t-card-]").all():
            expect(card).to_be_in_viewport(ratio=0.99)
        assert page.locator(".mine [id^=t-card-]").count() >= 4


def test_a_step_that_cannot_be_taken_back_says_so_first(server, visit):
    match = played_until("prospector", asks("draw_card"))
    key = server.open(match)[0]
    page = visit(key)
    page.locator(".choices .choice").first.dblclick()
    expect(page.locator(".preview .final")).to_contain_text("cannot be taken back")
    assert server.stored(key).position == match.position
    page.click(".confirm")
    at(page, match.position + 1)
    expect(page.locator(".undo")).to_be_disabled()


def test_a_point_that_holds_my_other_ship_is_flown_to(server, visit):
    def flights_onto_own_ship(match):
        """Each choice that takes one ship to a point with another of the seat's ships on it."""
        frame = match.frame(0, last=0)
        if frame.prompt_code != "move_vehicles":
            return []
        boxes = {box.target: box for box in match.game.panels(frame.view)[0].boxes}
        ships = {id: box for id, box in boxes.items() if id.startswith("vehicle-0-")}

        def holds(point, ship):
            x, y = ship.x + ship.width / 2, ship.y + ship.height / 2
            return 0 < x - point.x < point.width and 0 < y - point.y < point.height

        return [
            (choice, other)
            for choice in frame.choices
            for other, box in ships.items()
            if choice.action.code in ("fly", "change_orbit") and other != choice.targets[0]
            if holds(boxes[choice.targets[-1]], box)
            if any(other in each.targets for each in frame.choices)
        ]

    match = played_until("prospector", flights_onto_own_ship)
    flight, other_ship = flights_onto_own_ship(match)[0]
    key = server.open(match)[0]
    page = visit(key, reduced_motion="reduce")
    point_at(page, flight.targets[0])
    point_at(page, other_ship)
    page.click(".confirm")
    at(page, match.position + 1)
    assert server.stored(key).steps[-1].action == flight.action


def dollar_cards(match):
    asked = asks("pay")(match) and re.search(r"\$(\d+)", match.frame(0, last=0).prompt)
    ones = [each for each in choices_of(match) if "$1" in each.label] if asked else []
    return ones if len(ones) >= 3 and int(asked[1]) >= 4 else []


def test_cards_are_picked_where_they_lie_and_paid_with_one_confirmation(server, visit):
    match = played_until("salton_sea", dollar_cards)
    key, cards = server.open(match)[0], dollar_cards(match)[:3]
    page = visit(key, reduced_motion="reduce")
    for card in cards:
        point_at(page, card.targets[0])
    expect(page.locator(".preview h3")).to_contain_text("× 3")
    point_at(page, cards[1].targets[0])
    expect(page.locator(".preview h3")).to_contain_text("× 2")
    expect(page.locator(".pick-more")).to_be_visible()
    assert {x.targets[0] for x in cards} & marked(page, "open") == {cards[1].targets[0]}
    assert server.stored(key).position == match.position
    page.click(".confirm")
    at(page, match.position + 2)
    assert [step.action for step in server.stored(key).steps[-2:]] == [x.action for x in cards[::2]]


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_several_cards_are_collected_with_one_confirmation(server, visit, size):
    def small_cards(match):
        asked = asks("collect")(match) and re.search(r"\$(\d+)", match.frame(0, last=0).prompt)
        owed = int(asked[1]) if asked else 0
        ones = [x for x in choices_of(match) if x.targets[0].startswith("cash-1-")] if owed else []
        return ones[:2] if len(ones) >= 2 and owed >= 2 else []

    match = played_until("salton_sea", small_cards)
    key, cards = server.open(match)[0], small_cards(match)
    page = visit(key, size, reduced_motion="reduce")
    for card in cards:
        point_at(page, card.targets[0])
        expect(page.locator(f".marks .picked[data-target={card.targets[0]}]")).to_be_attached()
    expect(page.locator(".preview h3")).to_contain_text("× 2")
    assert server.stored(key).position == match.position
    press(page.locator(".confirm"))
    at(page, match.position + 2)
    assert [step.action for step in server.stored(key).steps[-2:]] == [x.action for x in cards]


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
@pytest.mark.parametrize(
    ("name", "options", "ending"),
    [
        ("edison", {}, "-inner"),
        ("edison", {}, "-outer"),
        ("prospector", {"beginner": True}, "-upright"),
        ("prospector", {"beginner": True}, "-flipped"),
    ],
)
def test_a_lane_or_a_face_is_chosen_by_pointing(server, visit, size, name, options, ending):
    def wanted(match):
        return [x for x in choices_of(match) if x.targets and x.targets[-1].endswith(ending)]

    match = played_until(name, wanted, **options)
    key, choice = server.open(match)[match.to_act], wanted(match)[0]
    page = visit(key, size, reduced_motion="reduce")
    for target in (choice.targets[-1], *choice.targets[1:-1], choice.targets[0]):
        if len([x for x in choices_of(match) if marked(page, "picked") <= set(x.targets)]) > 1:
            point_at(page, target)
            page.wait_for_timeout(DOUBLE_TAP)
    press(page.locator(".confirm"))
    at(page, match.position + 1)
    assert server.stored(key).steps[-1].action == choice.action


def test_a_stalled_server_is_shown_and_a_second_confirmation_plays_nothing(server, visit):
    key = server.deal()[0]
    page, held = visit(key), []
    page.click("text=Play forward")
    page.wait_for_selector(".confirm")
    page.route("**/rpc", lambda route: held.append(route), times=1)
    page.click(".confirm")
    expect(page.locator(".waiting")).to_be_visible()
    page.click(".confirm")
    held[0].continue_()
    at(page, 1)
    expect(page.locator(".waiting")).to_be_hidden()
    assert page.locator(".notice").text_content() == ""


def test_a_bet_is_set_by_steppers(server, visit, serious_findings):
    def is_long(match):
        return len(match.game.legal_actions(match.state)) >= 63

    match = played_until("edison", is_long, players=3, advanced=True)
    key = server.open(match)[match.to_act]
    page = visit(key, PHONE)
    bet = page.locator(".steppers .choice")
    first = bet.text_content()
    press(page.locator(".stepper button[aria-disabled=false]").first)
    expect(bet).not_to_have_text(first)
    assert serious_findings(page) == []
    wanted = next(each for each in choices_of(match) if each.label == bet.text_content())
    play(page, wanted.label)
    assert server.stored(key).steps[-1].action == wanted.action


def test_a_double_click_commits_nothing(server, visit):
    match = played_until("carburetor", asks("use_prospectors", after=10))
    key = server.open(match)[0]
    page = visit(key)
    play(page, "End your actions")
    page.locator(".endings .choice").dblclick()
    expect(page.locator(".confirm")).to_be_visible()
    assert server.stored(key).position == match.position + 1


def test_a_wrong_click_gets_its_reason(server, visit):
    red, green, *_ = server.deal(kinds=["human"] * 3)
    server.play(red, "play distance_4")
    match = server.stored(red)
    game, view = match.game, match.game.view(match.state, 1)
    page = visit(green)
    point_at(page, "card-1-distance_2")
    refusal = game.why_not(view, game.parse_action("play distance_2"))
    expect(page.locator(".notice")).to_have_text(game.describe(refusal, view))
    point_at(page, "space-9")
    expect(page.locator(".notice")).to_contain_text("nothing can be done with this now")


def test_hovering_or_holding_explains_and_plays_nothing(server, visit):
    key = server.deal()[0]
    laptop, phone = visit(key), visit(key, PHONE)
    laptop.mouse.move(*spot(laptop, "card-0-distance_4"))
    x, y = spot(phone, "card-0-distance_4")
    touch = phone.context.new_cdp_session(phone).send
    touch("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for page in (laptop, phone):
        expect(page.locator(".tip")).to_contain_text("4 spaces")
        expect(page.locator(".tip")).to_contain_text("You play distance 4.")
    touch("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.wait_for_timeout(300)
    assert server.stored(key).position == 0


def test_a_map_is_pinched_and_dragged_until_it_can_be_read(server, visit):
    key = server.deal("carburetor")[0]
    page = visit(key, PHONE)
    drawing, touch = page.locator(".map svg").first, page.context.new_cdp_session(page).send

    def gesture(*stages):
        for stage, fingers in enumerate(stages):
            points = [{"x": x, "y": 180, "id": n} for n, x in enumerate(fingers)]
            kind = "touchMove" if stage else "touchStart"
            touch("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.evaluate("new Promise(requestAnimationFrame)")
        return [float(number) for number in drawing.get_attribute("viewBox").split()]

    press(page.locator(".zoom-fit"))  # It opens closer, on the choices.
    whole = float(drawing.get_attribute("viewBox").split()[2])
    left, _, width, _ = gesture((160, 220), (140, 240), (115, 265), (100, 280))
    assert width == pytest.approx(whole / 3, rel=0.1)
    assert gesture((250,), (200,), (150,))[0] > left
    sizes = "x => x.map(t => t.getAttribute('font-size') * t.getScreenCTM().a)"
    assert min(drawing.locator("text").evaluate_all(sizes)) >= 11
    assert marked(page, "picked") == set()
    press(page.locator(".zoom-fit"))
    assert float(drawing.get_attribute("viewBox").split()[2]) == pytest.approx(whole)


def test_a_tap_counts_straight_after_a_flick_of_the_map(server, visit):
    page = visit(server.deal("carburetor")[0], PHONE)
    touch = page.context.new_cdp_session(page).send
    press(page.locator(".zoom-in"))
    expect(page.locator(".map.zoomed")).to_have_count(1)
    began = time.time()
    for stage, x in enumerate((350, 290, 230, 170, 110, 50, None)):
        kind = "touchEnd" if x is None else "touchMove" if stage else "touchStart"
        points = [] if x is None else [{"x": x, "y": 180}]
        when = began + stage / 200  # The times are given, so that a slow machine flicks as fast.
        touch("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when})
    press(page.locator(".zoom-fit"))
    expect(page.locator(".map.zoomed")).to_have_count(0)


def test_end_actions_keep_their_place_under_long_lists(server, visit):
    places = []
    for decision in ("use_prospectors", "make_purchases"):
        page = visit(server.open(played_until("carburetor", asks(decision, after=60)))[0], PHONE)
        expect(page.locator(".endings .choice")).to_contain_text("End your")
        places.append(page.locator(".endings .choice").bounding_box())
    assert places[0] == places[1]


def test_a_turn_is_played_hinted_and_taken_back_by_keyboard(server, visit):
    def has_two_moves(match):
        """The first choice can be played twice, and the turn then goes on."""
        for decision in ("use_prospectors", "use_prospectors", "make_purchases"):
            if not asks(decision)(match):
                return False
            match = match.play(choices_of(match)[0].action)
        return True

    match = played_until("carburetor", has_two_moves)
    page = visit(server.open(match)[0])
    keys, focused = page.keyboard, page.locator(":focus")
    keys.press("ArrowDown")
    expect(page.locator(".tip .effects")).to_be_visible()
    for played in (1, 2):
        expect(focused).to_contain_text("A: move to")
        keys.press("Enter")
        expect(focused).to_have_text("Confirm")
        keys.press("Enter")
        at(page, match.position + played)
    keys.press("u")
    at(page, match.position + 1)
    keys.press("h")
    expect(page.locator(".preview")).to_contain_text("The strong bot would play this.")
    expect(focused).to_have_text("Confirm")
    keys.press("Escape")
    expect(focused).to_contain_text("A: move to")
    keys.press("t")
    at(page, match.take_back(seat=0, token=match.token, turn=True).position)


def test_a_hand_and_a_map_are_played_by_keyboard(server, visit):
    key = server.deal()[0]
    page = visit(key)
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.locator(".mine .picture:focus").count():
            break
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".tip")).to_contain_text("You play distance 1.")
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_text("Confirm")
    page.keyboard.press("Enter")
    at(page, 1)
    assert server.stored(key).steps[-1].action.card == "distance_1"

    keys = server.deal("carburetor")
    key = keys[server.stored(keys[0]).to_act]
    page = visit(key)
    page.locator(".map .picture").focus()
    for name in ("ArrowRight", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(name)
    expect(page.locator(".preview")).to_be_visible()
    (hex,) = marked(page, "picked")
    page.keyboard.press("Enter")
    at(page, 1)
    row, column = server.stored(key).steps[-1].action.hex
    assert hex == f"hex-{row}-{column}"
