"""Vertices and fragments as batches for the interpreter, and the inputs that each lane gets."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tint_py.core.language import builtin_values as builtin
from tint_py.core.language.builtin_values import BuiltinValue
from tint_py.core.language.stages import FLAT, LINEAR
from tint_py.simulator import values
from tint_py.simulator.drawing.geometry import Geometry, interpolation_of
from tint_py.simulator.drawing.raster import Quads, Triangles
from tint_py.simulator.executing.grid import Grid
from tint_py.simulator.executing.lanes import DEFAULT_SUBGROUP_SIZE, LaneBatch
from tint_py.simulator.executing.stage_io import Port
from tint_py.simulator.values import Data, Numbers

# What the vertex stage gave, by built-in or location. The last two axes are corner and triangle.
Corners = dict[BuiltinValue | int, Numbers]


@dataclass(frozen=True)
class PixelGrid(Grid):
    """For the search for races, each pixel is a workgroup of one, which nothing orders."""

    def name(self, number: int) -> str:
        y, x = divmod(number, self.workgroups[0])
        return f"pixel ({x}, {y})"


class Vertices(LaneBatch):
    def __init__(self, geometry: Geometry, instance: Numbers, index: Numbers) -> None:
        super().__init__(len(index), DEFAULT_SUBGROUP_SIZE)
        self.geometry = geometry
        self.instance, self.index = instance.astype(np.uint32), index.astype(np.uint32)

    def name(self, lane: int) -> str:
        instance = f" of instance {self.instance[lane]}" * (self.geometry.instances > 1)
        return f"vertex {self.index[lane]}{instance}"

    def input(self, port: Port) -> Data:
        if port.builtin is builtin.VERTEX_INDEX:
            return self.index
        if port.builtin is builtin.INSTANCE_INDEX:
            return self.instance
        if port.builtin is not None:  # The index of the one draw, or of the one view.
            return values.zeros(port.type)
        location = port.io.location
        at = self.instance if location in self.geometry.of_instances else self.index
        components = np.ascontiguousarray(self.geometry.attributes[location].take(at, 0).T)
        return components if port.type.width > 1 else components[0]


class Fragments(LaneBatch):
    def __init__(
        self, quads: Quads, triangles: Triangles, corners: Corners, primitives: Numbers
    ) -> None:
        super().__init__(quads.x.size, DEFAULT_SUBGROUP_SIZE)
        self.triangles = triangles
        self.corners = corners
        self.primitives = primitives  # The index of each triangle within its instance.
        self.seen = quads.triangle.repeat(4)  # Each lane's triangle, among those that are seen.
        self.triangle = triangles.numbers[self.seen]
        self.x, self.y, self.depth = _in_lanes(quads.x), _in_lanes(quads.y), _in_lanes(quads.depth)
        self.pixel = self.y * triangles.size[0] + self.x
        self.weights = _in_lanes(quads.weights)
        self.helpers = ~_in_lanes(quads.is_covered)

    def name(self, lane: int) -> str:
        return f"pixel ({self.x[lane]}, {self.y[lane]})"

    @cached_property
    def _perspective(self) -> Data:
        return (self.weights / self.weights.sum(0)).astype(np.float32)

    @cached_property
    def _linear(self) -> Data:
        return (self.weights * self.triangles.w.take(self.seen, -1)).astype(np.float32)

    def input(self, port: Port) -> Data:
        if port.builtin is not None:
            return self._builtin(port)
        corners, interpolation = self.corners.get(port.key), interpolation_of(port)
        if corners is None:
            return values.zeros(port.type)
        if interpolation is FLAT:
            return corners[..., 0, :].take(self.triangle, -1)
        _, u, v = self._linear if interpolation is LINEAR else self._perspective
        first, second, third = np.moveaxis(corners.take(self.triangle, -1), -2, 0)
        return (first + (second - first) * u + (third - first) * v).astype(first.dtype, copy=False)

    def _builtin(self, port: Port) -> Data:
        match port.builtin:
            case builtin.POSITION:
                parts = [self.x + 0.5, self.y + 0.5, self.depth, self.weights.sum(0)]
                return np.array(parts, np.float32)
            case builtin.FRONT_FACING:
                return self.triangles.is_front[self.seen]
            case builtin.PRIMITIVE_INDEX:
                return self.primitives[self.triangle].astype(np.uint32)
            case builtin.BARYCENTRIC | builtin.BARYCENTRIC_COORD:
                return self._perspective
            case builtin.BARYCENTRIC_NO_PERSPECTIVE:
                return self._linear
            case builtin.SUBGROUP_SIZE:
                return np.array([self.subgroup_size], np.uint32)
            case builtin.SUBGROUP_INVOCATION_ID:
                return np.arange(self.width, dtype=np.uint32) % self.subgroup_size
        return values.zeros(port.type)  # The index of the one view.


def _in_lanes(numbers: Numbers) -> Numbers:
    """The four pixels of each quad, side by side."""
    return numbers.swapaxes(-1, -2).reshape(*numbers.shape[:-2], -1)
