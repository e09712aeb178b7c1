"""What a page is sent."""

import re
from pathlib import Path

import pytest

import tabletop_engines
from tabletop_engines._table.screen.grouping import Option, grouped, is_ending
from tests.table.serving import SEED, is_over, played_until

STATIC = Path(tabletop_engines.__file__).parent / "_table/static"


def test_only_new_lines_and_changed_panels_are_sent(server):
    red, green, *_ = server.deal(kinds=["human"] * 3)
    before = server.ask(f"/api/{green}/update").json
    server.play(red, "play forward")
    have = ".".join(before["drawings"])
    after = server.ask(f"/api/{green}/update?since={before['token']}&have={have}").json
    assert [line["text"] for line in after["lines"]] == ["Red plays forward."]
    sent = {panel["id"] for panel in after["panels"] if panel["drawing"] in after["drawings"]}
    assert {"seat-0", "played"} <= sent and not {"track", "scores", "seat-2"} & sent


def test_each_event_of_anothers_step_has_the_table_as_it_left_it(server):
    match = played_until("edison", lambda match: match.position == 3, players=3)
    red, green, *_ = server.open(match)
    server.play(red)  # A vehicle moves, the cards are discarded, and a turn begins.
    query = f"update?since={match.token}&animate=true"
    news = server.ask(f"/api/{green}/{query}").json
    moved, discarded = (
        {panel["id"]: panel["drawing"] for panel in line["panels"]} for line in news["lines"][:2]
    )
    assert moved["played"] != discarded["played"] and moved["track"] == discarded["track"]
    assert not any("panels" in line for line in server.ask(f"/api/{red}/{query}").json["lines"])


def test_nothing_sent_holds_anothers_secret_link_or_the_seed(server):
    keys = server.deal(kinds=["human"] * 3, variant="advanced_secret_hands")
    opening = server.stored(keys[0]).token
    for _ in range(7):
        server.play(keys[server.stored(keys[0]).to_act])
    for seat, key in zip([0, 1, 2, None], keys, strict=True):
        for closed in ("replay/0", "note?target=seat-0&position=1&eyes=0"):
            assert server.ask(f"/api/{key}/{closed}").status == 403
        assert server.ask(f"/table/{key}/log").status == 403
        assert server.ask(f"/table/{key}/replay/0").status == 403
        routes = [f"update?since={opening}&animate=true", "journal", "summary"]
        answers = [server.ask(f"/api/{key}/{route}") for route in routes]
        sent = "".join(each.text for each in [*answers, server.ask(f"/table/{key}/screen")])
        assert not any(secret in sent for secret in {str(SEED), *keys[:3]} - {key})
        assert set(re.findall(r"id=\\\"(?:t-)?card-(\d)", sent)) == {str(seat)} - {"None"}
        bets = [line["actor"] for line in answers[1].json["lines"] if "×" in line["text"]]
        assert set(bets) == {seat} - {None}


def test_a_replay_shows_one_seats_sight_or_every_hand(server):
    game = tabletop_engines.get_game("edison")
    options = next(each.options for each in game.variants if "secret" in each.name)
    key = server.open(played_until("edison", is_over, players=3, **options))[0]

    def hands(query):
        return set(re.findall(r"t-card-(\d)", server.ask(f"/api/{key}/replay/5{query}").text))

    assert (hands(""), hands("?eyes=1"), hands("?eyes=-1")) == ({"0", "1", "2"}, {"1"}, set())


def numbers(items):
    return [n for x in items for n in (numbers(x["items"]) if isinstance(x, dict) else [x])]


def lists(items):
    yield items
    for item in items:
        if isinstance(item, dict):
            yield from lists(item["items"])


@pytest.mark.parametrize(
    ("name", "least", "options"),
    [("edison", 63, {"advanced": True}), ("carburetor", 169, {}), ("prospector", 27, {})],
)
def test_a_long_list_is_grouped_whole_under_distinct_titles(name, least, options):
    def is_long(match):
        return len(match.game.legal_actions(match.state)) >= least

    match = played_until(name, is_long, players=3, **options)
    choices = match.frame(match.to_act, last=0).choices
    tree = grouped(
        [Option(n, each.label, match.game.to_json(each.action)) for n, each in enumerate(choices)]
    )
    assert sorted(numbers(tree)) == list(range(len(choices)))
    for items in lists(tree):
        titles = [item["title"] for item in items if isinstance(item, dict)]
        assert len(items) <= 24 and len(set(titles)) == len(titles)


def test_groups_are_titled_with_what_their_labels_share():
    flights = [(ship, lane) for ship in "AB" for lane in range(7)]
    options = [
        Option(n, f"Fly ship {ship} to orbit {lane}", {"type": "fly", "ship": ship, "lane": lane})
        for n, (ship, lane) in enumerate(flights)
    ]
    assert grouped(options) == [
        {"title": "Fly ship A to orbit …", "items": list(range(7))},
        {"title": "Fly ship B to orbit …", "items": list(range(7, 14))},
    ]
    assert is_ending({"type": "end_turn"}) and is_ending({"type": "pass"})
    assert not is_ending({"type": "pass", "card": 3}) and not is_ending({"type": "endow"})


def test_a_title_claims_no_word_by_chance_and_says_more_than_one():
    def titles(label):
        pairs = [(first, second) for first in (1, 2) for second in range(1, 8)]
        options = [
            Option(n, label(*pair), {"type": "bid", "pair": list(pair)})
            for n, pair in enumerate(pairs)
        ]
        return [group["title"] for group in grouped(options)]

    assert titles("Bid {} of {}".format) == ["Bid 1 of …", "Bid 2 of …"]
    verbs = ["build", "move"]
    assert titles(lambda who, n: f"P{who}: {verbs[n > 1]} on{n}")[0] == "P1: build, move …"


def test_the_die_that_opens_my_turn_is_not_something_done_to_me(server):
    def just_rolled(match):
        events = match.frame(0, last=1).events if match.position > 20 else ()
        return match.to_act == 0 and any("rolls" in each.text for each in events)

    match = played_until("carburetor", just_rolled)
    lines = server.ask(f"/api/{server.open(match)[0]}/update").json["lines"]
    roll = [line for line in lines if line["text"].startswith("Red rolls")][-1]
    assert roll["actor"] == 1 and not roll["touches"]


def test_the_pages_have_every_word_in_both_languages():
    def words(lang):
        text = (STATIC / f"shared/{lang}.js").read_text(encoding="utf-8")
        pairs = re.findall(r"^  (\w+): (.*)", text, re.MULTILINE)
        return {key: set(re.findall(r"{\w+}", sentence)) for key, sentence in pairs}

    pages = [path for path in STATIC.rglob("*.*") if path.suffix in (".js", ".html")]
    source = "".join(path.read_text(encoding="utf-8") for path in pages)
    assert words("en") == words("fr")
    assert set(re.findall(r'(?:say\(|data-say=|data-label=)"(\w+)"', source)) <= set(words("en"))
    assert all(f'"{key}"' in source for key in words("en"))
