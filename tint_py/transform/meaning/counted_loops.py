"""Finds the loops that count towards a limit, and the range of their counters.

Such a loop tests a local integer first thing, and changes it in one place only: a constant step
that every iteration takes.

    for (var i = 0u; i < 8; i++) { sum += a[i]; }     // It ends, and in its body `i` is at most 7.
    for (var i = 0u; i < n; i++) { }                  // It ends, whatever `n` is or becomes.
    for (var i = 0u; i <= n; i++) { }                 // It may not: `i` wraps if `n` is 4294967295.

A loop that ends is marked `is_finite`, so `BoundLoops` leaves it alone. Loads of a counter with a
known range get a `maximum`, so `RobustAccess` need not clamp `a[i]` if `a` has 8 elements. A
step that the test keeps from overflowing is marked too, so a signed `i++` can stay signed.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.operators import (
    ADD,
    EQUAL,
    GREATER,
    GREATER_EQUAL,
    LESS,
    LESS_EQUAL,
    NOT,
    NOT_EQUAL,
    SUBTRACT,
    BinaryOperator,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Int, Value
from tint_py.core.language import memory
from tint_py.core.options import Options
from tint_py.ir import nodes as ir
from tint_py.ir.nodes import Instruction

_NEGATED: Final = {
    LESS: GREATER_EQUAL,
    LESS_EQUAL: GREATER,
    GREATER: LESS_EQUAL,
    GREATER_EQUAL: LESS,
    EQUAL: NOT_EQUAL,
    NOT_EQUAL: EQUAL,
}
_MIRRORED: Final = {
    LESS: GREATER,
    LESS_EQUAL: GREATER_EQUAL,
    GREATER: LESS,
    GREATER_EQUAL: LESS_EQUAL,
    EQUAL: EQUAL,
    NOT_EQUAL: NOT_EQUAL,
}


def find_counted_loops(shader: ir.Shader, options: Options) -> None:
    for function in shader.functions:
        if function.has_loop:
            _search(function.body)


def _search(block: ir.Block) -> None:
    for index, instruction in enumerate(block):
        if isinstance(instruction, (ir.If, ir.Loop, ir.Switch)):
            if isinstance(instruction, ir.Loop):
                _analyse(instruction, block[index - 1] if index else None)
            for inner in instruction.blocks:
                _search(inner)


def _analyse(loop: ir.Loop, previous: Instruction | None) -> None:
    body = loop.blocks[0]
    for position, instruction in enumerate(body):
        if isinstance(instruction, (ir.If, ir.Loop, ir.Switch)):
            if isinstance(instruction, ir.If):
                _analyse_test(loop, position, instruction, previous)
            return


def _analyse_test(loop: ir.Loop, position: int, test: ir.If, previous: Instruction | None) -> None:
    on_true, on_false = _only_breaks(test.blocks[0]), _only_breaks(test.blocks[1])
    if on_true != on_false:
        for counter, operator, limit in _conditions(test.condition, on_false):
            if any(counter is earlier for earlier in loop.blocks[0][:position]):
                _count(loop, position, counter, operator, limit, previous)


def _only_breaks(block: ir.Block) -> bool:
    return len(block) == 1 and isinstance(block[0], ir.Break)


def _conditions(test: Value, holds: bool) -> list[tuple[Instruction, BinaryOperator, Value]]:
    """Each way to read `test == holds` as a load of a local compared with a limit."""
    if isinstance(test, ir.Unary) and test.operator is NOT:
        return _conditions(test.operand, not holds)
    if not isinstance(test, ir.Binary) or test.operator not in _NEGATED:
        return []
    operator = test.operator if holds else _NEGATED[test.operator]
    left, right = test.left, test.right
    readings = [(left, operator, right), (right, _MIRRORED[operator], left)]
    return [(a, op, b) for a, op, b in readings if isinstance(a, Instruction) and _loaded(a)]


def _loaded(value: Value) -> ir.Variable | None:
    """The function-space integer that a value is a load of."""
    if isinstance(value, ir.Load) and value.type.width == 1 and value.type.kind.is_integer:
        place = value.place
        if not place.indices and place.root.space is memory.FUNCTION:
            return place.root
    return None


class _Uses:
    def __init__(self, variable: ir.Variable | None) -> None:
        self.variable = variable
        self.loads: list[ir.Load] = []
        self.changes: list[Instruction] = []
        self.loads_before_change = 0
        self.has_continue = False

    def scan(self, block: ir.Block, is_own: bool) -> None:
        for instruction in block:
            self.note(instruction, is_own)

    def note(self, instruction: Instruction, is_own: bool) -> None:
        if isinstance(instruction, ir.Load):
            if instruction.place.root is self.variable:
                self.loads.append(instruction)
                if not self.changes:
                    self.loads_before_change = len(self.loads)
        elif isinstance(instruction, ir.Store):
            if instruction.place.root is self.variable:
                self.changes.append(instruction)
        elif isinstance(instruction, ir.Call):
            for operand in instruction.arguments:
                if isinstance(operand, ir.Place) and operand.root is self.variable:
                    self.changes.append(instruction)
        elif isinstance(instruction, ir.Continue):
            self.has_continue = self.has_continue or is_own
        elif isinstance(instruction, (ir.If, ir.Loop, ir.Switch)):
            for inner in instruction.blocks:
                self.scan(inner, is_own and not isinstance(instruction, ir.Loop))


def _count(
    loop: ir.Loop,
    test: int,
    counter: Instruction,
    operator: BinaryOperator,
    limit: Value,
    previous: Instruction | None,
) -> None:
    body, continuing = loop.blocks
    uses = _Uses(_loaded(counter))
    untested = 0
    for position, instruction in enumerate(body):
        uses.note(instruction, True)
        if position == test:
            if uses.changes:
                return
            untested = len(uses.loads)
    uses.scan(continuing, True)
    if len(uses.changes) != 1:
        return
    change = uses.changes[0]
    if change not in continuing and (uses.has_continue or change not in body):
        return
    step = _step(change, uses)
    if not _ends(operator, limit, step):
        return
    loop.is_finite = True
    assert isinstance(change, ir.Store) and isinstance(change.value, ir.Binary)
    if operator is not NOT_EQUAL and change.value.left not in uses.loads[:untested]:
        change.value.may_wrap = False
    never_negative = counter.type.kind.is_unsigned or _starts_at_zero_or_more(
        previous, uses.variable
    )
    if operator in (LESS, LESS_EQUAL) and isinstance(limit, Int) and never_negative:
        for load in uses.loads[untested : uses.loads_before_change]:
            load.maximum = min(load.maximum, max(limit.value - (operator is LESS), 0))


def _step(change: Instruction, uses: _Uses) -> int:
    """What `counter = counter ± constant` adds, or 0 for any other change."""
    value = change.value if isinstance(change, ir.Store) else None
    if isinstance(value, ir.Binary) and value.operator in (ADD, SUBTRACT):
        amount = value.right
        if isinstance(amount, Int) and any(value.left is load for load in uses.loads):
            return amount.value if value.operator is ADD else -amount.value
    return 0


def _ends(operator: BinaryOperator, limit: Value, step: int) -> bool:
    """Whether the test must fail before the counter can wrap past it."""
    if operator is NOT_EQUAL:
        return isinstance(limit, Int) and abs(step) == 1
    direction = 1 if operator in (LESS, LESS_EQUAL) else -1
    if operator is EQUAL or step == 0 or (step > 0) != (direction > 0):
        return False
    is_strict = operator in (LESS, GREATER)
    if isinstance(limit, Int):
        last = limit.value - direction if is_strict else limit.value
        return arithmetic.in_range(last + step, limit.type.kind)
    # Whatever the limit does, single steps reach the end of the type, where the test fails.
    return is_strict and abs(step) == 1


def _starts_at_zero_or_more(previous: Instruction | None, variable: ir.Variable | None) -> bool:
    if not isinstance(previous, ir.Store):
        return False
    value = previous.value
    return previous.place.root is variable and isinstance(value, Int) and value.value >= 0
