"""Textures, held as the caller's arrays, and the functions that need no sampler."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.signatures import Role
from tint_py.core.typesystem.kinds import F32_KIND, I32_KIND, U32_KIND
from tint_py.core.typesystem.textures import Texture
from tint_py.ir import nodes as ir
from tint_py.simulator import host
from tint_py.simulator.findings import Findings
from tint_py.simulator.functions import from_normalized, to_normalized
from tint_py.simulator.lanes import Chunk, Grid, Lanes
from tint_py.simulator.races import RaceDetector, Touch
from tint_py.simulator.survey import Usage
from tint_py.simulator.values import DTYPES, Data, Numbers, blend, in_lane, spell

_AXES = {"1d": ["width"], "2d": ["height", "width"], "3d": ["depth", "height", "width"]}
_LEVEL_0 = np.zeros(1, np.uint32)


def _storage_format(format: str) -> tuple[int, np.dtype[Any]]:
    """How many channels a texel has, and the type of each in a device's memory."""
    channels, bits, encoding = re.split(r"(\d+)", format)
    kind = {"u": "u", "s": "i", "f": "f"}[encoding[0]]
    return len(channels), np.dtype(f"{kind}{int(bits) // 8}")


class TextureMemory:
    """`levels` are views of the caller's arrays, indexed by layer or slice, y, x and channel."""

    def __init__(self, usage: Usage, given: Any) -> None:
        assert isinstance(usage.variable.type, Texture)
        self.usage = usage
        self.name = usage.variable.name
        self.type = usage.variable.type
        self.dimensions = len(_AXES[self.type.dimension])
        self.detector: RaceDetector | None = None
        arrays = given if isinstance(given, list | tuple) and self.type.has_levels() else [given]
        self.levels = [self._checked(array) for array in arrays or [given]]
        # A column for each level: its width, its height, and its depth or count of layers.
        self.sizes = np.array([level.shape[2::-1] for level in self.levels], np.uint32).T
        for number in range(1, len(self.levels)):
            wanted = self.sizes[:, 0].copy()
            wanted[: self.dimensions] = np.maximum(wanted[: self.dimensions] >> number, 1)
            if (self.sizes[:, number] != wanted).any():
                count = self.dimensions + self.type.is_arrayed
                raise ValueError(
                    f"level {number} of '{self.name}' must have the shape "
                    f"{spell(wanted[:count][::-1])}, not {spell(np.shape(arrays[number])[:count])}"
                )

    def _checked(self, array: Any) -> Numbers:
        axes = ["layers"] * self.type.is_arrayed + _AXES[self.type.dimension]
        channels = _storage_format(self.type.format)[0] if self.type.format else 0
        shape = ", ".join([*axes, str(channels or "1 to 4 channels")])
        expected = f"'{self.name}' is a '{self.type}', so it needs an array"
        given, array = array, host.as_array(array)
        if not array.ndim or isinstance(given, list | tuple):
            raise TypeError(f"{expected} of shape ({shape}), not a {type(given).__name__}")
        if self.usage.is_written and not host.is_writable(given):
            raise ValueError(f"the shader writes '{self.name}', so it needs a writable array")
        texels = array[..., None] if array.ndim == len(axes) else array
        allowed = [channels] if channels else [1, 2, 3, 4]
        if texels.ndim != len(axes) + 1 or texels.shape[-1] not in allowed or not texels.size:
            raise ValueError(f"{expected} of shape ({shape}), not {array.shape}")
        dtypes = self._dtypes()
        if array.dtype not in dtypes:
            names = " or ".join(dtype.name for dtype in dtypes)
            raise ValueError(f"{expected} of {names}, not of {array.dtype}")
        return np.expand_dims(texels, tuple(range(3 - len(axes))))

    def _dtypes(self) -> list[np.dtype[Any]]:
        """For a storage texture, its format's own, or that of the values that it stands for."""
        kind = self.type.texel_kind
        if self.type.format:
            return list(dict.fromkeys([_storage_format(self.type.format)[1], DTYPES[kind]]))
        names = {F32_KIND: "f4 f2 f8 u1 u2 i1 i2", I32_KIND: "i4 i2 i1", U32_KIND: "u4 u2 u1"}
        return [np.dtype(name) for name in names[kind].split()]

    def watch(self, grid: Grid, findings: Findings) -> None:
        if self.usage.is_written:
            self.detector = RaceDetector(self.usage, self.levels[0][..., 0].size, grid, findings)

    def at_levels(self, level: Numbers, read: Callable[[int], Numbers]) -> Data:
        """What `read` gives for each lane's own level."""
        first, *others = np.unique(level) if len(self.levels) > 1 else [0]
        result = read(int(first))
        for number in others:
            result = blend(level == number, read(int(number)), result)
        return result

    def fetch(self, level: int, x: Any, y: Any = 0, z: Any = 0) -> Numbers:
        """The vec4 of a texel that is in bounds. Missing channels are 0, and alpha 1."""
        channels = self.levels[level][z, y, x].T
        if self.type.texel_kind is F32_KIND and channels.dtype.kind != "f":
            channels = from_normalized(channels)
        texel = np.zeros((4, channels.shape[-1]), DTYPES[self.type.texel_kind])
        texel[3] = 1
        texel[: len(channels)] = self._in_order(channels)
        return texel

    def _in_order(self, channels: Numbers) -> Numbers:
        return channels[[2, 1, 0, 3]] if self.type.format.startswith("bgra") else channels

    def _encode(self, texel: Numbers) -> Data:
        """A vec4 as the array holds it, with only the precision of the format."""
        count, dtype = _storage_format(self.type.format)
        channels = self._in_order(texel[:count])
        if self.type.format.endswith("norm"):
            integers = to_normalized(dtype, channels)
            return integers if self.levels[0].dtype == dtype else from_normalized(integers)
        if dtype.kind != "f":
            channels = channels.clip(np.iinfo(dtype).min, np.iinfo(dtype).max)
        return channels.astype(dtype)

    def call(
        self,
        call: ir.TextureCall,
        arguments: dict[Role, Numbers],
        active: Lanes,
        chunk: Chunk,
        findings: Findings,
    ) -> Data:
        """A query, a load or a store. As in our SPIR-V, a load is clamped and a store skipped."""
        if call.function is fn.TEXTURE_NUM_LEVELS:
            return np.array([len(self.levels)], np.uint32)
        if call.function is fn.TEXTURE_NUM_LAYERS:
            return self.sizes[2, :1]

        def clamp(what: str, index: Numbers, size: Numbers, measure: str) -> Data:
            nonlocal active
            is_outside = index.view(np.uint32) >= size
            lane = findings.first_stray(call, is_outside, active)
            if lane is not None:
                found = f"{what} {spell(in_lane(index, lane))}"
                limit = f"'{self.name}', whose {measure} is {spell(in_lane(size, lane))}"
                findings.out_of_bounds(call, found, limit, chunk.name(lane))
            active = active.split(np.logical_or.reduce(np.atleast_2d(is_outside)))[1]
            return np.minimum(index.view(np.uint32), size - 1)

        level = _LEVEL_0
        if "level" in arguments:
            count = np.array([len(self.levels)], np.uint32)
            level = clamp("level", arguments["level"], count, "count of levels")
        size = self.sizes[: self.dimensions, level if len(self.levels) > 1 else _LEVEL_0]
        size = size if self.dimensions > 1 else size[0]
        if call.function is fn.TEXTURE_DIMENSIONS:
            return size
        at = list(np.atleast_2d(clamp("texel", arguments["coords"], size, "size")))
        if "array_index" in arguments:
            at.append(
                clamp("layer", arguments["array_index"], self.sizes[2, :1], "count of layers")
            )
        if active.count and self.usage.is_written:
            self._watch_or_store(call, at, arguments.get("value"), active)
        if call.function is fn.TEXTURE_STORE:
            return None

        def read(number: int) -> Numbers:  # For every lane, so those at other levels are clamped.
            return self.fetch(number, *map(np.minimum, at, self.sizes[:, number] - 1))

        texel = self.at_levels(level, read)
        return texel[0] if self.type.is_depth else texel

    def _watch_or_store(
        self, call: ir.TextureCall, at: list[Numbers], value: Numbers | None, active: Lanes
    ) -> None:
        texels = self.levels[0][(0,) * (3 - len(at))]
        indices = tuple(active.pick(index) for index in reversed(at))
        if self.detector is not None:
            cells = np.ravel_multi_index(indices, texels.shape[:-1])[None]
            self.detector.access(Touch(call, active, cells, lambda lane: self.element(at, lane)))
        if value is not None:
            texels[indices] = self._encode(active.pick(value)).T

    def element(self, at: list[Numbers], lane: int) -> str:
        return self.name + spell(tuple(in_lane(index, lane) for index in at))
