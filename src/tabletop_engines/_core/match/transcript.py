"""A story in words: numbered steps, each with its events."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..game.game import Game, parts_of
from ..model.frames import Frame
from ..show.wording import Wording
from .pages import Page

_INDENT = " " * 4


class ToldStep(NamedTuple):
    """A step or a forfeit: its numbered heading, and a sentence for each event."""

    heading: str
    sentences: list[str]


def told_steps(game: Game, last: Page, frame: Frame, wording: Wording | None) -> Iterator[ToldStep]:
    """Yield each step up to a page, given the frame there, with all of its events."""
    voice = parts_of(game).display.presenter(last.view, wording).voice
    left = {forfeit.position: forfeit.text for forfeit in frame.forfeits}
    sentences = defaultdict(list)
    for told in frame.events:
        if not told.bookkeeping:
            sentences[told.position].append(told.text)
    if frame.score is not None and frame.position in left:  # No event tells of this ending.
        sentences[frame.position].append(frame.prompt)
    for page in list(last.back())[-2::-1]:
        if (step := page.step) is None:
            heading = left[page.position]
        elif step.action is None:
            heading = voice.name(step.seat)
        else:
            heading = f"{voice.name(step.seat)}: {game.notation(step.action)}"
        yield ToldStep(f"{page.position}. {heading}", sentences[page.position])


def transcript(steps: Iterable[ToldStep]) -> str:
    """Return steps as lines. Nothing is aligned or wrapped, so a later step changes no line."""
    lines = (f"\n{_INDENT}".join([step.heading, *step.sentences]) for step in steps)
    return "".join(f"{line}\n" for line in lines)
