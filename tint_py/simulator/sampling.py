"""Samplers, and the functions that take one. WebGPU leaves the formulas to Vulkan's."""

from __future__ import annotations

import itertools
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
from tint_py.simulator.textures import TextureMemory
from tint_py.simulator.values import Data, Numbers, stack

_ADDRESS_MODES: dict[str, Callable[[Numbers, int], Numbers]] = {
    "clamp-to-edge": lambda index, size: index.clip(0, size - 1),
    "repeat": lambda index, size: index % size,
    "mirror-repeat": lambda index, size: np.minimum(index % (2 * size), ~index % (2 * size)),
}
_COMPARISONS: dict[str, Callable[[Numbers, Numbers], Numbers]] = {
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
    "compare": _COMPARISONS,
}
_LEVEL_LIMITS = {"lod_min_clamp": 0, "lod_max_clamp": 32}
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
        compares = variable.type is SAMPLER_COMPARISON
        if compares != ("compare" in given):
            wish = "needs a" if compares else "takes no"
            raise ValueError(f"'{name}' is a '{variable.type}', so it {wish} 'compare' setting")

        filter, mode = given.get("filter", "nearest"), given.get("address_mode", "clamp-to-edge")
        self.magnifies_linearly, self.minifies_linearly, self.blends_levels = (
            given.get(key, filter) == "linear" for key in _FILTER_KEYS
        )
        self.address_modes = [_ADDRESS_MODES[given.get(key, mode)] for key in _ADDRESS_KEYS]
        self.level_limits = [given.get(key, default) for key, default in _LEVEL_LIMITS.items()]
        self.compare = _COMPARISONS[given["compare"]] if compares else None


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
    texel = lookup.at(_level_of_detail(texture, arguments))
    return texel[0] if texture.type.is_depth else texel


def _level_of_detail(texture: TextureMemory, arguments: dict[Role, Numbers]) -> Data:
    if "ddx" not in arguments:
        return arguments.get("level", np.zeros(1)).astype(np.float32)
    size = texture.sizes[: texture.dimensions, :1].astype(np.float32)
    across, down = (np.linalg.norm(arguments[role] * size, axis=0) for role in ("ddx", "ddy"))
    return np.log2(np.maximum(across, down))


class _Lookup:
    """One call's coordinates, at any level of the texture."""

    def __init__(
        self, texture: TextureMemory, sampler: SamplerSettings, arguments: dict[Role, Numbers]
    ) -> None:
        self.texture = texture
        self.sampler = sampler
        self.coords = np.atleast_2d(arguments["coords"])
        self.offset = arguments.get("offset", 0)
        self.reference = arguments.get("depth_ref")
        self.layer = []
        if "array_index" in arguments:
            self.layer = [arguments["array_index"].clip(0, int(texture.sizes[2, 0]) - 1)]

    def at(self, detail: Numbers) -> Data:
        sampler, texture = self.sampler, self.texture
        lowest, highest = sampler.level_limits
        detail = np.fmin(np.fmax(detail, lowest), highest)
        is_linear = np.where(detail > 0, sampler.minifies_linearly, sampler.magnifies_linearly)
        detail = detail.clip(0, len(texture.levels) - 1)

        def read(level: int) -> Data:
            if not is_linear.any():
                return self._nearest(level)
            linear = self._linear(level)
            return linear if is_linear.all() else np.where(is_linear, linear, self._nearest(level))

        if not sampler.blends_levels:
            return texture.at_levels(np.ceil(detail + 0.5) - 1, read)
        fraction, finer = np.modf(detail)
        texel = texture.at_levels(finer, read)
        if fraction.any():
            texel = texel * (1 - fraction) + texture.at_levels(np.ceil(detail), read) * fraction
        return texel

    def gather(self, component: int) -> Numbers:
        """WGSL § "textureGather" gives the order of the corners."""
        (x, y), _ = self._split(0, 0.5)
        corners = [(x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)]
        return stack([self._texel(0, corner)[component] for corner in corners])

    def _split(self, level: int, shift: float) -> tuple[Numbers, Numbers]:
        """The texel that the coordinates fall in once they are shifted back, and where in it."""
        size = self.texture.sizes[: len(self.coords), level, None].astype(np.float32)
        position = np.fmin(np.fmax(self.coords * size - shift, -_FAR), _FAR)
        whole = np.floor(position)
        return whole.astype(np.intp) + self.offset, position - whole

    def _nearest(self, level: int) -> Numbers:
        return self._texel(level, self._split(level, 0)[0])

    def _linear(self, level: int) -> Data:
        first, fractions = self._split(level, 0.5)
        result: Data = 0
        for corner in itertools.product((0, 1), repeat=len(first)):
            steps = np.array(corner)[:, None]
            weight = np.where(steps, fractions, 1 - fractions).prod(0)
            result = result + weight * self._texel(level, first + steps)
        return result

    def _texel(self, level: int, indices: Any) -> Numbers:
        sizes = self.texture.sizes[:, level].tolist()
        wrapped = [
            self.sampler.address_modes[a](index, sizes[a]) for a, index in enumerate(indices)
        ]
        texel = self.texture.fetch(level, *wrapped, *self.layer)
        if self.sampler.compare is None or self.reference is None:
            return texel
        return self.sampler.compare(self.reference, texel[:1]).astype(np.float32)
