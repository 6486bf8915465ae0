"""Loads or stores a cooperative matrix only if all of it lies within its array.

    m = load(&a, offset, stride)
becomes, for eight lines of eight elements,
    if offset + stride * 7 + 8 <= length { m = load(&a, offset, stride) } else { m = zeros }

The test is arranged so that nothing in it overflows. It is the same throughout the subgroup.
"""

from __future__ import annotations

from operator import mul
from typing import ClassVar

from tint_py.core.builtins.operators import (
    AND,
    DIVIDE,
    GREATER_EQUAL,
    LESS_EQUAL,
    NOT_EQUAL,
    SUBTRACT,
)
from tint_py.core.evaluation.constants import Int, Value, u32, zero
from tint_py.core.typesystem.types import VOID, Array
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.ir.native import MatrixAccess
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import Rewrite, Rewriter, Subjects


class RobustMatrices(Rewrite):
    WANTS: ClassVar[Subjects] = [MatrixAccess]
    ESTABLISHES: ClassVar[int] = guarantees.MATRICES_IN_BOUNDS

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.is_needed = not b.options.disable_robustness

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, MatrixAccess)
        b, it = self.b, instruction
        fits = self.fits(it)
        if fits is None:
            return None
        branch = ir.If(fits, it.type)
        b.add(branch)
        with b.inside(branch.blocks[0]):
            result = b.add(
                MatrixAccess(
                    it.matrix, it.place, it.offset, it.stride, it.is_column_major, it.value
                )
            )
            if it.type is not VOID:
                b.add(ir.Yield(result))
        if it.type is not VOID:
            with b.inside(branch.blocks[1]):
                b.add(ir.Yield(zero(it.type)))
        return branch

    def fits(self, it: MatrixAccess) -> Value | None:
        """None if it is known to."""
        b, array, stride = self.b, it.place.type, it.stride
        assert isinstance(array, Array)
        line = it.matrix.line_length(it.is_column_major, array)
        steps = it.matrix.lines(it.is_column_major) - 1
        may_overlap = it.value is not None and not (isinstance(stride, Int) and stride.value)
        furthest = maximum(it.offset) + mul(maximum(stride), steps) + line
        if furthest <= array.count and not may_overlap:
            return None
        length = u32(array.count) if array.count else b.array_length(it.place)
        last_start = b.with_number(SUBTRACT, length, line)  # Of any line.
        fits = b.binary(LESS_EQUAL, it.offset, last_start)
        if array.count < line:
            fits = b.binary(AND, fits, b.with_number(GREATER_EQUAL, length, line))
        if steps:
            widest = b.with_number(DIVIDE, b.binary(SUBTRACT, last_start, it.offset), steps)
            fits = b.binary(AND, fits, b.binary(LESS_EQUAL, stride, widest))
        return b.binary(AND, fits, b.with_number(NOT_EQUAL, stride, 0)) if may_overlap else fits
