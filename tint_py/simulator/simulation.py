"""One run of a shader: its memory, its findings, and the chunks that it is cut into."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.typesystem.types import VOID, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.simulator import host
from tint_py.simulator.bindings import bind
from tint_py.simulator.interpreter import Interpreter
from tint_py.simulator.lanes import CallGrid, Chunk, Grid
from tint_py.simulator.memory import LocalMemory, SharedMemory, padded_size
from tint_py.simulator.sampling import SamplerSettings
from tint_py.simulator.state import RunState
from tint_py.simulator.values import Data, each_leaf, leaves

# More lanes spread Python's cost further, and fewer stay in the processor's cache.
_CHUNK_LANES = 1 << 15
_CHUNK_BYTES = 64 << 20
_MOST_WORKGROUP_BYTES = 1 << 30
_RECORD_BYTES_PER_BYTE = 12  # At worst, the race detector's three stamps for each f16.


class Simulation(RunState):
    """Making one checks the shader and the bindings, and changes nothing."""

    def __init__(
        self,
        shader: ir.Shader,
        sources: Sources,
        grid: Grid,
        bindings: dict[ir.Variable, Any],
        checks: bool,
        max_iterations: int,
    ) -> None:
        self.function = shader.functions[-1]  # Callees come first.
        super().__init__(shader, sources, checks, max_iterations)
        self.grid = grid
        usages = list(self.survey.usages.values())
        workgroup = [usage for usage in usages if usage.variable.space is memory.WORKGROUP]
        self.groups_per_chunk = self._groups_per_chunk(sum(u.variable.type.size for u in workgroup))
        given = [usage for usage in usages if usage not in workgroup]
        self.resources, self._buffers = bind(given, bindings)
        for usage in workgroup:
            size = padded_size(usage.variable.type)
            data = np.empty(size * self.groups_per_chunk, np.uint8)
            self.resources[usage.variable] = SharedMemory(usage, data, size)
        memories = [r for r in self.resources.values() if not isinstance(r, SamplerSettings)]
        if checks and grid.group_count * grid.group_size > 1:
            for shared in memories:
                shared.watch(grid, self.findings)
        self.detectors = [shared.detector for shared in memories if shared.detector]

    def _groups_per_chunk(self, workgroup_bytes: int) -> int:
        grid = self.grid
        size = grid.group_size * max(self.survey.bytes_per_lane, 64)
        size += workgroup_bytes * (1 + _RECORD_BYTES_PER_BYTE)
        if size > _MOST_WORKGROUP_BYTES:
            name = Span(self.function.position, self.function.position + len(self.function.name))
            raise error(name, f"a workgroup this large is not simulated: it needs {size >> 20} MiB")
        return max(min(_CHUNK_LANES // grid.group_size, _CHUNK_BYTES // size, grid.group_count), 1)

    def _chunks(self) -> Iterator[Chunk]:
        count = self.grid.group_count
        # An endless loop reaches its limit far sooner in one workgroup than in a wide chunk.
        has_scout = self.survey.has_loop and count * self.grid.group_size > _CHUNK_LANES // 4
        starts = [0] * has_scout + [*range(has_scout, count, self.groups_per_chunk)]
        for start, stop in pairwise([*starts, count]):
            chunk = Chunk(self.grid, range(start, stop))
            for resource in self.resources.values():
                if isinstance(resource, SharedMemory):
                    resource.begin(chunk)
            for detector in self.detectors:
                detector.begin(chunk)
            yield chunk

    def dispatch(self, progress: Callable[[int, int], None] | None) -> None:
        """Run a compute entry point."""
        for chunk in self._chunks():
            inputs = [_input(chunk, p.type, p.io) for p in self.function.parameters]
            Interpreter(self, chunk).run(self.function, inputs)
            if progress is not None:
                progress(chunk.groups.stop, self.grid.group_count)

    def call(self, arguments: list[Data]) -> Any:
        """Run any function on what `call_arguments` gave."""
        assert isinstance(self.grid, CallGrid)
        function, shape = self.function, self.grid.shape
        has_result = function.result is not VOID
        if has_result:
            result = np.zeros(self.grid.group_count, host.dtype_of(function.result))
        for chunk in self._chunks():
            read = partial(host.Field.read, shape=shape, lanes=chunk.groups)
            inputs = [each_leaf(read, argument) for argument in arguments]
            for index, parameter in enumerate(function.parameters):
                if isinstance(parameter, ir.Variable):
                    inputs[index] = LocalMemory(inputs[index], chunk.everyone)
            value = Interpreter(self, chunk).run(function, inputs)
            if has_result:
                host.write(host.fields(function.result, result, ""), chunk.groups, value)
            for argument, variable in zip(arguments, inputs, strict=True):
                if isinstance(variable, LocalMemory):
                    host.write(argument, chunk.groups, variable.value)
        return result.reshape(shape + result.shape[1:])[()] if has_result else None

    def give_back(self) -> None:
        """Put the results into the arrays that were copied: into all of them, or none."""
        for array, results in [pair for buffer in self._buffers for pair in buffer.results()]:
            array[...] = results


def _input(chunk: Chunk, type: Type, io: StageIO | None) -> Data:
    if isinstance(type, Struct):
        return tuple(_input(chunk, member.type, member.io) for member in type.members)
    assert io is not None and io.builtin is not None
    return chunk.builtin_value(io.builtin)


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
