"""Gives integer division, remainder and shifts WGSL's results for every operand.

    a / b     becomes    a / select(b, 1, b == 0 | (a == -2147483648 & b == -1))
    a % b     becomes    a - a / b * b, with that same divisor, if either may be negative
    a << n    becomes    a << (n & 31)

The rules are in WGSL § "Arithmetic Expressions" and § "Bit Expressions".
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    AND,
    DIVIDE,
    EQUAL,
    MULTIPLY,
    OR,
    REMAINDER,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SUBTRACT,
    is_division,
)
from tint_py.core.evaluation.constants import Constant, Value, ints, number
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Subjects


class IntegerArithmetic(Rewrite):
    WANTS: ClassVar[Subjects] = [DIVIDE, REMAINDER, SHIFT_LEFT, SHIFT_RIGHT]
    ESTABLISHES: ClassVar[int] = guarantees.DEFINED_DIVISION

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Binary)
        if not instruction.type.kind.is_integer:
            return None
        if is_division(instruction.operator):
            return self.divide(instruction)
        longest = instruction.type.kind.bits - 1
        if maximum(instruction.right) > longest:
            instruction.right = self.b.with_number(AND, instruction.right, longest)
        return None

    def divide(self, instruction: ir.Binary) -> Value | None:
        b, type = self.b, instruction.type
        left, right = instruction.left, instruction.right
        is_signed = type.kind.is_signed
        # Dividing by 1 instead gives the dividend and a remainder of 0, as WGSL asks.
        if not isinstance(right, Constant) or 0 in ints(right) or -1 in ints(right):
            left, right = b.splat(left, type.width), b.splat(right, type.width)
            undefined = b.with_number(EQUAL, right, 0)
            if is_signed:
                overflows = b.binary(
                    AND,
                    b.with_number(EQUAL, left, type.kind.least),
                    b.with_number(EQUAL, right, -1),
                )
                undefined = b.binary(OR, undefined, overflows)
            right = b.apply(fn.SELECT, right, number(type, 1), undefined)
            instruction.left, instruction.right = left, right
        # Vulkan leaves the remainder of negative operands undefined.
        if (
            instruction.operator is REMAINDER
            and is_signed
            and max(maximum(left), maximum(right)) > type.kind.greatest
        ):
            left, right = b.splat(left, type.width), b.splat(right, type.width)
            return b.binary(
                SUBTRACT, left, b.binary(MULTIPLY, b.binary(DIVIDE, left, right), right)
            )
        return None
