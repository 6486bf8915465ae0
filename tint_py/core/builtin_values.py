"""The table of built-in values, which drives validation, entry points and reflection."""

from __future__ import annotations

from typing import Final

from tint_py.core.types import BOOL, F32, F32_KIND, INPUT, OUTPUT, U32, U32_KIND, Type, vector

VERTEX: Final = "vertex"
FRAGMENT: Final = "fragment"
COMPUTE: Final = "compute"
STAGES: Final = [VERTEX, FRAGMENT, COMPUTE]

# The widest set of invocations that agree on a value.
IN_NO_SCOPE: Final = 0
IN_SUBGROUP: Final = 1
IN_WORKGROUP: Final = 2

MAX_CLIP_DISTANCES: Final = 8


class BuiltinValue:
    """`spirv_name` is empty for a value that Vulkan lacks and the entry point computes."""

    def __init__(
        self,
        name: str,
        stage: str,
        direction: str,
        type: Type,
        spirv_name: str,
        extension: str = "",
        uniform: int = IN_NO_SCOPE,
    ) -> None:
        self.name = name
        self.stage = stage
        self.direction = direction
        self.type = type
        self.spirv_name = spirv_name
        self.extension = extension
        self.uniform = uniform


_VEC3U: Final = vector(U32_KIND, 3)
_VEC4F: Final = vector(F32_KIND, 4)

BUILTIN_VALUES: Final = [
    BuiltinValue("vertex_index", VERTEX, INPUT, U32, "VertexIndex"),
    BuiltinValue("instance_index", VERTEX, INPUT, U32, "InstanceIndex"),
    BuiltinValue("position", VERTEX, OUTPUT, _VEC4F, "Position"),
    # An array of this type.
    BuiltinValue("clip_distances", VERTEX, OUTPUT, F32, "ClipDistance", "clip_distances"),
    BuiltinValue("position", FRAGMENT, INPUT, _VEC4F, "FragCoord"),
    BuiltinValue("front_facing", FRAGMENT, INPUT, BOOL, "FrontFacing"),
    BuiltinValue("primitive_index", FRAGMENT, INPUT, U32, "PrimitiveId", "primitive_index"),
    BuiltinValue("sample_index", FRAGMENT, INPUT, U32, "SampleId"),
    BuiltinValue("sample_mask", FRAGMENT, INPUT, U32, "SampleMask"),
    BuiltinValue("sample_mask", FRAGMENT, OUTPUT, U32, "SampleMask"),
    BuiltinValue("frag_depth", FRAGMENT, OUTPUT, F32, "FragDepth"),
    BuiltinValue("subgroup_size", FRAGMENT, INPUT, U32, "SubgroupSize", "subgroups"),
    BuiltinValue("local_invocation_id", COMPUTE, INPUT, _VEC3U, "LocalInvocationId"),
    BuiltinValue("local_invocation_index", COMPUTE, INPUT, U32, "LocalInvocationIndex"),
    BuiltinValue("global_invocation_id", COMPUTE, INPUT, _VEC3U, "GlobalInvocationId"),
    BuiltinValue("global_invocation_index", COMPUTE, INPUT, U32, ""),
    BuiltinValue("workgroup_id", COMPUTE, INPUT, _VEC3U, "WorkgroupId", "", IN_WORKGROUP),
    BuiltinValue("workgroup_index", COMPUTE, INPUT, U32, ""),
    BuiltinValue("num_workgroups", COMPUTE, INPUT, _VEC3U, "NumWorkgroups", "", IN_WORKGROUP),
    BuiltinValue("subgroup_size", COMPUTE, INPUT, U32, "SubgroupSize", "subgroups", IN_WORKGROUP),
    BuiltinValue("subgroup_id", COMPUTE, INPUT, U32, "SubgroupId", "subgroups", IN_SUBGROUP),
    BuiltinValue("num_subgroups", COMPUTE, INPUT, U32, "NumSubgroups", "subgroups", IN_WORKGROUP),
    *[
        BuiltinValue(
            "subgroup_invocation_id", stage, INPUT, U32, "SubgroupLocalInvocationId", "subgroups"
        )
        for stage in (FRAGMENT, COMPUTE)
    ],
]

BUILTIN_VALUES_BY_NAME: Final = {value.name: value for value in BUILTIN_VALUES}
_BY_USE: Final = {(value.name, value.stage, value.direction): value for value in BUILTIN_VALUES}


def builtin_value(name: str, stage: str, direction: str) -> BuiltinValue | None:
    return _BY_USE.get((name, stage, direction))
