"""Finds the samples that primitives cover (WebGPU § "Rasterization"), for many at once.

A primitive is convex, so it covers one span of each row of samples, between the places where its
edges cross that row. Two that share an edge find the same place, to the bit. A sample just there
belongs to the one on its right, or below it, which is the top-left rule.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from tint_py.simulator.drawing.attachments import rounded_depth
from tint_py.simulator.drawing.canvas import SAMPLE_POSITIONS, Canvas
from tint_py.simulator.drawing.primitives import Primitives
from tint_py.simulator.values import Data, Numbers

CENTRE = 0.5, 0.5

_LONG_RUN = 8  # NumPy repeats a value this often faster than it gathers as many.
_ROWS_AT_ONCE = 1 << 13
_BEYOND = 1 << 14


class Quads:
    """Blocks of 2 by 2 pixels, each of one primitive. Their pixels are lanes, four to a quad."""

    def __init__(
        self, primitive: Numbers, left: Numbers, top: Numbers, is_covered: Numbers
    ) -> None:
        self.primitive, self.left, self.top = primitive, left, top
        self.is_covered = is_covered  # By sample and lane.

    def covering(self, is_covered: Numbers) -> Quads:
        """With this coverage instead, and without the quads that are left with none."""
        whole = is_covered.view(np.uint32)  # A quad's four bools, as one number.
        kept = np.flatnonzero(whole.any(0))
        if len(kept) == len(self.primitive):
            return Quads(self.primitive, self.left, self.top, is_covered)
        is_covered = whole.take(kept, -1).view(np.bool_)
        return Quads(self.primitive[kept], self.left[kept], self.top[kept], is_covered)

    def pixels(self, width: int) -> Numbers:
        """Each lane's index in a flat frame."""
        return _in_lanes(self.top * width + self.left, 1, width, np.intp)

    def coordinates(self) -> Numbers:
        return _in_lanes(np.array([self.left, self.top]), [[1], [0]], [[0], [1]], np.intp)

    def each(self, of_primitives: Numbers, times: int = 1) -> Numbers:
        """What each quad's primitive has, once or several times over."""
        primitives, counts = self._runs
        if len(counts) * _LONG_RUN < len(self.primitive) * times:
            return of_primitives.take(primitives, -1).repeat(counts * times, -1)
        taken = of_primitives.take(self.primitive, -1)
        return taken if times == 1 else taken.repeat(times, -1)

    @cached_property
    def _runs(self) -> tuple[Numbers, Numbers]:
        starts = np.append(0, np.flatnonzero(self.primitive[1:] != self.primitive[:-1]) + 1)
        return self.primitive[starts], np.diff(starts, append=len(self.primitive))

    def evaluate(self, planes: Numbers, within: tuple[Any, Any], dtype: type = np.float64) -> Data:
        """Some planes of each lane's primitive, at a place in its pixel."""
        x, y = within
        if np.ndim(x):  # Each lane has a place of its own.
            a, b = self.each(planes[:2], 4)
            return (self.evaluate(planes, (0, 0)) + a * x + b * y).astype(dtype)
        a, b, c = self.each(planes)
        return _in_lanes(a * (self.left + x) + b * (self.top + y) + c, a, b, dtype)


def _in_lanes(first: Numbers, across: Any, down: Any, dtype: type) -> Numbers:
    """From a value in each quad's first pixel, and its steps to the others."""
    lanes: Numbers = np.empty((*first.shape[:-1], 4 * first.shape[-1]), dtype)
    below = first + down
    lanes[..., 0::4], lanes[..., 1::4] = first, first + across
    lanes[..., 2::4], lanes[..., 3::4] = below, below + across
    return lanes


class Rasterizer:
    def __init__(self, primitives: Primitives, canvas: Canvas) -> None:
        self.primitives = primitives
        self.canvas = canvas
        self.positions = SAMPLE_POSITIONS[canvas.samples]
        view, scissor = (
            np.reshape(canvas.viewport[:4], (2, 2, 1)),
            np.reshape(canvas.scissor, (2, 2, 1)),
        )
        # The pixels that each primitive may cover are from `start`, and before `stop`.
        reach = max(abs(x - 0.5) for x, _ in self.positions)  # From the centre of a pixel.
        start = np.maximum(np.ceil(view[0] - 0.5), scissor[0])
        stop = np.minimum(np.ceil(view.sum(0) - 0.5), scissor.sum(0))
        self.start = np.maximum(np.ceil(primitives.least - 0.5 - reach), start)
        self.stop = np.minimum(np.floor(primitives.greatest + 0.5 + reach), stop)

    def quads(self, most: int) -> Iterator[tuple[Quads, float]]:
        """In the order of the primitives. Each lot comes with the part of the work that it ends."""
        top, bottom = self.start[1].astype(np.intp) >> 1, self.stop[1].astype(np.intp) + 1 >> 1
        heights = (bottom - top) * (self.start < self.stop).all(0)
        for primitive, row, before, share in _expand(heights, _ROWS_AT_ONCE):
            y = (top[primitive] + row) * 2
            spans = np.stack([self._spans(primitive, y, n) for n in range(self.canvas.samples)], 1)
            left = spans[0].min((0, 1)) & ~1
            widths = np.maximum(spans[1].max((0, 1)) - left + 1 >> 1, 0)
            for span, column, within, part in _expand(widths, most):
                x = left[span] + column * 2
                is_covered = _within(x.astype(np.int16), *spans.take(span, -1))
                quads = Quads(primitive[span], x, y[span], is_covered)
                yield quads, before + (within + part) * share

    def depths(self, quads: Quads) -> Data:
        """At each sample, as the depth attachment would hold them."""
        planes = self.primitives.depth
        return self.held(
            np.array([quads.evaluate(planes, at, np.float32) for at in self.positions])
        )

    def held(self, depth: Numbers) -> Data:
        view = self.canvas.viewport
        return rounded_depth(depth.clip(view.min_depth, view.max_depth), self.canvas.depth_format)

    def _spans(self, primitive: Numbers, top: Numbers, sample: int) -> Numbers:
        """In both rows of some rows of quads: the first pixel with a sample covered, and the end.

        A span that has none is from beyond the frame to 0.
        """
        (x, y), rows = self.positions[sample], top + np.arange(2)[:, None]
        a, b, c = self.primitives.edges.take(primitive, -1)[:, :, None]
        rest = b * (rows + y) + c
        crossing = np.ceil(-rest / a - x)
        start, stop = (each.take(primitive, -1) for each in (self.start, self.stop))
        first = np.maximum(np.where(a > 0, crossing, 0).max(0), start[0])
        end = np.minimum(np.where(a < 0, crossing, np.inf).min(0), stop[0])
        is_beyond = ((a == 0) & ((rest < 0) | (rest == 0) & (b < 0))).any(0)  # A level edge.
        has_any = (first < end) & (rows >= start[1]) & (rows < stop[1]) & ~is_beyond
        has_any &= bool(self.canvas.sample_mask >> sample & 1)
        return np.array([np.where(has_any, first, _BEYOND), np.where(has_any, end, 0)], np.int16)


def _within(left: Numbers, start: Numbers, stop: Numbers) -> Numbers:
    """Which lanes of some quads lie in their spans, which are by sample, row and quad."""
    is_covered = np.empty((len(start), 4 * len(left)), np.bool_)
    for column in (0, 1):
        is_inside = (left + column >= start) & (left + column < stop)
        is_covered[:, column::4], is_covered[:, column + 2 :: 4] = is_inside[:, 0], is_inside[:, 1]
    return is_covered


def _expand(counts: Numbers, most: int) -> Iterator[tuple[Numbers, Numbers, float, float]]:
    """For owners of these many items each: each item's owner, and its place among the owner's.

    They come `most` at a time, with the part of all that came before, and the part that these are.
    """
    ends = counts.cumsum(dtype=np.intp)
    starts, total = ends - counts, int(counts.sum())
    for start in range(0, total, most):
        stop = min(start + most, total)
        first, last = ends.searchsorted([start, stop - 1], "right")
        some = slice(first, last + 1)
        lengths = np.minimum(ends[some], stop) - np.maximum(starts[some], start)
        owners = np.arange(first, last + 1).repeat(lengths)
        yield owners, np.arange(start, stop) - starts[owners], start / total, (stop - start) / total
