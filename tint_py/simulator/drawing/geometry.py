"""Checks what a caller gives to be drawn, and what the two stages ask of each other."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from tint_py.core.diagnostics.problems import error, plural
from tint_py.core.language import builtin_values as builtin
from tint_py.core.language.stages import CENTER, FIRST, FLAT, PERSPECTIVE, Interpolation
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F16_KIND, F32_KIND
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.functions import from_normalized
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.stage_io import Port
from tint_py.simulator.executing.survey import name_of
from tint_py.simulator.resources import host
from tint_py.simulator.values import DTYPES, Numbers

MOST_PIXELS_A_SIDE = 8192  # WebGPU's default maxTextureDimension2D.
MOST_VERTICES = 1 << 26  # Of all instances together.
_MOST_TARGETS = 8  # WebGPU's default maxColorAttachments.
_MISSING_COMPONENTS = np.array([0, 0, 0, 1])


@dataclass(frozen=True)
class Canvas:
    size: tuple[int, int]
    cull: str | None
    has_depth: bool


class Geometry:
    """The vertices of a draw. `attributes` has a row for each vertex, or for each instance."""

    def __init__(
        self, vertex: ir.Function, given: Any, indices: Any, count: int | None, instances: int
    ) -> None:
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
        self.indices = None if indices is None else _indices(indices, length)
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
        if count % 3:
            raise ValueError(
                f"{count} vertices are no list of triangles: strips, lines and points are not drawn"
            )
        self.count = count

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
        whole[:] = _MISSING_COMPONENTS[:width]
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


def _indices(given: Any, length: int | None) -> Numbers:
    array = host.numbers_in(given, types.U32, "indices")
    if array.ndim > 1 and array.shape[-1] != 3:
        raise ValueError(f"indices must have the shape (n,) or (triangles, 3), not {array.shape}")
    indices = host.Field(array.reshape(-1), types.U32, "indices", ()).values
    if length is not None and len(indices) and indices.max() >= length:
        there = plural(length, "row")
        raise ValueError(f"there is an index {indices.max()}, but the vertex inputs have {there}")
    return indices


def interpolation_of(port: Port) -> Interpolation:
    return port.io.interpolation or (PERSPECTIVE if port.type.kind.is_float else FLAT)


def uv_input(fragment: ir.Function) -> Port | None:
    """With no vertex stage, this one goes from 0 to 1 across the frame. Any others are zero."""
    vec2f = types.vector(F32_KIND, 2)
    return next((port for port in stage_io.inputs(fragment) if port.type is vec2f), None)


def blank_targets(fragment: ir.Function | None, size: tuple[int, int]) -> dict[int, Numbers]:
    """Zeros. As when a texture is read, an output with no alpha has one of 1."""
    targets = {}
    for port in stage_io.outputs(fragment) if fragment else []:
        if port.builtin is None:
            dtype = DTYPES[F32_KIND if port.type.kind is F16_KIND else port.type.kind]
            target = targets[port.io.location] = np.zeros((size[1], size[0], 4), dtype)
            if port.type.width < 4:
                target[..., 3] = 1
    return targets


def check_stages(vertex: ir.Function | None, fragment: ir.Function) -> None:
    """WebGPU § "validating inter-stage interfaces", and what is not drawn."""
    at = name_of(fragment)
    for port in stage_io.inputs(fragment) + stage_io.outputs(fragment):
        if port.builtin in (builtin.SAMPLE_INDEX, builtin.SAMPLE_MASK):
            raise error(at, f"multisampling is not simulated, so nor is '{port.builtin}'")
        if port.io.blend_src >= 0:
            raise error(at, "blending is not simulated, so nor is '@blend_src'")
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
