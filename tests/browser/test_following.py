"""Other people's moves, take-backs, and a server that comes and goes."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tabletop_engines.authoring import Agreed
from tests.browser.sitting import PHONE, at, marked, play, steered_to
from tests.table.serving import Server, is_over, played_until

MARKUP = "<img src=x onerror=alert(1)>"
WATCH_TICKER = """() => {
  window.shown = [];
  new MutationObserver(() => {
    const line = document.querySelector(".ticker .now")?.textContent;
    if (line !== shown.at(-1)) shown.push(line);
  }).observe(document.querySelector(".ticker"), { childList: true });
}"""


def test_my_seat_and_the_bots_are_marked_and_names_stay_text(server, visit):
    key = server.deal(kinds=["human", "human", "strong"], names=["Red", MARKUP, "Tin"])[1]
    page = visit(key)
    expect(page.locator(".seats li b")).to_have_text(["Red", MARKUP, "Tin"])
    expect(page.locator(".seats .me")).to_contain_text(f"{MARKUP}you")
    expect(page.locator(".seats li").last).to_contain_text("Strong bot")
    expect(page.locator(".seats [aria-current=true]")).to_contain_text("Red")
    expect(page.locator(".panel.mine")).to_have_attribute("data-panel", "seat-1")
    assert page.locator("header img, main img").count() == 0


def test_i_am_told_when_a_rival_takes_a_move_back(server, visit):
    red, green = map(visit, server.deal()[:2])
    play(red, "Play forward")
    expect(green.locator(".turn li")).to_have_text(["Red plays forward."])
    expect(green.locator(".undo")).to_be_disabled()
    red.click(".undo")
    expect(green.locator(".notice")).to_have_text("Red takes back: Red plays forward.")
    green.reload()
    expect(green.locator(".turn li")).to_have_text(["Red takes a move back."])


def test_anothers_move_is_shown_event_by_event_and_can_be_skipped(server, visit):
    match = played_until("edison", lambda match: match.position == 3, players=3)
    red, green, *_ = server.open(match)
    patient, hasty = (visit(green, animated=True) for _ in range(2))
    patient.evaluate(WATCH_TICKER)
    hasty.clock.install(time=0)
    hasty.clock.pause_at(60)  # Its animation can only end by being skipped.
    server.play(red)
    at(patient, 4)
    moved, discarded = patient.evaluate("shown")[:2]
    assert moved.startswith("Red moves the") and "discarded" in discarded
    expect(hasty.locator(".ticker .now")).to_have_text(moved)
    expect(hasty.locator(".marks .told")).not_to_have_count(0)
    expect(hasty.locator(".choice")).to_have_count(0)
    hasty.locator(".skip").dispatch_event("click")
    at(hasty, 4)
    expect(hasty.locator(".turn h3").last).to_have_text("Turn 2: you lead.")


def test_what_harmed_me_is_by_the_prompt_and_on_the_board(server, visit):
    def blows(match):
        return [each for each in match.frame(0, last=1).events if 0 in each.harms]

    match = played_until("carburetor", blows, players=3)
    page = visit(server.open(match)[0], PHONE)
    blow = page.locator(".digest li").first
    expect(blow).to_be_in_viewport()
    expect(blow).to_contain_text(match.meta["names"][blows(match)[0].actor])
    assert marked(page, "harmed")


def test_a_newcomer_has_missed_nothing_but_one_who_comes_back_has(server, visit):
    red, green, blue, _ = server.deal(kinds=["human"] * 3)
    server.play(red)
    page = visit(blue)
    expect(page.locator(".digest")).to_be_hidden()
    page.goto(server.url)
    server.play(green)
    page.goto(f"{server.url}/table/{blue}")
    expect(page.locator(".digest h3")).to_have_text("While you were away")


def test_french_drops_the_e_of_de_before_an_accented_name(server, visit):
    page = visit(server.deal(names=["Élodie", "Zoé"])[0], locale="fr-FR")
    page.goto(server.url)
    expect(page.locator(".tables .due")).to_have_text("Au tour d’Élodie.")


def test_six_seats_play_in_one_browser(server, visit):
    keys = server.deal("carburetor", kinds=["human"] * 6)[:6]
    pages = [first := visit(keys[0]), *(visit(key, beside=first) for key in keys[1:])]
    waiting = []
    for page in pages:
        page.on("request", lambda request: waiting.append(request))
        page.on("requestfinished", lambda request: request in waiting and waiting.remove(request))
    for position in (1, 2):
        page = pages[server.stored(keys[0]).to_act]
        page.locator(".choice").first.dispatch_event("click")
        page.wait_for_selector(f".confirm, main[data-position='{position}']")
        page.evaluate("document.querySelector('.confirm')?.click()")
        for page in pages:
            at(page, position)
    for _ in range(100):  # A browser has six connections to a host, so none may be held.
        if waiting:
            first.wait_for_timeout(100)
    assert waiting == []


def test_play_goes_on_while_another_process_reads_the_database(server, visit):
    key = server.deal(kinds=["human", "bot"])[0]
    with closing(sqlite3.connect(server.database, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM lines").fetchone()
        page = visit(key)
        play(page, "Play forward")
        expect(page.locator(".turn li", has_text="Green plays").first).to_be_visible()
        lobby = visit()
        lobby.click("form .primary")
        at(lobby, 0)


def test_a_move_while_the_server_is_down_gets_a_french_notice_that_clears(tmp_path, visit):
    with Server(tmp_path / "db") as server:
        key = server.deal(lang="fr")[0]
        page = visit(key, on=server)
        server.kill()
        expect(page.locator(".offline")).to_contain_text("Le serveur est injoignable")
        page.locator(".choice").first.click()
        expect(page.locator(".notice")).to_contain_text("Le serveur est injoignable")
        server.start()
        expect(page.locator(".offline")).to_be_hidden()
        assert page.locator(".notice").text_content() == ""
        play(page, page.locator(".choice").first.text_content())


def test_a_replay_and_a_lost_link_come_back_with_the_server(tmp_path, visit):
    with Server(tmp_path / "db") as server:
        page = visit(server.open(played_until("edison", is_over))[0], on=server)
        server.kill()
        page.click(".log")
        expect(page.locator(".notice")).to_contain_text("cannot be reached")
        page.click(".first")
        expect(page.locator("main")).to_have_class("behind")
        server.start()
        expect(page.locator("main")).to_have_attribute("data-replay", "0")
        server.kill()
        right, server.command = server.command, [*server.command, "--database", tmp_path / "wrong"]
        server.start()
        expect(page.locator(".lost p")).not_to_be_empty()  # Its script has arrived too.
        server.kill()
        server.command = right
        server.start()
        expect(page.locator(".verdict")).to_be_visible()


def test_the_other_party_to_a_deal_is_asked_before_it_is_undone(server, visit):
    def has_dealt(match):
        return (
            match.position
            and any(isinstance(x, Agreed) for x in match.steps[-1].events)
            and match.frame(match.steps[-1].seat, last=0).can_take_back
        )

    match = steered_to("prospector", has_dealt, "^(ask|offer|accept)", cost_of_living=True)
    keys, asker = server.open(match), match.steps[-1].seat
    mine, theirs = visit(keys[asker]), visit(keys[1 - asker])
    mine.click(".undo")
    expect(mine.locator(".undo-request")).to_contain_text("waits for")
    assert server.stored(keys[0]).position == match.position
    theirs.click(".allow")
    at(mine, match.position - 1)
