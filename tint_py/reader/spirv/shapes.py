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
    Term,
)

_MOST_ARMS: Final = 8  # That a one-case switch may become, each inside the one before.


def reshape(block: list[Step]) -> list[Step]:
    out: list[Step] = []
    for statement in block:
        if isinstance(statement, Assign):
            if not statement.is_gone:
                out.append(statement)
        elif isinstance(statement, IfStep):
            statement.then = reshape(statement.then)
            statement.otherwise = reshape(statement.otherwise)
            _if(statement, out)
        elif isinstance(statement, SwitchStep):
            _switch(statement, out)
        else:
            if isinstance(statement, LoopStep):
                _loop(statement)
            out.append(statement)
    return out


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


def _switch(switch: SwitchStep, out: list[Step]) -> None:
    for case in switch.cases:
        case.body = reshape(case.body)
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


def _loop(loop: LoopStep) -> None:
    loop.body, loop.continuing = body, continuing = reshape(loop.body), reshape(loop.continuing)
    if _is_jump(continuing, "break if"):
        return
    first, update = body[0] if body else None, continuing[0] if len(continuing) == 1 else None
    has_condition = isinstance(first, IfStep) and len(first.then) == 1 and not first.otherwise
    has_condition = has_condition and isinstance(first, IfStep) and _is_jump(first.then, "break")
    if has_condition and isinstance(update, Assign) and _suits_for(update):
        loop.update, loop.continuing = update, []
    if not loop.has_continue and falls_through(body):
        body += loop.continuing
        loop.continuing = []
    if first is not None and has_condition and not loop.continuing:
        loop.value = make.negation(first.value)
        del body[0]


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
