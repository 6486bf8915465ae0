"""GLSL's types, operators and declarations."""

from __future__ import annotations

from tint_py.core import glsl_versions as since
from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import NOT
from tint_py.core.builtins.signatures import Role
from tint_py.core.diagnostics.problems import ShaderError
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Composite, Float, component, zero
from tint_py.core.glsl_versions import GlslVersion
from tint_py.core.language import memory
from tint_py.core.language.stages import COMPUTE, VERTEX
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import BOOL_KIND, U32_KIND
from tint_py.core.typesystem.types import U32, Array, Atomic, Matrix, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.writer.glsl.builtins import builtin_call
from tint_py.writer.glsl.interface import declare_stage_value
from tint_py.writer.glsl.resources import Resources
from tint_py.writer.glsl.textures import texture_call
from tint_py.writer.glsl.versioned import Versioned
from tint_py.writer.glsl.words import as_type_name
from tint_py.writer.text.language import TextSettings, innermost, number
from tint_py.writer.text.literals import digits
from tint_py.writer.text.snippets import PRIMARY, Reference, Snippet, braced, call, infix, prefix

_SCALARS: Final = {"bool": "bool", "i32": "int", "u32": "uint", "f32": "float"}
_VECTORS: Final = {"bool": "bvec", "i32": "ivec", "u32": "uvec", "f32": "vec"}
_COMPARISONS: Final = {
    "==": "equal",
    "!=": "notEqual",
    "<": "lessThan",
    "<=": "lessThanEqual",
    ">": "greaterThan",
    ">=": "greaterThanEqual",
}
_ATOMICS: Final = {
    fn.ATOMIC_LOAD: "atomicOr",
    fn.ATOMIC_STORE: "atomicExchange",
    fn.ATOMIC_SUB: "atomicAdd",
    fn.ATOMIC_COMPARE_EXCHANGE_WEAK: "atomicCompSwap",
}
_LEAST_NORMAL: Final = 2.0**-126
_LARGEST_LISTED: Final = 256  # Bytes. A larger zero comes from a function.
_LARGEST_WITHOUT_LOOP: Final = 16_384  # Mesa compiles a list far faster than loops that fill it.
_LARGEST_WORKGROUP: Final = [1024, 1024, 64]


class Glsl(Versioned):
    def __init__(
        self,
        shader: ir.Shader,
        settings: TextSettings,
        version: GlslVersion,
        everywhere: list[ir.Variable],
    ) -> None:
        Versioned.__init__(self, shader, settings, version)
        self.everywhere = everywhere
        self.struct_names: dict[Type, str] = {}
        self.first_lines: list[str] = []  # Of the entry point.
        self.resource: ir.Variable | None = None  # That which is being declared.
        self.zeros_made = 0  # How often a zero has needed a function.

    def refusal(self, message: str) -> ShaderError:
        """A resource that the version lacks is refused where it is first used."""
        if self.resource is not None:
            uses: dict[ir.Variable, int] = {}
            for function in self.shader.functions:
                _note_first_uses(function.body, uses)
            self.position = uses.get(self.resource, self.entry.position)
        return Versioned.refusal(self, message)

    # The module.

    def begin(self) -> None:
        stage, self.source.entry_point = self.entry.stage, "main"
        if stage is COMPUTE:
            self.require(since.COMPUTE_AND_STORAGE, "compute stages")
        if stage is VERTEX and not self.settings.options.flip_y:
            self.duty('Swap the winding: WebGPU\'s "ccw" is glFrontFace(GL_CW).')
            self.duty(
                "Turn the picture over to show it: its top row is first in memory, as in WebGPU."
            )
        is_coherent = stage is COMPUTE and self.shader.has_collective_operations
        resources = Resources(self, self.everywhere, is_coherent)
        self.struct_names = resources.struct_names
        bound = [
            v for v in self.shader.variables if v.space.is_host_visible or v.space is memory.HANDLE
        ]
        for variable in sorted(bound, key=resources.order):
            self.resource = variable
            resources.declare(variable)
        self.resource = None
        for variable in self.shader.variables:
            if variable.space is memory.PRIVATE or variable.space is memory.WORKGROUP:
                self.declare_variable(variable)

    def declare_interface(self) -> None:
        for variable in self.entry.interface:
            declare_stage_value(self, variable)

    def declare_variable(self, variable: ir.Variable) -> None:
        name = variable.spelling = self.names.keep(variable.name)
        declared, zeros_made = self.declare(variable.type, name), self.zeros_made
        if variable.initializer is None:
            self.add([f"{'shared ' if variable.space is memory.WORKGROUP else ''}{declared};"])
            return
        value = self.constant(variable.initializer).text
        if self.zeros_made == zeros_made:
            self.add([f"{'const ' if variable.access is memory.READ else ''}{declared} = {value};"])
        else:  # Only a constant can be given here.
            self.add([declared + ";"])
            self.first_lines.append(f"{name} = {value};")

    def preamble(self) -> list[str]:
        return ["precision highp float;", "precision highp int;"] if self.version.is_es else []

    def entry_point(self, body: list[str]) -> list[str]:
        lines: list[str] = []
        if self.entry.stage is COMPUTE:
            x, y, z = self.entry.workgroup_size
            if x > _LARGEST_WORKGROUP[0] or y > _LARGEST_WORKGROUP[1] or z > _LARGEST_WORKGROUP[2]:
                self.position = self.entry.position
                raise self.refusal("a workgroup in OpenGL is at most 1024 x 1024 x 64")
            lines.append(f"layout(local_size_x = {x}, local_size_y = {y}, local_size_z = {z}) in;")
        return lines + braced("void main()", self.first_lines + body)

    # Types. Where an array cannot hold another, each inner one is the member of a structure.

    def struct_name(self, struct: Struct) -> str:
        return self.struct_names.get(struct) or self.names.keep(as_type_name(struct.name))

    def spell_type(self, type: Type) -> str:
        if type.width:
            return (
                _SCALARS[type.kind.name]
                if type.width == 1
                else f"{_VECTORS[type.kind.name]}{type.width}"
            )
        if isinstance(type, Matrix):
            return f"mat{type.count}" if type.count == type.rows else f"mat{type.count}x{type.rows}"
        if isinstance(type, Atomic):
            return self.type_name(type.element)
        return self.declare(type, "").replace(" ", "")

    def declare(self, type: Type, name: str) -> str:
        while isinstance(type, Array):
            name += f"[{type.count or ''}]"
            if self.is_wrapping(type):
                return f"{self.wrapper(type.element)} {name}"
            type = type.element
        return f"{self.type_name(type)} {name}"

    def is_wrapping(self, type: Type) -> bool:
        is_nested = isinstance(type, Array) and isinstance(type.element, Array)
        return is_nested and not self.version.has(since.ARRAYS_OF_ARRAYS)

    def wrapper(self, array: Type) -> str:
        if ("wrapper", array) not in self.helpers:
            member = self.declare(array, "elements")
            stem = self.type_name(array).replace("[", "_").replace("]", "")
            name = self.helpers["wrapper", array] = self.names.keep(stem, is_public=True)
            self.add(braced("struct " + name, [member + ";"], "};"))
        return self.helpers["wrapper", array]

    def subscript(self, base: Type, index: Snippet, root: ir.Variable | None) -> str:
        text = Versioned.subscript(self, base, index, root)
        return text + ".elements" if self.is_wrapping(base) else text

    # Values.

    def float_literal(self, value: float, type: Type) -> Snippet:
        if 0.0 < abs(value) < _LEAST_NORMAL:  # A compiler may take such a literal for zero.
            bits = int.from_bytes(arithmetic.to_bytes(Float(type, value)), "little")
            return Snippet(f"uintBitsToFloat({bits:#x}u)", PRIMARY, type)
        return number(digits(value, type.kind), type)

    def composite_constant(self, constant: Composite) -> Snippet:
        type = constant.type
        if not constant.elements and type.size > _LARGEST_LISTED:
            self.zeros_made += 1
            return call(self.zero_function(type), [], type)
        count = types.component_count(type)
        return self.construct(type, [self.constant(component(constant, i)) for i in range(count)])

    def listed_zero(self, type: Type) -> Snippet:
        if not isinstance(type, (Array, Struct)):
            return self.constant(zero(type))
        parts = [types.component_type(type, i) for i in range(types.component_count(type))]
        return self.construct(type, [self.listed_zero(part) for part in parts])

    def zero_function(self, type: Type) -> str:
        if ("zero", type) not in self.helpers:
            if type.size <= _LARGEST_WITHOUT_LOOP:
                body = [f"return {self.listed_zero(type).text};"]
            elif isinstance(type, Array):
                element = "made" + self.subscript(type, Snippet("i", PRIMARY, U32), None)
                loop = f"for (uint i = 0u; i < {type.count}u; i++)"
                fill = braced(loop, [f"{element} = {self.constant(zero(type.element)).text};"])
                body = [self.declare(type, "made") + ";", *fill, "return made;"]
            else:
                assert isinstance(type, Struct)
                members = [self.constant(zero(member.type)) for member in type.members]
                body = [f"return {self.construct(type, members).text};"]
            name = self.helpers["zero", type] = self.names.keep(
                "zero_" + self.type_name(innermost(type))
            )
            self.add(braced(self.signature(type, name, []), body))
        return self.helpers["zero", type]

    def construct(self, type: Type, parts: list[Snippet]) -> Snippet:
        if isinstance(type, Struct):
            parts = self.with_padding(type, parts)
        elif self.is_wrapping(type):
            parts = [call(self.wrapper(part.type), [part], part.type) for part in parts]
        return call(self.type_name(type), parts, type)

    def unary(self, it: ir.Unary, operand: Snippet) -> Snippet:
        if it.operator is NOT and it.type.width > 1:
            return call("not", [operand], it.type)
        return prefix(it.operator.name, operand)

    def binary(self, it: ir.Binary, left: Snippet, right: Snippet) -> Snippet:
        operator, type = it.operator, it.type
        if type.kind is not BOOL_KIND or type.width == 1:
            return infix(left, operator, right, type)
        if operator.name in _COMPARISONS:
            return call(_COMPARISONS[operator.name], [left, right], type)
        left, right = self.cast(left, U32_KIND), self.cast(right, U32_KIND)
        return self.convert(infix(left, operator, right, left.type), type)

    def select_components(self, condition: Snippet, if_true: Snippet, if_false: Snippet) -> Snippet:
        return call("mix", [if_false, if_true, condition], if_true.type)

    def builtin(self, it: ir.BuiltinCall, arguments: list[Snippet]) -> Snippet:
        return builtin_call(self, it, arguments)

    def texture(self, function: Builtin, type: Type, arguments: dict[Role, Snippet]) -> Snippet:
        return texture_call(self, function, type, arguments)

    # Memory.

    def length(self, memory: Reference) -> Snippet:
        return Snippet(f"uint({memory.text}.length())", PRIMARY, U32)

    def atomic(
        self, function: Builtin, target: Reference, arguments: list[Snippet], result: str
    ) -> list[str]:
        if target.root.access is memory.READ:
            return self.unchanging_atomic(target, result)
        type = target.type.element if isinstance(target.type, Atomic) else U32
        if function is fn.ATOMIC_LOAD:
            arguments = [self.constant(zero(type))]
        elif function is fn.ATOMIC_SUB:
            arguments = [self.cast(prefix("-", self.cast(arguments[0], U32_KIND)), type.kind)]
        text = call(_ATOMICS.get(function) or function.name, [target, *arguments], type).text
        return [f"{self.declare(type, result)} = {text};" if result else text + ";"]


def _note_first_uses(block: ir.Block, positions: dict[ir.Variable, int]) -> None:
    for it in block:
        for operand in it.operands():
            if isinstance(operand, ir.Place):
                positions.setdefault(operand.root, it.position)
        if isinstance(it, ir.Control):
            for inner in it.blocks:
                _note_first_uses(inner, positions)
