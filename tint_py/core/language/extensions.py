"""The table of extensions (WGSL § "Extensions"), which drives directives and reflection."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.words import Word


class Extension(Word):
    """Something that a device may lack, and offers as `feature`. An `enable` directive names most.

    `dialects.py` says which dialect has each native one, and whether it needs the directive there.
    """

    def __init__(self, name: str, feature: str, is_native: bool, implies: Extension | None) -> None:
        Word.__init__(self, name)
        self.feature = feature
        self.is_native = is_native
        self.implies = implies


ENABLE_EXTENSIONS: Final[dict[str, Extension]] = {}


def _extension(name: str, feature: str, implies: Extension | None = None) -> Extension:
    ENABLE_EXTENSIONS[name] = extension = Extension(name, feature, False, implies)
    return extension


def _native(name: str, feature: str = "", implies: Extension | None = None) -> Extension:
    return Extension(name, feature, True, implies)


F16: Final = _extension("f16", "shader-f16")
CLIP_DISTANCES: Final = _extension("clip_distances", "clip-distances")
DUAL_SOURCE_BLENDING: Final = _extension("dual_source_blending", "dual-source-blending")
SUBGROUPS: Final = _extension("subgroups", "subgroups")
PRIMITIVE_INDEX: Final = _extension("primitive_index", "primitive-index")
SUBGROUP_SIZE_CONTROL: Final = _extension(
    "subgroup_size_control", "subgroup-size-control", SUBGROUPS
)
ATOMIC_VEC2U_MIN_MAX: Final = _extension("atomic_vec2u_min_max", "atomic-vec2u-min-max")

# wgpu's, with the features as wgpu-py spells them.
INT16: Final = _native("wgpu_int16", "shader-i16")
INT64: Final = _native("int64", "shader-int64")
FLOAT64: Final = _native("float64", "shader-f64")
INT64_MIN_MAX: Final = _native("int64_min_max", "shader-int64-atomic-min-max")
INT64_ATOMICS: Final = _native("int64_atomics", "shader-int64-atomic-all-ops")
FLOAT_ATOMICS: Final = _native("float_atomics", "shader-float32-atomic")
TEXTURE_ATOMICS: Final = _native("texture_atomics", "texture-atomic")
INT64_TEXTURES: Final = _native("int64_textures", "texture-int64-atomic", INT64)
BINDING_ARRAYS: Final = _native("wgpu_binding_array")  # Its features depend on the elements.
RAY_QUERY: Final = _native("wgpu_ray_query", "ray-query")
VERTEX_RETURN: Final = _native("wgpu_ray_query_vertex_return", "ray-hit-vertex-return")
COOPERATIVE_MATRIX: Final = _native("wgpu_cooperative_matrix", "cooperative-matrix")
SUBGROUP_BARRIER: Final = _native("subgroup_barrier", "subgroup-barrier", SUBGROUPS)
BARE_BALLOT: Final = _native("bare_ballot")
READ_ONLY_LOADS: Final = _native("read_only_loads")  # `atomicLoad` from a read-only buffer.
MULTIVIEW: Final = _native("multiview", "multiview")
DRAW_INDEX: Final = _native("draw_index", "shader-draw-index")
BARYCENTRICS: Final = _native("barycentrics", "shader-barycentrics")
EARLY_DEPTH_TEST: Final = _native("early_depth_test", "shader-early-depth-test")
COHERENT: Final = _native("coherent", "memory-decoration-coherent")
VOLATILE: Final = _native("volatile", "memory-decoration-volatile")
VERTEX_WRITES: Final = _native("vertex_writes", "vertex-writable-storage")
MESH_SHADER: Final = _native("wgpu_mesh_shader", "mesh-shader")
MESH_POINTS: Final = _native("mesh_points", "mesh-shader-points")
MESH_MULTIVIEW: Final = _native("mesh_multiview", "mesh-shader-multiview")
PER_VERTEX: Final = _native("wgpu_per_vertex", "shader-per-vertex")

# Dawn's. The first is the part of `BINDING_ARRAYS` that both have.
SIZED_BINDING_ARRAY: Final = _native("sized_binding_array")
BARYCENTRIC_COORD: Final = _native("chromium_experimental_barycentric_coord")
NO_UNIFORMITY_ANALYSIS: Final = _native("chromium_disable_uniformity_analysis")
SUBGROUP_MATRIX: Final = _native(
    "chromium_experimental_subgroup_matrix", "chromium-experimental-subgroup-matrix", SUBGROUPS
)

# What naga or Tint has and this compiler lacks.
UNSUPPORTED_EXTENSIONS: Final = """
    wgpu_ray_tracing_pipeline texel_buffers
    chromium_internal_input_attachments chromium_experimental_resource_table
    chromium_experimental_framebuffer_fetch chromium_experimental_pixel_local
""".split()

# What a `requires` directive names. They are always available, and ask nothing of a device.
LANGUAGE_EXTENSIONS: Final = """
    readonly_and_readwrite_storage_textures packed_4x8_integer_dot_product
    unrestricted_pointer_parameters pointer_composite_access uniform_buffer_standard_layout
    subgroup_id subgroup_uniformity texture_and_sampler_let texture_formats_tier1 linear_indexing
    immediate_address_space fragment_depth buffer_view swizzle_assignment
""".split()
