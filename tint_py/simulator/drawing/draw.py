"""Runs a render pipeline: a lot of triangles at a time, and their fragments a batch at a time."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from tint_py.core.diagnostics.problems import error
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import builtin_values as builtin
from tint_py.core.language.stages import FORCE, FRAGMENT, VERTEX, Stage
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.work_limit import Halt
from tint_py.simulator.drawing.batches import Corners, Fragments, PixelGrid, Vertices
from tint_py.simulator.drawing.geometry import Canvas, Geometry, blank_targets, uv_input
from tint_py.simulator.drawing.raster import Quads, Triangles
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.interpreter import Interpreter
from tint_py.simulator.executing.lanes import DEFAULT_SUBGROUP_SIZE
from tint_py.simulator.executing.state import BATCH_BYTES, BATCH_LANES, Checks, RunState
from tint_py.simulator.executing.survey import name_of
from tint_py.simulator.executing.trace import Trace
from tint_py.simulator.resources.host import to_host
from tint_py.simulator.values import Numbers, any_component, in_lane

_TRIANGLES_AT_ONCE = 1 << 14
_MOST_QUAD_BYTES = 1 << 30
# With no vertex stage, one triangle covers the frame. These are its corners' components.
_COVER = np.array([[-1, -1, 3], [1, -3, 1], [0, 0, 0], [1, 1, 1]], np.float32)[..., None]
_COVER_UV = np.array([[0, 0, 2], [0, 2, 0]], np.float32)[..., None]


def entry_point_of(shader: ir.Shader, stage: Stage) -> ir.Function | None:
    return next((function for function in shader.functions if function.stage is stage), None)


class Drawing(RunState):
    """`geometry` is None if there is no vertex stage."""

    def __init__(
        self,
        shader: ir.Shader,
        sources: Sources,
        given: dict[ir.Variable, Any],
        checks: Checks,
        canvas: Canvas,
        geometry: Geometry | None,
    ) -> None:
        super().__init__(shader, sources, given, checks)
        self.vertex, self.fragment = (entry_point_of(shader, stage) for stage in (VERTEX, FRAGMENT))
        self.canvas = canvas
        self.geometry = geometry
        size = max(self.survey.bytes_per_lane, 1)
        if 4 * size > _MOST_QUAD_BYTES:
            message = f"an invocation this large is not simulated: it needs {size >> 20} MiB"
            raise error(name_of(shader.functions[-1]), message)
        self.lanes_at_once = max(min(BATCH_LANES, BATCH_BYTES // size), 4)
        self.colors = blank_targets(self.fragment, canvas.size)
        self.depth = np.ones(canvas.size[::-1], np.float32) if canvas.has_depth else None
        outputs = (
            [port.builtin for port in stage_io.outputs(self.fragment)] if self.fragment else []
        )
        writes = any(usage.is_written for usage in self.survey.usages.values())
        # Only a fragment that can do nothing else may be dropped for its depth before it runs.
        self.tests_early = not writes and builtin.FRAG_DEPTH not in outputs
        if self.fragment and self.fragment.early_depth_test is FORCE and canvas.has_depth:
            discards = any(function.has_discard for function in ir.reachable(self.fragment))
            if discards or not self.tests_early:  # Otherwise it changes nothing.
                what = "'@early_depth_test(force)' with 'discard', 'frag_depth' or writes"
                raise error(name_of(self.fragment), f"{what} is not simulated")
        self.traced: tuple[int, int] | None = None
        self._winner: int | None = None  # Where the trace says so, of the latest to be written.

    def draw(self, progress: Callable[[int, int], None] | None) -> None:
        geometry, (width, height) = self.geometry, self.canvas.size
        self.watch(PixelGrid((width, height, 1), (1, 1, 1), DEFAULT_SUBGROUP_SIZE))
        each, instances = (geometry.count // 3, geometry.instances) if geometry else (1, 1)
        total = each * instances
        for start in range(0, total, _TRIANGLES_AT_ONCE):
            numbers = np.arange(start, min(start + _TRIANGLES_AT_ONCE, total))
            instance, primitive = np.divmod(numbers, each)
            corners = self._shade_vertices(instance, primitive) if geometry else self._cover()
            distances = corners.get(builtin.CLIP_DISTANCES)
            triangles = Triangles(
                corners[builtin.POSITION], distances, self.canvas.size, self.canvas.cull
            )
            for quads, part in triangles.quads(self.lanes_at_once // 4):
                quads = self._test_early(quads)
                if len(quads.triangle):
                    self._shade(Fragments(quads, triangles, corners, primitive), instance)
                if progress is not None:
                    progress(int(100 * (start + part * len(numbers)) / total), 100)
        if progress is not None:
            progress(100, 100)

    def _cover(self) -> Corners:
        assert self.fragment is not None
        uv = uv_input(self.fragment)
        return {builtin.POSITION: _COVER} | ({uv.key: _COVER_UV} if uv else {})

    def _shade_vertices(self, instance: Numbers, primitive: Numbers) -> Corners:
        """Each vertex that these triangles use runs once."""
        geometry, function = self.geometry, self.vertex
        assert geometry is not None and function is not None
        index = primitive * 3 + np.arange(3)[:, None]
        index = index if geometry.indices is None else geometry.indices[index]
        vertices, uses = np.unique((instance << 32 | index).ravel(), return_inverse=True)
        outputs: dict[Any, list[Numbers]] = {}
        for start in range(0, len(vertices), self.lanes_at_once):
            batch = Vertices(
                geometry, *np.divmod(vertices[start : start + self.lanes_at_once], 1 << 32)
            )
            for detector in self.detectors:  # Vertices are not told apart.
                detector.begin(*np.zeros((2, batch.width), np.uint32))
            arguments = stage_io.arguments(function, batch.input)
            result = Interpreter(self, batch, function, arguments).run()
            for key, value in stage_io.results(function, result).items():
                outputs.setdefault(key, []).append(batch.everyone.pick(value))
        uses = uses.reshape(3, -1)
        return {key: np.concatenate(parts, -1).take(uses, -1) for key, parts in outputs.items()}

    def _test_early(self, quads: Quads) -> Quads:
        if self.depth is not None and self.tests_early:
            pixel = quads.y * self.canvas.size[0] + quads.x
            may_win = quads.depth < self.depth.take(pixel, mode="clip")
            if self.traced is not None:
                may_win |= (quads.x == self.traced[0]) & (quads.y == self.traced[1])
            quads = quads._replace(is_covered=quads.is_covered & may_win)
        return quads.those(any_component(quads.is_covered))

    def _shade(self, batch: Fragments, instance: Numbers) -> None:
        function, helpers, outputs = self.fragment, batch.helpers, {}
        if self.traced is not None:
            self._start_traces(batch, instance)
        if function is not None:
            for detector in self.detectors:
                detector.begin(batch.pixel, np.zeros_like(batch.pixel))
            arguments = stage_io.arguments(function, batch.input)
            interpreter = Interpreter(self, batch, function, arguments)
            try:
                outputs = stage_io.results(function, interpreter.run())
            except Halt:
                self.trace += [step for trace in batch.traces.values() for step in trace]
                raise
            helpers = interpreter.helpers
        assert helpers is not None
        depth = batch.everyone.pick(outputs.get(builtin.FRAG_DEPTH, batch.depth)).clip(0, 1)
        self._end_traces(batch, helpers, depth)
        lanes = np.flatnonzero(~helpers)
        if self.depth is not None:
            lanes = self._nearest(lanes, batch.pixel[lanes], depth[lanes])
        for location, target in self.colors.items():
            color = np.atleast_2d(batch.everyone.pick(outputs[location]))
            # Of several lanes with one pixel, the last stays.
            target.reshape(-1, 4)[batch.pixel[lanes], : len(color)] = color.take(lanes, -1).T

    def _nearest(self, lanes: Numbers, pixel: Numbers, depth: Numbers) -> Numbers:
        """Those that pass the `less` test. Of equals the first does, so it is put last."""
        assert self.depth is not None
        buffer = self.depth.reshape(-1)
        is_nearer = depth < buffer[pixel]
        lanes, pixel, depth = lanes[is_nearer], pixel[is_nearer], depth[is_nearer]
        np.minimum.at(buffer, pixel, depth)
        return np.asarray(lanes[depth == buffer[pixel]][::-1])

    # Tracing.

    def _note(self, trace: Trace, kind: str, name: str, value: Any = None) -> None:
        function = self.fragment or self.vertex
        assert function is not None
        trace.append(self.step(function.position, kind, name, value))

    def _start_traces(self, batch: Fragments, instance: Numbers) -> None:
        assert self.traced is not None and batch.helpers is not None
        is_traced = (batch.x == self.traced[0]) & (batch.y == self.traced[1]) & ~batch.helpers
        ports = stage_io.inputs(self.fragment) if self.fragment and is_traced.any() else []
        inputs = [batch.input(port) for port in ports]
        for lane in np.flatnonzero(is_traced).tolist():
            trace = batch.traces[lane] = Trace()
            name = "of the frame"
            if self.geometry is not None:
                triangle = batch.triangle[lane]
                name = f"of triangle {batch.primitives[triangle]}"
                name += f" of instance {instance[triangle]}" * (self.geometry.instances > 1)
            self._note(trace, "fragment", name)
            for port, value in zip(ports, inputs, strict=True):
                self._note(trace, "input", port.name, to_host(port.type, value, lane))

    def _end_traces(self, batch: Fragments, helpers: Numbers, depths: Numbers) -> None:
        """Say what became of each fragment, as if they came one after another."""
        if not batch.traces or self.traced is None:
            return
        nearest = None if self.depth is None else self.depth[self.traced[::-1]]
        for lane, trace in batch.traces.items():
            self.trace += trace
            depth = in_lane(depths, lane)
            if helpers[lane]:
                self._note(self.trace, "lost", "by discard")
            elif nearest is not None and not depth < nearest:
                self._note(self.trace, "lost", "the depth test, at depth", depth)
            else:
                if self._winner is not None:
                    step = self.trace[self._winner]
                    name = "to a later one, at depth"
                    self.trace[self._winner] = step._replace(kind="lost", name=name)
                self._winner, nearest = len(self.trace), None if nearest is None else depth
                self._note(self.trace, "won", "the pixel, at depth", depth)
