"""A user's program. Both checkers must object to the lines marked `wrong`, and to no other."""

from random import Random
from typing import Any, Literal, TypeVar, assert_never, assert_type

from tabletop_engines import (
    AnyState,
    AnyView,
    Box,
    Forfeit,
    Frame,
    FrameEvent,
    FrameForfeit,
    Game,
    Match,
    Note,
    Panel,
    Preview,
    Refusal,
    Score,
    Step,
    Tagged,
    Theme,
    Wording,
    authoring,
    carburetor,
    edison,
    get_game,
    prospector,
    rl,
    salton_sea,
)
from tabletop_engines.bots import Bot, Hint, hints, play_out, random_bot, simulate, strong
from tabletop_engines.edison import Action, Event, State, View, actions
from tabletop_engines.testing import arrange, check_laws, find_match, rig

state = edison.new_game(players=4, seed=7, advanced=True)
match = Match.start(edison.GAME, state).play(edison.legal_actions(state)[0]).undo()
assert_type(match, Match[State, Action, Event, View])
assert_type(match.game.load_components("own.toml"), edison.Components)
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


# As typed against 0.1.0: steps hold no forfeit, and an event's frame takes one parameter.
def history(played: Match[State, Action, Event, View]) -> list[tuple[int, Action]]:
    steps: tuple[Step[State, Action, Event], ...] = played.steps
    return [(step.seat, step.action) for step in steps]


def story(shown: Frame[Action, Event, View]) -> list[Event]:
    told: tuple[FrameEvent[Event], ...] = shown.events
    return [each.event for each in told]


def made_up(event: Event) -> FrameEvent[Event]:
    return FrameEvent(1, event, "It happened.")


history(match), story(match.frame(0))
kept: Match[State, Action, Event, View] = match

# Generic code, from public names.
S = TypeVar("S", bound=AnyState)
A = TypeVar("A", bound=Tagged)
E = TypeVar("E", bound=Tagged)
V = TypeVar("V", bound=AnyView)


def first(f: Frame[A, E, V]) -> A:
    return f.choices[0].action


def foresee(played: Match[S, A, E, V]) -> Preview[E, V]:
    shown = played.frame(played.to_act)
    assert_type((shown.view.seat, first(shown).code), tuple[int | None, str])
    return played.game.preview(shown.view, first(shown))


# Screens.
game, frame = edison.GAME, match.frame(0, views=True, last=5, wording=Wording(plural="n > 1"))
view, action = frame.view, first(frame)
assert_type(first(frame), Action)
assert_type(foresee(match), Preview[Event, View])
assert_type(game.preview(view, action).events, tuple[Event, ...])
assert_type(game.preview(view, action).view, View)
assert_type(game.from_json("preview", {}), Preview[Event, View])
assert_type(frame.events[0].view, View | None)
assert_type(frame.events[0].targets, tuple[str, ...])
assert_type(game.why_not_at(view, ["ramp"]), Refusal | None)
assert_type(game.explain("ramp", view), Note)
assert_type(game.panels(view, theme=Theme.DARK, highlight={"ramp"}), tuple[Panel, ...])
assert_type(game.panels(view)[0].boxes, tuple[Box, ...])
assert_type(game.render_svg(view, theme=Theme(ink="red"), id_prefix="a-"), str)
assert_type(match.delta(0, since=None), dict[str, Any])

# Hosting.
hosted = Match.start(game, state, meta={"names": ["Red"]}).forfeit(0, reason="timeout")
assert_type(hosted, Match[State, Action, Event, View])
assert_type(hosted.to_act, int | None)
assert_type(hosted.result, Score | None)
assert_type(hosted.forfeits, tuple[Forfeit, ...])
assert_type(hosted.forfeits[0].reason, Literal["resigned", "timeout"])
assert_type(frame.forfeits, tuple[FrameForfeit, ...])
assert_type(Match.loads(hosted.snapshot(keep=5), game).state, State)
assert_type(hosted.take_back(seat=1, token="", turn=True).state, State)

# Bots and tests.
assert_type(hints(game, view), tuple[Hint[Action], ...])
assert_type(strong(game), Bot[View, Action])
assert_type(play_out(hosted, [None, strong(game, effort=2)], seed=1).state, State)
assert_type(game.parse_action(game.notation(action)), Action)
assert_type(arrange(game, state, {"turn": 2}), State)
assert_type(rig(game, state, action, lambda step: assert_type(step.state, State)), State)
assert_type(game.review_components(game.load_components("own.toml")), tuple[str, ...])
check_laws(game, players=2)

other = prospector.new_game(players=2)
edison.legal_actions(other)  # wrong
edison.apply(state, prospector.legal_actions(other)[0])  # wrong
match.play(prospector.legal_actions(other)[0])  # wrong
edison.GAME.render_svg(prospector.view(other, 0))  # wrong
edison.new_game(players=3, advnced=True)  # wrong
edison.new_game(players=3, components=prospector.GAME.load_components("own.toml"))  # wrong
edison.view(state, 0).turn = 2  # wrong
game.preview(view, frame.choices[0])  # wrong
game.panels(frame.events[0].view)  # wrong
game.panels(view, theme="dark")  # wrong
hints(game, prospector.view(other, 0))  # wrong
hosted.forfeit(1, reason="bored")  # wrong
hosted.meta["names"] = []  # wrong
print(hosted.result.winners)  # wrong
game.review_components(prospector.GAME.load_components("own.toml"))  # wrong


class Still(authoring.State):
    pass


@authoring.record
class Seated(authoring.State):
    seats: tuple[int, ...]


assert_type(Seated(seats=(1, 2)).seats, tuple[int, ...])
authoring.define("x", Still, players=[2], actions=[], events=[], title="X", revision=2)
authoring.define("x", Still, players=[2], actions=[], events=[], revision="two")  # wrong
learning = rl.env(game, players=2)
assert_type(learning.actions, tuple[Action, ...])
assert_type(learning.game_state, State | None)
learning.encode(prospector.view(other, 0))  # wrong
