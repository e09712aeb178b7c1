import sqlite3
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from tabletop_engines import GAME_NAMES, Match, Wording, edison

MARKUP = "<img src=x onerror=alert(1)>"
NAMES = ["Red", MARKUP, "Bot"]


def deal(visit, server, game="edison", variant="standard", lang="en"):
    """Seat two people and a bot through the lobby; return their links and the spectators'."""
    lobby = visit(server.url)
    for menu, value in {"language": lang, "game": game, "variant": variant, "count": "3"}.items():
        lobby.select_option(f"[name={menu}]", value)
    for box, name in zip(lobby.locator("[type=text]").all(), NAMES, strict=True):
        box.fill(name)
    lobby.locator("[type=checkbox]").last.check()
    lobby.click("form button")
    expect(lobby.locator(".links b").nth(1)).to_have_text(MARKUP)
    return [link.get_attribute("href") for link in lobby.locator(".links a").all()]


def stored(server):
    with closing(sqlite3.connect(server.database)) as db:
        rows = db.execute("SELECT line FROM lines ORDER BY position").fetchall()
    return Match.loads("".join(line for (line,) in rows))


def at(page, position):
    expect(page.locator("main")).to_have_attribute("data-position", str(position))


def waiting_for_a_person(server, pages):
    while (match := stored(server)).game.to_act(match.state) == 2:
        pages[0].wait_for_timeout(20)
    for page in pages:
        at(page, match.position)
    return match


def click_on(server, pages, clicks):
    rng = Random(1)
    for _ in range(clicks):
        match = waiting_for_a_person(server, pages)
        if (seat := match.game.to_act(match.state)) is None:
            break
        expect(pages[1 - seat].locator(".choices button")).to_have_count(0)
        with pages[seat].expect_response("**/move") as response:
            rng.choice(pages[seat].locator(".choices button").all()).click()
        assert response.value.status == 204
    return waiting_for_a_person(server, pages)


def test_two_people_and_a_bot_finish_edison_by_clicking(server, visit):
    red, other, spectator = map(visit, deal(visit, server))
    match = click_on(server, [red, other], 200)
    score = edison.score(match.state)
    assert score.final
    for page in (red, other, spectator):
        for seat, name in enumerate(NAMES):
            caption = f"{score.ranks[seat]}. {name} · {score.points[seat]}"
            expect(page.locator(".breakdown")).to_contain_text(caption)
        expect(page.locator(".narration")).to_contain_text(f"Turn 2: {MARKUP} leads.")
        assert page.locator("img").count() == 0

    red.locator(".scrubber").fill("0")
    expect(red.locator(".drawing")).to_contain_text("turn 1Play a card")
    expect(red.locator(".narration li:visible")).to_have_count(0)
    with spectator.expect_download() as download:
        spectator.click(".log")
    assert Match.load(download.value.path()) == match


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_game_is_played_for_some_turns_in_french(server, visit, name):
    pages = [visit(link) for link in deal(visit, server, name, lang="fr")[:2]]
    match = click_on(server, pages, 25)
    assert {step.seat for step in match.steps} == {0, 1, 2}
    frame = match.frame(0, wording=Wording("fr", NAMES))
    expect(pages[0].locator(".prompt")).to_have_text(frame.prompt)
    told = [each.text for each in frame.events if not each.event.code.endswith("_due")]
    expect(pages[0].locator(".narration li")).to_have_text(told)


def test_clicking_the_drawing_narrows_the_choices(server, visit):
    red = visit(deal(visit, server)[0])
    expect(red.locator(".choices button")).to_have_count(14)
    red.click("#card-0-distance_4")
    expect(red.locator(".choices button")).to_have_text(["Play distance 4"])
    red.click(".show-all")
    expect(red.locator(".choices button")).to_have_count(14)


def test_a_double_click_or_a_repeated_request_applies_once(server, visit):
    red, other = map(visit, deal(visit, server, variant="advanced")[:2])
    with red.expect_request("**/move") as sent:
        red.locator(".choices button").first.dblclick()
    at(other, 1)
    again = red.request.post(sent.value.url, data=sent.value.post_data_json)
    assert again.status == 409 and "moved on" in again.json()["detail"]
    assert stored(server).position == 1


def test_a_slow_double_click_does_not_answer_the_next_question(server, visit):
    red, other = pages = [visit(link) for link in deal(visit, server)[:2]]
    click_on(server, pages, 2)  # Red now moves a vehicle, or the turn has stalled.
    page = red if (match := stored(server)).game.to_act(match.state) == 0 else other
    page.locator(".choices button").first.dispatch_event("click", {"detail": 2})
    page.reload()
    at(page, match.position)
    assert stored(server) == match


def test_a_step_is_taken_back_on_every_screen(server, visit):
    red, other = map(visit, deal(visit, server)[:2])
    red.click("text=Play forward")
    expect(other.locator(".narration li")).to_have_text(["Red plays forward."])
    expect(other.locator(".take-back")).to_be_hidden()
    red.click(".take-back")
    expect(other.locator(".narration li")).to_have_count(0)
    assert stored(server).position == 0


def test_a_reload_and_a_killed_server_resume(server, visit):
    red, _ = pages = [visit(link) for link in deal(visit, server)[:2]]
    before = click_on(server, pages, 5)
    narration = red.locator(".narration li").all_text_contents()
    red.reload()
    expect(red.locator(".narration li")).to_have_text(narration)
    server.kill()
    expect(red.locator(".offline")).to_be_visible()
    server.start()
    expect(red.locator(".offline")).to_be_hidden()
    after = click_on(server, pages, 5)
    assert after.position >= before.position + 5 and after.dumps().startswith(before.dumps())


def test_a_seat_cannot_act_for_another(server, visit):
    _, other, spectator = deal(visit, server)
    http = visit(other).request
    move = {"token": stored(server).token, "action": {"type": "play", "card": "forward"}, "seat": 0}
    assert http.post(f"{other}/move", data=move).json() == {"detail": "It is for Red to decide."}
    assert http.post(f"{spectator}/move", data=move).status == 403
    assert http.post(f"{server.url}/table/guess/move", data=move).status == 404
    assert http.post(f"{other}/move", data={**move, "action": {"type": 1}}).status == 400
    assert http.post(f"{other}/move", data={"token": move["token"]}).status == 422
    assert stored(server).position == 0


def test_nothing_sent_holds_anothers_secret_or_the_seed(server, visit):
    links = deal(visit, server, variant="advanced_secret_hands")
    pages = [visit(server.url) for _ in links]
    received = [[] for _ in links]
    for page, link, responses in zip(pages, links, received, strict=True):
        page.on("response", lambda response, kept=responses: kept.append(response))
        page.goto(link)
    match = click_on(server, pages, 8)
    for seat, page, link, responses in zip([0, 1, None], pages, links, received, strict=True):
        assert page.request.get(f"{link}/log").status == 403
        assert page.request.get(f"{link}/replay/0").status == 403
        texts = [response.text() for response in responses if response.status == 200]
        secrets = [str(match.opening.chance.seed), *(k[-22:] for k in links if k != link)]
        assert not any(secret in text for text in texts for secret in secrets)
        screens = [response.json() for response in responses if "/screen" in response.url]
        assert screens[-1]["frame"]["position"] == match.position
        for screen in screens:
            frame = screen["frame"]
            for other in {0, 1, 2} - {seat}:
                seen = frame["view"]["seats"][other]
                assert (seen["hand"], seen["favourites"], seen["weights"]) == (None, None, None)
                assert f'id="card-{other}-' not in screen["svg"]
            for told in frame["events"]:
                if told["event"].get("seat") != seat:
                    assert told["event"].get("weights") is None and "×" not in told["text"]
