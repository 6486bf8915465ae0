"""Finds why WGSL takes a barrier's control flow not to be uniform, where our spelling is to blame.

WGSL takes whatever is loaded from mutable memory to differ between invocations. Three kinds of
memory can be spelled so that it does not:

    workgroup memory                    `workgroupUniformLoad(&count)`
    a buffer that is never written      `var<storage, read>`
    a private variable                  a local and parameters, as in `translating/carried.py`

The first adds barriers, which changes no result where every invocation reaches them. WGSL's own
analysis says whether they do, so a mended text is kept only if that accepts all of it.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.builtins.operators import ADDRESS_OF
from tint_py.core.diagnostics.problems import ERROR, NOTE, Problem, ShaderError
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import memory
from tint_py.core.language.dialects import Dialect
from tint_py.core.typesystem import types
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.read import read
from tint_py.resolver.evaluation import accessed_type
from tint_py.resolver.resolve import resolve

_ORIGIN: Final = "Barrier(); // "  # Then comes where it is in the module.


class Verdict:
    """Only WGSL's own analysis can tell whether control flow is uniform enough for it."""

    def __init__(self, text: str, rules_off: list[str], dialect: Dialect) -> None:
        self.text = text
        self.errors: list[Problem] = []
        self._functions: dict[str, ast.FunctionDecl] = {}
        sources = Sources([("", text)])
        try:
            unit = read(sources)
            for node in unit.declarations:
                if isinstance(node, ast.FunctionDecl):
                    self._functions[node.name.text] = node
            resolve(unit, sources.length, rules_off, Report(), dialect.without_leniencies())
        except ShaderError as failure:
            self.errors = [problem for problem in failure.problems if problem.severity == ERROR]

    def blames_only_the_module(self) -> bool:
        """Whether each error is about one of its own barriers."""
        return all(origin_of(self.text, problem.start) for problem in self.errors)

    def suspects(self) -> list[ast.Expression]:
        """The loads that the errors lead back to. For a call, all those that it makes."""
        blamed = set()
        for problem in self.errors:
            notes = [note for note in problem.notes if note.severity == NOTE]
            if notes and "uniform" in problem.message:
                blamed.add((notes[-1].start, notes[-1].end))
        reads: dict[str, list[ast.Expression]] = {name: [] for name in self._functions}
        for name, function in self._functions.items() if blamed else []:
            _statement(function.body, reads[name])
        found = [node for own in reads.values() for node in own if _is_blamed(node, blamed)]
        for node in found:  # It grows meanwhile.
            if isinstance(node, ast.CallExpression):
                found += reads.pop(node.callee.text, [])
        return list(dict.fromkeys(found))


def _is_blamed(node: ast.Expression, spans: set[tuple[int, int]]) -> bool:
    """What a call leaves behind a pointer is blamed on that argument."""
    parts = [node, *node.arguments] if isinstance(node, ast.CallExpression) else [node]
    return any((part.start, part.end) in spans for part in parts)


def origin_of(text: str, offset: int) -> str:
    """Where the module has the barrier that is called at this offset, if one is."""
    if offset < 0:
        return ""
    callee, _, origin = text[offset : text.find("\n", offset)].partition(_ORIGIN)
    return origin if callee.isalpha() else ""


def _statement(node: ast.Statement | None, found: list[ast.Expression]) -> None:
    """Gather the calls and the loads. Only the statements that we write are known."""
    values: list[ast.Expression | None] = []
    inner: list[ast.Statement | None] = []
    if isinstance(node, ast.CompoundStatement):
        inner += node.statements
    elif isinstance(node, ast.IfStatement):
        values += [clause.condition for clause in node.clauses]
        inner += [clause.body for clause in node.clauses]
    elif isinstance(node, ast.SwitchStatement):
        values.append(node.selector)
        inner += [case.body for case in node.cases]
    elif isinstance(node, ast.LoopStatement):
        values.append(node.condition)
        inner += [node.initializer, node.update, node.body, node.continuing]
    elif isinstance(node, ast.VariableDecl):
        values.append(node.initializer)
    elif isinstance(node, (ast.Assignment, ast.ReturnStatement)):
        values.append(node.value)
    elif isinstance(node, ast.BreakIfStatement):
        values.append(node.condition)
    elif isinstance(node, ast.CallStatement):
        values.append(node.call)
    for value in values:
        if value is not None:
            _expression(value, True, found)
    for statement in inner:
        _statement(statement, found)


def _expression(node: ast.Expression, is_loaded: bool, found: list[ast.Expression]) -> None:
    if isinstance(node, ast.CallExpression) or (node.is_reference and is_loaded):
        found.append(node)
    is_address = isinstance(node, ast.UnaryExpression) and node.operator is ADDRESS_OF
    for index, operand in enumerate(ast.operands(node)):
        _expression(operand, index > 0 or not (node.is_reference or is_address), found)


def variable_of(load: ast.Expression) -> ast.VariableDecl | None:
    if isinstance(load, ast.CallExpression):
        return load.arguments[0].root if load.callee.text == "atomicLoad" else None
    return load.root


def with_uniform_loads(text: str, loads: list[ast.Expression]) -> str:
    """Those of workgroup memory are mended. A pointer cannot be to a part of a vector."""
    edits: list[tuple[int, int, str]] = []
    for load in loads:
        variable = variable_of(load)
        if variable is None or variable.space is not memory.WORKGROUP:
            continue
        if isinstance(load, ast.CallExpression):
            edits.append((load.start, load.callee.end, "workgroupUniformLoad"))
            continue
        while ast.operands(load) and isinstance(accessed_type(ast.operands(load)[0]), types.Vector):
            load = ast.operands(load)[0]
        edits += [(load.start, load.start, "workgroupUniformLoad(&"), (load.end, load.end, ")")]
    pieces, done = [], 0
    for start, end, new in sorted(edits):
        pieces += [text[done:start], new]
        done = end
    return "".join(pieces) + text[done:]
