"""Breaks a long line at its spaces. The text has no strings, so any space will do."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.native import i64

WIDTH: Final = 110
_LEAST: Final = 30  # Characters on a line, however far it is indented.

_SPACE: Final = 1
_OPENING: Final = 2
_CLOSING: Final = 3
_OPERATOR: Final = 4
_CHARACTERS: Final = {_SPACE: " ", _OPENING: "([{", _CLOSING: ")]}", _OPERATOR: ",+-*/&|?:"}
_ROLE_OF: Final = {ord(each): role for role, text in _CHARACTERS.items() for each in text}
_ROLES: Final = bytes([_ROLE_OF.get(code, 0) for code in range(128)])


def wrapped(line: str) -> str:
    is_comment = line.startswith("//")
    indent: i64 = len(line) - len(line.lstrip())
    margin = "//   " if is_comment else line[:indent] + "    "
    room: i64 = max(WIDTH - len(margin), _LEAST)
    codes = line.encode("ascii", "replace")
    pieces: list[str] = []
    start: i64 = indent
    while len(line) - start > room:
        end = (
            line.rfind(" ", start, start + room) if is_comment else _best_space(codes, start, room)
        )
        end = end if end > start else line.find(" ", start + room)
        if end < 0:
            break
        pieces.append(line[start:end])
        start = end + 1
    return line[:indent] + ("\n" + margin).join(pieces + [line[start:]])


def _best_space(codes: bytes, start: i64, room: i64) -> int:
    """The last of the least nested ones that follow a comma or an operator."""
    best: i64 = -1
    depth: i64 = 0
    least = room
    roles = _ROLES
    for index in range(start, start + room):
        role: i64 = roles[codes[index]]
        if role == _SPACE:
            if depth <= least and index - start >= _LEAST and roles[codes[index - 1]] == _OPERATOR:
                best, least = index, depth
        elif role == _OPENING:
            depth += 1
        elif role == _CLOSING:
            depth -= 1
    return best
