"""Whatever a reader is given, it refuses with our own error or accepts something playable."""

import json
import tempfile
from contextlib import nullcontext
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest
from attrs import evolve
from hypothesis import example, given
from hypothesis import strategies as st

from tabletop_engines import GAME_NAMES, FormatError, Match, ReplayMismatchError, get_game
from tabletop_engines._core.game.game import parts_of
from tests.support import altered, finished, usual

pytestmark = pytest.mark.parametrize("name", GAME_NAMES)

seeds = st.integers(0, 2**32)
JUNK = [None, True, False, 0, 1, 2, -1, 7, 99, 9999, 2.5, 2**53, "", "3", "\x00", [], {}, [[]]]
TYPOS = ["", "0", "-1", "9", "99999", '"', "[", "]", "\n", "=", "x", " ", "é", "true", ".5"]
# Salton Sea's states that an earlier release read must still open, though no view may be like them:
# with shares over the cap, or with a spent card in two slots.
STILL_READ = ("with companies[", "contract ", "research card ")


def slots(data):
    """Yield each (container, key) in JSON data; components, fuzzed on their own, count as one."""
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict) and key != "components":
            yield from slots(data[key])


def edit(data, rng):
    """Change one value, mostly to something plausible: a neighbour of it, or its kin."""
    places = list(slots(data))
    holder, key = rng.choice(places)
    old, how = holder[key], rng.randrange(6)
    if how == 0:
        holder[key] = rng.choice(JUNK)
    elif how == 1:
        del holder[key]
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int):
        holder[key] += rng.choice([-2, -1, 1, 2])
    elif isinstance(old, list) and old:
        holder[key] = rng.choice([old[:-1], old + old[-1:], old[::-1], []])
    else:
        kin = [other[at] for other, at in places if at == key or type(other[at]) is type(old)]
        holder[key] = json.loads(json.dumps(rng.choice(kin)))
    return data


def accepted(read, *arguments):
    """Return what a reader makes of its input, or `None` if it refuses. Only readers may."""
    try:
        return read(*arguments)
    except FormatError:
        return None


def use(game, state, rng, steps=25):
    """Do what a frontend does with a state that was accepted. None of it may fail."""
    if state is None:
        return
    if game.to_act(state) is not None and not game.legal_actions(state):
        with pytest.raises(FormatError, match="no legal action"):  # Reading consults no rule.
            Match.start(game, state)
        return
    match = Match.start(game, state)
    frame = match.frame(game.to_act(state))
    assert game.render_text(frame.view) and game.render_svg(frame.view) and game.score(state)
    for _ in range(steps):
        if not (actions := game.legal_actions(match.state)):
            break
        view = game.view(match.state, game.to_act(match.state))
        match = match.play(
            game.bot(view, actions, rng) if rng.random() < 0.2 else rng.choice(actions)
        )
    try:
        game.sample(match.frame(0).view, 0)
    except FormatError as error:
        if not error.reason.startswith(STILL_READ):
            raise
    match.dumps()


def somewhere(name, rng):
    match = finished(usual(name), rng.choice(["random", "bot"]))
    return match.goto(rng.randrange(match.length))


@given(seed=seeds)
@example(seed=12280)  # In Salton Sea, it gives a seat more shares than the cap.
@example(seed=1594805500)  # There, it puts a fulfilled contract in two slots.
def test_an_edited_state(name, seed):
    game, rng = get_game(name), Random(seed)
    data = edit(game.to_json(somewhere(name, rng).state), rng)
    use(game, accepted(game.from_json, "state", data), rng)


@given(seed=seeds)
@example(seed=423139)  # In Carburetor, it burns fuel where no plant stands.
@example(seed=3_260_119_549)  # In Prospector, it hides a stock though totals are open.
def test_an_edited_view(name, seed):
    game, rng = get_game(name), Random(seed)
    match = somewhere(name, rng)
    data = edit(game.to_json(game.view(match.state, game.to_act(match.state))), rng)
    if view := accepted(game.from_json, "view", data):
        # A view is not checked as it is read, so drawing one that was edited may refuse it.
        accepted(game.render_text, view), accepted(game.render_svg, view)
        use(game, accepted(game.sample, view, 0), rng, steps=5)


@given(seed=seeds)
def test_an_edited_log(name, seed):
    game, rng = get_game(name), Random(seed)
    there = somewhere(name, rng)
    match = Match.start(game, there.state).play(there.redo().steps[-1].action)
    header, line = match.dumps().splitlines()
    try:
        loaded = Match.loads(f"{header}\n{json.dumps(edit(json.loads(line), rng))}")
    except FormatError as error:
        assert error.line == 2  # noqa: PT017 - either outcome is right
        return
    parts_of(game).validator.check_state(
        loaded.state
    )  # Loading checked only what the step changed.
    with pytest.raises(ReplayMismatchError) if loaded != match else nullcontext():
        loaded.verify()
    loaded.frame(0)
    use(game, loaded.state, rng, steps=5)


@given(seed=seeds)
def test_edited_components(name, seed):
    game, rng = get_game(name), Random(seed)
    data = edit(game.to_json(usual(name).start(0).state.components), rng)
    if components := accepted(game.from_json, "components", data):
        use(game, game.new_game(players=3, seed=seed, components=components), rng)


@given(seed=seeds)
def test_a_mistyped_component_file(name, seed):
    game, rng = get_game(name), Random(seed)
    text = (files(f"tabletop_engines.{name}") / "components.toml").read_text(encoding="utf-8")
    text = "\n".join(line for line in text.splitlines() if not line.startswith("# "))
    at = rng.randrange(len(text))
    with tempfile.TemporaryDirectory() as folder:
        mistyped = text[:at] + rng.choice(TYPOS) + text[at + rng.randrange(3) :]
        Path(folder, "own.toml").write_text(mistyped, encoding="utf-8")
        components = accepted(game.load_components, Path(folder, "own.toml"))
    if components:
        use(game, game.new_game(players=3, seed=seed, components=components), rng, steps=5)


@pytest.mark.parametrize("crash", [KeyError, FormatError])
def test_a_crash_in_a_renderer_is_not_taken_for_a_refusal(name, crash):
    def broken(*_):
        raise crash("planted")

    game = altered(get_game(name), evolve(parts_of(get_game(name)).display.show, text=broken))
    with pytest.raises(crash, match="planted"):
        use(game, usual(name).start(0).state, Random(0))


@given(
    kind=st.sampled_from(["state", "view", "action", "event", "refusal", "frame", "components"]),
    data=st.recursive(
        st.sampled_from(JUNK) | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.just("type") | st.text(), inner),
        max_leaves=5,
    ),
)
def test_arbitrary_json(name, kind, data):
    with pytest.raises(FormatError):
        get_game(name).from_json(kind, data)
    with pytest.raises(FormatError):
        Match.loads(json.dumps(data), get_game(name))
