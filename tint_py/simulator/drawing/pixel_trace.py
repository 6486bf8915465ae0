"""The trace of one pixel: each fragment's inputs and steps, then its tests and its blends."""

from __future__ import annotations

from typing import Any

import numpy as np

from tint_py.ir import nodes as ir
from tint_py.simulator.drawing.batches import Fragments
from tint_py.simulator.drawing.canvas import ALL_CHANNELS, TOPOLOGIES
from tint_py.simulator.drawing.geometry import Geometry
from tint_py.simulator.drawing.merging import Merger, Samples
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.state import RunState
from tint_py.simulator.executing.trace import Trace
from tint_py.simulator.resources.host import to_host
from tint_py.simulator.values import Numbers, spell

_SHAPES = {1: "point", 2: "line", 3: "triangle"}


class PixelTrace:
    """`function` is the last stage that the draw has."""

    def __init__(
        self,
        state: RunState,
        function: ir.Function,
        geometry: Geometry | None,
        merger: Merger,
        pixel: int,
    ) -> None:
        self.state = state
        self.function = function
        self.geometry = geometry
        self.merger = merger
        self.canvas = merger.canvas
        self.pixel = pixel
        targets = self.canvas.targets.values()
        self.replaces = not merger.blends and all(t.write_mask == ALL_CHANNELS for t in targets)
        self._winners: dict[int, int] = {}  # By cell, where the trace says who was written last.

    def start(self, batch: Fragments) -> None:
        lanes = np.flatnonzero((batch.pixel == self.pixel) & batch.is_covered.any(0)).tolist()
        is_fragment = self.function.stage is not None and self.function.stage.has_fragments
        ports = stage_io.inputs(self.function) if is_fragment and lanes else []
        inputs = [batch.input(port) for port in ports]
        for lane in lanes:
            trace = batch.traces[lane] = Trace()
            name, number = "of the frame", batch.quads.primitive[lane // 4]
            if self.geometry is not None:
                name = f"of {_SHAPES[TOPOLOGIES[self.canvas.topology]]} {batch.lot.index[number]}"
                name += f" of instance {batch.lot.instance[number]}" * (self.geometry.instances > 1)
            name += "" if batch.sample is None else f", for sample {batch.sample}"
            self._note("fragment", name, trace=trace)
            for port, value in zip(ports, inputs, strict=True):
                self._note("input", port.name, to_host(port.type, value, lane), trace)

    def merge(
        self, batch: Fragments, samples: Samples, colors: dict[int, Numbers], is_discarded: Numbers
    ) -> Numbers:
        """Merge the pixel's samples one at a time. Gives the lanes that were written."""
        written = []
        for lane, trace in batch.traces.items():
            self.state.trace += trace
            own = samples.those(samples.lane == lane)
            if not len(own.cell):
                self._note("lost", "by discard" if is_discarded[lane] else "by its sample mask")
                continue
            failures = [self._merge_one(own.those([n]), colors) for n in range(len(own.cell))]
            if all(failures):
                self._note("lost", f"the {failures[0]} test, at depth", own.depth[0])
                continue
            written.append(lane)
            passed = own.those([not failure for failure in failures])
            self._replace_winners(passed.cell.tolist())
            self._note("won", "the pixel, at depth", passed.depth[0])
        return np.array(written, np.intp)

    def _merge_one(self, sample: Samples, colors: dict[int, Numbers]) -> str:
        """Gives the name of the test that it failed, if any."""
        merger, canvas, cell, failure = self.merger, self.canvas, sample.cell[0], ""
        number = cell // (canvas.size[0] * canvas.size[1])
        where = f" of sample {number}" * (canvas.samples > 1)
        operation = "keep"
        if stencil := canvas.stencil:
            face = stencil.front if sample.is_front[0] else stencil.back
            passes = merger.passes_stencil(sample.cell, sample.is_front)[0]
            new, old = (n & stencil.read_mask for n in (stencil.reference, merger.stencil[cell]))
            self._note("test", f"stencil{where}: {new} {face.compare} {old}", passes)
            failure, operation = ("", face.pass_op) if passes else ("stencil", face.fail_op)
        if canvas.depth_compare and not failure:
            passes = merger.passes_depth(sample.cell, sample.depth)[0]
            comparison = f"{sample.depth[0]!s} {canvas.depth_compare} {merger.depth[cell]!s}"
            self._note("test", f"depth{where}: {comparison}", passes)
            if not passes:
                failure, operation = "depth", face.depth_fail_op if stencil else operation
        before = {location: target[cell].copy() for location, target in merger.colors.items()}
        merger.write(merger.test(sample), colors)
        if operation != "keep":
            self._note("stencil", operation + where, merger.stencil[cell])
        for location, target in canvas.targets.items():
            if target.blend and not failure:
                color, old = spell(colors[location][:, sample.lane[0]]), spell(before[location])
                name = f"target {location}{where}: {color} onto {old}"
                self._note("blend", name, merger.colors[location][cell].copy())
        return failure

    def _replace_winners(self, cells: list[int]) -> None:
        """The next step is the win of a fragment at these cells."""
        trace, before = self.state.trace, set(self._winners.values())
        self._winners.update(dict.fromkeys(cells, len(trace)))
        for step in before - set(self._winners.values()) if self.replaces else []:
            trace[step] = trace[step]._replace(kind="lost", name="to a later one, at depth")

    def _note(self, kind: str, name: str, value: Any = None, trace: Trace | None = None) -> None:
        step = self.state.step(self.function.position, kind, name, value)
        (self.state.trace if trace is None else trace).append(step)
