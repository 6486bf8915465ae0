"""MSL's types, memory and declarations."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import is_shift
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation.constants import Composite
from tint_py.core.language import memory
from tint_py.core.language.stages import COMPUTE, VERTEX
from tint_py.core.native import i64
from tint_py.core.options import MSL_VERSIONS
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F16_KIND, unsigned_kind
from tint_py.core.typesystem.padding import gap_after
from tint_py.core.typesystem.textures import EXTERNAL_TEXTURE, Sampler, Texture, is_handle
from tint_py.core.typesystem.types import Array, Atomic, Indexable, Matrix, Member, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.writer.msl.builtins import builtin_call
from tint_py.writer.msl.interface import stage_value
from tint_py.writer.msl.textures import texture_call, texture_type
from tint_py.writer.msl.words import MSL_WORDS
from tint_py.writer.text.interface import EXTERNAL_DUTY, gather_into_struct
from tint_py.writer.text.language import Language, TextSettings, number
from tint_py.writer.text.literals import digits
from tint_py.writer.text.slots import Numbering, record, slot_count
from tint_py.writer.text.snippets import (
    PRIMARY,
    Reference,
    Snippet,
    braced,
    call,
    infix,
    listed,
)
from tint_py.writer.text.source import BoundSlot
from tint_py.writer.text.versions import require_version

_SCALARS: Final = {
    "bool": "bool",
    "i16": "short",
    "u16": "ushort",
    "i32": "int",
    "u32": "uint",
    "i64": "long",
    "u64": "ulong",
    "f16": "half",
    "f32": "float",
}
_SPACES: Final = {
    memory.FUNCTION: "thread",
    memory.PRIVATE: "thread",
    memory.WORKGROUP: "threadgroup",
    memory.UNIFORM: "constant",
    memory.STORAGE: "device",
}
_SLOTS: Final = {"buffer": 31, "texture": 128, "sampler": 16}
_ATOMICS: Final = {
    fn.ATOMIC_LOAD: "load",
    fn.ATOMIC_STORE: "store",
    fn.ATOMIC_EXCHANGE: "exchange",
    fn.ATOMIC_ADD: "fetch_add",
    fn.ATOMIC_SUB: "fetch_sub",
    fn.ATOMIC_MIN: "fetch_min",
    fn.ATOMIC_MAX: "fetch_max",
    fn.ATOMIC_AND: "fetch_and",
    fn.ATOMIC_OR: "fetch_or",
    fn.ATOMIC_XOR: "fetch_xor",
    fn.ATOMIC_STORE_MIN: "min",
    fn.ATOMIC_STORE_MAX: "max",
}
_RELAXED: Final = "memory_order_relaxed"


class Msl(Language):
    DISCARD: ClassVar[str] = "discard_fragment();"

    def __init__(
        self, shader: ir.Shader, settings: TextSettings, version: str | None, subgroup_size: int
    ) -> None:
        Language.__init__(self, shader, settings, MSL_WORDS)
        self.asked_version = version
        self.source.language, self.source.version = "msl", version or MSL_VERSIONS[0]
        self.packed: set[Member] = set()
        # The entry point's.
        self.parameters: list[str] = []
        self.locals: list[str] = []
        self.result = "void"
        if subgroup_size:
            self.duty(f"Check that the pipeline's threadExecutionWidth is {subgroup_size}.")

    # The module.

    def begin(self) -> None:
        entry = self.entry
        self.source.entry_point = self.names.keep(entry.name, is_public=True)
        self.duty("Compile without fast math: -fno-fast-math, or a mathMode of safe or relaxed.")
        if entry.stage is COMPUTE:
            self.duty("Give the size of the workgroup as threadsPerThreadgroup.")
        if entry.stage is VERTEX:
            self.duty("Put vertex buffers in other buffer slots than these.")
            self.duty(
                "Leave the pipeline's inputPrimitiveTopology unspecified, or set it to points."
            )
        resources: list[ir.Variable] = []
        for variable in self.shader.variables:
            if variable.io is None:
                variable.spelling = self.names.keep(variable.name)
                if variable.space is memory.PRIVATE or variable.space is memory.WORKGROUP:
                    self.declare_variable(variable)
                else:
                    resources.append(variable)
        self.declare_resources(resources)

    def declare_variable(self, variable: ir.Variable) -> None:
        declared = self.declare(variable.type, variable.spelling)
        if variable.initializer is None:
            self.locals.append(f"{_SPACES[variable.space]} {declared};".removeprefix("thread "))
        elif variable.access is memory.READ:
            self.add([f"constant {declared} = {self.constant(variable.initializer).text};"])
        else:
            self.locals.append(f"{declared} = {self.constant(variable.initializer).text};")

    def declare_interface(self) -> None:
        inputs: list[ir.Variable] = []
        outputs: list[ir.Variable] = []
        resources, self.parameters = self.parameters, []
        for variable in self.entry.interface:
            if variable.space is memory.OUTPUT:
                outputs.append(variable)
            elif variable.io is not None and variable.io.builtin is None:
                inputs.append(variable)
            else:
                name = variable.spelling = self.names.take(variable.name)
                self.parameters.append(stage_value(self, variable, name))
        self.parameters += resources
        if inputs:
            struct, name = gather_into_struct(self, "inputs", inputs, stage_value)
            self.parameters.insert(0, f"{struct} {name} [[stage_in]]")
        if outputs:
            self.result, self.outputs = gather_into_struct(self, "outputs", outputs, stage_value)
            self.locals.append(f"{self.result} {self.outputs} = {{}};")

    def declare_resources(self, resources: list[ir.Variable]) -> None:
        settings, numbering = self.settings, Numbering()
        resources.sort(key=settings.order)
        indices: dict[ir.Variable, int] = {}
        for variable in resources:
            given = settings.given_slot(variable)
            if given is not None:
                numbers = numbering.of(self.kind_of(variable))
                indices[variable] = numbers.claim(given, slot_count(variable), variable.name)
        for variable in resources:
            kind, count = self.kind_of(variable), slot_count(variable)
            index, name = indices.get(variable), variable.spelling
            if index is None:
                index = numbering.of(kind).claim_lowest(count, variable.name)
            if index + count > _SLOTS[kind]:
                raise self.refusal(f"'{variable.name}' is past Metal's {_SLOTS[kind]} {kind} slots")
            record(self.source, variable, BoundSlot(kind, index, 0, name))
            declared = self.reference_parameter(variable, name, False)
            self.parameters.append(f"{declared} [[{kind}({index})]]")

    def kind_of(self, resource: ir.Variable) -> str:
        type = types.bound_type(resource.type)
        if isinstance(type, Texture):
            if type.generator == EXTERNAL_TEXTURE:
                self.duty(EXTERNAL_DUTY)
            return "texture"
        if isinstance(type, Sampler):
            return "sampler"
        if type is not resource.type:
            raise self.refusal(f"'{resource.name}', an array of buffers, cannot be written as MSL")
        return "buffer"

    def preamble(self) -> list[str]:
        return ["#include <metal_stdlib>", "using namespace metal;"]

    def entry_point(self, body: list[str]) -> list[str]:
        entry, lines = self.entry, []
        if entry.stage is COMPUTE:
            x, y, z = entry.workgroup_size
            lines.append(f"[[max_total_threads_per_threadgroup({i64(x) * y * z})]]")
        stage = "kernel" if entry.stage is COMPUTE else self.source.stage
        header = f"{stage} {self.result} {self.source.entry_point}("
        if len(self.parameters) > 1:
            lines += [header, *[f"    {each}," for each in self.parameters]]
            lines[-1] = lines[-1][:-1]
            return lines + braced(")", self.locals + body)
        return lines + braced(f"{header}{''.join(self.parameters)})", self.locals + body)

    def reference_parameter(self, variable: ir.Variable, name: str, is_written: bool) -> str:
        type = variable.type
        if is_handle(type):
            return self.declare(type, name)
        space = _SPACES[variable.space]
        if variable.space is memory.STORAGE and variable.access is memory.READ:
            space = "const device"
        if isinstance(type, Array) and not type.count:
            return f"{space} {self.type_name(type.element)}* {name}"
        packing = "packed_" if _is_packed_root(variable) else ""
        return f"{space} {packing}{self.type_name(type)}& {name}"

    # Types. A vec3 takes the room of a vec4, unless it is packed.

    def spell_type(self, type: Type) -> str:
        if type.width:
            return _SCALARS[type.kind.name] + (str(type.width) if type.width > 1 else "")
        if isinstance(type, Matrix):
            return f"{_SCALARS[type.kind.name]}{type.count}x{type.rows}"
        if isinstance(type, Indexable):
            return f"array<{self.type_name(type.element)}, {type.count}>"
        if isinstance(type, Atomic):
            if type.has_wide_atomic:
                require_version(self, self.asked_version, "2.4", f"'{type.name}'")
            return (
                "atomic_ulong" if type.has_wide_atomic else "atomic_" + self.type_name(type.element)
            )
        return texture_type(self, type) if isinstance(type, Texture) else "sampler"

    def is_packed(self, struct: Struct, index: int) -> bool:
        type = struct.members[index].type
        return (
            type.width == 3
            and struct in self.in_buffers
            and gap_after(struct, index) < type.kind.size
        )

    def declare_member(self, struct: Struct, index: int, name: str) -> str:
        type = struct.members[index].type
        if isinstance(type, Array) and not type.count:  # Only C's array may run past a structure.
            return f"{self.declare(type.element, name)}[1]"
        declared = Language.declare_member(self, struct, index, name)
        if not self.is_packed(struct, index):
            return declared
        self.packed.add(struct.members[index])
        return "packed_" + declared

    def spare_bytes(self, struct: Struct, index: int) -> int:
        type = struct.members[index].type
        return type.kind.size if type.width == 3 and not self.is_packed(struct, index) else 0

    def least_alignment(self, struct: Struct, index: int) -> int:
        if self.is_packed(struct, index):
            return struct.members[index].type.kind.size
        return Language.least_alignment(self, struct, index)

    # Values.

    def float_literal(self, value: float, type: Type) -> Snippet:
        return number(digits(value, type.kind, "h" if type.kind is F16_KIND else "f"), type)

    def composite_constant(self, constant: Composite) -> Snippet:
        if not constant.elements:
            return Snippet(self.type_name(constant.type) + "{}", PRIMARY, constant.type)
        return self.construct(constant.type, [self.constant(each) for each in constant.elements])

    def construct(self, type: Type, parts: list[Snippet]) -> Snippet:
        if type.width or isinstance(type, Matrix):
            return Language.construct(self, type, parts)
        if isinstance(type, Struct):
            parts = self.with_padding(type, parts)
        return Snippet(f"{self.type_name(type)}{{{listed(parts)}}}", PRIMARY, type)

    def unpacked(self, value: Snippet, member: Member | None) -> Snippet:
        return self.convert(value, value.type) if member in self.packed else value

    def binary(self, it: ir.Binary, left: Snippet, right: Snippet) -> Snippet:
        if is_shift(it.operator) and it.type.width > 1:  # Vectors must have one size of element.
            right = self.cast(right, unsigned_kind(it.type.kind))
        return infix(left, it.operator, right, it.type)

    def select_components(self, condition: Snippet, if_true: Snippet, if_false: Snippet) -> Snippet:
        return call("select", [if_false, if_true, condition], if_true.type)

    def builtin(self, it: ir.BuiltinCall, arguments: list[Snippet]) -> Snippet:
        return builtin_call(self, it, arguments)

    def texture(self, function: Builtin, type: Type, arguments: dict[Role, Snippet]) -> Snippet:
        return texture_call(self, function, type, arguments)

    # Memory.

    def load(self, source: Reference) -> Snippet:
        if source.is_whole and _is_packed_root(source.root):
            return self.convert(source, source.type)
        return self.unpacked(source, source.member)

    def assigned(self, target: Reference) -> str:
        is_packed = target.is_whole or target.member in self.packed
        if target.type.width == 3 and target.root.space is memory.STORAGE and not is_packed:
            # The fourth component's bytes are padding, which must stay as they are.
            return f"reinterpret_cast<device packed_{self.type_name(target.type)}&>({target.text})"
        return target.text

    def atomic(
        self, function: Builtin, target: Reference, arguments: list[Snippet], result: str
    ) -> list[str]:
        space, pointer, type = _SPACES[target.root.space], "&" + target.text, target.type
        if isinstance(type, Atomic):
            type = type.element
        else:  # A word of untyped memory.
            pointer = f"reinterpret_cast<{space} atomic_uint*>({pointer})"
        if type.width == 2:
            arguments = [call("as_type<ulong>", arguments, types.U64)]
        given = "".join([", " + argument.text for argument in arguments])
        if function is fn.ATOMIC_COMPARE_EXCHANGE_WEAK:
            text = f"{self.compare_exchange(space, self.type_name(type))}({pointer}{given});"
        else:
            text = f"atomic_{_ATOMICS[function]}_explicit({pointer}{given}, {_RELAXED});"
        return [f"{self.declare(type, result)} = {text}" if result else text]

    def compare_exchange(self, space: str, type: str) -> str:
        """Metal's may fail for no reason, and then what it gives back would look like success."""
        if (space, type) not in self.helpers:
            name = self.helpers[space, type] = self.names.keep(f"compare_exchange_{space}_{type}")
            header = f"{type} {name}({space} atomic_{type}* object, {type} expected, {type} value)"
            body = [
                f"{type} held = expected;",
                "while (held == expected && !atomic_compare_exchange_weak_explicit(",
                f"    object, &held, value, {_RELAXED}, {_RELAXED})) {{}}",
                "return held;",
            ]
            self.add(braced(header, body))
        return self.helpers[space, type]


def _is_packed_root(variable: ir.Variable) -> bool:
    """A buffer of one vec3 may end where that does."""
    return variable.type.width == 3 and variable.space.is_host_visible
