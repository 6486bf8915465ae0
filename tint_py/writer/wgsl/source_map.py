"""A version 3 source map (ECMA-426), whose columns count UTF-16 units."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from typing import Any

from tint_py.core.diagnostics.problems import NOWHERE
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.writer.wgsl.pieces import Fragment, Identifier, Traced, text_of

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# Editors and debuggers break lines only here, though WGSL has more line breaks.
_LINE_BREAK = re.compile(r"\r\n?|\n")
_SURROGATE_PAIR = re.compile("[\U00010000-\U0010ffff]")


class _Original:
    def __init__(self, source: Source, index: int) -> None:
        self.source = source
        self.index = index
        self._line_starts = [0, *[found.end() for found in _LINE_BREAK.finditer(source.text)]]
        self._pairs = [found.start() for found in _SURROGATE_PAIR.finditer(source.text)]

    def position(self, origin: int) -> list[int]:
        """The file, line and column, all from 0."""
        offset = origin - self.source.base
        line = bisect_right(self._line_starts, offset) - 1
        start = self._line_starts[line]
        pairs = bisect_left(self._pairs, offset) - bisect_left(self._pairs, start)
        return [self.index, line, offset - start + pairs]

    def name(self, origin: int) -> str:
        text = self.source.text
        start = end = origin - self.source.base
        while end < len(text) and ("_" + text[end]).isidentifier():
            end += 1
        return text[start:end]


def source_map(fragments: list[Fragment], sources: Sources) -> dict[str, Any]:
    files = [source for source in sources.files if source.is_shader]
    originals = {source: _Original(source, index) for index, source in enumerate(files)}
    names: dict[str, int] = {}
    lines: list[list[str]] = [[]]
    column = 0
    previous = [0] * 5  # A segment's fields count from those of the one before.
    for fragment in fragments:
        if isinstance(fragment, Traced):
            fields, origin = [column], fragment.origin
            original = None if origin == NOWHERE else originals.get(sources.at(origin))
            if original is not None:
                fields += original.position(origin)
                if isinstance(fragment, Identifier):
                    fields.append(names.setdefault(original.name(origin), len(names)))
            lines[-1].append("".join(_vlq(field - previous[i]) for i, field in enumerate(fields)))
            previous[: len(fields)] = fields
        *ended, last = text_of(fragment).split("\n")
        if ended:
            lines += [[] for _ in ended]
            column = previous[0] = 0
        column += len(last.encode("utf-16-le")) // 2
    return {
        "version": 3,
        "sources": [source.name for source in files],
        "sourcesContent": [source.text for source in files],
        "names": list(names),
        "mappings": ";".join(map(",".join, lines)),
    }


def _vlq(number: int) -> str:
    """The sign in the lowest bit, then five bits a digit, with a sixth that says more follow."""
    bits = abs(number) << 1 | (number < 0)
    text = ""
    while bits >= 32:
        text += _BASE64[32 | bits & 31]
        bits >>= 5
    return text + _BASE64[bits]
