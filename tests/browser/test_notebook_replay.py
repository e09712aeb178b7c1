"""A notebook's replay, on a page with no kernel and no network."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tabletop_engines import Wording
from tests.support import begun

MATCH = begun("edison", 12)
HOSTILE = "<img src=x onerror=alert(1)>"


def test_each_slider_moves_its_own_table(browser):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(MATCH._repr_html_() + MATCH.story(1)._repr_html_())
        watched, own = (page.locator(".tabletop-replay").nth(n) for n in (0, 1))
        expect(own.locator("output")).to_have_text("12 / 12")
        own.get_by_role("slider").fill("3")
        own.get_by_label("Previous step").click()
        expect(own.locator(".step b")).to_contain_text("2. Player 2: play ")
        drawn = unquote(own.get_by_alt_text("The table").get_attribute("src").partition(",")[2])
        assert drawn == MATCH.game.render_svg(MATCH.story(1).goto(2).view)
        watched.get_by_label("Next step").click()
        expect(watched.locator("output")).to_have_text("12 / 12")
        page.wait_for_function("[...document.images].every((image) => image.naturalWidth)")


def test_without_scripts_the_table_is_text(browser):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.set_content(MATCH._repr_html_())
        expect(page.locator("pre")).to_contain_text(MATCH.game.render_text(MATCH.frame(None).view))
        expect(page.locator("input")).to_be_hidden()


def test_names_stay_text_in_a_frame(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(MATCH.frame(0, wording=Wording(names=[HOSTILE] * 3))._repr_html_())
        expect(page.locator("p").first).to_contain_text(HOSTILE)
        expect(page.locator("img")).to_have_count(1)
