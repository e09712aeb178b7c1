"""Reading text files as people save them, and writing them so that nothing is lost."""

import codecs
import errno
import os
import stat
from collections.abc import Generator
from contextlib import suppress
from json import detect_encoding
from pkgutil import get_data
from typing import TypeAlias

from .errors import FormatError, SetupError, quote

Path: TypeAlias = str | os.PathLike[str]

MEBIBYTE = 2**20

CHUNK = 2**16


def file_name(path: Path) -> str:
    """Return a path as a string, or raise `SetupError` if it cannot name a file."""
    try:
        if b"\0" not in os.fsencode(path):
            return os.fsdecode(path)
    except (TypeError, UnicodeError):
        pass
    raise SetupError(f"expected the path of a file, found {quote(path)}")


def read_text(name: str, *, limit: int) -> str:
    """Return a file's whole text, as `read_chunks` gives it."""
    return "".join(read_chunks(name, limit=limit))


def read_chunks(name: str, *, limit: int) -> Generator[str, None, None]:
    """Yield a UTF-8, -16 or -32 file's text. A character cut off at the end is U+FFFD."""
    too_large = FormatError(f"the file is over the limit of {limit:,} bytes", file=name)
    with open(name, "rb") as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise too_large
        data, size, line = file.read(CHUNK), 0, 1
        encoding = detect_encoding(data)
        decoder = codecs.getincrementaldecoder(encoding)()
        while data:
            if (size := size + len(data)) > limit:  # A pipe has no size to ask for.
                raise too_large
            try:
                text = decoder.decode(data)
            except UnicodeDecodeError:
                decoder.errors = "replace"
                line += decoder.decode(data).partition("\ufffd")[0].count("\n")
                label = encoding.removesuffix("-sig").upper()
                reason = f"this is not {label} text; save the file as UTF-8"
                raise FormatError(reason, file=name, line=line) from None
            yield text
            data, line = file.read(CHUNK), line + text.count("\n")
    if decoder.getstate()[0]:
        yield "\ufffd"


def read_shipped(package: str, name: str) -> str:
    """Return a file that is installed with a package, even in a zip."""
    data = get_data(package, name)
    if data is None:
        raise FileNotFoundError(errno.ENOENT, f"there is no package {package}", name)
    return data.decode("utf-8-sig")


def split_lines(text: str) -> list[str]:
    """Split at any system's line ends, less the byte-order marks that joined files keep."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [line.lstrip("\ufeff") for line in lines]


def write_text(name: str, text: str) -> None:
    """Replace a file in one move, once the new text is on disk.

    A symbolic link is followed, and the mode is kept. It is a new file all the same: it belongs
    to whoever saves it, and other hard links keep the old text.
    """
    try:
        mode = os.stat(name).st_mode if os.path.exists(name) else None
        if mode is not None and not os.access(name, os.W_OK):  # A rename would not ask.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if os.path.basename(name) and (mode is None or stat.S_ISREG(mode)):
            _swap_in(os.path.realpath(name), text.encode(), mode)
        else:  # A pipe or a device must be written to, not replaced; a folder is refused.
            with open(name, "wb") as file:
                file.write(text.encode())
    except OSError as error:  # Name the caller's file, not the draft.
        raise type(error)(error.errno, error.strerror or str(error), name) from None


def _swap_in(target: str, data: bytes, mode: int | None) -> None:
    folder = os.path.dirname(target)
    draft = os.path.join(folder, f".saving-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if mode is not None:
                os.chmod(draft, stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
