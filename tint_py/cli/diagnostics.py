"""Shows diagnostics: as text with the source line and carets, in colour, or as JSON."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from typing import TextIO

from tint_py import Diagnostic

# Text, and the Rich style that it has on a terminal.
Piece = tuple[str, str]

_STYLES = {
    "error": "bold red",
    "warning": "bold yellow",
    "info": "bold cyan",
    "note": "bold cyan",
    "help": "bold green",
}
_GUTTER = "bold blue"
_TAB = "    "
# A generated shader may be one enormous line: show this much on either side of the start.
_CONTEXT = 100
_LONGEST_MESSAGE = 1000


def printable(text: str) -> str:
    """Text in which no character can move the cursor, restyle the terminal or reorder the line."""
    if text.isprintable():
        return text
    return "".join(
        _TAB if c == "\t" else c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text
    )


def _width(text: str) -> int:
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def _excerpt(diagnostic: Diagnostic, margin: int) -> Iterator[Piece]:
    line, start = diagnostic.source_line, diagnostic.column - 1
    end = diagnostic.end_column - 1 if diagnostic.end_line == diagnostic.line else len(line)
    first, last = max(start - _CONTEXT, 0), start + _CONTEXT
    before = ("..." if first else "") + printable(line[first:start])
    marked = printable(line[start : min(end, last)])
    after = printable(line[end:last]) + ("..." if last < len(line) else "")
    yield f"{diagnostic.line:>{margin}} | ", _GUTTER
    yield (before + marked + after).rstrip() + "\n", ""
    yield " " * margin + " | " + " " * _width(before), _GUTTER
    yield "^" * max(_width(marked), 1), _STYLES[diagnostic.severity]
    yield "\n", ""


def _pieces(diagnostic: Diagnostic) -> Iterator[Piece]:
    margin = max(len(str(part.line)) for part in (diagnostic, *diagnostic.notes)) + 1
    for part in (diagnostic, *diagnostic.notes):
        message = printable(part.message[:_LONGEST_MESSAGE])
        message += "..." if len(part.message) > _LONGEST_MESSAGE else ""
        if part.severity == "help":
            yield " " * margin + " = ", _GUTTER
        else:
            yield f"{printable(part.file)}:{part.line}:{part.column}: ", "bold"
        yield f"{part.severity}: ", _STYLES[part.severity]
        yield message, "bold" if part is diagnostic else ""
        yield "\n", ""
        if part.severity != "help" and part.source_line:
            yield from _excerpt(part, margin)


def as_text(diagnostics: Iterable[Diagnostic]) -> str:
    return "".join(text for diagnostic in diagnostics for text, _ in _pieces(diagnostic))


def print_in_color(diagnostics: Iterable[Diagnostic], stream: TextIO) -> None:
    from rich.console import Console
    from rich.text import Text

    text = Text.assemble(*(piece for diagnostic in diagnostics for piece in _pieces(diagnostic)))
    console = Console(file=stream, force_terminal=True, color_system="standard", no_color=False)
    console.print(text, end="", soft_wrap=True)


def as_json(diagnostics: Iterable[Diagnostic]) -> str:
    import json

    return json.dumps([_as_object(diagnostic) for diagnostic in diagnostics], indent=2) + "\n"


def _as_object(diagnostic: Diagnostic) -> dict[str, object]:
    return {
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "file": diagnostic.file,
        "range": {
            "start": {"line": diagnostic.line, "column": diagnostic.column},
            "end": {"line": diagnostic.end_line, "column": diagnostic.end_column},
        },
        "notes": [_as_object(note) for note in diagnostic.notes],
    }
