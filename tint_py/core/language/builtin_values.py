"""The table of built-in values (WGSL § "Built-in Inputs and Outputs")."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language import extensions
from tint_py.core.language.extensions import MESH_SHADER, SUBGROUPS, Extension
from tint_py.core.language.memory import INPUT, AddressSpace
from tint_py.core.language.stages import (
    FRAGMENT,
    IN_WORKGROUPS,
    MESH,
    NOT_VERTEX,
    TASK,
    VERTEX,
    DepthMode,
    Interpolation,
    Sampling,
    Stage,
)
from tint_py.core.words import Word

MAX_CLIP_DISTANCES: Final = 8


class BuiltinValue(Word):
    """`inputs` has the stages that can take it, and `outputs` those that can return it.

    `type` is a key of `PREDECLARED_TYPES`: types are defined after this, as structures refer to it.
    """

    def __init__(
        self,
        name: str,
        type: str,
        inputs: list[Stage],
        outputs: list[Stage],
        extension: Extension | None,
    ) -> None:
        Word.__init__(self, name)
        self.type = type
        self.inputs = inputs
        self.outputs = outputs
        self.extension = extension
        self.is_per_primitive = False  # A mesh gives one for each primitive, not for each vertex.

    def is_allowed(self, stage: Stage, direction: AddressSpace) -> bool:
        return stage in (self.inputs if direction is INPUT else self.outputs)


BUILTIN_VALUES: Final[dict[str, BuiltinValue]] = {}


def _value(
    name: str,
    type: str,
    inputs: list[Stage],
    outputs: list[Stage],
    extension: Extension | None = None,
) -> BuiltinValue:
    BUILTIN_VALUES[name] = value = BuiltinValue(name, type, inputs, outputs, extension)
    return value


VERTEX_INDEX: Final = _value("vertex_index", "u32", [VERTEX], [])
INSTANCE_INDEX: Final = _value("instance_index", "u32", [VERTEX], [])
POSITION: Final = _value("position", "vec4f", [FRAGMENT], [VERTEX, MESH])
# An array of this type.
CLIP_DISTANCES: Final = _value(
    "clip_distances", "f32", [], [VERTEX, MESH], extensions.CLIP_DISTANCES
)
FRONT_FACING: Final = _value("front_facing", "bool", [FRAGMENT], [])
PRIMITIVE_INDEX: Final = _value(
    "primitive_index", "u32", [FRAGMENT], [MESH], extensions.PRIMITIVE_INDEX
)
SAMPLE_INDEX: Final = _value("sample_index", "u32", [FRAGMENT], [])
SAMPLE_MASK: Final = _value("sample_mask", "u32", [FRAGMENT], [FRAGMENT])
FRAG_DEPTH: Final = _value("frag_depth", "f32", [], [FRAGMENT])
SUBGROUP_SIZE: Final = _value("subgroup_size", "u32", NOT_VERTEX, [], SUBGROUPS)
LOCAL_INVOCATION_ID: Final = _value("local_invocation_id", "vec3u", IN_WORKGROUPS, [])
LOCAL_INVOCATION_INDEX: Final = _value("local_invocation_index", "u32", IN_WORKGROUPS, [])
GLOBAL_INVOCATION_ID: Final = _value("global_invocation_id", "vec3u", IN_WORKGROUPS, [])
GLOBAL_INVOCATION_INDEX: Final = _value("global_invocation_index", "u32", IN_WORKGROUPS, [])
WORKGROUP_ID: Final = _value("workgroup_id", "vec3u", IN_WORKGROUPS, [])
WORKGROUP_INDEX: Final = _value("workgroup_index", "u32", IN_WORKGROUPS, [])
NUM_WORKGROUPS: Final = _value("num_workgroups", "vec3u", IN_WORKGROUPS, [])
SUBGROUP_ID: Final = _value("subgroup_id", "u32", IN_WORKGROUPS, [], SUBGROUPS)
NUM_SUBGROUPS: Final = _value("num_subgroups", "u32", IN_WORKGROUPS, [], SUBGROUPS)
SUBGROUP_INVOCATION_ID: Final = _value("subgroup_invocation_id", "u32", NOT_VERTEX, [], SUBGROUPS)


VIEW_INDEX: Final = _value(
    "view_index", "u32", [VERTEX, FRAGMENT, TASK, MESH], [], extensions.MULTIVIEW
)
DRAW_INDEX: Final = _value("draw_index", "u32", [VERTEX, TASK, MESH], [], extensions.DRAW_INDEX)
BARYCENTRIC: Final = _value("barycentric", "vec3f", [FRAGMENT], [], extensions.BARYCENTRICS)
BARYCENTRIC_NO_PERSPECTIVE: Final = _value(
    "barycentric_no_perspective", "vec3f", [FRAGMENT], [], extensions.BARYCENTRICS
)
BARYCENTRIC_COORD: Final = _value(
    "barycentric_coord", "vec3f", [FRAGMENT], [], extensions.BARYCENTRIC_COORD
)

MESH_TASK_SIZE: Final = _value("mesh_task_size", "vec3u", [], [TASK], MESH_SHADER)
# The members of a mesh's output variable. The first two are arrays of any structure.
VERTICES: Final = _value("vertices", "", [], [], MESH_SHADER)
PRIMITIVES: Final = _value("primitives", "", [], [], MESH_SHADER)
VERTEX_COUNT: Final = _value("vertex_count", "u32", [], [], MESH_SHADER)
PRIMITIVE_COUNT: Final = _value("primitive_count", "u32", [], [], MESH_SHADER)
POINT_INDEX: Final = _value("point_index", "u32", [], [MESH], MESH_SHADER)
LINE_INDICES: Final = _value("line_indices", "vec2u", [], [MESH], MESH_SHADER)
TRIANGLE_INDICES: Final = _value("triangle_indices", "vec3u", [], [MESH], MESH_SHADER)
CULL_PRIMITIVE: Final = _value("cull_primitive", "bool", [], [MESH], MESH_SHADER)
for _each in (POINT_INDEX, LINE_INDICES, TRIANGLE_INDICES, CULL_PRIMITIVE, PRIMITIVE_INDEX):
    _each.is_per_primitive = True

# Vulkan has it and WGSL does not, so it is left out of the table.
POINT_SIZE: Final = BuiltinValue("point_size", "f32", [], [VERTEX], None)


class StageIO:
    """The attributes that make a parameter, result or member a stage input or output."""

    def __init__(self, builtin: BuiltinValue | None = None) -> None:
        self.builtin = builtin
        self.depth_mode: DepthMode | None = None
        self.location = -1
        self.blend_src = -1
        self.interpolation: Interpolation | None = None
        self.sampling: Sampling | None = None
        self.invariant = False
        self.is_per_primitive = False
        self.is_implicitly_flat = False  # A dialect has let it go without `@interpolate(flat)`.
