"""Before a game, and after it."""

from playwright.sync_api import expect

from tabletop_engines import Match, Wording
from tests.browser.sitting import PHONE, at, press
from tests.table.serving import is_over, played_until


def links(page):
    return page.locator(".tables .link a").evaluate_all("x => x.map(a => a.href)")


def test_my_links_outlast_a_reload_and_another_deal(visit, serious_findings):
    page = visit(size=PHONE)
    page.fill(".players li:first-child input", "Red")
    page.select_option(".players li:last-child select", "human")
    press(page.locator("form .primary"))
    expect(page.locator(".tables .link a")).to_have_text(
        ["Play as Red", "Play as Player 2", "Watch"]
    )
    first = links(page)
    press(page.locator("form .primary"))
    expect(page.locator(".tables > li")).to_have_count(2)
    page.reload()
    expect(page.locator(".tables .due")).to_have_text(["Red is to play."] * 2)
    assert links(page)[3:] == first
    assert serious_findings(page) == []

    guest = visit(first[1].rpartition("/")[2])
    guest.goto(page.url)
    expect(guest.locator(".tables .link a")).to_have_text(["Play as Player 2", "Watch"])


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
    page.click(".rules summary")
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
    expect(red.locator(".verdict")).to_contain_text("Red wins")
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
        wording = Wording(names=whole.meta["names"])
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

    page.click(".sheet .primary")
    replays(0)
    page.keyboard.press("Enter")
    replays(1)
    page.fill(".replay [type=number]", "9")
    page.keyboard.press("Enter")
    replays(9)
    page.click(".previous")
    replays(8)
    assert page.locator("[id^=t-card-2-]").count() == 0
    page.select_option("[name=eyes]", label="Every hand")
    expect(page.locator("[id^=t-card-2-]").first).to_be_visible()
    assert serious_findings(page) == []

    lobby = visit()
    (tmp_path / "cut.jsonl").write_text(whole.dumps()[:-5], encoding="utf-8")
    lobby.set_input_files("[name=log]", tmp_path / "cut.jsonl")
    expect(lobby.locator(".open-log .warning")).to_contain_text(f"line {whole.position + 1}")
    lobby.set_input_files("[name=log]", tmp_path / "game.jsonl")
    lobby.click("text=Play as Green")
    expect(lobby.locator(".verdict")).to_have_text(say(score))
