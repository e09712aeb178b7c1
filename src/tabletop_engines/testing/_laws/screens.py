"""The laws of words and drawings."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from ..._core.match.match import Match
from ..._core.model.screens import Panel
from ..._core.show.theme import Theme
from ..._core.show.wording import LANGUAGES, Wording
from .trial import Trial, hold

_PHONE_WIDTH, _LEGIBLE = 390, 11
_RAW = re.compile(r"[{}]|\bNone\b|\w\(\w+=|\w_\w")
_AWKWARD_NAMES = ('<b a="">&', "\x1b[2J", "Zoë 王" * 30)


def _hold_plain(words: str, item: object) -> None:
    hold(words and not _RAW.search(words), "these words are blank, or raw code", words, item)


def well_worded(trial: Trial) -> None:
    """All has words. No two choices read alike, and an event reads the same from any view."""
    game = trial.game
    first, last = (game.view(state, 0) for state in (trial.opening, trial.match.state))
    events = {event: None for step in trial.steps for event in step.events}
    by_kind = {type(event): event for event in events}
    for wording in map(Wording, LANGUAGES):
        trial.position = len(trial.steps)
        for event in [*by_kind.values(), *trial.some(events, 60)]:
            sentence, later = (game.describe(event, v, wording=wording) for v in (first, last))
            _hold_plain(sentence, event)
            hold(sentence == later, "an event's words change with the view", sentence, later)
        for item in (last.result, game.score(trial.opening), *game.variants):
            _hold_plain(game.describe(item, last, wording=wording), item)
        for target in ("rules", *(f"score-{seat}" for seat in range(len(last.seats)))):
            _hold_plain(game.explain(target, last, wording=wording).text, target)
        for state, step in trial.probes():
            view = game.view(state, step.seat)
            labels = [game.describe(a, view, wording=wording) for a in game.legal_actions(state)]
            hold(len(set(labels)) == len(labels), "two choices read alike", labels)
            _hold_status(trial, state, wording)
        for action in trial.some(game.action_space(state), 40):  # Illegal ones have words too.
            _hold_plain(game.describe(action, view, wording=wording), action)


def _hold_status(trial: Trial, state: Any, wording: Wording) -> None:
    game = trial.game
    status = game.status(game.view(state, trial.rng.choice(trial.viewers)), wording=wording)
    _hold_plain(status.text or "-", status)
    real = game.score(state).points
    agrees = all(shown in (None, total) for shown, total in zip(status.points, real, strict=True))
    hold(agrees, "the status gives points that the game would not end with", status.points, real)


def well_drawn(trial: Trial) -> None:
    """Each target is drawn once, with a note, a phone can show the text, and names stay text."""
    game, codes = trial.game, trial.game.schema()["$defs"]["PromptCode"]["enum"]
    for state, step in trial.probes(5):
        wording = Wording(trial.rng.choice(LANGUAGES), _AWKWARD_NAMES)
        before = Match.start(game, state)
        frame = before.frame(step.seat, wording=wording)
        view = frame.view
        hold(frame.prompt, "the deciding seat has no prompt")
        hold(frame.prompt_code in codes, "a prompt's code has no message", frame.prompt_code)
        hold("\x1b" not in game.render_text(view, wording=wording), "a name steers the terminal")
        panels = game.panels(view, wording=wording, theme=Theme.DARK)
        drawn = [box.target for panel in panels for box in panel.boxes]
        twice = {target for target in drawn if drawn.count(target) > 1}
        hold(not twice, "two things have one id", twice)
        hold(len({panel.id for panel in panels}) == len(panels), "two panels have one id")
        aimed = {target for choice in frame.choices for target in choice.targets}
        hold(aimed <= set(drawn), "a choice's target is not drawn", aimed - set(drawn))
        for panel in panels:
            _hold_legible(panel)
        for entry in (entry for choice in frame.choices for entry in choice.menu):
            _hold_plain(f"{entry.title} {entry.label}", entry)
        after = before.play(step.action).frame(step.seat, wording=wording)
        told = sorted({target for each in after.events for target in each.targets})
        for seen, targets in ((view, trial.some(drawn, 40)), (after.view, told)):
            for target in targets:
                note = game.explain(target, seen, wording=wording)
                _hold_plain(note.title, target)
                _hold_plain(note.text, target)
    ElementTree.fromstring(game.render_svg(view, wording=wording, highlight=aimed))
    while before.result is None:  # Forfeits may end a match at any decision.
        before = before.forfeit(len(before.forfeits))
    hold(
        game.render_text(view := before.frame(step.seat).view) and game.panels(view), "it is blank"
    )


def _hold_legible(panel: Panel) -> None:
    root = ElementTree.fromstring(panel.svg)
    hold(not any(each.tag.endswith("}b") for each in root.iter()), "a name is read as markup")
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    for box in panel.boxes:
        inside = 0 <= box.x + box.width / 2 <= width and 0 <= box.y + box.height / 2 <= height
        hold(inside, f"a target lies outside the panel {panel.id}", box)
    for words, size in () if panel.zoom else _texts(root, _PHONE_WIDTH / width):
        hold(size >= _LEGIBLE, f"text in the panel {panel.id} is {size:.1f} px on a phone", words)


def _texts(element: Any, scale: float) -> Iterator[tuple[str, float]]:
    for factor in re.findall(r"scale\(([-\d.]+)", element.get("transform", "")):
        scale *= abs(float(factor))
    if element.text and "font-size" in element.attrib:
        yield element.text, float(element.get("font-size")) * scale
    for child in element:
        yield from _texts(child, scale)
