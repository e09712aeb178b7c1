"""An incoherent state is refused, and whatever is accepted can be played, worded and drawn."""

from random import Random

import pytest
from attrs import evolve

from tabletop_engines import FormatError, Match, Wording, carburetor
from tabletop_engines.carburetor import GAME, Arrival, Card, Fuel, Phase, Reason, events
from tabletop_engines.carburetor._model.state import MOST_CASH
from tests.carburetor.positions import (
    BLACK,
    COAL,
    COMPONENTS,
    FUSION,
    HYDRO,
    OIL,
    SOLAR,
    TRIANGLE,
    WHITE,
    black,
    plant,
    position,
    white,
)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"plants": [plant(HYDRO, (2, 1))]}, "wrong ground"),
        ({"plants": [plant(COAL, (4, 1))]}, "wrong ground"),
        ({"plants": [plant(COAL, (2, 1), owner=2)]}, "no such owner"),
        ({"plants": [plant(COAL, (2, 1), fuel=2)]}, "more than it holds"),
        ({"plants": [plant(SOLAR, (1, 1), fuel=1)]}, "more than it holds"),
        ({"plants": [plant(COAL, *TRIANGLE)]}, "three hexes"),
        ({"plants": [plant(FUSION, (2, 1), (2, 2), (2, 3))]}, "three hexes"),
        ({"plants": [plant(FUSION, *TRIANGLE), plant(OIL, (3, 3))]}, "share a hex"),
        ({"plants": [plant(OIL, (3, 3))], "waste": [white((3, 3))]}, "under a plant"),
        ({"waste": [black((3, 3), 3)]}, "two black"),
        ({"waste": [black((4, 0))]}, "at sea"),
        ({"waste": [black((3, 3)), white((3, 3))]}, "listed twice"),
        ({"terrorists": [(4, 0)]}, "deep water"),
        ({"terrorists": [(2, 6)]}, "shares its hex"),
        ({"hostages": 6}, "six prospectors"),
        ({"deck": [Card.ERA] * 2}, "components do not"),
        ({"round": 81}, "past max_rounds"),
        ({"to_act": 1}, "another seat's turn"),
        ({"die": None}, "rolled in every turn"),
        ({"phase": Phase.TERRORIST}, "no terrorist"),
        ({"phase": Phase.PRODUCTION, "burning": (2, 1)}, "not a fuelled plant"),
        ({"phase": Phase.PLACEMENT, "arrival": Arrival.RANSOM, "hostages": 5}, "no prospector"),
        ({"phase": Phase.PLACEMENT, "arrival": Arrival.ERA}, "first era"),
    ],
)
def test_an_incoherent_position_is_refused(changes, cause):
    with pytest.raises(FormatError, match=cause):
        position([(2, 6)], **changes)


@pytest.mark.parametrize(
    "event",
    [
        events.PaymentMade(0, -101, Reason.FUEL, None),
        events.ProspectorMoved(0, 1, (2, 7)),
        events.ProspectorMoved(0, 0, (4, 0)),
        events.ProspectorPlaced(0, 0, (2, 7)),
        events.HostageRansomed(0),
        events.FuelBought(0, Fuel.COAL, ((2, 1),)),
        events.FuelBought(0, Fuel.COAL, ((2, 2),)),
        events.FuelBurnt(0, (2, 1), (3, 3), BLACK),
        events.FuelBurnt(0, (2, 1), (3, 3), WHITE),
        events.PlantDestroyed(0, COAL, (2, 2)),
        events.WasteCleaned(0, 0, BLACK, (2, 2)),
        events.TerroristLeft((2, 2)),
        events.TerroristAppeared((4, 0)),
        events.PlantBuilt(0, 0, COAL, ((3, 3),)),
        events.FuelBurnt(0, (2, 1), (2, 1), BLACK),
        events.FuelBurnt(0, (2, 1), (4, 0), BLACK),
    ],
)
def test_an_ill_fitting_event_is_refused(event):
    state = position([(2, 6)], plants=[plant(COAL, (2, 1), fuel=1)], waste=[black((3, 3), 2)])
    with pytest.raises(FormatError):
        GAME.apply_event(state, event)


def slots(data):
    """Yield every place in JSON data that holds a value, as its container and key."""
    for key in data if isinstance(data, dict) else range(len(data)):
        if key != "components":
            yield data, key
            if isinstance(data[key], dict | list):
                yield from slots(data[key])


def edited(state, donors, rng):
    """Change one value to what some state has under that key, or to something near it."""
    data = GAME.to_json(state)
    field = rng.choice([key for key in data if key != "components"])
    inner = list(slots(data[field])) if isinstance(data[field], dict | list) else []
    holder, key = rng.choice([(data, field), *inner])
    old, donor = holder[key], GAME.to_json(rng.choice(donors))
    values = [None, 0, 1, 10**9, [rng.randrange(6), rng.randrange(9)]]
    values += [old + 1, old - 1] * 3 if type(old) is int else []
    values += [old[1:], old + old[:1], old[::-1]] if type(old) is list else []
    alike = [each[name] for each, name in slots(donor) if name == key and type(key) is str]
    holder[key] = rng.choice(rng.choice([values, alike or values]))
    return data


def exercise(state, rng):
    view = GAME.view(state, GAME.to_act(state))
    assert GAME.score(state) and GAME.view(GAME.sample(view, 1), view.seat) == view
    assert GAME.render_text(view, wording=Wording("fr")) and GAME.render_svg(view)
    if actions := GAME.legal_actions(state):
        assert Match.start(GAME, state).frame(view.seat).choices
        assert GAME.bot(view, actions, rng) in actions
        for action in rng.sample(actions, min(8, len(actions))):
            after = GAME.apply(state, action)
            # An edit may leave cash at the top of its range, which income then passes.
            GAME.check(evolve(after, cash=tuple(min(each, MOST_CASH) for each in after.cash)))
    else:
        assert view.result


def rich_game(seed):
    """Return the states of a short game in which everything is affordable."""
    rng = Random(seed)
    state = carburetor.new_game(players=3, seed=seed, components=COMPONENTS, max_rounds=25)
    states = [evolve(state, cash=(1500,) * 3)]
    while actions := GAME.legal_actions(states[-1]):
        kind = rng.choice([*dict.fromkeys(map(type, actions))])
        states.append(GAME.apply(states[-1], rng.choice([a for a in actions if type(a) is kind])))
    return states


@pytest.mark.parametrize("seed", range(2))
def test_an_edited_state_is_refused_or_works(seed):
    rng, states, accepted = Random(seed), rich_game(seed), 0
    for _ in range(200):
        try:
            state = GAME.from_json("state", edited(rng.choice(states), states, rng))
        except FormatError:
            continue
        accepted += 1
        exercise(state, rng)
    assert 30 < accepted < 170


@pytest.mark.parametrize("seed", range(2))
def test_what_is_listed_is_what_is_allowed_when_money_is_no_object(seed):
    for state in rich_game(seed)[:-1:12]:
        view = GAME.view(state, GAME.to_act(state))
        allowed = {each for each in GAME.action_space(state) if GAME.why_not(view, each) is None}
        assert allowed == set(GAME.legal_actions(state))
