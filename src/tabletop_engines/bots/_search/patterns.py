"""Sets of moves that seem to win, such as a line on a board, learnt within one search."""

from collections import deque

_MOST_PATTERNS, _MOST_FAILURES = 100, 600  # The latest are kept, so that a step's cost is bounded.


class Patterns:
    """What one seat's wins have in common. A set of moves is a number, with a bit for each.

    A pattern is only a guess at which move to try: the rules always say whether it has won.
    """

    def __init__(self) -> None:
        self._patterns: list[int] = []
        self._failures = deque([0], _MOST_FAILURES)

    def threats(self, made: int) -> int:
        """Return the moves that would each complete a pattern."""
        threats, unmade = 0, ~made
        for pattern in self._patterns:
            missing = pattern & unmade
            if not missing & (missing - 1):
                threats |= missing
        return threats

    def won(self, made: int, last: int) -> None:
        """Narrow a pattern to what this win shares with it, unless that much has failed to win."""
        for index, pattern in enumerate(self._patterns):
            shared = pattern & made
            if shared & last and not any(shared & each == shared for each in self._failures):
                self._patterns[index] = shared
                return
        self._patterns = [*self._patterns[1 - _MOST_PATTERNS :], made]

    def failed(self, made: int, *, was_expected_to_win: bool) -> None:
        """Note that these moves did not win."""
        if self._failures[0] & made == self._failures[0]:
            self._failures[0] = made  # It tells all that a part of it did.
        else:
            self._failures.appendleft(made)
        if was_expected_to_win:
            self._patterns = [each for each in self._patterns if each & made != each]
