"""Where a direction meets a cube map (Vulkan § "Cube Map Face Selection")."""

from __future__ import annotations

import numpy as np

from tint_py.simulator.values import Data, Numbers

# For each face, the directions of its u and v, and the one in which it lies.
_FRAMES = np.array(
    [
        [(0, 0, -1), (0, -1, 0), (1, 0, 0)],
        [(0, 0, 1), (0, -1, 0), (-1, 0, 0)],
        [(1, 0, 0), (0, 0, 1), (0, 1, 0)],
        [(1, 0, 0), (0, 0, -1), (0, -1, 0)],
        [(1, 0, 0), (0, -1, 0), (0, 0, 1)],
        [(-1, 0, 0), (0, -1, 0), (0, 0, -1)],
    ],
    np.float32,
).transpose(1, 2, 0)


def project(direction: Numbers) -> tuple[Numbers, Numbers]:
    """The face, and the coordinates on it."""
    x, y, z = np.abs(direction)
    axis = np.where((z >= x) & (z >= y), 2, y >= x)
    face = 2 * axis + (np.choose(axis, direction) < 0)
    seen = _in_frame(face, direction)
    return face, seen[:2] / seen[2] * 0.5 + 0.5


def gradient(face: Numbers, direction: Numbers, change: Numbers) -> Data:
    """How the coordinates change, given how the direction does."""
    seen, moved = _in_frame(face, direction), _in_frame(face, change)
    return (moved[:2] * seen[2] - seen[:2] * moved[2]) / (2 * seen[2] * seen[2])


def wrap(face: Numbers, x: Numbers, y: Numbers, size: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """A texel that is just off the edge of a face is one of the next face."""
    u, v, major = _FRAMES.take(face, -1)
    face, at = project(u * (2 * x + 1 - size) + v * (2 * y + 1 - size) + major * size)
    x, y = (at * size).astype(np.intp).clip(0, size - 1)
    return face, x, y


def _in_frame(face: Numbers, vector: Numbers) -> Data:
    return (_FRAMES.take(face, -1) * vector).sum(1)
