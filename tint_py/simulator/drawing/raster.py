"""Finds the pixels that triangles cover (WebGPU § "Rasterization"), for many triangles at once.

Each edge is a function of the pixel, `a * x + b * y + c`, that is positive on the triangle's side.
It comes from the homogeneous coordinates of its two ends (Olano and Greer, 1997), so a corner may
be behind the eye, and no triangle is cut: the clip planes are tested at each pixel. Two triangles
that share an edge get the same function with opposite signs, to the bit, so none is covered twice.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tint_py.simulator.values import Data, Numbers

_SUBPIXELS = 256  # Devices snap a corner to this grid. The functions of its edges are then exact.
_SNAPPED_WITHIN = 1 << 15  # Pixels.
_SLACK = 1e-3  # Pixels. It keeps rounding from making a span too short.
_ROWS_AT_ONCE = 1 << 15
# The pixels of a quad.
_ACROSS = np.array([0, 1, 0, 1])[:, None]
_DOWN = np.array([0, 0, 1, 1])[:, None]


class Quads(NamedTuple):
    """Blocks of 2 by 2 pixels, each of one triangle. The last two axes are pixel and quad."""

    triangle: Numbers
    x: Numbers
    y: Numbers
    is_covered: Numbers
    weights: Numbers  # Of each corner. They add up to 1 / w.
    depth: Numbers

    def those(self, are_wanted: Numbers) -> Quads:
        kept = np.flatnonzero(are_wanted)
        return self if are_wanted.all() else Quads(*(part.take(kept, -1) for part in self))


class Triangles:
    """Those of some triangles that may be seen. The last two axes are corner and triangle."""

    def __init__(
        self, position: Numbers, distances: Numbers | None, size: tuple[int, int], cull: str | None
    ) -> None:
        self.size = width, height = size
        x, y, z, w = position.astype(np.float64)
        planes = np.array([z, w - z, *([] if distances is None else distances)])
        is_outside = (np.concatenate([planes, [w + x, w - x, w + y, w - y]]) < 0).all(1).any(0)

        x, y = (w + x) * (width / 2), (w - y) * (height / 2)
        is_snapped = np.maximum(np.abs(x), np.abs(y)) < w * _SNAPPED_WITHIN
        x, y = (np.where(is_snapped, np.rint(c / w * _SUBPIXELS) / _SUBPIXELS, c) for c in (x, y))
        corners = np.array([x, y, np.where(is_snapped, 1, w)])
        edges = np.cross(np.roll(corners, -1, 1), np.roll(corners, -2, 1), axis=0)
        area = (edges[:, 0] * corners[:, 0]).sum(0)
        is_front = area < 0  # Counter-clockwise, before y was turned over.

        is_seen = ~is_outside & np.isfinite(area) & (area != 0) & np.isfinite(z).all(0)
        if cull is not None:
            is_seen &= is_front == (cull == "back")
        self.numbers = kept = np.flatnonzero(is_seen)
        self.is_front = is_front[kept]
        self.edges = (edges * np.sign(area)).take(kept, -1)
        self.scales = (np.where(is_snapped, 1 / w, 1) / np.abs(area)).take(kept, -1)
        self.z, self.w = z.take(kept, -1), w.take(kept, -1)
        planes = planes.take(kept, -1)
        self.planes = planes[(planes < 0).any((1, 2))]
        # The top-left rule: a pixel on an edge is covered if the triangle is right of it, or below.
        a, b, _ = self.edges
        self.least = np.where((a > 0) | (a == 0) & (b > 0), 0, np.finfo(np.float64).tiny)

        # The first and last pixels that it may cover.
        is_bounded, limits = is_snapped.all(0)[kept], np.array(size)[:, None] - 1
        flat = corners[:2].take(kept, -1) - 0.5
        self.first = np.where(is_bounded, np.ceil(flat.min(1)), 0).clip(0, None)
        self.last = np.minimum(np.where(is_bounded, np.floor(flat.max(1)), limits), limits)

    def quads(self, most: int) -> Iterator[tuple[Quads, float]]:
        """In the order of the triangles. Each lot comes with the part of the work that it ends."""
        top, bottom = self.first[1].astype(np.intp) >> 1, self.last[1].astype(np.intp) >> 1
        heights = (bottom - top + 1) * (self.first <= self.last).all(0)
        for triangle, row, start, share in _expand(heights, _ROWS_AT_ONCE):
            y = (top[triangle] + row) * 2
            left, widths = self._spans(triangle, y)
            for span, column, within, part in _expand(widths, most):
                quads = self._test(triangle[span], (left[span] + column) * 2, y[span])
                yield quads, start + (within + part) * share

    def _spans(self, triangle: Numbers, y: Numbers) -> tuple[Numbers, Numbers]:
        """For rows of quads, the first that may be covered, and how many."""
        a, b, c = self.edges.take(triangle, -1)[:, :, None]
        rest = b * (y + np.array([[0.5], [1.5]])) + c
        crossing = -rest / a - 0.5
        first = np.maximum(np.where(a > 0, crossing, 0).max(0) - _SLACK, self.first[0, triangle])
        last = np.minimum(np.where(a < 0, crossing, np.inf).min(0) + _SLACK, self.last[0, triangle])
        first, last = np.ceil(first), np.floor(last)
        has_pixels = (first <= last) & ~((a == 0) & (rest < 0)).any(0)
        left = np.where(has_pixels, first, self.size[0]).min(0).astype(np.intp) >> 1
        right = np.where(has_pixels, last, -1).max(0).astype(np.intp) >> 1
        return left, np.maximum(right - left + 1, 0)

    def _test(self, triangle: Numbers, left: Numbers, top: Numbers) -> Quads:
        def of_quads(numbers: Numbers) -> Data:
            return numbers.take(triangle, -1)[..., None, :]

        x, y = left + _ACROSS, top + _DOWN
        a, b, c = of_quads(self.edges)
        sides = a * (x + 0.5) + b * (y + 0.5) + c
        is_covered = (
            (sides >= of_quads(self.least)).all(0) & (x < self.size[0]) & (y < self.size[1])
        )
        weights = sides * of_quads(self.scales)
        for plane in self.planes:
            is_covered &= (weights * of_quads(plane)).sum(0) >= 0
        depth = (weights * of_quads(self.z)).sum(0).astype(np.float32)
        return Quads(triangle, x, y, is_covered, weights, depth)


def _expand(counts: Numbers, most: int) -> Iterator[tuple[Numbers, Numbers, float, float]]:
    """For owners of these many items each: each item's owner, and its place among the owner's.

    They come `most` at a time, with the part of all that came before, and the part that these are.
    """
    ends = counts.cumsum()
    total = int(counts.sum())
    for start in range(0, total, most):
        items = np.arange(start, min(start + most, total))
        owners = ends.searchsorted(items, "right")
        yield owners, items - (ends[owners] - counts[owners]), start / total, len(items) / total
