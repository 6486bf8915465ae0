"""The table of extensions (WGSL § "Extensions"), which drives directives and reflection."""

from __future__ import annotations

from typing import Final

from tint_py.core.words import Word


class Extension(Word):
    """What an `enable` directive names. A device offers it as the WebGPU feature `feature`."""

    def __init__(self, name: str, feature: str) -> None:
        Word.__init__(self, name)
        self.feature = feature


ENABLE_EXTENSIONS: Final[dict[str, Extension]] = {}


def _extension(name: str, feature: str) -> Extension:
    ENABLE_EXTENSIONS[name] = extension = Extension(name, feature)
    return extension


F16: Final = _extension("f16", "shader-f16")
CLIP_DISTANCES: Final = _extension("clip_distances", "clip-distances")
DUAL_SOURCE_BLENDING: Final = _extension("dual_source_blending", "dual-source-blending")
SUBGROUPS: Final = _extension("subgroups", "subgroups")
PRIMITIVE_INDEX: Final = _extension("primitive_index", "primitive-index")
SUBGROUP_SIZE_CONTROL: Final = _extension("subgroup_size_control", "subgroup-size-control")
ATOMIC_VEC2U_MIN_MAX: Final = _extension("atomic_vec2u_min_max", "atomic-vec2u-min-max")

# What a `requires` directive names. They are always available, and ask nothing of a device.
LANGUAGE_EXTENSIONS: Final = """
    readonly_and_readwrite_storage_textures packed_4x8_integer_dot_product
    unrestricted_pointer_parameters pointer_composite_access uniform_buffer_standard_layout
    subgroup_id subgroup_uniformity texture_and_sampler_let texture_formats_tier1 linear_indexing
    immediate_address_space fragment_depth buffer_view swizzle_assignment
""".split()
