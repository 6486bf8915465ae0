"""The table of built-in values (WGSL § "Built-in Inputs and Outputs")."""

from __future__ import annotations

from typing import Final

from tint_py.core.language import extensions
from tint_py.core.language.extensions import SUBGROUPS, Extension
from tint_py.core.language.memory import INPUT, AddressSpace
from tint_py.core.language.stages import COMPUTE, FRAGMENT, VERTEX, Stage
from tint_py.core.typesystem.types import BOOL, F32, F32_KIND, U32, U32_KIND, Type, vector
from tint_py.core.words import Word

MAX_CLIP_DISTANCES: Final = 8


class BuiltinValue(Word):
    """`inputs` has the stages that can take it, and `outputs` those that can return it."""

    def __init__(
        self,
        name: str,
        type: Type,
        inputs: list[Stage],
        outputs: list[Stage],
        extension: Extension | None,
    ) -> None:
        Word.__init__(self, name)
        self.type = type
        self.inputs = inputs
        self.outputs = outputs
        self.extension = extension

    def is_allowed(self, stage: Stage, direction: AddressSpace) -> bool:
        return stage in (self.inputs if direction is INPUT else self.outputs)


BUILTIN_VALUES: Final[dict[str, BuiltinValue]] = {}


def _value(
    name: str,
    type: Type,
    inputs: list[Stage],
    outputs: list[Stage],
    extension: Extension | None = None,
) -> BuiltinValue:
    BUILTIN_VALUES[name] = value = BuiltinValue(name, type, inputs, outputs, extension)
    return value


_VEC3U: Final = vector(U32_KIND, 3)
_NOT_VERTEX: Final = [FRAGMENT, COMPUTE]

VERTEX_INDEX: Final = _value("vertex_index", U32, [VERTEX], [])
INSTANCE_INDEX: Final = _value("instance_index", U32, [VERTEX], [])
POSITION: Final = _value("position", vector(F32_KIND, 4), [FRAGMENT], [VERTEX])
# An array of this type.
CLIP_DISTANCES: Final = _value("clip_distances", F32, [], [VERTEX], extensions.CLIP_DISTANCES)
FRONT_FACING: Final = _value("front_facing", BOOL, [FRAGMENT], [])
PRIMITIVE_INDEX: Final = _value("primitive_index", U32, [FRAGMENT], [], extensions.PRIMITIVE_INDEX)
SAMPLE_INDEX: Final = _value("sample_index", U32, [FRAGMENT], [])
SAMPLE_MASK: Final = _value("sample_mask", U32, [FRAGMENT], [FRAGMENT])
FRAG_DEPTH: Final = _value("frag_depth", F32, [], [FRAGMENT])
SUBGROUP_SIZE: Final = _value("subgroup_size", U32, _NOT_VERTEX, [], SUBGROUPS)
LOCAL_INVOCATION_ID: Final = _value("local_invocation_id", _VEC3U, [COMPUTE], [])
LOCAL_INVOCATION_INDEX: Final = _value("local_invocation_index", U32, [COMPUTE], [])
GLOBAL_INVOCATION_ID: Final = _value("global_invocation_id", _VEC3U, [COMPUTE], [])
GLOBAL_INVOCATION_INDEX: Final = _value("global_invocation_index", U32, [COMPUTE], [])
WORKGROUP_ID: Final = _value("workgroup_id", _VEC3U, [COMPUTE], [])
WORKGROUP_INDEX: Final = _value("workgroup_index", U32, [COMPUTE], [])
NUM_WORKGROUPS: Final = _value("num_workgroups", _VEC3U, [COMPUTE], [])
SUBGROUP_ID: Final = _value("subgroup_id", U32, [COMPUTE], [], SUBGROUPS)
NUM_SUBGROUPS: Final = _value("num_subgroups", U32, [COMPUTE], [], SUBGROUPS)
SUBGROUP_INVOCATION_ID: Final = _value("subgroup_invocation_id", U32, _NOT_VERTEX, [], SUBGROUPS)

# Vulkan has it and WGSL does not, so it is left out of the table.
POINT_SIZE: Final = BuiltinValue("point_size", F32, [], [VERTEX], None)
