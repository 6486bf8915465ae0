"""Orders module-scope declarations so that each follows what it mentions, and finds cycles."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.native import mypyc_attr
from tint_py.reader.wgsl import ast
from tint_py.resolver.context import Resolver
from tint_py.resolver.hints import hiding_hint

Mentions = list[tuple[ast.Declaration, Span]]  # Of those that have no place in the order yet.

_STEPS_SHOWN: Final = 8  # Of a cycle.
_ON_PATH: Final = -2  # A declaration's `order` while what it depends on is being ordered.


@mypyc_attr(acyclic=True, free_list_len=1)
class _Visit:
    def __init__(self, node: ast.Declaration, mentions: Mentions) -> None:
        self.node = node
        self.mentions = mentions
        self.followed = 0


def in_order(r: Resolver, roots: list[ast.Declaration]) -> list[ast.Declaration]:
    """A depth-first order, without recursion: chains of declarations can be very long."""
    ordered: list[ast.Declaration] = []
    path: list[_Visit] = []
    for root in roots:
        if root.order == ast.UNORDERED:
            visit = _begin(r, root)
            if not visit.mentions:
                root.order = len(ordered)  # As is usual, it comes after all that it mentions.
                ordered.append(root)
            else:
                path.append(visit)
        while path:
            visit = path[-1]
            if visit.followed == len(visit.mentions):
                visit.node.order = len(ordered)
                ordered.append(path.pop().node)
                continue
            target = visit.mentions[visit.followed][0]
            visit.followed += 1
            if target.order == ast.UNORDERED:
                path.append(_begin(r, target))
            elif target.order == _ON_PATH and not target.failed:
                start = [each.node for each in path].index(target)
                _report_cycle(r, path[start:])
    return ordered


def _begin(r: Resolver, node: ast.Declaration) -> _Visit:
    """A function depends on those that it calls, and anything else on all that it names."""
    node.order = _ON_PATH
    found: Mentions = []
    if isinstance(node, ast.FunctionDecl):
        for call in node.calls:
            if call.function is not None and call.function.order < 0:
                found.append((call.function, call))
    else:
        _visit_declaration(r, node, found)
    return _Visit(node, found)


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


def _visit_all(r: Resolver, nodes: ast.Expressions, found: Mentions) -> None:
    for node in nodes:
        _visit(r, node, found)


def _visit(r: Resolver, node: ast.Expression, found: Mentions) -> None:
    if isinstance(node, ast.Name):
        target = r.scope.get(node.text)
        if target is not None and target.order < 0 and not isinstance(target, ast.FunctionDecl):
            found.append((target, node))
        _visit_all(r, node.template, found)
    elif not isinstance(node, ast.Literal):
        if isinstance(node, ast.CallExpression):
            _visit(r, node.callee, found)
        _visit_all(r, ast.operands(node), found)


def _report_cycle(r: Resolver, cycle: list[_Visit]) -> None:
    first = cycle[0].node
    verb = "calls" if isinstance(first, ast.FunctionDecl) else "depends on"
    problem = error(first.name, f"'{first.name.text}' {verb} itself, but WGSL has no recursion")
    for visit in cycle[:_STEPS_SHOWN]:
        used, at = visit.mentions[visit.followed - 1]
        problem.note(at, f"'{visit.node.name.text}' {verb} '{used.name.text}' here")
    for visit in cycle:
        visit.node.failed = True
    hints = [hiding_hint(visit.node.name.text) for visit in cycle]
    r.report.add(problem.help(next(filter(None, hints), "")))
