"""Workarounds in built-in functions, mostly on floats."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    DIVIDE,
    MULTIPLY,
    SUBTRACT,
    XOR,
    BinaryOperator,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Value, number
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F16_KIND, F32_KIND, I32_KIND, U32_KIND
from tint_py.core.typesystem.types import U32
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.builtin_polyfills import clamped
from tint_py.transform.rewriter import CallRewrite, Rewrite, Rewriter, Subjects

_SIGN_BIT: Final = 0x8000_0000
# What 1.0 becomes in a signed and an unsigned byte.
_SNORM_ONE: Final = 127
_UNORM_ONE: Final = 255


def _by_component(b: Rewriter, call: ir.BuiltinCall) -> Value | None:
    if call.type.width == 1:
        return None
    results: list[Value] = []
    for index in range(call.type.width):
        parts = tuple(b.component(argument, index) for argument in call.arguments)
        results.append(b.add(ir.BuiltinCall(call.function, parts[0].type, parts)))
    return b.add(ir.Construct(call.type, tuple(results)))


class ScalarQuantize(CallRewrite):
    """`quantizeToF16(v)` becomes `vec2(quantizeToF16(v.x), quantizeToF16(v.y))`."""

    WANTS: ClassVar[Subjects] = [fn.QUANTIZE_TO_F16]

    def call(self, call: ir.BuiltinCall) -> Value | None:
        return _by_component(self.b, call)


class ScalarMinMax(CallRewrite):
    """`min(a, b)` becomes `vec2(min(a.x, b.x), min(a.y, b.y))`, and likewise `max` and `clamp`."""

    WANTS: ClassVar[Subjects] = [fn.MIN, fn.MAX, fn.CLAMP]

    def call(self, call: ir.BuiltinCall) -> Value | None:
        return _by_component(self.b, call)


class HalfSaturate(CallRewrite):
    """On f16 vectors, `clamp(v, 0, 1)`, and so `saturate`, becomes `min(max(v, 0), 1)`."""

    WANTS: ClassVar[Subjects] = [fn.CLAMP]

    def call(self, call: ir.BuiltinCall) -> Value | None:
        if call.type.kind is not F16_KIND or call.type.width == 1:
            return None
        value, low, high = call.arguments
        return self.b.apply(fn.MIN, self.b.apply(fn.MAX, value, low), high)


class NormalizedBytes(CallRewrite):
    """`pack4x8unorm(v)` becomes `pack4xU8(vec4u(floor(0.5 + 255 * saturate(v))))`, and so on.

    The formulas are those of WGSL § "Data Packing Built-in Functions" and the section after it.
    """

    WANTS: ClassVar[Subjects] = [
        fn.PACK_4X8_SNORM,
        fn.PACK_4X8_UNORM,
        fn.UNPACK_4X8_SNORM,
        fn.UNPACK_4X8_UNORM,
    ]

    def call(self, call: ir.BuiltinCall) -> Value | None:
        b, function = self.b, call.function
        is_signed = function is fn.PACK_4X8_SNORM or function is fn.UNPACK_4X8_SNORM
        one = _SNORM_ONE if is_signed else _UNORM_ONE
        integers = types.vector(I32_KIND if is_signed else U32_KIND, 4)
        if function is fn.PACK_4X8_SNORM or function is fn.PACK_4X8_UNORM:
            value = clamped(b, call.arguments[0], -1 if is_signed else 0, 1)
            half = arithmetic.from_floats(value.type, [0.5] * 4)
            rounded = b.apply(fn.FLOOR, b.binary(ADD, half, b.with_number(MULTIPLY, value, one)))
            pack = fn.PACK_4X_I8 if is_signed else fn.PACK_4X_U8
            return b.builtin(pack, U32, b.convert(rounded, integers))
        unpack = fn.UNPACK_4X_I8 if is_signed else fn.UNPACK_4X_U8
        whole = b.convert(b.builtin(unpack, integers, *call.arguments), call.type)
        value = b.with_number(DIVIDE, whole, one)
        return b.apply(fn.MAX, value, number(call.type, -1)) if is_signed else value


class SignBits(Rewrite):
    """On floats, `-x` flips the sign bit and `abs(x)` clears it. An f16 goes through f32.

    The `length` of a scalar and the `distance` between two are absolute values too.
    """

    WANTS: ClassVar[Subjects] = [ir.Unary, fn.ABS, fn.LENGTH, fn.DISTANCE]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        kind = instruction.type.kind
        if not kind.is_float or kind.bits > F32_KIND.bits:  # Only what an f32 can hold.
            return None
        if isinstance(instruction, ir.Unary):
            return self.masked(instruction.operand, XOR, _SIGN_BIT)
        assert isinstance(instruction, ir.BuiltinCall)
        function, value = instruction.function, instruction.arguments[0]
        if function is not fn.ABS and value.type.width > 1:
            return None
        if function is fn.DISTANCE:
            value = self.b.binary(SUBTRACT, value, instruction.arguments[1])
        return self.masked(value, AND, _SIGN_BIT - 1)

    def masked(self, value: Value, operator: BinaryOperator, mask: int) -> Value:
        b, width = self.b, value.type.width
        single = types.vector(F32_KIND, width)
        bits = b.bitcast(b.convert(value, single), types.vector(U32_KIND, width))
        return b.convert(b.bitcast(b.with_number(operator, bits, mask), single), value.type)
