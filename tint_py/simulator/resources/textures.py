"""Textures, held as the caller's arrays, and the functions that need no sampler."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.signatures import Role
from tint_py.core.typesystem.kinds import F32_KIND, I32_KIND, U32_KIND
from tint_py.core.typesystem.textures import Texture
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.atomics import TEXEL_UPDATES
from tint_py.simulator.builtins.functions import from_normalized
from tint_py.simulator.checks.findings import BOUNDS, Findings
from tint_py.simulator.checks.open_values import Fault
from tint_py.simulator.checks.races import RaceDetector, Touch
from tint_py.simulator.executing.grid import Grid
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.executing.survey import Usage, is_write
from tint_py.simulator.resources import host
from tint_py.simulator.resources.formats import TexelCodec
from tint_py.simulator.values import DTYPES, Data, Numbers, in_lane, spell, unsigned

CUBE_FACES = 6

_AXES = {"1d": ["width"], "2d": ["height", "width"], "3d": ["depth", "height", "width"]}
_AXES["cube"] = _AXES["2d"]
_LAYERS: dict[Role, str] = {"array_index": "layer", "sample_index": "sample"}
_LEVEL_0 = np.zeros(1, np.uint32)


class TextureMemory:
    """`levels` are views of the caller's arrays, indexed by layer or slice, y, x and channel."""

    def __init__(self, usage: Usage, given: Any) -> None:
        assert isinstance(usage.variable.type, Texture)
        self.usage = usage
        self.name = usage.variable.name
        self.type = usage.variable.type
        self.dimensions = len(_AXES[self.type.dimension])
        self.has_layers = self.type.is_arrayed or self.type.dimension == "cube"
        self.has_layers |= self.type.is_multisampled  # Each sample is held as one.
        self.format = TexelCodec(self.type.format) if self.type.format else None
        self.detector: RaceDetector | None = None
        arrays = given if isinstance(given, list | tuple) and self.type.has_levels() else [given]
        self.levels = [self._checked(array) for array in arrays or [given]]
        # A column for each level: its width, its height, and its depth or count of layers.
        self.sizes = np.array([level.shape[2::-1] for level in self.levels], np.uint32).T
        for number in range(1, len(self.levels)):
            wanted = self.sizes[:, 0].copy()
            wanted[: self.dimensions] = np.maximum(wanted[: self.dimensions] >> number, 1)
            if (self.sizes[:, number] != wanted).any():
                count = self.dimensions + self.has_layers
                raise ValueError(
                    f"level {number} of '{self.name}' must have the shape "
                    f"{spell(wanted[:count][::-1])}, not {spell(np.shape(arrays[number])[:count])}"
                )

    def _checked(self, array: Any) -> Numbers:
        is_cube = self.type.dimension == "cube"
        layers = ("6 * cubes" if self.type.is_arrayed else "6") if is_cube else "layers"
        layers = "samples" if self.type.is_multisampled else layers
        axes = [layers] * self.has_layers + _AXES[self.type.dimension]
        channels = self.format.channels if self.format else 0
        shape = ", ".join([*axes, str(channels or "1 to 4 channels")])
        expected = f"'{self.name}' is a '{self.type}', so it needs an array"
        given, array = array, host.as_array(array)
        if not array.ndim or isinstance(given, list | tuple):
            raise TypeError(f"{expected} of shape ({shape}), not a {type(given).__name__}")
        if self.usage.is_written and not host.is_writable(given):
            raise ValueError(f"the shader writes '{self.name}', so it needs a writable array")
        texels = array[..., None] if array.ndim == len(axes) else array
        allowed = [channels, self.format.stored] if self.format else [1, 2, 3, 4]
        if texels.ndim != len(axes) + 1 or texels.shape[-1] not in allowed or not texels.size:
            raise ValueError(f"{expected} of shape ({shape}), not {array.shape}")
        if is_cube:
            faces, height, width, _ = texels.shape
            if height != width or (
                faces % CUBE_FACES if self.type.is_arrayed else faces != CUBE_FACES
            ):
                raise ValueError(
                    f"{expected} of shape ({shape}) with square faces, not {array.shape}"
                )
        dtypes = self._dtypes(texels.shape[-1])
        if array.dtype.newbyteorder("=") not in dtypes:
            names = " or ".join(dtype.name for dtype in dtypes)
            raise ValueError(f"{expected} of {names}, not of {array.dtype}")
        return np.expand_dims(texels, tuple(range(3 - len(axes))))

    def _dtypes(self, channels: int) -> list[np.dtype[Any]]:
        """For a storage texture, its format's own, or that of the values that it stands for."""
        kind, format = self.type.texel_kind, self.format
        if format is not None:
            forms = [(format.dtype, format.stored), (DTYPES[kind], format.channels)]
            return list(dict.fromkeys(dtype for dtype, count in forms if count == channels))
        names = {F32_KIND: "f4 f2 f8 u1 u2 i1 i2", I32_KIND: "i4 i2 i1", U32_KIND: "u4 u2 u1"}
        return [np.dtype(name) for name in names[kind].split()]

    def race_detector(self, grid: Grid, findings: Findings) -> RaceDetector | None:
        cells = self.levels[0][..., 0].size
        return RaceDetector(self.usage, cells, grid, findings) if self.usage.is_written else None

    @property
    def is_encoded(self) -> bool:
        """Whether the array of a storage texture holds what a device's memory would."""
        format, texels = self.format, self.levels[0]
        form = texels.dtype.newbyteorder("="), texels.shape[-1]
        return format is not None and form == (format.dtype, format.stored)

    @cached_property
    def atlas(self) -> Numbers:
        """A row for each texel of a sampled texture, level after level. Bytes stay bytes."""
        rows = [level.reshape(-1, level.shape[-1]) for level in self.levels]
        if len({(each.dtype, each.shape[1]) for each in rows}) > 1:
            rows = [self.widened(self.as_values(each.T)).T for each in rows]
        elif rows[0].dtype != np.uint8 or self.type.texel_kind is not F32_KIND:
            rows = [self.as_values(each) for each in rows]
        return np.ascontiguousarray(rows[0] if len(rows) == 1 else np.concatenate(rows))

    @cached_property
    def level_starts(self) -> Numbers:
        counts = self.sizes.prod(0, np.intp)
        return np.asarray(counts.cumsum() - counts)

    def as_values(self, numbers: Numbers) -> Numbers:
        """A sampled texture's numbers, as the shader's type."""
        if self.type.texel_kind is F32_KIND and numbers.dtype.kind != "f":
            numbers = from_normalized(numbers)
        return numbers.astype(DTYPES[self.type.texel_kind], copy=False)

    def widened(self, channels: Numbers) -> Numbers:
        """As a vec4. Missing channels are 0, and alpha 1."""
        texel = np.zeros((4, channels.shape[-1]), DTYPES[self.type.texel_kind])
        texel[3] = 1
        texel[: len(channels)] = channels
        return texel

    def _fetch(self, level: Numbers, x: Any, y: Any = 0, z: Any = 0) -> Numbers:
        """The vec4 of a texel that is in bounds."""
        if self.format is None:
            width, height, _ = self.sizes[:, level].astype(np.intp)
            rows = self.atlas.take(self.level_starts[level] + (z * height + y) * width + x, 0)
            return self.widened(self.as_values(rows.T))
        channels = self.levels[0][z, y, x].T
        channels = self.format.decode(channels) if self.is_encoded else channels
        return self.widened(self.format.in_order(channels))

    def _encode(self, texel: Numbers) -> Data:
        """A vec4 as the array holds it, with only the precision of the format."""
        assert self.format is not None
        stored = self.format.encode(self.format.in_order(texel[: self.format.channels]))
        return stored if self.is_encoded else self.format.decode(stored)

    def call(
        self,
        call: ir.TextureCall,
        arguments: dict[Role, Numbers],
        active: Lanes,
        on_fault: Callable[[Fault], None],
    ) -> Data:
        """A query, a load or a store. As in our SPIR-V, a load is clamped and a store skipped."""
        if call.function is fn.TEXTURE_NUM_LEVELS:
            return np.array([len(self.levels)], np.uint32)
        if call.function in (fn.TEXTURE_NUM_LAYERS, fn.TEXTURE_NUM_SAMPLES):
            return self.sizes[2, :1] // (CUBE_FACES if self.type.dimension == "cube" else 1)

        def clamp(what: str, index: Numbers, size: Numbers, measure: str) -> Data:
            nonlocal active
            is_outside = unsigned(index) >= size
            if is_outside.any():

                def describe(lane: int, stray: Any, limit: Any) -> str:
                    whose = f"whose {measure} is {spell(limit)}"
                    return f"{what} {spell(stray)} is out of bounds for '{self.name}', {whose}"

                on_fault(Fault(BOUNDS, what, is_outside, describe, [index, size]))
                active = active.without(is_outside)
            return np.minimum(unsigned(index), size - 1)

        level = _LEVEL_0
        if "level" in arguments:
            count = np.array([len(self.levels)], np.uint32)
            level = clamp("level", arguments["level"], count, "count of levels")
        size = self.sizes[: self.dimensions, level if len(self.levels) > 1 else _LEVEL_0]
        size = size if self.dimensions > 1 else size[0]
        if call.function is fn.TEXTURE_DIMENSIONS:
            return size
        at = list(np.atleast_2d(clamp("texel", arguments["coords"], size, "size")))
        for role, what in _LAYERS.items():
            if role in arguments:
                at.append(clamp(what, arguments[role], self.sizes[2, :1], f"count of {what}s"))
        if active.count and self.usage.is_written:
            self._watch_or_store(call, at, arguments.get("value"), active)
        if is_write(call):
            return None

        texel = self._fetch(level, *at)
        return texel[0] if self.type.is_depth else texel

    def _watch_or_store(
        self, call: ir.TextureCall, at: list[Numbers], value: Numbers | None, active: Lanes
    ) -> None:
        texels = self.levels[0][(0,) * (3 - len(at))]
        indices = tuple(active.pick(index) for index in reversed(at))
        if self.detector is not None:
            cells = np.ravel_multi_index(indices, texels.shape[:-1])[None]
            self.detector.access(Touch(call, active, cells, lambda lane: self.element(at, lane)))
        if value is not None and call.function in TEXEL_UPDATES:
            TEXEL_UPDATES[call.function].at(texels[..., 0], indices, active.pick(value))
        elif value is not None:
            texels[indices] = self._encode(active.pick(value)).T

    def element(self, at: list[Numbers], lane: int) -> str:
        return self.name + spell(tuple(in_lane(index, lane) for index in at))
