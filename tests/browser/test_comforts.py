"""The clock, the call to play, and the story: as it is told, and to take away."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tabletop_engines import GAME_NAMES
from tests.browser.sitting import PHONE, at, choices_of, steered_to
from tests.table.serving import bots_choice, played_until

# The browser's own sound and notifications. We listen in on what goes to the speaker, and note
# which notifications it says that it has shown.
LISTEN = """() => {
  Object.assign(window, { pitches: [], shown: [] });
  const connect = GainNode.prototype.connect;
  GainNode.prototype.connect = function (speaker) {
    const [ear, levels] = [new AnalyserNode(this.context), new Float32Array(1024)];
    connect.call(this, ear);
    const timer = setInterval(() => {
      ear.getFloatFrequencyData(levels);
      const loudest = Math.max(...levels);
      if (loudest < -60) return;
      pitches.push((levels.indexOf(loudest) * this.context.sampleRate) / ear.fftSize);
      clearInterval(timer);
    }, 10);
    return connect.call(this, speaker);
  };
  window.Notification = class extends Notification {
    onShow = this.addEventListener("show", () => shown.push([this.title, this.body]));
  };
}"""
HIDE = "Object.defineProperty(document, 'hidden', { value: true })"  # No headless page is hidden.


def test_only_the_deciding_seats_clock_runs(server, visit):
    red, *_ = server.deal(clock={"total": 900})
    page = visit(red, PHONE)
    mine, theirs = page.locator(".clock").all()
    expect(mine).to_be_in_viewport(ratio=1)
    expect(mine).to_contain_text("14:")
    expect(theirs).to_have_text("15:00")
    server.play(red)
    expect(theirs).to_contain_text("14:")
    page.evaluate("() => { const now = performance.now(); performance.now = () => now + 1e6; }")
    expect(theirs).to_have_text("0:00")
    expect(page.locator(".clock.low")).to_have_attribute("data-seat", "1")
    expect(mine).to_contain_text("14:")


def test_my_turn_is_announced_only_if_i_ask(server, visit):
    red, green, _ = server.deal()
    asking, silent = (visit(green, permissions=["notifications"]) for _ in range(2))
    asking.click(".open-menu")
    asking.check("[name=alerts]")
    asking.reload()  # The wish is kept, and the first click lets sound begin.
    asking.click(".prompt:not(:empty)")
    for page in (asking, silent):
        page.evaluate(LISTEN)
        page.evaluate(HIDE)
    server.play(red)
    for page in (asking, silent):
        at(page, 1)
    asking.wait_for_function("() => pitches.length && shown.length")
    assert asking.evaluate("pitches") == [pytest.approx(660, abs=50)]
    assert asking.evaluate("shown") == [["Your turn", "Edison & Co"]]
    assert silent.evaluate("[pitches, shown]") == [[], []]


@pytest.mark.parametrize("name", [*GAME_NAMES, "market_town"])
def test_each_round_heads_its_own_lines(server, visit, monkeypatch, name):
    def is_in_round(number):
        return lambda now: now.game.status(now.game.view(now.state, 0)).round == number

    for path in server.env["PYTHONPATH"].split(os.pathsep)[:2]:
        monkeypatch.syspath_prepend(path)
    third = played_until(name, is_in_round(3))
    before = third.goto(third.position - 1)
    keys = server.open(before)
    page = visit(keys[before.to_act])
    headings = page.locator(".journal .round")
    numbered = [re.compile(rf"(round|turn) {number}\b", re.I) for number in (1, 2, 3)]
    expect(headings).to_have_text(numbered[:2])
    server.play(keys[before.to_act])
    expect(headings).to_have_text(numbered)
    # The step that ended the second round is told under it.
    told = page.locator(".journal :is(.round, li)").all_text_contents()
    heading = told.index(headings.last.text_content())
    events = third.frame(before.to_act, last=1).events
    told_in_step = [x for x in events if not x.bookkeeping and not x.new_turn]
    assert len(told) - heading - 1 < len(told_in_step)


def test_my_story_is_downloaded_during_a_game(server, visit):
    match = played_until("prospector", lambda match: match.position == 12)
    page = visit(server.open(match)[1])
    page.click(".open-menu")
    with page.expect_download() as download:
        page.click(".my-story")
    text = download.value.path().read_text(encoding="utf-8")
    assert download.value.suggested_filename == "story.jsonl"
    assert text == match.story(1).dumps()
    assert json.loads(text.splitlines()[0])["view"]["seat"] == 1


def test_gmis_turn_is_shown_as_a_rivals_is(server, visit):
    def gmi_is_next(match):
        events = match.play(bots_choice(match)).frame(0, last=1).events
        return match.position > 3 and any(x.new_turn and "seat-1" in x.targets for x in events)

    match = played_until("salton_sea", gmi_is_next, players=1)
    key = server.open(match)[0]
    page = visit(key, animated=True)
    page.clock.install(time=0)
    page.clock.pause_at(60)  # The animation stays at its first scene.
    server.play(key)
    expect(page.locator(".prompt")).to_contain_text("GMI")
    expect(page.locator(".choice")).to_have_count(0)
    page.locator(".skip").dispatch_event("click")
    at(page, match.position + 1)
    turn = page.locator(".turn", has=page.locator("h3", has_text="GMI")).last
    expect(turn).to_have_attribute("style", "--turn-colour: var(--seat-1);")
    expect(turn.locator("li").first).to_contain_text("GMI")


def test_bookkeeping_is_not_told(server, visit, monkeypatch):
    def calls_for_an_answer(match):
        return any("must decide" in each.text for each in match.frame(0, last=1).events)

    for path in server.env["PYTHONPATH"].split(os.pathsep)[:2]:
        monkeypatch.syspath_prepend(path)
    after = steered_to("market_town", calls_for_an_answer, "raid", players=3)
    before = after.goto(after.position - 1)
    (raid,) = (each for each in choices_of(before) if each.action == after.steps[-1].action)
    page = visit(server.open(before)[before.to_act])
    page.get_by_text(raid.label, exact=True).and_(page.locator(".choice")).dispatch_event("click")
    expect(page.locator(".preview .effects")).to_contain_text("Raid")
    expect(page.locator("main")).not_to_contain_text("must decide")
    page.click(".confirm")
    at(page, after.position)
    expect(page.locator(".journal")).to_contain_text("You play Raid")
    expect(page.locator("main")).not_to_contain_text("must decide")
