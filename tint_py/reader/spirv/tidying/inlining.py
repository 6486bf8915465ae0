"""Writes each value where it is used, if nothing in between can change it.

    let a = x;                let a = x;
    let b = y;                x = 1.0;
    x = 1.0;            →     z = a + y;
    let c = a + b;
    z = c;

Statements are numbered as they are met, and each bit of memory has the time of its latest write. So
whether a value still holds is known without looking back.
"""

from __future__ import annotations

from typing import Final

from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree
from tint_py.reader.spirv.tidying.constant_faults import faulty_operand
from tint_py.reader.spirv.tree import (
    NOTHING,
    Assign,
    Evaluate,
    IfStep,
    Jump,
    LoopStep,
    Step,
    SwitchStep,
    Symbol,
    Term,
)
from tint_py.reader.spirv.types import BOOL, NUMERIC

_LARGEST_INLINED: Final = 48  # In nodes. It bounds the depth of expressions too.
_LARGEST_SELECTED: Final = 7  # `select` works out both of its choices.
_SHARED: Final = tree.BUFFERS | tree.WORKGROUP
_EFFECTS: Final = tree.CONTROL | tree.NOTABLE


def inline(body: list[Step]) -> list[Step]:
    _count(body)
    inliner = _Inliner()
    try:
        return inliner.block(body)
    finally:
        for variable in inliner.defined:
            variable.definition = None


def _count(block: list[Step]) -> int:
    """Count uses, from the end so that what is not used does not count. Return what it writes."""
    writes = 0
    for index in range(len(block) - 1, -1, -1):
        statement = block[index]
        value = statement.value
        if isinstance(statement, Assign):
            variable = statement.target.variable
            if variable is None:
                _count_uses(statement.target, True)
            elif variable.is_result and variable.is_temporary and not variable.uses:
                if not value.writes and not value.reads & tree.NOTABLE:
                    statement.is_gone = True
                    continue
                block[index] = Evaluate(value)
            else:
                variable.assignments += 1
            writes |= make.written_by(statement.target)
        elif isinstance(statement, IfStep):
            writes |= _count(statement.otherwise) | _count(statement.then)
        elif isinstance(statement, LoopStep):
            statement.writes = _count(statement.continuing)
            statement.writes |= _count(statement.body)
            writes |= statement.writes
        elif isinstance(statement, SwitchStep):
            for case in reversed(statement.cases):
                writes |= _count(case.body)
        writes |= value.writes
        _count_uses(value, False)
    return writes


def _count_uses(value: Term, is_written: bool) -> None:
    variable = value.variable
    if variable is not None:
        variable.uses += 1
        variable.is_changed_in_place = variable.is_changed_in_place or is_written
    elif not value.is_settled:
        is_written = is_written or (value.form == tree.UNARY and value.text == "&")
        for operand in value.operands:
            _count_uses(operand, is_written)
            is_written = False


def _stamp(times: list[int], mask: int, time: int) -> None:
    while mask:
        bit = mask.bit_length() - 1
        times[bit] = time
        mask ^= 1 << bit


def _is_touched(times: list[int], mask: int, since: int) -> bool:
    while mask:
        bit = mask.bit_length() - 1
        if times[bit] > since:
            return True
        mask ^= 1 << bit
    return False


class _Inliner:
    def __init__(self) -> None:
        self.time = 0
        self.written = [0] * tree.BITS
        self.read = [0] * tree.BITS
        self.last_effect = 0
        self.defined: list[Symbol] = []
        self.out: list[Step] = []
        self.start = 0  # The time when the block at hand was entered.
        self.reads = 0  # Of the statement at hand, before anything was written into it.

    def block(self, statements: list[Step], start: int = 0) -> list[Step]:
        """`start` is that of the block which always runs just before it, if there is one."""
        out: list[Step] = []
        outer, outer_start = self.out, self.start
        self.time += 1
        self.out, self.start = out, start or self.time
        for statement in statements:
            if not (isinstance(statement, Assign) and statement.is_gone):
                self.statement(statement)
        self.out, self.start = outer, outer_start
        return [each for each in out if not (isinstance(each, Assign) and each.is_gone)]

    def write(self, mask: int) -> None:
        if mask:
            _stamp(self.written, mask, self.time)
            self.last_effect = self.time

    def statement(self, statement: Step) -> None:
        self.time += 1
        self.reads = reads = statement.value.reads
        writes = statement.value.writes
        if isinstance(statement, Assign) and statement.target.variable is None:
            # WGSL works out the target first, and writes a swizzle by reading its vector.
            self.reads |= statement.target.reads
            statement.target = self.substituted(statement.target)
        statement.value = self.substituted(statement.value)
        _stamp(self.read, reads, self.time)
        self.write(writes)
        if isinstance(statement, Assign):
            self.assignment(statement)
            return
        if not isinstance(statement, Evaluate):
            self.write(tree.CONTROL)
        if isinstance(statement, IfStep):
            statement.then = self.block(statement.then)
            statement.otherwise = self.block(statement.otherwise)
            choice = _as_an_expression(statement)
            if choice is not None:
                self.time += 1
                self.assignment(choice)
                return
        elif isinstance(statement, SwitchStep):
            for case in statement.cases:
                case.body = self.block(case.body)
        elif isinstance(statement, LoopStep):
            self.loop(statement)
        self.out.append(statement)

    def loop(self, loop: LoopStep) -> None:
        self.write(loop.writes)  # By an earlier pass.
        start = self.time + 1
        loop.body = self.block(loop.body)
        before = self.written.copy()
        loop.continuing = self.block(loop.continuing, 0 if loop.has_continue else start)
        if not loop.continuing or not isinstance(loop.continuing[-1], Jump):
            self.written = before  # The way out of the loop does not pass through it.

    def assignment(self, statement: Assign) -> None:
        self.write(make.written_by(statement.target))
        statement.time = self.time
        self.out.append(statement)
        variable = statement.target.variable
        if variable is not None and variable.is_temporary and variable.is_set_once():
            variable.definition, variable.block = statement, self.start
            self.defined.append(variable)

    def substituted(self, value: Term) -> Term:
        variable = value.variable
        if variable is not None:
            return value if variable.definition is None else self.value_of(variable, value)
        if value.is_settled:
            return value
        operands, is_changed = [], False
        for operand in value.operands:
            new = self.substituted(operand)
            operands.append(new)
            is_changed = is_changed or new is not operand
        faulty = faulty_operand(value, operands)
        while faulty >= 0:
            # A `let` is not a constant, so this is worked out at run time, as it was in SPIR-V.
            held = Symbol("", operands[faulty].type, 0, True)
            held.is_result = held.is_set_first = True
            held.assignments = 1
            self.out.append(Assign(make.name(held), operands[faulty]))
            operands[faulty], is_changed = make.name(held), True
            faulty = faulty_operand(value, operands)
        return make.rebuilt(value, operands) if is_changed else value

    def value_of(self, variable: Symbol, name: Term) -> Term:
        definition = variable.definition
        assert definition is not None
        value, since = definition.value, definition.time
        is_here = variable.block == self.start
        if variable.uses == 1 and is_here and not variable.was_copied:
            may_move = value.size <= _LARGEST_INLINED
        else:
            may_move = (is_here or variable.is_result) and not value.reads & _SHARED
            may_move = may_move and make.is_path(value)
        if not may_move or _is_touched(self.written, value.reads, since):
            variable.was_copied = True
            return name
        if value.writes and (
            self.last_effect > since
            or value.writes & self.reads
            or _is_touched(self.read, value.writes, since)
        ):
            return name
        variable.uses -= 1
        variable.was_copied = True
        definition.is_gone = not variable.uses
        if variable.uses:  # The definition stays, so what it mentions has one more use.
            _count_uses(value, False)
        return value


def _as_an_expression(statement: IfStep) -> Assign | None:
    """An `if` that only chooses a temporary's value came from `&&`, `||` or `?:`."""
    if len(statement.then) != 1 or len(statement.otherwise) != 1:
        return None
    first, second = statement.then[0], statement.otherwise[0]
    if not isinstance(first, Assign) or not isinstance(second, Assign):
        return None
    variable = first.target.variable
    if variable is None or variable is not second.target.variable or not variable.is_temporary:
        return None
    condition, if_true, if_false = statement.value, first.value, second.value
    if condition.size + if_true.size + if_false.size > _LARGEST_INLINED << 1:
        return None
    if variable.type is BOOL and if_false.form == tree.LITERAL:
        value = _logic(condition, if_true, bool(if_false.integer))
    elif variable.type is BOOL and if_true.form == tree.LITERAL:
        value = _logic(make.negation(condition), if_false, bool(if_true.integer))
    elif variable.type.form == NUMERIC and _is_idle(if_true) and _is_idle(if_false):
        if condition.writes or condition.is_constant:
            return None
        value = make.select(condition, if_true, if_false)
    else:
        return None
    variable.assignments -= 1
    return Assign(first.target, value)


def _logic(condition: Term, value: Term, otherwise: bool) -> Term:
    if otherwise:
        return make.binary("||", BOOL, make.negation(condition), value)
    return make.binary("&&", BOOL, condition, value)


def _is_idle(value: Term) -> bool:
    is_quiet = not value.writes and not value.reads & (_SHARED | _EFFECTS)
    return is_quiet and value.size <= _LARGEST_SELECTED and value is not NOTHING
