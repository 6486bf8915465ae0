"""Gives each loop that might not end a 64-bit count of iterations, after which it does."""

from __future__ import annotations

from tint_py.core import functions as fn
from tint_py.core.arithmetic import U32_MAX
from tint_py.core.constants import Value, u32
from tint_py.core.operators import ADD, EQUAL, NOT_EQUAL
from tint_py.core.options import DISABLE_LOOP_BOUNDING
from tint_py.core.types import U32
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Kinds, Rewrite


class BoundLoops(Rewrite):
    def kinds(self) -> Kinds:
        return [] if self.b.options.has(DISABLE_LOOP_BOUNDING) else [ir.Loop]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Loop)
        if instruction.is_finite:
            return None
        b = self.b
        low, high = b.local("iterations_low", U32), b.local("iterations_high", U32)
        b.store(ir.whole(low), u32(0))
        b.store(ir.whole(high), u32(0))
        prologue: ir.Block = []
        with b.inside(prologue):
            next_low = b.with_number(ADD, b.load(ir.whole(low)), 1)
            carry = b.apply(fn.SELECT, [u32(0), u32(1), b.with_number(EQUAL, next_low, 0)])
            next_high = b.binary(ADD, b.load(ir.whole(high)), carry)
            b.store(ir.whole(low), next_low)
            b.store(ir.whole(high), next_high)
            b.break_unless(b.with_number(NOT_EQUAL, next_high, U32_MAX))
        instruction.blocks[0] = prologue + instruction.blocks[0]
        instruction.is_finite = True
        return None
