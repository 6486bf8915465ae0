"""The order in which a program is resolved and checked."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import OFF, ShaderError
from tint_py.core.diagnostics.report import Report, Stop
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language.dialects import WEBGPU, Dialect
from tint_py.core.language.extensions import MESH_SHADER
from tint_py.reader.wgsl import ast
from tint_py.resolver import (
    buffer_sizes,
    declarations,
    dependencies,
    entry_points,
    statements,
    variables,
)
from tint_py.resolver.aliasing import AliasAnalysis
from tint_py.resolver.context import Resolver
from tint_py.resolver.program import CheckedProgram
from tint_py.resolver.type_specifiers import resolve_type
from tint_py.resolver.uniformity.analysis import check_uniformity


def resolve(
    unit: ast.TranslationUnit,
    source_length: int,
    rules_off: list[str],
    report: Report,
    dialect: Dialect = WEBGPU,
    sources: Sources | None = None,
) -> CheckedProgram:
    """Annotate the tree, or raise every error that does not follow from another.

    Given the sources, it also warns of what the dialect's own library would refuse.
    """
    program = CheckedProgram(unit, dialect)
    program.rules_off = rules_off
    r = Resolver(program, report, source_length)
    for rule in rules_off:
        r.severities[rule] = OFF
    try:
        _resolve(r, unit)
        if dialect.verdict and sources is not None and not report.errors:
            from tint_py.resolver.portability import wgpu_verdict

            wgpu_verdict.check(r, sources)
    except Stop:
        assert report.errors
    if report.errors:
        _break_cycles(unit)
    report.raise_errors()
    program.warnings = report.warnings
    return program


def _break_cycles(unit: ast.TranslationUnit) -> None:
    """Recursion makes a cycle of `acyclic` nodes, which would never be freed."""
    for node in unit.declarations:
        node.uses = None
        if isinstance(node, ast.FunctionDecl):
            for call in node.calls:
                call.function = call.callee.declaration = None


def _resolve(r: Resolver, unit: ast.TranslationUnit) -> None:
    """Only functions can mention functions, and a call needs only its callee's signature.

    So bodies come last, in any order, and what needs the call graph runs after them.
    """
    declarations.directives(r, unit.directives)
    functions: list[ast.FunctionDecl] = []
    others: list[ast.Declaration] = []
    for node in unit.declarations:
        node.is_global = True
        earlier = r.scope.setdefault(node.name.text, node) if node.name.text else node
        if earlier is not node:
            node.failed = True
            r.report.add(ast.redeclaration(node, earlier))
        elif isinstance(node, ast.FunctionDecl):
            functions.append(node)
        else:
            others.append(node)
    for node in dependencies.in_order(r, others):
        if not node.failed:
            _attempt(r, node)
    for function in functions:
        _attempt(r, function)
    r.may_alias = any(parameter.space for f in functions for parameter in f.parameters)
    r.may_alias = r.may_alias or MESH_SHADER in r.program.extensions  # To see who writes a payload.
    r.program.entry_points = [f for f in functions if f.stage and not f.failed]
    # A mistake in a body does not keep its callers' bodies from being checked.
    for function in functions:
        _body(r, function)
    _order_functions(r, functions)
    _check_call_graph(r)


def _attempt(r: Resolver, node: ast.Declaration) -> None:
    """Resolve all of a declaration but a function's body."""
    r.reset(node)
    try:
        _declaration(r, node)
    except ShaderError as failure:
        r.fail(failure)
    if r.report.errors and node in r.broken:
        node.failed = True


def _body(r: Resolver, function: ast.FunctionDecl) -> None:
    severities = r.severities
    r.reset(function)
    try:
        statements.function_body(r, function)
    finally:
        r.hand_over_calls(function)
    r.severities = severities


def _declaration(r: Resolver, node: ast.Declaration) -> None:
    if isinstance(node, ast.VariableDecl):
        variables.declare(r, node)
    elif isinstance(node, ast.FunctionDecl):
        declarations.signature(r, node)
        if node.stage and node not in r.broken:
            entry_points.check_interface(r, node)
    elif isinstance(node, ast.StructDecl):
        declarations.struct(r, node)
    elif isinstance(node, ast.AliasDecl):
        node.type = resolve_type(r, node.target)
    else:
        assert isinstance(node, ast.ConstAssert)
        variables.const_assert(r, node)


def _order_functions(r: Resolver, functions: list[ast.FunctionDecl]) -> None:
    """Keep the functions that resolved, as did all that they call, with callees first."""
    for node in dependencies.in_order(r, list(functions)):
        assert isinstance(node, ast.FunctionDecl)
        if r.report.errors and (node in r.broken or any(map(_calls_failed, node.calls))):
            node.failed = True
        if not node.failed:
            r.program.functions.append(node)


def _calls_failed(call: ast.CallExpression) -> bool:
    return call.function is not None and call.function.failed


def _check_call_graph(r: Resolver) -> None:
    program = r.program
    if r.may_alias:
        aliases = AliasAnalysis(program.functions)
        for function in program.functions:
            try:
                aliases.check(function)
                buffer_sizes.check(function)
            except ShaderError as failure:
                r.report.add(failure)
    for entry in program.entry_points:
        entry_points.check_reach(r, entry)
    check_uniformity(r)
