"""Breaks a long line at its spaces. The text has no strings, so any space will do."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.native import i64

WIDTH: Final = 110
_LEAST: Final = 30  # Characters on a line, however far it is indented.


def wrapped(line: str) -> str:
    is_comment = line.startswith("//")
    indent: i64 = len(line) - len(line.lstrip())
    margin = "//   " if is_comment else line[:indent] + "    "
    room: i64 = max(WIDTH - len(margin), _LEAST)
    pieces: list[str] = []
    start: i64 = indent
    while len(line) - start > room:
        end = line.rfind(" ", start, start + room) if is_comment else _best_space(line, start, room)
        end = end if end > start else line.find(" ", start + room)
        if end < 0:
            break
        pieces.append(line[start:end])
        start = end + 1
    return line[:indent] + ("\n" + margin).join(pieces + [line[start:]])


def _best_space(line: str, start: i64, room: i64) -> int:
    """The last of the least nested ones that follow a comma or an operator."""
    best: i64 = -1
    depth: i64 = 0
    least = room
    for index in range(start, start + room):
        character = line[index]
        if character in "([{":
            depth += 1
        elif character in ")]}":
            depth -= 1
        elif character == " " and line[index - 1] in ",+-*/&|?:" and depth <= least:
            is_early = index - start < _LEAST
            best, least = (best, least) if is_early else (index, depth)
    return best
