"""Declares as plain words the memory whose type a target cannot express, and accesses it by offset.

That is every `buffer`, and any variable that the target has marked as one that `needs_layout`.
Indices are in bounds by now.

    var<storage> bytes: buffer<64>;   ...   *bufferView<vec2f>(&bytes, 8)

becomes

    var<storage> bytes: array<u32, 16>;   ...   bitcast<vec2f>(vec2(bytes[2], bytes[3]))
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    DIVIDE,
    GREATER_EQUAL,
    MULTIPLY,
    OR,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SUBTRACT,
    BinaryOperator,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Int, Value, int_value, number, u32
from tint_py.core.language import extensions, memory
from tint_py.core.native import i64
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F16_KIND, U16_KIND, U32_KIND
from tint_py.core.typesystem.types import (
    F16,
    U32,
    BindingArray,
    Buffer,
    Indexable,
    Member,
    Struct,
    Type,
)
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder
from tint_py.transform.meaning.split_composites import BUFFER_SPACES, parts
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Rewriter, Spaces, Subjects

_CHUNK: Final = types.vector(U32_KIND, 4)  # A uniform array's stride must be a multiple of 16.
_U16: Final = types.scalar(U16_KIND)
_HALVES: Final = types.vector(F16_KIND, 2)


def is_multiple(size: i64, unit: i64) -> bool:
    return size % unit == 0


def compute(b: Builder, operator: BinaryOperator, value: Value, amount: int) -> Value:
    """Arithmetic on offsets, folded where they are known."""
    if isinstance(value, Int):
        return arithmetic.binary(operator, value, u32(amount), U32)
    is_identity = amount == 0 and operator in (ADD, SUBTRACT)
    return value if is_identity else b.with_number(operator, value, amount)


def array_length(b: Builder, type: Type, size: Value) -> Value:
    """That of the runtime-sized array which a type is or ends with, given the bytes of it all."""
    offset, stride = types.runtime_array(type)
    return compute(b, DIVIDE, compute(b, SUBTRACT, size, offset), stride)


class _Words:
    """The words that an access reaches: a variable, or one element of a binding array."""

    def __init__(self, variable: ir.Variable, access: ir.Place) -> None:
        self.variable = variable
        self.space = variable.space
        self.type = types.bound_type(variable.type)
        self.path = ir.NO_INDICES if self.type is variable.type else access.indices[:1]

    def place(self) -> ir.Place:
        return ir.Place(self.variable, self.path, self.type)

    def array(self) -> ir.Place:
        return parts(self.place())[0] if isinstance(self.type, Struct) else self.place()


class ByteBuffers(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Access]
    SPACES: ClassVar[Spaces] = BUFFER_SPACES
    ESTABLISHES: ClassVar[int] = guarantees.TYPED_BUFFERS
    IS_MADE_FIRST: ClassVar[bool] = True

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.words: dict[ir.Variable, ir.Variable] = {}
        for index, variable in enumerate(b.shader.variables):
            type = variable.type
            if isinstance(type, Buffer) or variable.needs_layout:
                declared = self.declared_type(variable, types.bound_type(type).size)
                if isinstance(type, BindingArray):
                    declared = b.shader.types.binding_array(declared, type.count)
                b.shader.variables[index] = self.words[variable] = ir.retyped(variable, declared)
        self.is_needed = bool(self.words)

    def declared_type(self, variable: ir.Variable, size: int) -> Type:
        """Whole words or chunks, then a tail: a binding may end where its WGSL type does."""
        table = self.b.shader.types
        is_uniform = variable.space is memory.UNIFORM
        if not is_uniform and (is_multiple(size, 4) or variable.space is memory.WORKGROUP):
            return table.array(U32, (size + 3) // 4)
        name, unit = ("chunks", _CHUNK) if is_uniform else ("words", U32)
        members = (
            [Member(name, table.array(unit, i64(size) // unit.size))] if size >= unit.size else []
        )
        members += [Member(f"tail_{index}", U32) for index in range(i64(size) % unit.size // 4)]
        if not is_multiple(size, 4):
            has_f16 = extensions.F16 in self.b.shader.extensions
            members.append(Member("tail_half", F16 if has_f16 else _U16))
        return Struct(variable.name + "_block", members)

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Access)
        place = instruction.place
        b, root = self.b, place.root
        variable = self.words.get(root.buffer if isinstance(root, ir.View) else root)
        if variable is None:
            return None
        words = _Words(variable, place)
        if isinstance(instruction, ir.Load):
            return self.load(words, place)
        if isinstance(instruction, ir.Store):
            self.store(words, place, instruction.value)
            return instruction
        if not isinstance(instruction, ir.PointerCall):
            self.move_matrix(words, instruction)
            return None
        if instruction.function is fn.BUFFER_LENGTH:
            return self.compute(MULTIPLY, b.array_length(words.place()), 4)
        assert isinstance(root, ir.View) and instruction.function is fn.ARRAY_LENGTH
        return array_length(b, root.type, b.component(root.extent, 1))

    def move_matrix(self, words: _Words, access: ir.Access) -> None:
        """Count in words. Vulkan has each line of a matrix start at a multiple of four bytes."""
        from tint_py.ir.native import MatrixAccess

        assert isinstance(access, MatrixAccess) and isinstance(access.place.type, Indexable)
        array = access.place.type
        start = self.offset(access.place.then(access.offset, array.element))
        access.offset = self.compute(SHIFT_RIGHT, start, 2)
        access.stride = self.compute(
            SHIFT_RIGHT, self.compute(MULTIPLY, access.stride, array.stride), 2
        )
        access.place = words.array()

    def compute(self, operator: BinaryOperator, value: Value, amount: int) -> Value:
        return compute(self.b, operator, value, amount)

    def offset(self, place: ir.Place) -> Value:
        b, root = self.b, place.root
        dynamic = b.component(root.extent, 0) if isinstance(root, ir.View) else u32(0)
        static, type = 0, types.bound_type(root.type)
        for index in place.indices if type is root.type else place.indices[1:]:
            if isinstance(type, Struct):
                member = type.members[int_value(index)]
                static, type = static + member.offset, member.type
                continue
            assert isinstance(type, Indexable)
            term = self.compute(MULTIPLY, b.unsigned(index), type.stride)
            if isinstance(term, Int):
                static += term.value
            elif isinstance(dynamic, Int):
                static, dynamic = static + dynamic.value, term
            else:
                dynamic = b.binary(ADD, dynamic, term)
            type = type.element
        return self.compute(ADD, dynamic, static & U32_KIND.mask)

    def load(self, words: _Words, place: ir.Place) -> Value:
        b, type = self.b, place.type
        if not type.width:
            return b.construct(type, *[self.load(words, column) for column in parts(place)])
        offset = self.offset(place)
        if type.kind.is_native:
            scalar = types.scalar(type.kind)
            numbers = [self.load_number(words, at, scalar) for at in self.offsets(offset, type)]
            return numbers[0] if type is scalar else b.construct(type, *numbers)
        first, count = self.compute(SHIFT_RIGHT, offset, 2), (type.size + 3) // 4
        if words.space is memory.UNIFORM:
            # Alignment keeps a scalar or vector within one chunk.
            chunk = self.load_unit(words, self.compute(SHIFT_RIGHT, offset, 4), _CHUNK)
            first = u32(0) if type.align == 16 else self.compute(AND, first, 3)
            loaded = [b.extract(chunk, self.compute(ADD, first, i)) for i in range(count)]
        elif not is_multiple(type.size, 4) and isinstance(words.type, Struct):
            loaded = [self.load_unit(words, self.compute(ADD, first, i), U32) for i in range(count)]
        else:
            loaded = [b.load(self.word(words, first, i)) for i in range(count)]
        packed = loaded[0] if count == 1 else b.construct(types.vector(U32_KIND, count), *loaded)
        if is_multiple(type.size, 4):
            return b.bitcast(packed, type)
        halves = b.bitcast(packed, types.vector(F16_KIND, 2 * i64(count)))
        if type.width == 3:
            return b.swizzle(halves, [0, 1, 2])
        return b.extract(halves, self.compute(AND, self.compute(SHIFT_RIGHT, offset, 1), 1))

    def offsets(self, start: Value, type: Type) -> list[Value]:
        """Those of the components of a scalar or vector."""
        return [self.compute(ADD, start, at) for at in range(0, type.size, type.kind.size)]

    def load_number(self, words: _Words, offset: Value, type: Type) -> Value:
        """A scalar of 64 bits, or an integer of 16."""
        b, word = self.b, self.load_word(words, offset)
        if type.has_16_bits:
            shift = self.compute(MULTIPLY, self.compute(AND, offset, 2), 8)
            return b.bitcast(b.convert(b.binary(SHIFT_RIGHT, word, shift), _U16), type)
        high = b.convert(self.load_word(words, self.compute(ADD, offset, 4)), types.U64)
        bits = b.binary(OR, b.with_number(SHIFT_LEFT, high, 32), b.convert(word, types.U64))
        return b.bitcast(bits, type)

    def load_word(self, words: _Words, offset: Value) -> Value:
        b, index = self.b, self.compute(SHIFT_RIGHT, offset, 2)
        if words.space is memory.UNIFORM:
            chunk = self.load_unit(words, self.compute(SHIFT_RIGHT, offset, 4), _CHUNK)
            return b.extract(chunk, self.compute(AND, index, 3))
        if isinstance(words.type, Struct):
            return self.load_unit(words, index, U32)
        return b.load(self.word(words, index, 0))

    def word(self, words: _Words, first: Value, index: int) -> ir.Place:
        return words.array().then(self.compute(ADD, first, index), U32)

    def load_unit(self, block: _Words, index: Value, unit: Type) -> Value:
        """A word or chunk. The one after the array's last is the tail, filled up with zeros."""
        b, members = self.b, parts(block.place())
        array = members.pop(0) if members[0].type.has_array else None
        count = types.component_count(array.type) if array else 0
        if array and (not members or maximum(index) < count):
            return b.load(array.then(index, unit))
        loaded = [b.load(member) for member in members]
        if loaded[-1].type.has_16_bits:
            loaded[-1] = self.as_word(loaded[-1])
        loaded += [u32(0) for _ in range(unit.width - len(loaded))]
        tail = loaded[0] if unit is U32 else b.construct(unit, *loaded)
        if array is None or isinstance(index, Int):
            return tail
        inside = b.load(array.then(b.apply(fn.MIN, index, u32(count - 1)), unit))
        is_tail = b.with_number(GREATER_EQUAL, index, count)
        return b.apply(fn.SELECT, inside, tail, b.splat(is_tail, unit.width))

    def as_word(self, half: Value) -> Value:
        if half.type is not F16:
            return self.b.convert(self.b.bitcast(half, _U16), U32)
        return self.b.bitcast(self.b.construct(_HALVES, half, number(F16, 0)), U32)

    def store(self, words: _Words, place: ir.Place, value: Value) -> None:
        b, type = self.b, place.type
        if not type.width:
            for index, column in enumerate(parts(place)):
                self.store(words, column, b.component(value, index))
            return
        offset = self.offset(place)
        if type.kind.is_native:
            for at, part in zip(self.offsets(offset, type), b.components(value), strict=True):
                self.store_number(words, at, part)
            return
        if type is F16:
            self.store_half(words, offset, value)
            return
        if not is_multiple(type.size, 4):
            self.store_half(words, self.compute(ADD, offset, 4), b.component(value, 2))
            value = b.swizzle(value, [0, 1])
        first = self.compute(SHIFT_RIGHT, offset, 2)
        packed = b.bitcast(value, types.vector(U32_KIND, type.size // 4))
        for index, word in enumerate(b.components(packed)):
            b.store(self.word(words, first, index), word)

    def store_number(self, words: _Words, offset: Value, value: Value) -> None:
        if value.type.has_16_bits:
            self.store_half(words, offset, value)
            return
        b, first = self.b, self.compute(SHIFT_RIGHT, offset, 2)
        bits = b.bitcast(value, types.U64)
        b.store(self.word(words, first, 0), b.convert(bits, U32))
        b.store(self.word(words, first, 1), b.convert(b.with_number(SHIFT_RIGHT, bits, 32), U32))

    def store_half(self, words: _Words, offset: Value, value: Value) -> None:
        b, block = self.b, words.type
        if not isinstance(block, Struct) or maximum(offset) < block.members[-1].offset:
            self.store_in_word(words, offset, value)
            return
        tail, start = parts(words.place())[-1], block.members[-1].offset
        if start == 0 or isinstance(offset, Int):
            b.store(tail, b.bitcast(value, tail.type))
            return
        branch = ir.If(b.with_number(GREATER_EQUAL, offset, start))
        b.add(branch)
        with b.inside(branch.blocks[0]):
            b.store(tail, b.bitcast(value, tail.type))
        with b.inside(branch.blocks[1]):
            self.store_in_word(words, offset, value)

    def store_in_word(self, words: _Words, offset: Value, value: Value) -> None:
        """Atomically, because another invocation may own the other half of the word."""
        b = self.b
        shift = self.compute(MULTIPLY, self.compute(AND, offset, 2), 8)
        bits = b.binary(SHIFT_LEFT, self.as_word(value), shift)
        keep = b.binary(SHIFT_RIGHT, u32(0xFFFF_0000), shift)
        index = self.compute(SHIFT_RIGHT, offset, 2)
        b.add(ir.PointerCall(fn.ATOMIC_AND, U32, self.word(words, index, 0), (keep,)))
        b.add(ir.PointerCall(fn.ATOMIC_OR, U32, self.word(words, index, 0), (bits,)))
