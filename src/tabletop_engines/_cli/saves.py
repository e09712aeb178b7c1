"""Where the terminal keeps games. It never writes over a file that is not the game's own."""

import os
import re
import shlex
import sys
import tempfile
from itertools import count
from pathlib import Path
from time import monotonic

from tabletop_engines import Match, SetupError

from .output import print_error

_SECONDS_BETWEEN_BOTS_SAVES = 1


def save_new(match: Match, file: str) -> None:
    if os.path.lexists(file):
        raise SetupError(f"{file} already exists; choose another name")
    match.save(file)


class SavedGame:
    """A match's file, kept up as play goes, and the command that goes on from it."""

    def __init__(self, match: Match, file: str | None, game: str, flags: dict[str, str]) -> None:
        self.file = file
        self._game = game
        self._flags = flags
        self._written, self._written_at = match, monotonic()

    def autosave(self, match: Match) -> None:
        if match is not self._written:
            self.write(match)

    def autosave_periodically(self, match: Match) -> None:
        """Spare quick bots a wait for the disk at every step."""
        if monotonic() - self._written_at >= _SECONDS_BETWEEN_BOTS_SAVES:
            self.write(match)

    def write(self, match: Match) -> None:
        """Save in the file, or under a free name here; failing that, in a temporary folder."""
        names = (f"{match.game.name}-{number}.jsonl" for number in count(1))
        self.file = self.file or next(name for name in names if not os.path.lexists(name))
        try:
            match.save(self.file)
        except OSError as error:
            folder = tempfile.mkdtemp(prefix="tabletop-engines-")
            self.file = str(Path(folder, f"{match.game.name}.jsonl"))
            match.save(self.file)
            print_error(error)
        self._written, self._written_at = match, monotonic()

    def resume_command(self) -> str:
        quoted = _quoted_for_cmd if sys.platform == "win32" else shlex.quote
        words = ["tabletop-engines", "play", quoted(self._game)]
        for flag, value in {"resume": self.file, **self._flags}.items():
            if value:
                words.append(f"--{flag}{'=' if value[0] == '-' else ' '}{quoted(value)}")
        return " ".join(words)


def _quoted_for_cmd(word: str) -> str:
    """Quote for cmd.exe, which takes only double quotes, and expands `%` even within them."""
    if re.fullmatch(r"[\w.:/\\-]+", word):
        return word
    # The program's own start-up halves the backslashes that come before a quote.
    pieces = (re.sub(r'(\\+)(?="|$)', r"\1\1", piece) for piece in word.split("%"))
    return "^%".join(piece and '"' + piece.replace('"', '""') + '"' for piece in pieces)
