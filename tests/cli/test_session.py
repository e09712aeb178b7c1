"""What the terminal gets from its host: bots, consent, choices made at once, and narration."""

import sys
from pathlib import Path

import pytest

from tabletop_engines import Host, Match, edison
from tabletop_engines._cli.seats import bot_of
from tabletop_engines.bots._playing import takes_story
from tests.host.market import GAME
from tests.support import altered

MARKET = "play tests.host.market:GAME --seed 1"


@pytest.fixture(autouse=True)
def own_path(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())


def saved():
    return Match.load("market-1.jsonl", GAME)


def test_bots_play_as_a_host_lets_them_even_after_resuming(run):
    run("play edison --players 3 --seed 1 --seats human --save g.jsonl")
    run("play edison --resume g.jsonl --seats bot")
    match = Match.load("g.jsonl")
    assert match.token == Host(match.goto(0), bots=[edison.GAME.bot] * 3).play_bots().token


def test_an_imported_bot_is_given_its_story(run):
    source = "def bot(view, actions, rng, story):\n    print('at', story.position)\n"
    Path("mindful.py").write_text(f"{source}    return actions[0]")
    assert "at 1\n" in run(f"{MARKET} --seats human,mindful:bot", "do rest").out
    del sys.modules["mindful"]


@pytest.mark.parametrize("kind", ["bot", "noisy"])
def test_a_games_bot_is_given_its_story_only_if_it_asks(kind):
    def mindful(view, actions, rng, story):
        return actions[story.position]

    game = altered(edison.GAME, bot=mindful)
    match = Match.start(game, game.new_game(players=3, seed=1))
    assert Host(match, bots=[bot_of(game, kind), None, None]).play_bots().match.position == 1
    assert not takes_story(bot_of(altered(game, bot=lambda view, actions, rng: None), kind))


def test_a_hint_is_drawn_from_the_story(run, monkeypatch):
    given = []
    monkeypatch.setattr("tabletop_engines._cli.menu.hints", lambda *a: given.append(a[1]) or ())
    run(f"{MARKET} --seats human,bot", "do work", "hint")
    assert given == [saved().story(0)]


def test_narration_skips_bookkeeping_and_marks_harm(run):
    ran = run(f"{MARKET} --seats human,human", "", "do charge", "", "do rest", "")
    _, _, second, first = ran.out.split("Pass the keyboard to ")
    assert "\n! You owe rent.\n" in second and "\nPlayer 2 owes rent.\n" in first
    assert "calendar" not in ran.out


def test_seats_that_decide_at_once_share_a_keyboard(run):
    typed = "", "do rest", "", "do auction", "bid 2", "", "bid 1"
    ran = run(f"{MARKET} --seats human,human,tests.cli.test_session:first", *typed)
    bids = [(step.seat, step.action.digit) for step in saved().steps[2:5]]
    assert bids == [(2, 0), (1, 2), (0, 1)] and ran.out.count("Pass the keyboard") == 3


def first(view, actions, rng):
    return actions[0]


@pytest.mark.parametrize(("answer", "position"), [("yes", 0), ("no", 1), ("", 1)])
def test_a_deal_is_undone_only_with_consent(run, answer, position):
    ran = run(f"{MARKET} --seats human,human", "", "do trade", "undo", answer)
    assert "Player 2, do you agree" in ran.out and saved().position == position


def test_a_match_that_forfeits_ended_prompts_nobody(run):
    opening = edison.new_game(players=2, seed=1)
    prompt = Match.start(edison.GAME, opening).frame(0).prompt
    before, after = run("play edison --players 2 --seed 1", "resign").out.split("\n> \n")
    assert prompt in before and prompt not in after and "Player 2 wins" in after


def test_a_games_own_language_is_spoken_and_another_refused(run):
    assert "Rot verdient 1." in run(f"{MARKET} --lang de --names Rot", "do work").out
    assert "edison: " in run("games tests.host.market:GAME edison --lang de").out
    refused = run(f"{MARKET} --lang it --save new.jsonl")
    assert "en, fr, de" in refused.err and not Path("new.jsonl").exists()


def test_the_rules_are_printed_on_request(run):
    view = edison.view(edison.new_game(players=3, seed=1), 0)
    ran = run("play edison --players 3 --seed 1", "rules")
    assert edison.GAME.explain("rules", view).text[-60:] in ran.out
