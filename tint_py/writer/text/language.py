"""What the printer asks of a language, with the answers that C gives where the three agree."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.signatures import Role
from tint_py.core.diagnostics.allowance import Allowance
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Composite, Constant, Float, Int, zero
from tint_py.core.native import i64
from tint_py.core.options import Options, Slot
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U16_KIND, U32_KIND, Kind
from tint_py.core.typesystem.padding import LONGEST_SPELLED_GAP, gap_after
from tint_py.core.typesystem.types import BOOL, U32, Indexable, Member, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.writer.text.names import Identifiers, Vocabulary
from tint_py.writer.text.snippets import (
    LETTERS,
    PRIMARY,
    UNARY,
    Reference,
    Snippet,
    braced,
    call,
    conditional,
    infix,
    prefix,
)
from tint_py.writer.text.source import ShaderSource

_COMPONENTS: Final = ["." + letter for letter in LETTERS]


class TextSettings:
    """What the caller chose. `slots` has the indices that a host with rules of its own wants."""

    def __init__(self, options: Options, slots: dict[Slot, int], allowance: Allowance) -> None:
        self.options = options
        self.slots = slots
        self.allowance = allowance

    def place_of(self, variable: ir.Variable) -> Slot:
        """Its group and binding, once remapped."""
        slot, moves = (variable.group, variable.binding), self.options.remap_bindings
        return moves.get(slot, slot) if moves else slot

    def order(self, variable: ir.Variable) -> int:
        """By group and binding. Immediate and supplied data, which have none, come last."""
        group, binding = self.place_of(variable)
        return (group if group >= 0 else U32_KIND.greatest + 1) << U32_KIND.bits | max(binding, 0)

    def given_slot(self, variable: ir.Variable) -> int | None:
        return self.slots.get((variable.group, variable.binding)) if self.slots else None


class StructText:
    """A structure as it is declared, with members for padding that the language would not add."""

    def __init__(self) -> None:
        self.member_names: list[str] = []
        self.padding: list[list[Type]] = []  # That which follows each member.
        self.lines: list[str] = []


class Language:
    """One is made for each text, and holds its module scope."""

    DISCARD: ClassVar[str] = "discard;"
    LONG: ClassVar[str] = "l"  # The suffix of a 64-bit integer.

    def __init__(self, shader: ir.Shader, settings: TextSettings, vocabulary: Vocabulary) -> None:
        self.shader = shader
        self.entry = shader.entry_points()[0]
        self.settings = settings
        self.allowance: Final = settings.allowance
        self.vocabulary = vocabulary
        self.names = Identifiers(vocabulary.all, vocabulary.prefixes, settings.options.rename_all)
        self.source = ShaderSource()
        self.duties = self.source.host_duties
        self.position: i64 = self.entry.position  # For a refusal.
        self.outputs = ""  # The structure that the entry point returns, if it does.
        # Types, helpers and variables, each after what it needs. An empty line parts them.
        self.declarations: list[list[str]] = []
        self.functions: dict[ir.Function, str] = {}
        self.helpers: dict[object, str] = {}
        self.vector_names: Final = [""] * len(types.VECTORS)  # Scalars too.
        self.type_names: dict[Type, str] = {}
        self.structs: dict[Struct, StructText] = {}
        self.in_buffers: set[Type] = set()
        for variable in shader.variables:
            if variable.space.is_host_visible:
                self._note_in_buffer(variable.type)

    def _note_in_buffer(self, type: Type) -> None:
        if not type.width and type not in self.in_buffers:
            self.in_buffers.add(type)
            if isinstance(type, Struct):
                for member in type.members:
                    self._note_in_buffer(member.type)
            elif isinstance(type, Indexable):
                self._note_in_buffer(type.element)

    def refusal(self, message: str) -> ShaderError:
        return error(Span(self.position, self.position + 1), message)

    def duty(self, text: str) -> None:
        if text not in self.duties:
            self.duties.append(text)

    def add(self, lines: list[str]) -> None:
        for line in lines:
            self.allowance.spend(len(line))
        self.declarations.append(lines)

    # The module. `begin` names the entry point, and declares the variables.

    def begin(self) -> None:
        raise NotImplementedError

    def declare_interface(self) -> None:
        """Name the inputs and outputs, when the entry point's turn has come."""
        raise NotImplementedError

    def preamble(self) -> list[str]:
        """What comes between the opening comment and the declarations."""
        return []

    def entry_point(self, body: list[str]) -> list[str]:
        raise NotImplementedError

    def signature(self, result: Type, name: str, parameters: list[str]) -> str:
        return f"{self.type_name(result)} {name}({', '.join(parameters)})"

    def reference_parameter(self, variable: ir.Variable, name: str, is_written: bool) -> str:
        """`inout` copies both ways, which is as good as a pointer if the callee writes through it:
        WGSL then lets it reach the variable in no other way. If it does not, it gets a copy."""
        return ("inout " if is_written else "") + self.declare(variable.type, name)

    # Types.

    def type_name(self, type: Type) -> str:
        if type.width:
            if not self.vector_names[type.index]:
                self.vector_names[type.index] = self.spell_type(type)
            return self.vector_names[type.index]
        name = self.type_names.get(type)
        if name is None:
            if isinstance(type, Struct):
                lines = self.struct_text(type).lines
                name = self.struct_name(type)
                self.add(braced("struct " + name, lines, "};"))
            else:
                name = "void" if type is types.VOID else self.spell_type(type)
            self.type_names[type] = name
        return name

    def struct_name(self, struct: Struct) -> str:
        return self.names.keep(struct.name)

    def spell_type(self, type: Type) -> str:
        raise NotImplementedError

    def declare(self, type: Type, name: str) -> str:
        return f"{self.type_name(type)} {name}"

    def define(self, type: Type, name: str, value: str) -> str:
        if type.width:  # Every language declares these alike.
            return f"{self.type_name(type)} {name} = {value};"
        return f"{self.declare(type, name)} = {value};"

    def declare_unset(self, type: Type, name: str) -> str:
        """A local that is then stored part by part."""
        return self.declare(type, name)

    def member(self, struct: Struct, index: int) -> str:
        return self.struct_text(struct).member_names[index]

    def struct_text(self, struct: Struct) -> StructText:
        text = self.structs.get(struct)
        if text is None:
            text = self.structs[struct] = StructText()
            names = Identifiers(
                self.vocabulary.keywords, self.vocabulary.prefixes, self.names.is_hidden
            )
            for member in struct.members:  # A member must not hide the type of another.
                names.avoid(self.type_name(innermost(member.type)))
            text.member_names = [names.take(member.name) for member in struct.members]
            is_laid_out = struct in self.in_buffers
            for index, name in enumerate(text.member_names):
                text.lines.append(self.declare_member(struct, index, name) + ";")
                text.padding.append(self._padding(struct, index) if is_laid_out else [])
                for type in text.padding[-1]:
                    text.lines.append(self.declare(type, names.take("padding")) + ";")
        return text

    def declare_member(self, struct: Struct, index: int, name: str) -> str:
        return self.declare(struct.members[index].type, name)

    def _padding(self, struct: Struct, index: int) -> list[Type]:
        gap: i64 = gap_after(struct, index) - self.spare_bytes(struct, index)
        member = struct.members[index]
        end = member.offset + member.type.size + self.spare_bytes(struct, index)
        if not gap or self.natural_offset(struct, index + 1, end) == end + gap:
            return []
        unit = types.scalar(U16_KIND) if (struct.align | end | gap) & 2 else U32
        count = gap // unit.size
        return (
            [self.shader.types.array(unit, count)] if gap > LONGEST_SPELLED_GAP else [unit] * count
        )

    def spare_bytes(self, struct: Struct, index: int) -> int:
        """How many more a member takes than it does in WGSL."""
        return 0

    def natural_offset(self, struct: Struct, index: int, end: int) -> int:
        """Where the language is sure to put a member, or past the last, to end the structure."""
        if index < len(struct.members):
            return types.round_up(self.least_alignment(struct, index), end)
        return types.round_up(max([self.least_alignment(struct, i) for i in range(index)]), end)

    def least_alignment(self, struct: Struct, index: int) -> int:
        """That of a structure may owe to `@align`, which these languages lack."""
        type = innermost(struct.members[index].type)
        return 1 if isinstance(type, Struct) else type.align

    def with_padding(self, struct: Struct, members: list[Snippet]) -> list[Snippet]:
        parts: list[Snippet] = []
        for index, padding in enumerate(self.struct_text(struct).padding):
            parts.append(members[index])
            for type in padding:
                parts.append(self.constant(zero(type)))
        return parts

    # Constants.

    def constant(self, constant: Constant) -> Snippet:
        type = constant.type
        if isinstance(constant, Composite):
            code = (
                self.vector_constant(constant) if type.width else self.composite_constant(constant)
            )
            self.allowance.spend(len(code.text))
        elif isinstance(constant, Float):
            code = self.float_literal(constant.value, type)
        else:
            assert isinstance(constant, Int)
            if type is U32 and constant.value < len(_SMALL):
                return _SMALL[constant.value]
            code = self._integer(constant.value, type)
        code.constant = constant
        return code

    def _integer(self, value: int, type: Type) -> Snippet:
        if type is BOOL:
            return Snippet("true" if value else "false", PRIMARY, type)
        if type.has_16_bits:
            return Snippet(f"{self.type_name(type)}({value})", PRIMARY, type)
        suffix = "u" if type.kind.is_unsigned else ""
        if type.kind.bits == 64:
            suffix += self.LONG
        if value < 0 and value == type.kind.least:  # Without its sign, it would not fit.
            return Snippet(f"({value + 1}{suffix} - 1{suffix})", PRIMARY, type)
        text = hex(value) if type.kind.is_unsigned and _is_mask(value) else str(value)
        return number(text + suffix, type)

    def float_literal(self, value: float, type: Type) -> Snippet:
        raise NotImplementedError

    def vector_constant(self, constant: Composite) -> Snippet:
        parts = [self.constant(element) for element in constant.elements]
        if all(part.text == parts[0].text for part in parts):
            return self.splat(parts[0], constant.type)
        return self.construct(constant.type, parts)

    def composite_constant(self, constant: Composite) -> Snippet:
        """A matrix, array or structure. The last two have no elements if they are zero."""
        raise NotImplementedError

    # Values.

    def construct(self, type: Type, parts: list[Snippet]) -> Snippet:
        return call(self.type_name(type), parts, type)

    def splat(self, scalar: Snippet, type: Type) -> Snippet:
        return call(self.type_name(type), [scalar], type)

    def convert(self, value: Snippet, type: Type) -> Snippet:
        return call(self.type_name(type), [value], type)

    def cast(self, value: Snippet, kind: Kind) -> Snippet:
        """A scalar or vector as one of this kind, for a function that takes no other."""
        type = types.vector(kind, value.type.width)
        if value.type is type:
            return value
        if value.constant is not None:
            return self.constant(arithmetic.convert(value.constant, type))
        return self.convert(value, type)

    def subscript(self, base: Type, index: Snippet, root: ir.Variable | None) -> str:
        known = index.constant
        if not isinstance(known, Int):
            return f"[{index.text}]"
        return _COMPONENTS[known.value] if base.width else f"[{known.value}]"

    def unpacked(self, value: Snippet, member: Member | None) -> Snippet:
        """A member's value, if it is declared as another type."""
        return value

    def unary(self, it: ir.Unary, operand: Snippet) -> Snippet:
        return prefix(it.operator.name, operand)

    def binary(self, it: ir.Binary, left: Snippet, right: Snippet) -> Snippet:
        return infix(left, it.operator, right, it.type)

    def select(self, condition: Snippet, if_true: Snippet, if_false: Snippet) -> Snippet:
        if condition.type is BOOL:
            return conditional(condition, if_true, if_false)
        return self.select_components(condition, if_true, if_false)

    def select_components(self, condition: Snippet, if_true: Snippet, if_false: Snippet) -> Snippet:
        raise NotImplementedError

    def selector(self, value: Snippet) -> str:
        return value.text

    def builtin(self, it: ir.BuiltinCall, arguments: list[Snippet]) -> Snippet:
        raise NotImplementedError

    def texture(self, function: Builtin, type: Type, arguments: dict[Role, Snippet]) -> Snippet:
        raise NotImplementedError

    # Memory.

    def load(self, source: Reference) -> Snippet:
        return source

    def store(self, target: Reference, value: Snippet) -> str:
        return f"{self.assigned(target)} = {value.text};"

    def assigned(self, target: Reference) -> str:
        """A place, as the left side of an assignment."""
        return target.text

    def length(self, memory: Reference) -> Snippet:
        """The elements of a runtime-sized array, or the bytes of untyped memory."""
        raise NotImplementedError

    def atomic(
        self, function: Builtin, target: Reference, arguments: list[Snippet], result: str
    ) -> list[str]:
        """Statements that declare `result` too, unless it is empty."""
        raise NotImplementedError

    def unchanging_atomic(self, source: Reference, result: str) -> list[str]:
        """wgpu lets a read-only buffer hold atomics. There they are plain numbers."""
        if isinstance(source.type, types.Atomic):
            source.type = source.type.element
        return [self.define(source.type, result, self.load(source).text)] if result else []


def number(text: str, type: Type) -> Snippet:
    return Snippet(text, UNARY if ord(text[0]) == ord("-") else PRIMARY, type)


def _is_mask(value: int) -> bool:
    """Whether it is long, and has few different digits in hexadecimal."""
    if value < 0x10000:
        return False
    seen = 0
    while value:
        seen |= 1 << (value & 15)
        value >>= 4
    return seen.bit_count() <= 3


def _small(value: int) -> Snippet:
    code = Snippet(f"{value}u", PRIMARY, U32)
    code.constant = Int(U32, value)
    return code


_SMALL: Final = [_small(value) for value in range(16)]  # Most constants are among these.


def innermost(type: Type) -> Type:
    while isinstance(type, types.Array):
        type = type.element
    return type
