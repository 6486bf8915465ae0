"""WGSL's arithmetic on constants: wrapping, rounding, overflow, conversions and operators.

WGSL § "Integer Types", § "Floating Point Evaluation" and § "Floating Point Conversion".
"""

from __future__ import annotations

import math
from operator import mul

from tint_py.core.annotations import Final
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    COMPLEMENT,
    DIVIDE,
    EQUAL,
    GREATER,
    GREATER_EQUAL,
    LESS,
    LESS_EQUAL,
    LOGICAL_AND,
    LOGICAL_OR,
    MULTIPLY,
    NOT,
    NOT_EQUAL,
    OR,
    SHIFT_RIGHT,
    SUBTRACT,
    XOR,
    BinaryOperator,
    UnaryOperator,
    is_division,
    is_shift,
)
from tint_py.core.diagnostics.suggestions import largest_float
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
    integer,
    spell,
)
from tint_py.core.typesystem.kinds import BOOL_KIND, F32_KIND, F64_KIND, I32_KIND, U32_KIND, Kind
from tint_py.core.typesystem.types import Matrix, Type, component_type, scalar, vector

_PYTHON_FLOAT_BITS: Final = 64
_LAST_BIT_IS_ONE: Final = 2.0**52
# A shift this long has moved every bit out of an abstract integer, so no longer one is computed.
_LONGEST_SHIFT: Final = 64


class EvaluationError(Exception):
    """A constant expression has no value. The resolver adds the position."""

    def __init__(self, message: str, help: str = "") -> None:
        super().__init__(message)
        self.help = help


def not_finite(message: str, kind: Kind) -> EvaluationError:
    return EvaluationError(message, largest_float(kind.name))


def _unrepresentable(value: object, kind: Kind) -> EvaluationError:
    message = f"the value {value} cannot be represented as '{kind.name}'"
    return not_finite(message, kind) if kind.is_float else EvaluationError(message)


def fit(value: float, kind: Kind) -> float:
    """Round an intermediate result to the nearest value of a floating point type."""
    if not abs(value) < kind.overflow:
        raise _unrepresentable(value, kind)
    return value if kind.bits == _PYTHON_FLOAT_BITS else _round(value, kind.epsilon, kind.tiniest)


def _round(value: float, epsilon: float, least: float) -> float:
    """Round to a shorter format, with ties to even, at a fraction of the cost of `struct`.

    Adding a double whose last bit is worth one step makes the hardware round to that step. For a
    normal number this is Veltkamp's splitting.
    """
    if abs(value) * epsilon >= least:
        large = value * (epsilon * _LAST_BIT_IS_ONE) + value
        return large + (value - large)
    offset = 1.5 * _LAST_BIT_IS_ONE * least
    return math.copysign(value + offset - offset, value)


def narrow(value: float, kind: Kind) -> float:
    """Convert to a floating point type. Unlike `fit`, nothing past its range rounds into it."""
    if abs(value) > kind.largest:
        raise _unrepresentable(value, kind)
    return fit(value, kind)


def in_range(value: int, kind: Kind) -> bool:
    """By shifts, since the compiled build is slow to compare with the limits of 64 bits."""
    return -1 <= value >> (kind.bits - 1) <= 0 if kind.is_signed else value >> kind.bits == 0


def wrap(value: int, kind: Kind) -> int:
    """Concrete integers wrap around; abstract ones must not overflow."""
    if in_range(value, kind):
        return value
    if kind.is_abstract:
        raise _unrepresentable(value, kind)
    return ((value - kind.least) & kind.mask) + kind.least


def saturation_range(source: Kind, target: Kind) -> tuple[int, int]:
    """The extreme integers of the target kind that the floating point source can represent."""
    low, high = target.least, target.greatest
    if source.exponent_limit <= target.bits:
        low, high = max(low, -int(source.largest)), min(high, int(source.largest))
    excess = max(high.bit_length() - source.precision, 0)
    return low, high >> excess << excess


def divide(a: float, b: float, kind: Kind) -> float:
    if b == 0.0:
        raise not_finite("division by zero has no finite value", kind)
    return fit(a / b, kind)


def dot(a: list[float], b: list[float], kind: Kind) -> float:
    total = 0.0
    for index in range(len(a)):
        total = fit(total + fit(a[index] * b[index], kind), kind)
    return total


def from_floats(type: Type, values: list[float]) -> Constant:
    element = scalar(type.kind)
    return assemble(type, [Float(element, fit(value, type.kind)) for value in values])


def from_ints(type: Type, values: list[int]) -> Constant:
    element = scalar(type.kind)
    return assemble(type, [Int(element, wrap(value, type.kind)) for value in values])


def convert(constant: Constant, target: Type) -> Constant:
    """Convert to a type of the same shape, as a value constructor or automatic conversion does."""
    if constant.type is target:
        return constant
    if isinstance(constant, Composite):
        if target.width:
            return Composite(target, [convert(e, scalar(target.kind)) for e in constant.elements])
        return convert_nested(constant, target, {})
    kind = target.kind
    if isinstance(constant, Float):
        if kind.is_float:
            return Float(target, narrow(constant.value, kind))
        if kind is BOOL_KIND:
            return boolean(constant.value != 0.0)
        low, high = saturation_range(constant.type.kind, kind)
        return Int(target, max(low, min(high, int(constant.value))))
    value = int_value(constant)
    if kind.is_float:
        if constant.type.kind.is_native and kind.bits < _PYTHON_FLOAT_BITS:
            value = _round_to_odd(value)
        return Float(target, narrow(float(value), kind))
    if kind is BOOL_KIND:
        return boolean(value != 0)
    if constant.type.is_abstract and not in_range(value, kind):
        raise _unrepresentable(value, kind)
    return integer(target, wrap(value, kind))


def rounded_into_range(constant: Constant, kind: Kind) -> Constant:
    """Each float that is past the largest of a kind, but rounds to it, becomes it."""
    if isinstance(constant, Composite):
        return Composite(constant.type, [rounded_into_range(e, kind) for e in constant.elements])
    if isinstance(constant, Float) and kind.largest < abs(constant.value) < kind.overflow:
        return Float(constant.type, math.copysign(kind.largest, constant.value))
    return constant


def _round_to_odd(value: int) -> int:
    """An integer that a double holds, and that rounds to a shorter float as the given one does."""
    excess = max(abs(value).bit_length() - F64_KIND.precision, 0)
    kept = value >> excess
    return (kept | int(kept << excess != value)) << excess


def convert_nested(
    constant: Constant, target: Type, done: dict[tuple[Constant, Type], Constant]
) -> Constant:
    """Parts in `done` convert once: many constants can share one, and each can hold it twice."""
    if target.width:
        return convert(constant, target)
    if (constant, target) not in done:
        parts = enumerate(components(constant))
        converted = [convert_nested(part, component_type(target, i), done) for i, part in parts]
        done[constant, target] = Composite(target, converted)
    return done[constant, target]


def to_bytes(constant: Constant) -> bytes:
    import struct

    kind = constant.type.kind
    if isinstance(constant, Float):
        return struct.pack("<" + kind.code, constant.value)
    if isinstance(constant, Int):
        if kind.is_abstract:  # It has the bits of whichever 32-bit integer holds it.
            kind = I32_KIND if constant.value < 0 else U32_KIND
        if not in_range(constant.value, kind):
            raise _unrepresentable(constant.value, kind)
        return struct.pack("<" + kind.code, constant.value)
    return b"".join([to_bytes(part) for part in components(constant)])


def from_bytes(type: Type, data: bytes) -> Constant:
    import struct

    numbers = struct.unpack(f"<{type.width}{type.kind.code}", data)
    return (
        from_floats(type, list(numbers)) if type.kind.is_float else from_ints(type, list(numbers))
    )


def unary(operator: UnaryOperator, operand: Constant) -> Constant:
    type = operand.type
    if isinstance(operand, Float):
        return Float(type, -operand.value)
    if isinstance(operand, Int):
        if operator is NOT:
            return boolean(not operand.value)
        if operator is COMPLEMENT:
            return Int(type, wrap(~operand.value, type.kind))
        # The most negative integer is its own negation, even an abstract one.
        return Int(type, -operand.value) if in_range(-operand.value, type.kind) else operand
    return Composite(type, [unary(operator, part) for part in components(operand)])


def binary(operator: BinaryOperator, left: Constant, right: Constant, result: Type) -> Constant:
    if isinstance(left, Int) and isinstance(right, Int):
        return Int(result, _integer_binary(operator, left, right.value))
    if isinstance(left, Float) and isinstance(right, Float):
        if result.kind is BOOL_KIND:
            return boolean(_holds(operator, compare(left, right)))
        return Float(result, _float_binary(operator, left.value, right.value, result.kind))
    if operator is MULTIPLY and left.type.width != 1 and right.type.width != 1:
        if isinstance(left.type, Matrix):
            return _matrix_product(left, right, result)
        if isinstance(right.type, Matrix):
            row = floats(left)
            return from_floats(
                result, [dot(row, floats(c), result.kind) for c in components(right)]
            )
    lefts, rights = components(left), components(right)
    element = component_type(result, 0)
    parts = [
        binary(operator, lefts[min(i, len(lefts) - 1)], rights[min(i, len(rights) - 1)], element)
        for i in range(max(len(lefts), len(rights)))
    ]
    return Composite(result, parts)


def transpose(columns: list[Constant]) -> list[Constant]:
    row = vector(columns[0].type.kind, len(columns))
    indices = range(columns[0].type.width)
    return [Composite(row, [components(column)[i] for column in columns]) for i in indices]


def _matrix_product(left: Constant, right: Constant, result: Type) -> Constant:
    if isinstance(result, Matrix):
        return Composite(
            result, [_matrix_product(left, c, result.element) for c in components(right)]
        )
    rows = transpose(components(left))
    return from_floats(result, [dot(floats(row), floats(right), result.kind) for row in rows])


def compare(a: Constant, b: Constant) -> int:
    """Negative, zero or positive as the scalar `a` is below, equal to or above `b`."""
    if isinstance(a, Float):
        other = float_value(b)
        return -1 if a.value < other else int(a.value > other)
    return int_value(a) - int_value(b)


def _holds(comparison: BinaryOperator, order: int) -> bool:
    if order == 0:
        return comparison in (EQUAL, LESS_EQUAL, GREATER_EQUAL)
    if order < 0:
        return comparison in (NOT_EQUAL, LESS, LESS_EQUAL)
    return comparison in (NOT_EQUAL, GREATER, GREATER_EQUAL)


def _float_binary(operator: BinaryOperator, a: float, b: float, kind: Kind) -> float:
    if operator is ADD:
        return fit(a + b, kind)
    if operator is SUBTRACT:
        return fit(a - b, kind)
    if operator is MULTIPLY:
        return fit(a * b, kind)
    if operator is DIVIDE:
        return divide(a, b, kind)
    # The quotient must fit, as in Chrome.
    divide(a, b, F32_KIND if kind.bits < F32_KIND.bits else kind)
    return fit(math.fmod(a, b), kind)


def _integer_binary(operator: BinaryOperator, left: Int, b: int) -> int:
    a, kind = left.value, left.type.kind
    if operator is ADD:
        return wrap(a + b, kind)
    if operator is SUBTRACT:
        return wrap(a - b, kind)
    if operator is MULTIPLY:
        return wrap(mul(a, b), kind)
    if is_division(operator):
        check_divisor(b)
        whole, rest = divmod(abs(a), abs(b))
        quotient = whole if (a < 0) == (b < 0) else -whole
        if not in_range(quotient, kind):
            raise EvaluationError(f"{spell(left)} {operator} {b} overflows '{left.type.name}'")
        return quotient if operator is DIVIDE else -rest if a < 0 else rest
    if operator in (AND, LOGICAL_AND):
        return a & b
    if operator in (OR, LOGICAL_OR):
        return a | b
    if operator is XOR:
        return a ^ b
    if is_shift(operator):
        if not kind.is_abstract:
            check_shift(b, kind)
        if operator is SHIFT_RIGHT:
            return a >> min(b, _LONGEST_SHIFT)
        shifted = a << min(b, _LONGEST_SHIFT)
        if not in_range(shifted, kind):
            raise EvaluationError(f"{spell(left)} << {b} overflows '{left.type.name}'")
        return shifted
    return int(_holds(operator, a - b))


def check_divisor(divisor: int) -> None:
    if divisor == 0:
        raise EvaluationError("integer division by zero")


def check_shift(amount: int, kind: Kind) -> None:
    if amount >= kind.bits:
        raise EvaluationError(f"cannot shift a {kind.bits}-bit integer by {amount} bits")
