"""Gives integer division, remainder and shifts WGSL's results for every operand."""

from __future__ import annotations

from tint_py.core.arithmetic import I32_MAX, I32_MIN
from tint_py.core.constants import Constant, Value, ints, number
from tint_py.core.types import I32_KIND, is_integer
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite


class IntegerArithmetic(Rewrite):
    def ops(self) -> list[int]:
        return [ir.BINARY]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        if not is_integer(instruction.type.kind):
            return None
        operator, operands = instruction.name, instruction.operands
        if operator in ("/", "%"):
            return self.divide(instruction)
        if operator in ("<<", ">>") and maximum(operands[1]) > 31:
            operands[1] = self.b.with_number("&", operands[1], 31)
        return None

    def divide(self, instruction: ir.Instruction) -> Value | None:
        b, type = self.b, instruction.type
        left, right = instruction.operands
        is_signed = type.kind == I32_KIND
        # Dividing by 1 instead gives the dividend and a remainder of 0, as WGSL asks.
        if not isinstance(right, Constant) or 0 in ints(right) or -1 in ints(right):
            left, right = b.splat(left, type.width), b.splat(right, type.width)
            undefined = b.with_number("==", right, 0)
            if is_signed:
                overflows = b.binary(
                    "&", b.with_number("==", left, I32_MIN), b.with_number("==", right, -1)
                )
                undefined = b.binary("|", undefined, overflows)
            right = b.apply("select", [right, number(type, 1), undefined])
            instruction.operands = [left, right]
        # Vulkan leaves the remainder of negative operands undefined.
        if instruction.name == "%" and is_signed and max(maximum(left), maximum(right)) > I32_MAX:
            left, right = b.splat(left, type.width), b.splat(right, type.width)
            return b.binary("-", left, b.binary("*", b.binary("/", left, right), right))
        return None
