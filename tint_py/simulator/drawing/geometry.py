"""Checks what a caller gives to be drawn, and what the two stages ask of each other."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from tint_py.core.diagnostics.problems import error, plural
from tint_py.core.language.stages import CENTER, FIRST, FLAT, PERSPECTIVE, Interpolation
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F32_KIND
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.functions import from_normalized
from tint_py.simulator.drawing.attachments import MISSING_CHANNELS
from tint_py.simulator.drawing.canvas import TOPOLOGIES
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.stage_io import Port
from tint_py.simulator.executing.survey import name_of
from tint_py.simulator.resources import host
from tint_py.simulator.values import DTYPES, Numbers

MOST_PIXELS_A_SIDE = 8192  # WebGPU's default maxTextureDimension2D.
MOST_VERTICES = 1 << 26  # Of all instances together.
_MOST_TARGETS = 8  # WebGPU's default maxColorAttachments.
RESTART = 0xFFFF_FFFF  # The index that ends a strip.


class Geometry:
    """The vertices of a draw. `attributes` has a row for each vertex, or for each instance."""

    def __init__(
        self,
        vertex: ir.Function,
        given: Any,
        indices: Any,
        count: int | None,
        instances: int,
        topology: str,
    ) -> None:
        self.corners, self.is_strip = TOPOLOGIES[topology], topology.endswith("strip")
        self.instances = instances
        self.attributes: dict[int, Numbers] = {}  # By location.
        self.of_instances: set[int] = set()
        ports = [port for port in stage_io.inputs(vertex) if port.builtin is None]
        lengths = {}
        for port, array in zip(ports, _arrays(vertex, ports, given), strict=True):
            rows = self.attributes[port.io.location] = self._rows(port, array)
            if port.io.location not in self.of_instances:
                lengths[port.name] = len(rows)
        if len(set(lengths.values())) > 1:
            raise ValueError(f"the vertex inputs differ in length: {lengths}")
        length = next(iter(lengths.values()), None)
        self.indices = None if indices is None else self._indices(indices, length)
        available = length if self.indices is None else len(self.indices)
        if count is None:
            if available is None:
                raise ValueError(f"'{vertex.name}' takes no array of vertices, so give their count")
            count = available
        if available is not None and count > available:
            what = "vertices" if self.indices is None else "indices"
            raise ValueError(f"count is {count}, but there are only {available} {what}")
        if count * instances > MOST_VERTICES:
            raise ValueError(
                f"a draw has at most {MOST_VERTICES:,} vertices, not {count * instances:,}"
            )
        self.count = count
        # The primitives of each instance. As in WebGPU, one that is not complete is dropped.
        self.primitives = count // self.corners
        if self.is_strip:
            ends: Any = (
                [] if self.indices is None else np.flatnonzero(self.indices[:count] == RESTART)
            )
            self._strip_starts = np.concatenate([[-1], ends]).astype(np.intp) + 1
            counts = np.maximum(np.diff(self._strip_starts, append=count + 1) - self.corners, 0)
            self._primitives_before = counts.cumsum() - counts
            self.primitives = int(counts.sum())

    def assemble(self, primitive: Numbers) -> Numbers:
        """The vertex at each of three corners. WebGPU § "Primitive Assembly"."""
        first, steps = primitive * self.corners, np.arange(3).clip(0, self.corners - 1)[:, None]
        if self.is_strip:
            strip = self._primitives_before.searchsorted(primitive, "right") - 1
            within = primitive - self._primitives_before[strip]
            first = self._strip_starts[strip] + within
            if self.corners == 3:  # Every second triangle is turned over, but keeps its first.
                steps = np.where(within % 2, steps[[0, 2, 1]], steps)
        places: Numbers = first + steps
        return places if self.indices is None else self.indices[places]

    def _indices(self, given: Any, length: int | None) -> Numbers:
        array = host.numbers_in(given, types.U32, "indices")
        if array.ndim > 1 and (self.is_strip or array.shape[-1] != self.corners):
            rows = "" if self.is_strip else f" or (primitives, {self.corners})"
            raise ValueError(f"indices must have the shape (n,){rows}, not {array.shape}")
        indices = used = host.Field(array.reshape(-1), types.U32, "indices", ()).values
        if self.is_strip:
            if array.dtype.newbyteorder("=") == np.uint16:
                indices = np.where(indices == 0xFFFF, np.uint32(RESTART), indices)
            used = indices[indices != RESTART]
        if length is not None and len(used) and used.max() >= length:
            there = plural(length, "row")
            raise ValueError(f"there is an index {used.max()}, but the vertex inputs have {there}")
        return indices

    def _rows(self, port: Port, given: Any) -> Numbers:
        """As in WebGPU, a vector that lacks its last components gets those of (0, 0, 0, 1)."""
        scalar, width = types.scalar(port.type.kind), port.type.width
        array = host.numbers_in(given, scalar, port.name)
        if array.ndim == 3 and array.shape[:2] == (self.instances, 1):
            self.of_instances.add(port.io.location)
            array = array[:, 0]
        rows = array[:, None] if array.ndim == 1 and width == 1 else array
        if rows.ndim != 2 or not 1 <= rows.shape[1] <= width:
            raise ValueError(
                f"'{port.name}' is a '{port.type}', so it needs the shape (vertices, {width}), "
                f"or ({self.instances}, 1, {width}) for each instance, not {array.shape}"
            )
        if scalar.kind.is_float and rows.dtype.kind in "iu" and rows.itemsize <= 2:
            rows = from_normalized(rows)  # As in a texture, and as in the format `unorm8x4`.
        whole = np.empty((len(rows), width), DTYPES[scalar.kind])
        whole[:] = MISSING_CHANNELS[:width]
        whole[:, : rows.shape[1]] = host.Field(rows, scalar, port.name, ()).values
        return whole


def _arrays(vertex: ir.Function, ports: list[Port], given: Any) -> list[Any]:
    if isinstance(given, np.ndarray) and given.dtype.names:  # It may have other fields too.
        given = {port.name: given[port.name] for port in ports if port.name in given.dtype.names}
    if not isinstance(given, Mapping):
        raise TypeError(f"vertices must be a dict of arrays, not a {type(given).__name__}")
    known = [key for port in ports for key in (port.name, port.io.location)]
    for key in given:
        if key not in known:
            listed = ", ".join(f"'{port.name}' at {port.io.location}" for port in ports) or "none"
            raise ValueError(f"there is no vertex input {key!r}: '{vertex.name}' has {listed}")
    arrays = []
    for name, type_, io in ports:
        found = [given[key] for key in (name, io.location) if key in given]
        if len(found) != 1:
            fault = "is given twice" if found else "is missing"
            remedy = f"give its '{type_}' by name or as {io.location}"
            raise ValueError(f"the vertex input '{name}' {fault}: {remedy}")
        arrays += found
    return arrays


def interpolation_of(port: Port) -> Interpolation:
    return port.io.interpolation or (PERSPECTIVE if port.type.kind.is_float else FLAT)


def uv_input(fragment: ir.Function) -> Port | None:
    """With no vertex stage, this one goes from 0 to 1 across the frame. Any others are zero."""
    vec2f = types.vector(F32_KIND, 2)
    return next((port for port in stage_io.inputs(fragment) if port.type is vec2f), None)


def color_outputs(fragment: ir.Function | None) -> dict[int, Port]:
    """By location. The second source of a blend is no target."""
    ports = stage_io.outputs(fragment) if fragment else []
    return {port.io.location: port for port in ports if port.key == port.io.location}


def check_stages(vertex: ir.Function | None, fragment: ir.Function) -> None:
    """WebGPU § "validating inter-stage interfaces"."""
    at = name_of(fragment)
    for port in stage_io.outputs(fragment):
        if port.io.location >= _MOST_TARGETS:
            where = f"'{port.name}' is at location {port.io.location}"
            raise error(at, f"{where}, but a frame has at most {_MOST_TARGETS} colour targets")
    if vertex is None:
        return
    given = {port.key: port for port in stage_io.outputs(vertex)}
    for port in stage_io.inputs(fragment):
        source = given.get(port.key)
        if port.builtin is None and (source is None or _form(source) != _form(port)):
            gives = "nothing" if source is None else _form(source)
            raise error(
                at, f"'{fragment.name}' takes {_form(port)} at location {port.io.location}"
            ).note(name_of(vertex), f"'{vertex.name}' gives {gives} there")


def _form(port: Port) -> str:
    sampling = port.io.sampling
    place = "" if sampling in (None, CENTER, FIRST) else f", {sampling}"
    return f"a {interpolation_of(port)}{place} '{port.type}'"
