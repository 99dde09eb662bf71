"""Where text and bytes come from and go to: paths, URLs and connections."""

import bz2
import gzip
import io
import lzma
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from rlike.base.files.scratch import scratch
from rlike.conditions import ArgumentError, NotFoundError, RError, did_you_mean
from rlike.limits import MAX_SILENT_SECONDS
from rlike.runtime.console import write
from rlike.runtime.functions import missing_argument
from rlike.values.coerce import as_floats, as_strings
from rlike.values.language import Opaque
from rlike.values.make import strings
from rlike.values.vector import Value

CONSOLE = strings("")
"""The `file` that stands for the console."""
STDOUT, STDERR = 1, 2

_COMPRESSORS: dict[str, Any] = {".gz": gzip, ".bz2": bz2, ".xz": lzma}
_ENCODING_NAMES = {"": "utf-8-sig", "utf-8": "utf-8-sig", "utf-8-bom": "utf-8-sig"}
_ENCODING_NAMES |= {"ucs-2le": "utf-16", "macroman": "mac-roman"}


class Connection(Opaque):
    """A file, a URL or some text. An open one remembers how far it has been read."""

    type = "integer"

    def __init__(self, kind: str, location: str, encoding: str = "") -> None:
        self.attrs = {"class": strings([kind, "connection"])}
        self.location = location
        self.encoding = encoding
        self.unread: str | None = None
        self.is_writing = False


def location_of(file: Value) -> str:
    if isinstance(file, Connection):
        return file.location
    if file.type != "character" or len(file) != 1 or as_strings(file)[0] is None:
        raise ArgumentError("'file' must be a character string or connection")
    return as_strings(file)[0]


def local_path(location: str) -> Path:
    return Path(location).expanduser()


def _missing_file(location: str) -> NotFoundError:
    path, hint = local_path(location), None
    folder = path.parent if path.parent.is_dir() else Path()
    with suppress(OSError):
        nearest = did_you_mean(str(path), (str(folder / entry.name) for entry in folder.iterdir()))
        is_here = folder != path.parent and Path(path.name).exists()
        hint = f"Did you mean '{path.name}'?" if is_here else nearest
    problem = f"cannot open file '{location}': No such file or directory"
    return NotFoundError(problem, hint or f"The working directory is {Path.cwd()}.")


@contextmanager
def opening(location: str) -> Iterator[None]:
    """Give the system's complaints about a file in R's words."""
    try:
        yield
    except FileNotFoundError:
        raise _missing_file(location) from None
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise RError(f"cannot open file '{location}': {reason}") from error


def _download(url: str) -> bytes:
    import http.client
    import urllib.request

    # Some servers turn away Python's own user agent.
    request = urllib.request.Request(url.replace(" ", "%20"), headers={"User-Agent": "rlike"})
    try:
        with urllib.request.urlopen(request, timeout=MAX_SILENT_SECONDS) as response:
            return response.read()
    except (OSError, http.client.HTTPException) as error:
        raise RError(f"cannot open the connection to '{url}'", str(error)) from error


def read_bytes(location: str) -> bytes:
    if re.match("(https?|ftp|file)://", location):
        return _download(location)
    with opening(location):
        return scratch.read(local_path(location))


def _codec(encoding: str) -> str:
    codec = _ENCODING_NAMES.get(encoding.lower(), encoding)
    try:
        "x".encode(codec)
    except LookupError:
        raise ArgumentError(f"unsupported conversion from '{encoding}'") from None
    return codec


def _file_text(location: str, encoding: str) -> str:
    content, suffix = read_bytes(location), Path(location).suffix.lower()
    if suffix in _COMPRESSORS:
        with opening(location):
            content = _COMPRESSORS[suffix].decompress(content)
    try:
        return io.TextIOWrapper(io.BytesIO(content), _codec(encoding)).read()
    except UnicodeError:
        raise RError(
            f"'{location}' is not {encoding or 'UTF-8'} text",
            'Name its encoding, as in fileEncoding = "latin1" or fileEncoding = "UTF-16".'
            " For a workbook use read_excel(), and for R's own files load() or readRDS().",
        ) from None


def read_text(file: Value, encoding: str = "") -> str:
    """All the text that is left in a file, a URL or a connection. Every line ends in a newline."""
    if isinstance(file, Connection):
        if file.unread is not None:
            text, file.unread = file.unread, ""
            return text
        encoding = file.encoding or encoding
    text = _file_text(location_of(file), encoding)
    return text if text.endswith("\n") or not text else text + "\n"


def put_back(file: Value, text: str) -> None:
    """Leave some text for the next read of an open connection."""
    if isinstance(file, Connection) and file.unread is not None:
        file.unread = text


def lines_as_text(lines: Value) -> str:
    return "".join(f"{'NA' if line is None else line}\n" for line in as_strings(lines))


def text_to_read(file: Value | None, text: Value | None, encoding: str = "") -> str:
    """What a reader with both a `file` and a `text` argument is to read."""
    if file is not None:
        return read_text(file, encoding)
    if text is None:
        raise missing_argument("file")
    return lines_as_text(text)


def after_lines(text: str, count: int) -> str:
    """The text without its first lines."""
    parts = text.split("\n", min(count, len(text))) if count > 0 else [text]
    return parts[-1]


def write_text(file: Value, text: str, append: bool = False, encoding: str = "") -> None:
    """Write to a path or a connection. The path "" is the console."""
    if file.inherits("terminal"):
        (sys.stderr.write if as_floats(file)[0] == STDERR else write)(text)
        return None
    location = location_of(file)
    if not location:
        return write(text)
    if isinstance(file, Connection):
        append, encoding = append or file.is_writing, file.encoding or encoding
    codec = "utf-8" if encoding.lower() in ("", "utf-8") else _codec(encoding)
    content, suffix = text.encode(codec), Path(location).suffix.lower()
    if suffix in _COMPRESSORS:
        content = _COMPRESSORS[suffix].compress(content)
    return write_bytes(location, content, append)


def write_bytes(location: str, content: bytes, append: bool = False) -> None:
    with opening(location):
        scratch.write(local_path(location), content, append)
