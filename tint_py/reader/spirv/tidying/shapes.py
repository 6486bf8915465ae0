"""Gives statements the shapes that they had in the source: `for`, `while`, and no idle jumps."""

from __future__ import annotations

from typing import Final

from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree
from tint_py.reader.spirv.tree import (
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

_MOST_ARMS: Final = 8  # That a one-case switch may become, each inside the one before.
_FARTHEST_MOVE: Final = 12  # In statements.


def reshape(block: list[Step], is_in_loop: bool = False) -> list[Step]:
    out: list[Step] = []
    for statement in block:
        if isinstance(statement, Assign):
            if not statement.is_gone and not _passed_directly(statement, out, is_in_loop):
                _take_value(statement, out)
                out.append(statement)
        elif isinstance(statement, IfStep):
            statement.then = reshape(statement.then, is_in_loop)
            statement.otherwise = reshape(statement.otherwise, is_in_loop)
            _if(statement, out)
        elif isinstance(statement, SwitchStep):
            _switch(statement, out, is_in_loop)
        else:
            if isinstance(statement, LoopStep):
                _loop(statement, out)
            elif isinstance(statement, Jump) and statement.keyword == "return":
                _take_value(statement, out)
            out.append(statement)
    return out


def _take_value(statement: Step, out: list[Step]) -> None:
    """`x = f(); return x;` is `return f();`, and `let x = f(); y = x;` is `y = f();`."""
    variable, last = statement.value.variable, out[-1] if out else None
    if variable is None or not variable.is_local or not isinstance(last, Assign):
        return
    if isinstance(statement, Assign):
        # Only of a temporary are the uses not all counted, and a path might see what `f` writes.
        is_last_use = variable.is_result and not variable.is_temporary and variable.uses == 1
        if not is_last_use or statement.target.variable is None:
            return
    if last.target.variable is variable:
        statement.value = out.pop().value
        variable.assignments -= 1


def _passed_directly(copy_back: Assign, out: list[Step], is_in_loop: bool) -> bool:
    """`param = x; f(&param); x = param;` is `f(&x);`, if `f` has no other way to reach `x`."""
    own, copy = copy_back.target.variable, copy_back.value.variable
    if not out or own is None or copy is None or not copy.is_temporary or copy.uses != 2:
        return False
    call = out[-1].value
    if call.form != tree.CALL or not own.is_local or own.is_temporary or call.writes & own.bit:
        return False
    addressed = [
        a.operands[0].variable if a.text == "&" and a.form == tree.UNARY else None
        for a in call.operands
    ]
    last = out[-1]
    is_simple = isinstance(last, Evaluate) or (
        isinstance(last, Assign) and not last.target.reads & own.bit
    )
    if not is_simple or copy not in addressed:
        return False
    if copy.assignments == 1:
        start = _latest_assignment(out, len(out) - 1, copy, own.bit)
        if start < 0 or out[start].value.variable is not own:
            return False
        del out[start]
    elif copy.assignments or is_in_loop:  # With no copy in, it must have had no value.
        return False
    arguments = call.operands.copy()
    arguments[addressed.index(copy)] = make.unary("&", copy_back.target).at_run_time(0)
    last.value = make.rebuilt(call, arguments).at_run_time(0, own.bit)
    own.is_changed_in_place = True
    return True


def _latest_assignment(block: list[Step], end: int, variable: Symbol, guarded: int) -> int:
    """Its index, if only a few assignments follow it, none of which has to do with it.

    They must not write the `guarded` bits either.
    """
    for index in range(end - 1, max(end - _FARTHEST_MOVE, -1), -1):
        statement = block[index]
        if not isinstance(statement, Assign):
            break
        if statement.target.variable is variable:
            return index
        writes = statement.value.writes | make.written_by(statement.target)
        if (statement.value.reads | statement.target.reads) & variable.bit or writes & guarded:
            break
    return -1


def _is_jump(block: list[Step], keyword: str) -> bool:
    """Whether the block ends with one."""
    last = block[-1] if block else None
    return isinstance(last, Jump) and last.keyword == keyword


def _if(statement: IfStep, out: list[Step]) -> None:
    then, otherwise = statement.then, statement.otherwise
    if not then and not otherwise:
        if statement.value.writes or statement.value.reads & tree.NOTABLE:
            out.append(Evaluate(statement.value))
        return
    out.append(statement)
    is_guard = len(otherwise) == 1 and _is_jump(otherwise, "break") and falls_through(then)
    if not then or is_guard:
        statement.value = make.negation(statement.value)
        statement.then, statement.otherwise = otherwise, []
        out += then
    elif len(then) == 1 and _is_jump(then, "break"):
        statement.otherwise = []
        out += otherwise


def _switch(switch: SwitchStep, out: list[Step], is_in_loop: bool) -> None:
    for case in switch.cases:
        case.body = reshape(case.body, is_in_loop)
        if _is_jump(case.body, "break"):
            case.body.pop()
            switch.breaks -= 1
    if len(switch.cases) == 1 and switch.value.is_constant and switch.breaks <= _MOST_ARMS:
        # An optimiser's `goto`.
        body = switch.cases[0].body
        if _breaks_in_guards(body) == switch.breaks:
            out += _without_breaks(body)
            return
    out.append(switch)


def _breaks_in_guards(block: list[Step]) -> int:
    """Count those that end an `if` with no `else`, which could take the rest as its `else`."""
    count = 0
    for statement in block:
        if (
            isinstance(statement, IfStep)
            and not statement.otherwise
            and _is_jump(statement.then, "break")
        ):
            count += 1 + _breaks_in_guards(statement.then)
    return count


def _without_breaks(block: list[Step]) -> list[Step]:
    for index, statement in enumerate(block):
        if (
            isinstance(statement, IfStep)
            and not statement.otherwise
            and _is_jump(statement.then, "break")
        ):
            statement.then = _without_breaks(statement.then[:-1])
            statement.otherwise = _without_breaks(block[index + 1 :])
            out = block[:index]
            _if(statement, out)
            return out
    return block


def _loop(loop: LoopStep, before: list[Step]) -> None:
    loop.body, loop.continuing = body, rest = (
        reshape(loop.body, True),
        reshape(loop.continuing, True),
    )
    if _is_jump(rest, "break if"):
        return
    if not loop.has_continue and falls_through(body):
        body += rest
        loop.continuing = []
    first = body[0] if body else None
    if not isinstance(first, IfStep) or first.otherwise or len(first.then) != 1:
        return
    if not _is_jump(first.then, "break"):
        return
    if not loop.has_continue:
        _find_counter(loop, first.value, before)
    elif len(rest) == 1 and isinstance(rest[0], Assign) and _suits_for(rest[0]):
        loop.update, loop.continuing = rest[0], []
    if not loop.continuing:
        loop.value = make.negation(first.value)
        del body[0]
    if body and isinstance(body[-1], Assign):  # A phi's copy, which the counter no longer hides.
        copy = body.pop()
        _take_value(copy, body)
        body.append(copy)
    counter = loop.update.target.variable if loop.update is not None else None
    start = -1 if counter is None else _latest_assignment(before, len(before), counter, 0)
    if start >= 0 and before[start].value.is_constant:
        before.append(before.pop(start))


def _find_counter(loop: LoopStep, condition: Term, before: list[Step]) -> None:
    """One that is set just before the loop, is compared, and is changed at the end of each pass."""
    compared = condition.operands[0] if condition.text == "!" else condition
    counter = compared.operands[0].variable if compared.form == tree.BINARY else None
    if (
        counter is None
        or loop.continuing
        or _latest_assignment(before, len(before), counter, 0) < 0
    ):
        return
    index = _latest_assignment(loop.body, len(loop.body), counter, 0)
    update = loop.body[index]
    if index < 0 or not isinstance(update, Assign) or not _suits_for(update):
        return
    is_last = index == len(loop.body) - 1
    if is_last or (update.value.reads == counter.bit and not update.value.writes):
        loop.update = update
        del loop.body[index]


def _suits_for(update: Assign) -> bool:
    return update.target.variable is not None and _needs_no_let(update.value)


def _needs_no_let(value: Term) -> bool:
    """A `for` statement's update cannot see what its body declares."""
    if value.variable is not None:
        return not value.variable.is_result
    return value.is_settled or all(_needs_no_let(operand) for operand in value.operands)


def falls_through(block: list[Step]) -> bool:
    """Whether WGSL § "Behavior Analysis" may find a way to its end."""
    last = block[-1] if block else None
    if isinstance(last, Jump):
        return last.keyword == "discard"
    if isinstance(last, IfStep):
        return falls_through(last.then) or falls_through(last.otherwise)
    if isinstance(last, SwitchStep):
        return last.breaks > 0 or any(falls_through(case.body) for case in last.cases)
    return last.has_break if isinstance(last, LoopStep) else True
