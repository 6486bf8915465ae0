"""Follows the values that WGSL leaves open, to see whether they matter.

    let before = select(0u, sums[lane - 1], lane > 0);

Lane 0 reads out of bounds here and drops what it read, which is right. So such a read is no finding
yet. As in MemorySanitizer, its value gets a mark, and so does whatever is computed from it. A mark
that reaches a buffer, a texture, an output, an address or a branch is the finding. So it is with a
NaN that is made and then dropped, as in `select(0.0, 1 / x, x > 0)`.

A value's marks are shaped as the value is. Each is 0, or tells the origin and the lane that it came
from. Most runs have none, and pay only for the test of `is_live`.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import operators as op
from tint_py.core.builtins.function_table import COLLECTIVE
from tint_py.core.diagnostics.problems import ERROR, Span
from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.simulator import values
from tint_py.simulator.checks.findings import Findings
from tint_py.simulator.executing.lanes import LaneBatch, Lanes
from tint_py.simulator.values import Data, Numbers, each_leaf, in_lane, leaves

_LANE_BITS = 32
_FIRST_ERROR = 1 << 30  # Where two marks meet the greater stays, so errors are numbered from here.
_CLEAN = np.zeros(1, np.int64)
# The functions whose result has an operand's shape, but not each component from its counterpart.
_MIXING = {fn.CROSS, fn.NORMALIZE, fn.REFLECT, fn.REFRACT, fn.FACE_FORWARD, fn.TRANSPOSE}


class Fault(NamedTuple):
    """Why some lanes' result is open. `describe` takes a lane, and what that has of each fact."""

    code: str
    kind: object  # Tells it from other faults of the same instruction.
    where: Numbers
    describe: Callable[..., str]
    facts: list[Any]
    help: str = ""
    severity: str = ERROR
    is_componentwise: bool = False  # `where` tells the result's components apart.

    def message(self, lane: int, batch: LaneBatch) -> str:
        facts = [in_lane(fact, lane) for fact in self.facts]
        return f"{self.describe(lane, *facts)}, in {batch.name(lane)}"


class OpenValues:
    """The marks of one batch."""

    def __init__(self, findings: Findings, batch: LaneBatch, held: dict[Value, Data]) -> None:
        self.findings = findings
        self.batch = batch
        self.values = held
        self.is_live = False
        self.marks: dict[Value, Data] = {}
        self._numbers: dict[tuple[Value, object], int] = {}
        self._origins: dict[int, tuple[Value, Fault]] = {}
        self._made: list[Data] = []  # Marks for the result of the instruction under way.

    def report(self, at: Value, fault: Fault, lanes: Lanes) -> None:
        """For a fault that matters whatever follows, as a write out of bounds does."""
        code, severity = fault.code, fault.severity
        if (
            self.findings.wants(code, at, severity)
            and (lane := lanes.first(fault.where)) is not None
        ):
            self.findings.add(code, at, severity, fault.message(lane, self.batch))

    def suspect(self, at: Value, fault: Fault, lanes: Lanes) -> None:
        """Mark the result of the instruction under way."""
        if not self.findings.wants(fault.code, at, fault.severity):
            return
        where = lanes.mask & values.any_component(fault.where)
        if not where.any():
            return
        first = _FIRST_ERROR if fault.severity == ERROR else 1
        number = self._numbers.setdefault((at, fault.kind), len(self._numbers) + first)
        if number in self._origins:  # Each lane keeps the facts of its own latest fault.
            pairs = zip(fault.facts, self._origins[number][1].facts, strict=True)
            fault = fault._replace(facts=[np.where(where, new, old) for new, old in pairs])
        self._origins[number] = at, fault
        marks = np.arange(len(where)) + (number << _LANE_BITS)
        self.inherit(np.where(where & fault.where if fault.is_componentwise else where, marks, 0))

    def inherit(self, marks: Data) -> None:
        """Give the result of the instruction under way these marks, or one for each lane."""
        self._made.append(marks)
        self.is_live = True

    def require(self, value: Value, at: ir.Instruction, use: str, lanes: Lanes) -> None:
        """The value matters at this instruction."""
        if value in self.marks:
            spans = self.findings.spans
            written = None if isinstance(value, ir.Let) else spans.get(value)
            span = spans.get(at) or written or Span(at.position, at.position + 1)
            self.require_marks(self.marks[value], span, use, lanes)

    def require_marks(self, marks: Data, span: Span, use: str, lanes: Lanes) -> None:
        if not lanes.count:
            return
        for leaf in leaves(marks):
            found = lanes.pick(leaf).ravel()
            found = found[found != 0]
            for first in np.unique(found >> _LANE_BITS, return_index=True)[1]:
                number, lane = divmod(int(found[first]), 1 << _LANE_BITS)
                origin, fault = self._origins[number]
                if self.findings.wants(fault.code, origin, fault.severity):
                    message = fault.message(lane, self.batch)
                    problem = self.findings.add(fault.code, origin, fault.severity, message)
                    problem.note(span, f"the value {use} here").help(fault.help)

    def set(self, value: Value, marks: Data) -> None:
        if marks is None:
            self.marks.pop(value, None)
        else:
            self.marks[value] = marks

    def of(self, value: Value) -> Data:
        marks = self.marks.get(value)
        return unmarked(self.values[value]) if marks is None else marks

    def in_operands(self, instruction: ir.Instruction) -> Numbers | None:
        """The lanes in which any operand is marked."""
        marked = [self.marks[each] for each in instruction.operands() if each in self.marks]
        return _in_lanes(tuple(marked)) != 0 if marked else None

    def follow(self, instruction: ir.Instruction, lanes: Lanes) -> None:
        """Mark the result of an instruction that has just run."""
        made, result = self._made, self.values[instruction]
        rule = _RULES.get(type(instruction))
        if rule and any(operand in self.marks for operand in instruction.operands()):
            made.append(rule(self, instruction))
        self.marks.pop(instruction, None)
        if not made:
            return
        self._made = []
        made = [_shaped(marks, result) for marks in made if marks is not None]
        if made and result is not None:
            marks = each_leaf(_union, *made)
            if lanes.first(_in_lanes(marks) != 0) is not None:
                self.marks[instruction] = marks

    def _product(self, left: Value, right: Value) -> Data:
        return product_marks(self.values[left], self.of(left), self.values[right], self.of(right))

    def _binary(self, binary: ir.Binary) -> Data:
        left, right = binary.left, binary.right
        a, b = self.of(left), self.of(right)
        if not is_componentwise(binary):
            return _in_lanes((a, b))  # A matrix product.
        if binary.operator in (op.MULTIPLY, op.AND):
            return self._product(left, right)
        if binary.operator is op.OR:
            is_full = (~self.values[left] == 0) & (a == 0) | (~self.values[right] == 0) & (b == 0)
            return np.where(is_full, 0, np.maximum(a, b))
        return np.maximum(a, b)

    def _builtin(self, call: ir.BuiltinCall) -> Data:
        function, arguments = call.function, call.arguments
        if function.traits & COLLECTIVE:
            return None  # Marks cross lanes as the values do, which the interpreter has seen to.
        marks = [self.of(argument) for argument in arguments]
        if function is fn.SELECT:
            return np.maximum(np.where(self.values[arguments[2]], marks[1], marks[0]), marks[2])
        if function is fn.DOT:
            return _in_lanes(self._product(*arguments))
        return _union(*marks) if is_componentwise(call) else _in_lanes(tuple(marks))


def is_componentwise(it: ir.Instruction) -> bool:
    """Whether each component of its result comes from the same one of each operand."""
    widths = [operand.type.width for operand in it.operands()]
    if isinstance(it, ir.BuiltinCall):
        is_alike = all(width in (1, it.type.width) for width in widths)
        return is_alike and it.type.width > 0 and it.function not in _MIXING
    is_product = isinstance(it, ir.Binary) and it.operator is op.MULTIPLY
    return not (is_product and 0 in widths and 1 not in widths)


def product_marks(left: Numbers, of_left: Numbers, right: Numbers, of_right: Numbers) -> Data:
    """Nothing is left of an integer that is multiplied by a sure zero, or masked by one.

    A float may be an infinity or a NaN, and those times zero make a NaN.
    """
    if left.dtype.kind == "f":
        return np.maximum(of_left, of_right)
    is_zero = (left == 0) & (of_left == 0) | (right == 0) & (of_right == 0)
    return np.where(is_zero, 0, np.maximum(of_left, of_right))


def unmarked(value: Data) -> Data:
    """Marks of a value's shape, which are all 0 and take no memory."""
    return each_leaf(lambda leaf: np.broadcast_to(_CLEAN, (*leaf.shape[:-1], 1)), value)


def _union(*marks: Numbers) -> Data:
    return reduce(np.maximum, marks)


def _in_lanes(marks: Data) -> Data:
    """One mark for each lane: that of any component."""
    return _union(*[leaf.reshape(-1, leaf.shape[-1]).max(0) for leaf in leaves(marks)])


def _shaped(marks: Data, value: Data) -> Data:
    if isinstance(marks, tuple) or value is None:
        return marks
    return each_leaf(lambda leaf: np.broadcast_to(marks, leaf.shape[:-1] + marks.shape[-1:]), value)


# The marks of a result, from those of its operands. The interpreter does what needs an address.
_RULES: dict[type, Callable[[OpenValues, Any], Data]] = {
    ir.Let: lambda open_values, it: open_values.of(it.value),
    ir.Convert: lambda open_values, it: open_values.of(it.value),
    ir.Unary: lambda open_values, it: open_values.of(it.operand),
    ir.Binary: OpenValues._binary,
    ir.Construct: lambda open_values, it: values.construct(
        it.type, [*map(open_values.of, it.components)]
    ),
    ir.Shuffle: lambda d, it: values.shuffle(d.of(it.first), d.of(it.second), it.indices),
    ir.BuiltinCall: OpenValues._builtin,
}
