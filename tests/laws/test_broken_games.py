"""The laws can fail: each fault is planted in a small sound game, and is caught and explained."""

import random

import pytest
from attrs import evolve

from tabletop_engines import Note, edison
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.authoring import svg
from tabletop_engines.edison.actions import Play
from tabletop_engines.edison.events import TurnBegan
from tabletop_engines.testing import check_laws
from tests.authoring.tide import tide_with
from tests.edison import kit
from tests.laws.laws import secrets_are_the_rulebooks
from tests.support import Setup, altered, finished

# Each fault is some edits to the source of Tide, then the law that it breaks and its words.
FAULTS = {
    "a secret in a view": (
        {
            "    tide: Card = 1\n": "    tide: Card = 1\n    last: Card = 1\n",
            "deck=s.deck - card": "deck=s.deck - card, last=card",
        },
        "no leaks.*a secret in a view",
    ),
    "a secret in an event": (
        {"class Drew(te.Event[Tide]):\n    seat: Seat\n    card: Secret[Card]": (
            "class Drew(te.Event[Tide]):\n    seat: Seat\n    card: Card"
        )},
        "no leaks.*a secret in an event.*Drew",
    ),
    "a secret choice in an event": (
        {"class Stashed(te.Event[Tide]):\n    seat: Seat\n    card: Secret[Card]": (
            "class Stashed(te.Event[Tide]):\n    seat: Seat\n    card: Card"
        )},
        "no leaks.*a secret in an event.*Stashed",
    ),
    "a secret in a refusal": (
        {"return NotHeld(self.card)\n": "return NotHeld(s.deck.top if s.deck else 1)\n"},
        "exact legality.*a refusal tells a secret.*NotHeld",
    ),
    "a dead end": (
        {"if not turn.state.seats[turn.next_seat].hand:": "if False:"},
        "no dead ends.*has no legal action",
    ),
    "an endless game": (
        {"turn.emit(Stashed(turn.seat, self.card))\n        finish(turn)": "turn.ask(turn.seat)"},
        "no dead ends.*not over after",
    ),
    "a fold that mutates": (
        {"return replace(s, tide=self.tide)": 'object.__setattr__(s.seats[0], "sailed", s.seats[0].sailed + 1); return s'},
        "no dead ends.*mutates the state",
    ),
    "a fold that mutates only a value's class": (
        {"return replace(s, tide=self.tide)": 'object.__setattr__(s.seats[1], "stash", ()); return s'},
        "no dead ends.*mutates the state",
    ),
    "a fold that rolls": (
        {"tide=self.tide)": "tide=random.randint(1, 6))"},
        "a fold gives another state each time",
    ),
    "a rule that uses random": (
        {"1 + dice.below(6)": "random.randint(1, 6)"},
        "a rule gives other events each time.*never from `random`",
    ),
    "a rule that uses random unseen": (
        {"1 + dice.below(6)": "1 + dice.below(6) + int(random.random())"},
        "deterministic.*uses the `random` module",
    ),
    "a list that is too short": (
        {"box=BOX,": "box=BOX, legal=lambda s: (Stash(s.seats[s.active].hand.top),),"},
        "exact legality.*leaves out an action that why_not allows",
    ),
    "a list that is too long": (
        {"box=BOX,": "box=BOX, legal=lambda s: tuple(k(c) for k in (Sail, Stash) for c in sorted(set(s.seats[s.active].hand))),"},
        "exact legality.*has an action that why_not refuses",
    ),
    "a card that is lost": ({"stash=me.stash + card": "stash=me.stash"}, r"states are coherent.*after Stashed\(.*the piles hold"),
    "a bot that ignores its list": (
        {"box=BOX,": "box=BOX, bot=lambda view, *_: Stash(view.seats[view.active].hand.top),"},
        "the bot picks an action that is not in its list",
    ),
}  # fmt: skip


def test_the_sound_game_passes():
    check_laws(tide_with({}).GAME, games=4)


@pytest.mark.parametrize(("edits", "words"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_caught_and_explained(edits, words):
    with pytest.raises(AssertionError, match=f"(?s){words}.*new_game.*seed=.*testing.play"):
        check_laws(tide_with(edits).GAME, max_steps=300)


def test_a_crash_keeps_the_authors_traceback():
    with pytest.raises(AssertionError, match="AttributeError was raised") as caught:
        check_laws(tide_with({"turn.state.deck.top": "turn.state.dekc.top"}).GAME)
    assert "dekc" in str(caught.value.__cause__)


RULES, SHOW = parts_of(edison.GAME).rules, parts_of(edison.GAME).display.show
PLAY = RULES.actions[Play]


def with_play(play):
    return {"actions": {**RULES.actions, Play: evolve(PLAY, play=play)}}


def with_view(**fields):
    def view(state, seat):
        return evolve(RULES.secrets.view(state, seat), **{k: f(state) for k, f in fields.items()})

    return {"secrets": evolve(RULES.secrets, view=view)}


def with_show(**parts):
    return {"show": evolve(SHOW, **parts)}


def change_without_event(flow, action):
    PLAY.play(flow, action)
    flow.state = evolve(flow.state, turn=flow.state.turn + 1)


def unannounced_peek(flow, action):
    flow.emit(TurnBegan(flow.state.turn + flow.state.chance.seed % 2, flow.state.first_player))
    flow.emit(TurnBegan(1, flow.state.first_player))
    PLAY.play(flow, action)


def tiny_text(view, voice):
    yield from SHOW.panels(view, voice)
    yield svg.Drawing("small", "Small", 20, svg.text(0, 10, "print", size=9))


LOWER_FAULTS = {
    "a list in the view": (with_view(landings=lambda state: []), "landings: expected a tuple"),
    "the seed in the view": (with_view(turn=lambda s: s.chance.seed % 1000), "no leaks"),
    "a change without an event": (with_play(change_without_event), "changed without an event"),
    "a peek that is not announced": (with_play(unannounced_peek), "previews are true"),
    "choices that read alike": (with_show(phrase=lambda *_: "Go"), "two choices read alike"),
    "a target that is nowhere": (with_show(targets=lambda *_: ["nowhere"]), "is not drawn"),
    "a target with no note": (with_show(explain=lambda *_: None), "Show.explain needs a note"),
    "a blank note": (with_show(explain=lambda *_: Note("Card", "")), "words are blank"),
    "tiny text": (with_show(panels=tiny_text), "9.8 px on a phone"),
}


@pytest.mark.parametrize(("parts", "words"), LOWER_FAULTS.values(), ids=LOWER_FAULTS)
def test_a_fault_in_a_game_of_the_lower_layer_is_caught(parts, words):
    with pytest.raises(AssertionError, match=words):
        check_laws(altered(edison.GAME, **parts), players=2, options={})


def test_a_view_that_shows_a_rivals_secret_is_caught():
    def seats(state):
        return tuple(RULES.secrets.view(state, each).seats[each] for each in range(state.players))

    match = finished(Setup("edison", "standard", 4))
    leaky = type(match).loads(match.dumps(), altered(edison.GAME, **with_view(seats=seats)))
    with pytest.raises(AssertionError):
        secrets_are_the_rulebooks(leaky, kit, random.Random(1))
