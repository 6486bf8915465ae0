"""Vertices and fragments as batches for the interpreter, and the inputs that each lane gets."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from tint_py.core.language import builtin_values as builtin
from tint_py.core.language.builtin_values import BuiltinValue
from tint_py.core.language.stages import CENTROID, FLAT, LINEAR, SAMPLE
from tint_py.simulator import values
from tint_py.simulator.drawing.geometry import Geometry, interpolation_of
from tint_py.simulator.drawing.primitives import Primitives
from tint_py.simulator.drawing.raster import CENTRE, Quads, Rasterizer
from tint_py.simulator.executing.grid import Grid
from tint_py.simulator.executing.lanes import DEFAULT_SUBGROUP_SIZE, LaneBatch
from tint_py.simulator.executing.stage_io import Port
from tint_py.simulator.values import Data, Numbers

# What the vertex stage gave, by built-in or location. The last two axes are corner and primitive.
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

    @cached_property
    def identities(self) -> Numbers:
        return np.array([self.index, self.instance])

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


class Lot:
    """Those of some consecutive primitives that may be seen, and what their vertices gave."""

    def __init__(
        self, primitives: Primitives, instance: Numbers, index: Numbers, corners: Corners
    ) -> None:
        self.primitives = primitives
        kept = primitives.numbers
        self.instance, self.index = instance[kept], index[kept]  # The index is within the instance.
        self.corners = {
            key: at.take(kept, -1) for key, at in corners.items() if isinstance(key, int)
        }
        # The outputs that need no interpolating, as a sprite's colour does not.
        self.constant = {key for key, at in self.corners.items() if (at == at[..., :1, :]).all()}
        self.has_perspective = bool((primitives.w != primitives.w[0]).any())
        self.divisor = primitives.weights.sum(1)  # The plane of 1 / w.
        self._planes: dict[object, Numbers] = {}

    def planes(self, key: BuiltinValue | int, is_linear: bool) -> Numbers:
        """Those of an input. Unless it is linear, they give it divided by w."""
        if key not in self._planes:
            weights = self.primitives.weights * (self.primitives.w if is_linear else 1)
            if isinstance(key, int):  # Otherwise it is the weights themselves that are wanted.
                weights = np.einsum("pcn,...cn->p...n", weights, self.corners[key])
            self._planes[key] = weights
        return self._planes[key]


class Fragments(LaneBatch):
    """With `sample`, each lane shades that sample of its pixel, and no other."""

    def __init__(self, quads: Quads, raster: Rasterizer, lot: Lot, sample: int | None) -> None:
        super().__init__(4 * len(quads.primitive), DEFAULT_SUBGROUP_SIZE)
        self.quads = quads
        self.raster = raster
        self.lot = lot
        self.sample = sample
        self.is_covered: Data = quads.is_covered  # By sample.
        self.helpers = np.asarray(~self.is_covered.any(0))
        self.pixel = quads.pixels(raster.canvas.size[0])
        self._w: dict[object, Numbers] = {}  # By sampling.

    def name(self, lane: int) -> str:
        x, y = self.identities[:, lane]
        return ("" if self.sample is None else f"sample {self.sample} of ") + f"pixel ({x}, {y})"

    @cached_property
    def identities(self) -> Numbers:
        return self.quads.coordinates()

    @cached_property
    def is_front(self) -> Numbers:
        return self.quads.each(self.lot.primitives.is_front, 4)

    def input(self, port: Port) -> Data:
        if port.builtin is not None:
            return self._builtin(port)
        corners, interpolation = self.lot.corners.get(port.io.location), interpolation_of(port)
        if corners is None:
            return values.zeros(port.type)
        if interpolation is FLAT or port.key in self.lot.constant:
            return self.quads.each(corners[..., 0, :], 4)
        return self._interpolated(port, interpolation is LINEAR)

    def _interpolated(self, port: Port, is_linear: bool) -> Data:
        dtype, sampling = values.DTYPES[port.type.kind].type, port.io.sampling
        is_linear |= not self.lot.has_perspective
        planes, at = self.lot.planes(port.key, is_linear), self._place(sampling)
        if is_linear:
            return self.quads.evaluate(planes, at, dtype)
        if sampling not in self._w:
            self._w[sampling] = 1 / self.quads.evaluate(self.lot.divisor, at)
        value = self.quads.evaluate(planes, at)
        return np.multiply(value, self._w[sampling], np.empty(value.shape, dtype))

    def _place(self, sampling: object) -> tuple[Any, Any]:
        """Where in its pixel each lane interpolates. WGSL § "Interpolation"."""
        positions, is_covered = self.raster.positions, self.is_covered
        if sampling in (SAMPLE, CENTROID) and self.sample is not None:
            return positions[self.sample]
        if sampling is not CENTROID or len(positions) == 1:
            return CENTRE
        # Any place inside the primitive will do: the first sample, if the centre might not be.
        is_partial = is_covered.any(0) & ~is_covered.all(0)
        x, y = np.where(is_partial, np.transpose(positions)[:, is_covered.argmax(0)], 0.5)
        return x, y

    def _builtin(self, port: Port) -> Data:
        match port.builtin:
            case builtin.POSITION:
                position, at = np.empty((4, self.width), np.float32), self._place(SAMPLE)
                position[:2] = self.identities + np.array(at)[:, None]
                position[2] = self.quads.evaluate(self.lot.primitives.depth, at, np.float32)
                position[3] = self.quads.evaluate(self.lot.divisor, at, np.float32)
                return position
            case builtin.FRONT_FACING:
                return self.is_front
            case builtin.PRIMITIVE_INDEX:
                return self.quads.each(self.lot.index, 4).astype(np.uint32)
            case builtin.SAMPLE_INDEX:
                return np.array([self.sample or 0], np.uint32)
            case builtin.SAMPLE_MASK:
                return np.packbits(self.is_covered, 0, bitorder="little")[0].astype(np.uint32)
            case builtin.BARYCENTRIC | builtin.BARYCENTRIC_COORD:
                return self._interpolated(port, is_linear=False)
            case builtin.BARYCENTRIC_NO_PERSPECTIVE:
                return self._interpolated(port, is_linear=True)
            case builtin.SUBGROUP_SIZE:
                return np.array([self.subgroup_size], np.uint32)
            case builtin.SUBGROUP_INVOCATION_ID:
                return np.arange(self.width, dtype=np.uint32) % self.subgroup_size
        return values.zeros(port.type)  # The index of the one view.
