"""Breaks long lines, each where its expression is most loosely joined."""

from __future__ import annotations

from tint_py.writer.wgsl.pieces import Fragment, text_of

WIDTH = 120

_INDENT = 4
_DEEPEST_INDENT = 4  # In levels, past that of the statement.
_SHORTEST_PIECE = 24  # To break sooner than this, after `=` or a bracket, gains too little room.
# From the loosest. A line ends with the first few, and starts with an operator.
_ENDINGS = [";", ",", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "(", "["]
_OPERATORS = ["->", "|| &&", "| ^ &", "== != < > <= >=", "<< >>", "+ -", "* / %"]
_TIGHTNESS = {
    **dict.fromkeys(_ENDINGS, len(_OPERATORS) + 2),
    **{";": 0, ",": 1},
    **{word: rank for rank, words in enumerate(_OPERATORS, 2) for word in words.split()},
}


def wrapped(fragments: list[Fragment]) -> list[Fragment]:
    out: list[Fragment] = []
    line: list[Fragment] = []
    indent = 0
    for fragment in fragments:
        if isinstance(fragment, str) and "\n" in fragment:
            out += [*_broken(line, indent), fragment]
            line, indent = [], len(fragment.rpartition("\n")[2])
        else:
            line.append(fragment)
    return out + _broken(line, indent)


def _broken(line: list[Fragment], indent: int) -> list[Fragment]:
    if indent + sum(len(text_of(fragment)) for fragment in line) <= WIDTH:
        return line
    depths = _depths(line)
    start, column = 0, indent
    while (index := _best_break(line, depths, start, column)) is not None:
        text = text_of(line[index])
        ends_line = text.strip() in _ENDINGS
        levels = min(max(depths[index] + (not ends_line), 1), _DEEPEST_INDENT)
        new_line = "\n" + " " * (indent + _INDENT * levels)
        line[index] = text.rstrip() + new_line if ends_line else new_line + text.lstrip()
        start, column = index + 1, len(text_of(line[index]).rpartition("\n")[2])
    return line


def _depths(line: list[Fragment]) -> list[int]:
    """How many brackets are open after each fragment. An index counts twice, to be kept whole."""
    depths, depth = [], 0
    for fragment in line:
        if isinstance(fragment, str):
            depth += sum(map(fragment.count, "([[")) + (fragment == "<")  # A comparison has blanks.
            depth -= sum(map(fragment.count, ")]]")) + (fragment == ">")
        depths.append(depth)
    return depths


def _best_break(line: list[Fragment], depths: list[int], start: int, column: int) -> int | None:
    """None if the rest fits. If no break comes soon enough, the first that there is."""
    choices: list[tuple[int, int, int]] = []
    margin = column
    for index in range(start, len(line)):
        fragment = line[index]
        word = fragment.strip() if isinstance(fragment, str) else ""
        end = column + len(text_of(fragment).rstrip()) * (word in _ENDINGS)
        may_break = word in _TIGHTNESS and fragment not in ("<", ">") and index + 1 < len(line)
        if may_break and (end <= WIDTH or not choices):
            is_early = _TIGHTNESS[word] == _TIGHTNESS["="] and end - margin < _SHORTEST_PIECE
            choices.append((depths[index] + is_early, _TIGHTNESS[word], -index))
        column += len(text_of(fragment))
        if column > WIDTH and choices:
            return -min(choices)[-1]
    return None
