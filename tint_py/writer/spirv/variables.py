"""Module-scope variables, with the decorations and capabilities that each needs."""

from __future__ import annotations

from typing import Final

from tint_py.core import types
from tint_py.core.textures import Texture
from tint_py.core.types import StageIO
from tint_py.ir.nodes import Variable
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.declarations import STORAGE_CLASSES, Declarations
from tint_py.writer.spirv.enumerants import BUILT_IN
from tint_py.writer.spirv.sections import Sections

_F16_CAPABILITIES: Final = {
    types.STORAGE: "StorageBuffer16BitAccess",
    types.UNIFORM: "UniformAndStorageBuffer16BitAccess",
    types.IMMEDIATE: "StoragePushConstant16",
    types.INPUT: "StorageInputOutput16",
    types.OUTPUT: "StorageInputOutput16",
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
_INTERPOLATIONS: Final = {
    "flat": "Flat",
    "linear": "NoPerspective",
    "centroid": "Centroid",
    "sample": "Sample",
}
_ACCESSES: Final = {
    types.READ: "NonWritable",
    types.WRITE: "NonReadable",
    types.READ_WRITE: "Coherent",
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
    if space == types.STORAGE:
        out.decorate(id, _ACCESSES[variable.access])
    elif isinstance(type, Texture) and type.format:
        out.decorate(id, _ACCESSES[type.access])
    if variable.io is not None:
        _decorate_stage_value(out, variable, variable.io)


def _decorate_stage_value(out: Sections, variable: Variable, io: StageIO) -> None:
    if variable.spirv_builtin:
        out.decorate(variable.id, "BuiltIn", BUILT_IN[variable.spirv_builtin])
        if variable.spirv_builtin in _BUILTIN_CAPABILITIES:
            out.require(_BUILTIN_CAPABILITIES[variable.spirv_builtin])
    else:
        out.decorate(variable.id, "Location", io.location)
    if io.blend_src >= 0:
        out.decorate(variable.id, "Index", io.blend_src)
    for mode in (io.interpolation, io.sampling):
        if mode in _INTERPOLATIONS:
            out.decorate(variable.id, _INTERPOLATIONS[mode])
    if io.sampling == "sample":
        out.require("SampleRateShading")
    if io.invariant:
        out.decorate(variable.id, "Invariant")
