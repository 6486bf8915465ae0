"""Declares each local in the innermost block that holds all its mentions, just before the first.

SPIR-V has no scopes. A value may be used wherever its definition dominates, which can be after the
end of the loop that made it, and a variable keeps its value from one pass of a loop to the next.
"""

from __future__ import annotations

from tint_py.reader.spirv.tree import (
    Assign,
    IfStep,
    LoopStep,
    Scope,
    Step,
    SwitchStep,
    Symbol,
    Term,
)


def place_declarations(body: list[Step]) -> None:
    found: list[Symbol] = []
    _block(body, Scope(None, False), found)
    for variable in found:
        scope, first, last = variable.scope, variable.first, variable.last
        variable.scope = variable.first = variable.last = None
        assert scope is not None and first is not None
        if isinstance(last, LoopStep) and last.update and last.update.target.variable is variable:
            last.owns_counter = True
        if variable.starts_assigned and isinstance(first, Assign):
            first.is_declaration = True
            continue
        if not variable.is_set_first:
            first = scope.outermost_loop or first
        if first.declared is None:
            first.declared = []
        first.declared.append(variable)


def _block(block: list[Step], scope: Scope, found: list[Symbol]) -> None:
    for statement in block:
        scope.current = statement
        _mention(statement.value, scope, found)
        if isinstance(statement, Assign):
            variable = statement.target.variable
            if variable is not None and variable.scope is None:
                variable.starts_assigned = True
            _mention(statement.target, scope, found)
        elif isinstance(statement, IfStep):
            _nested(statement.then, Scope(scope, False), found)
            _nested(statement.otherwise, Scope(scope, False), found)
        elif isinstance(statement, SwitchStep):
            for case in statement.cases:
                _nested(case.body, Scope(scope, False), found)
        elif isinstance(statement, LoopStep):
            _loop(statement, scope, found)


def _nested(block: list[Step], scope: Scope, found: list[Symbol]) -> None:
    _block(block, scope, found)
    scope.is_open = False


def _loop(loop: LoopStep, outer: Scope, found: list[Symbol]) -> None:
    body = Scope(outer, True)
    _block(loop.body, body, found)
    body.may_be_cut_short, body.current = loop.has_continue, None
    _nested(loop.continuing, Scope(body, False), found)
    body.is_open = False
    if loop.update is not None:
        _mention(loop.update.value, outer, found)
        _mention(loop.update.target, outer, found)


def _mention(value: Term, here: Scope, found: list[Symbol]) -> None:
    variable = value.variable
    if variable is None:
        if not value.is_settled:
            for operand in value.operands:
                _mention(operand, here, found)
        return
    if not variable.is_local:
        return
    scope = variable.scope
    if scope is None:
        scope, variable.first = here, here.current
        found.append(variable)
    # WGSL refuses a `continue` that skips a declaration which the `continuing` block needs.
    while scope.parent is not None and (
        not scope.is_open
        or (scope.may_be_cut_short and not variable.is_set_first)
        or variable.first is None
    ):
        scope, variable.first, variable.starts_assigned = scope.parent, scope.owner, False
    variable.scope, variable.last = scope, scope.current
