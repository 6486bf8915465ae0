"""Prints the resolved tree: a node a line, with its position, type and any constant value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tint_py.core.builtins.operators import ADD
from tint_py.core.diagnostics.allowance import text_allowance
from tint_py.core.diagnostics.problems import Span
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.evaluation.constants import Constant, spell
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.typesystem import types
from tint_py.reader.wgsl import ast
from tint_py.resolver.program import (
    CheckedProgram,
    stage_inputs,
    stage_outputs,
    statically_accessed,
)


class _Line(NamedTuple):
    at: Span
    text: str
    children: Iterable[_Line | Span | None] = ()


def print_tree(program: CheckedProgram, sources: Sources) -> str:
    """The declarations, then the module's resources and its stage interface."""
    resources = sorted((v for v in program.variables if v.group >= 0), key=_slot)
    sections: dict[str, Iterable[_Line | Span]] = {
        "Module": [*program.unit.directives, *program.unit.declarations],
        "Resources": (_Line(v.name, _variable(v)) for v in resources),
        "Stage interface": (_interface(program, entry) for entry in program.entry_points),
    }
    texts = []
    allowance = text_allowance(sources.length)
    for title, nodes in sections.items():
        rows = []
        for at, text in _rows(nodes):
            position = _position(sources, at)
            allowance.spend(len(position) + len(text), at)
            rows.append((position, text))
        width = max((len(position) for position, _ in rows), default=0)
        allowance.spend(sum(width - len(position) for position, _ in rows))
        texts.append(f"{title}\n" + "".join(f"{at:<{width}}  {text}\n" for at, text in rows))
    return "\n".join(texts)


def _slot(variable: ast.VariableDecl) -> tuple[int, int]:
    return variable.group, variable.binding


def _position(sources: Sources, at: Span) -> str:
    name, line, column = sources.at(at.start).place(at.start)
    is_only_file = len(sources.files) == 1 and name == sources.main.name
    return f"{line}:{column}" if is_only_file else f"{name}:{line}:{column}"


def _rows(roots: Iterable[_Line | Span]) -> Iterator[tuple[Span, str]]:
    """Walks with a stack of its own, as operator chains go deeper than Python's."""
    stack: list[Iterator[_Line | Span]] = [iter(roots)]
    while stack:
        node = next(stack[-1], None)
        if node is None:
            stack.pop()
        else:
            line = node if isinstance(node, _Line) else _describe(node)
            yield line.at, "  " * (len(stack) - 1) + line.text
            stack.append(child for child in line.children if child is not None)


def _describe(node: Span) -> _Line:
    if isinstance(node, ast.Expression):
        return _Line(node, _expression(node), ast.operands(node))
    if isinstance(node, ast.Declaration):
        return _declaration(node)
    if isinstance(node, ast.ExtensionDirective):
        return _Line(node, f"{node.keyword} {', '.join(name.text for name in node.names)}")
    if isinstance(node, ast.DiagnosticControl):
        rule = node.rule_name()
        return _Line(node, f"diagnostic {node.severity.text} {rule}")
    return _statement(node)


def _labelled(label: str, node: Span | None) -> _Line | None:
    return _Line(node, label, [node]) if node else None


def _value(constant: Constant | None) -> str:
    return f" = {spell(constant, 2)}" if constant else ""


def _expression(node: ast.Expression) -> str:
    match node:
        case ast.DefaultSelector():
            return "default"
        case ast.Name():
            text = f"name {node.text}"
        case ast.CallExpression():
            kind = "call" if node.function else "builtin" if node.builtin else "construct"
            text = f"{kind} {node.callee.text}"
        case ast.MemberExpression():
            text = f"{'swizzle' if node.base.type.width else 'member'} .{node.name.text}"
        case ast.UnaryExpression():
            text = f"unary {node.operator}"
        case ast.BinaryExpression():
            text = f"binary {node.operator}"
        case ast.IndexExpression():
            text = "index"
        case _:
            text = "literal"
    type = f"ref<{node.type.name}>" if node.is_reference else node.type.name
    phase = " (override)" if node.phase == ast.OVERRIDE else ""
    return f"{text}: {type}{_value(node.constant)}{phase}"


def _statement(node: Span) -> _Line:
    match node:
        case ast.CompoundStatement():
            return _Line(node, "block", node.statements)
        case ast.Increment():
            return _Line(node, "increment" if node.operator is ADD else "decrement", [node.target])
        case ast.Assignment():
            text = f"assign {node.operator or ''}=" if node.target else "assign _ ="
            return _Line(node, text, [node.target, node.value])
        case ast.CallStatement():
            return _describe(node.call)
        case ast.ReturnStatement():
            return _Line(node, "return", [node.value])
        case ast.BreakIfStatement():
            return _Line(node, "break if", [node.condition])
        case ast.IfStatement():
            return _Line(node, "if", node.clauses)
        case ast.Clause():
            return _Line(node, "when" if node.condition else "else", [node.condition, node.body])
        case ast.SwitchStatement():
            return _Line(node, "switch", [node.selector, *node.cases])
        case ast.Case():
            return _Line(node, "case", [*node.selectors, node.body])
        case ast.LoopStatement():
            parts = [
                _labelled("initializer", node.initializer),
                _labelled("condition", node.condition),
                _labelled("update", node.update),
                node.body,
                _labelled("continuing", node.continuing),
            ]
            return _Line(node, "loop", parts)
    assert isinstance(
        node, ast.BreakStatement | ast.ContinueStatement | ast.DiscardStatement | ast.EmptyStatement
    )
    return _Line(node, type(node).__name__.removesuffix("Statement").lower())


def _declaration(node: ast.Declaration) -> _Line:
    name, type = node.name.text, node.type
    match node:
        case ast.VariableDecl():
            return _Line(node, _variable(node), [node.initializer])
        case ast.ConstAssert():
            return _Line(node, "const_assert", [node.condition])
        case ast.StructDecl():
            assert isinstance(type, types.Struct)
            members = (
                _Line(at, f"member {m.name}: {m.type.name}{_io(m.io)} (offset {m.offset})")
                for at, m in zip(node.members, type.members, strict=True)
            )
            size = "runtime-sized" if type.footprint == types.RUNTIME_SIZED else f"size {type.size}"
            return _Line(node, f"struct {name} ({size}, align {type.align})", members)
        case ast.FunctionDecl():
            result = f" -> {type.name}{_io(node.result_io)}" if node.result else ""
            text = f"fn {name}{result}" + (f" @{node.stage}" if node.stage else "")
            sizes = node.workgroup_size
            parts = [
                _Line(sizes[0], "workgroup_size", sizes) if sizes else None,
                _labelled("subgroup_size", node.subgroup_size),
            ]
            return _Line(node, text, [*parts, *node.parameters, node.body])
    return _Line(node, f"alias {name}: {type.name}")


def _variable(node: ast.VariableDecl) -> str:
    keyword: str = node.keyword or "parameter"
    if node.is_var and node.space is not memory.HANDLE:
        access = f", {node.access}" if node.space is memory.STORAGE else ""
        keyword += f"<{node.space}{access}>"
    attributes = _numbered(group=node.group, binding=node.binding, id=node.override_id)
    return (
        f"{keyword} {node.name.text}: {node.type.name}"
        f"{_value(node.constant)}{attributes}{_io(node.io)}"
    )


def _numbered(**attributes: int) -> str:
    return "".join(f" @{name}({number})" for name, number in attributes.items() if number >= 0)


def _io(io: StageIO | None) -> str:
    if io is None:
        return ""
    text = _numbered(location=io.location, blend_src=io.blend_src)
    for name, first, second in (
        ("builtin", io.builtin, io.depth_mode),
        ("interpolate", io.interpolation, io.sampling),
    ):
        if first:
            text += f" @{name}({first}, {second})" if second else f" @{name}({first})"
    return text + " @invariant" * io.invariant


def _interface(program: CheckedProgram, entry: ast.FunctionDecl) -> _Line:
    values = {"in": stage_inputs(program, entry), "out": stage_outputs(program, entry)}
    lines = [
        _Line(value.at, f"{direction} {value.name}: {value.type.name}{_io(value.io)}")
        for direction in values
        for value in values[direction]
    ]
    used = [
        d for d in statically_accessed(entry) if isinstance(d, ast.VariableDecl) and d.group >= 0
    ]
    lines += [_Line(v.name, f"uses {v.name.text}") for v in sorted(used, key=_slot)]
    return _Line(entry.name, f"{entry.stage} {entry.name.text}", lines)
