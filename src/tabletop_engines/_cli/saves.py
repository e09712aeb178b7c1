"""The terminal's saved games. A save never overwrites what another program or window wrote."""

import os
import re
import shlex
import sys
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import monotonic

from tabletop_engines import FormatError, Match, SetupError, Story, Wording
from tabletop_engines._system.files import create_private, make_private, save_private, try_lock

from .output import message, print_error

_SECONDS_BETWEEN_BOTS_SAVES = 1


def save_new(match: Match | Story, file: str) -> None:
    try:
        create_private(match, file)
    except FileExistsError:
        raise SetupError(f"{file} already exists; choose another name") from None


class SavedGame:
    """A match's file, updated as play goes on, and the command that resumes it."""

    def __init__(self, match: Match, file: str | None, game: str, flags: dict[str, str]) -> None:
        self.file = file
        self._game = game
        self._flags = flags
        self._written, self._written_at = match, monotonic()
        self._error: OSError | None = None
        self._changed_file: str | None = None

    def autosave(self, match: Match) -> None:
        if match is not self._written:
            self.write(match)

    def autosave_periodically(self, match: Match) -> None:
        """Save at most once a second, so that quick bots do not wait for the disk."""
        if monotonic() - self._written_at >= _SECONDS_BETWEEN_BOTS_SAVES:
            self.write(match)

    def write(self, match: Match) -> None:
        """Save in the file, or under a free name here; failing that, in a temporary folder."""
        try:
            if not self.file or not self._update(match, self.file):
                self._changed_file = self.file
                self.file = _save_under_free_name(match)
        except OSError as error:
            folder = tempfile.mkdtemp(prefix="tabletop-engines-")
            self.file = str(Path(folder, f"{match.game.name}.jsonl"))
            create_private(match, self.file)
            self._error = error
        self._written, self._written_at = match, monotonic()

    def _update(self, match: Match, file: str) -> bool:
        """Save in the file, unless something else has changed it or is changing it now."""
        with suppress(FileExistsError):
            if not os.path.exists(file):  # It was deleted or moved during the game.
                create_private(match, file)
                return True
        if not os.path.isfile(file):
            return False
        if match is self._written:  # Nothing to write, so do not lock out a window that has.
            if is_saved := _contains(file, match):
                make_private(file)
            return is_saved
        with try_lock(file) as is_locked:
            if is_locked and _contains(file, self._written, match):
                save_private(match, file)
                return True
        return False

    def is_outdated(self, match: Match) -> bool:
        """Return whether the file has all the moves of this match, and later ones too."""
        if self.file is None or not os.path.isfile(self.file):
            return False
        with suppress(OSError):
            ours, theirs = match.dumps().encode(), Path(self.file).read_bytes()
            return theirs != ours and theirs.startswith(ours) and match is self._written
        return False

    def print_notices(self, wording: Wording) -> None:
        """Say why the game has moved to another file, if it has since the last call."""
        if self._error:
            print_error(self._error)
            print(message("saved_elsewhere", wording, file=self.file))
        elif self._changed_file:
            print(message("conflict", wording, changed=self._changed_file, file=self.file))
        self._error = self._changed_file = None

    def resume_command(self) -> str:
        quoted = _quoted_for_cmd if sys.platform == "win32" else shlex.quote
        words = ["tabletop-engines", "play", quoted(self._game)]
        for flag, value in {"resume": self.file, **self._flags}.items():
            if value:
                words.append(f"--{flag}{'=' if value[0] == '-' else ' '}{quoted(value)}")
        return " ".join(words)


def _contains(file: str, *matches: Match) -> bool:
    """Return whether a file is the log of one of these matches."""
    data = Path(file).read_bytes()
    if any(data == match.dumps().encode() for match in matches):
        return True
    try:  # An editor may have changed its encoding or line ends.
        found = Match.load(file, matches[0].game)
    except FormatError:
        return False
    return any(found == match for match in matches)


def _save_under_free_name(match: Match) -> str:
    names = (f"{match.game.name}-{number}.jsonl" for number in count(1))
    while True:
        with suppress(FileExistsError):
            create_private(match, name := next(names))
            return name


def _quoted_for_cmd(word: str) -> str:
    """Quote for cmd.exe, which takes only double quotes, and expands `%` even within them."""
    if re.fullmatch(r"[\w.:/\\-]+", word):
        return word
    # The program's own start-up halves the backslashes that come before a quote.
    pieces = (re.sub(r'(\\+)(?="|$)', r"\1\1", piece) for piece in word.split("%"))
    return "^%".join(piece and '"' + piece.replace('"', '""') + '"' for piece in pieces)
