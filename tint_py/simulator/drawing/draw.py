"""Runs a render pipeline: a lot of primitives at a time, and their fragments a batch at a time."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from tint_py.core.diagnostics.problems import error
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import builtin_values as builtin
from tint_py.core.language.stages import FORCE, FRAGMENT, SAMPLE, VERTEX, Stage
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.work_limit import Halt
from tint_py.simulator.drawing.attachments import Attachments
from tint_py.simulator.drawing.batches import Corners, Fragments, Lot, PixelGrid, Vertices
from tint_py.simulator.drawing.canvas import Canvas
from tint_py.simulator.drawing.geometry import Geometry, uv_input
from tint_py.simulator.drawing.merging import Merger, Samples
from tint_py.simulator.drawing.pixel_trace import PixelTrace
from tint_py.simulator.drawing.primitives import set_up
from tint_py.simulator.drawing.raster import Quads, Rasterizer
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.lanes import DEFAULT_SUBGROUP_SIZE
from tint_py.simulator.executing.state import BATCH_BYTES, BATCH_LANES, Checks, RunState
from tint_py.simulator.executing.survey import name_of
from tint_py.simulator.values import Numbers, zeros
from tint_py.simulator.watching.watched import interpreter_for

_PRIMITIVES_AT_ONCE = 1 << 14
_MOST_QUAD_BYTES = 1 << 30
# Each pixel of a quad has other thresholds of alpha, so that a quad has 16 levels of coverage.
_DITHER = np.array([1, 5, 7, 3]) / 8
_LARGE_BLOCK = 24 << 20
# With no vertex stage, one triangle covers the viewport. These are its corners' components.
_COVER = np.array([[-1, -1, 3], [1, -3, 1], [0, 0, 0], [1, 1, 1]], np.float32)[..., None]
_COVER_UV = np.array([[0, 0, 2], [0, 2, 0]], np.float32)[..., None]


def entry_point_of(shader: ir.Shader, stage: Stage) -> ir.Function | None:
    return next((function for function in shader.functions if function.stage is stage), None)


class Drawing(RunState):
    """`geometry` is None if there is no vertex stage. The draw changes `attachments`."""

    def __init__(
        self,
        shader: ir.Shader,
        sources: Sources,
        given: dict[ir.Variable, Any],
        checks: Checks,
        canvas: Canvas,
        geometry: Geometry | None,
        attachments: Attachments,
    ) -> None:
        super().__init__(shader, sources, given, checks)
        self.vertex, fragment = (entry_point_of(shader, stage) for stage in (VERTEX, FRAGMENT))
        self.fragment = fragment
        self.canvas = canvas
        self.geometry = geometry
        self.merger = Merger(canvas, attachments)
        self.traced: PixelTrace | None = None
        size = max(self.survey.bytes_per_lane, 1)
        if 4 * size > _MOST_QUAD_BYTES:
            message = f"an invocation this large is not simulated: it needs {size >> 20} MiB"
            raise error(name_of(shader.functions[-1]), message)
        self.lanes_at_once = max(min(BATCH_LANES, BATCH_BYTES // size), 4)

        inputs = stage_io.inputs(fragment) if fragment else []
        self.unread = stage_io.unread(fragment) if fragment else set()
        self.shades_samples = canvas.samples > 1 and any(
            port.builtin is builtin.SAMPLE_INDEX or port.io.sampling is SAMPLE for port in inputs
        )
        outputs = [port.builtin for port in stage_io.outputs(fragment)] if fragment else []
        writes = any(usage.is_written for usage in self.survey.usages.values())
        has_tests = canvas.depth_compare is not None or canvas.stencil is not None
        # Only a fragment that can do nothing else may be dropped by a test before it runs.
        is_plain = not writes and builtin.FRAG_DEPTH not in outputs
        self.tests_early = has_tests and is_plain and self.merger.failure_is_final
        if fragment and fragment.early_depth_test is FORCE and has_tests:
            discards = any(function.has_discard for function in ir.reachable(fragment))
            masks = builtin.SAMPLE_MASK in outputs or canvas.alpha_to_coverage
            if discards or masks or not is_plain:  # Otherwise it changes nothing.
                what = "'@early_depth_test(force)' with 'discard', 'frag_depth', a mask or writes"
                raise error(name_of(fragment), f"{what} is not simulated")

    def draw(self, progress: Callable[[int, int], None] | None) -> None:
        geometry, (width, height) = self.geometry, self.canvas.size
        self.watch(PixelGrid((width, height, 1), (1, 1, 1), DEFAULT_SUBGROUP_SIZE))
        # Until it has freed one large block, glibc gives each batch's memory back to the system,
        # and getting that again takes as long as the draw.
        np.empty(_LARGE_BLOCK, np.uint8)
        each, instances = (geometry.primitives, geometry.instances) if geometry else (1, 1)
        total = each * instances
        for start in range(0, total, _PRIMITIVES_AT_ONCE):
            numbers = np.arange(start, min(start + _PRIMITIVES_AT_ONCE, total))
            instance, primitive = np.divmod(numbers, each)
            corners = self._shade_vertices(instance, primitive) if geometry else self._cover()
            position, distances = corners[builtin.POSITION], corners.get(builtin.CLIP_DISTANCES)
            raster = Rasterizer(set_up(position, distances, self.canvas), self.canvas)
            lot = Lot(raster.primitives, instance, primitive, corners)
            for found, part in raster.quads(self.lanes_at_once // 4):
                for sample in range(self.canvas.samples) if self.shades_samples else [None]:
                    quads = self._to_shade(found, raster, sample)
                    if len(quads.primitive):
                        self._shade(Fragments(quads, raster, lot, sample))
                if progress is not None:
                    progress(int(100 * (start + part * len(numbers)) / total), 100)
        if progress is not None:
            progress(100, 100)

    def _cover(self) -> Corners:
        assert self.fragment is not None
        uv = uv_input(self.fragment)
        return {builtin.POSITION: _COVER} | ({uv.key: _COVER_UV} if uv else {})

    def _shade_vertices(self, instance: Numbers, primitive: Numbers) -> Corners:
        """Each vertex that these primitives use runs once."""
        geometry, function = self.geometry, self.vertex
        assert geometry is not None and function is not None
        index = geometry.assemble(primitive)
        vertices, uses = np.unique((instance << 32 | index).ravel(), return_inverse=True)
        outputs: dict[Any, list[Numbers]] = {}
        for start in range(0, len(vertices), self.lanes_at_once):
            batch = Vertices(
                geometry, *np.divmod(vertices[start : start + self.lanes_at_once], 1 << 32)
            )
            for detector in self.detectors:  # Vertices are not told apart.
                detector.begin(*np.zeros((2, batch.width), np.uint32))
            arguments = stage_io.arguments(function, batch.input)
            result = interpreter_for(self, batch, function, arguments).run()
            for key, value in stage_io.results(function, result).items():
                outputs.setdefault(key, []).append(batch.everyone.pick(value))
        uses = uses.reshape(3, -1)
        return {key: np.concatenate(parts, -1).take(uses, -1) for key, parts in outputs.items()}

    def _to_shade(self, quads: Quads, raster: Rasterizer, sample: int | None) -> Quads:
        canvas, is_covered = self.canvas, quads.is_covered
        samples = np.arange(canvas.samples)[:, None]
        if sample is not None:
            is_covered = is_covered & (samples == sample)
        if self.tests_early:
            width, height = canvas.size
            pixel = quads.pixels(width)
            cell = pixel + samples * width * height
            may_pass = is_covered & self.merger.passes_depth(cell, raster.depths(quads))
            if canvas.stencil is not None:
                is_front = quads.each(raster.primitives.is_front, 4)
                may_pass &= self.merger.passes_stencil(cell, is_front)
            runs = may_pass.any(0)
            if self.traced is not None:
                runs |= pixel == self.traced.pixel
            is_covered = is_covered & runs
        return quads.covering(is_covered)

    def _shade(self, batch: Fragments) -> None:
        function, is_discarded, outputs = self.fragment, batch.helpers, {}
        if self.traced is not None:
            self.traced.start(batch)
        if function is not None:
            for detector in self.detectors:
                detector.begin(batch.pixel, np.zeros_like(batch.pixel))
            # A probe may want all of a structure.
            unread = set() if self.hooks and self.hooks.shown else self.unread
            arguments = stage_io.arguments(
                function, lambda port: zeros(port.type) if port.key in unread else batch.input(port)
            )
            interpreter = interpreter_for(self, batch, function, arguments)
            try:
                results = stage_io.results(function, interpreter.run())
            except Halt:
                self.trace += [step for trace in batch.traces.values() for step in trace]
                raise
            outputs = {key: batch.everyone.pick(value) for key, value in results.items()}
            is_discarded = interpreter.helpers
        assert is_discarded is not None
        samples = self._samples(batch, outputs, is_discarded)
        colors = {
            key: self.merger.source(key, color)
            for key, color in outputs.items()
            if isinstance(key, int)
        }
        if self.traced is not None and batch.traces:
            self._show(batch, self.traced.merge(batch, samples, colors, is_discarded))
            samples = samples.those(batch.pixel[samples.lane] != self.traced.pixel)
        samples = self.merger.test(samples)
        self.merger.write(samples, colors)
        self._show(batch, samples.lane)

    def _samples(
        self, batch: Fragments, outputs: dict[Any, Numbers], is_discarded: Numbers
    ) -> Samples:
        """WebGPU § "Sample Masking"."""
        canvas, is_covered = self.canvas, batch.is_covered & ~is_discarded
        numbers = np.arange(canvas.samples, dtype=np.uint32)[:, None]
        if builtin.SAMPLE_MASK in outputs:
            is_covered &= (outputs[builtin.SAMPLE_MASK] >> numbers & 1) != 0
        if canvas.alpha_to_coverage:
            dither = np.tile(_DITHER, batch.width // 4)
            is_covered &= outputs[0][3] > (numbers + dither) / canvas.samples
        lane = places = np.flatnonzero(is_covered)
        if canvas.samples == 1:
            cell = batch.pixel[lane]
        else:
            sample, lane = np.divmod(places, batch.width)
            cell = batch.pixel[lane] + sample * (canvas.size[0] * canvas.size[1])
        depth = None
        if canvas.depth_compare is not None and builtin.FRAG_DEPTH in outputs:
            depth = batch.raster.held(outputs[builtin.FRAG_DEPTH][lane])
        elif canvas.depth_compare is not None or batch.traces:
            depth = batch.raster.depths(batch.quads).take(places)
        return Samples(cell, lane, depth, None if canvas.stencil is None else batch.is_front[lane])

    def _show(self, batch: Fragments, lanes: Numbers) -> None:
        for hook in self.hooks.shown if self.hooks else []:
            hook(batch.pixel[lanes], lanes)
