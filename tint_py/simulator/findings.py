"""What the checks have found: each kind of fault once for each place in the source."""

from __future__ import annotations

import numpy as np

from tint_py.core.diagnostics.problems import ERROR, WARNING, Problem, Span
from tint_py.core.evaluation.constants import Value
from tint_py.simulator.lanes import Chunk, Lanes
from tint_py.simulator.values import Data, Numbers, in_lane, leaves, spell


class Findings:
    def __init__(self, spans: dict[Value, Span], checks: bool) -> None:
        self.spans = spans
        self.checks = checks
        self.problems: dict[tuple[str, Span], Problem] = {}

    def wants(self, kind: str, at: Value) -> bool:
        """Whether it is worth looking for this fault at an instruction."""
        return self.checks and at in self.spans and (kind, self.spans[at]) not in self.problems

    def add(self, kind: str, at: Value, severity: str, message: str) -> Problem:
        span = self.spans[at]
        problem = self.problems[kind, span] = Problem(severity, message, span.start, span.end)
        return problem

    def first_stray(self, at: Value, is_outside: Numbers, active: Lanes) -> int | None:
        """The lane to report as out of bounds, if there is one and this place has no report."""
        return active.first(is_outside) if self.wants("bounds", at) else None

    def out_of_bounds(self, at: Value, what: str, limit: str, who: str) -> None:
        self.add("bounds", at, ERROR, f"{what} is out of bounds for {limit}, in {who}")

    def check_divisor(self, at: Value, divisor: Numbers, active: Lanes, chunk: Chunk) -> None:
        if self.wants("division", at) and not divisor.all():
            lane = active.first(divisor == 0)
            if lane is not None:
                message = f"integer division by zero, in {chunk.name(lane)}"
                self.add("division", at, WARNING, message).help(
                    "WGSL gives the dividend for 'x / 0', and 0 for 'x % 0'"
                )

    def check_finite(
        self, at: Value, operands: list[Numbers], result: Data, active: Lanes, chunk: Chunk
    ) -> None:
        """Only where a NaN or an infinity is made, and not wherever it then spreads."""
        if not self.wants("finite", at):
            return
        lane = active.first(_is_finite(operands) & ~_is_finite(leaves(result)))
        if lane is not None:
            is_nan = any(np.isnan(in_lane(leaf, lane)).any() for leaf in leaves(result))
            given = " and ".join(spell(in_lane(operand, lane)) for operand in operands)
            made = "a NaN" if is_nan else "an infinity"
            message = f"this makes {made} from {given}, in {chunk.name(lane)}"
            self.add("finite", at, WARNING, message).help(
                'a device may give any value here instead (WGSL § "Floating Point Evaluation")'
            )


def _is_finite(arrays: list[Numbers]) -> Numbers:
    """For each lane, whether all of its numbers are."""
    result = np.ones(1, np.bool_)
    for numbers in arrays:
        result = result & np.isfinite(numbers).reshape(-1, numbers.shape[-1]).all(0)
    return result
