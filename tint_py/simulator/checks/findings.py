"""What the checks have found: each kind of fault once for each place in the source."""

from __future__ import annotations

from collections.abc import Collection

from tint_py.core.diagnostics.problems import ERROR, WARNING, Problem, Span
from tint_py.core.evaluation.constants import Value
from tint_py.simulator.executing.lanes import LaneBatch, Lanes
from tint_py.simulator.values import Numbers

RACE = "race"
ORDER = "order"
BOUNDS = "bounds"
UNDEFINED = "undefined"
WORK = "work"
SUBGROUP_SIZE = "subgroup-size"
NAN = "nan"
ZERO_DIVISION = "zero-division"
DERIVATIVE = "derivative"
LIMITS = "limits"
UNWRITTEN = "unwritten"
ON_REQUEST = [UNWRITTEN]  # What these find is valid WGSL, and often meant.
CODES = [
    *(RACE, ORDER, BOUNDS, UNDEFINED, WORK),
    *(SUBGROUP_SIZE, NAN, ZERO_DIVISION, DERIVATIVE, LIMITS, UNWRITTEN),
]


class Findings:
    def __init__(self, spans: dict[Value, Span], ignored: Collection[str]) -> None:
        self.spans = spans
        self.ignored = ignored
        self.problems: dict[tuple[str, str, Span], Problem] = {}
        self.circumstance = ""  # Ends each message.

    def wants(self, code: str, at: Value, severity: str = ERROR) -> bool:
        """Whether it is worth looking for this fault at an instruction."""
        if code in self.ignored or at not in self.spans:
            return False
        return (code, severity, self.spans[at]) not in self.problems

    def add(self, code: str, at: Value | Span, severity: str, message: str) -> Problem:
        span = at if isinstance(at, Span) else self.spans[at]
        problem = Problem(severity, message + self.circumstance, span.start, span.end)
        problem.code = code
        self.problems[code, severity, span] = problem
        return problem

    def check_divisor(self, at: Value, divisor: Numbers, lanes: Lanes, batch: LaneBatch) -> None:
        lane = lanes.first(divisor == 0)
        if lane is not None:
            message = f"integer division by zero, in {batch.name(lane)}"
            self.add(ZERO_DIVISION, at, WARNING, message).help(
                "WGSL gives the dividend for 'x / 0', and 0 for 'x % 0'"
            )
