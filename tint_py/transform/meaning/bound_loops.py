"""Gives each loop that might not end a 64-bit count of iterations, after which it does.

    while !done { work(); }

becomes

    var low = 0xffffffffu;  var high = 0xffffffffu;
    loop {
        low--;  high -= u32(low == 0xffffffffu);
        if high == 0 { break; }
        if done { break; }
        work();
    }

It counts down because a count up from zero hangs Intel UHD (see `workarounds/table.py`).
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import EQUAL, NOT_EQUAL, SUBTRACT
from tint_py.core.evaluation.constants import Value, u32
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import U32
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Rewriter, Subjects


class BoundLoops(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Loop]
    ESTABLISHES: ClassVar[int] = guarantees.BOUNDED_LOOPS

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.is_needed = not b.options.disable_loop_bounding

    def start_in(self, body: ir.Block) -> int:
        """Where the count goes. No `continue` may come before it."""
        return 0

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Loop)
        if instruction.is_finite:
            return None
        b, largest = self.b, u32(U32_KIND.greatest)
        low = ir.whole(b.local("iterations_low", U32))
        high = ir.whole(b.local("iterations_high", U32))
        b.store(low, largest)
        b.store(high, largest)
        prologue: ir.Block = []
        with b.inside(prologue):
            next_low = b.with_number(SUBTRACT, b.load(low), 1)
            borrow = b.apply(fn.SELECT, u32(0), u32(1), b.binary(EQUAL, next_low, largest))
            next_high = b.binary(SUBTRACT, b.load(high), borrow)
            b.store(low, next_low)
            b.store(high, next_high)
            b.break_unless(b.with_number(NOT_EQUAL, next_high, 0))
        start = self.start_in(instruction.blocks[0])
        instruction.blocks[0][start:start] = prologue
        instruction.is_finite = True
        return None
