"""Every game, on a laptop in the light, by mouse and by touch, and on a phone in the dark."""

import os

import pytest
from playwright.sync_api import expect

from tabletop_engines import GAME_NAMES, Wording
from tests.browser.sitting import (
    LAPTOP,
    PHONE,
    SIZES,
    at,
    marked,
    narrowing,
    play,
    press,
    steered_to,
)
from tests.table.serving import bots_choice, eventually, played_until

MEASURE = """() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((x) => x.checkVisibility());
  const box = (part) => part.getBoundingClientRect();
  const uncovered = (part, down) => {
    const { x, y, width } = box(part);
    return part.contains(document.elementFromPoint(x + width / 2, y + down));
  };
  const size = (part) => parseFloat(getComputedStyle(part).fontSize);
  const sides = (part) => Math.min(box(part).width, box(part).height);
  return {
    drawn: Math.min(...shown(".panel:not(.map) text").map((x) => size(x) * x.getScreenCTM().a)),
    written: Math.min(...shown("header *, nav *, .dock *, .journal *").map(size)),
    control: Math.min(...shown("button, summary").map(sides)),
    prompt: uncovered(shown(".prompt")[0], 8),
    choice: uncovered(shown(".choice, .group summary, .stepper")[0], 20),
    own: shown(".panel.mine").some((panel) => uncovered(panel, 100) || uncovered(panel, 20)),
    map: shown(".panel.map").some((panel) => uncovered(panel, 100)),
    overflow: document.documentElement.scrollWidth > innerWidth,
  };
}"""


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_game_can_be_read_and_played(server, visit, serious_findings, name, size):
    def in_play(match):
        return match.position > 30 and match.to_act == 1

    lang, scheme = ("fr", "dark") if size == PHONE else ("en", "light")
    match = played_until(name, in_play, players=3, seats=["bot", "human", "bot"])
    key, wording = server.open(match, lang)[0], Wording(lang, match.meta["names"])
    page = visit(key, size, color_scheme=scheme, reduced_motion="reduce")

    measured = page.evaluate(MEASURE)
    assert min(measured["drawn"], measured["written"]) >= 11, measured
    assert measured["control"] >= (30 if size == LAPTOP else 44), measured
    assert measured["prompt"] and measured["choice"], measured
    assert measured["own"] or (size == PHONE and measured["map"]), measured
    assert not measured["overflow"]
    assert serious_findings(page) == []

    for by_pointing in (True, False, True):
        frame = match.frame(1, last=0, wording=wording)
        expect(page.locator(".prompt")).to_have_text(frame.prompt)
        if not page.locator(".steppers").count():
            assert page.locator(".choice").count() == len(frame.choices)
        assert marked(page, "open") <= {id for choice in frame.choices for id in choice.targets}
        action, before = bots_choice(match), match.position
        choice = next(each for each in frame.choices if each.action == action)
        if page.locator(".steppers").count():  # They have a test of their own.
            break
        play(page, choice.label, by_pointing and narrowing(choice, frame.choices))
        match = eventually(lambda: (now := server.stored(key)).to_act == 1 and now)
        assert match.steps[before].action == action
        at(page, match.position)


@pytest.mark.parametrize("name", ["tic_tac_toe", "liars_dice", "crazy_eights"])
def test_a_users_own_game_is_dealt_and_played(server, visit, name, monkeypatch):
    for path in server.env["PYTHONPATH"].split(os.pathsep)[:2]:
        monkeypatch.syspath_prepend(path)
    page = visit(size=PHONE, locale="fr-FR")
    page.check(f"[value={name}]")
    for cover in page.locator(".games img").all():
        expect(cover).not_to_have_js_property("naturalWidth", 0)
    press(page.locator("form .primary"))
    page.wait_for_selector(".choice", state="attached")
    play(page, page.locator(".choice").first.text_content())
    match = server.stored(page.url.rpartition("/")[2])
    assert match.game.name == name
    assert 0 in {step.seat for step in match.steps}
    press(page.locator(".how"))
    expect(page.locator(".sheet")).to_contain_text("Utiliser la table")


def test_seats_decide_at_once_and_keep_a_half_made_choice(server, visit, monkeypatch):
    for path in server.env["PYTHONPATH"].split(os.pathsep)[:2]:
        monkeypatch.syspath_prepend(path)
    match = steered_to("market_town", lambda now: len(now.deciding) > 1, "raid", players=3)
    keys = server.open(match)
    quick, slow = (visit(keys[seat], animated=True) for seat in match.deciding[:2])
    expect(slow.locator(".seats [aria-current=true]")).to_have_count(len(match.deciding))
    slow.locator(".choice").first.dispatch_event("click")
    slow.wait_for_selector(".confirm")
    quick.locator(".choice").first.dispatch_event("click")
    quick.click(".confirm")
    at(slow, match.position + 1)
    slow.click(".confirm")
    at(quick, match.position + 2)
