"""Refuses the extensions that a language has no form for, at the statement that uses it."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.language import extensions, memory
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.extensions import Extension
from tint_py.core.language.stages import COMPUTE, FRAGMENT, PER_VERTEX, VERTEX
from tint_py.core.native import i64
from tint_py.core.typesystem import types
from tint_py.core.typesystem.rays import AccelerationStructure, RayQuery
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import Type
from tint_py.ir import nodes as ir

EVERYWHERE: Final = {
    extensions.CLIP_DISTANCES,
    extensions.DUAL_SOURCE_BLENDING,
    extensions.PRIMITIVE_INDEX,
}
OUTSIDE_GLSL: Final = EVERYWHERE | {
    extensions.F16,
    extensions.SUBGROUPS,
    extensions.SUBGROUP_SIZE_CONTROL,
    extensions.ATOMIC_VEC2U_MIN_MAX,
    extensions.INT16,
    extensions.INT64,
    extensions.SIZED_BINDING_ARRAY,
}


def refuse_unsupported(shader: ir.Shader, language: str, supported: set[Extension]) -> None:
    if not shader.extensions <= supported:
        _Search(language, supported).shader(shader)


class _Search:
    def __init__(self, language: str, supported: set[Extension]) -> None:
        self.language = language
        self.supported = supported
        self.seen: set[Type] = set()
        self.position: i64 = 0

    def refuse(self, what: str) -> None:
        at = Span(self.position, self.position + 1)
        raise error(at, f"{what} cannot be written as {self.language}").help("SPIR-V has it")

    def require(self, extension: Extension | None, what: str) -> None:
        if extension is not None and extension not in self.supported:
            self.refuse(what)

    def shader(self, shader: ir.Shader) -> None:
        entry = shader.entry_points()[0]
        self.position = entry.position
        if entry.stage not in (VERTEX, FRAGMENT, COMPUTE):
            self.refuse(f"the {entry.stage} stage")
        if entry.early_depth_test is not None:
            self.refuse("'@early_depth_test'")
        for function in shader.functions:
            self.block(function.body)
            self.position = function.position
            self.value(function.result, function.result_io)
            for parameter in function.parameters:
                self.value(parameter.type, parameter.io)
        for variable in shader.variables:
            self.variable(variable)
            bound = types.bound_type(variable.type)
            access = bound.access if isinstance(bound, Texture) else variable.access
            if entry.stage is VERTEX and variable.group >= 0 and access is not memory.READ:
                self.refuse(f"a vertex stage that may write to '{variable.name}'")

    def block(self, block: ir.Block) -> None:
        for it in block:
            self.position = it.position
            if isinstance(it, (ir.BuiltinCall, ir.PointerCall, ir.TextureCall)):
                self.require(it.function.extension, f"'{it.function.name}'")
            for operand in it.operands():
                if isinstance(operand, ir.Place):
                    self.variable(operand.root)
                self.type(operand.type)
            self.type(it.type)
            if isinstance(it, ir.Control):
                for inner in it.blocks:
                    self.block(inner)

    def variable(self, variable: ir.Variable) -> None:
        if variable.is_coherent or variable.is_volatile:
            self.refuse("'@coherent'" if variable.is_coherent else "'@volatile'")
        self.type(variable.type)

    def value(self, type: Type, io: StageIO | None) -> None:
        """It may be an input or output, or a structure of them."""
        self.type(type)
        if io is None:
            for member in type.members if isinstance(type, types.Struct) else []:
                if member.io is not None:
                    self.value(member.type, member.io)
        elif io.is_per_primitive:
            self.refuse("'@per_primitive'")
        elif io.interpolation is PER_VERTEX:
            self.refuse("'@interpolate(per_vertex)'")
        elif io.builtin is not None:
            self.require(io.builtin.extension, f"'@builtin({io.builtin})'")
        elif type.kind.bits == 64:
            self.refuse(f"an input or output of '{type.name}'")

    def type(self, type: Type) -> None:
        if (type.width and type.kind.extension is None) or type in self.seen:
            return
        self.seen.add(type)
        self.require(_extension_of(type), f"'{type.name}'")
        if isinstance(type, types.Struct):
            for member in type.members:
                self.type(member.type)
        elif isinstance(type, types.Indexable):
            self.type(type.element)


def _extension_of(type: Type) -> Extension | None:
    if isinstance(type, types.BindingArray):
        return extensions.SIZED_BINDING_ARRAY if type.count else extensions.BINDING_ARRAYS
    if isinstance(type, types.Atomic):
        if type.has_wide_atomic:
            return extensions.ATOMIC_VEC2U_MIN_MAX
        if type.element.kind.is_float:
            return extensions.FLOAT_ATOMICS
        return extensions.INT64_ATOMICS if type.element.kind.is_native else None
    if isinstance(type, Texture):
        if type.texel_kind.is_native:
            return extensions.INT64_TEXTURES
        return extensions.TEXTURE_ATOMICS if type.access is memory.ATOMIC else None
    if isinstance(type, types.CooperativeMatrix):
        return extensions.COOPERATIVE_MATRIX
    if isinstance(type, (RayQuery, AccelerationStructure)):
        return extensions.RAY_QUERY
    return type.kind.extension if type.width else None
