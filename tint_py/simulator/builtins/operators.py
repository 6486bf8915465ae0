"""WGSL's operators and conversions, on arrays. NumPy's integers wrap as WGSL's do."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

import numpy as np

from tint_py.core.builtins import operators as op
from tint_py.core.evaluation.arithmetic import saturation_range
from tint_py.core.typesystem.types import Type
from tint_py.simulator.values import DTYPES, Data, Numbers, unsigned


def total(numbers: Numbers) -> Data:
    """The sum along the first axis, in order, and rounded at each step as a shader's would be."""
    return reduce(np.add, numbers)


def _multiply(left: Numbers, right: Numbers) -> Data:
    match left.ndim - 1, right.ndim - 1:  # 1 for a vector, and 2 for a matrix of columns.
        case 2, 1:
            return total(left * right[:, None])
        case 1, 2:
            return total((left * right).swapaxes(0, 1))
        case 2, 2:
            return total(left[:, None] * right.swapaxes(0, 1)[:, :, None])
    return left * right


def _top_bit(integers: Numbers) -> int:
    return 8 * integers.itemsize - 1


def _divide(left: Numbers, right: Numbers) -> Data:
    """WGSL § "Arithmetic Expressions": integers truncate, and take a divisor of 0 as 1."""
    if left.dtype.kind == "f":
        return left / right
    if left.dtype.kind == "u":
        return left // np.maximum(right, 1)
    magnitude = _divide(unsigned(np.abs(left)), unsigned(np.abs(right)))
    sign = (left ^ right) >> _top_bit(left) | 1
    return magnitude.view(left.dtype) * sign


def _remainder(left: Numbers, right: Numbers) -> Data:
    if left.dtype.kind == "f":
        return left - right * np.trunc(left / right)
    right = right | (right == 0)
    return left - right * _divide(left, right)


UNARY: dict[op.UnaryOperator, Callable[[Numbers], Data]] = {
    op.NEGATE: np.negative,
    op.COMPLEMENT: np.invert,
    op.NOT: np.invert,
}

BINARY: dict[op.BinaryOperator, Callable[[Numbers, Numbers], Data]] = {
    op.ADD: np.add,
    op.SUBTRACT: np.subtract,
    op.MULTIPLY: _multiply,
    op.DIVIDE: _divide,
    op.REMAINDER: _remainder,
    op.EQUAL: np.equal,
    op.NOT_EQUAL: np.not_equal,
    op.LESS: np.less,
    op.LESS_EQUAL: np.less_equal,
    op.GREATER: np.greater,
    op.GREATER_EQUAL: np.greater_equal,
    op.AND: np.bitwise_and,
    op.OR: np.bitwise_or,
    op.XOR: np.bitwise_xor,
    op.SHIFT_LEFT: lambda left, right: left << (right & _top_bit(left)).astype(left.dtype),
    op.SHIFT_RIGHT: lambda left, right: left >> (right & _top_bit(left)).astype(left.dtype),
}


def convert(numbers: Numbers, source: Type, target: Type) -> Numbers:
    if source.kind.is_float and target.kind.is_integer:
        # WGSL § "Floating Point Conversion". A NaN may give anything: here, the least integer.
        low, high = saturation_range(source.kind, target.kind)
        numbers = np.fmin(np.fmax(numbers, float(low)), float(high))
    return numbers.astype(DTYPES[target.kind])


def bitcast(numbers: Numbers, target: Type) -> Numbers:
    dtype = DTYPES[target.kind]
    if dtype.itemsize == numbers.itemsize:
        return numbers.view(dtype)
    recut = np.ascontiguousarray(np.atleast_2d(numbers).T).view(dtype).T
    return recut if target.width > 1 else recut[0]
