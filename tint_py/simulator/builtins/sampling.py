"""Samplers, and the functions that take one. WebGPU leaves the formulas to Vulkan's."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from numbers import Real
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.signatures import Role
from tint_py.core.diagnostics.problems import one_of
from tint_py.core.typesystem.textures import SAMPLER_COMPARISON
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins import cubes
from tint_py.simulator.builtins.operators import total
from tint_py.simulator.resources.textures import CUBE_FACES, TextureMemory
from tint_py.simulator.values import Data, Numbers, stack

_ADDRESS_MODES: dict[str, Callable[[Numbers, Numbers], Numbers]] = {
    "clamp-to-edge": lambda index, size: np.minimum(np.maximum(index, 0), size - 1),
    "repeat": lambda index, size: index % size,
    "mirror-repeat": lambda index, size: np.minimum(index % (2 * size), ~index % (2 * size)),
}
COMPARISONS: dict[str, Callable[[Numbers, Numbers], Numbers]] = {
    "never": lambda reference, depth: (reference < depth) & False,
    "less": np.less,
    "equal": np.equal,
    "less-equal": np.less_equal,
    "greater": np.greater,
    "not-equal": np.not_equal,
    "greater-equal": np.greater_equal,
    "always": lambda reference, depth: (reference < depth) | True,
}
_FILTERS = ["nearest", "linear"]
_FILTER_KEYS = ["mag_filter", "min_filter", "mipmap_filter"]
_ADDRESS_KEYS = ["address_mode_u", "address_mode_v", "address_mode_w"]
_CHOICES: dict[str, Collection[str]] = {
    **dict.fromkeys(["filter", *_FILTER_KEYS], _FILTERS),
    **dict.fromkeys(["address_mode", *_ADDRESS_KEYS], _ADDRESS_MODES),
    "compare": COMPARISONS,
}
_LEVEL_LIMITS = {"lod_min_clamp": 0, "lod_max_clamp": 32}
_LEVEL_0 = np.zeros(1, np.intp)
_MOST_BIAS = 16  # WGSL § "textureSampleBias"
_FAR = 2.0**30  # Texels. Further coordinates are held here, so that they fit in an integer.


class SamplerSettings:
    """WebGPU's `GPUSamplerDescriptor` and its defaults, under the names that wgpu-py gives them."""

    def __init__(self, variable: ir.Variable, given: Any) -> None:
        name = variable.name
        if not isinstance(given, Mapping):
            raise TypeError(
                f"'{name}' is a sampler, so it needs a dict such as "
                f"{{'filter': 'linear', 'address_mode': 'repeat'}}, not a {type(given).__name__}"
            )
        for key, value in given.items():
            if key in _LEVEL_LIMITS:
                if not isinstance(value, Real):
                    raise ValueError(f"the {key} of '{name}' must be a number, not {value!r}")
            elif key not in _CHOICES:
                known = one_of([*_CHOICES, *_LEVEL_LIMITS])
                raise ValueError(f"the sampler '{name}' has no setting {key!r}: expected {known}")
            elif not isinstance(value, str) or value not in _CHOICES[key]:
                choices = one_of(list(_CHOICES[key]))
                raise ValueError(f"the {key} of '{name}' must be {choices}, not {value!r}")
        least, most = (given.get(key, default) for key, default in _LEVEL_LIMITS.items())
        if not 0 <= least <= most:
            raise ValueError(
                f"'{name}' needs 0 <= lod_min_clamp <= lod_max_clamp, but has {least} and {most}"
            )
        compares = variable.type is SAMPLER_COMPARISON
        if compares != ("compare" in given):
            wish = "needs a" if compares else "takes no"
            raise ValueError(f"'{name}' is a '{variable.type}', so it {wish} 'compare' setting")

        filter, mode = given.get("filter", "nearest"), given.get("address_mode", "clamp-to-edge")
        self.descriptor: dict[str, Any] = {
            **{key: given.get(key, filter) for key in _FILTER_KEYS},
            **{key: given.get(key, mode) for key in _ADDRESS_KEYS},
            **{key: float(given.get(key, default)) for key, default in _LEVEL_LIMITS.items()},
            "compare": given.get("compare"),
        }
        self.magnifies_linearly, self.minifies_linearly, self.blends_levels = (
            self.descriptor[key] == "linear" for key in _FILTER_KEYS
        )
        self.address_modes = [_ADDRESS_MODES[self.descriptor[key]] for key in _ADDRESS_KEYS]
        self.level_limits = [self.descriptor[key] for key in _LEVEL_LIMITS]
        self.compare = COMPARISONS[given["compare"]] if compares else None


def sample(
    function: Builtin,
    texture: TextureMemory,
    sampler: SamplerSettings,
    arguments: dict[Role, Numbers],
) -> Data:
    if function is fn.TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE:
        half_texel = 0.5 / texture.sizes[:2, :1].astype(np.float32)
        arguments = {"coords": arguments["coords"].clip(half_texel, 1 - half_texel)}
    lookup = _Lookup(texture, sampler, arguments)
    if function in (fn.TEXTURE_GATHER, fn.TEXTURE_GATHER_COMPARE):
        return lookup.gather(int(arguments["component"][0]) if "component" in arguments else 0)
    texel = lookup.filtered()
    return texel[0] if texture.type.is_depth else lookup.as_vec4(texel)


class _Lookup:
    """One call's coordinates. Each lane may be at a level of its own."""

    def __init__(
        self, texture: TextureMemory, sampler: SamplerSettings, arguments: dict[Role, Numbers]
    ) -> None:
        self.texture = texture
        self.sampler = sampler
        self.arguments = arguments
        self.coords = np.atleast_2d(arguments["coords"])
        self.face: Numbers | None = None
        if texture.type.dimension == "cube":
            self.face, self.coords = cubes.project(self.coords)
        self.layer: Any = 0
        if "array_index" in arguments:
            step = 1 if self.face is None else CUBE_FACES
            last = int(texture.sizes[2, 0]) // step - 1
            self.layer = arguments["array_index"].clip(0, last).astype(np.intp) * step
        # Bytes are filtered as they are, and scaled once.
        self.is_scaled = texture.atlas.dtype == np.uint8
        self.reference = arguments.get("depth_ref")

    def as_vec4(self, channels: Numbers) -> Numbers:
        return channels if len(channels) == 4 else self.texture.widened(channels)

    def filtered(self) -> Data:
        texel = self._mipmapped()
        return texel / 255 if self.is_scaled and self.reference is None else texel

    def _level_of_detail(self) -> Data:
        """Vulkan § "Scale Factor Operation", with no anisotropy."""
        arguments = self.arguments
        if "ddx" not in arguments:
            return arguments.get("level", np.zeros(1)).astype(np.float32)
        changes = [np.atleast_2d(arguments["ddx"]), np.atleast_2d(arguments["ddy"])]
        if self.face is not None:
            changes = [cubes.gradient(self.face, arguments["coords"], each) for each in changes]
        size = self.texture.sizes[: len(self.coords), :1].astype(np.float32)
        across, down = (total(np.square(each * size)) for each in changes)
        detail = np.log2(np.maximum(across, down)) * 0.5
        return (
            detail + arguments["bias"].clip(-_MOST_BIAS, _MOST_BIAS)
            if "bias" in arguments
            else detail
        )

    def _mipmapped(self) -> Data:
        sampler, last = self.sampler, len(self.texture.levels) - 1
        if not last and sampler.minifies_linearly == sampler.magnifies_linearly:
            return (self._linear if sampler.minifies_linearly else self._nearest)(_LEVEL_0)
        lowest, highest = sampler.level_limits
        detail = np.fmin(np.fmax(self._level_of_detail(), lowest), highest)
        is_linear = np.where(detail > 0, sampler.minifies_linearly, sampler.magnifies_linearly)
        detail = detail.clip(0, last)

        def read(whole: Numbers) -> Data:
            level = (whole[:1] if whole.min() == whole.max() else whole).astype(np.intp)
            if not is_linear.any():
                return self._nearest(level)
            linear = self._linear(level)
            return linear if is_linear.all() else np.where(is_linear, linear, self._nearest(level))

        if not sampler.blends_levels:
            return read(np.ceil(detail + 0.5) - 1)
        fraction, finer = np.modf(detail)
        texel = read(finer)
        return _between(texel, read(np.ceil(detail)), fraction) if fraction.any() else texel

    def gather(self, component: int) -> Numbers:
        """WGSL § "textureGather" gives the order of the corners."""
        corners = self._corners(_LEVEL_0, self._split(_LEVEL_0, 0.5)[0], (0, 1))
        scale = 255 if self.is_scaled and self.reference is None else None
        texels = [self.as_vec4(each / scale if scale else each) for each in corners]
        return stack([texels[corner][component] for corner in (2, 3, 1, 0)])

    def _split(self, level: Numbers, shift: float) -> tuple[Numbers, Numbers]:
        """The texel that the coordinates fall in once they are shifted back, and where in it."""
        size = self.texture.sizes[: len(self.coords)].take(level, 1).astype(np.float32)
        position = np.fmin(np.fmax(self.coords * size - shift, -_FAR), _FAR)
        whole = np.floor(position)
        first = whole.astype(np.int32)
        return first + self.arguments[
            "offset"
        ] if "offset" in self.arguments else first, position - whole

    def _nearest(self, level: Numbers) -> Numbers:
        return self._corners(level, self._split(level, 0)[0], (0,))[0]

    def _linear(self, level: Numbers) -> Data:
        first, fractions = self._split(level, 0.5)
        texels = self._corners(level, first, (0, 1))
        for fraction in fractions:
            texels = [
                _between(a, b, fraction) for a, b in zip(texels[::2], texels[1::2], strict=True)
            ]
        return texels[0]

    def _corners(self, level: Numbers, first: Numbers, steps: tuple[int, ...]) -> list[Numbers]:
        """The texels at these steps from the first along each axis, with x changing fastest."""
        sizes = self.texture.sizes.take(level, 1).astype(np.int32)
        start, stride = self.texture.level_starts.take(level), np.ones(1, np.intp)
        if self.face is not None:
            return self._cube_corners(start, sizes[0], first, steps)
        rows = [start + self.layer * sizes[0] * sizes[1] if self.texture.has_layers else start]
        for index, size, wrap in zip(first, sizes, self.sampler.address_modes, strict=False):
            offsets = [wrap(index + step, size) * stride for step in steps]
            rows, stride = [row + offset for offset in offsets for row in rows], stride * size
        return [self._texel(row) for row in rows]

    def _cube_corners(
        self, start: Numbers, size: Numbers, first: Numbers, steps: tuple[int, ...]
    ) -> list[Numbers]:
        """Filtering reaches over an edge. Past a corner, it takes the mean of the other three."""
        assert self.face is not None
        first = first.clip(1 - len(steps), size - 1)
        texels, are_missing = [], []
        for x, y in [(first[0] + across, first[1] + down) for down in steps for across in steps]:
            is_beside, is_above = (x < 0) | (x >= size), (y < 0) | (y >= size)
            face, x, y = cubes.wrap(self.face, x, y, size)
            texels.append(self._texel(start + ((self.layer + face) * size + y) * size + x))
            are_missing.append(is_beside & is_above)
        if texels[0].dtype.kind != "f" or not any(each.any() for each in are_missing):
            return texels
        pairs = list(zip(are_missing, texels, strict=True))
        mean = total(stack([texel * ~is_missing for is_missing, texel in pairs])) / 3
        return [np.where(is_missing, mean, texel) for is_missing, texel in pairs]

    def _texel(self, row: Numbers) -> Numbers:
        channels = self.texture.atlas.take(row, 0).T
        channels = channels.astype(
            np.float32 if self.is_scaled else channels.dtype, "C", copy=False
        )
        if self.sampler.compare is None or self.reference is None:
            return channels
        depth = channels[:1] / 255 if self.is_scaled else channels[:1]
        return self.sampler.compare(self.reference, depth).astype(np.float32)


def _between(first: Numbers, second: Numbers, fraction: Numbers) -> Data:
    return first * (1 - fraction) + second * fraction
