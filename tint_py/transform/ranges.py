"""Simple arguments about how large an integer can be, by which needless checks are left out."""

from __future__ import annotations

from typing import Final

from tint_py.core.arithmetic import I32_MAX, U32_MAX
from tint_py.core.constants import Constant, Int, Value, ints
from tint_py.core.types import U32_KIND, is_integer
from tint_py.ir import nodes as ir

_DEPTH: Final = 5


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
    op, name, operands = instruction.op, instruction.name, instruction.operands
    is_unsigned = instruction.type.kind == U32_KIND
    if op in (ir.COPY, ir.CONVERT, ir.EXTRACT) or name == "bitcast":
        return maximum(operands[0], depth)
    if name == "&" or (name == "min" and is_unsigned):
        return min(maximum(operands[0], depth), maximum(operands[1], depth))
    if op != ir.BINARY:
        return U32_MAX
    left, right = maximum(operands[0], depth), maximum(operands[1], depth)
    if name == "+":
        return left + right
    if name == "*":
        return left * right
    if isinstance(operands[1], Int) and right > 0 and (is_unsigned or max(left, right) <= I32_MAX):
        if name == "%":
            return min(left, right - 1)
        if name == "/":
            return left // right
        if name == ">>":
            return left >> (right & 31)
    return U32_MAX
