"""The types and constants of wgpu's ray queries."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F32_KIND
from tint_py.core.typesystem.textures import Handle
from tint_py.core.typesystem.types import BOOL, F32, U32, Member, Struct, Type

VERTEX_RETURN: Final = "vertex_return"


class AccelerationStructure(Handle):
    def __init__(self, name: str) -> None:
        Type.__init__(self, name)
        self.is_permanent = True


class RayQuery(Type):
    """A traversal in progress. Only a function's `var` holds one, and it is never copied."""

    def __init__(self, name: str) -> None:
        Type.__init__(self, name)
        self.is_permanent = True


def _struct(name: str, members: dict[str, Type]) -> Struct:
    struct = Struct(name, [Member(member, type) for member, type in members.items()])
    struct.is_permanent = True
    return struct


RAY_DESC: Final = _struct(
    "RayDesc",
    {
        "flags": U32,
        "cull_mask": U32,
        "tmin": F32,
        "tmax": F32,
        "origin": types.vector(F32_KIND, 3),
        "dir": types.vector(F32_KIND, 3),
    },
)
RAY_INTERSECTION: Final = _struct(
    "RayIntersection",
    {
        "kind": U32,
        "t": F32,
        "instance_custom_data": U32,
        "instance_index": U32,
        "sbt_record_offset": U32,
        "geometry_index": U32,
        "primitive_index": U32,
        "barycentrics": types.vector(F32_KIND, 2),
        "front_face": BOOL,
        "object_to_world": types.matrix(F32_KIND, 4, 3),
        "world_to_object": types.matrix(F32_KIND, 4, 3),
    },
)
RAY_TYPES: Final[dict[str, Type]] = {
    type.name: type
    for type in [
        RAY_DESC,
        RAY_INTERSECTION,
        RayQuery("ray_query"),
        RayQuery(f"ray_query<{VERTEX_RETURN}>"),
        AccelerationStructure("acceleration_structure"),
        AccelerationStructure(f"acceleration_structure<{VERTEX_RETURN}>"),
    ]
}

_FLAGS: Final = """
    FORCE_OPAQUE FORCE_NO_OPAQUE TERMINATE_ON_FIRST_HIT SKIP_CLOSEST_HIT_SHADER CULL_BACK_FACING
    CULL_FRONT_FACING CULL_OPAQUE CULL_NO_OPAQUE SKIP_TRIANGLES SKIP_AABBS
""".split()
_INTERSECTIONS: Final = ["NONE", "TRIANGLE", "GENERATED", "AABB"]
# All are `u32`s, and the flags are SPIR-V's.
RAY_CONSTANTS: Final = {
    "RAY_FLAG_NONE": 0,
    **{f"RAY_FLAG_{name}": 1 << bit for bit, name in enumerate(_FLAGS)},
    **{f"RAY_QUERY_INTERSECTION_{name}": kind for kind, name in enumerate(_INTERSECTIONS)},
}
