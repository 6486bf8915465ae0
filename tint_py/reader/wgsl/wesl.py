"""What WESL adds to the syntax tree. The linker leaves none of it for the resolver.

A condition is an `Attribute` named "if", "elif" or "else".
"""

from __future__ import annotations

from tint_py.core.diagnostics.problems import Span
from tint_py.core.native import i16, i64
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.tokens import Token


class QualifiedName(ast.Name):
    """`a::b::c`. The linker replaces its `text` with the name of the declaration."""

    def __init__(
        self, start: i64, end: i64, height: i16, path: list[str], template: ast.Expressions
    ) -> None:
        ast.Name.__init__(self, start, end, height, "::".join(path), template)
        self.path = path


class ImportTree(Span):
    """A `path`, then an `alias` or the `branches` that continue it. A wildcard's path is `*`."""

    def __init__(
        self, start: i64, end: i64, path: list[str], alias: Token | None, branches: list[ImportTree]
    ) -> None:
        Span.__init__(self, start, end)
        self.path = path
        self.alias = alias
        self.branches = branches


class ModuleAttribute(ast.Directive):
    """`@!name;`"""

    def __init__(self, start: i64, end: i64, name: str) -> None:
        Span.__init__(self, start, end)
        self.name = name


class Item(Span):
    """An import, directive, declaration or group at module scope, with what is written before."""

    def __init__(
        self,
        start: i64,
        end: i64,
        attributes: list[ast.Attribute],
        visibility: Token | None,
        content: Span,
    ) -> None:
        Span.__init__(self, start, end)
        self.attributes = attributes
        self.visibility = visibility
        self.content = content


class ItemGroup(Span):
    """Braces that put several items under one condition."""

    def __init__(self, start: i64, end: i64, items: list[Item]) -> None:
        Span.__init__(self, start, end)
        self.items = items
