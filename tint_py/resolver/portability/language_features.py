"""Finds the language extensions that a shader uses (WGSL § "Language Extensions").

The resolver takes them all without a word, as a shader need not say that it uses one.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.operators import ADDRESS_OF, INDIRECTION
from tint_py.core.diagnostics.problems import Span
from tint_py.core.diagnostics.report import Report, Stop
from tint_py.core.language import builtin_values as values
from tint_py.core.language import extensions, memory
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.typesystem import types
from tint_py.core.typesystem.texel_formats import INT64_FORMAT
from tint_py.core.typesystem.textures import Texture, is_handle
from tint_py.core.typesystem.types import Array, Pointer, Struct, Type
from tint_py.reader.wgsl import ast
from tint_py.resolver.context import Resolver
from tint_py.resolver.expressions import is_swizzle_view
from tint_py.resolver.portability.walk import Walk
from tint_py.resolver.program import CheckedProgram
from tint_py.resolver.uniformity.analysis import check_uniformity

# Those that came before `texture_formats_tier1`.
CORE_FORMATS: Final = """
    rgba8unorm rgba8snorm rgba8uint rgba8sint rgba16uint rgba16sint rgba16float r32uint r32sint
    r32float rg32uint rg32sint rg32float rgba32uint rgba32sint rgba32float bgra8unorm
""".split()
_OF_FUNCTIONS: Final = {
    **dict.fromkeys(
        """
        dot4U8Packed dot4I8Packed pack4xI8 pack4xU8 pack4xI8Clamp pack4xU8Clamp unpack4xI8
        unpack4xU8
        """.split(),
        "packed_4x8_integer_dot_product",
    ),
    "textureBarrier": "readonly_and_readwrite_storage_textures",
}
_OF_VALUES: Final = {
    values.SUBGROUP_ID: "subgroup_id",
    values.NUM_SUBGROUPS: "subgroup_id",
    values.GLOBAL_INVOCATION_INDEX: "linear_indexing",
    values.WORKGROUP_INDEX: "linear_indexing",
}
_UNIFORM_ALIGN: Final = 16


def language_features(program: CheckedProgram, source_length: int) -> list[str]:
    """Those that the module uses or `requires`, in whatever function, sorted."""
    survey = _Names()
    survey.unit(program.unit)
    if extensions.SUBGROUPS in program.extensions:
        by_subgroup = _uniformity_failures(program, source_length, True)
        if _uniformity_failures(program, source_length, False) > by_subgroup:
            survey.names.add("subgroup_uniformity")
    return sorted(survey.names.intersection(program.dialect.requires))


def _uniformity_failures(program: CheckedProgram, source_length: int, by_subgroup: bool) -> int:
    r = Resolver(program, Report(), source_length)
    r.has_subgroup_scope = by_subgroup
    try:
        check_uniformity(r)
    except Stop:
        assert r.report.errors
    return sum([each.severity == r.non_uniformity for each in r.report.errors + r.report.warnings])


class FeatureWalk(Walk):
    """Each construct that it finds has the name of its extension."""

    def __init__(self) -> None:
        Walk.__init__(self)
        self.faults: dict[Type, str] = {}
        self.partial_pointers: set[ast.Declaration] = set()  # `let`s that point into a variable.

    def function(self, node: ast.FunctionDecl) -> None:
        for parameter in node.parameters:
            if parameter.space not in (None, memory.FUNCTION, memory.PRIVATE):
                self.found("unrestricted_pointer_parameters", parameter)
        if node.result is not None and node.result_io is not None:
            self.stage_value(node.result_io, node.result_attributes[0])
        Walk.function(self, node)

    def stage_value(self, io: StageIO, at: Span) -> None:
        if io.builtin is not None and io.builtin in _OF_VALUES:
            self.found(_OF_VALUES[io.builtin], at, io.builtin.name)
        if io.depth_mode is not None:
            self.found("fragment_depth", at)

    def variable(self, node: ast.VariableDecl) -> None:
        if node.io is not None:
            self.stage_value(node.io, node)
        elif node.is_var and node.space is memory.UNIFORM:
            fault = self.layout_fault(types.bound_type(node.type))
            if fault:
                self.found("uniform_buffer_standard_layout", node.declared_type or node, fault)
        elif node.is_var and node.space is memory.IMMEDIATE:
            self.found("immediate_address_space", node.name)
        elif node.keyword == "let" and node.initializer is not None:
            if is_handle(node.type):
                self.found("texture_and_sampler_let", node.name)
            elif isinstance(node.type, Pointer) and self.is_partial(node.initializer):
                self.partial_pointers.add(node)
        Walk.variable(self, node)

    def layout_fault(self, type: Type) -> str:
        """What breaks the older rules for uniforms (WGSL § "Address Space Layout Constraints")."""
        if type not in self.faults:
            fault = ""
            if isinstance(type, Array):
                fault = self.layout_fault(type.element)
                if type.stride & (_UNIFORM_ALIGN - 1):
                    fault = f"the elements of '{type.name}' are {type.stride} bytes apart"
            elif isinstance(type, Struct):
                fault = self.member_fault(type)
            self.faults[type] = fault
        return self.faults[type]

    def member_fault(self, struct: Struct) -> str:
        free = 0  # The least offset that the last structure leaves for what follows it.
        for member in struct.members:
            type, offset = member.type, member.offset
            is_aggregate = isinstance(type, (Array, Struct))
            if offset < free or (is_aggregate and offset & (_UNIFORM_ALIGN - 1)):
                return f"'{struct.name}.{member.name}' is at byte {offset}"
            if is_aggregate and self.layout_fault(type):
                return self.layout_fault(type)
            if isinstance(type, Struct):
                free = offset + types.round_up(_UNIFORM_ALIGN, type.size)
        return ""

    def is_partial(self, pointer: ast.Expression) -> bool:
        """Whether it points to only a part of its root identifier's memory."""
        while isinstance(pointer, ast.UnaryExpression):
            assert pointer.operator in (ADDRESS_OF, INDIRECTION)
            pointer = pointer.operand
        return not isinstance(pointer, ast.Name) or pointer.declaration in self.partial_pointers

    def assignment(self, node: ast.Assignment) -> None:
        part = node.target
        while isinstance(part, (ast.MemberExpression, ast.IndexExpression)):
            if is_swizzle_view(part):
                self.found("swizzle_assignment", part)
                break
            part = part.base
        Walk.assignment(self, node)

    def expression(self, node: ast.Expression) -> None:
        if isinstance(node, ast.Name):
            if node.declaration is None:
                self.predeclared_type(node)
        elif isinstance(node, (ast.MemberExpression, ast.IndexExpression)) and isinstance(
            node.base.type, Pointer
        ):
            self.found("pointer_composite_access", node)
        Walk.expression(self, node)

    def predeclared_type(self, node: ast.Name) -> None:
        type = node.type
        if isinstance(type, Texture) and type.format:
            if type.access is not memory.WRITE:
                self.found("readonly_and_readwrite_storage_textures", node)
            if type.format not in CORE_FORMATS and type.format != INT64_FORMAT:
                self.found("texture_formats_tier1", node)
        elif isinstance(type, types.Buffer):
            self.found("buffer_view", node)
        elif isinstance(type, types.BindingArray):
            self.found("sized_binding_array", node)
        elif isinstance(type, Pointer) and type.space is memory.IMMEDIATE:
            self.found("immediate_address_space", node)

    def call(self, node: ast.CallExpression) -> None:
        if node.builtin is not None and node.builtin.name in _OF_FUNCTIONS:
            self.found(_OF_FUNCTIONS[node.builtin.name], node)
        elif node.function is not None:
            for argument in node.arguments:
                if isinstance(argument.type, Pointer) and self.is_partial(argument):
                    self.found("unrestricted_pointer_parameters", argument)
        Walk.call(self, node)


class _Names(FeatureWalk):
    def __init__(self) -> None:
        FeatureWalk.__init__(self)
        self.names: set[str] = set()

    def found(self, construct: str, at: Span, name: str = "") -> None:
        self.names.add(construct.removeprefix("requires "))
