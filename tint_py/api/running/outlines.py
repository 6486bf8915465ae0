"""Lists the statements and branches of a function, as `lower/statements.py` positions them."""

from __future__ import annotations

import re

from tint_py.core.diagnostics.problems import Span
from tint_py.core.diagnostics.sources import Source
from tint_py.core.typesystem.textures import is_handle
from tint_py.core.typesystem.types import Pointer
from tint_py.ir import nodes as ir
from tint_py.reader.wgsl import ast
from tint_py.resolver.program import CheckedProgram
from tint_py.simulator.watching.outline import Decision, Outline, Outlines

_NAME = re.compile(r"[^\s(/]+")


def outlines_of(program: CheckedProgram, shader: ir.Shader) -> Outlines:
    lowered = {function.position for function in shader.functions}
    found = {f.name.start: outline_of(f) for f in program.functions if f.name.start in lowered}
    return {function: found[function.position] for function in shader.functions}


def outline_of(function: ast.FunctionDecl) -> Outline:
    span = Span(function.start, function.end)
    outline = Outline(function.name.text, span, function.name.start, {}, {})
    _block(outline, function.body.statements)
    return outline


def written_name(source: Source, position: int) -> str:
    """A function's name in its own file. The linker may have given it another."""
    found = _NAME.match(source.text, position - source.base)
    return found[0] if found else ""


def _block(outline: Outline, statements: tuple[ast.Statement, ...]) -> None:
    """A statement that may have no instruction is counted by the next that has."""
    waiting: list[int] = []
    for node in statements:
        if isinstance(node, ast.CompoundStatement):
            _block(outline, node.statements)
            waiting = []  # That block may have left this one.
        elif _is_run(node):
            waiting.append(node.start)
            if not _may_be_empty(node):
                position = _statement(outline, node)
                outline.statements.update(dict.fromkeys(waiting, position))
                waiting = []


def _is_run(node: ast.Statement) -> bool:
    if isinstance(node, ast.VariableDecl):
        return node.phase != ast.CONST
    return not isinstance(node, ast.EmptyStatement | ast.ConstAssert)


def _may_be_empty(node: ast.Statement) -> bool:
    if isinstance(node, ast.VariableDecl):
        return isinstance(node.type, Pointer) or is_handle(node.type)
    if isinstance(node, ast.Assignment) and node.target is None:
        return not (isinstance(node.value, ast.CallExpression) and node.value.function)
    return False


def _statement(outline: Outline, node: ast.Statement) -> int:
    """Add what is inside it, and give the position of its first instruction."""
    decisions = outline.decisions
    if isinstance(node, ast.IfStatement):
        for clause in node.clauses:
            if clause.condition is not None:
                decisions[clause.start] = Decision(clause.start, "if", clause.condition, 2)
                if clause is not node.clauses[0]:
                    outline.statements[clause.start] = clause.start
            _block(outline, clause.body.statements)
        return node.clauses[0].start
    if isinstance(node, ast.LoopStatement):
        if node.condition is not None:
            position = (node.initializer or node).start
            decisions[position] = Decision(node.start, node.keyword, node.condition, 2)
        for part in (node.initializer, node.body, node.update, node.continuing):
            _block(outline, () if part is None else (part,))
    elif isinstance(node, ast.SwitchStatement):
        decisions[node.start] = Decision(node.start, "switch", node.selector, len(node.cases))
        for case in node.cases:
            _block(outline, case.body.statements)
    elif isinstance(node, ast.BreakIfStatement):
        decisions[node.start] = Decision(node.start, "break if", node.condition, 2)
    return node.start
