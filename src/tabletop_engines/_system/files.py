"""Files that only their owner can read, and that only one process writes at a time."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tabletop_engines import Match, Story

_OWNER_READS_AND_WRITES = 0o600
_GROUP_AND_OTHERS = 0o077


def save_private(match: Match | Story, file: str) -> None:
    """Save a match so that nobody else can open the file, or its temporary copy."""
    make_private(file)  # `Match.save` keeps the mode of an existing file.
    umask = os.umask(_GROUP_AND_OTHERS)
    try:
        match.save(file)
    finally:
        os.umask(umask)


def make_private(file: str | os.PathLike[str]) -> None:
    with suppress(FileNotFoundError, PermissionError):  # Only its owner may change its mode.
        os.chmod(file, os.stat(file).st_mode & ~_GROUP_AND_OTHERS)


def create_private(match: Match | Story, file: str) -> None:
    """Save a match in a new file, or raise `FileExistsError`. Two processes cannot both succeed."""
    os.close(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _OWNER_READS_AND_WRITES))
    try:
        save_private(match, file)
    except BaseException:
        if os.path.getsize(file) == 0:
            os.unlink(file)
        raise


@contextmanager
def try_lock(file: str) -> Iterator[bool]:
    """Lock an existing file without waiting, and yield whether that worked.

    The system releases the lock if the process is killed.
    """
    if sys.platform == "win32":  # An open file cannot be replaced there, so use a second one.
        try:
            handle = os.open(f"{file}.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            yield False
            return
        try:
            yield True
        finally:
            os.close(handle)
    else:
        import fcntl

        with open(file, "r+b") as opened:
            try:
                fcntl.flock(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                yield False
                return
            # Saving replaces the file, so the one that was opened may no longer have this name.
            yield os.path.samestat(os.fstat(opened.fileno()), os.stat(file))
