"""Function bodies: statements, where each may stand, and their behaviours.

WGSL § "Statements", and § "Behavior Analysis" for the ways in which control can leave each.
"""

from __future__ import annotations

from tint_py.core.builtins.operators import ADD
from tint_py.core.diagnostics.problems import OFF, Problem, ShaderError, Span, error, keyword_of
from tint_py.core.evaluation.constants import int_value
from tint_py.core.language import memory
from tint_py.core.language.dialects import ENDING_IN_DISCARD
from tint_py.core.limits import MAX_CASE_SELECTORS, MAX_STATEMENT_DEPTH
from tint_py.core.typesystem import types
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.ast import BREAK, CONTINUE, NEXT, RETURN
from tint_py.resolver import attributes, calls, expressions, variables
from tint_py.resolver.context import UNREACHABLE_CODE, LoopContext, Resolver


def function_body(r: Resolver, function: ast.FunctionDecl) -> None:
    """A statement that holds others never raises, so no scope needs unwinding."""
    r.function = function
    if function.attributes:
        try:
            attributes.apply_range_filters(r, function.attributes)
        except ShaderError as failure:
            r.fail(failure)
    _filters(r, function.body.attributes)
    for parameter in function.parameters:
        try:
            r.declare(parameter)
        except ShaderError as failure:
            r.fail(failure)
    may_end = _statements(r, function.body) & NEXT
    if may_end and function.type is not types.VOID and r.unknown_flow is not function:
        assert function.result is not None
        end = Span(function.body.end - 1, function.body.end)
        problem = error(end, f"'{function.name.text}' can reach its end without returning a value")
        problem.note(function.result, f"it must return '{function.type.name}'")
        if ENDING_IN_DISCARD in r.dialect.leniencies and _returns_or_discards(function.body):
            r.report.tolerate(ENDING_IN_DISCARD, problem.help("add a 'return' after the 'discard'"))
        else:
            r.fail(problem)


def _returns_or_discards(node: ast.Statement) -> bool:
    """Whether each way through it ends in one or the other."""
    if isinstance(node, ast.CompoundStatement):
        return len(node.statements) > 0 and _returns_or_discards(node.statements[-1])
    if isinstance(node, ast.IfStatement) and node.clauses[-1].condition is None:
        return all(_returns_or_discards(clause.body) for clause in node.clauses)
    if isinstance(node, ast.SwitchStatement):
        return all(not c.body.behavior & BREAK and _returns_or_discards(c.body) for c in node.cases)
    return isinstance(node, (ast.ReturnStatement, ast.DiscardStatement))


def _filters(r: Resolver, given: list[ast.Attribute]) -> None:
    if given:
        try:
            attributes.check(given, ["diagnostic"], "a statement")
            attributes.apply_range_filters(r, given)
        except ShaderError as failure:
            r.fail(failure)


def _statements(r: Resolver, block: ast.CompoundStatement, may_break_if: bool = False) -> int:
    """Resolve a block's statements in the current scope, and return its behaviour."""
    behavior = NEXT
    warned = False
    for node in block.statements:
        if may_break_if and isinstance(node, ast.BreakIfStatement) and node is block.statements[-1]:
            _condition(r, node.condition)
            node.behavior = BREAK | NEXT
        else:
            try:
                _statement(r, node)
            except ShaderError as failure:
                _recover(r, node, failure)
        if behavior & NEXT:
            behavior = behavior & ~NEXT | node.behavior
        elif not warned and not isinstance(node, ast.EmptyStatement):
            warned = True
            severity = OFF if r.unknown_flow is r.function else r.severities[UNREACHABLE_CODE]
            r.report.diagnose(Problem(severity, "this code is unreachable", node.start, node.end))
    block.behavior = behavior
    return behavior


def _recover(r: Resolver, node: ast.Statement, failure: ShaderError) -> None:
    from tint_py.resolver import recovery

    recovery.after_statement(r, node, failure)
    if isinstance(node, ast.ContinuingStatement):
        _block(r, node.body, may_break_if=True)


def _recover_in(r: Resolver, nodes: list[ast.Expression | None], failure: ShaderError) -> None:
    from tint_py.resolver import recovery

    recovery.after_expressions(r, nodes, failure)


def _nest(r: Resolver, at: Span) -> None:
    r.statement_depth += 1
    if r.statement_depth > MAX_STATEMENT_DEPTH:
        message = f"statements are nested, or chained by 'else if', over {MAX_STATEMENT_DEPTH} deep"
        raise r.stop(error(Span(at.start, at.start + 1), message))


def _block(r: Resolver, block: ast.CompoundStatement, may_break_if: bool = False) -> int:
    severities = r.severities
    _filters(r, block.attributes)
    _nest(r, block)
    scope = r.open_scope()
    behavior = _statements(r, block, may_break_if)
    r.close_scope(scope)
    r.statement_depth -= 1
    r.severities = severities
    return behavior


def _statement(r: Resolver, node: ast.Statement) -> None:
    if isinstance(node, ast.VariableDecl):
        variables.declare(r, node)
        r.declare(node)
    elif isinstance(node, ast.Assignment):
        _assignment(r, node)
    elif isinstance(node, ast.CallStatement):
        calls.call_statement(r, node.call)
    elif isinstance(node, ast.ReturnStatement):
        _return(r, node)
    elif isinstance(node, (ast.IfStatement, ast.LoopStatement, ast.SwitchStatement)):
        severities = r.severities
        _filters(r, node.attributes)
        if isinstance(node, ast.IfStatement):
            _if(r, node)
        elif isinstance(node, ast.LoopStatement):
            _loop(r, node)
        else:
            _switch(r, node)
        r.severities = severities
    elif isinstance(node, ast.CompoundStatement):
        _block(r, node)
    elif isinstance(node, ast.BreakStatement):
        _break(r, node)
    elif isinstance(node, ast.ContinueStatement):
        _continue(r, node)
    elif isinstance(node, ast.DiscardStatement):
        assert r.function is not None
        r.function.discard = r.function.discard or node
    elif isinstance(node, ast.ConstAssert):
        variables.const_assert(r, node)
    elif isinstance(node, ast.BreakIfStatement):
        raise error(node, "'break if' must be the last statement of a 'continuing' block")
    elif isinstance(node, ast.ContinuingStatement):
        at = keyword_of(node, "continuing")
        raise error(at, "'continuing' must be the last statement of a 'loop', with no attributes")


def _condition(r: Resolver, condition: ast.Expression) -> None:
    try:
        expressions.typed_value(r, condition, types.BOOL, "for the condition")
    except ShaderError as failure:
        _recover_in(r, [condition], failure)


def _assignment(r: Resolver, node: ast.Assignment) -> None:
    target, value = node.target, node.value
    if target is None:
        expressions.value(r, value)
        return
    expressions.resolve(r, target)
    _check_writable(r, target)
    type = target.type
    expressions.value(r, value)
    if isinstance(node, ast.Increment) and not (type.width == 1 and type.kind.is_integer):
        spelling = "++" if node.operator is ADD else "--"
        raise error(target, f"'{spelling}' needs an 'i32' or 'u32', not '{type.name}'")
    if node.operator:
        r.note_read(target.root)
        node.operation = value = ast.BinaryExpression(
            node.start, node.end, 0, node.operator, target, value
        )
        expressions.apply_operator(r, value)
    if not expressions.fits(r, value, type):
        raise expressions.mismatch(value, type, "for the assignment")
    r.note_write(target.root)
    r.note_change(target.root)


def _check_writable(r: Resolver, target: ast.Expression) -> None:
    root = target.root
    if root is None or not target.is_reference:
        what = f"a value of type '{target.type.name}'"
        if isinstance(target, ast.Name):
            what = f"'{target.text}'"
        problem = error(target, f"cannot assign to {what}")
        raise expressions.explain_immutable(problem, target)
    if root.access is not memory.READ_WRITE:
        problem = error(target, f"cannot assign to read-only '{root.space}' memory")
        problem.note(root.name, f"'{root.name.text}' is declared here")
        raise problem.help(
            "make it '<storage, read_write>'" if root.space is memory.STORAGE else ""
        )
    if not target.type.is_constructible:
        problem = error(target, f"cannot assign to '{target.type.name}'")
        expressions.bare_atomic(r, target, problem, "atomicStore")
    if isinstance(target, ast.MemberExpression) and 1 < len(target.indices) != len(
        set(target.indices)
    ):
        raise error(target.name, "cannot assign to a swizzle that repeats a component")


def _return(r: Resolver, node: ast.ReturnStatement) -> None:
    function = r.function
    assert function is not None
    node.behavior = RETURN
    for loop in r.loops:
        if loop.in_continuing:
            raise error(node, "a 'continuing' block cannot return")
    if node.value is None:
        if function.type is not types.VOID:
            raise error(node, f"'{function.name.text}' must return '{function.type.name}'")
    elif function.type is types.VOID:
        type = r.types.concretization(expressions.value(r, node.value))
        if function.result is None:  # Or else the result's type has failed.
            problem = error(node, f"'{function.name.text}' does not return a value")
            raise problem.help(f"declare its result with '-> {type.name}'")
    else:
        expressions.typed_value(r, node.value, function.type, "for the return value")


def _break(r: Resolver, node: ast.BreakStatement) -> None:
    node.behavior = BREAK
    if r.in_switch:
        return
    if not r.loops:
        raise error(node, "'break' must be inside a loop or a 'switch'")
    if r.loops[-1].in_continuing:
        raise error(node, "a 'continuing' block cannot 'break'").help("end it with 'break if'")


def _continue(r: Resolver, node: ast.ContinueStatement) -> None:
    node.behavior = CONTINUE
    if not r.loops:
        raise error(node, "'continue' must be inside a loop")
    loop = r.loops[-1]
    if loop.in_continuing:
        raise error(node, "a 'continuing' block cannot 'continue'")
    loop.first_continue = loop.first_continue or node


def _if(r: Resolver, node: ast.IfStatement) -> None:
    depth = r.statement_depth
    node.behavior = 0 if node.clauses[-1].condition is None else NEXT
    for index, clause in enumerate(node.clauses):
        if clause.condition is not None:
            if index:
                _nest(r, clause)
            _condition(r, clause.condition)
        node.behavior |= _block(r, clause.body)
    r.statement_depth = depth


def _loop(r: Resolver, node: ast.LoopStatement) -> None:
    header_scope = r.open_scope()
    if node.initializer is not None:
        _in_header(r, node.initializer)
    loop = LoopContext(r.scope_depth + 1)
    r.loops.append(loop)
    first_change = len(r.assigned)
    in_switch, r.in_switch = r.in_switch, False
    if node.condition is not None:
        _condition(r, node.condition)
    if node.update is not None:
        _in_header(r, node.update)

    _filters(r, node.body.attributes)
    _nest(r, node)
    body_scope = r.open_scope()
    behavior = _statements(r, node.body) | (0 if node.condition is None else BREAK)
    if node.continuing is not None:
        loop.in_continuing = True
        r.bypassing.append(loop)
        continuing = _block(r, node.continuing, may_break_if=True)
        r.bypassing.pop()
        if behavior != RETURN:
            behavior |= continuing
    r.close_scope(body_scope)
    r.statement_depth -= 1

    r.in_switch = in_switch
    r.loops.pop()
    r.close_scope(header_scope)
    node.assigned = tuple(r.assigned[first_change:])
    node.behavior = behavior & RETURN | (NEXT if behavior & BREAK else 0)
    if not node.behavior:
        node.behavior = NEXT
        if r.unknown_flow is not r.function:
            r.unknown_flow = r.function
            problem = error(keyword_of(node, node.keyword), "this loop never exits")
            r.fail(problem.help("it needs a 'break' or a 'return'"))


def _in_header(r: Resolver, node: ast.Statement) -> None:
    try:
        _statement(r, node)
    except ShaderError as failure:
        _recover(r, node, failure)


def _switch(r: Resolver, node: ast.SwitchStatement) -> None:
    try:
        expressions.value(r, node.selector)
        _case_selectors(r, node)
    except ShaderError as failure:
        _recover_in(r, [node.selector, *[s for c in node.cases for s in c.selectors]], failure)
    _filters(r, node.body_attributes)
    in_switch, r.in_switch = r.in_switch, True
    behavior = 0
    for case in node.cases:
        behavior |= _block(r, case.body)
    r.in_switch = in_switch
    node.behavior = behavior & ~BREAK | (NEXT if behavior & BREAK else 0)


def _case_selectors(r: Resolver, node: ast.SwitchStatement) -> None:
    selectors = [selector for case in node.cases for selector in case.selectors]
    values = [s for s in selectors if not isinstance(s, ast.DefaultSelector)]
    defaults = [s for s in selectors if isinstance(s, ast.DefaultSelector)]
    if len(values) > MAX_CASE_SELECTORS:
        raise error(node.selector, f"a 'switch' has at most {MAX_CASE_SELECTORS} case selectors")
    for value in values:
        expressions.value(r, value)
        expressions.require_phase(value, ast.CONST, "a case selector")
    type = r.types.concretization(expressions.common_type((node.selector, *values)))
    if type.width != 1 or not type.kind.is_integer or type.size > types.U32.size:
        raise error(node.selector, f"a 'switch' needs an 'i32' or 'u32', not '{type.name}'")
    expressions.convert(r, node.selector, type)
    seen: dict[int, ast.Expression] = {}
    for value in values:
        if not expressions.fits(r, value, type):
            raise expressions.mismatch(value, type, "for the case selector")
        earlier = seen.setdefault(int_value(value.constant), value)
        if earlier is not value:
            problem = error(value, f"the case {int_value(value.constant)} appears twice")
            raise problem.note(earlier, "it first appears here")
    if not defaults:
        r.unknown_flow = r.function
        problem = error(keyword_of(node, "switch"), "this 'switch' has no 'default'")
        raise problem.help("add 'default: {}'")
    if len(defaults) > 1:
        problem = error(defaults[1], "this 'switch' has two defaults")
        raise problem.note(defaults[0], "the first is here")
