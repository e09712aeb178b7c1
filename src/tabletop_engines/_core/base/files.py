"""Reading text files as people save them, and writing them so that nothing is lost."""

import codecs
import errno
import os
import stat
from contextlib import suppress
from typing import TypeAlias

from .errors import FormatError, SetupError, quote

Path: TypeAlias = str | os.PathLike[str]

MEBIBYTE = 2**20

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def file_name(path: Path) -> str:
    """Return a path as a string, or raise `SetupError` if it cannot name a file."""
    try:
        if b"\0" not in os.fsencode(path):
            return os.fsdecode(path)
    except (TypeError, UnicodeError):
        pass
    raise SetupError(f"expected the path of a file, found {quote(path)}")


def read_text(name: str, *, limit: int) -> str:
    """Return a file's text, from UTF-8 or UTF-16. A character cut off at the end is U+FFFD."""
    with open(name, "rb") as file:
        # A pipe has no size, so the read is bounded too.
        too_large = os.fstat(file.fileno()).st_size > limit
        data = b"" if too_large else file.read(limit + 1)
    if too_large or len(data) > limit:
        raise FormatError(f"the file is over the limit of {limit:,} bytes", file=name)
    encoding = _encoding(data)
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        text = decoder.decode(data)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        reason = f"this is not {encoding.upper()} text; save the file as UTF-8"
        raise FormatError(reason, file=name, line=line) from None
    unfinished, _ = decoder.getstate()
    return text + "\ufffd" if unfinished else text


def read_shipped(package: str, name: str) -> str:
    """Return a file that is installed with a package, even in a zip."""
    from pkgutil import get_data

    data = get_data(package, name)
    if data is None:
        raise FileNotFoundError(errno.ENOENT, f"there is no package {package}", name)
    return data.decode("utf-8-sig")


def split_lines(text: str) -> list[str]:
    """Split at any system's line ends, less the byte-order marks that joined files keep."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [line.lstrip("\ufeff") for line in lines]


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of the first, ASCII, character.
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def write_text(name: str, text: str) -> None:
    """Replace a file in one move, once the new text is on disk. Links and modes are kept."""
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
