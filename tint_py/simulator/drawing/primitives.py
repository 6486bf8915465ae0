"""Makes triangles, lines and points ready for rasterising, many at once.

All that is needed of a primitive is a few planes: functions of the pixel, `a * x + b * y + c`.
Those of its edges are positive inside it. Others give the depth, and the weight of each corner.

A triangle's come from the homogeneous coordinates of its corners (Olano and Greer, 1997), so a
corner may be behind the eye, and no triangle is cut: a clip plane is one more edge. Two
triangles that share an edge get the same plane with opposite signs, to the bit.
A line is a rectangle one pixel wide, and a point is a square.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from tint_py.simulator.drawing.attachments import DEPTH_FORMATS
from tint_py.simulator.drawing.canvas import TOPOLOGIES, Canvas
from tint_py.simulator.values import Data, Numbers

_SUBPIXELS = 256  # Devices snap a corner to this grid. The planes of its edges are then exact.
_SNAPPED_WITHIN = 1 << 15  # Pixels.
_MANTISSA_BITS = 23
_ONE = np.array([0.0, 0, 1])[:, None]  # The plane that is 1 everywhere.


class Primitives(NamedTuple):
    """Those that may be seen, along the last axis. A plane's first axis holds its a, b and c."""

    numbers: Numbers  # Their places among all that were given.
    is_front: Numbers
    edges: Numbers  # A plane for each edge, and for each clip plane that cuts any of them.
    weights: Numbers  # A plane for each of three corners. They add up to 1 / w.
    depth: Numbers  # One plane.
    w: Numbers  # Of each corner.
    least: Numbers  # The x and y of a box around it, which may have no bounds.
    greatest: Numbers


def set_up(position: Numbers, distances: Numbers | None, canvas: Canvas) -> Primitives:
    """The last two axes are corner and primitive. A line or a point repeats its last corner."""
    x, y, z, w = position.astype(np.float64)
    # Each is negative at a corner that is clipped.
    clips = [
        *([] if canvas.unclipped_depth else [z, w - z]),
        *([] if distances is None else distances),
    ]
    limits = np.array([w + x, w - x, w + y, w - y, *clips])
    is_seen: Data = ~(limits < 0).all(1).any(0) & np.isfinite(position).all((0, 1))
    view = canvas.viewport
    x, y = (w + x) * (view.width / 2) + w * view.x, (w - y) * (view.height / 2) + w * view.y
    z = w * view.min_depth + z * (view.max_depth - view.min_depth)
    shape = _triangles if TOPOLOGIES[canvas.topology] == 3 else _rectangles
    return shape(np.array([x, y, z, w]), limits, is_seen, canvas)


def _snapped(coordinates: Numbers) -> Data:
    return np.rint(coordinates * _SUBPIXELS) / _SUBPIXELS


def _triangles(position: Numbers, limits: Numbers, is_seen: Numbers, canvas: Canvas) -> Primitives:
    x, y, z, w = position
    is_snapped = np.maximum(np.abs(x), np.abs(y)) < w * _SNAPPED_WITHIN
    x, y = (np.where(is_snapped, _snapped(c / w), c) for c in (x, y))
    corners = np.array([x, y, np.where(is_snapped, 1, w)])
    (x1, y1, w1), (x2, y2, w2) = corners[:, [1, 2, 0]], corners[:, [2, 0, 1]]
    edges = np.array([y1 * w2 - w1 * y2, w1 * x2 - x1 * w2, x1 * y2 - y1 * x2])
    area = (edges[:, 0] * corners[:, 0]).sum(0)
    is_front = (area < 0) == (canvas.front_face == "ccw")  # y has been turned over.

    is_seen = is_seen & np.isfinite(area) & (area != 0)
    if canvas.cull != "none":
        is_seen &= is_front == (canvas.cull == "back")
    kept = np.flatnonzero(is_seen)
    edges, corners, area, is_snapped, z, w, clips = (
        each.take(kept, -1) for each in (edges, corners, area, is_snapped, z, w, limits[4:])
    )
    edges = edges * np.sign(area)
    weights = edges * (np.where(is_snapped, 1 / w, 1) / np.abs(area))
    is_cut: Data = (clips < 0).any(1, keepdims=True)
    clips = np.where(is_cut, clips, 0)[is_cut.any((1, 2))]
    depth = (weights * z).sum(1)
    depth[2] += _bias(depth, np.where(w > 0, z / w, 1).max(0), canvas)
    is_bounded = is_snapped.all(0)
    return Primitives(
        kept,
        is_front[kept],
        np.concatenate([edges, (weights[:, None] * clips).sum(2)], 1),
        weights,
        depth,
        w,
        np.where(is_bounded, corners[:2].min(1), -np.inf),
        np.where(is_bounded, corners[:2].max(1), np.inf),
    )


def _bias(depth: Numbers, farthest: Numbers, canvas: Canvas) -> Data:
    """WebGPU § "biased fragment depth"."""
    constant, slope_scale, clamp = canvas.depth_bias
    if not constant and not slope_scale:
        return 0
    if bits := DEPTH_FORMATS[canvas.depth_format]:
        step = 1 / ((1 << bits) - 1)
    else:
        farthest = farthest.clip(np.finfo(np.float32).tiny, canvas.viewport.max_depth or None)
        step = np.exp2(np.floor(np.log2(farthest)) - _MANTISSA_BITS)
    bias = constant * step + slope_scale * np.abs(depth[:2]).max(0)
    return np.minimum(bias, clamp) if clamp > 0 else np.maximum(bias, clamp) if clamp else bias


def _rectangles(position: Numbers, limits: Numbers, is_seen: Numbers, canvas: Canvas) -> Primitives:
    """Lines, cut to the clip volume, or points."""
    at_start, at_end = limits[:, 0], limits[:, 1]
    crossing = at_start / (at_start - at_end)
    # How far along the whole line each end of its visible part lies.
    part = np.array(
        [np.where(at_start < 0, crossing, 0).max(0), np.where(at_end < 0, crossing, 1).min(0)]
    )
    start, end = position[:, :1], position[:, 1:2]
    ends = start * (1 - part) + end * part
    flat = _snapped(ends[:2] / ends[3])
    length = np.hypot(*(flat[:, 1] - flat[:, 0]))
    is_point = TOPOLOGIES[canvas.topology] == 1
    is_seen = is_seen & (part[0] < part[1]) & (ends[3] > 0).all(0) & (is_point | (length > 0))
    kept = np.flatnonzero(is_seen)
    position, part, ends, flat, length = (
        each.take(kept, -1) for each in (position, part, ends, flat, length)
    )
    if is_point:  # It is a line across one pixel.
        flat, length = flat + np.array([[-0.5, 0.5], [0, 0]])[..., None], length + 1

    (x, y), (dx, dy) = flat[:, 0], (flat[:, 1] - flat[:, 0]) / length
    along, across = np.array([dx, dy, -dx * x - dy * y]), np.array([-dy, dx, dy * x - dx * y])
    edges = np.stack([along, _ONE * length - along, _ONE / 2 + across, _ONE / 2 - across], 1)
    share = along / length * (not is_point)
    of_ends = np.stack([_ONE - share, share], 1) / ends[3]
    second = (of_ends * part).sum(1) * (not is_point)
    weights = np.stack([of_ends.sum(1) - second, second, np.zeros_like(second)], 1)
    return Primitives(
        kept,
        np.ones(len(kept), np.bool_),
        edges,
        weights,
        (weights * position[2]).sum(1),
        position[3],
        flat.min(1) - 0.5,
        flat.max(1) + 0.5,
    )
