"""A decision's numbered choices, and what a person types to find one."""

from collections.abc import Iterable
from typing import Any
from unicodedata import combining, normalize

from tabletop_engines import FormatError, Frame, Game, Story, Wording
from tabletop_engines.bots import hints

from .output import is_french, message

_MOST_HINTS = 3


class Menu:
    """One frame's choices, by number, by notation or by their words."""

    def __init__(self, game: Game, frame: Frame, wording: Wording) -> None:
        self.game = game
        self.view = frame.view
        self.wording = wording
        self.by_number = {str(n): choice.action for n, choice in enumerate(frame.choices, 1)}
        self.lines = {c.action: f"{n:>3}. {c.label}" for n, c in enumerate(frame.choices, 1)}

    def chosen(self, answer: str) -> Any:
        """Return the legal action that an answer stands for, or `None`."""
        try:
            action = self.by_number.get(answer) or self.game.parse_action(answer)
        except FormatError:
            return None
        return action if action in self.lines else None

    def matching(self, answer: str) -> list[str]:
        words = _normalized(answer).split()
        found = (
            a for a, line in self.lines.items() if all(word in _normalized(line) for word in words)
        )
        return [] if answer.isdigit() else self._with_notation(found)

    def reply_to(self, answer: str) -> list[str]:
        """Return the choices that an answer may mean, or what is wrong with it."""
        found = self.matching(answer)
        try:
            refusal = self.game.why_not(self.view, self.game.parse_action(answer))
        except FormatError as error:
            advice = [str(error)] if not is_french(self.wording) and not answer.isdigit() else []
            return found or [message("no_such_choice", self.wording), *advice]
        assert refusal is not None
        return [self.game.describe(refusal, self.view, wording=self.wording), *found]

    def hints(self, story: Story) -> list[str]:
        best = (hint.action for hint in hints(self.game, story)[:_MOST_HINTS])
        return [message("hints", self.wording), *self._with_notation(best)]

    def _with_notation(self, actions: Iterable[Any]) -> list[str]:
        return [f"{self.lines[action]}  [{self.game.notation(action)}]" for action in actions]


def _normalized(text: str) -> str:
    """Drop case, accents and curly apostrophes, so that a search ignores them."""
    letters = normalize("NFKD", text.lower().replace("’", "'"))
    return "".join(letter for letter in letters if not combining(letter))
