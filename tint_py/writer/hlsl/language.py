"""HLSL's types, operators and declarations.

A matrix is held transposed, so that `m[i]` is still WGSL's column.
A product takes its operands swapped.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import AND, MULTIPLY, NOT_EQUAL, OR, is_shift
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation.constants import Composite, Constant, zero
from tint_py.core.language import memory
from tint_py.core.language.stages import COMPUTE, FRAGMENT, VERTEX
from tint_py.core.native import i64
from tint_py.core.options import SHADER_MODELS
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import BOOL_KIND, F16_KIND, F32_KIND, unsigned_kind
from tint_py.core.typesystem.textures import EXTERNAL_TEXTURE, SAMPLER, Sampler, Texture
from tint_py.core.typesystem.types import Array, Atomic, BindingArray, Matrix, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.ir.bindings import Supplied
from tint_py.writer.hlsl import interface
from tint_py.writer.hlsl.builtins import builtin_call, typed
from tint_py.writer.hlsl.memory import buffer_size, buffer_type, interlocked, load_at, store_at
from tint_py.writer.hlsl.textures import is_writable, texture_call, texture_type
from tint_py.writer.hlsl.words import HLSL_WORDS
from tint_py.writer.text.interface import EXTERNAL_DUTY, gather_into_struct
from tint_py.writer.text.language import Language, TextSettings, innermost, number
from tint_py.writer.text.literals import digits
from tint_py.writer.text.names import Identifiers
from tint_py.writer.text.slots import Numbering, record, slot_count
from tint_py.writer.text.snippets import (
    PRIMARY,
    UNARY,
    Reference,
    Snippet,
    braced,
    call,
    conditional,
    infix,
    listed,
)
from tint_py.writer.text.source import BoundSlot
from tint_py.writer.text.versions import require_version

_SCALARS: Final = {
    "bool": "bool",
    "i16": "int16_t",
    "u16": "uint16_t",
    "i32": "int",
    "u32": "uint",
    "i64": "int64_t",
    "u64": "uint64_t",
    "f16": "float16_t",
    "f32": "float",
}
_REGISTER: Final = 16
_MOST_INVOCATIONS: Final = 1024
_DEEPEST_WORKGROUP: Final = 64
_MOST_GROUPSHARED: Final = 32768
_LARGEST_CBUFFER: Final = 65536


class Partner:
    """The vertex stage that a fragment stage is to link with, and its located outputs."""

    def __init__(self, name: str, outputs: list[ir.Variable]) -> None:
        self.name = name
        self.outputs = outputs


class Hlsl(Language):
    """`group_0` has the bindings that the whole program declares there."""

    LONG: ClassVar[str] = "ll"  # DXC's SPIR-V may give one `l` only 32 bits.

    def __init__(
        self,
        shader: ir.Shader,
        settings: TextSettings,
        version: str | None,
        subgroup_size: int,
        group_0: set[int],
        partner: Partner | None,
    ) -> None:
        Language.__init__(self, shader, settings, HLSL_WORDS)
        self.asked_version = version
        self.source.language, self.source.version = "hlsl", version or SHADER_MODELS[0]
        self.subgroup_size = subgroup_size
        self.group_0 = group_0
        self.partner = partner
        # The entry point's.
        self.parameters: list[str] = []
        self.result = "void"

    # The module.

    def begin(self) -> None:
        self.source.entry_point = self.names.keep(self.entry.name, is_public=True)
        self.duty("Compile as HLSL 2021, which is DXC's default since version 1.7.2308.")
        resources: list[ir.Variable] = []
        shared_bytes = 0
        for variable in self.shader.variables:
            if variable.io is None:
                variable.spelling = self.names.keep(variable.name)
                if variable.space is memory.PRIVATE or variable.space is memory.WORKGROUP:
                    self.declare_variable(variable)
                    shared_bytes += variable.type.size if variable.space is memory.WORKGROUP else 0
                else:
                    resources.append(variable)
        if shared_bytes > _MOST_GROUPSHARED:
            self.duty(
                f"Compile for a device with over {_MOST_GROUPSHARED:,} bytes of groupshared memory."
            )
        self.declare_resources(resources)

    def declare_variable(self, variable: ir.Variable) -> None:
        declared = self.declare(variable.type, variable.spelling)
        if variable.space is memory.WORKGROUP:
            self.add([f"groupshared {declared};"])
        else:
            storage = "static const" if variable.access is memory.READ else "static"
            value = f" = {self.initializer(variable.initializer)}" if variable.initializer else ""
            self.add([f"{storage} {declared}{value};"])

    def declare_resources(self, resources: list[ir.Variable]) -> None:
        """An array comes after the rest, and moves if it would reach their registers."""
        settings, numbering = self.settings, Numbering()
        resources.sort(key=settings.order)
        slots: dict[ir.Variable, BoundSlot] = {}
        has_arrays = any(isinstance(variable.type, BindingArray) for variable in resources)
        for variable in sorted(resources, key=slot_count) if has_arrays else resources:
            kind, count = _register_of(variable), slot_count(variable)
            space, index = settings.place_of(variable) if variable.group >= 0 else (0, 0)
            numbers = numbering.of(kind, space)
            given = settings.given_slot(variable)
            if variable.group < 0:
                index = self.free_register(0)
                index = index if isinstance(variable, Supplied) else self.free_register(index + 1)
            if given is None and numbers.owner(index, count):
                index = numbers.claim_lowest(count, variable.name)
            else:
                index = numbers.claim(index if given is None else given, count, variable.name)
            slots[variable] = BoundSlot(kind, index, space, variable.spelling)
        for variable in resources:
            record(self.source, variable, slots[variable])
            self.declare_resource(variable, slots[variable])

    def free_register(self, first: int) -> int:
        while first in self.group_0:
            first += 1
        return first

    def declare_resource(self, variable: ir.Variable, slot: BoundSlot) -> None:
        type, name = types.bound_type(variable.type), slot.name
        count = "" if type is variable.type else f"[{slot_count(variable)}]"
        register = f" : register({slot.kind}{slot.index}, space{slot.space})"
        if variable.space is memory.UNIFORM and type.size > _LARGEST_CBUFFER:
            raise self.refusal(f"'{variable.name}' is over Direct3D's {_LARGEST_CBUFFER:,} bytes")
        if variable.space is memory.UNIFORM and not isinstance(type, Struct):
            block = f"cbuffer {self.names.keep(name + '_block')}{register}"
            self.add(braced(block, [self.in_rows(type, self.declare(type, name)) + ";"], "};"))
            return
        if variable.space is memory.UNIFORM:
            spelled = f"ConstantBuffer<{self.type_name(type)}>"
        else:
            spelled = (
                buffer_type(variable) if variable.space is memory.STORAGE else self.type_name(type)
            )
        if isinstance(type, Texture) and type.generator == EXTERNAL_TEXTURE:
            self.duty(EXTERNAL_DUTY)
        self.add([f"{spelled} {name}{count}{register};"])

    def declare_interface(self) -> None:
        stage = self.entry.stage
        inputs: list[ir.Variable] = []
        outputs: list[ir.Variable] = []
        for variable in self.entry.interface:
            builtin = interface.io_of(variable).builtin
            if variable.space is memory.OUTPUT:
                outputs.append(variable)
            elif builtin is not None and builtin in interface.WAVE_VALUES:
                variable.spelling = interface.WAVE_VALUES[builtin]
            elif stage is COMPUTE:
                name = variable.spelling = self.names.take(variable.name)
                self.parameters.append(interface.stage_value(self, variable, name))
            else:
                inputs.append(variable)
        has_locations = any(interface.io_of(variable).builtin is None for variable in inputs)
        if stage is VERTEX and has_locations:
            self.duty("Give the attribute for @location(n) the semantic TEXCOORD and the index n.")
        if stage is FRAGMENT and has_locations:
            inputs = interface.with_unread(inputs, self.partner.outputs if self.partner else [])
            self.duty(
                f"Link with the vertex stage '{self.partner.name}', or one with the same outputs."
                if self.partner
                else "Link with a vertex stage that has no other locations below these."
            )
        if max(len(inputs), len(outputs)) > interface.REGISTERS:
            raise self.refusal(
                f"Direct3D passes at most {interface.REGISTERS} values to or from a stage"
            )
        if inputs:
            inputs = interface.in_linking_order(inputs)
            self.parameters.append(
                " ".join(gather_into_struct(self, "inputs", inputs, interface.stage_value))
            )
        if outputs:
            outputs = interface.in_linking_order(outputs)
            self.result, self.outputs = gather_into_struct(
                self, "outputs", outputs, interface.stage_value
            )

    def entry_point(self, body: list[str]) -> list[str]:
        lines: list[str] = []
        self.position = self.entry.position
        if self.subgroup_size:
            require_version(self, self.asked_version, "6.6", "'@subgroup_size'")
            lines.append(f"[WaveSize({self.subgroup_size})]")
        if self.entry.stage is COMPUTE:
            x, y, z = self.entry.workgroup_size
            if i64(x) * y * z > _MOST_INVOCATIONS or z > _DEEPEST_WORKGROUP:
                limits = f"{_MOST_INVOCATIONS:,} invocations, and a depth of {_DEEPEST_WORKGROUP}"
                raise self.refusal(f"a workgroup in Direct3D has at most {limits}")
            lines.append(f"[numthreads({x}, {y}, {z})]")
        if self.outputs:
            body = [f"{self.result} {self.outputs} = ({self.result})0;"] + body
        header = f"{self.result} {self.source.entry_point}({', '.join(self.parameters)})"
        return lines + braced(header, body)

    def signature(self, result: Type, name: str, parameters: list[str]) -> str:
        return f"{self.returned(result)} {name}({', '.join(parameters)})"

    def returned(self, type: Type) -> str:
        """A function can return an array only under another name."""
        if not isinstance(type, Array):
            return self.type_name(type)
        if ("typedef", type) not in self.helpers:
            name = self.names.keep(f"{self.type_name(innermost(type))}_array_{type.count}")
            self.helpers["typedef", type] = name
            self.add([f"typedef {self.declare(type, name)};"])
        return self.helpers["typedef", type]

    # Types.

    def spell_type(self, type: Type) -> str:
        if type.width:
            if type.has_16_bits:
                require_version(self, self.asked_version, "6.2", f"'{type.kind}'")
                self.duty("Compile with -enable-16bit-types.")
            return _SCALARS[type.kind.name] + (str(type.width) if type.width > 1 else "")
        if isinstance(type, Matrix):
            return f"{self.type_name(types.scalar(type.kind))}{type.count}x{type.rows}"
        if isinstance(type, Array):
            return self.declare(type, "").replace(" ", "")
        if isinstance(type, Atomic):
            return self.type_name(type.element)
        if isinstance(type, Texture):
            return texture_type(self, type)
        return "SamplerState" if type is SAMPLER else "SamplerComparisonState"

    def declare(self, type: Type, name: str) -> str:
        while isinstance(type, Array):
            name, type = f"{name}[{type.count}]", type.element
        return f"{self.type_name(type)} {name}"

    def declare_unset(self, type: Type, name: str) -> str:
        """DXC crashes on an array of one structure that holds a matrix, unless it has a value."""
        is_single = isinstance(type, Array) and type.count == 1
        return self.declare(type, name) + (f" = ({self.type_name(type)})0" if is_single else "")

    def in_rows(self, type: Type, declared: str) -> str:
        """Memory holds WGSL's columns, which are rows here."""
        return "row_major " + declared if isinstance(innermost(type), Matrix) else declared

    def declare_member(self, struct: Struct, index: int, name: str) -> str:
        type = struct.members[index].type
        declared = self.declare(type, name)
        return self.in_rows(type, declared) if struct in self.in_buffers else declared

    def natural_offset(self, struct: Struct, index: int, end: int) -> int:
        """A vector follows at once, unless it would cross into the next register of 16 bytes."""
        if index == len(struct.members):
            return end
        type = struct.members[index].type
        fits = type.width > 0 and (end & _REGISTER - 1) + type.size <= _REGISTER
        return end if fits else types.round_up(_REGISTER, end)

    # Values.

    def float_literal(self, value: float, type: Type) -> Snippet:
        if type.kind is F16_KIND:
            self.type_name(type)  # This asks for the version that has it.
        return number(digits(value, type.kind, "h" if type.kind is F16_KIND else "f"), type)

    def composite_constant(self, constant: Composite) -> Snippet:
        type = constant.type
        if not constant.elements:
            return Snippet(f"({self.type_name(type)})0", UNARY, type)
        if isinstance(type, Matrix):
            return self.construct(type, [self.constant(column) for column in constant.elements])
        if constant not in self.helpers:
            value, name = self.initializer(constant), self.names.keep("constant")
            self.helpers[constant] = name
            self.add([f"static const {self.declare(type, name)} = {value};"])
        return Snippet(self.helpers[constant], PRIMARY, type)

    def initializer(self, constant: Constant) -> str:
        """Only a declaration can take a list in braces."""
        type = constant.type
        if not isinstance(constant, Composite) or not constant.elements:
            return self.constant(constant).text
        if type.width or isinstance(type, Matrix):
            return self.constant(constant).text
        parts = [Snippet(self.initializer(each), PRIMARY, each.type) for each in constant.elements]
        text = listed(self.with_padding(type, parts) if isinstance(type, Struct) else parts)
        self.allowance.spend(len(text))
        return "{" + text + "}"

    def construct(self, type: Type, parts: list[Snippet]) -> Snippet:
        if type.width or isinstance(type, Matrix):
            return Language.construct(self, type, parts)
        if type not in self.helpers:
            names = Identifiers(self.vocabulary.all, self.vocabulary.prefixes, self.names.is_hidden)
            names.avoid("made")
            names.avoid(self.type_name(innermost(type)))
            wanted = ["element"] * len(parts)
            if isinstance(type, Struct):
                wanted = self.struct_text(type).member_names
            given = [
                Snippet(names.take(wanted[i]), PRIMARY, part.type) for i, part in enumerate(parts)
            ]
            parameters = [self.declare(each.type, each.text) for each in given]
            name = self.helpers[type] = self.names.keep("make_" + self.returned(type))
            values = listed(self.with_padding(type, given) if isinstance(type, Struct) else given)
            body = [f"{self.declare(type, 'made')} = {{{values}}};", "return made;"]
            if isinstance(type, Array) and type.count == 1:  # A list would crash DXC here too.
                body[:1] = [self.declare_unset(type, "made") + ";", f"made[0] = {values};"]
            self.add(braced(self.signature(type, name, parameters), body))
        return call(self.helpers[type], parts, type)

    def splat(self, scalar: Snippet, type: Type) -> Snippet:
        return Snippet(f"({self.type_name(type)}){scalar.within(PRIMARY)}", UNARY, type)

    def convert(self, value: Snippet, type: Type) -> Snippet:
        if type.kind is BOOL_KIND and value.type.kind.is_integer:
            # DXC's SPIR-V takes such a cast for one that changes nothing, among others.
            return infix(typed(value), NOT_EQUAL, self.constant(zero(value.type)), type)
        if type.kind is F16_KIND and value.type.kind.is_integer:
            value = self.cast(value, F32_KIND)  # It would first cut the integer to 16 bits.
        if type.width > 1:  # And it flattens a constructor within another, and loses its type.
            return self.splat(value, type)
        return call(self.type_name(type), [typed(value)], type)

    def subscript(self, base: Type, index: Snippet, root: ir.Variable | None) -> str:
        if isinstance(base, BindingArray) and root is not None and root.is_non_uniform:
            return f"[NonUniformResourceIndex({index.text})]"
        return Language.subscript(self, base, index, root)

    def binary(self, it: ir.Binary, left: Snippet, right: Snippet) -> Snippet:
        operator, type = it.operator, it.type
        if operator is MULTIPLY and left.type.width != 1 and right.type.width != 1:
            if not left.type.width or not right.type.width:
                return call("mul", [right, left], type)
        elif type.kind is BOOL_KIND and (operator is AND or operator is OR):
            return call("and" if operator is AND else "or", [left, right], type)
        if is_shift(operator) and type.kind.bits != 32:  # Else DXC's SPIR-V masks it as for 32.
            right = self.cast(right, unsigned_kind(type.kind))
        if is_shift(operator) or right.constant is not None:
            left = typed(left)
        return infix(left, operator, right, type)

    def unary(self, it: ir.Unary, operand: Snippet) -> Snippet:
        return Language.unary(self, it, typed(operand))

    def select(self, condition: Snippet, if_true: Snippet, if_false: Snippet) -> Snippet:
        if condition.type.width > 1:
            return call("select", [condition, if_true, if_false], if_true.type)
        return conditional(
            condition, if_true if if_false.constant is None else typed(if_true), if_false
        )

    def selector(self, value: Snippet) -> str:
        return typed(value).text

    def builtin(self, it: ir.BuiltinCall, arguments: list[Snippet]) -> Snippet:
        return builtin_call(self, it, arguments)

    def texture(self, function: Builtin, type: Type, arguments: dict[Role, Snippet]) -> Snippet:
        return texture_call(self, function, type, arguments)

    # Memory.

    def load(self, source: Reference) -> Snippet:
        return load_at(self, source) if source.offset else source

    def store(self, target: Reference, value: Snippet) -> str:
        return (
            store_at(self, target, value) if target.offset else Language.store(self, target, value)
        )

    def length(self, memory: Reference) -> Snippet:
        return buffer_size(self, memory)

    def atomic(
        self, function: Builtin, target: Reference, arguments: list[Snippet], result: str
    ) -> list[str]:
        if target.root.access is memory.READ:
            return self.unchanging_atomic(target, result)
        if target.type.has_wide_atomic:
            require_version(self, self.asked_version, "6.6", f"'{function}'")
        return interlocked(self, function, target, arguments, result)


def _register_of(resource: ir.Variable) -> str:
    type = types.bound_type(resource.type)
    if isinstance(type, Sampler):
        return "s"
    if resource.space is memory.UNIFORM:
        return "b"
    is_written = (
        is_writable(type) if isinstance(type, Texture) else resource.access is not memory.READ
    )
    return "u" if is_written else "t"
