"""Goes on after an error in a function, to find the others, and none that follows from it.

    let a = nope;          // An error. `a` has failed.
    let b = a * (1u + 1f); // `a` raises an error with no message. The sum has one of its own.

Nothing here runs for a valid shader.
"""

from __future__ import annotations

from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS
from tint_py.core.builtins.operators import is_short_circuit
from tint_py.core.builtins.predeclared import PREDECLARED_TYPES, TYPE_NAMES
from tint_py.core.diagnostics.problems import ShaderError, error, plural
from tint_py.core.language import memory
from tint_py.core.typesystem.types import VOID, Type
from tint_py.reader.wgsl import ast
from tint_py.resolver import calls, expressions
from tint_py.resolver.context import Resolver


def after_statement(r: Resolver, node: ast.Statement, failure: ShaderError) -> None:
    """For one that holds no other. A declaration's name comes into scope all the same."""
    if isinstance(node, ast.VariableDecl):
        _after_declaration(r, node, failure)
    elif isinstance(node, ast.Assignment):
        after_expressions(r, [node.target, node.value], failure)
    elif isinstance(node, ast.CallStatement):
        after_expressions(r, [node.call], failure)
    elif isinstance(node, ast.ReturnStatement):
        after_expressions(r, [node.value], failure)
    elif isinstance(node, ast.ConstAssert):
        after_expressions(r, [node.condition], failure)
    else:  # A jump out of place. Where it was meant to go is not known, so the flow is not either.
        r.fail(failure)
        r.unknown_flow = r.function
        node.behavior = ast.NEXT


def after_expressions(
    r: Resolver, nodes: list[ast.Expression | None], failure: ShaderError
) -> None:
    """Check the parts of these that the failure kept from being checked, and does not affect."""
    r.fail(failure)
    positions = [problem.start for problem in failure.problems]
    for node in nodes:
        if node is not None and not _is_spoiled(r, node, positions, False):
            _check(r, node, False)


def _is_spoiled(r: Resolver, node: ast.Expression, positions: list[int], unevaluated: bool) -> bool:
    """Whether it holds the error or a failed name. If so, its sound operands are checked."""
    name = node.callee if isinstance(node, ast.CallExpression) else node
    declaration = r.scope.get(name.text) if isinstance(name, ast.Name) else None
    is_spoiled = declaration is not None and declaration.failed
    for position in positions:
        is_spoiled = is_spoiled or node.start <= position < node.end
    may_be_skipped = isinstance(node, ast.BinaryExpression) and is_short_circuit(node.operator)
    sound: list[tuple[ast.Expression, bool]] = []
    for index, operand in enumerate(ast.operands(node)):
        is_skipped = unevaluated or (may_be_skipped and index > 0)
        if _is_spoiled(r, operand, positions, is_skipped):
            is_spoiled = True
        else:
            sound.append((operand, is_skipped))
    if is_spoiled:
        for operand, is_skipped in sound:
            _check(r, operand, is_skipped)
        if isinstance(node, ast.CallExpression) and len(sound) < len(node.arguments):
            _check_callee(r, node, declaration)
    return is_spoiled


def _check_callee(r: Resolver, call: ast.CallExpression, callee: ast.Declaration | None) -> None:
    """What is wrong with a call whatever the types of its arguments."""
    name, count = call.callee.text, len(call.arguments)
    if isinstance(callee, ast.FunctionDecl):
        if not callee.failed and count != len(callee.parameters):
            r.fail(calls.wrong_count(call, callee))
    elif callee is None and name in BUILTIN_FUNCTIONS:
        counts = [len(row.signature().parameters) for row in BUILTIN_FUNCTIONS[name].rows]
        if counts and count not in counts:
            r.fail(error(call, f"no overload of '{name}' takes {plural(count, 'argument')}"))
    elif callee is None and name not in TYPE_NAMES:
        r.fail(calls.unknown_function(r, call.callee))


def _check(r: Resolver, node: ast.Expression, unevaluated: bool) -> None:
    if node.type is VOID and not isinstance(node, ast.DefaultSelector):
        r.unevaluated = unevaluated
        try:
            if isinstance(node, ast.CallExpression):  # It may be a statement, and give nothing.
                calls.call(r, node)
            else:
                expressions.resolve(r, node)
        except ShaderError as failure:
            r.fail(failure)
        r.unevaluated = False


def _after_declaration(r: Resolver, variable: ast.VariableDecl, failure: ShaderError) -> None:
    type = _intended_type(r, variable)
    after_expressions(r, [variable.initializer], failure)
    if type.is_constructible and variable.keyword != "const" and not variable.template:
        variable.type = type
        if variable.is_var:
            variable.space, variable.access = memory.FUNCTION, memory.READ_WRITE
    else:
        variable.failed = True
    try:
        r.declare(variable)
    except ShaderError as again:  # Nobody can say which of the two a use means.
        r.fail(again)
        r.scope[variable.name.text].failed = True


def _intended_type(r: Resolver, variable: ast.VariableDecl) -> Type:
    """Its type, if that is plain to see and the mistake lies elsewhere. Otherwise VOID."""
    initializer = variable.initializer
    if initializer is None or initializer.type is not VOID:
        return VOID
    if variable.declared_type is not None:
        return variable.declared_type.type
    if not isinstance(initializer, ast.CallExpression) or initializer.callee.template:
        return VOID
    callee = r.scope.get(initializer.callee.text)
    is_in_argument = any(argument.type is VOID for argument in initializer.arguments)
    if not is_in_argument and not isinstance(callee, ast.FunctionDecl):
        return VOID  # As in `vec2f(1, 2, 3)`, the type may be the mistake.
    if callee is None:
        return PREDECLARED_TYPES.get(initializer.callee.text, VOID)
    return VOID if callee.failed or isinstance(callee, ast.VariableDecl) else callee.type
