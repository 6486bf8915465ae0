"""Simple arguments about how large an integer can be, by which needless checks are left out.

(i & 3) * 2 + 1    is at most 7
u % 10             is at most 9
i % 10             may be negative, which as unsigned is vast
"""

from __future__ import annotations

from operator import mul

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    ADD,
    AND,
    DIVIDE,
    MULTIPLY,
    REMAINDER,
    SHIFT_LEFT,
    SHIFT_RIGHT,
)
from tint_py.core.evaluation.constants import Constant, Int, Value, ints
from tint_py.core.native import i64
from tint_py.ir import nodes as ir

_DEPTH: Final = 5  # How many operations back to look. Each may double the work.


def maximum(value: Value, depth: int = _DEPTH) -> int:
    """A bound on an integer, or on each component of a vector of them, taken as unsigned."""
    value = ir.current(value)
    unknown = value.type.kind.mask
    if isinstance(value, Int):
        return value.value & unknown
    if isinstance(value, Constant):
        return max([part & unknown for part in ints(value)])
    if isinstance(value, ir.Reinterpreted):
        value = value.value
    if isinstance(value, ir.Load):
        return value.maximum
    return min(unknown, _from_operands(value, depth - 1)) if depth else unknown


def _from_operands(instruction: Value, depth: int) -> int:
    if isinstance(instruction, ir.Binary):
        return _from_binary(instruction, depth)
    if isinstance(instruction, ir.Convert):
        return _carried_over(instruction.value, instruction, depth)
    if isinstance(instruction, ir.Extract):
        return _carried_over(instruction.composite, instruction, depth)
    if isinstance(instruction, ir.BuiltinCall):
        arguments = instruction.arguments
        if instruction.function is fn.BITCAST:
            return _carried_over(arguments[0], instruction, depth)
        if instruction.function is fn.MIN and instruction.type.kind.is_unsigned:
            return min(maximum(arguments[0], depth), maximum(arguments[1], depth))
    return instruction.type.kind.mask


def _carried_over(source: Value, result: Value, depth: int) -> int:
    """A bound holds of the same bits in another integer. Nothing is known at another width."""
    given, kind = source.type.kind, result.type.kind
    has_same_bits = source.type.width and given.is_integer and given.bits == kind.bits
    return maximum(source, depth) if has_same_bits else kind.mask


def _from_binary(binary: ir.Binary, depth: int) -> int:
    operator, kind = binary.operator, binary.type.kind
    left = maximum(binary.left, depth)
    if left == kind.mask and (operator is ADD or operator is MULTIPLY or operator is SHIFT_LEFT):
        return left
    right = maximum(binary.right, depth)
    if operator is AND:
        return min(left, right)
    if operator is ADD:
        return left + right
    if operator is MULTIPLY:
        if left and right == kind.mask:
            return right
        is_small = (left >> 32 | right >> 30) == 0  # Then the product fits in an `i64`.
        return i64(left) * right if is_small else int(mul(left, right))
    if operator is SHIFT_LEFT:
        return left << min(right, kind.bits - 1)
    if isinstance(binary.right, Int) and right > 0 and max(left, right) <= kind.greatest:
        if operator is REMAINDER:
            return min(left, right - 1)
        if operator is DIVIDE:
            return divmod(left, right)[0]
        if operator is SHIFT_RIGHT:
            return left >> (right & kind.bits - 1)
    return kind.mask
