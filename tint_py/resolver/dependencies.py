"""Orders module-scope declarations so that each follows what it mentions, and finds cycles."""

from __future__ import annotations

from typing import Final

from tint_py.core.problems import Span, error
from tint_py.reader.wgsl import ast
from tint_py.resolver.context import Resolver

Mentions = list[tuple[ast.Declaration, Span]]

_STEPS_SHOWN: Final = 8  # Of a cycle.


def mentions(r: Resolver, declaration: ast.Declaration) -> Mentions:
    """The module-scope declarations named in one that has no locals to shadow them."""
    found: Mentions = []
    _visit_declaration(r, declaration, found)
    return found


def _visit_declaration(r: Resolver, node: ast.Declaration, found: Mentions) -> None:
    for attribute in node.attributes:
        if attribute.name not in ast.ATTRIBUTES_OF_WORDS:
            _visit_all(r, attribute.arguments, found)
    if isinstance(node, ast.VariableDecl):
        _visit_all(r, node.template, found)
        if node.declared_type is not None:
            _visit(r, node.declared_type, found)
        if node.initializer is not None:
            _visit(r, node.initializer, found)
    elif isinstance(node, ast.StructDecl):
        for member in node.members:
            _visit_declaration(r, member, found)
    elif isinstance(node, ast.AliasDecl):
        _visit(r, node.target, found)
    elif isinstance(node, ast.ConstAssert):
        _visit(r, node.condition, found)


def _visit_all(r: Resolver, nodes: list[ast.Expression], found: Mentions) -> None:
    for node in nodes:
        _visit(r, node, found)


def _visit(r: Resolver, node: ast.Expression, found: Mentions) -> None:
    if isinstance(node, ast.Name):
        target = r.scope.get(node.text)
        if target is not None and not isinstance(target, ast.FunctionDecl):
            found.append((target, node))
        _visit_all(r, node.template, found)
    elif not isinstance(node, ast.Literal):
        if isinstance(node, ast.CallExpression):
            _visit(r, node.callee, found)
        _visit_all(r, ast.operands(node), found)


def in_order(r: Resolver, graph: dict[ast.Declaration, Mentions]) -> list[ast.Declaration]:
    """A depth-first order, without recursion: chains of declarations can be very long."""
    ordered: list[ast.Declaration] = []
    finished: dict[ast.Declaration, bool] = {}
    for root in graph:
        if root in finished:
            continue
        finished[root] = False
        path = [root]
        progress = [0]  # How many of its mentions each declaration on the path has followed.
        while path:
            node, index = path[-1], progress[-1]
            if index == len(graph[node]):
                finished[node] = True
                ordered.append(path.pop())
                progress.pop()
                continue
            progress[-1] += 1
            target = graph[node][index][0]
            if target not in finished:
                finished[target] = False
                path.append(target)
                progress.append(0)
            elif not finished[target] and not target.failed:
                start = path.index(target)
                _report_cycle(
                    r,
                    path[start:],
                    [graph[d][i - 1] for d, i in zip(path, progress, strict=True)][start:],
                )
    return ordered


def _report_cycle(r: Resolver, cycle: list[ast.Declaration], steps: Mentions) -> None:
    first = cycle[0]
    verb = "calls" if isinstance(first, ast.FunctionDecl) else "depends on"
    problem = error(first.name, f"'{first.name.text}' {verb} itself, but WGSL has no recursion")
    for user, (used, at) in list(zip(cycle, steps, strict=True))[:_STEPS_SHOWN]:
        problem.note(at, f"'{user.name.text}' {verb} '{used.name.text}' here")
    for declaration in cycle:
        declaration.failed = True
    r.report.add(problem)
