"""The laws can fail: each catches a small game, two-player Edison, with one part broken."""

import random

import pytest
from attrs import evolve

from tabletop_engines import FormatError, Match
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.authoring import Folds
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.edison import GAME
from tabletop_engines.edison.actions import Play
from tabletop_engines.edison.events import CardsDiscarded, TurnBegan
from tests.edison import kit
from tests.laws import laws
from tests.support import altered

SOUND = parts_of(GAME).rules
PLAY = SOUND.actions[Play]


def with_play(resolve):
    return {"actions": {**SOUND.actions, Play: evolve(PLAY, play=resolve)}}


def with_view(view):
    return {"secrets": evolve(SOUND.secrets, view=view)}


def with_fold(event_type, fold):
    folds = Folds()
    folds.by_type = {**SOUND.folds.by_type, event_type: fold}
    return {"folds": folds}


def list_in_view(state, seat):
    return evolve(SOUND.secrets.view(state, seat), landings=[])


def seed_in_view(state, seat):
    return evolve(SOUND.secrets.view(state, seat), turn=state.chance.seed % 1000)


def change_without_event(flow, action):
    PLAY.play(flow, action)
    flow.state = evolve(flow.state, turn=flow.state.turn + 1)


def unseeded_luck(flow, action):
    flow.emit(TurnBegan(random.SystemRandom().randrange(1000), flow.state.first_player))
    PLAY.play(flow, action)


def cards_come_back(state, event):
    seats = tuple(evolve(seat, hand=state.components.deck.cards) for seat in state.seats)
    return evolve(state, played=(), seats=state.seats if state.turn > 30 else seats)


def turn_out_of_range(state, event):
    return evolve(state, turn=-1, first_player=event.first_player)


BREAKS = {
    "a list in the view": (laws.immutable, with_view(list_in_view)),
    "an unlisted action": (
        laws.exact_legality,
        {"legal": lambda state: SOUND.legal(state)[:3]},
    ),
    "a change without an event": (laws.events_are_everything, with_play(change_without_event)),
    "unseeded luck": (laws.deterministic, with_play(unseeded_luck)),
    "cards that come back": (laws.no_dead_ends, with_fold(CardsDiscarded, cards_come_back)),
    "the seed in the view": (laws.no_leaks, with_view(seed_in_view)),
    "a state with no JSON form": (laws.round_trips, with_fold(TurnBegan, turn_out_of_range)),
}


def played(game, players=2):
    opening = game.new_game(players=players, seed=2**100 + 7)
    return play_out(Match.start(game, opening), [random_bot] * players, seed=1)


@pytest.mark.parametrize(("law", "parts"), BREAKS.values(), ids=BREAKS)
def test_a_law_catches_its_broken_game(law, parts):
    law(played(altered(GAME)), kit, random.Random(1))
    match = played(altered(GAME, **parts))
    with pytest.raises((AssertionError, FormatError)):
        law(match, kit, random.Random(1))


@pytest.mark.parametrize(
    ("law", "part", "result"),
    [(laws.well_worded, "phrase", "Go"), (laws.well_drawn, "targets", ("nowhere",))],
)
def test_choices_that_read_alike_or_point_nowhere_are_caught(law, part, result):
    broken = evolve(parts_of(GAME).show, **{part: lambda *_: result})
    with pytest.raises(AssertionError):
        law(played(altered(GAME, broken)), kit, random.Random(1))


def test_a_view_that_shows_a_rivals_secret_is_caught():
    def view(state, seat):
        seats = tuple(SOUND.secrets.view(state, each).seats[each] for each in range(state.players))
        return evolve(SOUND.secrets.view(state, seat), seats=seats)

    with pytest.raises(AssertionError):
        laws.no_leaks(played(altered(GAME, **with_view(view)), players=4), kit, random.Random(1))
