"""WebGPU § "Output Merging": the stencil and depth tests, blending, and the writes.

A batch may have several fragments for one sample, and each must see what those before it left. So
they go in turns: the first for each sample all at once, then the second for each, and so on.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from tint_py.simulator.builtins.sampling import COMPARISONS
from tint_py.simulator.drawing.attachments import MISSING_CHANNELS, Attachments, color_format
from tint_py.simulator.drawing.blending import blended
from tint_py.simulator.drawing.canvas import Canvas, StencilState
from tint_py.simulator.executing.stage_io import SECOND_SOURCE
from tint_py.simulator.values import Data, Numbers

STENCIL_OPERATIONS: dict[str, Callable[[Numbers, int], Any]] = {
    "keep": lambda old, reference: old,
    "zero": lambda old, reference: 0,
    "replace": lambda old, reference: reference,
    "invert": lambda old, reference: ~old,
    "increment-clamp": lambda old, reference: old + (old < 255),
    "decrement-clamp": lambda old, reference: old - (old > 0),
    "increment-wrap": lambda old, reference: old + 1,
    "decrement-wrap": lambda old, reference: old - 1,
}
# The comparisons under which a written depth only ever moves one way.
_EXTREMES = {
    **dict.fromkeys(["less", "less-equal"], np.fmin),
    **dict.fromkeys(["greater", "greater-equal"], np.fmax),
}
_TEXEL = np.dtype("V16")  # NumPy moves one of these much faster than a row of four numbers.


class Samples(NamedTuple):
    """The samples that some fragments cover. Those of one cell are in the order of drawing."""

    cell: Numbers  # The index in an attachment, were that flat.
    lane: Numbers
    depth: Data  # None with no depth test.
    is_front: Data  # None with no stencil test.

    def those(self, indices: Any) -> Samples:
        return Samples._make(None if part is None else part[indices] for part in self)


class Merger:
    def __init__(self, canvas: Canvas, attachments: Attachments) -> None:
        self.canvas = canvas
        self.formats = {at: color_format(attachments.formats[at]) for at in canvas.targets}
        self.colors = {at: attachments.color_samples[at].reshape(-1, 4) for at in canvas.targets}
        self.depth, self.stencil = (
            np.empty(0, np.uint8) if array is None else array.reshape(-1)
            for array in (attachments.depth_samples, attachments.stencil_samples)
        )
        self._latest = np.empty(canvas.samples * canvas.size[0] * canvas.size[1], np.uint16)
        self.blends = any(target.blend for target in canvas.targets.values())
        self.writes_stencil = canvas.stencil is not None and canvas.stencil.writes
        # A sample that fails now would also fail after any others, and its failing leaves no mark.
        self.failure_is_final = not self.writes_stencil and not (
            canvas.depth_write and canvas.depth_compare == "not-equal"
        )

    def passes_stencil(self, cell: Numbers, is_front: Numbers) -> Data:
        if (stencil := self.canvas.stencil) is None:
            return np.True_
        old = self.stencil.take(cell, mode="clip") & stencil.read_mask
        reference: Any = stencil.reference & stencil.read_mask
        front, back = (COMPARISONS[face.compare](reference, old) for face in stencil[:2])
        return np.where(is_front, front, back)

    def passes_depth(self, cell: Numbers, depth: Numbers) -> Data:
        if (compare := self.canvas.depth_compare) is None:
            return np.True_
        return COMPARISONS[compare](depth, self.depth.take(cell, mode="clip"))

    def test(self, samples: Samples) -> Samples:
        """Update the depth and the stencil, and give the samples whose colours to write."""
        canvas = self.canvas
        if canvas.depth_compare is None and canvas.stencil is None:
            return samples
        if not canvas.depth_write and not self.writes_stencil:
            return samples.those(self._test_once(samples))
        if canvas.depth_compare in _EXTREMES and canvas.stencil is None and not self.blends:
            return self._nearest(samples)
        has_passed = np.empty(len(samples.cell), np.bool_)
        for turn in self._turns(samples.cell):
            has_passed[turn] = self._test_once(samples.those(turn))
        return samples.those(has_passed)

    def _test_once(self, samples: Samples) -> Data:
        cell, stencil = samples.cell, self.canvas.stencil
        by_stencil = self.passes_stencil(cell, samples.is_front)
        has_passed = by_stencil & self.passes_depth(cell, samples.depth)
        if self.canvas.depth_write:
            self.depth[cell[has_passed]] = samples.depth[has_passed]
        if stencil is not None and self.writes_stencil:
            outcome = by_stencil.astype(np.uint8) + has_passed
            self.stencil[cell] = _updated(stencil, self.stencil[cell], samples.is_front, outcome)
        return has_passed

    def _nearest(self, samples: Samples) -> Samples:
        """Only the last to pass leaves a mark, and that one can be found with no turns."""
        compare = self.canvas.depth_compare or ""
        samples = samples.those(self.passes_depth(samples.cell, samples.depth))
        _EXTREMES[compare].at(self.depth, samples.cell, samples.depth)
        nearest = np.flatnonzero(samples.depth == self.depth[samples.cell])
        # Of equals, only the first passes a strict comparison. So it is put last.
        return samples.those(nearest if compare.endswith("equal") else nearest[::-1])

    def write(self, samples: Samples, outputs: dict[Any, Numbers]) -> None:
        """`outputs` has each colour as `source` gives it."""
        # "wrap" is the quickest mode of `take`, and no index is outside.
        in_turns = list(self._turns(samples.cell)) if self.blends else []
        for location, (blend, write_mask) in self.canvas.targets.items():
            format, target = self.formats[location], self.colors[location]
            channels = [n for n in range(format.channels) if write_mask >> n & 1]
            constant = self.source(location, np.array(self.canvas.blend_constant)[:, None])
            for turn in (in_turns if blend else [slice(None)]) if channels else []:
                cell, lane = samples.cell[turn], samples.lane[turn]
                color = outputs[location].take(lane, -1, mode="wrap")
                texels = target.take(cell, 0)
                if blend is not None:
                    operands = {"src": color, "dst": texels.T.copy(), "constant": constant}
                    if blend.has_second_source:
                        operands["src1"] = outputs[SECOND_SOURCE].take(lane, -1, mode="wrap")
                    color = blended(blend, operands)
                color = format.rounded(color)
                for channel in channels:
                    texels[:, channel] = color[channel]
                # Of several for one cell, the last stays.
                target.view(_TEXEL)[:, 0][cell] = texels.view(_TEXEL)[:, 0]

    def _turns(self, cells: Numbers) -> Iterator[Numbers]:
        """Indices into `cells`, in lots that hold no cell twice, with each cell's in order."""
        # Most are the last for their cell, which takes no sort to tell. Those of one cell lie
        # within the width of a batch, so 16 bits tell them apart.
        numbers = np.arange(len(cells), dtype=np.int32).astype(np.uint16)
        self._latest[cells] = numbers
        is_last = self._latest.take(cells) == numbers
        earlier = np.flatnonzero(~is_last)
        keys = np.sort(cells[earlier].astype(np.int64) << 32 | earlier)
        order, cells = keys & 0xFFFF_FFFF, keys >> 32
        # Whether each is for the same cell as the one before it.
        follows = np.concatenate([[False], cells[1:] == cells[:-1], [False]])
        turn = np.flatnonzero(~follows[: len(cells)])
        while len(turn):
            yield order[turn]
            turn = turn[follows[turn + 1]] + 1
        yield np.flatnonzero(is_last)

    def source(self, location: int, color: Numbers) -> Numbers:
        """An output as blending takes it: with four channels, in the range of the format."""
        format, color = self.formats[max(location, 0)], np.atleast_2d(color)
        if len(color) < 4:
            rest = MISSING_CHANNELS[len(color) :, None].repeat(color.shape[-1], -1)
            color = np.concatenate([color, rest.astype(color.dtype)])
        clamped: Numbers = format.clamped(color.astype(format.dtype, copy=False))
        return clamped


def _updated(stencil: StencilState, old: Numbers, is_front: Numbers, outcome: Numbers) -> Data:
    """`outcome` counts the tests passed, which is the order of a face's three operations."""
    new = old.copy()
    for face, is_facing in ((stencil.front, is_front), (stencil.back, ~is_front)):
        for passed, operation in enumerate(face[1:]):
            if operation != "keep":
                value = np.asarray(STENCIL_OPERATIONS[operation](old, stencil.reference), np.uint8)
                np.copyto(new, value, where=is_facing & (outcome == passed))
    return old ^ (old ^ new) & stencil.write_mask
