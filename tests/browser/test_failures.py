"""Older or stricter browsers, and what the pages say when something is wrong."""

import re
from pathlib import Path

from playwright.sync_api import expect

import tabletop_engines
from tests.browser.sitting import asks, at, play
from tests.table.serving import (
    Server,
    is_over,
    played_until,
    with_faulty_games,
    with_scores_swapped,
)

STATIC = Path(tabletop_engines.__file__).parent / "_table/static"
BLOCK_SITE_DATA = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
COLOURS = """() => {
  const root = [...document.styleSheets[0].cssRules].find((rule) => rule.selectorText === ":root");
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries([...root.style].map((name) => [name, style.getPropertyValue(name)]));
}"""


def test_both_pages_work_with_site_data_blocked(visit):
    page = visit(animated=True)
    page.add_init_script(BLOCK_SITE_DATA)
    page.reload()
    page.click("form .primary")
    at(page, 0)
    play(page, page.locator(".choice").first.text_content())


def test_the_pages_use_none_of_the_features_that_safari_16_is_known_to_lack():
    later = r"light-dark\(|color-mix\(|checkVisibility|\((width|height) *[<>]|popover|\(\?<[=!]"
    later += r"|\.groupBy|withResolvers|requestIdleCallback|AbortSignal\.any|@scope"
    files = [path for path in STATIC.rglob("*.*") if path.suffix in (".js", ".css", ".html")]
    assert [path.name for path in files if re.search(later, path.read_text("utf-8"))] == []


def test_arrows_skip_the_choices_of_a_closed_group(visit, server):
    def is_long(match):
        return asks("move_vehicles")(match) and len(match.game.legal_actions(match.state)) > 24

    page = visit(server.open(played_until("prospector", is_long))[0])
    first = page.locator(".choices > .group:not(:last-child)").first
    second = (
        first.locator("+ *")
        .locator("xpath=descendant-or-self::*[self::summary or self::button]")
        .first
    )
    first.locator("summary").first.focus()
    page.keyboard.press("ArrowDown")
    expect(second).to_be_focused()


def test_a_chosen_theme_has_the_colours_of_the_systems(visit):
    light, dark = visit(color_scheme="light"), visit(color_scheme="dark")
    by_system = light.evaluate(COLOURS), dark.evaluate(COLOURS)
    assert by_system[0]["--ink"] != by_system[1]["--ink"]
    light.select_option("[name=theme]", "dark")
    dark.select_option("[name=theme]", "light")
    assert (dark.evaluate(COLOURS), light.evaluate(COLOURS)) == by_system


def test_a_falsified_result_has_a_remark_beside_it(visit, server):
    match = with_scores_swapped(played_until("edison", is_over))
    page = visit(server.open(match)[0])
    remark = f"Step {match.position} of this uploaded log does not follow"
    expect(page.locator(".sheet .caution")).to_contain_text(remark)
    page.keyboard.press("Escape")
    expect(page.locator(".dock .caution")).to_be_in_viewport()
    expect(visit(beside=page).locator(".tables .caution")).to_contain_text(remark)


def test_a_page_says_that_its_game_is_stuck_failed_or_gone(visit, tmp_path):
    with Server(tmp_path / "db", env=with_faulty_games(tmp_path)) as server:
        key, _ = server.deal("rule_raises", ["human", "bot"])
        page = visit(key, on=server)
        play(page, page.locator(".choice").first.text_content())
        expect(page.locator(".caution")).to_contain_text("This game is stuck")
        page.goto(f"{server.url}/table/{server.deal('drawing_raises')[0]}")
        expect(page.locator(".notice")).to_contain_text("own code failed")
        expect(page.locator(".notice")).to_be_in_viewport()
    with Server(tmp_path / "db") as server:
        expect(visit(key, on=server).locator(".lost p")).to_contain_text("not installed")
