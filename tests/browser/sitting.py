"""What a person does at the table."""

import re

from playwright.sync_api import expect

from tests.table.serving import bots_choice, played_until

PATIENCE = 30_000
DOUBLE_TAP = 450  # Any sooner, a second tap nearby is half of a double one. Later does no harm.
LAPTOP, TOUCH_LAPTOP, PHONE = "laptop", "touch-laptop", "phone"
SIZES = {
    LAPTOP: {"viewport": {"width": 1366, "height": 768}, "has_touch": False},
    TOUCH_LAPTOP: {"viewport": {"width": 1366, "height": 768}, "has_touch": True},
    PHONE: {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True},
}


def at(page, position):
    expect(page.locator("main")).to_have_attribute("data-position", str(position))


def has_touch(page):
    return page.evaluate("navigator.maxTouchPoints > 0")


def press(locator):
    locator.tap() if has_touch(locator.page) else locator.click()


def spot(page, target):
    """Scroll to a target, and return the middle of its outline."""
    return page.evaluate(
        """(id) => {
          const target = document.getElementById(`t-${id}`);
          target.scrollIntoView({ block: "nearest", behavior: "instant" });
          const first = target.firstElementChild;
          const outline = first?.matches("rect, circle, polygon") ? first : target;
          const box = outline.getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        target,
    )


def point_at(page, target):
    (page.touchscreen.tap if has_touch(page) else page.mouse.click)(*spot(page, target))


def marked(page, kind):
    return set(page.locator(f".marks .{kind}").evaluate_all("x => x.map(m => m.dataset.target)"))


def play(page, label, pointing=None):
    """Point at targets until one choice is left, or else press it in its group; then confirm.

    `pointing` is what to point at, each with how many choices it should leave.
    """
    before = page.locator("main").get_attribute("data-position")
    left = None
    for target, left in pointing or ():
        point_at(page, target)
        if left == 1:
            break
        expect(page.locator(".narrowed span")).to_have_text(re.compile(rf"^{left} "))
        page.wait_for_timeout(DOUBLE_TAP)
    if left != 1:
        for group in page.locator(".group", has=page.get_by_text(label, exact=True)).all():
            press(group.locator("summary").first)
            page.wait_for_timeout(DOUBLE_TAP)  # The choice may open under the finger.
        press(page.locator(".choice").and_(page.get_by_text(label, exact=True)))
    moved = page.locator(f"main:not([data-position='{before}'])")
    expect(page.locator(".preview")).to_contain_text(label)
    page.wait_for_timeout(DOUBLE_TAP)
    press(page.locator(".confirm"))
    moved.wait_for(state="attached")


def narrowing(choice, choices):
    """Each of a choice's targets, with how many choices have it and all those before it."""
    for count, target in enumerate(choice.targets, 1):
        yield target, sum(set(choice.targets[:count]) <= set(x.targets) for x in choices)


def choices_of(match):
    return match.frame(match.to_act, last=0).choices


def asks(code, *, seat=0, after=0):
    """A position at which a seat has a certain decision."""

    def wanted(match):
        deciding = match.position >= after and match.to_act == seat
        return deciding and match.frame(seat, last=0).prompt_code == code

    return wanted


def steered_to(name, wanted, liked, **options):
    """The first wanted position of bots that take a `liked` action whenever they can."""
    for seed in range(100):
        match = played_until(name, lambda match: True, seed=seed, **options)
        while match.to_act is not None and match.position < 400:
            if wanted(match):
                return match
            actions = match.game.legal_actions(match.state)
            eager = [each for each in actions if re.search(liked, match.game.notation(each))]
            match = match.play(eager[0] if eager else bots_choice(match))
    raise AssertionError("no seed leads there")
