"""Stops a run that does too much work. Work is counted and not timed, so verdicts are repeatable.

Each block has a price, in the seconds that it takes on a typical machine, and each batch has an
allowance. A counted loop gets back what it spends. A loop shows that it is counted as it runs: two
numbers that its exit compares draw steadily together, or lanes steadily leave it. That covers
`i++`, `i += stride` and `while` alike, but not a counter that has wrapped, whose end is hours away.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from tint_py.core.builtins import function_table as traits
from tint_py.core.builtins.operators import is_comparison
from tint_py.core.evaluation.constants import Constant, Value
from tint_py.core.language import memory
from tint_py.core.typesystem.kinds import BOOL_KIND
from tint_py.ir import nodes as ir
from tint_py.ir.native import MatrixAccess, MatrixMultiplyAdd
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.values import Data

DEFAULT_ALLOWANCE = 10.0
_LOOKS = 100  # How often a loop is looked at, in the course of one allowance.
_FURTHEST_END = 360  # In allowances, so an hour. A loop with longer to go is not taken for counted.

ITERATION_PRICE = 2e-6
# Microseconds for an instruction, and nanoseconds more for each scalar of each lane.
_PLAIN = 1.2, 0.3
_CONTROL = 3.0, 0.2
_LOCAL_LOAD = 1.5, 0.0
_INDEXED = 8.0, 2.0
_FUNCTION = 3.0, 1.5
_SHARED_WRITE = 60.0, 20.0
_COLLECTIVE = 30.0, 8.0
_MATRIX = 100.0, 1.0
_TEXTURE = 100.0, 15.0


class Halt(Exception):
    """Stops the run. If it is the one that makes findings, the finding has been made."""


def price(block: ir.Block) -> tuple[float, float]:
    """The seconds for a block, less those within it, and the seconds more for each lane."""
    fixed = per_lane = 0.0
    for instruction in block:
        micros, nanos = _rate(instruction)
        sized = instruction.value if isinstance(instruction, ir.Store) else instruction
        fixed += micros * 1e-6
        per_lane += nanos * 1e-9 * max(sized.type.size // 4, 1)
    return fixed, per_lane


def _rate(instruction: ir.Instruction) -> tuple[float, float]:
    if isinstance(instruction, ir.Access):
        place, is_load = instruction.place, isinstance(instruction, ir.Load)
        if isinstance(instruction, MatrixAccess):
            return _MATRIX
        if place.root.space not in (memory.FUNCTION, memory.PRIVATE):
            return _INDEXED if is_load else _SHARED_WRITE
        return _INDEXED if place.indices else _LOCAL_LOAD if is_load else _PLAIN
    if isinstance(instruction, ir.BuiltinCall):
        return _COLLECTIVE if instruction.function.traits & traits.COLLECTIVE else _FUNCTION
    if isinstance(instruction, MatrixMultiplyAdd):
        return _MATRIX
    if isinstance(instruction, ir.TextureCall):
        return _TEXTURE
    return _CONTROL if isinstance(instruction, ir.Control | ir.Call) else _PLAIN


class Meter:
    """The work of one batch."""

    def __init__(self, allowance: float) -> None:
        self.allowance = allowance
        self.stride = allowance / _LOOKS
        self.spent = 0.0
        self.limit = allowance  # It grows by what counted loops get back.


class Pace:
    """Watches one run of a loop that has gone on for a while."""

    def __init__(self, loop: ir.Loop, meter: Meter, spent: float, limit: float) -> None:
        self.meter = meter
        self.spent, self.limit = spent, limit  # The meter's, when accounts were last settled.
        self.tests = [*_comparisons(loop.blocks[0] + loop.blocks[1], (), can_break=True)]
        self.least_gaps: dict[object, tuple[float, float]] | None = None  # Each with when.

    def look(self, values: dict[Value, Data], lanes: Lanes) -> None:
        """Settle what has been spent since the last look."""
        meter, is_first_look = self.meter, self.least_gaps is None
        if self._is_closing(values, lanes):
            # The loop is nearing its end, so that work was free.
            meter.limit = self.limit + (meter.spent - self.spent)
        elif is_first_look:
            return  # One look cannot show movement. The next settles for both.
        else:
            # It may never end, so even the work of counted loops inside it is charged.
            meter.limit = self.limit
        self.spent, self.limit = meter.spent, meter.limit

    def _is_closing(self, values: dict[Value, Data], lanes: Lanes) -> bool:
        least_gaps = self.least_gaps = self.least_gaps or {}
        is_closing, now = False, self.meter.spent
        for test, gap in self._gaps(values, lanes):
            least, then = least_gaps.get(test, (math.inf, now))
            if gap < least:
                least_gaps[test] = gap, now
                to_go = gap / (least - gap) * (now - then)
                is_closing |= then < now and to_go < _FURTHEST_END * self.meter.allowance
        return is_closing

    def _gaps(self, values: dict[Value, Data], lanes: Lanes) -> Iterator[tuple[object, float]]:
        yield "lanes", lanes.count  # Lockstep lets only one at a time out of a compare-exchange.
        for test in self.tests:
            if all(side in values or isinstance(side, Constant) for side in test.operands()):
                left, right = (lanes.pick(values[s]).astype(np.float64) for s in test.operands())
                yield test, float(np.abs(left - right).max())


def _comparisons(block: ir.Block, guards: ir.Values, can_break: bool) -> Iterator[ir.Binary]:
    """Those that decide whether a block of a loop leaves it."""
    for it in block:
        if isinstance(it, ir.Return) or (can_break and isinstance(it, ir.Break | ir.BreakIf)):
            yield from _compared([*guards, *it.operands() * isinstance(it, ir.BreakIf)])
        elif isinstance(it, ir.Control):
            for inner in it.blocks:
                is_branch = isinstance(it, ir.If)
                yield from _comparisons(inner, guards + it.operands(), can_break and is_branch)


def _compared(conditions: list[Value]) -> Iterator[ir.Binary]:
    seen = set(conditions)
    for value in conditions:
        if isinstance(value, ir.Binary) and is_comparison(value.operator):
            yield value
        elif isinstance(value, ir.Instruction) and value.type.kind is BOOL_KIND:
            parts = value.operands()
            if isinstance(value, ir.If):  # `&&` or `||`.
                parts += tuple(each for block in value.blocks for each in block[-1].operands())
            conditions += set(parts) - seen
            seen.update(parts)
