"""The named texts of a program, laid end to end in one space of offsets."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Final

from tint_py.core.diagnostics import Diagnostic
from tint_py.core.problems import NOWHERE, Problem

_LINE_BREAKS: Final = "\n\v\f\r\x85\u2028\u2029"


class Source:
    def __init__(self, name: str, text: str, base: int) -> None:
        self.name = name
        self.text = text
        self.base = base
        self.is_generated = False  # We wrote its text, as for a host's constants.
        self._line_starts: list[int] = []
        self._lines: dict[int, str] = {}  # Diagnostics share a line, which may be the whole file.

    def locate(self, offset: int) -> tuple[int, int]:
        """The line and column of a program offset, both from 1."""
        if not self._line_starts:
            breaks = re.finditer(f"\r\n|[{_LINE_BREAKS}]", self.text)
            self._line_starts = [0] + [found.end() for found in breaks]
        line = bisect_right(self._line_starts, offset - self.base)
        return line, offset - self.base - self._line_starts[line - 1] + 1

    def line_text(self, line: int) -> str:
        """The text of a line that `locate` gave."""
        if line not in self._lines:
            starts = self._line_starts
            end = starts[line] if line < len(starts) else len(self.text)
            self._lines[line] = self.text[starts[line - 1] : end].rstrip(_LINE_BREAKS)
        return self._lines[line]


class Sources:
    def __init__(self, named_texts: list[tuple[str, str]]) -> None:
        self.files: list[Source] = []
        self.length = 0
        for name, text in named_texts:
            self.files.append(Source(name, text, self.length))
            self.length += len(text) + 1  # The end of a file is a position of its own.
        self.main = self.files[-1]  # Where a problem with no position of its own is reported.

    def at(self, offset: int) -> Source:
        return next(source for source in reversed(self.files) if source.base <= offset)

    def diagnose(self, problems: list[Problem]) -> list[Diagnostic]:
        """Give problems their lines and columns, in source order."""
        ordered = sorted(problems, key=lambda problem: problem.start)
        return [self._diagnostic(p, self.main.base, self.main.base) for p in ordered]

    def _diagnostic(self, problem: Problem, start: int, end: int) -> Diagnostic:
        """A problem with no position of its own takes the one given."""
        if problem.start != NOWHERE:
            start, end = problem.start, problem.end
        source = self.at(start)
        line, column = source.locate(start)
        end_line, end_column = source.locate(end)
        return Diagnostic(
            problem.severity,
            problem.message,
            source.name,
            line,
            column,
            end_line,
            end_column,
            tuple(self._diagnostic(note, start, end) for note in problem.notes),
            "" if problem.start == NOWHERE else source.line_text(line),
        )
