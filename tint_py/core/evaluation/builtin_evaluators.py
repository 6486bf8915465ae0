"""Constant evaluation of the `@const` built-in functions.

Formulas round after each step, so that an intermediate overflow is an error, as WGSL requires.
"""

from __future__ import annotations

import math
from collections.abc import Callable

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import ADD, MULTIPLY, NEGATE, SUBTRACT
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.arithmetic import (
    EvaluationError,
    compare,
    divide,
    dot,
    fit,
    from_floats,
    from_ints,
    narrow,
)
from tint_py.core.evaluation.constants import (
    Composite,
    Constant,
    Float,
    Int,
    assemble,
    boolean,
    components,
    float_value,
    floats,
    int_value,
    ints,
    number,
    spell,
)
from tint_py.core.native import i64
from tint_py.core.typesystem.kinds import F16_KIND, F32_KIND, Kind
from tint_py.core.typesystem.types import Type, component_type, scalar, vector

Evaluator = Callable[[list[Constant], Type], Constant]


def evaluate(function: Builtin, arguments: list[Constant], result: Type) -> Constant:
    try:
        whole = _WHOLE_VALUE.get(function)
        if whole is not None:
            return whole(arguments, result)
        if result.width == 1:
            return _scalar(function, arguments, result)
        lanes = [components(argument) for argument in arguments]
        element = scalar(result.kind)
        parts = [
            _scalar(function, [lane[min(i, len(lane) - 1)] for lane in lanes], element)
            for i in range(result.width)
        ]
        return Composite(result, parts)
    except (ValueError, ZeroDivisionError, OverflowError):
        call = f"{function.name}({', '.join([spell(argument) for argument in arguments])})"
        raise EvaluationError(f"{call} has no finite value") from None


def _scalar(function: Builtin, arguments: list[Constant], result: Type) -> Constant:
    """One component of a component-wise function."""
    first = arguments[0]
    kind = result.kind
    if isinstance(first, Float):
        one_argument = _FLOAT_FUNCTIONS.get(function)
        if one_argument is not None:
            return Float(result, fit(one_argument(first.value), kind))
    elif function in _INTEGER_FUNCTIONS:
        return Int(
            result, arithmetic.wrap(_INTEGER_FUNCTIONS[function](int_value(first), kind), kind)
        )
    if function is fn.SELECT:
        return arguments[int_value(arguments[2])]
    if function is fn.ABS:
        return arithmetic.unary(NEGATE, first) if int_value(first) < 0 else first
    if function is fn.MIN:
        return _min(first, arguments[1])
    if function is fn.MAX:
        return _max(first, arguments[1])
    if function is fn.CLAMP:
        return _min(_max(first, arguments[1]), arguments[2])
    if function is fn.LDEXP:
        return Float(result, fit(math.ldexp(float_value(first), int_value(arguments[1])), kind))
    if kind.is_float:
        return Float(
            result, fit(_formula(function, [float_value(a) for a in arguments], kind), kind)
        )
    return Int(
        result, arithmetic.wrap(_bit_field(function, [int_value(a) for a in arguments], kind), kind)
    )


def _min(a: Constant, b: Constant) -> Constant:
    return b if compare(b, a) < 0 else a


def _max(a: Constant, b: Constant) -> Constant:
    return b if compare(a, b) < 0 else a


def _saturate(x: float) -> float:
    return min(max(x, 0.0), 1.0)


def _formula(function: Builtin, values: list[float], kind: Kind) -> float:
    a, b = values[0], values[1]
    if function is fn.ATAN2:
        return math.atan2(a, b)
    if function is fn.POW:
        if a < 0.0 or (a == 0.0 and b <= 0.0):
            raise ValueError  # Outside the domain of exp2(b * log2(a)).
        return math.pow(a, b)
    if function is fn.STEP:
        return 1.0 if a <= b else 0.0
    c = values[2]
    if function is fn.FMA:
        return fit(a * b, kind) + c
    if function is fn.MIX:
        return fit(a * fit(1.0 - c, kind), kind) + fit(b * c, kind)
    assert function is fn.SMOOTHSTEP
    t = _saturate(divide(fit(c - a, kind), fit(b - a, kind), kind))
    return fit(t * t, kind) * fit(3.0 - 2.0 * t, kind)


def _bit_field(function: Builtin, values: list[int], kind: Kind) -> int:
    offset, count = values[-2], values[-1]
    mask = (1 << count) - 1
    if function is fn.INSERT_BITS:
        return values[0] & ~(mask << offset) | (values[1] & mask) << offset
    field = values[0] >> offset & mask
    return _sign_extend(field, count) if kind.is_signed and count else field


def _sign_extend(field: int, bits: int) -> int:
    return field - (1 << bits) if field >> (bits - 1) else field


_FLOAT_FUNCTIONS: Final[dict[Builtin, Callable[[float], float]]] = {
    fn.ABS: math.fabs,
    fn.ACOS: math.acos,
    fn.ACOSH: math.acosh,
    fn.ASIN: math.asin,
    fn.ASINH: math.asinh,
    fn.ATAN: math.atan,
    fn.ATANH: math.atanh,
    fn.CEIL: lambda x: float(math.ceil(x)),
    fn.COS: math.cos,
    fn.COSH: math.cosh,
    fn.DEGREES: math.degrees,
    fn.EXP: math.exp,
    fn.EXP2: math.exp2,
    fn.FLOOR: lambda x: float(math.floor(x)),
    fn.FRACT: lambda x: x - float(math.floor(x)),
    fn.INVERSE_SQRT: lambda x: 1.0 / math.sqrt(x),
    fn.LOG: math.log,
    fn.LOG2: math.log2,
    fn.QUANTIZE_TO_F16: lambda x: narrow(x, F16_KIND),
    fn.RADIANS: math.radians,
    fn.ROUND: lambda x: float(round(x)),
    fn.SATURATE: _saturate,
    fn.SIGN: lambda x: math.copysign(1.0, x) if x else 0.0,
    fn.SIN: math.sin,
    fn.SINH: math.sinh,
    fn.SQRT: math.sqrt,
    fn.TAN: math.tan,
    fn.TANH: math.tanh,
    fn.TRUNC: lambda x: math.modf(x)[1],
}

_INTEGER_FUNCTIONS: Final[dict[Builtin, Callable[[int, Kind], int]]] = {
    fn.COUNT_LEADING_ZEROS: lambda e, kind: kind.bits - (e & kind.mask).bit_length(),
    fn.COUNT_ONE_BITS: lambda e, kind: (e & kind.mask).bit_count(),
    fn.COUNT_TRAILING_ZEROS: lambda e, kind: (e & -e).bit_length() - 1 if e else kind.bits,
    fn.FIRST_LEADING_BIT: lambda e, kind: (~e if e < 0 else e).bit_length() - 1,
    fn.FIRST_TRAILING_BIT: lambda e, kind: (e & -e).bit_length() - 1,
    fn.REVERSE_BITS: lambda e, kind: int(f"{e & kind.mask:0{kind.bits}b}"[::-1], 2),
    fn.SIGN: lambda e, kind: int(e > 0) - int(e < 0),
}


def _norm(values: list[float], kind: Kind) -> float:
    return abs(values[0]) if len(values) == 1 else fit(math.sqrt(dot(values, values, kind)), kind)


def _length(arguments: list[Constant], result: Type) -> Constant:
    return Float(result, _norm(floats(arguments[0]), result.kind))


def _distance(arguments: list[Constant], result: Type) -> Constant:
    return _length(
        [arithmetic.binary(SUBTRACT, arguments[0], arguments[1], arguments[0].type)], result
    )


def _normalize(arguments: list[Constant], result: Type) -> Constant:
    values = floats(arguments[0])
    length = _norm(values, result.kind)
    return from_floats(result, [value / length for value in values])


def _dot(arguments: list[Constant], result: Type) -> Constant:
    total = number(result, 0)
    for product in components(
        arithmetic.binary(MULTIPLY, arguments[0], arguments[1], arguments[0].type)
    ):
        total = arithmetic.binary(ADD, total, product, result)
    return total


def _cross(arguments: list[Constant], result: Type) -> Constant:
    a, b = floats(arguments[0]), floats(arguments[1])
    pairs = [(1, 2), (2, 0), (0, 1)]
    return from_floats(result, [dot([a[i], -a[j]], [b[j], b[i]], result.kind) for i, j in pairs])


def _expand_determinant(columns: list[list[float]], kind: Kind) -> float:
    if len(columns) == 1:
        return columns[0][0]
    cofactors: list[float] = []
    for index in range(len(columns)):
        minor = [column[1:] for other, column in enumerate(columns) if other != index]
        cofactors.append(_expand_determinant(minor, kind) * (-1.0 if index & 1 else 1.0))
    return dot([column[0] for column in columns], cofactors, kind)


def _determinant(arguments: list[Constant], result: Type) -> Constant:
    columns = [floats(column) for column in components(arguments[0])]
    return Float(result, _expand_determinant(columns, result.kind))


def _face_forward(arguments: list[Constant], result: Type) -> Constant:
    facing = dot(floats(arguments[1]), floats(arguments[2]), result.kind) < 0.0
    return arguments[0] if facing else arithmetic.unary(NEGATE, arguments[0])


def _reflect(arguments: list[Constant], result: Type) -> Constant:
    incident, normal, kind = floats(arguments[0]), floats(arguments[1]), result.kind
    scale = fit(2.0 * dot(normal, incident, kind), kind)
    return from_floats(
        result, [i - fit(scale * n, kind) for i, n in zip(incident, normal, strict=True)]
    )


def _refract(arguments: list[Constant], result: Type) -> Constant:
    incident, normal, kind = floats(arguments[0]), floats(arguments[1]), result.kind
    eta = float_value(arguments[2])
    cosine = dot(normal, incident, kind)
    sine_squared = fit(1.0 - fit(cosine * cosine, kind), kind)
    k = fit(1.0 - fit(fit(eta * eta, kind) * sine_squared, kind), kind)
    if k < 0.0:
        return number(result, 0)
    scale = fit(fit(eta * cosine, kind) + fit(math.sqrt(k), kind), kind)
    pairs = zip(incident, normal, strict=True)
    return from_floats(result, [dot([eta, -scale], [i, n], kind) for i, n in pairs])


def _modf(arguments: list[Constant], result: Type) -> Constant:
    parts = [math.modf(value) for value in floats(arguments[0])]
    fractions = from_floats(arguments[0].type, [part[0] for part in parts])
    return Composite(result, [fractions, from_floats(fractions.type, [part[1] for part in parts])])


def _frexp(arguments: list[Constant], result: Type) -> Constant:
    parts = [math.frexp(value) for value in floats(arguments[0])]
    fractions = from_floats(arguments[0].type, [part[0] for part in parts])
    exponents = from_ints(component_type(result, 1), [part[1] for part in parts])
    return Composite(result, [fractions, exponents])


def _low(value: int, bits: int) -> int:
    return value & (1 << bits) - 1


def _starts(bits: int) -> list[int]:
    """The lowest bit of each field in a word."""
    return list(range(0, 32, bits))


def _pack(fields: list[int], result: Type) -> Constant:
    bits: int = 32 // i64(len(fields))
    return Int(
        result,
        sum([_low(f, bits) << start for f, start in zip(fields, _starts(bits), strict=True)]),
    )


def _unpack(packed: Constant, count: int, signed: bool) -> list[int]:
    bits: int = 32 // i64(count)
    fields = [_low(int_value(packed) >> start, bits) for start in _starts(bits)]
    return [_sign_extend(field, bits) for field in fields] if signed else fields


def _pack_normalized(low: float, scale: float) -> Evaluator:
    return lambda arguments, result: _pack(
        [math.floor(0.5 + scale * min(1.0, max(low, e))) for e in floats(arguments[0])], result
    )


def _pack_clamped(low: int, high: int) -> Evaluator:
    return lambda arguments, result: _pack(
        [min(high, max(low, e)) for e in ints(arguments[0])], result
    )


def _unpack_normalized(signed: bool, scale: float) -> Evaluator:
    return lambda arguments, result: from_floats(
        result, [max(float(e) / scale, -1.0) for e in _unpack(arguments[0], result.width, signed)]
    )


def _unpack_integers(arguments: list[Constant], result: Type) -> Constant:
    return from_ints(result, _unpack(arguments[0], 4, result.kind.is_signed))


def _dot_packed(arguments: list[Constant], result: Type) -> Constant:
    return _dot([_unpack_integers([a], vector(result.kind, 4)) for a in arguments], result)


def _bitcast(arguments: list[Constant], result: Type) -> Constant:
    return arithmetic.from_bytes(result, arithmetic.to_bytes(arguments[0]))


def _pack_halves(arguments: list[Constant], result: Type) -> Constant:
    return _bitcast([arithmetic.convert(arguments[0], vector(F16_KIND, 2))], result)


def _unpack_halves(arguments: list[Constant], result: Type) -> Constant:
    return arithmetic.convert(_bitcast(arguments, vector(F16_KIND, 2)), vector(F32_KIND, 2))


_WHOLE_VALUE: Final[dict[Builtin, Evaluator]] = {
    fn.ALL: lambda arguments, _: boolean(all(ints(arguments[0]))),
    fn.ANY: lambda arguments, _: boolean(any(ints(arguments[0]))),
    fn.BITCAST: _bitcast,
    fn.CROSS: _cross,
    fn.DETERMINANT: _determinant,
    fn.DISTANCE: _distance,
    fn.DOT: _dot,
    fn.DOT_4_I8_PACKED: _dot_packed,
    fn.DOT_4_U8_PACKED: _dot_packed,
    fn.FACE_FORWARD: _face_forward,
    fn.FREXP: _frexp,
    fn.LENGTH: _length,
    fn.MODF: _modf,
    fn.NORMALIZE: _normalize,
    fn.PACK_2X16_FLOAT: _pack_halves,
    fn.PACK_2X16_SNORM: _pack_normalized(-1.0, 32767.0),
    fn.PACK_2X16_UNORM: _pack_normalized(0.0, 65535.0),
    fn.PACK_4X8_SNORM: _pack_normalized(-1.0, 127.0),
    fn.PACK_4X8_UNORM: _pack_normalized(0.0, 255.0),
    fn.PACK_4X_I8: lambda arguments, result: _pack(ints(arguments[0]), result),
    fn.PACK_4X_U8: lambda arguments, result: _pack(ints(arguments[0]), result),
    fn.PACK_4X_I8_CLAMP: _pack_clamped(-128, 127),
    fn.PACK_4X_U8_CLAMP: _pack_clamped(0, 255),
    fn.REFLECT: _reflect,
    fn.REFRACT: _refract,
    fn.TRANSPOSE: lambda arguments, result: assemble(
        result, arithmetic.transpose(components(arguments[0]))
    ),
    fn.UNPACK_2X16_FLOAT: _unpack_halves,
    fn.UNPACK_2X16_SNORM: _unpack_normalized(True, 32767.0),
    fn.UNPACK_2X16_UNORM: _unpack_normalized(False, 65535.0),
    fn.UNPACK_4X8_SNORM: _unpack_normalized(True, 127.0),
    fn.UNPACK_4X8_UNORM: _unpack_normalized(False, 255.0),
    fn.UNPACK_4X_I8: _unpack_integers,
    fn.UNPACK_4X_U8: _unpack_integers,
}
