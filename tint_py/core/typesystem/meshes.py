"""The parts of the structure that a mesh shader fills. The resolver has checked its shape."""

from __future__ import annotations

from tint_py.core.annotations import Final, cast
from tint_py.core.language import builtin_values as values
from tint_py.core.language.builtin_values import BuiltinValue
from tint_py.core.typesystem.types import Array, Struct, Type

TOPOLOGIES: Final = {
    values.POINT_INDEX: "points",
    values.LINE_INDICES: "lines",
    values.TRIANGLE_INDICES: "triangles",
}


def builtin_members(struct: Struct) -> dict[BuiltinValue, int]:
    """The index of each member that is a built-in value."""
    return {m.io.builtin: i for i, m in enumerate(struct.members) if m.io and m.io.builtin}


class MeshShape:
    def __init__(self, type: Type) -> None:
        struct = cast(Struct, type)
        self.members = builtin_members(struct)
        self.vertices = cast(Array, struct.members[self.members[values.VERTICES]].type)
        self.primitives = cast(Array, struct.members[self.members[values.PRIMITIVES]].type)
        self.vertex = cast(Struct, self.vertices.element)
        self.primitive = cast(Struct, self.primitives.element)

    def topology(self) -> str:
        return next(TOPOLOGIES[v] for v in builtin_members(self.primitive) if v in TOPOLOGIES)
