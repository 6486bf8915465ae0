"""Writes to what cannot be replaced as a file is: standard streams, pipes and terminals."""

from __future__ import annotations

import os
import sys

from tint_py.api.files import FileError, writing
from tint_py.core.annotations import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typing import IO, BinaryIO, TextIO

STANDARD_OUTPUT = (None, "", "-", "/dev/stdout", "/dev/fd/1")  # As -o may name it.

_TAB = "    "


def printable(text: str) -> str:
    """Text in which no character can move the cursor, restyle the terminal or reorder the line."""
    if text.isprintable():
        return text
    return "".join(
        _TAB if c == "\t" else c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text
    )


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.replace("\r\n", "\n").split("\n")))


def is_terminal(stream: IO[Any] | None) -> bool:
    """A standard stream is None if it was closed when the command started."""
    return stream is not None and stream.isatty()


def wants_color(choice: str, stream: TextIO | None) -> bool:
    if choice != "auto":
        return choice == "always"
    is_refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(stream) and not is_refused


def is_stream(path: str) -> bool:
    """A device or pipe must be written to, not replaced, as must a file behind /dev/stdout."""
    is_descriptor = path == "-" or path.startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/"))
    return is_descriptor or (os.path.exists(path) and not os.path.isfile(path))


def encoded(content: str | bytes) -> bytes:
    # A file's name may hold bytes that are not UTF-8.
    return content.encode(errors="backslashreplace") if isinstance(content, str) else content


def write_output(path: str, content: str | bytes) -> None:
    """Write what was made from a shader, which may hold anything, to a path that `is_stream`."""
    if path == "-":
        write_standard(sys.stdout, _fit_for(sys.stdout, "<stdout>", content))
    else:
        with writing(path), open(path, "ab") as stream:
            stream.write(encoded(_fit_for(stream, path, content)))


def _fit_for(stream: TextIO | BinaryIO | None, name: str, content: str | bytes) -> str | bytes:
    if not is_terminal(stream):
        return content
    if isinstance(content, bytes):
        raise FileError(name, "not writing a binary to a terminal: give -o FILE")
    return printable_lines(content)


def write_standard(stream: TextIO | None, content: str | bytes) -> None:
    """Write to standard output or standard error, as it is."""
    name = "<stdout>" if stream is sys.stdout else "<stderr>"
    if stream is None:
        raise FileError(name, "cannot write it: it is closed")
    with writing(name):
        try:
            rest = memoryview(encoded(content))
            while rest:  # Under `python -u` there is no buffer, and a write may take only a part.
                rest = rest[stream.buffer.write(rest) :]
            stream.buffer.flush()
        except OSError:
            # Python flushes the stream again at exit, and would print a traceback.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            raise
