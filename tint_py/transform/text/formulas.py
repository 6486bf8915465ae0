"""Built-ins that some language lacks, from arithmetic that all of them have.

Each follows the function's own section under WGSL § "Built-in Functions".
"""

from __future__ import annotations

import math

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    DIVIDE,
    EQUAL,
    LESS,
    MULTIPLY,
    OR,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SUBTRACT,
    XOR,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Value, number
from tint_py.core.native import i64
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F32_KIND, I32_KIND, U32_KIND, Kind
from tint_py.core.typesystem.types import Type
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.builtin_polyfills import Polyfill, clamped, folded
from tint_py.transform.rewriter import Rewriter

# The fields of an f32.
_FRACTION_BITS: Final = 23
_BIAS: Final = 127
_EXPONENT_MASK: Final = 0xFF
_SIGN_AND_FRACTION: Final = 0x807F_FFFF
# An f16 has 13 bits less of fraction, and an exponent whose bias is 112 less.
_HALF_SHIFT: Final = 13
_HALF_REBIAS: Final = 112 << _FRACTION_BITS
_HALF_SIGN: Final = 0x8000
_LEAST_NORMAL_HALF: Final = 0x400  # As bits.
_HALF_STEPS: Final = 1 << 24  # Subnormal halves in 1.0.
# Each has every other run of 1, 2, 4, 8 or 16 bits.
_ALTERNATE_RUNS: Final = [0x5555_5555, 0x3333_3333, 0x0F0F_0F0F, 0x00FF_00FF, 0x0000_FFFF]
_SIGNED_PACKINGS: Final = [
    fn.PACK_2X16_SNORM,
    fn.PACK_4X8_SNORM,
    fn.UNPACK_2X16_SNORM,
    fn.UNPACK_4X8_SNORM,
]


def _like(value: Value, kind: Kind) -> Type:
    return types.vector(kind, value.type.width)


def _real(value: Value, real: float) -> Value:
    """A constant of the value's type."""
    return arithmetic.from_floats(value.type, [real] * value.type.width)


# Numbers.


def angle(b: Rewriter, call: ir.BuiltinCall) -> Value:
    scale = 180.0 / math.pi if call.function is fn.DEGREES else math.pi / 180.0
    return b.binary(MULTIPLY, call.arguments[0], _real(call, scale))


def scalar_length(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    first = call.arguments[0]
    if first.type.width > 1:
        return None
    is_distance = call.function is fn.DISTANCE
    return b.apply(fn.ABS, b.binary(SUBTRACT, first, call.arguments[1]) if is_distance else first)


def integer_sign(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    return clamped(b, call.arguments[0], -1, 1) if call.type.kind.is_integer else None


def multiply_add(b: Rewriter, call: ir.BuiltinCall) -> Value:
    first, second, third = call.arguments
    return b.binary(ADD, b.binary(MULTIPLY, first, second), third)


def _inverse_hyperbolic(b: Rewriter, call: ir.BuiltinCall) -> Value:
    x, one = call.arguments[0], number(call.type, 1)
    if call.function is fn.ATANH:
        ratio = b.binary(DIVIDE, b.binary(ADD, one, x), b.binary(SUBTRACT, one, x))
        return b.binary(MULTIPLY, b.apply(fn.LOG, ratio), _real(x, 0.5))
    square = b.binary(ADD if call.function is fn.ASINH else SUBTRACT, b.binary(MULTIPLY, x, x), one)
    root = b.apply(fn.SQRT, square)
    if call.function is fn.ACOSH:
        return b.apply(fn.LOG, b.binary(ADD, x, root))
    # For a negative x the sum would cancel.
    size = b.apply(fn.LOG, b.binary(ADD, b.apply(fn.ABS, x), root))
    return b.binary(MULTIPLY, b.apply(fn.SIGN, x), size)


def _modf(b: Rewriter, call: ir.BuiltinCall) -> Value:
    whole = b.apply(fn.TRUNC, call.arguments[0])
    return b.construct(call.type, b.binary(SUBTRACT, call.arguments[0], whole), whole)


def _frexp(b: Rewriter, call: ir.BuiltinCall) -> Value:
    """The fraction is the number with the exponent of 0.5. A subnormal one is scaled up first."""
    given = call.arguments[0]
    x, signed = b.convert(given, _like(given, F32_KIND)), _like(given, I32_KIND)
    is_tiny = b.binary(LESS, b.apply(fn.ABS, x), _real(x, math.ldexp(1.0, 1 - _BIAS)))
    x = b.apply(fn.SELECT, x, b.with_number(MULTIPLY, x, 1 << 32), is_tiny)
    bits = b.bitcast(x, _like(x, U32_KIND))
    field = b.with_number(AND, b.with_number(SHIFT_RIGHT, bits, _FRACTION_BITS), _EXPONENT_MASK)
    bias = b.apply(fn.SELECT, number(signed, _BIAS - 1), number(signed, _BIAS + 31), is_tiny)
    exponent = b.binary(SUBTRACT, b.bitcast(field, signed), bias)
    rest = b.with_number(AND, bits, _SIGN_AND_FRACTION)
    fraction = b.bitcast(b.with_number(OR, rest, (_BIAS - 1) << _FRACTION_BITS), x.type)
    is_zero = b.with_number(EQUAL, field, 0)
    return b.construct(
        call.type,
        b.convert(b.apply(fn.SELECT, fraction, x, is_zero), given.type),
        b.apply(fn.SELECT, exponent, number(signed, 0), is_zero),
    )


def _ldexp(b: Rewriter, call: ir.BuiltinCall) -> Value:
    """In two steps, since the power of two may be out of range where the result is not."""
    x = b.convert(call.arguments[0], _like(call, F32_KIND))
    exponent = clamped(b, call.arguments[1], -254, 254)
    first = b.with_number(SHIFT_RIGHT, exponent, 1)
    for step in (first, b.binary(SUBTRACT, exponent, first)):
        field = b.with_number(ADD, b.unsigned(step), _BIAS)
        x = b.binary(
            MULTIPLY, x, b.bitcast(b.with_number(SHIFT_LEFT, field, _FRACTION_BITS), x.type)
        )
    return b.convert(x, call.type)


# Bits.


def _count_one_bits(b: Rewriter, call: ir.BuiltinCall) -> Value:
    """Adds neighbouring counts, in ever wider fields."""
    counts = b.unsigned(call.arguments[0])
    for step, mask in enumerate(_ALTERNATE_RUNS):
        high = b.with_number(AND, b.with_number(SHIFT_RIGHT, counts, 1 << step), mask)
        counts = b.binary(ADD, b.with_number(AND, counts, mask), high)
    return b.bitcast(counts, call.type)


def _reverse_bits(b: Rewriter, call: ir.BuiltinCall) -> Value:
    """Swaps neighbouring runs, of ever more bits."""
    bits = b.unsigned(call.arguments[0])
    for step, mask in enumerate(_ALTERNATE_RUNS):
        down = b.with_number(AND, b.with_number(SHIFT_RIGHT, bits, 1 << step), mask)
        bits = b.binary(
            OR, down, b.with_number(SHIFT_LEFT, b.with_number(AND, bits, mask), 1 << step)
        )
    return b.bitcast(bits, call.type)


def _count_zeros(b: Rewriter, call: ir.BuiltinCall) -> Value:
    bits = b.unsigned(call.arguments[0])
    if call.function is fn.COUNT_TRAILING_ZEROS:
        bits = b.binary(OR, bits, b.binary(SUBTRACT, number(bits.type, 0), bits))
    else:
        for step in range(len(_ALTERNATE_RUNS)):
            bits = b.binary(OR, bits, b.with_number(SHIFT_RIGHT, bits, 1 << step))
    # Now those zeros are the only ones.
    ones = b.apply(fn.COUNT_ONE_BITS, bits)
    return b.bitcast(b.binary(SUBTRACT, number(bits.type, 32), ones), call.type)


def _first_bit(b: Rewriter, call: ir.BuiltinCall) -> Value:
    x = call.arguments[0]
    if call.function is fn.FIRST_TRAILING_BIT:
        none = arithmetic.from_ints(x.type, [-1] * x.type.width)
        zeros = b.apply(fn.COUNT_TRAILING_ZEROS, x)
        return b.apply(fn.SELECT, zeros, none, b.with_number(EQUAL, x, 0))
    if x.type.kind.is_signed:  # Of a negative number, it finds the first zero.
        x = b.binary(XOR, x, b.with_number(SHIFT_RIGHT, x, 31))
    return b.binary(SUBTRACT, number(x.type, 31), b.apply(fn.COUNT_LEADING_ZEROS, x))


# Packing.


def _field_bits(vector: Type) -> i64:
    return 32 // vector.width


def _starts(vector: Type) -> list[int]:
    return list(range(0, 32, _field_bits(vector)))


def packed(b: Rewriter, fields: Value) -> Value:
    """A u32 of the low bits of each component, the first lowest."""
    low = b.with_number(AND, b.unsigned(fields), (1 << int(_field_bits(fields.type))) - 1)
    starts = arithmetic.from_ints(low.type, _starts(low.type))
    return folded(b, OR, b.binary(SHIFT_LEFT, low, starts))


def unpacked(b: Rewriter, word: Value, type: Type) -> Value:
    """The reverse. Each field goes to the top and back down, which extends any sign."""
    starts = _starts(type)
    to_top = arithmetic.from_ints(types.vector(U32_KIND, type.width), starts[::-1])
    at_top = b.bitcast(b.binary(SHIFT_LEFT, b.splat(word, type.width), to_top), type)
    return b.with_number(SHIFT_RIGHT, at_top, starts[-1])


def _one_as_field(call: ir.BuiltinCall, vector: Type) -> int:
    return (1 << (int(_field_bits(vector)) - int(call.function in _SIGNED_PACKINGS))) - 1


def _pack_normalized(b: Rewriter, call: ir.BuiltinCall) -> Value:
    x = call.arguments[0]
    x = clamped(b, x, -int(call.function in _SIGNED_PACKINGS), 1)
    scaled = b.with_number(MULTIPLY, x, _one_as_field(call, x.type))
    rounded = b.apply(fn.FLOOR, b.binary(ADD, scaled, _real(x, 0.5)))
    return packed(b, b.convert(rounded, _like(x, I32_KIND)))


def _unpack_normalized(b: Rewriter, call: ir.BuiltinCall) -> Value:
    is_signed = call.function in _SIGNED_PACKINGS
    fields = unpacked(b, call.arguments[0], _like(call, I32_KIND if is_signed else U32_KIND))
    x = b.with_number(DIVIDE, b.convert(fields, call.type), _one_as_field(call, call.type))
    return b.apply(fn.MAX, x, number(x.type, -1)) if is_signed else x


def _pack_halves(b: Rewriter, call: ir.BuiltinCall) -> Value:
    """Rounds towards zero, which WGSL allows."""
    x, words = call.arguments[0], types.vector(U32_KIND, 2)
    size = b.apply(fn.ABS, x)
    subnormal = b.convert(b.with_number(MULTIPLY, size, _HALF_STEPS), words)
    rebiased = b.with_number(SUBTRACT, b.bitcast(size, words), _HALF_REBIAS)
    normal = b.with_number(SHIFT_RIGHT, rebiased, _HALF_SHIFT)
    half = b.apply(fn.SELECT, normal, subnormal, b.with_number(LESS, subnormal, _LEAST_NORMAL_HALF))
    sign = b.with_number(AND, b.with_number(SHIFT_RIGHT, b.bitcast(x, words), 16), _HALF_SIGN)
    return packed(b, b.binary(OR, half, sign))


def _unpack_halves(b: Rewriter, call: ir.BuiltinCall) -> Value:
    halves = unpacked(b, call.arguments[0], types.vector(U32_KIND, 2))
    size = b.with_number(AND, halves, _HALF_SIGN - 1)
    subnormal = b.with_number(DIVIDE, b.convert(size, call.type), _HALF_STEPS)
    normal = b.with_number(ADD, b.with_number(SHIFT_LEFT, size, _HALF_SHIFT), _HALF_REBIAS)
    is_subnormal = b.with_number(LESS, size, _LEAST_NORMAL_HALF)
    bits = b.apply(fn.SELECT, normal, b.bitcast(subnormal, normal.type), is_subnormal)
    sign = b.with_number(SHIFT_LEFT, b.with_number(AND, halves, _HALF_SIGN), 16)
    return b.bitcast(b.binary(OR, bits, sign), call.type)


def quantize_by_packing(b: Rewriter, call: ir.BuiltinCall) -> Value:
    pair, results = types.vector(F32_KIND, 2), []
    for x in b.components(call.arguments[0]):
        word = b.builtin(fn.PACK_2X16_FLOAT, types.U32, b.splat(x, 2))
        results.append(b.component(b.builtin(fn.UNPACK_2X16_FLOAT, pair, word), 0))
    return results[0] if len(results) == 1 else b.construct(call.type, *results)


# The long ones, in groups. Each becomes a function.
INVERSE_HYPERBOLIC: Final[dict[Builtin, Polyfill]] = dict.fromkeys(
    [fn.ASINH, fn.ACOSH, fn.ATANH], _inverse_hyperbolic
)
SPLITTING: Final[dict[Builtin, Polyfill]] = {fn.MODF: _modf, fn.FREXP: _frexp}
LDEXP: Final[dict[Builtin, Polyfill]] = {fn.LDEXP: _ldexp}
FIRST_BITS: Final[dict[Builtin, Polyfill]] = dict.fromkeys(
    [fn.FIRST_LEADING_BIT, fn.FIRST_TRAILING_BIT], _first_bit
)
COUNTING_BITS: Final[dict[Builtin, Polyfill]] = {
    fn.COUNT_ONE_BITS: _count_one_bits,
    fn.COUNT_LEADING_ZEROS: _count_zeros,
    fn.COUNT_TRAILING_ZEROS: _count_zeros,
    fn.REVERSE_BITS: _reverse_bits,
}
PACKING: Final[dict[Builtin, Polyfill]] = dict.fromkeys(
    [fn.PACK_2X16_SNORM, fn.PACK_2X16_UNORM, fn.PACK_4X8_SNORM, fn.PACK_4X8_UNORM], _pack_normalized
)
UNPACKING_2X16: Final[dict[Builtin, Polyfill]] = dict.fromkeys(
    [fn.UNPACK_2X16_SNORM, fn.UNPACK_2X16_UNORM], _unpack_normalized
)
UNPACKING_4X8: Final[dict[Builtin, Polyfill]] = dict.fromkeys(
    [fn.UNPACK_4X8_SNORM, fn.UNPACK_4X8_UNORM], _unpack_normalized
)
HALVES: Final[dict[Builtin, Polyfill]] = {
    fn.PACK_2X16_FLOAT: _pack_halves,
    fn.UNPACK_2X16_FLOAT: _unpack_halves,
}
