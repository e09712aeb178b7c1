"""The desktop examples, with no display. With --basetemp, their screenshots can be looked at."""

import re
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

import pygame
import pytest
import resvg_py
from attrs import evolve

from tabletop_engines import GAME_NAMES, Match, Theme, carburetor, get_game
from tabletop_engines.carburetor.actions import Build, Move, Place
from tabletop_engines.testing import find_match

EXAMPLES = Path(__file__).parents[2] / "docs/examples/desktop"
GAME = carburetor.GAME


@pytest.fixture(autouse=True)
def headless(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "1")
    monkeypatch.syspath_prepend(EXAMPLES)
    pygame.font.init()
    pygame.display.init()
    yield
    pygame.display.quit()


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))


class Player:
    """Someone at the window, who has only the mouse and the keyboard."""

    def __init__(self, match):
        self.island, self.ui = import_module("island"), import_module("own_board")
        self.screen = pygame.display.set_mode(self.ui.SIZE)
        self.app = self.ui.App(match)
        self.skip()

    def wait(self, seconds=0):
        self.app.tick(self.screen, seconds)

    def where(self, thing):
        if thing in (places := self.island.spots(self.app.frame.view)):
            return tuple(map(round, places[thing]))
        (box,) = (box for box, each in self.app.buttons() if GAME.notation(each.action) == thing)
        return box.center

    def hover(self, thing):
        post(pygame.MOUSEMOTION, pos=self.where(thing))
        self.wait()

    def click(self, thing):
        post(pygame.MOUSEBUTTONDOWN, pos=self.where(thing), button=1)
        self.wait()

    def skip(self):
        post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=1)
        self.wait()

    def shows(self, colour, point):
        return self.screen.get_at(point) == pygame.Color(colour)

    def ringed(self, colour):
        """Return the hexes that have a ring of a colour on the screen."""
        reach = round(self.island.radius("hex-"))
        hexes = {t: p for t, p in self.island.spots(self.app.frame.view).items() if "hex" in t}
        return {
            target
            for target, (x, y) in hexes.items()
            if any(self.shows(colour, (int(x), int(y) - reach + down)) for down in range(-1, 3))
        }


@pytest.fixture
def player():
    """Blue has 15C and a prospector on the plain 5-4, and may act."""
    state = carburetor.new_game(players=2, seed=1)
    return Player(Match.start(GAME, GAME.apply(GAME.apply(state, Place((5, 4))), Place((9, 10)))))


def test_picking_a_prospector_rings_its_hex_and_the_six_around(player):
    assert player.ringed(player.ui.PICKED) == set()
    player.click("prospector-0-0")
    around = {"hex-4-4", "hex-4-5", "hex-5-3", "hex-5-5", "hex-6-4", "hex-6-5"}
    assert player.ringed(player.ui.LEGAL) == around | {"hex-5-4"}
    player.click("hex-5-4")
    assert player.ringed(player.ui.PICKED) == {"hex-5-4"}
    assert [choice.action for _, choice in player.app.buttons()] == [
        Build(0, carburetor.PlantKind.COAL),
        Build(0, carburetor.PlantKind.OIL),
    ]


def test_a_preview_shows_the_plant_and_its_cost_and_plays_nothing(player, tmp_path):
    x, y = player.where("hex-5-4")
    plant, blue = (x - 17, y), player.island.SEATS[0]
    player.hover("build 0 coal")
    pygame.image.save(player.screen, tmp_path / "preview.png")
    view, sentences = player.app.under_the_mouse()
    assert player.shows(blue, plant) and view.seats[0].cash == 15 - 5
    assert "Blue pays 5C: building (coal)." in sentences and player.app.host.match.position == 0

    player.hover("hex-9-10")
    assert not player.shows(blue, plant)
    assert player.app.under_the_mouse()[1][0].startswith("9-10")


def test_a_prospector_slides_and_can_be_taken_back(player, tmp_path):
    blue, (x, y) = player.island.SEATS[0], player.where("prospector-0-0")
    player.click("hex-5-5")
    assert [step.action for step in player.app.host.match.steps] == [Move(0, (5, 5))]
    end, _ = player.where("prospector-0-0")
    path = [(x, y + 7), ((x + end) // 2, y + 7), (end, y + 7)]
    for moment in range(3):
        assert [player.shows(blue, point) for point in path] == [n == moment for n in range(3)]
        pygame.image.save(player.screen, tmp_path / f"slide-{moment}.png")
        player.wait(player.ui.EVENT_SECONDS / 2)
    assert player.app.journal == ["Blue moves prospector A to 5-5."]

    post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    player.wait()
    assert player.shows(blue, path[0]) and player.app.host.match.position == 0


def test_a_wrong_click_is_told_its_rule(player):
    player.click("prospector-0-0")
    player.click("hex-7-7")
    refusal = GAME.why_not(player.app.frame.view, Move(0, (7, 7)))
    assert player.app.refusal == GAME.describe(refusal, player.app.frame.view)
    assert player.app.host.match.position == 0 and player.app.picked == []


def test_a_whole_game_is_played_by_clicks(tmp_path):
    player = Player(Match.start(GAME, carburetor.new_game(players=2, seed=3, max_rounds=7)))
    app, prompts, rng = player.app, set(), Random(1)
    while choices := app.frame.choices:
        prompts.add(app.frame.prompt_code)
        wanted = GAME.bot(app.frame.view, tuple(each.action for each in choices), rng)
        (choice,) = (each for each in choices if each.action == wanted)
        before, places = app.host.match, player.island.spots(app.frame.view)
        for target in (target for target in choice.targets if target in places):
            if app.host.match is before:
                player.click(target)
        if app.host.match is before:
            player.click(GAME.notation(wanted))
        assert app.host.match.steps[before.position].action == wanted
        player.skip()
        assert (app.shown.plants, app.shown.waste) == (app.frame.view.plants, app.frame.view.waste)
    pygame.image.save(player.screen, tmp_path / "end.png")
    assert app.frame.score and prompts >= {"place_prospector", "burn_fuel", "make_purchases"}


def test_the_wheel_reaches_the_last_choice(tmp_path):
    def busy(match):
        view = GAME.view(match.state, match.to_act)
        offered = GAME.legal_actions(match.state)
        rich = view.seat == 0 and len(view.plants) > 15 and view.phase == "actions"
        return rich and len(offered) > 15 and isinstance(offered[6], Build)

    player = Player(find_match(GAME, busy, players=2, seed=1, options={"max_rounds": 20}))
    player.hover(GAME.notation(player.app.buttons()[7][1].action))
    pygame.image.save(player.screen, tmp_path / "desktop.png")
    seen = set()
    for _ in player.app.frame.choices:
        seen |= {choice for _, choice in player.app.buttons()}
        post(pygame.MOUSEWHEEL, y=-1)
        player.wait()
    assert seen == set(player.app.frame.choices) and len(seen) > len(player.ui.MENU)


def test_the_window_opens_and_closes(monkeypatch):
    monkeypatch.setattr(pygame.display, "flip", lambda: post(pygame.QUIT))
    import_module("own_board").main(1)
    assert pygame.display.get_surface().get_at((0, 0)) == pygame.Color("#24476b")


def opening_panels(name):
    game = get_game(name)
    return game.panels(game.view(game.new_game(players=3, seed=1), 0))


@pytest.mark.parametrize("system_fonts", [True, False])
@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_panel_keeps_its_text(name, system_fonts, monkeypatch, tmp_path):
    render = partial(resvg_py.svg_to_bytes, skip_system_fonts=not system_fonts)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", render)
    picture, panel = import_module("our_panels").picture, opening_panels(name)[1]
    wordless = evolve(panel, svg=re.sub(r"<text.*?</text>", "", panel.svg))
    drawn, bare = picture(panel, 2), picture(wordless, 2)
    pygame.image.save(drawn, tmp_path / "panel.png")
    assert drawn.width == 2 * float(re.search(r'viewBox="0 0 (\S+)', panel.svg)[1])
    assert pygame.image.tobytes(drawn, "RGB") != pygame.image.tobytes(bare, "RGB")


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_middle_of_a_box_is_its_target_or_something_inside_it(name):
    target_at = import_module("our_panels").target_at
    for panel in opening_panels(name):
        rects = {b.target: pygame.FRect(b.x, b.y, b.width, b.height) for b in panel.boxes}
        for target, rect in rects.items():
            found = target_at(panel, 2, (2 * rect.centerx, 2 * rect.centery))
            assert rect.contains(rects[found]), (target, found)
        assert target_at(panel, 2, (-5, -5)) is None


def test_a_hex_is_hit_right_up_to_its_corners():
    target_at, panel = import_module("our_panels").target_at, opening_panels("carburetor")[0]
    (box,) = (box for box in panel.boxes if box.target == "hex-5-4")
    middle = pygame.Vector2(box.x + box.width / 2, box.y + box.height / 2)
    corners = [middle + pygame.Vector2(0, box.height * 0.45).rotate(60 * n) for n in range(6)]
    assert {target_at(panel, 1, corner) for corner in corners} == {"hex-5-4"}


def test_the_panel_window_marks_what_is_pointed_at(monkeypatch, tmp_path):
    ui, panel = import_module("our_panels"), opening_panels("edison")[0]
    (box,) = (box for box in panel.boxes if box.target == "space-10")
    point = [ui.MARGIN + ui.fitted(panel) * each for each in (box.x + 9, box.y + 9)]
    script = [pygame.Event(pygame.MOUSEMOTION, pos=point), pygame.Event(pygame.KEYDOWN)]
    shots = []

    def look_and_act():
        shots.append(pygame.display.get_surface().copy())
        pygame.event.post(script.pop(0) if script else pygame.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", look_and_act)
    ui.main("edison")
    pygame.image.save(shots[1], tmp_path / "pointed.png")
    mark = pygame.Color(Theme().highlight)
    marked = [pygame.mask.from_threshold(shot, mark, (2, 2, 2)).count() for shot in shots]
    assert [count > 0 for count in marked] == [False, True, False]
    assert pygame.display.get_caption()[0] == opening_panels("edison")[1].title
