"""Simple arguments about how large an integer can be, by which needless checks are left out."""

from __future__ import annotations

from typing import Final

from tint_py.core import functions as fn
from tint_py.core.arithmetic import I32_MAX, U32_MAX
from tint_py.core.constants import Constant, Int, Value, ints
from tint_py.core.operators import ADD, AND, DIVIDE, MULTIPLY, REMAINDER, SHIFT_RIGHT
from tint_py.core.types import U32_KIND, is_integer
from tint_py.ir import nodes as ir

_DEPTH: Final = 5  # How many operations back to look. Each may double the work.


def maximum(value: Value, depth: int = _DEPTH) -> int:
    """A bound on an integer, or on each component of a vector of them, taken as unsigned."""
    if isinstance(value, Int):
        return value.value & U32_MAX
    if not value.type.width or not is_integer(value.type.kind):
        return U32_MAX
    if isinstance(value, Constant):
        return max([part & U32_MAX for part in ints(value)])
    if not isinstance(value, ir.Instruction):
        return U32_MAX
    return min(value.maximum, _from_operands(value, depth - 1)) if depth else value.maximum


def _from_operands(instruction: ir.Instruction, depth: int) -> int:
    if instruction.replacement is not None:
        return maximum(instruction.replacement, depth)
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
        return left * right
    if isinstance(binary.right, Int) and right > 0 and (is_unsigned or max(left, right) <= I32_MAX):
        if operator is REMAINDER:
            return min(left, right - 1)
        if operator is DIVIDE:
            return left // right
        if operator is SHIFT_RIGHT:
            return left >> (right & 31)
    return U32_MAX
