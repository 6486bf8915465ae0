"""The names that every module can use without declaring them.

WGSL § "Predeclared Types and Type-Generators Summary" and § "Predeclared enumerants".
"""

from __future__ import annotations

from typing import Final

from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS
from tint_py.core.language import memory
from tint_py.core.typesystem import textures, types
from tint_py.core.typesystem.kinds import CONCRETE_KINDS, KINDS
from tint_py.core.typesystem.types import Type

# Only these have short names for their vectors and matrices, such as `vec3f`.
_ABBREVIATED: Final = [kind for kind in KINDS if len(kind.suffix) == 1]
_SIZES: Final = [2, 3, 4]

PREDECLARED_TYPES: Final[dict[str, Type]] = {
    **{name: types.scalar(kind) for name, kind in CONCRETE_KINDS.items()},
    **{f"vec{n}{kind.suffix}": types.vector(kind, n) for n in _SIZES for kind in _ABBREVIATED},
    **{
        f"mat{c}x{r}{kind.suffix}": types.matrix(kind, c, r)
        for c in _SIZES
        for r in _SIZES
        for kind in _ABBREVIATED
        if kind.is_float
    },
    **{name: textures.plain_texture(name) for name in textures.DEPTH_TEXTURES},
    textures.EXTERNAL_TEXTURE: textures.plain_texture(textures.EXTERNAL_TEXTURE),
    "sampler": textures.SAMPLER,
    "sampler_comparison": textures.SAMPLER_COMPARISON,
}

# The generators whose constructors can infer their template arguments.
INFERABLE: Final = {
    "array",
    *[f"vec{n}" for n in _SIZES],
    *[f"mat{c}x{r}" for c in _SIZES for r in _SIZES],
}

# Each generator's least and greatest number of template arguments, and an example of them.
GENERATORS: Final[dict[str, tuple[int, int, str]]] = {
    **dict.fromkeys(sorted(INFERABLE) + textures.SAMPLED_TEXTURES, (1, 1, "f32")),
    **dict.fromkeys(textures.STORAGE_TEXTURES, (2, 2, "rgba8unorm, write")),
    "array": (1, 2, "f32, 4"),
    "atomic": (1, 1, "u32"),
    "buffer": (0, 1, "256"),
    "ptr": (2, 3, "function, f32"),
}

TYPE_NAMES: Final = dict.fromkeys([*PREDECLARED_TYPES, *GENERATORS])
PREDECLARED_NAMES: Final = dict.fromkeys(
    [
        *TYPE_NAMES,
        *BUILTIN_FUNCTIONS,
        *memory.ADDRESS_SPACES,
        *memory.ACCESS_MODES,
        *textures.TEXEL_FORMATS,
    ]
)
