"""Indents lines by their braces, and breaks the long ones.

The text has no strings, so any space will do for a break.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.allowance import Allowance
from tint_py.core.native import StringWriter, i64

_WIDTH: Final = 110
_INDENT: Final = "    "
_LEAST: Final = 30  # Characters on a line, however far it is indented.
_OPERATORS: Final = b",+-*/&|?:"


def opens(line: str) -> bool:
    return ord(line[len(line) - 1]) == ord("{")


def closes(line: str) -> bool:
    return ord(line[0]) == ord("}")


def laid_out(paragraphs: list[list[str]], allowance: Allowance) -> str:
    """An empty line parts each paragraph from the next."""
    text, margins = StringWriter(), [""]
    depth: i64 = 0
    for index, lines in enumerate(paragraphs):
        if index:
            text.append(ord("\n"))
        for line in lines:
            depth -= i64(closes(line))
            if depth == len(margins):
                margins.append(margins[-1] + _INDENT)
            margin = margins[depth]
            allowance.spend(len(margin))
            if len(margin) + len(line) <= _WIDTH:
                text.write(margin)
                text.write(line)
            else:
                _write_broken(text, margin + line)
            text.append(ord("\n"))
            depth += i64(opens(line))
    return text.getvalue()


def _write_broken(text: StringWriter, line: str) -> None:
    is_comment = line.startswith("//")
    indent: i64 = len(line) - len(line.lstrip())
    margin = "//   " if is_comment else line[:indent] + _INDENT
    room: i64 = max(_WIDTH - len(margin), _LEAST)
    codes = line.encode("ascii", "replace")
    text.write(line[:indent])
    start: i64 = indent
    while len(line) - start > room:
        end = (
            line.rfind(" ", start, start + room) if is_comment else _best_space(codes, start, room)
        )
        end = end if end > start else line.find(" ", start + room)
        if end < 0:
            break
        text.write(line[start:end])
        text.append(ord("\n"))
        text.write(margin)
        start = end + 1
    text.write(line[start:])


def _best_space(codes: bytes, start: i64, room: i64) -> int:
    """The last of the least nested ones that follow a comma or an operator."""
    best: i64 = -1
    depth: i64 = 0
    least = room
    for index in range(start, start + room):
        code: i64 = codes[index]
        if ord(")") < code and code | 32 < ord("{"):  # Most are neither a space nor a bracket.
            continue
        if code == ord(" "):
            if depth <= least and index - start >= _LEAST and codes[index - 1] in _OPERATORS:
                best, least = index, depth
        elif code in (ord("("), ord("["), ord("{")):
            depth += 1
        elif code in (ord(")"), ord("]"), ord("}")):
            depth -= 1
    return best
