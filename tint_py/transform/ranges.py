"""Simple arguments about how large an integer can be, by which needless checks are left out.

(i & 3) * 2 + 1    is at most 7
u % 10             is at most 9
i % 10             may be negative, which as unsigned is vast
"""

from __future__ import annotations

from operator import mul
from typing import Final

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
from tint_py.core.evaluation.arithmetic import I32_MAX, U32_MAX
from tint_py.core.evaluation.constants import Constant, Int, Value, ints
from tint_py.core.typesystem.types import U32_KIND, is_integer
from tint_py.ir import nodes as ir

MAX_SHIFT: Final = 31
_DEPTH: Final = 5  # How many operations back to look. Each may double the work.


def maximum(value: Value, depth: int = _DEPTH) -> int:
    """A bound on an integer, or on each component of a vector of them, taken as unsigned."""
    value = ir.current(value)
    if isinstance(value, Int):
        return value.value & U32_MAX
    if not value.type.width or not is_integer(value.type.kind):
        return U32_MAX
    if isinstance(value, Constant):
        return max([part & U32_MAX for part in ints(value)])
    if isinstance(value, ir.Reinterpreted):
        value = value.value
    if isinstance(value, ir.Load):
        return value.maximum
    return min(U32_MAX, _from_operands(value, depth - 1)) if depth else U32_MAX


def _from_operands(instruction: Value, depth: int) -> int:
    if isinstance(instruction, ir.Binary):
        return _from_binary(instruction, depth)
    if isinstance(instruction, ir.Convert):
        return maximum(instruction.value, depth)
    if isinstance(instruction, ir.Extract):
        return maximum(instruction.composite, depth)
    if isinstance(instruction, ir.BuiltinCall):
        arguments = instruction.arguments
        if instruction.function is fn.BITCAST:
            return maximum(arguments[0], depth)
        if instruction.function is fn.MIN and instruction.type.kind == U32_KIND:
            return min(maximum(arguments[0], depth), maximum(arguments[1], depth))
    return U32_MAX


def _from_binary(binary: ir.Binary, depth: int) -> int:
    operator, is_unsigned = binary.operator, binary.type.kind == U32_KIND
    left, right = maximum(binary.left, depth), maximum(binary.right, depth)
    if operator is AND:
        return min(left, right)
    if operator is ADD:
        return left + right
    if operator is MULTIPLY:
        return int(mul(left, right))
    if operator is SHIFT_LEFT:
        return left << min(right, MAX_SHIFT)
    if isinstance(binary.right, Int) and right > 0 and (is_unsigned or max(left, right) <= I32_MAX):
        if operator is REMAINDER:
            return min(left, right - 1)
        if operator is DIVIDE:
            return divmod(left, right)[0]
        if operator is SHIFT_RIGHT:
            return left >> (right & MAX_SHIFT)
    return U32_MAX
