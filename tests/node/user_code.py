"""A user's program. Both checkers must object to the lines marked `wrong`, and to no other."""

from random import Random
from typing import assert_never, assert_type

from tabletop_engines import (
    Frame,
    Game,
    Match,
    Score,
    carburetor,
    edison,
    get_game,
    prospector,
    salton_sea,
)
from tabletop_engines.bots import play_out, random_bot, simulate
from tabletop_engines.edison import Action, Event, State, View, actions
from tabletop_engines.testing import find_match

state = edison.new_game(players=4, seed=7, advanced=True)
match = Match.start(edison.GAME, state).play(edison.legal_actions(state)[0]).undo()
assert_type(match, Match[State, Action, Event, View])
assert_type(match.frame(0), Frame[Action, Event, View])
assert_type(match.steps[0].events[0], Event)
assert_type(Match.load("game.jsonl", edison.GAME).state, State)
assert_type(Match.loads("", salton_sea.GAME).frame(0).view, salton_sea.View)
assert_type(edison.GAME.from_json("action", {}), Action)
assert_type(edison.GAME.load_components("own.toml"), edison.Components)
assert_type(match.game.load_components("own.toml"), edison.Components)
assert_type(carburetor.score(carburetor.new_game(players=2)), Score)
assert_type(find_match(edison.GAME, lambda m: m.position > 1, players=2, seed=1).state, State)


def hasty(view: View, options: tuple[Action, ...], rng: Random) -> Action:
    return options[-1]


def label(action: Action) -> str:
    match action:
        case actions.Play(card):
            return card.type
        case actions.Move(vehicle):
            return vehicle
        case actions.SetWeights() | actions.CallScoring() | actions.DeclineScoring():
            return action.code
        case _:
            assert_never(action)


def any_game(game: Game) -> Match:
    return Match.start(game, game.new_game(players=2))


assert_type(play_out(match, [hasty, random_bot, edison.GAME.bot], seed=1).state, State)
simulate(prospector.GAME, [random_bot, prospector.GAME.bot], games=1, seed=1)
any_game(get_game("edison")), any_game(salton_sea.GAME)

other = prospector.new_game(players=2)
edison.legal_actions(other)  # wrong
edison.apply(state, prospector.legal_actions(other)[0])  # wrong
match.play(prospector.legal_actions(other)[0])  # wrong
edison.GAME.render_svg(prospector.view(other, 0))  # wrong
edison.new_game(players=3, advnced=True)  # wrong
edison.new_game(players=3, components=prospector.GAME.load_components("own.toml"))  # wrong
edison.view(state, 0).turn = 2  # wrong
