"""The named texts of a program, laid end to end in one space of offsets."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.core.diagnostics.problems import NOWHERE, Problem
from tint_py.core.limits import MAX_PARTS, MAX_SOURCE_LENGTH, SPARE_INSTRUCTIONS
from tint_py.core.native import i64

_LINE_BREAKS: Final = "\n\v\f\r\x85\u2028\u2029"  # WGSL § "Blankspace and Line Breaks"
# `#line 40 "lib.wgsl"`, or `# 40 "lib.wgsl" 2` as a C preprocessor writes it.
_LINE_DIRECTIVE: Final = (
    r'(?m)^[ \t]*(#[ \t]*(?:line[ \t]+)?([0-9]{1,9})(?:[ \t]+"((?:[^"\\\n]|\\.)*+)"[ \t0-9]*+)?)'
    r"[ \t]*+(?://.*)?$"
)
_STRIDE: Final = 1024  # Characters between the places whose line is remembered.


class _Lines:
    """Finds lines without a table of them all, which for a file of blank lines would be vast."""

    def __init__(self, text: str) -> None:
        self.text = _with_plain_line_breaks(text)
        self.marks = [(1, 0)]  # For each stride, the line that it starts in, and that line's start.
        for end in range(_STRIDE, len(text) + 1, _STRIDE):
            self.marks.append(self._find_from(len(self.marks) - 1, end))

    def find(self, index: int) -> tuple[int, int]:
        """The number of the line that holds an index, and the index at which it starts."""
        return self._find_from(index // _STRIDE, index)

    def _find_from(self, mark: i64, index: int) -> tuple[int, int]:
        line, start = self.marks[mark]
        line += self.text.count("\n", mark * _STRIDE, index)
        return line, self.text.rfind("\n", mark * _STRIDE, index) + 1 or start


def _with_plain_line_breaks(text: str) -> str:
    """Text of the same length, in which each line ends with a line feed."""
    text = text.replace("\r\n", " \n")
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    return text


class Source:
    def __init__(self, name: str, text: str, base: int) -> None:
        self.name = name
        self.text = text
        self.code = text  # What is parsed: the text, with any `#line` directives blanked.
        self.base = base
        self.is_shader = True  # A file of code: not a host's constants, nor a `wesl.toml`.
        self._lines: _Lines | None = None
        self._quoted: dict[int, str] = {}  # Diagnostics share a line, which may be the whole file.
        # From each `#line` on: the line that holds it, a file's name, and what to add to a line.
        self._renumberings = [(0, name, 0)]

    def follow_line_directives(self) -> None:
        import re

        lines = self._indexed()
        pieces, done, name = [], 0, self.name
        for found in re.finditer(_LINE_DIRECTIVE, lines.text):
            start, end = found.span(1)
            pieces += [self.text[done:start], " " * (end - start)]
            done = end
            if found[3]:
                name = re.sub(r'\\([\\"])', r"\1", found[3])
            line = lines.find(start)[0]
            self._renumberings.append((line, name, int(found[2]) - line - 1))
        self.code = "".join(pieces) + self.text[done:]

    def locate(self, offset: int) -> tuple[int, int]:
        """The line and column in this text of a program offset, both from 1."""
        line, start = self._indexed().find(offset - self.base)
        return line, offset - self.base - start + 1

    def place(self, offset: int) -> tuple[str, int, int]:
        """The file, line and column to show for an offset, which `#line` may have changed."""
        from bisect import bisect_right

        line, column = self.locate(offset)
        _, name, shift = self._renumberings[bisect_right(self._renumberings, (line,)) - 1]
        return name, line + shift, column

    def line_text(self, offset: int) -> str:
        lines = self._indexed()
        start = lines.find(offset - self.base)[1]
        if start not in self._quoted:
            end = lines.text.find("\n", start) + 1 or len(self.text)
            self._quoted[start] = self.text[start:end].rstrip(_LINE_BREAKS)
        return self._quoted[start]

    def _indexed(self) -> _Lines:
        if self._lines is None:
            self._lines = _Lines(self.text)
        return self._lines


class Sources:
    def __init__(
        self, named_texts: list[tuple[str, str]], line_directives: bool = False, main: int = -1
    ) -> None:
        self.files: list[Source] = []
        self.length = 0
        self.tokens = 0  # In the files that `reader/wgsl/size.py` has had cause to count.
        self.files_counted = 0
        self.missing: set[str] = set()  # The files that the linker looked for in vain.
        self._bases: list[int] = []
        self._line_directives = line_directives
        for name, text in named_texts:
            self.add(name, text)
        self.main = self.files[main]  # Where a problem with no position of its own is reported.

    def __reduce__(self) -> tuple[object, ...]:
        """A batch's workers send these back with a reflection."""
        texts = [(source.name, source.text) for source in self.files]
        return Sources, (texts, self._line_directives, self.files.index(self.main))

    def add(self, name: str, text: str) -> Source:
        source = Source(name, text, self.length)
        self.files.append(source)
        self._bases.append(self.length)
        self.length += len(text) + 1  # The end of a file is a position of its own.
        if self._line_directives and self.length <= MAX_SOURCE_LENGTH:
            source.follow_line_directives()
        return source

    def mention(self, name: str) -> bool:
        """Whether a shader's text has this word outside a line comment, even in removed code."""
        import re

        word = re.compile(rf"//.*|\b({re.escape(name)})\b")
        texts = [source.text for source in self.files if source.is_shader and name in source.text]
        return any(any(word.findall(text)) for text in texts)

    def instruction_limit(self) -> int:
        return min(SPARE_INSTRUCTIONS + self.length, MAX_PARTS - self.tokens)

    def at(self, offset: int) -> Source:
        from bisect import bisect_right

        return self.files[bisect_right(self._bases, offset) - 1]

    def diagnose(self, problems: list[Problem]) -> list[Diagnostic]:
        """Give problems their lines and columns, in source order."""
        if not problems:
            return []
        ordered = sorted(problems, key=lambda problem: problem.start)
        return [self._diagnostic(p, self.main.base, self.main.base) for p in ordered]

    def _diagnostic(self, problem: Problem, start: int, end: int) -> Diagnostic:
        """A problem with no position of its own takes the one given."""
        if problem.start != NOWHERE:
            start, end = problem.start, problem.end
        source = self.at(start)
        name, line, column = source.place(start)
        end_line, end_column = source.locate(end)
        return Diagnostic(
            problem.severity,
            problem.message,
            name,
            line,
            column,
            line + end_line - source.locate(start)[0],
            end_column,
            tuple(self._diagnostic(note, start, end) for note in problem.notes),
            "" if problem.start == NOWHERE else source.line_text(start),
            problem.code,
        )
