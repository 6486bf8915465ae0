"""Decides what `@if`, `@elif` and `@else` keep. WESL § "Conditional Translation"."""

from __future__ import annotations

from typing import Final

from tint_py.core.builtins import operators
from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.evaluation.constants import TRUE
from tint_py.core.typesystem.types import BOOL
from tint_py.reader.wgsl import ast, wesl

_CONDITIONS: Final = ["if", "elif", "else"]


class Features:
    """What the host has given, and where each feature is first tested."""

    def __init__(self, given: dict[str, bool]) -> None:
        self.given = given
        self.tested: dict[str, Span] = {}

    def values(self) -> dict[str, bool]:
        """Of those that were tested, in the order that they were."""
        return {name: self.given.get(name, False) for name in self.tested}

    def test(self, name: ast.Name) -> bool:
        if name.text not in self.tested:
            self.tested[name.text] = Span(name.start, name.end)
        return self.given.get(name.text, False)


class Siblings:
    """Follows the chains of conditions along one list, such as a block's statements."""

    def __init__(self, features: Features) -> None:
        self.features = features
        self.in_chain = False  # The previous sibling had an `@if` or an `@elif`.
        self.is_taken = False  # One of that chain has been kept.

    def removal(self, attributes: list[ast.Attribute]) -> ast.Attribute | None:
        """The condition that removes the next sibling, if any does. It leaves `attributes`."""
        condition = _take_condition(attributes) if attributes else None
        if condition is None:
            self.in_chain = False
            return None
        if condition.name == "if":
            self.is_taken = False
        elif not self.in_chain:
            message = f"'@{condition.name}' must follow something with an '@if' or an '@elif'"
            raise error(condition, message)
        self.in_chain = condition.name != "else"
        holds = not self.in_chain or self._holds(condition.arguments[0])
        if self.is_taken or not holds:
            return condition
        self.is_taken = True
        return None

    def _holds(self, test: ast.Expression) -> bool:
        """Both sides of an operator are looked at, so a mistake shows whatever the features."""
        if isinstance(test, ast.Name):
            if not test.template and not isinstance(test, wesl.QualifiedName):
                return self.features.test(test)
        elif isinstance(test, ast.Literal):
            if test.type is BOOL:
                return test.constant is TRUE
        elif isinstance(test, ast.UnaryExpression):
            if test.operator is operators.NOT:
                return not self._holds(test.operand)
        elif isinstance(test, ast.BinaryExpression):
            if test.operator is operators.LOGICAL_AND:
                return self._holds(test.left) & self._holds(test.right)
            if test.operator is operators.LOGICAL_OR:
                return self._holds(test.left) | self._holds(test.right)
        raise error(test, "a condition is made of features, 'true', 'false', '!', '&&' and '||'")


def _take_condition(attributes: list[ast.Attribute]) -> ast.Attribute | None:
    found = [attribute for attribute in attributes if attribute.name in _CONDITIONS]
    if len(found) > 1:
        raise error(found[1], "only one condition is allowed here").help("join them with '&&'")
    if not found:
        return None
    attributes.remove(found[0])
    return found[0]
