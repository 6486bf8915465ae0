"""Declares as plain words the memory whose type Vulkan cannot express, and accesses it by offset.

That is every `buffer`, and each uniform whose layout Vulkan 1.1 does not allow. Only scalars,
vectors and matrices are loaded and stored by now, and their indices are in bounds.
"""

from __future__ import annotations

from typing import Final

from tint_py.core import arithmetic, memory, types
from tint_py.core import functions as fn
from tint_py.core.arithmetic import U32_MAX
from tint_py.core.constants import Int, Value, int_value, number, u32
from tint_py.core.operators import (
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
from tint_py.core.types import F16, F16_KIND, U32, U32_KIND, Buffer, Indexable, Member, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import ACCESSES, Kinds, Rewrite, Rewriter
from tint_py.transform.split_composites import parts

_CHUNK: Final = types.vector(U32_KIND, 4)  # A uniform array's stride must be a multiple of 16.
_HALVES: Final = types.vector(F16_KIND, 2)


def has_vulkan_uniform_layout(type: Type, known: dict[Type, bool]) -> bool:
    """Vulkan 1.1 aligns a uniform's arrays, matrices and structures, and their ends, to 16."""
    if type.width:
        return True
    if type not in known:
        if isinstance(type, Indexable):
            known[type] = type.stride % 16 == 0 and has_vulkan_uniform_layout(type.element, known)
        else:
            assert isinstance(type, Struct)
            fits, free_from = True, 0
            for member in type.members:
                fits = fits and member.offset >= free_from
                if not member.type.width:
                    fits = (
                        fits
                        and member.offset % 16 == 0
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
                type = (
                    self.chunks(variable)
                    if is_uniform
                    else b.shader.types.array(U32, (variable.type.size + 3) // 4)
                )
                self.words[variable] = ir.retyped(variable, type)
        b.shader.variables = [self.words.get(variable, variable) for variable in b.shader.variables]

    def chunks(self, uniform: ir.Variable) -> Type:
        """Whole chunks, then a tail: a block must not be larger than its WGSL type."""
        size = uniform.type.size
        members = (
            [Member("chunks", self.b.shader.types.array(_CHUNK, size // 16))] if size >= 16 else []
        )
        members += [Member(f"tail_{index}", U32) for index in range(size % 16 // 4)]
        if size % 4:
            members.append(Member("tail_half", F16))
        return Struct(uniform.name + "_block", members, is_block=True)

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
        return self.compute(ADD, dynamic, static & U32_MAX)

    def load(self, words: ir.Variable, place: ir.Place) -> Value:
        b, type = self.b, place.type
        if not type.width:
            return b.construct(type, [self.load(words, column) for column in parts(place)])
        offset = self.offset(place)
        first, count = self.compute(SHIFT_RIGHT, offset, 2), (type.size + 3) // 4
        if words.space is memory.UNIFORM:
            # Alignment keeps a scalar or vector within one chunk.
            chunk = self.load_chunk(words, self.compute(SHIFT_RIGHT, offset, 4))
            first = u32(0) if type.align == 16 else self.compute(AND, first, 3)
            loaded = [b.extract(chunk, self.compute(ADD, first, i)) for i in range(count)]
        else:
            loaded = [b.load(self.word(words, first, i)) for i in range(count)]
        packed = loaded[0] if count == 1 else b.construct(types.vector(U32_KIND, count), loaded)
        if type.size % 4 == 0:
            return b.bitcast(packed, type)
        halves = b.bitcast(packed, types.vector(F16_KIND, 2 * count))
        if type.width == 3:
            return b.swizzle(halves, [0, 1, 2])
        return b.extract(halves, self.compute(AND, self.compute(SHIFT_RIGHT, offset, 1), 1))

    def word(self, words: ir.Variable, first: Value, index: int) -> ir.Place:
        return ir.whole(words).then(self.compute(ADD, first, index), U32)

    def load_chunk(self, block: ir.Variable, index: Value) -> Value:
        b, members = self.b, parts(ir.whole(block))
        chunks = members.pop(0) if members[0].type.has_array else None
        count = types.component_count(chunks.type) if chunks else 0
        if chunks and (not members or maximum(index) < count):
            return b.load(chunks.then(index, _CHUNK))
        loaded = [b.load(member) for member in members]
        if loaded[-1].type is F16:
            loaded[-1] = b.bitcast(b.construct(_HALVES, [loaded[-1], number(F16, 0)]), U32)
        tail = b.construct(_CHUNK, loaded + [u32(0) for _ in range(4 - len(loaded))])
        if chunks is None or isinstance(index, Int):
            return tail
        chunk = b.load(chunks.then(b.apply(fn.MIN, [index, u32(count - 1)]), _CHUNK))
        return b.apply(
            fn.SELECT, [chunk, tail, b.splat(b.with_number(GREATER_EQUAL, index, count), 4)]
        )

    def store(self, words: ir.Variable, place: ir.Place, value: Value) -> None:
        b, type = self.b, place.type
        if not type.width:
            for index, column in enumerate(parts(place)):
                self.store(words, column, b.component(value, index))
            return
        offset = self.offset(place)
        if type is F16:
            self.store_half(words, offset, value)
            return
        if type.size % 4:
            self.store_half(words, self.compute(ADD, offset, 4), b.component(value, 2))
            value = b.swizzle(value, [0, 1])
        first = self.compute(SHIFT_RIGHT, offset, 2)
        packed = b.bitcast(value, types.vector(U32_KIND, type.size // 4))
        for index, word in enumerate(b.components(packed)):
            b.store(self.word(words, first, index), word)

    def store_half(self, words: ir.Variable, offset: Value, value: Value) -> None:
        """Atomically, because another invocation may own the other half of the word."""
        b = self.b
        shift = self.compute(MULTIPLY, self.compute(AND, offset, 2), 8)
        bits = b.binary(
            SHIFT_LEFT, b.bitcast(b.construct(_HALVES, [value, number(F16, 0)]), U32), shift
        )
        keep = b.binary(SHIFT_RIGHT, u32(0xFFFF_0000), shift)
        index = self.compute(SHIFT_RIGHT, offset, 2)
        b.add(ir.PointerCall(fn.ATOMIC_AND, U32, self.word(words, index, 0), [keep]))
        b.add(ir.PointerCall(fn.ATOMIC_OR, U32, self.word(words, index, 0), [bits]))
