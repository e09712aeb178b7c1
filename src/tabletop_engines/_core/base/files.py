"""Reading text files as people save them, and writing them so that nothing is lost."""

import codecs
import errno
import gzip
import os
import stat
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from json import detect_encoding
from typing import Any, Protocol

from .arguments import Path
from .errors import FormatError, SetupError, quote

MEBIBYTE = 2**20

CHUNK = 2**16

_GZIP_MAGIC = b"\x1f\x8b"


class Readable(Protocol):
    """A file that is open for reading, as text or as bytes."""

    def read(self, size: int, /) -> str | bytes:
        """Return up to so much more of it."""


class Writable(Protocol):
    """A file that is open for writing, as text or as bytes."""

    def write(self, data: Any, /) -> object:
        """Add to it."""


def file_name(path: Path) -> str:
    """Return a path as a string, or raise `SetupError` if it cannot name a file."""
    try:
        if b"\0" not in os.fsencode(path):
            return os.fsdecode(path)
    except (TypeError, UnicodeError):
        pass
    raise SetupError(f"expected the path of a file, found {quote(path)}")


def read_text(name: str, *, limit: int) -> str:
    """Return a file's whole text, as `reading` gives it."""
    with reading(name, limit=limit) as chunks:
        return "".join(chunks)


@contextmanager
def reading(source: Path | Readable, *, limit: int) -> Iterator[Iterator[str]]:
    """Give a file's text in chunks, and put its name on any `FormatError` in the block.

    It may be gzipped, and `limit` then holds for what it unpacks to. An open file is left open.
    """
    if _is_open(source, "read"):
        file: Any = source
        with _naming(getattr(file, "name", None)), closing(_text_of(file, limit)) as chunks:
            yield chunks
        return
    path: Any = source
    with _naming(name := file_name(path)), open(name, "rb") as opened:
        _check_size(os.fstat(opened.fileno()).st_size, limit)
        with closing(_text_of(opened, limit)) as chunks:
            yield chunks


def _is_open(file: object, method: str) -> bool:
    # Some libraries' paths can also read and write.
    return hasattr(file, method) and not isinstance(file, os.PathLike)


@contextmanager
def _naming(name: object) -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        error.file = name if isinstance(name, str) and name else None
        raise


def _check_size(size: int, limit: int, what: str = "the file") -> None:
    if size > limit:
        raise FormatError(f"{what} is over the limit of {limit:,} bytes")


def _text_of(file: Readable, limit: int) -> Generator[str, None, None]:
    pieces = _pieces(file, limit)
    first = next(pieces, "")
    if isinstance(first, str):
        yield first
        yield from pieces
    elif first.startswith(_GZIP_MAGIC):
        packed = b"".join([first, *pieces])
        # A first pass costs little, and refuses a bomb before any of it is parsed.
        for _ in _unpacked(packed, limit):
            pass
        pieces = _unpacked(packed, limit)
        yield from _decoded(next(pieces, b""), pieces)
    else:
        yield from _decoded(first, pieces)


def _unpacked(packed: bytes, limit: int) -> Iterator[bytes]:
    return _pieces(gzip.GzipFile(fileobj=BytesIO(packed)), limit, "the file, once unpacked,")


def _pieces(file: Readable, limit: int, what: str = "the file") -> Iterator[Any]:
    size = 0
    try:
        while piece := file.read(CHUNK):
            _check_size(size := size + len(piece), limit, what)  # A pipe has no size to ask for.
            yield piece
    except EOFError:
        raise FormatError("this gzip file is cut short; `gzip -dc` unpacks what is left") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise FormatError(f"this gzip file is damaged ({error})") from None
    except UnicodeDecodeError as error:
        reason = f'this is not {error.encoding.upper()} text; open the file in mode "rb"'
        raise FormatError(reason) from None


def _decoded(data: bytes, later: Iterator[bytes]) -> Iterator[str]:
    """Yield UTF-8, -16 or -32 as text. A character cut off at the end is U+FFFD."""
    encoding, line = detect_encoding(data), 1
    decoder = codecs.getincrementaldecoder(encoding)()
    while data:
        try:
            text = decoder.decode(data)
        except UnicodeDecodeError:
            decoder.errors = "replace"
            line += decoder.decode(data).partition("\ufffd")[0].count("\n")
            label = encoding.removesuffix("-sig").upper()
            reason = f"this is not {label} text; save the file as UTF-8"
            raise FormatError(reason, line=line) from None
        yield text
        data, line = next(later, b""), line + text.count("\n")
    if decoder.getstate()[0]:
        yield "\ufffd"


def split_lines(text: str) -> list[str]:
    """Split at any system's line ends, less the byte-order marks that joined files keep."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [line.lstrip("\ufeff") for line in lines]


def write_text(target: Path | Writable, text: str) -> None:
    """Add text to an open file, or replace a file by name, gzipped if that ends in `.gz`."""
    file: Any = target
    if not _is_open(file, "write"):
        name, data = file_name(file), text.encode()
        return _replace(name, gzipped(data) if name.lower().endswith(".gz") else data)
    try:
        file.write(text)
    except TypeError:  # Nothing else tells a binary file from a text file, whatever its class.
        file.write(text.encode())
    return None


def gzipped(data: bytes) -> bytes:
    """Gzip with no date, name or system in the header, so that saving again changes no byte."""
    with gzip.GzipFile(fileobj=(buffer := BytesIO()), mode="wb", mtime=0) as file:
        file.write(data)
    return buffer.getvalue()


def _replace(name: str, data: bytes) -> None:
    """Replace a file in one move, once the new data is on disk.

    A symbolic link is followed, and the mode is kept. It is a new file all the same: it belongs
    to whoever saves it, and other hard links keep the old text.
    """
    try:
        mode = os.stat(name).st_mode if os.path.exists(name) else None
        if mode is not None and not os.access(name, os.W_OK):  # A rename would not ask.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if os.path.basename(name) and (mode is None or stat.S_ISREG(mode)):
            _swap_in(os.path.realpath(name), data, mode)
        else:  # A pipe or a device must be written to, not replaced; a folder is refused.
            with open(name, "wb") as file:
                file.write(data)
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
