"""Module-scope variables, with the decorations and capabilities that each needs."""

from __future__ import annotations

from typing import Final

from tint_py.core import builtin_values, memory, stages
from tint_py.core.stages import StageIO
from tint_py.core.textures import Texture
from tint_py.core.words import Word
from tint_py.ir.nodes import Variable
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.declarations import STORAGE_CLASSES, Declarations
from tint_py.writer.spirv.enumerants import BUILT_IN
from tint_py.writer.spirv.sections import Sections

_F16_CAPABILITIES: Final = {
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
}
_BUILTIN_CAPABILITIES: Final = {
    "ClipDistance": "ClipDistance",
    "PrimitiveId": "Geometry",
    "SampleId": "SampleRateShading",
    "NumSubgroups": "GroupNonUniform",
    "SubgroupId": "GroupNonUniform",
    "SubgroupLocalInvocationId": "GroupNonUniform",
    "SubgroupSize": "GroupNonUniform",
}
_INTERPOLATIONS: Final[dict[Word | None, str]] = {
    stages.FLAT: "Flat",
    stages.LINEAR: "NoPerspective",
    stages.CENTROID: "Centroid",
    stages.SAMPLE: "Sample",
}
_ACCESSES: Final = {
    memory.READ: "NonWritable",
    memory.WRITE: "NonReadable",
    memory.READ_WRITE: "Coherent",
}


def declare_variable(declarations: Declarations, variable: Variable) -> None:
    out, space, type = declarations.out, variable.space, variable.type
    pointer = declarations.pointer(space, type)
    initializer = [declarations.constant(variable.initializer)] if variable.initializer else []
    variable.id = id = out.new_id()
    out.emit(out.declarations, op.OpVariable, [pointer, id, STORAGE_CLASSES[space], *initializer])
    out.name(id, variable.name)
    if type.has_f16 and space in _F16_CAPABILITIES:
        out.require(_F16_CAPABILITIES[space])
    if variable.group >= 0:
        out.decorate(id, "DescriptorSet", variable.group)
        out.decorate(id, "Binding", variable.binding)
    if space is memory.STORAGE:
        out.decorate(id, _ACCESSES[variable.access])
    elif isinstance(type, Texture) and type.format:
        out.decorate(id, _ACCESSES[type.access])
    if variable.io is not None:
        _decorate_stage_value(out, variable, variable.io)


def _decorate_stage_value(out: Sections, variable: Variable, io: StageIO) -> None:
    if io.builtin is not None:
        name = _BUILT_INS[io.builtin]
        if name == "Position" and variable.space is memory.INPUT:
            name = "FragCoord"
        out.decorate(variable.id, "BuiltIn", BUILT_IN[name])
        if name in _BUILTIN_CAPABILITIES:
            out.require(_BUILTIN_CAPABILITIES[name])
    else:
        out.decorate(variable.id, "Location", io.location)
    if io.blend_src >= 0:
        out.decorate(variable.id, "Index", io.blend_src)
    for mode in (io.interpolation, io.sampling):
        if mode in _INTERPOLATIONS:
            out.decorate(variable.id, _INTERPOLATIONS[mode])
    if io.sampling is stages.SAMPLE:
        out.require("SampleRateShading")
    if io.invariant:
        out.decorate(variable.id, "Invariant")
