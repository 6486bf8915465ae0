"""Runs a kernel, or any function over arrays, a chunk of workgroups at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from tint_py.core.diagnostics.problems import error
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import memory
from tint_py.core.typesystem.types import VOID
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.findings import UNWRITTEN
from tint_py.simulator.checks.unwritten import UnwrittenReads
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.grid import CallGrid, Chunk, Grid
from tint_py.simulator.executing.interpreter import Interpreter
from tint_py.simulator.executing.state import BATCH_BYTES, BATCH_LANES, Checks, RunState
from tint_py.simulator.executing.survey import name_of
from tint_py.simulator.resources import host
from tint_py.simulator.resources.memory import LocalMemory, SharedMemory, padded_size
from tint_py.simulator.values import Data, each_leaf, leaves
from tint_py.simulator.watching.watched import interpreter_for

Progress = Callable[[int, int], None]

_MOST_WORKGROUP_BYTES = 1 << 30
_RECORD_BYTES_PER_BYTE = 12  # At worst, the race detector's three stamps for each f16.


class Schedule(NamedTuple):
    """An order in which a device might run the invocations. With no cuts, it is lockstep."""

    # Workgroups on one side of a cut end before those on the other start.
    group_cuts: Sequence[int] = ()
    # Local indices on one side of a cut reach a barrier before those on the other leave the last.
    member_cuts: Sequence[int] = ()
    is_reversed: bool = False
    group_count: int | None = None  # If only the first few are to run.


class Simulation(RunState):
    def __init__(
        self,
        shader: ir.Shader,
        sources: Sources,
        grid: Grid,
        given: dict[ir.Variable, Any],
        checks: Checks,
    ) -> None:
        super().__init__(shader, sources, given, checks)
        self.shader = shader
        self.function = shader.functions[-1]  # Callees come first.
        self.grid = grid
        self.traced = -1  # The number of an invocation.
        usages = [u for u in self.survey.usages.values() if u.variable.space is memory.WORKGROUP]
        self.groups_per_chunk = self._groups_per_chunk(sum(u.variable.type.size for u in usages))
        self.workgroup_memories: list[SharedMemory] = []
        for usage in usages:
            size = padded_size(usage.variable.type)
            shared = SharedMemory(usage, np.empty(size * self.groups_per_chunk, np.uint8), size)
            self.resources[usage.variable] = shared
            self.workgroup_memories.append(shared)
        if usages and UNWRITTEN not in checks.ignored:
            self.set_watchers([UnwrittenReads(self.workgroup_memories)])

    def _groups_per_chunk(self, workgroup_bytes: int) -> int:
        grid = self.grid
        size = grid.group_size * max(self.survey.bytes_per_lane, 64)
        size += workgroup_bytes * (1 + _RECORD_BYTES_PER_BYTE)
        if size > _MOST_WORKGROUP_BYTES:
            message = f"a workgroup this large is not simulated: it needs {size >> 20} MiB"
            raise error(name_of(self.function), message)
        return max(min(BATCH_LANES // grid.group_size, BATCH_BYTES // size, grid.group_count), 1)

    def _chunks(self, schedule: Schedule) -> Iterator[Chunk]:
        count = schedule.group_count or self.grid.group_count
        cuts = [*range(0, count, self.groups_per_chunk), *schedule.group_cuts]
        for groups in _parts(cuts, count, schedule.is_reversed):
            chunk = Chunk(self.grid, groups)
            for shared in self.workgroup_memories:
                shared.clear()
                shared.share_out(chunk)
            for detector in self.detectors:
                detector.begin(chunk.group, chunk.local)
            if 0 <= (lane := self.traced - groups.start * self.grid.group_size) < chunk.width:
                chunk.traces[lane] = self.trace
            yield chunk

    def dispatch(self, schedule: Schedule, progress: Progress | None = None) -> None:
        """Run a compute entry point."""
        for chunk in self._chunks(schedule):
            if schedule.member_cuts:
                self._take_turns(chunk.groups, schedule)
            else:
                self._start(chunk).run()
            if progress is not None:
                progress(chunk.groups.stop, self.grid.group_count)

    def _start(self, chunk: Chunk) -> Interpreter:
        inputs = stage_io.arguments(self.function, lambda input: chunk.builtin_value(input.builtin))
        return interpreter_for(self, chunk, self.function, inputs)

    def _take_turns(self, groups: range, schedule: Schedule) -> None:
        parts = _parts(schedule.member_cuts, self.grid.group_size, schedule.is_reversed)
        chunks = [Chunk(self.grid, groups, members) for members in parts]
        teams = [(chunk, self._start(chunk)) for chunk in chunks]
        while teams := [(chunk, team) for chunk, team in teams if team.stack]:
            for chunk, team in teams:
                for shared in self.workgroup_memories:
                    shared.share_out(chunk)
                team.resume(stops_at_barriers=True)

    def call(self, arguments: list[Data]) -> Any:
        """Run any function on what `call_arguments` gave."""
        assert isinstance(self.grid, CallGrid)
        function, shape = self.function, self.grid.shape
        has_result = function.result is not VOID
        if has_result:
            result = np.zeros(self.grid.group_count, host.dtype_of(function.result))
        self.watch(self.grid)
        for chunk in self._chunks(Schedule()):
            read = partial(host.Field.read, shape=shape, lanes=chunk.groups)
            inputs = [each_leaf(read, argument) for argument in arguments]
            for index, parameter in enumerate(function.parameters):
                if isinstance(parameter, ir.Variable):
                    inputs[index] = LocalMemory(inputs[index], chunk.everyone)
            value = interpreter_for(self, chunk, function, inputs).run()
            if has_result:
                host.write(host.fields(function.result, result, ""), chunk.groups, value)
            for argument, variable in zip(arguments, inputs, strict=True):
                if isinstance(variable, LocalMemory):
                    host.write(argument, chunk.groups, variable.value)
        return result.reshape(shape + result.shape[1:])[()] if has_result else None


def _parts(cuts: Sequence[int], count: int, is_reversed: bool) -> list[range]:
    parts = [range(start, stop) for start, stop in pairwise(sorted({0, *cuts, count}))]
    return parts[::-1] if is_reversed else parts


def call_arguments(function: ir.Function, given: Sequence[Any]) -> tuple[list[Data], CallGrid]:
    """Check a caller's arrays against a function's parameters, and broadcast them."""
    parameters = function.parameters
    arguments = [host.fields(p.type, g, p.name) for p, g in zip(parameters, given, strict=True)]
    batches = [field.batch for field in leaves(tuple(arguments))]
    try:
        shape = np.broadcast_shapes(*batches)
    except ValueError:
        shapes = ", ".join(map(str, batches))
        message = f"the arguments of '{function.name}' do not broadcast together: {shapes}"
        raise ValueError(message) from None
    for parameter, array, argument in zip(parameters, given, arguments, strict=True):
        if isinstance(parameter, ir.Variable) and not (
            host.is_writable(array) and all(field.batch == shape for field in leaves(argument))
        ):
            raise ValueError(
                f"'{parameter.name}' is a pointer, so it needs a writable array "
                f"with a '{parameter.type}' for each element of {shape}"
            )
    return arguments, CallGrid((math.prod(shape), 1, 1), (1, 1, 1), 32, shape)
