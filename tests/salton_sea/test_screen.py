"""Panels, notes, and the names of pieces and score lines."""

import re
from enum import Enum
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pytest
from attrs import evolve

from tabletop_engines import FormatError, Match, SetupError, Wording, salton_sea
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.salton_sea import GAME, Card, Operation, events
from tabletop_engines.salton_sea.actions import Pay, Process, Sell, TakeClaim
from tests.salton_sea.positions import SHIPPED, do, legal, position, round_over, seen

LANGUAGES = Wording("en"), Wording("fr")


@cache
def played(players):
    opening = Match.start(GAME, salton_sea.new_game(players=players, seed=3))
    return play_out(opening, [GAME.bot, GAME.bot, random_bot, GAME.bot][:players], seed=3)


def moments(players, count):
    steps = played(players).steps
    return [step.state for step in steps[:: -len(steps) // count]]


def texts(panel):
    return ElementTree.fromstring(panel.svg).findall(".//{*}text")


def drawn(view, wording=None):
    return {box.target: box for panel in GAME.panels(view, wording=wording) for box in panel.boxes}


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return min(across, min(a.y + a.height, b.y + b.height) - max(a.y, b.y)) > 0.1


@pytest.mark.parametrize("players", [1, 4])
def test_panels_can_be_read_and_clicked_on_a_phone(players):
    for number, state in enumerate(moments(players, 8)):
        seat = GAME.to_act(state) or 0
        panels = GAME.panels(seen(state, seat), wording=LANGUAGES[number % 2])
        assert [each.id for each in panels[:3]] == [
            "companies",
            f"seat-{seat}",
            f"seat-{seat}-works",
        ]
        for panel in panels:
            _, _, width, height = map(
                float, ElementTree.fromstring(panel.svg).get("viewBox").split()
            )
            assert (width, panel.zoom) == (360, False)
            for text in texts(panel):
                assert float(text.get("font-size")) >= 12
                assert not re.search("[…→★»⊘]", text.text or "")
            assert all(b.x + b.width <= width and b.y + b.height <= height for b in panel.boxes)
            pieces = [box for box in panel.boxes if box.target != f"hand-{seat}"]
            assert not any(overlap(a, b) for a, b in combinations(pieces, 2))


@pytest.mark.parametrize("players", [1, 4])
def test_each_choice_has_something_large_to_click(players):
    kinds = {}
    for step in played(players).steps:
        for action in GAME.legal_actions(step.state):
            kinds.setdefault(type(action), step)
    for step in kinds.values():
        seat = GAME.to_act(step.state)
        frame = Match.start(GAME, step.state).frame(seat)
        boxes = drawn(frame.view)
        for choice in frame.choices:
            sizes = [min(boxes[each].width, boxes[each].height) for each in choice.targets]
            rivals = choice.action.code.startswith("copy")
            assert sizes and (min(sizes) >= 40 or rivals or choice.targets == (f"seat-{seat}",))


def assert_still(before, after, wording):
    """No panel changes its height, and nothing that is drawn twice moves."""
    heights = (
        [panel.height for panel in GAME.panels(seen(state), wording=wording)]
        for state in (before, after)
    )
    assert next(heights) == next(heights)
    was, now = drawn(seen(before), wording), drawn(seen(after), wording)
    assert [each for each in was.keys() & now.keys() if was[each] != now[each]] == []


@pytest.mark.parametrize("wording", LANGUAGES)
def test_no_card_moves_while_others_are_paid(wording):
    hand = "claim_1 drill_1 drill_1 extract_1 process_1 sell_1 research_1 shares_1 sell_5"
    state = do(position(hand, brine=1), "process", Process(0, 1))
    for name in ("claim_1", "drill_1", "drill_1", "extract_1", "process_1"):
        before, state = state, do(state, Pay(Card(name)))
        assert_still(before, state, wording)
    assert "card-0-claim_1" not in drawn(seen(state)) and "card-0-sell_5" in drawn(seen(state))


@pytest.mark.parametrize("wording", LANGUAGES)
def test_no_card_moves_while_others_are_collected(wording):
    state = do(position(lithium=2), "sell_1", Sell(salton_sea.Company.RED, lithium=2))
    for _ in range(3):
        before, state = state, do(state, legal(state)[0])
        assert_still(before, state, wording)


def test_a_purchase_points_at_its_card_and_then_at_the_whole_hand():
    frame = Match.start(GAME, do(position(), "claim")).frame(0)
    (choice,) = [each for each in frame.choices if each.action == TakeClaim(4)]
    assert choice.targets == ("claim-4", "hand-0")
    boxes = drawn(frame.view)
    cards = [box for target, box in boxes.items() if target.startswith("card-0")]
    assert len(cards) == 4 and all(overlap(boxes["hand-0"], card) for card in cards)


def test_a_rivals_hand_is_drawn_as_backs():
    view = seen(position("sell_1 sell_5 drill_5"), 1)
    (rival,) = [panel for panel in GAME.panels(view) if panel.id == "seat-0"]
    words = [text.text for text in texts(rival)]
    assert {"$1 ×1", "$3 ×0", "$5 ×2"} <= set(words)
    assert not any("Sell" in each for each in words)


@pytest.mark.parametrize("players", [1, 4])
def test_every_target_is_explained_in_sentences(players):
    match = played(players)
    told = match.frame(0).events
    named = {target for each in told for target in each.targets}
    assert all(each.targets for each in told)
    for number, state in enumerate(moments(players, 3)):
        view = seen(state, None if number == 2 else 0)
        for target in named | drawn(view).keys():
            note = GAME.explain(target, view, wording=LANGUAGES[number % 2])
            assert note.title and note.text
            assert target.startswith("score-") or re.fullmatch(r"[^a-z{}][^{}]+\.", note.text), note


@pytest.mark.parametrize(
    "target",
    [
        "claim-26",
        "claim-07",
        "claim--1",
        "space-2-drill",
        "space-0-copy",
        "card-0-x",
        "cash-5-4",
        "gmi-row",
        "well",
        "seat-0-x",
        "",
    ],
)
def test_an_unknown_target_is_refused(target):
    with pytest.raises(SetupError, match="no target"):
        GAME.explain(target, seen(position()))


def test_a_note_says_what_a_thing_does_now():
    def note(target, **table):
        return GAME.explain(target, seen(position(components=SHIPPED, **table))).text

    assert "is free" in note("space-0-sell")
    assert "blocks" in note("space-0-sell", occupied=(Operation.SELL,))
    assert "makes that: Extract 2." in note("space-0-extract", research=(0,))
    assert "is jammed" in note("damage-0-drill", drill_damage=5)
    assert "now for $3" in note("claim-4")  # $1, and $2 for the top slot.
    assert "closes after 7 more" in note("company-red")


def test_views_from_within_a_step_are_drawn_and_worded():
    match, kinds = played(1), {}
    for each in match.frame(0, views=True, last=60).events:
        kinds[type(each.event)] = each.view
    for view in kinds.values():
        assert GAME.panels(view) and GAME.explain("pending", view).text
        assert GAME.describe(salton_sea.actions.Decline(), view)


def test_every_piece_and_term_has_a_name_of_its_own():
    view = seen(position(components=SHIPPED))
    enums = [
        each
        for each in vars(salton_sea).values()
        if isinstance(each, type) and issubclass(each, Enum)
    ]
    boxes = [
        (SHIPPED.claims.start, *SHIPPED.claims.cards),
        SHIPPED.contracts.cards,
        SHIPPED.research.cards,
        SHIPPED.benefits.tiles,
        SHIPPED.objectives.cards,
        SHIPPED.prices.tiles,
        SHIPPED.gmi.cards,
        SHIPPED.action_cards.kinds,
        SHIPPED.spaces.effects,
        *enums,
    ]
    for box in boxes:
        english, french = (
            [GAME.describe(each, view, wording=w) for each in box] for w in LANGUAGES
        )
        assert len(set(english)) == len(set(french)) == len(box)
        assert english != french
    contract = SHIPPED.contracts.cards[0]
    assert GAME.describe(evolve(contract), view) == "contract 0 (red: 1 brine → 2 VP, $2)"
    assert GAME.describe(Card.EXTRACT_3, view) == "$3 card: Extract 3"
    with pytest.raises(FormatError, match="no words"):
        GAME.describe(evolve(contract, brine=9), view)


def test_new_cards_are_told_by_their_faces():
    view = seen(position(components=SHIPPED))
    assert GAME.describe(events.ResearchRefreshed(None, (14, 15)), view) == (
        "New research cards in the market: "
        "research 14 (once: Extract 5) and research 15 (once: Copy)."
    )


def test_french_has_one_word_for_a_claim():
    assert not any("permis" in each.lower() for each in GAME.messages("fr").values())


@pytest.mark.parametrize(
    ("table", "last"), [({}, False), ({"claims_left": 1}, True), ({"assets": (8, 8, 2)}, True)]
)
def test_the_last_round_is_told_to_every_seat(table, last):
    match = Match.start(GAME, position(**table))
    assert ("last round" in match.frame(0).prompt) is last
    waiting = match.frame(1).view
    assert (", the last" in GAME.panels(waiting)[0].svg) is last
    assert (", the last" in GAME.render_text(waiting)) is last


def value(working):
    """Work out a sum such as "2 brine × 1 + 5 for money"."""
    terms = [[int(n) for n in re.findall(r"\d+", term)] for term in working.split(" + ")]
    return sum(term[0] * (term[1] if len(term) > 1 else 1) for term in terms)


@pytest.mark.parametrize("players", [1, 4])
def test_each_score_line_has_a_working_that_adds_up(players):
    view = seen(played(players).state)
    for line in (line for lines in view.result.breakdown for line in lines):
        working = re.fullmatch(r".*? \((.+)\)", GAME.describe(line, view))[1]
        numbers = [int(n) for n in re.findall(r"\d+", working)]
        if line.code == "money":
            assert numbers[1:] == [2, 3] and numbers[0] // 3 * 2 == line.points
        elif line.code == "unfulfilled_contracts":
            assert -sum(n // 2 for n in numbers) == line.points
        elif line.code.endswith("damage"):
            assert -SHIPPED.damage.drill[numbers[0]] == line.points
        elif line.code != "bonuses":
            assert value(working) == line.points, working


def test_a_tie_is_broken_by_money():
    """Each seat's last engineer draws $1, which leaves $5 against $4: 2 VP each."""
    rival = {"hand": "sell_3", "idle": 1, "occupied": (Operation.FINANCE,) * 5}
    state = position(
        "sell_1 drill_3", rival=rival, claims_left=1, idle=1, occupied=(Operation.FINANCE,) * 5
    )
    view = seen(round_over(state))
    assert GAME.describe(view.result, view).endswith("Player 1 has more money: $5 against $4.")
