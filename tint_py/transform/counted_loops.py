"""Finds the loops that count towards a limit, and the range of their counters.

Such a loop tests a local integer first thing, and changes it in one place only: a constant step
that every iteration takes.
"""

from __future__ import annotations

from typing import Final

from tint_py.core import arithmetic, types
from tint_py.core.constants import Int, Value
from tint_py.core.options import Options
from tint_py.ir import nodes as ir
from tint_py.ir.nodes import Instruction

_NEGATED: Final = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_MIRRORED: Final = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def find_counted_loops(module: ir.Module, options: Options) -> None:
    for function in module.functions:
        if function.has_loop:
            _search(function.body)


def _search(block: ir.Block) -> None:
    for index, instruction in enumerate(block):
        if isinstance(instruction, ir.Control):
            if isinstance(instruction, ir.Loop):
                _analyse(instruction, block[index - 1] if index else None)
            for inner in instruction.blocks:
                _search(inner)


def _analyse(loop: ir.Loop, previous: Instruction | None) -> None:
    body = loop.blocks[0]
    for position, instruction in enumerate(body):
        if isinstance(instruction, ir.Control):
            on_true, on_false = _only_breaks(instruction, 0), _only_breaks(instruction, 1)
            if on_true != on_false:
                for counter, operator, limit in _conditions(instruction.operands[0], on_false):
                    if any(counter is earlier for earlier in body[:position]):
                        _count(loop, position, counter, operator, limit, previous)
            return


def _only_breaks(branch: ir.Control, side: int) -> bool:
    return branch.op == ir.IF and [i.op for i in branch.blocks[side]] == [ir.BREAK]


def _conditions(test: Value, holds: bool) -> list[tuple[Instruction, str, Value]]:
    """Each way to read `test == holds` as a load of a local compared with a limit."""
    if not isinstance(test, Instruction):
        return []
    if test.op == ir.UNARY and test.name == "!":
        return _conditions(test.operands[0], not holds)
    if test.op != ir.BINARY or test.name not in _NEGATED:
        return []
    operator = test.name if holds else _NEGATED[test.name]
    left, right = test.operands
    readings = [(left, operator, right), (right, _MIRRORED[operator], left)]
    return [(a, op, b) for a, op, b in readings if isinstance(a, Instruction) and _loaded(a)]


def _loaded(value: Value) -> ir.Variable | None:
    """The function-space integer that a value is a load of."""
    if (
        isinstance(value, Instruction)
        and value.op == ir.LOAD
        and value.type in (types.I32, types.U32)
    ):
        place = value.operands[0]
        if isinstance(place, ir.Place) and not place.indices and place.root.space == types.FUNCTION:
            return place.root
    return None


class _Uses:
    def __init__(self, variable: ir.Variable | None) -> None:
        self.variable = variable
        self.loads: list[Instruction] = []
        self.changes: list[Instruction] = []
        self.loads_before_change = 0
        self.has_continue = False

    def scan(self, block: ir.Block, is_own: bool) -> None:
        for instruction in block:
            op = instruction.op
            if op in (ir.LOAD, ir.STORE, ir.CALL):
                for operand in instruction.operands:
                    if isinstance(operand, ir.Place) and operand.root is self.variable:
                        (self.loads if op == ir.LOAD else self.changes).append(instruction)
                        if not self.changes:
                            self.loads_before_change = len(self.loads)
            elif op == ir.CONTINUE:
                self.has_continue = self.has_continue or is_own
            elif op >= ir.IF and isinstance(instruction, ir.Control):
                for inner in instruction.blocks:
                    self.scan(inner, is_own and op != ir.LOOP)


def _count(
    loop: ir.Loop,
    test: int,
    counter: Instruction,
    operator: str,
    limit: Value,
    previous: Instruction | None,
) -> None:
    body, continuing = loop.blocks
    uses = _Uses(_loaded(counter))
    uses.scan(body[: test + 1], True)
    untested = len(uses.loads)
    changed_before_test = len(uses.changes) > 0
    uses.scan(body[test + 1 :], True)
    uses.scan(continuing, True)
    if changed_before_test or len(uses.changes) != 1:
        return
    change = uses.changes[0]
    if change not in continuing and (uses.has_continue or change not in body):
        return
    step = _step(change, uses)
    if not _ends(operator, limit, step):
        return
    loop.is_finite = True
    never_negative = counter.type is types.U32 or _starts_at_zero_or_more(previous, uses.variable)
    if operator in ("<", "<=") and isinstance(limit, Int) and never_negative:
        for load in uses.loads[untested : uses.loads_before_change]:
            load.maximum = min(load.maximum, max(limit.value - (operator == "<"), 0))


def _step(change: Instruction, uses: _Uses) -> int:
    """What `counter = counter ± constant` adds, or 0 for any other change."""
    value = change.operands[-1]
    if change.op == ir.STORE and isinstance(value, Instruction) and value.op == ir.BINARY:
        old, amount = value.operands
        if (
            value.name in ("+", "-")
            and isinstance(amount, Int)
            and any(old is load for load in uses.loads)
        ):
            return amount.value if value.name == "+" else -amount.value
    return 0


def _ends(operator: str, limit: Value, step: int) -> bool:
    """Whether the test must fail before the counter can wrap past it."""
    if operator == "!=":
        return isinstance(limit, Int) and abs(step) == 1
    direction = 1 if operator in ("<", "<=") else -1
    if operator == "==" or step * direction <= 0:
        return False
    is_strict = operator in ("<", ">")
    if isinstance(limit, Int):
        last = limit.value - direction * int(is_strict)
        return arithmetic.in_range(last + step, limit.type.kind)
    # Whatever the limit does, single steps reach the end of the type, where the test fails.
    return is_strict and abs(step) == 1


def _starts_at_zero_or_more(previous: Instruction | None, variable: ir.Variable | None) -> bool:
    if previous is None or previous.op != ir.STORE:
        return False
    place, value = previous.operands
    return (
        isinstance(place, ir.Place)
        and place.root is variable
        and isinstance(value, Int)
        and value.value >= 0
    )
