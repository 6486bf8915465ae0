"""What the readers that stand on tree-sitter share."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Language, Node, Parser, Range

from tint_py.embedded.host import HostReader, HostScope
from tint_py.embedded.text import Text, in_ascii, known

Scope = HostScope[Node]


class TreeReader(HostReader[Node]):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.scopes: dict[Node, Scope] = {}  # Of each expression that may name something.
        self._declared: set[Node] = set()  # The names that are not uses.
        self._ascii = in_ascii(source).encode()

    def visit(self, node: Node, scope: Scope) -> Scope:
        """Note what a node declares and uses, and give the scope of its children."""
        raise NotImplementedError

    def read(self, grammar: object, scope: Scope, start: int = 0, end: int | None = None) -> None:
        """Parse the source, or just a part of it."""
        parser = Parser(Language(grammar))
        if end is not None:
            parser.included_ranges = [Range((0, start), (0, end), start, end)]
        root = parser.parse(self._ascii).root_node
        waiting, is_wrong = [(root, scope)], root.has_error
        while waiting:  # Not by recursion, since a chain of operators may be of any depth.
            node, scope = waiting.pop()
            if is_wrong and (node.is_error or any(c.is_missing for c in node.children)):
                self.unreadable.append((node.start_byte, "its syntax is not understood here"))
                is_wrong = False
            inner = self.visit(node, scope)
            waiting += [(child, inner) for child in reversed(node.named_children)]

    def span(self, node: Node) -> tuple[int, int]:
        return node.start_byte, node.end_byte

    def verbatim(self, start: int, end: int) -> Text:
        return known(self.source[start:end], start, end)

    def field(self, node: Node, name: str) -> str:
        child = node.child_by_field_name(name)
        return "" if child is None else self.written(child)

    def terms(self, node: Node) -> list[Node]:
        """Those of `a + b + c`, which leans to the left."""
        found = []
        while self.is_sum(node):
            node, *others = parts(node)
            found += others
        return [node, *reversed(found)]

    def is_sum(self, node: Node | None) -> bool:
        return (
            node is not None
            and node.type == "binary_expression"
            and self.field(node, "operator") == "+"
        )


def parts(node: Node | None) -> list[Node]:
    """Its children, without punctuation and comments."""
    return [] if node is None else [c for c in node.named_children if "comment" not in c.type]


def within(node: Node | None, types: tuple[str, ...], but_not: tuple[str, ...]) -> Iterator[Node]:
    """The nodes of these types under one, outside the fields named in `but_not`."""
    waiting = [node] if node else []
    while waiting:
        node = waiting.pop()
        if node.type in types:
            yield node
        skipped = [node.child_by_field_name(name) for name in but_not]
        waiting += [child for child in node.named_children if child not in skipped]
