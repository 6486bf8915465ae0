"""A profile by line, and how it shows itself: as text, through Rich, and in a notebook."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tint_py.core.diagnostics.problems import Span, abbreviate
from tint_py.core.diagnostics.sources import Sources

Listing = dict[str, dict[int, str]]  # By file and line.

_LINE_BREAK = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")
_LONGEST_LINE = 160
_HEADINGS = ["line", "count", "active", "bytes", "segments", "conflicts"]
_CAVEAT = "These are counts on a model, not times."
_LOW_SHARE = 0.5


class LineProfile(NamedTuple):
    """The counts of the statements that start on one line.

    Attributes:
        count: How often an invocation ran it.
        active: The share of the lanes that did, in the subgroups where any did.
        bytes: Those of storage buffers that it loaded and stored.
        segments: The 128-byte lines of storage that each subgroup's access touched.
        conflicts: The extra turns that its accesses took on the banks of workgroup memory.
    """

    count: int  # type: ignore[assignment]
    active: float
    bytes: int = 0
    segments: int = 0
    conflicts: int = 0


class _Row(NamedTuple):
    cells: list[str]
    text: str
    counts: LineProfile | None


class Profile:
    """`files` has the lines of each file, by number, and `lines` those of the main one."""

    def __init__(self, files: dict[str, dict[int, LineProfile]], main: str, text: Listing) -> None:
        self.files = files
        self.lines = files.get(main, {})
        self._text = text

    @property
    def total(self) -> LineProfile:
        """Of all lines together."""
        lines = [line for file in self.files.values() for line in file.values() if line.count]
        count, _, *costs = [sum(column) for column in zip(LineProfile(0, 0), *lines, strict=True)]
        occupied = sum(line.count / line.active for line in lines)
        return LineProfile(count, count / (occupied or 1), *costs)

    def _rows(self) -> Iterator[_Row]:
        for file, lines in self._text.items():
            yield _Row([""] * len(_HEADINGS), _harmless(file), None)
            for number, text in lines.items():
                counts = self.files.get(file, {}).get(number)
                yield _Row([str(number), *_cells(counts)], _harmless(text), counts)
        yield _Row(["total", *_cells(self.total)], "", None)

    def __str__(self) -> str:
        rows = [_Row(_HEADINGS, "", None), *self._rows()]
        widths = [max(len(row.cells[n]) for row in rows) for n in range(len(_HEADINGS))]
        lines = ["  ".join([*map(str.rjust, row.cells, widths), row.text]).rstrip() for row in rows]
        return "\n".join([*lines, _CAVEAT])

    __repr__ = __str__

    def __rich__(self) -> Any:
        from rich.table import Table
        from rich.text import Text

        table = Table(box=None, caption=_CAVEAT, caption_justify="left", pad_edge=False)
        for heading in _HEADINGS:
            table.add_column(heading, justify="right", no_wrap=True)
        table.add_column(overflow="fold")
        for row in self._rows():
            # Rich would read a plain string as markup.
            cells = [Text(cell, "bold red" * flag) for cell, flag in _flagged(row)]
            style = "bold" if not row.cells[0].isdigit() else "dim" * (row.cells[1] == "0")
            table.add_row(*cells, Text(row.text), style=style)
        return table

    def _repr_html_(self) -> str:
        rows = ["".join(f"<th>{heading}</th>" for heading in [*_HEADINGS, ""])]
        for row in self._rows():
            cells = [f"<td>{f'<mark>{c}</mark>' if flag else c}</td>" for c, flag in _flagged(row)]
            style = "text-align: left; white-space: pre; font-family: monospace"
            rows.append("".join(cells) + f'<td style="{style}">{html.escape(row.text)}</td>')
        body = "\n".join(f"<tr>{row}</tr>" for row in rows)
        return f"<table><caption>{_CAVEAT}</caption>\n{body}\n</table>"


def _cells(counts: LineProfile | None) -> list[str]:
    if counts is None:
        return [""] * len(LineProfile._fields)
    costs = [f"{cost:,}" if cost else "" for cost in counts[2:]]
    return [f"{counts.count:,}", f"{counts.active:.0%}" if counts.count else "", *costs]


def _flagged(row: _Row) -> Iterator[tuple[str, bool]]:
    """Each cell, and whether it shows waste: idle lanes, segments mostly unused, or conflicts."""
    count, active, size, segments, conflicts = row.counts or LineProfile(0, 0)
    is_idle, is_scattered = count > 0 and active < _LOW_SHARE, size < segments * 128 * _LOW_SHARE
    return zip(row.cells, [False, False, is_idle, False, is_scattered, conflicts > 0], strict=True)


def _harmless(text: str) -> str:
    """With nothing that could move a terminal's cursor or restyle it."""
    text = abbreviate(text, _LONGEST_LINE).expandtabs(4)
    return "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text)


def listing(sources: Sources, spans: list[Span]) -> Listing:
    """The lines that some spans reach."""
    found: Listing = {}
    for span in spans:
        source = sources.at(span.start)
        breaks = _LINE_BREAK.finditer(source.text, span.start - source.base, span.end - source.base)
        for offset in [span.start, *(source.base + each.end() for each in breaks)]:
            file, line, _ = source.place(offset)
            found.setdefault(file, {})[line] = source.line_text(offset)
    return found
