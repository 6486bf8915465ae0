"""Shows diagnostics: as text with the source line and carets, in colour, or as JSON."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from typing import TextIO

from tint_py import Diagnostic
from tint_py.cli.streams import printable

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
# A generated shader may be one enormous line: show this much on either side of the start.
_CONTEXT = 100


def _width(text: str) -> int:
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def _window(diagnostic: Diagnostic) -> range:
    """The part of its line that is shown."""
    start = diagnostic.column - 1
    return range(max(start - _CONTEXT, 0), start + _CONTEXT)


def _shown(line: str, window: range, end: int) -> str:
    return ("..." if window.start else "") + printable(line[window.start : min(end, window.stop)])


def _underline(part: Diagnostic, window: range, mark: str) -> Piece:
    line = part.source_line
    end = part.end_column - 1 if part.end_line == part.line else len(line)
    left, right = (_width(_shown(line, window, offset)) for offset in (part.column - 1, end))
    return " " * left + mark * max(right - left, 1), _STYLES[part.severity]


def _pieces(diagnostic: Diagnostic) -> Iterator[Piece]:
    parts = [diagnostic, *sorted(diagnostic.notes, key=lambda note: note.severity == "help")]
    margin = max(len(str(part.line)) for part in parts) + 1
    gutter = (" " * margin + " | ", _GUTTER)
    place, window = ("", 0), range(0)  # Of the last line quoted.
    for part in parts:
        label = [
            (f"{part.severity}: ", _STYLES[part.severity]),
            (printable(part.message), "bold" if part is diagnostic else ""),
            (f" [{part.code}]" if part.code else "", ""),
            ("\n", ""),
        ]
        if part.severity == "help":
            yield from [(" " * margin + " = ", _GUTTER), *label]
        elif (part.file, part.line) == place and part.column - 1 in window:
            yield from [gutter, _underline(part, window, "-"), (" ", ""), *label]
        else:
            position = f":{part.line}:{part.column}" if part.line else ""
            yield from [(f"{printable(part.file)}{position}: ", "bold"), *label]
            if line := part.source_line:
                place, window = (part.file, part.line), _window(part)
                quoted = _shown(line, window, len(line)) + (
                    "..." if len(line) > window.stop else ""
                )
                yield from [(f"{part.line:>{margin}} | ", _GUTTER), (quoted.rstrip() + "\n", "")]
                mark = "^" if part is diagnostic else "-"
                yield from [gutter, _underline(part, window, mark), ("\n", "")]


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
        **({"code": diagnostic.code} if diagnostic.code else {}),
        "file": diagnostic.file,
        "range": {
            "start": {"line": diagnostic.line, "column": diagnostic.column},
            "end": {"line": diagnostic.end_line, "column": diagnostic.end_column},
        },
        "notes": [_as_object(note) for note in diagnostic.notes],
    }
