"""Checks `probe`, `profile` and `trace_only`, and sets watchers on a run for them."""

from __future__ import annotations

import operator
import os
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from tint_py.api.running.coverage import gathering
from tint_py.api.running.outlines import outlines_of, written_name
from tint_py.core.diagnostics.problems import one_of
from tint_py.core.diagnostics.suggestions import did_you_mean
from tint_py.core.language.stages import FRAGMENT, VERTEX
from tint_py.ir import nodes as ir
from tint_py.resolver.program import CheckedProgram
from tint_py.simulator.executing.state import RunState
from tint_py.simulator.values import Numbers, spell
from tint_py.simulator.watching import probes
from tint_py.simulator.watching.hooks import Watcher
from tint_py.simulator.watching.profile import Profile
from tint_py.simulator.watching.profiler import Profiler
from tint_py.simulator.watching.reads import TracedReads
from tint_py.simulator.watching.tally import Tally

Places = str | int | range | Iterable[str | int | range] | None

_LINES = re.compile(r"(?:(.+):)?([0-9]{1,9})(?:-([0-9]{1,9}))?", re.DOTALL)
_ROWS_SHOWN = 256


class Wishes(NamedTuple):
    """What the caller wants to be shown."""

    trace: Any = None
    trace_only: Places = None
    probe: Places = None
    profile: bool = False


class Instruments:
    """`size` is that of the frame, in a draw."""

    def __init__(
        self,
        program: CheckedProgram,
        shader: ir.Shader,
        state: RunState,
        wishes: Wishes,
        size: tuple[int, int] | None = None,
    ) -> None:
        self.program = program
        self.shader = shader
        self.state = state
        self.sources = state.sources
        self.coverages = gathering()
        self.probes: dict[Any, probes.Probe] = {}
        self.profiler: Profiler | None = None
        wanted, narrowing = _listed("probe", wishes.probe), _listed("trace_only", wishes.trace_only)
        if narrowing and wishes.trace is None:
            raise ValueError("trace_only narrows a trace, so it needs trace")
        counts = bool(self.coverages or wishes.profile)
        if not counts and not wanted and wishes.trace is None:
            return
        self.outlines = outlines_of(program, shader)
        watchers: list[Watcher] = []
        if wishes.trace is not None:
            watchers.append(TracedReads(self.outlines, self.sources))
        if tests := [self._place(each) for each in narrowing]:
            state.is_traced = cache(lambda offset: any(test(offset) for test in tests))
        if counts:
            self.tally = Tally(self.outlines, state.survey.spans)
            self.profiler = Profiler(self.tally, state.survey) if wishes.profile else None
            watchers += [self.tally, *filter(None, [self.profiler])]
        room = probes.Room()
        self.probes = {key: self._probe(key, room, size) for key in dict.fromkeys(wanted)}
        state.set_watchers([*state.watchers, *watchers, *self.probes.values()])

    def results(self) -> tuple[dict[Any, Numbers], Profile | None]:
        """The probes and the profile. This also hands the run to whatever gathers coverage."""
        for covered in self.coverages:
            covered.add(self.program, self.sources, self.tally)
        profile = (
            self.profiler.profile(self.sources, self._main_offset()) if self.profiler else None
        )
        return {key: probe.result() for key, probe in self.probes.items()}, profile

    def _main_offset(self) -> int:
        """In the main file, which `#line` may have made several: then where the entry point is."""
        main, entry = self.sources.main, self.shader.functions[-1].position
        return entry if self.sources.at(entry) is main else main.base

    def _line(self, offset: int) -> tuple[str, int]:
        return self.sources.at(offset).place(offset)[:2]

    def _place(self, given: str | int | range) -> Callable[[int], bool]:
        """Whether an offset is in a function, or on some lines."""
        if isinstance(given, str) and not (found := _LINES.fullmatch(given)):
            return self._function(given)
        file, lines = None, given
        if isinstance(given, str):
            assert found is not None
            file, lines = found[1], range(int(found[2]), int(found[3] or found[2]) + 1)
        numbers = lines if isinstance(lines, range) else [lines]
        name = self._line(self._main_offset())[0] if file is None else self._file(file)
        return lambda offset: (at := self._line(offset))[0] == name and at[1] in numbers

    def _function(self, name: str) -> Callable[[int], bool]:
        """By its name in the linked program, or else in its own file."""
        outlines = self.outlines.values()
        spans = [each.span for each in outlines if each.name == name] or [
            each.span
            for each in outlines
            if written_name(self.sources.at(each.position), each.position) == name
        ]
        if not spans:
            hint = did_you_mean(name, [each.name for each in outlines])
            raise ValueError(f"this run reaches no function {name!r}" + (hint and f": {hint}"))
        return lambda offset: any(span.start <= offset < span.end for span in spans)

    def _file(self, given: str) -> str:
        """The end of a path will do."""
        offsets = [
            at for each in self.outlines.values() for at in [each.position, *each.statements]
        ]
        files = sorted({self._line(offset)[0] for offset in offsets})
        if given in files:
            return given
        ending, real = os.sep + os.path.normpath(given), os.path.realpath(given)
        found = [file for file in files if os.path.realpath(file) == real]
        found = found or [file for file in files if os.path.abspath(file).endswith(ending)]
        if len(found) != 1:
            fault = "several files are called" if found else "this run reaches no file"
            raise ValueError(f"{fault} {given!r}: expected {one_of(found or files)}")
        return found[0]

    def _probe(self, key: Any, room: probes.Room, size: tuple[int, int] | None) -> probes.Probe:
        is_name = isinstance(key, str) and not _LINES.fullmatch(key)
        sites = self._sites_of_name(key) if is_name else self._sites_of_line(key)
        stages = {function.stage: function for function in self.shader.entry_points()}
        in_fragments = ir.reachable(stages[FRAGMENT]) if FRAGMENT in stages else []
        pictured = [site for site in sites if site.function in in_fragments]
        sites = pictured or sites
        if len(types := {site.type: site for site in sites}) > 1:
            places = [(type, *self._line(site.at.start)) for type, site in types.items()]
            listed = ", ".join(f"a '{type}' at {file}:{line}" for type, file, line in places)
            raise ValueError(f"the probe {key!r} is {listed}: give {_narrower(key, sites)}")
        if pictured and size:
            return probes.PictureProbe(sites, room, size)
        return probes.RowProbe(sites, room, 2 if VERTEX in stages else 3)

    def _sites_of_name(self, key: str) -> list[probes.ProbeSite]:
        function, _, name = key.rpartition(":")
        name, *members = name.split(".")
        sites = list(probes.named_sites(self.outlines, self.state.survey.spans))
        if function:
            is_inside = self._function(function)
            sites = [site for site in sites if is_inside(site.at.start)]
        if found := [site for site in sites if site.name == name]:
            for member in members:
                found = self._parts(key, found, member)
            return found
        hint = did_you_mean(name, {site.name for site in sites})
        hint = hint or "give a 'let', a 'var', a parameter or a line"
        raise ValueError(f"nothing that this run reaches sets {key!r}: {hint}")

    def _parts(self, key: str, sites: list[probes.ProbeSite], name: str) -> list[probes.ProbeSite]:
        for site in sites:
            if site.stores_an_array():
                file, line = self._line(site.at.start)
                fault = f"has a whole '{site.type}' at {file}:{line}"
                raise ValueError(f"the probe {key!r} {fault}, with no member {name!r}: give a line")
        having = [(site, index) for site in sites if (index := site.index_of(name)) >= 0]
        if not having:
            type = sites[0].named_type
            raise ValueError(f"the probe {key!r} has a '{type}', with no member {name!r}")
        if not (parts := [part for site, index in having if (part := site.part(index))]):
            raise ValueError(f"nothing that this run reaches sets {key!r}")
        return parts

    def _sites_of_line(self, key: str | int | range) -> list[probes.ProbeSite]:
        """Of several things that a line sets, the first."""
        is_on_it = self._place(key)
        every = probes.line_sites(self.outlines, self.state.survey)
        if not (sites := [site for site in every if is_on_it(site.at.start)]):
            raise ValueError(f"no statement that this run reaches has a value on line {key!r}")
        first = sites[0]
        return [s for s in sites if (s.name, s.type) == (first.name, first.type)]


def _narrower(key: str, sites: list[probes.ProbeSite]) -> str:
    """What to ask for in place of a name that gets values of several types."""
    members = [member for site in sites if (member := site.stored_member())]
    if members:
        return f"a member, such as '{key}.{members[0]}', or a line"
    functions = {site.function.position for site in sites}
    return "FUNCTION:NAME, or a line" if len(functions) > 1 else "a line"


def probe_table(key: str, rows: Numbers) -> list[str]:
    """The first rows of a probe, as lines of text."""
    cells = [(spell(row["invocation"]), spell(row["value"])) for row in rows[:_ROWS_SHOWN]]
    cells.insert(0, ("invocation", key))
    width, rest = max(len(invocation) for invocation, _ in cells), len(rows) - _ROWS_SHOWN
    lines = [f"{invocation:<{width}}  {value}" for invocation, value in cells]
    return lines + [f"... and {rest:,} more rows"] * (rest > 0)


def _listed(keyword: str, given: Places) -> list[Any]:
    is_many = isinstance(given, Iterable) and not isinstance(given, str | range)
    items: Any = [] if given is None else given if is_many else [given]
    try:
        return [each if isinstance(each, str | range) else operator.index(each) for each in items]
    except TypeError:
        raise TypeError(f"{keyword} takes names and lines, not {given!r}") from None
