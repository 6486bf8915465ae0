"""Workarounds in arithmetic on integers and bools."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    AND,
    EQUAL,
    LESS,
    OR,
)
from tint_py.core.evaluation.constants import Constant, Value
from tint_py.core.typesystem.kinds import BOOL_KIND
from tint_py.ir import nodes as ir
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Subjects


class BoolVectorLogic(Rewrite):
    """On vectors, `a & b` becomes `select(a, b, a)`, and `a | b` becomes `select(b, a, a)`."""

    WANTS: ClassVar[Subjects] = [AND, OR]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        if instruction.type.kind is not BOOL_KIND or instruction.type.width == 1:
            return None
        assert isinstance(instruction, ir.Binary)
        left, right = instruction.left, instruction.right
        if instruction.operator is AND:
            return self.b.apply(fn.SELECT, left, right, left)
        return self.b.apply(fn.SELECT, right, left, left)


class UnsignedZeroTest(Rewrite):
    """For a u32, `x == 0` and `0 == x` become `x < 1`."""

    WANTS: ClassVar[Subjects] = [EQUAL]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Binary)
        left, right = ir.current(instruction.left), ir.current(instruction.right)
        if left.type.kind.is_unsigned:
            if isinstance(right, Constant) and maximum(right) == 0:
                return self.b.with_number(LESS, left, 1)
            if isinstance(left, Constant) and maximum(left) == 0:
                return self.b.with_number(LESS, right, 1)
        return None
