"""Declares as plain words the memory whose type Vulkan cannot express, and accesses it by offset.

That is every `buffer`, and each uniform whose layout Vulkan 1.1 does not allow. Only scalars,
vectors and matrices are loaded and stored by now, and their indices are in bounds.

    var<storage> bytes: buffer<64>;   ...   *bufferView<vec2f>(&bytes, 8)

becomes

    var<storage> bytes: array<u32, 16>;   ...   bitcast<vec2f>(vec2(bytes[2], bytes[3]))
"""

from __future__ import annotations

from typing import Final

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    DIVIDE,
    GREATER_EQUAL,
    MULTIPLY,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SUBTRACT,
    BinaryOperator,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Int, Value, int_value, number, u32
from tint_py.core.language import memory
from tint_py.core.native import i64
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F16_KIND, U32_KIND, unhandled
from tint_py.core.typesystem.types import F16, U32, Buffer, Indexable, Member, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import ACCESSES, Kinds, Rewrite, Rewriter
from tint_py.transform.split_composites import parts

_CHUNK: Final = types.vector(U32_KIND, 4)  # A uniform array's stride must be a multiple of 16.
_HALVES: Final = types.vector(F16_KIND, 2)


def _is_multiple(size: i64, unit: i64) -> bool:
    return size % unit == 0


def _check_fits_words(type: Type) -> None:
    if type.kind.bits != U32_KIND.bits and type.kind is not F16_KIND:
        raise unhandled(type.kind)


def has_vulkan_uniform_layout(type: Type, known: dict[Type, bool]) -> bool:
    """Vulkan 1.1 aligns a uniform's arrays, matrices and structures, and their ends, to 16."""
    if type.width:
        return True
    if type not in known:
        if isinstance(type, Indexable):
            known[type] = _is_multiple(type.stride, 16) and has_vulkan_uniform_layout(
                type.element, known
            )
        else:
            assert isinstance(type, Struct)
            fits, free_from = True, 0
            for member in type.members:
                fits = fits and member.offset >= free_from
                if not member.type.width:
                    fits = (
                        fits
                        and _is_multiple(member.offset, 16)
                        and has_vulkan_uniform_layout(member.type, known)
                    )
                    free_from = types.round_up(16, member.offset + member.type.size)
            known[type] = fits
    return known[type]


class ByteBuffers(Rewrite):
    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.words: dict[ir.Variable, ir.Variable] = {}
        known: dict[Type, bool] = {}
        for variable in b.shader.variables:
            is_uniform = variable.space is memory.UNIFORM
            if isinstance(variable.type, Buffer) or (
                is_uniform and not has_vulkan_uniform_layout(variable.type, known)
            ):
                self.words[variable] = ir.retyped(variable, self.declared_type(variable))
        b.shader.variables = [self.words.get(variable, variable) for variable in b.shader.variables]

    def declared_type(self, variable: ir.Variable) -> Type:
        """Whole words or chunks, then a tail: a binding may end where its WGSL type does."""
        size, table = variable.type.size, self.b.shader.types
        is_uniform = variable.space is memory.UNIFORM
        if not is_uniform and (_is_multiple(size, 4) or variable.space is memory.WORKGROUP):
            return table.array(U32, (size + 3) // 4)
        name, unit = ("chunks", _CHUNK) if is_uniform else ("words", U32)
        members = (
            [Member(name, table.array(unit, i64(size) // unit.size))] if size >= unit.size else []
        )
        members += [Member(f"tail_{index}", U32) for index in range(i64(size) % unit.size // 4)]
        if not _is_multiple(size, 4):
            members.append(Member("tail_half", F16))
        return Struct(variable.name + "_block", members)

    def kinds(self) -> Kinds:
        return ACCESSES if self.words else []

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Access)
        place = instruction.place
        b, root = self.b, place.root
        words = self.words.get(root.buffer if isinstance(root, ir.View) else root)
        if words is None:
            return None
        if isinstance(instruction, ir.Load):
            return self.load(words, place)
        if isinstance(instruction, ir.Store):
            self.store(words, place, instruction.value)
            return instruction
        assert isinstance(instruction, ir.PointerCall)
        if instruction.function is fn.BUFFER_LENGTH:
            return self.compute(MULTIPLY, b.array_length(ir.whole(words)), 4)
        assert isinstance(root, ir.View) and instruction.function is fn.ARRAY_LENGTH
        offset, stride = types.runtime_array(root.type)
        return self.compute(
            DIVIDE, self.compute(SUBTRACT, b.component(root.extent, 1), offset), stride
        )

    def compute(self, operator: BinaryOperator, value: Value, amount: int) -> Value:
        """Arithmetic on offsets, folded where they are known."""
        if isinstance(value, Int):
            return arithmetic.binary(operator, value, u32(amount), U32)
        is_identity = amount == 0 and operator in (ADD, SUBTRACT)
        return value if is_identity else self.b.with_number(operator, value, amount)

    def offset(self, place: ir.Place) -> Value:
        b, root = self.b, place.root
        dynamic = b.component(root.extent, 0) if isinstance(root, ir.View) else u32(0)
        static, type = 0, root.type
        for index in place.indices:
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

    def load(self, words: ir.Variable, place: ir.Place) -> Value:
        b, type = self.b, place.type
        if not type.width:
            return b.construct(type, [self.load(words, column) for column in parts(place)])
        _check_fits_words(type)
        offset = self.offset(place)
        first, count = self.compute(SHIFT_RIGHT, offset, 2), (type.size + 3) // 4
        if words.space is memory.UNIFORM:
            # Alignment keeps a scalar or vector within one chunk.
            chunk = self.load_unit(words, self.compute(SHIFT_RIGHT, offset, 4), _CHUNK)
            first = u32(0) if type.align == 16 else self.compute(AND, first, 3)
            loaded = [b.extract(chunk, self.compute(ADD, first, i)) for i in range(count)]
        elif not _is_multiple(type.size, 4) and isinstance(words.type, Struct):
            loaded = [self.load_unit(words, self.compute(ADD, first, i), U32) for i in range(count)]
        else:
            loaded = [b.load(self.word(words, first, i)) for i in range(count)]
        packed = loaded[0] if count == 1 else b.construct(types.vector(U32_KIND, count), loaded)
        if _is_multiple(type.size, 4):
            return b.bitcast(packed, type)
        halves = b.bitcast(packed, types.vector(F16_KIND, 2 * i64(count)))
        if type.width == 3:
            return b.swizzle(halves, [0, 1, 2])
        return b.extract(halves, self.compute(AND, self.compute(SHIFT_RIGHT, offset, 1), 1))

    def word(self, words: ir.Variable, first: Value, index: int) -> ir.Place:
        array = ir.whole(words)
        if isinstance(words.type, Struct):
            array = parts(array)[0]
        return array.then(self.compute(ADD, first, index), U32)

    def load_unit(self, block: ir.Variable, index: Value, unit: Type) -> Value:
        """A word or chunk. The one after the array's last is the tail, filled up with zeros."""
        b, members = self.b, parts(ir.whole(block))
        array = members.pop(0) if members[0].type.has_array else None
        count = types.component_count(array.type) if array else 0
        if array and (not members or maximum(index) < count):
            return b.load(array.then(index, unit))
        loaded = [b.load(member) for member in members]
        if loaded[-1].type is F16:
            loaded[-1] = self.as_word(loaded[-1])
        loaded += [u32(0) for _ in range(unit.width - len(loaded))]
        tail = loaded[0] if unit is U32 else b.construct(unit, loaded)
        if array is None or isinstance(index, Int):
            return tail
        inside = b.load(array.then(b.apply(fn.MIN, [index, u32(count - 1)]), unit))
        is_tail = b.with_number(GREATER_EQUAL, index, count)
        return b.apply(fn.SELECT, [inside, tail, b.splat(is_tail, unit.width)])

    def as_word(self, half: Value) -> Value:
        return self.b.bitcast(self.b.construct(_HALVES, [half, number(F16, 0)]), U32)

    def store(self, words: ir.Variable, place: ir.Place, value: Value) -> None:
        b, type = self.b, place.type
        if not type.width:
            for index, column in enumerate(parts(place)):
                self.store(words, column, b.component(value, index))
            return
        _check_fits_words(type)
        offset = self.offset(place)
        if type is F16:
            self.store_half(words, offset, value)
            return
        if not _is_multiple(type.size, 4):
            self.store_half(words, self.compute(ADD, offset, 4), b.component(value, 2))
            value = b.swizzle(value, [0, 1])
        first = self.compute(SHIFT_RIGHT, offset, 2)
        packed = b.bitcast(value, types.vector(U32_KIND, type.size // 4))
        for index, word in enumerate(b.components(packed)):
            b.store(self.word(words, first, index), word)

    def store_half(self, words: ir.Variable, offset: Value, value: Value) -> None:
        b, block = self.b, words.type
        if not isinstance(block, Struct) or maximum(offset) < block.members[-1].offset:
            self.store_in_word(words, offset, value)
            return
        tail, start = parts(ir.whole(words))[-1], block.members[-1].offset
        if start == 0 or isinstance(offset, Int):
            b.store(tail, value)
            return
        branch = ir.If(b.with_number(GREATER_EQUAL, offset, start))
        b.add(branch)
        with b.inside(branch.blocks[0]):
            b.store(tail, value)
        with b.inside(branch.blocks[1]):
            self.store_in_word(words, offset, value)

    def store_in_word(self, words: ir.Variable, offset: Value, value: Value) -> None:
        """Atomically, because another invocation may own the other half of the word."""
        b = self.b
        shift = self.compute(MULTIPLY, self.compute(AND, offset, 2), 8)
        bits = b.binary(SHIFT_LEFT, self.as_word(value), shift)
        keep = b.binary(SHIFT_RIGHT, u32(0xFFFF_0000), shift)
        index = self.compute(SHIFT_RIGHT, offset, 2)
        b.add(ir.PointerCall(fn.ATOMIC_AND, U32, self.word(words, index, 0), [keep]))
        b.add(ir.PointerCall(fn.ATOMIC_OR, U32, self.word(words, index, 0), [bits]))
