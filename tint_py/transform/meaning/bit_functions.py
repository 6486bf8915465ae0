"""Builds the functions on the bits of 16- and 64-bit integers from those on 32-bit ones.

countOneBits(x)          becomes    u64(countOneBits(u32(x)) + countOneBits(u32(x >> 32)))
extractBits(x, at, n)    becomes    (x << (64 - at - n)) >> (64 - n)
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    EQUAL,
    OR,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SUBTRACT,
    XOR,
)
from tint_py.core.evaluation.constants import Value, number, u32
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND, unsigned_kind
from tint_py.core.typesystem.types import Type
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder
from tint_py.transform.rewriter import Rewrite, Subjects

_WORD: Final = 32


class BitFunctions(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.BuiltinCall]
    ESTABLISHES: ClassVar[int] = guarantees.WORD_BIT_FUNCTIONS

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.BuiltinCall)
        b, type, function = self.b, instruction.type, instruction.function
        if not type.kind.is_native or not type.kind.is_integer:
            return None
        x, last = instruction.arguments[0], type.kind.bits - 1
        if function in (fn.COUNT_ONE_BITS, fn.COUNT_LEADING_ZEROS, fn.COUNT_TRAILING_ZEROS):
            return self.count(function, x)
        if function is fn.FIRST_LEADING_BIT:
            if type.kind.is_signed:  # Of a negative number, it finds the first zero.
                x = b.binary(XOR, x, b.with_number(SHIFT_RIGHT, x, last))
            return b.binary(SUBTRACT, number(type, last), self.count(fn.COUNT_LEADING_ZEROS, x))
        if function is fn.FIRST_TRAILING_BIT:
            zeros = self.count(fn.COUNT_TRAILING_ZEROS, x)
            return b.apply(fn.SELECT, zeros, _all_ones(type), b.with_number(EQUAL, x, 0))
        if function is fn.REVERSE_BITS:
            return self.reverse(x)
        if function in (fn.EXTRACT_BITS, fn.INSERT_BITS):
            return bit_field(b, instruction.arguments)
        return None

    def words(self, x: Value) -> list[Value]:
        """Its bits as u32s, the low ones first."""
        b, word = self.b, types.vector(U32_KIND, x.type.width)
        bits = b.bitcast(x, _unsigned(x.type))
        words = [b.convert(bits, word)]
        if x.type.kind.bits > _WORD:
            words.append(b.convert(b.with_number(SHIFT_RIGHT, bits, _WORD), word))
        return words

    def count(self, function: Builtin, x: Value) -> Value:
        b, bits = self.b, x.type.kind.bits
        counts = [b.apply(function, word) for word in self.words(x)]
        if function is fn.COUNT_LEADING_ZEROS:
            counts.reverse()
        total = counts[0]
        if bits > _WORD:
            both = b.binary(ADD, total, counts[1])
            if function is fn.COUNT_ONE_BITS:
                total = both
            else:  # A run of zeros reaches the second word only if it fills the first.
                total = b.apply(fn.SELECT, total, both, b.with_number(EQUAL, total, _WORD))
        elif function is fn.COUNT_LEADING_ZEROS:
            total = b.with_number(SUBTRACT, total, _WORD - bits)
        elif function is fn.COUNT_TRAILING_ZEROS:
            total = b.apply(fn.MIN, total, number(total.type, bits))
        return b.convert(total, x.type)

    def reverse(self, x: Value) -> Value:
        b, bits = self.b, x.type.kind.bits
        words = [b.apply(fn.REVERSE_BITS, word) for word in self.words(x)]
        if bits < _WORD:
            return b.convert(b.with_number(SHIFT_RIGHT, words[0], _WORD - bits), x.type)
        high = b.with_number(SHIFT_LEFT, b.convert(words[0], x.type), _WORD)
        return b.binary(OR, high, b.convert(words[1], x.type))


def bit_field(b: Builder, arguments: ir.Values) -> Value:
    """`extractBits` has three arguments, and `insertBits` four."""
    x = arguments[0]
    type, bits = x.type, u32(x.type.kind.bits)
    offset = b.apply(fn.MIN, arguments[-2], bits)
    count = b.apply(fn.MIN, arguments[-1], b.binary(SUBTRACT, bits, offset))
    is_empty = b.with_number(EQUAL, count, 0)  # The shifts would then be too long.
    rest, offset = (
        b.splat(b.binary(SUBTRACT, bits, count), type.width),
        b.splat(offset, type.width),
    )
    if len(arguments) == 3:
        at_top = b.binary(SHIFT_LEFT, x, b.binary(SUBTRACT, rest, offset))
        return b.apply(fn.SELECT, b.binary(SHIFT_RIGHT, at_top, rest), number(type, 0), is_empty)
    ones = b.bitcast(b.binary(SHIFT_RIGHT, _all_ones(_unsigned(type)), rest), type)
    differences = b.binary(XOR, x, b.binary(SHIFT_LEFT, arguments[1], offset))
    changes = b.binary(AND, differences, b.binary(SHIFT_LEFT, ones, offset))
    return b.apply(fn.SELECT, b.binary(XOR, x, changes), x, is_empty)


def _unsigned(type: Type) -> Type:
    return types.vector(unsigned_kind(type.kind), type.width)


def _all_ones(type: Type) -> Value:
    return number(type, -1 if type.kind.is_signed else type.kind.mask)
