"""Gathers the statements and branches that ran, across runs, calls and draws."""

from __future__ import annotations

import hashlib
import os
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from tint_py.api.files import FileError, replace_files
from tint_py.api.running.outlines import outline_of, written_name
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.resolver.program import CheckedProgram
from tint_py.simulator.watching.tally import Tally, total

STATEMENT, BRANCH, FUNCTION = "statement", "branch", "function"
# A file's identity, a kind, a line, a column, and a branch's outcome or a function's name.
Key = tuple[str, str, int, int, int | str]
Gathered = tuple[dict[str, str], list[tuple[Key, int]]]
_Part = tuple[str, int, int]  # Of a program: a kind, an offset, and a branch's outcome.

_PROGRAMS_REMEMBERED = 16
_gathering: list[Coverage] = []


@contextmanager
def coverage() -> Iterator[Coverage]:
    """Gather what every simulated run, call and draw inside reaches, in any thread."""
    covered = Coverage()
    _gathering.append(covered)
    try:
        yield covered
    finally:
        _gathering.remove(covered)
        covered._programs.clear()


def gathering() -> list[Coverage]:
    return list(_gathering)


class FileCoverage(NamedTuple):
    """How many invocations ran each thing, by its line and its column."""

    statements: dict[tuple[int, int], int]
    branches: dict[tuple[int, int], list[int]]  # True and then false, or each case of a switch.
    functions: dict[tuple[int, str], int]  # By its line and its name.

    @property
    def missed(self) -> list[int]:
        return sorted({line for (line, _), count in self.statements.items() if not count})

    @property
    def missed_branches(self) -> list[int]:
        return sorted({line for (line, _), counts in self.branches.items() if not all(counts)})


class Coverage:
    """It has every function of each program that ran, and prints as a table."""

    def __init__(self) -> None:
        self._counts: Counter[Key] = Counter()
        self._names: dict[str, str] = {}  # By identity, the name that each file was first given.
        self._programs: dict[CheckedProgram, dict[_Part, Key]] = {}  # The latest few.
        self._lock = threading.Lock()

    @property
    def files(self) -> dict[str, FileCoverage]:
        with self._lock:
            counts, names = sorted(self._counts.items()), self._shown_names()
        files = {name: FileCoverage({}, {}, {}) for name in sorted(names.values())}
        for (identity, kind, line, column, detail), count in counts:
            file = files[names[identity]]
            if kind == STATEMENT:
                file.statements[line, column] = count
            elif kind == BRANCH:
                file.branches.setdefault((line, column), []).append(count)
            else:
                file.functions[line, str(detail)] = count
        return files

    @property
    def missed(self) -> list[tuple[str, int]]:
        """The file and line of each statement that never ran."""
        return [(name, line) for name, file in self.files.items() for line in file.missed]

    @property
    def missed_branches(self) -> list[tuple[str, int]]:
        """The file and line of each branch with a way that was never taken."""
        return [(name, line) for name, file in self.files.items() for line in file.missed_branches]

    def lcov(self) -> str:
        return "".join(f"{line}\n" for item in self.files.items() for line in _lcov_record(*item))

    def write_lcov(self, path: str | os.PathLike[str]) -> None:
        """Write the tracefile that editors, CI services and `genhtml` read."""
        try:
            replace_files([(os.fspath(path), self.lcov().encode(errors="surrogateescape"))])
        except FileError as error:
            raise OSError(f"{os.fspath(path)}: {error.diagnostic.message}") from None

    def __str__(self) -> str:
        return table(self.files)

    def __repr__(self) -> str:
        return str(self)

    def exported(self) -> Gathered:
        """Plain data, for `merge` in another process."""
        with self._lock:
            return dict(self._names), list(self._counts.items())

    def merge(self, gathered: Gathered) -> None:
        with self._lock:
            self._names = gathered[0] | self._names
            for key, count in gathered[1]:
                self._counts[key] += count

    def add(self, program: CheckedProgram, sources: Sources, tally: Tally) -> None:
        """Take in one run."""
        with self._lock:
            keys, counts = self._programs.get(program) or self._meet(program, sources), self._counts
            for start, stretches in tally.statements.items():
                counts[keys[STATEMENT, start, 0]] += total(stretches)
            for decision, outcomes in tally.outcomes():
                for way, count in enumerate(outcomes):
                    counts[keys[BRANCH, decision.start, way]] += count
            for position, count in tally.calls().items():
                counts[keys[FUNCTION, position, 0]] += count

    def _meet(self, program: CheckedProgram, sources: Sources) -> dict[_Part, Key]:
        """List all that a program has, whether or not anything reaches it."""
        keys: dict[_Part, Key] = {}
        identities: dict[str, str] = {}
        for kind, offset, way in _parts_of(program):
            source = sources.at(offset)
            name, line, column = source.place(offset)
            if name not in identities:
                identities[name] = _identity(name, source)
                self._names.setdefault(identities[name], name)
            detail = written_name(source, offset) if kind == FUNCTION else way
            key = keys[kind, offset, way] = identities[name], kind, line, column, detail
            self._counts[key] += 0
        if len(self._programs) == _PROGRAMS_REMEMBERED:
            del self._programs[next(iter(self._programs))]
        self._programs[program] = keys
        return keys

    def _shown_names(self) -> dict[str, str]:
        names, seen = {}, Counter[str]()
        for identity, name in sorted(self._names.items()):
            if _is_unnamed(name):
                seen[name] += 1
                name += f" {seen[name]}" * (seen[name] > 1)
            elif identity != name and os.path.realpath(name) != identity:
                name = identity  # The current folder has changed.
            names[identity] = name
        return names


def _parts_of(program: CheckedProgram) -> Iterator[_Part]:
    for outline in map(outline_of, program.functions):
        yield FUNCTION, outline.position, 0
        yield from ((STATEMENT, start, 0) for start in outline.statements)
        for decision in outline.decisions.values():
            yield from ((BRANCH, decision.start, way) for way in range(decision.outcomes))


def _is_unnamed(name: str) -> bool:
    """As `<source>` and `<stdin>` are."""
    return name.startswith("<") and name.endswith(">")


def _identity(name: str, source: Source) -> str:
    """The same for every name of one file. Shaders that have no name are told apart by text."""
    if _is_unnamed(name):
        return name + hashlib.sha256(source.text.encode(errors="surrogatepass")).hexdigest()
    return os.path.realpath(name) if os.path.isfile(name) else name


def _on_one_line(name: str) -> str:
    return "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in name)


def _lcov_record(name: str, file: FileCoverage) -> Iterator[str]:
    """As in `man geninfo`. A line has the count of the part of it that ran most."""
    yield from ("TN:", f"SF:{_on_one_line(name)}")
    yield from (f"FN:{line},{function}" for line, function in file.functions)
    yield from (f"FNDA:{count},{function}" for (_, function), count in file.functions.items())
    yield from _found_and_hit("FN", file.functions.values())
    for line, on_line in groupby(file.branches.items(), lambda item: item[0][0]):
        for block, (_, counts) in enumerate(on_line):
            for way, count in enumerate(counts):
                yield f"BRDA:{line},{block},{way},{count if any(counts) else '-'}"
    yield from _found_and_hit("BR", [n for counts in file.branches.values() for n in counts])
    lines: dict[int, int] = defaultdict(int)
    tests = [(at, sum(counts)) for at, counts in file.branches.items()]
    for (line, _), count in [*file.statements.items(), *tests]:
        lines[line] = max(lines[line], count)
    yield from (f"DA:{line},{count}" for line, count in sorted(lines.items()))
    yield from _found_and_hit("L", lines.values())
    yield "end_of_record"


def _found_and_hit(prefix: str, counts: Iterable[int]) -> list[str]:
    are_hit = [count > 0 for count in counts]
    return [f"{prefix}F:{len(are_hit)}", f"{prefix}H:{sum(are_hit)}"]


def table(files: dict[str, FileCoverage]) -> str:
    rows = [["file", "statements", "branches", "missed lines"]]
    for name, file in files.items():
        partly = [f"{line}?" for line in file.missed_branches if line not in file.missed]
        rows.append([_on_one_line(name), *_shares([file]), ", ".join([*_ranges(file), *partly])])
    rows.append(["total", *_shares(files.values()), ""])
    a, b, c = (max(len(row[column]) for row in rows) for column in range(3))
    lines = [f"{w:<{a}}  {x:>{b}}  {y:>{c}}  {z}".rstrip() for w, x, y, z in rows]
    has_marks = any("?" in row[3] for row in rows)
    return "\n".join(lines + ["? marks a branch that never went one of its ways."] * has_marks)


def _shares(files: Iterable[FileCoverage]) -> Iterator[str]:
    files = list(files)
    statements = [count for file in files for count in file.statements.values()]
    ways = [count for file in files for counts in file.branches.values() for count in counts]
    for counts in (statements, ways):
        ran = len(counts) - counts.count(0)
        yield f"{ran}/{len(counts)} {100 * ran // len(counts) if counts else 100:>3}%"


def _ranges(file: FileCoverage) -> Iterator[str]:
    """Missed lines with no line between them that ran are one range."""
    missed = set(file.missed)
    for is_missed, group in groupby(
        sorted({line for line, _ in file.statements}), missed.__contains__
    ):
        first, *rest = group
        if is_missed:
            yield f"{first}-{rest[-1]}" if rest else str(first)
