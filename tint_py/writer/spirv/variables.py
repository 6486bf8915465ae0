"""Module-scope variables, with the decorations and capabilities that each needs."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language import builtin_values, memory, stages
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import BUILT_IN, DECORATION
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import bound_type
from tint_py.core.words import Word
from tint_py.ir.nodes import Variable
from tint_py.writer.spirv.declarations import Declarations, storage_class
from tint_py.writer.spirv.sections import ABSENT, MAX_NAME_LENGTH, Sections

_16_BIT_CAPABILITIES: Final = {
    memory.STORAGE: "StorageBuffer16BitAccess",
    memory.UNIFORM: "UniformAndStorageBuffer16BitAccess",
    memory.IMMEDIATE: "StoragePushConstant16",
    memory.INPUT: "StorageInputOutput16",
    memory.OUTPUT: "StorageInputOutput16",
}
_BUILT_INS: Final = {
    builtin_values.VERTEX_INDEX: "VertexIndex",
    builtin_values.INSTANCE_INDEX: "InstanceIndex",
    builtin_values.POSITION: "Position",
    builtin_values.POINT_SIZE: "PointSize",
    builtin_values.CLIP_DISTANCES: "ClipDistance",
    builtin_values.FRONT_FACING: "FrontFacing",
    builtin_values.PRIMITIVE_INDEX: "PrimitiveId",
    builtin_values.SAMPLE_INDEX: "SampleId",
    builtin_values.SAMPLE_MASK: "SampleMask",
    builtin_values.FRAG_DEPTH: "FragDepth",
    builtin_values.LOCAL_INVOCATION_ID: "LocalInvocationId",
    builtin_values.LOCAL_INVOCATION_INDEX: "LocalInvocationIndex",
    builtin_values.GLOBAL_INVOCATION_ID: "GlobalInvocationId",
    builtin_values.WORKGROUP_ID: "WorkgroupId",
    builtin_values.NUM_WORKGROUPS: "NumWorkgroups",
    builtin_values.SUBGROUP_SIZE: "SubgroupSize",
    builtin_values.SUBGROUP_ID: "SubgroupId",
    builtin_values.NUM_SUBGROUPS: "NumSubgroups",
    builtin_values.SUBGROUP_INVOCATION_ID: "SubgroupLocalInvocationId",
    builtin_values.VIEW_INDEX: "ViewIndex",
    builtin_values.DRAW_INDEX: "DrawIndex",
    builtin_values.BARYCENTRIC: "BaryCoordKHR",
    builtin_values.BARYCENTRIC_COORD: "BaryCoordKHR",
    builtin_values.BARYCENTRIC_NO_PERSPECTIVE: "BaryCoordNoPerspKHR",
    builtin_values.POINT_INDEX: "PrimitivePointIndicesEXT",
    builtin_values.LINE_INDICES: "PrimitiveLineIndicesEXT",
    builtin_values.TRIANGLE_INDICES: "PrimitiveTriangleIndicesEXT",
    builtin_values.CULL_PRIMITIVE: "CullPrimitiveEXT",
}
_BUILTIN_CAPABILITIES: Final = {
    "ClipDistance": "ClipDistance",
    "PrimitiveId": "Geometry",
    "SampleId": "SampleRateShading",
    "NumSubgroups": "GroupNonUniform",
    "SubgroupId": "GroupNonUniform",
    "SubgroupLocalInvocationId": "GroupNonUniform",
    "SubgroupSize": "GroupNonUniform",
    "ViewIndex": "MultiView",
    "DrawIndex": "DrawParameters",
    "BaryCoordKHR": "FragmentBarycentricKHR",
    "BaryCoordNoPerspKHR": "FragmentBarycentricKHR",
}
_INTERPOLATIONS: Final[dict[Word | None, str]] = {
    stages.FLAT: "Flat",
    stages.LINEAR: "NoPerspective",
    stages.PER_VERTEX: "PerVertexKHR",
    stages.CENTROID: "Centroid",
    stages.SAMPLE: "Sample",
}
_DESCRIPTOR_SET: Final = DECORATION["DescriptorSet"]
_BINDING: Final = DECORATION["Binding"]
_ROOM_FOR_SUFFIX: Final = 16


def declare_variables(declarations: Declarations, variables: list[Variable]) -> None:
    """Adreno refuses an input and an output of one name, so those get a number if they clash."""
    names = [variable.name[:MAX_NAME_LENGTH] for variable in variables]
    taken = set(names)
    may_clash = len(taken) < len(names)
    next_suffix = {v.name: 1 for v in variables if v.io is None} if may_clash else {}
    for index, variable in enumerate(variables):
        _declare(declarations, variable)
        name = names[index]
        if may_clash and variable.io is not None:
            name = _unique(name, taken, next_suffix)
        declarations.out.name(variable.id, name)


def _unique(name: str, taken: set[str], next_suffix: dict[str, int]) -> str:
    """`next_suffix` has a key for each name that has been given out."""
    if name not in next_suffix:
        next_suffix[name] = 1
        return name
    numbered = name
    while numbered in taken:
        numbered = f"{name[: MAX_NAME_LENGTH - _ROOM_FOR_SUFFIX]}_{next_suffix[name]}"
        next_suffix[name] += 1
    taken.add(numbered)
    return numbered


def _declare(declarations: Declarations, variable: Variable) -> None:
    out, space, type = declarations.out, variable.space, variable.type
    is_buffer = space.is_host_visible
    pointee = declarations.block(type, variable.name) if is_buffer else declarations.type(type)
    pointer = declarations.pointer(space, pointee)
    initializer = declarations.constant(variable.initializer) if variable.initializer else ABSENT
    variable.id = id = out.new_id()
    out.declarations.emit(op.OpVariable, pointer, id, storage_class(space), initializer)
    if type.has_16_bits and space in _16_BIT_CAPABILITIES:
        out.require(_16_BIT_CAPABILITIES[space])
    if variable.group >= 0:
        out.decorate(id, _DESCRIPTOR_SET, variable.group)
        out.decorate(id, _BINDING, variable.binding)
    access = storage_access(variable)
    if access is memory.READ:
        out.decorate(id, DECORATION["NonWritable"])
    elif access is memory.WRITE:
        out.decorate(id, DECORATION["NonReadable"])
    if variable.is_volatile and not out.has_vulkan_model:
        out.decorate(id, DECORATION["Volatile"])
    if variable.io is not None:
        _decorate_stage_value(out, variable, variable.io)


def storage_access(variable: Variable) -> memory.AccessMode | None:
    """The access mode of a storage buffer or storage texture, and None for any other variable."""
    type = bound_type(variable.type)
    if isinstance(type, Texture) and type.format:
        return memory.READ_WRITE if type.access is memory.ATOMIC else type.access
    return variable.access if variable.space is memory.STORAGE else None


def _decorate_stage_value(out: Sections, variable: Variable, io: StageIO) -> None:
    if io.builtin is not None:
        name = _BUILT_INS[io.builtin]
        if name == "Position" and variable.space is memory.INPUT:
            name = "FragCoord"
        out.decorate(variable.id, DECORATION["BuiltIn"], BUILT_IN[name])
        if io.is_per_primitive and variable.space is memory.OUTPUT:
            if not name.endswith("IndicesEXT"):  # Those are so by their nature.
                out.decorate(variable.id, DECORATION["PerPrimitiveEXT"])
        elif name in _BUILTIN_CAPABILITIES:
            out.require(_BUILTIN_CAPABILITIES[name])
    else:
        out.decorate(variable.id, DECORATION["Location"], io.location)
        if io.is_per_primitive:
            out.decorate(variable.id, DECORATION["PerPrimitiveEXT"])
            out.require("MeshShadingEXT")
        elif io.interpolation is stages.PER_VERTEX:
            out.require("FragmentBarycentricKHR")
    if io.blend_src >= 0:
        out.decorate(variable.id, DECORATION["Index"], io.blend_src)
    for mode in (io.interpolation, io.sampling):
        if mode in _INTERPOLATIONS:
            out.decorate(variable.id, DECORATION[_INTERPOLATIONS[mode]])
    if io.sampling is stages.SAMPLE:
        out.require("SampleRateShading")
    if io.invariant:
        out.decorate(variable.id, DECORATION["Invariant"])
