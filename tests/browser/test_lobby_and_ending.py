"""Before a game, and after it."""

import re

from playwright.sync_api import expect

from tabletop_engines import Match, Wording
from tests.browser.sitting import PHONE, at, play, press
from tests.table.serving import is_over, played_until


def test_a_friend_sits_down_by_the_one_link_and_the_host_deletes_the_table(visit, serious_findings):
    host = visit(size=PHONE)
    expect(host.locator(".local")).to_contain_text("--host 0.0.0.0")
    host.fill(".players li:first-child input", "W" * 40)
    host.select_option(".players li:last-child select", "human")
    host.click(".more summary")
    host.wait_for_selector(".options input")
    assert serious_findings(host) == []
    host.dblclick("form .primary")
    link = host.locator(".link input").input_value()
    expect(host.locator(".sheet .warning")).to_contain_text("this computer alone")
    assert serious_findings(host) == []

    friend = visit(link.rpartition("/")[2])
    friend.fill("[name=name]", "Birch")
    friend.click(".sitting .primary")
    expect(friend.locator(".seats .me")).to_contain_text("Birch")
    expect(host.locator(".people li").last).to_contain_text("Birchhere")
    assert not host.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert friend.url.rpartition("/")[2] not in host.evaluate("JSON.stringify(localStorage)")

    host.goto(link.partition("/table")[0])
    expect(host.locator(".tables > li")).to_have_count(1)
    host.on("dialog", lambda question: question.accept())
    host.click(".delete")
    expect(friend.locator(".lost")).to_contain_text("deleted")


def test_people_who_share_a_device_get_a_curtain_between_turns(visit):
    page = visit()
    page.select_option(".players li:last-child select", "same_device")
    page.click("form .primary")
    page.get_by_role("button", name="I am Player 1").click()
    play(page, "Play forward")
    expect(page.locator(".curtain h2")).to_have_text("Pass the device to Player 2.")
    expect(page.locator(".panel.mine")).to_be_hidden()
    page.click(".curtain button")
    expect(page.locator(".panel.mine")).to_have_attribute("data-panel", "seat-1")
    expect(page.locator(".panel.mine")).to_be_visible()


def test_the_end_offers_a_review_and_a_rematch_that_the_other_hears_of(server, visit):
    keys = server.deal()
    server.play(keys[0])
    server.call(keys[1], "resign")
    red, green = map(visit, keys[:2])
    red.click(".review")
    expect(red.locator(".progress")).to_have_text(re.compile("1 of 1|no move to improve"))
    green.click(".sheet .rematch")
    red.keyboard.press("Escape")
    red.click(".dock .rematch")
    at(red, 0)  # The new table, and no longer the finished one.
    play(red, "Play forward")
    at(green, 1)


def test_a_cut_off_link_is_explained_in_the_readers_language(server, visit, serious_findings):
    page = visit(server.deal()[0][:-4], locale="fr-FR")
    expect(page.locator("h1")).to_have_text("Ce lien ne mène à aucune table.")
    assert serious_findings(page) == []


def test_a_nan_token_from_a_page_is_refused(server, visit):
    page = visit(server.deal()[0])
    status = page.evaluate("""async () => {
      const [headers, body] = [{ "Content-Type": "application/json" }, '{"token": NaN}'];
      return (await fetch(`${location.href}/move`, { method: "POST", headers, body })).status;
    }""")
    assert status == 422


def test_the_lobby_tells_the_chosen_games_rules(visit):
    page = visit()
    page.click(".rules > summary")
    expect(page.locator(".rules")).to_contain_text("vehicle")
    page.check("[value=carburetor]")
    expect(page.locator(".rules")).to_contain_text("island")


def test_the_menu_changes_the_page_and_closes(server, visit, serious_findings):
    page = visit(server.deal()[0], PHONE, animated=True)
    press(page.locator(".open-menu"))
    page.uncheck("[name=animations]")
    page.select_option("[name=theme]", "dark")
    page.select_option("[name=language]", "fr")
    expect(page.locator(".prompt")).to_contain_text("Jouez")
    press(page.locator(".open-menu"))
    assert serious_findings(page) == []
    press(page.locator(".menu form button"))
    expect(page.locator(".menu")).to_be_hidden()
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Jouez")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator("[name=animations]")).not_to_be_checked()
    press(page.locator(".open-menu"))
    press(page.locator(".menu a"))
    expect(page.locator(".tables > li")).to_have_count(1)


def test_resigning_asks_first_and_ends_a_game_of_two(server, visit):
    red, green = map(visit, server.deal()[:2])
    green.click(".open-menu")
    green.click(".resign")
    expect(green.locator(".sheet")).to_contain_text("cannot be taken back")
    green.click(".sheet .primary")
    expect(red.locator(".verdict")).to_contain_text("You win")
    expect(red.locator(".verdict")).to_contain_text("Green left the game")
    expect(red.locator(".turn li")).to_have_text(["Green resigns."])


def test_the_result_the_replay_and_the_log(server, visit, serious_findings, tmp_path):
    secret = {"advanced": True, "secret_hands": True}
    whole = played_until("edison", is_over, players=3, **secret)
    game, last = whole.game, whole.undo()
    keys = server.open(last)
    page = visit(keys[0])
    server.play(keys[last.to_act])
    at(page, whole.position)

    def say(item):
        wording = Wording(names=whole.meta["names"], you=True)
        return game.describe(item, game.view(whole.state, 0), wording=wording)

    score = whole.result
    expect(page.locator(".verdict")).to_have_text(say(score))
    working = [say(line) for line in score.breakdown[score.winners[0]]]
    expect(page.locator(".winner th")).to_have_text(working)
    assert serious_findings(page) == []
    with page.expect_download() as download:
        page.click(".log")
    download.value.save_as(tmp_path / "game.jsonl")
    assert Match.load(tmp_path / "game.jsonl") == whole

    def replays(position):
        expect(page.locator("main")).to_have_attribute("data-replay", str(position))
        expect(page.locator(".replay [type=number]")).to_have_value(str(position))

    page.click(".start-replay")
    expect(page.locator("main")).to_have_attribute("data-replay", "2")  # It plays by itself.
    page.click(".first")
    replays(0)
    page.fill(".replay [type=number]", "9")
    page.keyboard.press("Enter")
    replays(9)
    page.click(".previous")
    replays(8)
    expect(page.locator(".status")).to_contain_text("turn 2 of")  # Three bets, then 4 steps a turn.
    page.evaluate("document.querySelector('.length').textContent = 1642")  # A long game's.
    expect(page.locator(".last")).to_be_in_viewport(ratio=1)
    assert page.locator("[id^=t-card-2-]").count() == 0
    page.select_option("[name=viewer]", label="Every hand")
    expect(page.locator("[id^=t-card-2-]").first).to_be_visible()
    assert serious_findings(page) == []

    lobby = visit()
    (tmp_path / "cut.jsonl").write_text(whole.dumps()[:-5], encoding="utf-8")
    lobby.set_input_files("[name=log]", tmp_path / "cut.jsonl")
    expect(lobby.locator(".open-log .warning")).to_contain_text(f"line {whole.position + 1}")
    lobby.set_input_files("[name=log]", tmp_path / "game.jsonl")
    expect(lobby.locator(".verdict")).to_have_text(say(score))


def test_the_lobby_says_what_each_option_does(visit):
    page = visit()
    for game, option, words in [("edison", "advanced", "10 points"), ("salton_sea", "easy", "GMI")]:
        page.check(f"[value={game}]")
        field = page.locator(".option", has=page.locator(f"[name={option}]"))
        expect(field).to_contain_text(words)
    page.select_option("[name=language]", "fr")
    page.check("[value=carburetor]")
    expect(page.locator(".option b").first).to_have_text("Marge du monopole")
    endings = ["Tous les biens", "Toutes les centrales"]
    expect(page.locator("[name=ending] option")).to_have_text(endings)


def test_the_lobbys_clock_is_the_tables(visit):
    page = visit()
    page.select_option("[name=clock]", label="30 min a player")
    page.click("form .primary")
    expect(page.locator(".me .clock")).to_have_text(re.compile("^(30:00|29:..)$"))
