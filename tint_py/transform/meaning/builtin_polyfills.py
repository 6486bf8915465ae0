"""Expands the built-ins that a target lacks, or does not define for every argument.

    clamp(x, low, high)     becomes    min(max(x, low), high)      as the bounds may cross
    countLeadingZeros(n)    becomes    31 - firstLeadingBit(n)
    dot(a, b)               becomes    (a * b).x + (a * b).y       for integers

Each expansion follows the function's own section under WGSL § "Built-in Functions".
"""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    DIVIDE,
    EQUAL,
    GREATER_EQUAL,
    LESS_EQUAL,
    MULTIPLY,
    NEGATE,
    OR,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SUBTRACT,
    BinaryOperator,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Constant, Value, components, number, u32
from tint_py.core.native import i64
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import VOID, Type
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Rewriter, Subjects

Polyfill = Callable[[Rewriter, ir.BuiltinCall], Value | None]

_BYTE_STARTS: Final = [0, 8, 16, 24]  # The lowest bit of each byte in a word.


def _identity_on_same_type(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    return call.arguments[0] if call.arguments[0].type is call.type else None


def _abs(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    return call.arguments[0] if call.type.kind.is_unsigned else None


def _clamp(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    """SPIR-V's clamp is undefined if the bounds cross."""
    value, low, high = call.arguments
    if isinstance(low, Constant) and isinstance(high, Constant):
        pairs = zip(components(low), components(high), strict=True)
        if all(arithmetic.compare(a, z) <= 0 for a, z in pairs):
            return None
    return b.apply(fn.MIN, b.apply(fn.MAX, value, low), high)


def clamped(b: Rewriter, value: Value, low: int, high: int) -> Value:
    return b.apply(fn.CLAMP, value, number(value.type, low), number(value.type, high))


def _smoothstep(b: Rewriter, call: ir.BuiltinCall) -> Value:
    """SPIR-V's is undefined for descending edges."""
    start, end, x = call.arguments
    t = clamped(
        b, b.binary(DIVIDE, b.binary(SUBTRACT, x, start), b.binary(SUBTRACT, end, start)), 0, 1
    )
    ease = b.binary(SUBTRACT, number(call.type, 3), b.with_number(MULTIPLY, t, 2))
    return b.binary(MULTIPLY, b.binary(MULTIPLY, t, t), ease)


def folded(b: Rewriter, operator: BinaryOperator, vector: Value) -> Value:
    parts = b.components(vector)
    total = parts[0]
    for part in parts[1:]:
        total = b.binary(operator, total, part)
    return total


def _dot(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    if call.type.kind.is_float:
        return None
    return folded(b, ADD, b.binary(MULTIPLY, call.arguments[0], call.arguments[1]))


def _count_leading_zeros(b: Rewriter, call: ir.BuiltinCall) -> Value:
    highest = b.apply(fn.FIRST_LEADING_BIT, b.unsigned(call.arguments[0]))  # -1 for 0, giving 32.
    return b.bitcast(
        b.binary(SUBTRACT, number(highest.type, call.type.kind.bits - 1), highest), call.type
    )


def _count_trailing_zeros(b: Rewriter, call: ir.BuiltinCall) -> Value:
    lowest = b.apply(fn.FIRST_TRAILING_BIT, b.unsigned(call.arguments[0]))
    return b.bitcast(b.apply(fn.MIN, lowest, number(lowest.type, call.type.kind.bits)), call.type)


def _bit_field(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    """The field must lie within the word."""
    offset, count = call.arguments[-2:]
    bits = call.type.kind.bits
    if maximum(offset) + maximum(count) > bits:
        offset = b.apply(fn.MIN, offset, u32(bits))
        count = b.apply(fn.MIN, count, b.binary(SUBTRACT, u32(bits), offset))
        call.arguments = (*call.arguments[:-2], offset, count)
    return None


def _byte_shifts(amounts: list[int]) -> Value:
    return arithmetic.from_ints(types.vector(U32_KIND, 4), amounts)


def _pack_bytes(b: Rewriter, call: ir.BuiltinCall) -> Value:
    value = call.arguments[0]
    if call.function in (fn.PACK_4X_I8_CLAMP, fn.PACK_4X_U8_CLAMP):
        value = (
            clamped(b, value, -128, 127) if value.type.kind.is_signed else clamped(b, value, 0, 255)
        )
    low_bytes = b.with_number(AND, b.unsigned(value), 0xFF)
    return folded(b, OR, b.binary(SHIFT_LEFT, low_bytes, _byte_shifts(_BYTE_STARTS)))


def _bytes_of(b: Rewriter, word: Value, type: Type) -> Value:
    """Each byte goes to the top and back down, which extends its sign if it has one."""
    at_top = b.binary(SHIFT_LEFT, b.splat(word, 4), _byte_shifts(_BYTE_STARTS[::-1]))
    return b.with_number(
        SHIFT_RIGHT, b.bitcast(at_top, types.vector(type.kind, 4)), _BYTE_STARTS[-1]
    )


def _dot_bytes(b: Rewriter, call: ir.BuiltinCall) -> Value:
    left, right = [_bytes_of(b, word, call.type) for word in call.arguments]
    return folded(b, ADD, b.binary(MULTIPLY, left, right))


def _pack_normalized(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    """SPIR-V may round halves either way. Round them up first, as WGSL does."""
    value = call.arguments[0]
    type, is_signed = value.type, call.function in (fn.PACK_2X16_SNORM, fn.PACK_4X8_SNORM)
    bits: int = U32_KIND.bits // i64(type.width)
    scale = (1 << (bits - int(is_signed))) - 1
    scaled = b.with_number(MULTIPLY, clamped(b, value, -int(is_signed), 1), scale)
    half = arithmetic.from_floats(type, [0.5] * type.width)
    rounded = b.apply(fn.FLOOR, b.binary(ADD, scaled, half))
    call.arguments = (b.with_number(DIVIDE, rounded, scale),)
    return None


def _compare_exchange(b: Rewriter, call: ir.PointerCall) -> Value:
    expected, value = call.arguments
    old = b.add(ir.CompareExchange(call.place, expected, value))
    return b.construct(call.type, old, b.binary(EQUAL, old, expected))


def _workgroup_uniform_load(b: Rewriter, call: ir.PointerCall) -> Value:
    place = call.place
    b.builtin(fn.WORKGROUP_BARRIER, VOID)
    value = (
        b.add(ir.PointerCall(fn.ATOMIC_LOAD, call.type, place, ()))
        if place.type.has_atomic
        else b.load(place)
    )
    b.builtin(fn.WORKGROUP_BARRIER, VOID)
    return value


def _unsigned_lane(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    value, lane = call.arguments
    call.arguments = (value, b.unsigned(lane))
    return None


def _view_extent(b: Rewriter, call: ir.ViewExtent) -> Value:
    length, least = call.length, u32(types.minimum_size(call.viewed))
    offset = b.binary(AND, call.offset, b.binary(SUBTRACT, u32(0), u32(call.viewed.align)))
    room = b.binary(SUBTRACT, length, offset)
    size = call.size or room
    extent = b.construct(call.type, offset, size)
    if b.options.disable_robustness:
        return extent
    fits = b.binary(AND, b.binary(LESS_EQUAL, offset, length), b.binary(LESS_EQUAL, size, room))
    fits = b.binary(AND, fits, b.binary(GREATER_EQUAL, size, least))
    return b.apply(fn.SELECT, b.construct(call.type, u32(0), least), extent, fits)


POLYFILLS: Final[dict[Builtin, Polyfill]] = {
    fn.ABS: _abs,
    fn.CLAMP: _clamp,
    fn.COUNT_LEADING_ZEROS: _count_leading_zeros,
    fn.COUNT_TRAILING_ZEROS: _count_trailing_zeros,
    fn.DOT: _dot,
    fn.SATURATE: lambda b, call: clamped(b, call.arguments[0], 0, 1),
    fn.SMOOTHSTEP: _smoothstep,
    **dict.fromkeys([fn.ALL, fn.ANY, fn.BITCAST], _identity_on_same_type),
    **dict.fromkeys([fn.DOT_4_I8_PACKED, fn.DOT_4_U8_PACKED], _dot_bytes),
    **dict.fromkeys([fn.EXTRACT_BITS, fn.INSERT_BITS], _bit_field),
    **dict.fromkeys(
        [fn.PACK_2X16_SNORM, fn.PACK_2X16_UNORM, fn.PACK_4X8_SNORM, fn.PACK_4X8_UNORM],
        _pack_normalized,
    ),
    **dict.fromkeys(
        [fn.PACK_4X_I8, fn.PACK_4X_U8, fn.PACK_4X_I8_CLAMP, fn.PACK_4X_U8_CLAMP], _pack_bytes
    ),
    **dict.fromkeys(
        [fn.QUAD_BROADCAST, fn.SUBGROUP_BROADCAST, fn.SUBGROUP_SHUFFLE], _unsigned_lane
    ),
    **dict.fromkeys(
        [fn.UNPACK_4X_I8, fn.UNPACK_4X_U8],
        lambda b, call: _bytes_of(b, call.arguments[0], call.type),
    ),
}


def subjects_of(expanded: dict[Builtin, Polyfill]) -> Subjects:
    return [*expanded, ir.PointerCall, ir.ViewExtent]


class BuiltinPolyfills(Rewrite):
    """A target's subclass says which are `EXPANDED`, and `WANTS` the `subjects_of` those."""

    EXPANDED: ClassVar[dict[Builtin, Polyfill]] = {}
    ESTABLISHES: ClassVar[int] = guarantees.DEFINED_BUILTINS

    def apply(self, instruction: ir.Instruction) -> Value | None:
        if isinstance(instruction, ir.BuiltinCall):
            return self.EXPANDED[instruction.function](self.b, instruction)
        if isinstance(instruction, ir.ViewExtent):
            return _view_extent(self.b, instruction)
        assert isinstance(instruction, ir.PointerCall)
        if instruction.function is fn.ATOMIC_COMPARE_EXCHANGE_WEAK:
            return _compare_exchange(self.b, instruction)
        if instruction.function is fn.WORKGROUP_UNIFORM_LOAD:
            return _workgroup_uniform_load(self.b, instruction)
        if instruction.function is fn.ATOMIC_SUB and instruction.type.kind.is_float:
            instruction.function = fn.ATOMIC_ADD
            instruction.arguments = (self.b.add(ir.Unary(NEGATE, instruction.arguments[0])),)
        return None
