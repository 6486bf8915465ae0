"""Expands the built-ins that no one SPIR-V instruction computes for every argument."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from tint_py.core import arithmetic, types
from tint_py.core.constants import Constant, Value, components, number, u32
from tint_py.core.types import I32_KIND, U32_KIND, VOID, Type
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Rewriter

Polyfill = Callable[[Rewriter, ir.Instruction], Value | None]


class BuiltinPolyfills(Rewrite):
    def ops(self) -> list[int]:
        return [ir.BUILTIN]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        polyfill = _POLYFILLS.get(instruction.name)
        return None if polyfill is None else polyfill(self.b, instruction)


def _identity_on_same_type(b: Rewriter, call: ir.Instruction) -> Value | None:
    return call.operands[0] if call.operands[0].type is call.type else None


def _abs(b: Rewriter, call: ir.Instruction) -> Value | None:
    return call.operands[0] if call.type.kind == U32_KIND else None


def _clamp(b: Rewriter, call: ir.Instruction) -> Value | None:
    """SPIR-V's clamp is undefined if the bounds cross."""
    value, low, high = call.operands
    if isinstance(low, Constant) and isinstance(high, Constant):
        pairs = zip(components(low), components(high), strict=True)
        if all(arithmetic.compare(a, z) <= 0 for a, z in pairs):
            return None
    return b.apply("min", [b.apply("max", [value, low]), high])


def _clamped(b: Rewriter, value: Value, low: int, high: int) -> Value:
    return b.apply("clamp", [value, number(value.type, low), number(value.type, high)])


def _smoothstep(b: Rewriter, call: ir.Instruction) -> Value:
    """SPIR-V's is undefined for descending edges."""
    start, end, x = call.operands
    t = _clamped(b, b.binary("/", b.binary("-", x, start), b.binary("-", end, start)), 0, 1)
    ease = b.binary("-", number(call.type, 3), b.with_number("*", t, 2))
    return b.binary("*", b.binary("*", t, t), ease)


def _reduce(b: Rewriter, operator: str, vector: Value) -> Value:
    parts = b.components(vector)
    total = parts[0]
    for part in parts[1:]:
        total = b.binary(operator, total, part)
    return total


def _dot(b: Rewriter, call: ir.Instruction) -> Value | None:
    if types.is_float(call.type.kind):
        return None
    return _reduce(b, "+", b.binary("*", call.operands[0], call.operands[1]))


def _count_leading_zeros(b: Rewriter, call: ir.Instruction) -> Value:
    highest = b.apply("firstLeadingBit", [b.unsigned(call.operands[0])])  # -1 for 0, giving 32.
    return b.bitcast(b.binary("-", number(highest.type, 31), highest), call.type)


def _count_trailing_zeros(b: Rewriter, call: ir.Instruction) -> Value:
    lowest = b.apply("firstTrailingBit", [b.unsigned(call.operands[0])])
    return b.bitcast(b.apply("min", [lowest, number(lowest.type, 32)]), call.type)


def _bit_field(b: Rewriter, call: ir.Instruction) -> Value | None:
    """The field must lie within the word."""
    offset, count = call.operands[-2:]
    if maximum(offset) + maximum(count) > 32:
        offset = b.apply("min", [offset, u32(32)])
        call.operands[-2:] = [offset, b.apply("min", [count, b.binary("-", u32(32), offset)])]
    return None


def _byte_shifts(amounts: list[int]) -> Value:
    return arithmetic.from_ints(types.vector(U32_KIND, 4), amounts)


def _pack_bytes(b: Rewriter, call: ir.Instruction) -> Value:
    value = call.operands[0]
    if call.name.endswith("Clamp"):
        value = (
            _clamped(b, value, -128, 127)
            if value.type.kind == I32_KIND
            else _clamped(b, value, 0, 255)
        )
    low_bytes = b.with_number("&", b.unsigned(value), 0xFF)
    return _reduce(b, "|", b.binary("<<", low_bytes, _byte_shifts([0, 8, 16, 24])))


def _bytes_of(b: Rewriter, word: Value, type: Type) -> Value:
    at_top = b.binary("<<", b.splat(word, 4), _byte_shifts([24, 16, 8, 0]))
    return b.with_number(">>", b.bitcast(at_top, types.vector(type.kind, 4)), 24)


def _dot_bytes(b: Rewriter, call: ir.Instruction) -> Value:
    left, right = [_bytes_of(b, word, call.type) for word in call.operands]
    return _reduce(b, "+", b.binary("*", left, right))


def _pack_normalized(b: Rewriter, call: ir.Instruction) -> Value | None:
    """SPIR-V may round halves either way. Round them up first, as WGSL does."""
    value = call.operands[0]
    type, is_signed = value.type, call.name.endswith("snorm")
    scale = (1 << (32 // type.width - int(is_signed))) - 1
    scaled = b.with_number("*", _clamped(b, value, -int(is_signed), 1), scale)
    half = arithmetic.from_floats(type, [0.5] * type.width)
    call.operands[0] = b.with_number("/", b.apply("floor", [b.binary("+", scaled, half)]), scale)
    return None


def _compare_exchange(b: Rewriter, call: ir.Instruction) -> Value:
    place, expected, value = call.operands
    old = b.builtin("atomicCompareExchange", value.type, [place, value, expected])
    return b.construct(call.type, [old, b.binary("==", old, expected)])


def _workgroup_uniform_load(b: Rewriter, call: ir.Instruction) -> Value:
    place = call.operands[0]
    assert isinstance(place, ir.Place)
    b.builtin("workgroupBarrier", VOID, [])
    value = b.builtin("atomicLoad", call.type, [place]) if place.type.has_atomic else b.load(place)
    b.builtin("workgroupBarrier", VOID, [])
    return value


def _unsigned_lane(b: Rewriter, call: ir.Instruction) -> Value | None:
    call.operands[1] = b.unsigned(call.operands[1])
    return None


def _view_extent(b: Rewriter, call: ir.Instruction) -> Value:
    """A view that does not fit becomes the smallest one at the start of the buffer."""
    length, least, align, offset = call.operands[:4]
    offset = b.binary("&", offset, b.binary("-", u32(0), align))
    room = b.binary("-", length, offset)
    size = call.operands[4] if call.name == "bufferArrayView" else room
    extent = b.construct(call.type, [offset, size])
    if b.options.disable_robustness:
        return extent
    fits = b.binary("&", b.binary("<=", offset, length), b.binary("<=", size, room))
    fits = b.binary("&", fits, b.binary(">=", size, least))
    return b.apply("select", [b.construct(call.type, [u32(0), least]), extent, fits])


def _each(names: str, polyfill: Polyfill) -> dict[str, Polyfill]:
    return dict.fromkeys(names.split(), polyfill)


_POLYFILLS: Final[dict[str, Polyfill]] = {
    "abs": _abs,
    "atomicCompareExchangeWeak": _compare_exchange,
    "clamp": _clamp,
    "countLeadingZeros": _count_leading_zeros,
    "countTrailingZeros": _count_trailing_zeros,
    "dot": _dot,
    "saturate": lambda b, call: _clamped(b, call.operands[0], 0, 1),
    "smoothstep": _smoothstep,
    "workgroupUniformLoad": _workgroup_uniform_load,
    **_each("all any bitcast", _identity_on_same_type),
    **_each("bufferView bufferArrayView", _view_extent),
    **_each("dot4I8Packed dot4U8Packed", _dot_bytes),
    **_each("extractBits insertBits", _bit_field),
    **_each("pack2x16snorm pack2x16unorm pack4x8snorm pack4x8unorm", _pack_normalized),
    **_each("pack4xI8 pack4xU8 pack4xI8Clamp pack4xU8Clamp", _pack_bytes),
    **_each("quadBroadcast subgroupBroadcast subgroupShuffle", _unsigned_lane),
    **_each("unpack4xI8 unpack4xU8", lambda b, call: _bytes_of(b, call.operands[0], call.type)),
}
