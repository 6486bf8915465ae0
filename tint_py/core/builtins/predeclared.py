"""The names that every module can use without declaring them.

WGSL § "Predeclared Types and Type-Generators Summary" and § "Predeclared enumerants".
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS
from tint_py.core.language import extensions, memory
from tint_py.core.language.extensions import Extension
from tint_py.core.typesystem import rays, textures, types
from tint_py.core.typesystem.kinds import KINDS, VALUE_KINDS
from tint_py.core.typesystem.texel_formats import INT64_FORMAT, TEXEL_FORMATS
from tint_py.core.typesystem.types import Type

# Only these have short names for their vectors and matrices, such as `vec3f`.
_ABBREVIATED: Final = [kind for kind in KINDS if len(kind.suffix) == 1]
_SIZES: Final = [2, 3, 4]

PREDECLARED_TYPES: Final[dict[str, Type]] = {
    **{kind.name: types.scalar(kind) for kind in VALUE_KINDS if not kind.is_abstract},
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
    # These are native. Some take nothing, and are here since they have rules of their own.
    "binding_array": (1, 2, "texture_2d<f32>, 4"),
    **dict.fromkeys(["ray_query", "acceleration_structure"], (0, 1, rays.VERTEX_RETURN)),
    **dict.fromkeys(["RayDesc", "RayIntersection", "i8", "u8"], (0, 0, "")),
    **dict.fromkeys(types.COOP_MAT_SIDES, (2, 2, "f32, A")),
    **dict.fromkeys(types.SUBGROUP_MATRICES, (3, 3, "f16, 8, 8")),
}
MAJORNESS: Final = ["row_major", "col_major"]

# The names that only some dialects have, each with the extension that brings it.
NATIVE_NAMES: Final[dict[str, Extension]] = {
    **{kind.name: kind.extension for kind in KINDS if kind.extension and kind.is_native},
    **{
        n: f.extension
        for n, f in BUILTIN_FUNCTIONS.items()
        if f.extension and f.extension.is_native
    },
    **{name: extensions.RAY_QUERY for name in rays.RAY_TYPES if name in GENERATORS},
    **dict.fromkeys(rays.RAY_CONSTANTS, extensions.RAY_QUERY),
    **dict.fromkeys(types.COOP_MAT_SIDES, extensions.COOPERATIVE_MATRIX),
    **dict.fromkeys(types.SUBGROUP_MATRICES + MAJORNESS, extensions.SUBGROUP_MATRIX),
    "binding_array": extensions.SIZED_BINDING_ARRAY,
    rays.VERTEX_RETURN: extensions.VERTEX_RETURN,
    memory.TASK_PAYLOAD.name: extensions.MESH_SHADER,
    INT64_FORMAT: extensions.INT64_TEXTURES,
}

TYPE_NAMES: Final = dict.fromkeys([*PREDECLARED_TYPES, *GENERATORS])
PREDECLARED_NAMES: Final = dict.fromkeys(
    [
        *TYPE_NAMES,
        *BUILTIN_FUNCTIONS,
        *memory.ADDRESS_SPACES,
        *memory.ACCESS_MODES,
        *TEXEL_FORMATS,
        *NATIVE_NAMES,
    ]
)
