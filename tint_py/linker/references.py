"""Walks one declaration: removes what its conditions rule out, and finds the names that it uses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, TypeVar

from tint_py.core.diagnostics.problems import Span, error
from tint_py.linker.conditions import Features, Siblings
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.tokens import RESERVED_WORDS

S = TypeVar("S", bound=ast.Statement)

_RESERVED: Final = set(RESERVED_WORDS)


class References:
    """Scopes are those of WGSL § "Declaration and Scope", which the resolver will check."""

    def __init__(self, declaration: ast.Declaration, features: Features) -> None:
        self.free: list[ast.Name] = []  # The names that no local declares.
        self.locals: list[ast.Declaration] = []
        self.local_uses: list[ast.Name] = []
        self.removed: dict[str, ast.Attribute] = {}  # The condition that took out each local.
        self._features = features
        self._in_scope: set[str] = set()
        self._entered: list[str] = []  # Those names, oldest first.
        self._declaration(declaration)

    def _kept(self, nodes: Sequence[S], removed: dict[str, ast.Attribute]) -> list[S]:
        siblings = Siblings(self._features)
        kept = []
        for node in nodes:
            condition = siblings.removal(node.attributes)
            if condition is None:
                kept.append(node)
            else:
                _note_removed(node, condition, removed)
        return kept

    def _kept_statements(self, block: ast.CompoundStatement) -> tuple[ast.Statement, ...]:
        """Braces that have only a condition open no scope. Bevy relies on that."""
        if not any(statement.attributes for statement in block.statements):
            return block.statements
        groups = {statement for statement in block.statements if statement.attributes}
        kept: list[ast.Statement] = []
        for statement in self._kept(block.statements, self.removed):
            is_group = statement in groups and not statement.attributes
            if is_group and isinstance(statement, ast.CompoundStatement):
                kept += self._kept_statements(statement)
            else:
                kept.append(statement)
        return tuple(kept)

    def _declare(self, local: ast.Declaration) -> None:
        self.locals.append(local)
        if local.name.text not in self._in_scope:
            self._in_scope.add(local.name.text)
            self._entered.append(local.name.text)

    def _close_scope(self, mark: int) -> None:
        while len(self._entered) > mark:
            self._in_scope.remove(self._entered.pop())

    def _declaration(self, node: ast.Declaration) -> None:
        check_not_reserved(node.name.text, node.name)
        self._attributes(node.attributes)
        if isinstance(node, ast.VariableDecl):
            self._expressions(node.template)
            self._expression(node.declared_type)
            self._expression(node.initializer)
        elif isinstance(node, ast.FunctionDecl):
            self._function(node)
        elif isinstance(node, ast.StructDecl):
            node.members = self._kept(node.members, node.removed)
            if not node.members:
                raise error(node.name, f"conditions leave no member in '{node.name.text}'")
            for member in node.members:
                self._declaration(member)
        elif isinstance(node, ast.AliasDecl):
            self._expression(node.target)
        elif isinstance(node, ast.ConstAssert):
            self._expression(node.condition)

    def _function(self, node: ast.FunctionDecl) -> None:
        node.parameters = tuple(self._kept(node.parameters, self.removed))
        for parameter in node.parameters:
            self._declaration(parameter)
        self._attributes(node.result_attributes)
        self._expression(node.result)
        for parameter in node.parameters:
            self._declare(parameter)
        self._block(node.body)

    def _attributes(self, attributes: list[ast.Attribute]) -> None:
        for attribute in attributes:
            if attribute.name not in ast.ATTRIBUTES_OF_WORDS:
                self._expressions(attribute.arguments)
            check_rule_name(attribute.control)

    def _block(self, block: ast.CompoundStatement) -> None:
        self._attributes(block.attributes)
        mark = len(self._entered)
        block.statements = self._kept_statements(block)
        for statement in block.statements:
            self._statement(statement)
        self._close_scope(mark)

    def _statement(self, node: ast.Statement) -> None:
        if isinstance(node, ast.CompoundStatement):
            self._block(node)
        elif isinstance(node, ast.IfStatement):
            self._attributes(node.attributes)
            for clause in node.clauses:
                self._expression(clause.condition)
                self._block(clause.body)
        elif isinstance(node, ast.LoopStatement):
            self._loop(node)
        elif isinstance(node, ast.SwitchStatement):
            self._switch(node)
        elif node.attributes:
            raise error(node.attributes[0], f"'@{node.attributes[0].name}' cannot be applied here")
        elif isinstance(node, ast.Declaration):
            self._declaration(node)
            self._declare(node)
        elif isinstance(node, ast.Assignment):
            self._expression(node.target)
            self._expression(node.value)
        elif isinstance(node, ast.CallStatement):
            self._expression(node.call)
        elif isinstance(node, ast.ReturnStatement):
            self._expression(node.value)
        elif isinstance(node, ast.BreakIfStatement):
            self._expression(node.condition)
        elif isinstance(node, ast.ContinuingStatement):
            self._block(node.body)

    def _loop(self, loop: ast.LoopStatement) -> None:
        self._attributes(loop.attributes)
        self._attributes(loop.body.attributes)
        mark = len(self._entered)
        loop.initializer = self._header_statement(loop.initializer)
        self._expression(loop.condition)
        loop.update = self._header_statement(loop.update)
        loop.body.statements = self._kept_statements(loop.body)
        if loop.keyword == "loop" and loop.continuing is None:
            loop.adopt_continuing()
        for statement in loop.body.statements:
            self._statement(statement)
        if loop.continuing is not None:
            self._block(loop.continuing)
        self._close_scope(mark)

    def _header_statement(self, node: ast.Statement | None) -> ast.Statement | None:
        if node is None or not self._kept([node], self.removed):
            return None
        self._statement(node)
        return node

    def _switch(self, node: ast.SwitchStatement) -> None:
        self._attributes(node.attributes)
        self._attributes(node.body_attributes)
        self._expression(node.selector)
        siblings = Siblings(self._features)
        node.cases = [case for case in node.cases if siblings.removal(case.attributes) is None]
        for case in node.cases:
            self._expressions(case.selectors)
            self._block(case.body)

    def _expressions(self, nodes: ast.Expressions) -> None:
        for node in nodes:
            self._expression(node)

    def _expression(self, node: ast.Expression | None) -> None:
        if isinstance(node, ast.Name):
            (self.local_uses if node.text in self._in_scope else self.free).append(node)
            self._expressions(node.template)
        elif node is not None and not isinstance(node, ast.Literal):
            if isinstance(node, ast.CallExpression):
                self._expression(node.callee)
            self._expressions(ast.operands(node))


def _note_removed(
    node: ast.Statement, condition: ast.Attribute, removed: dict[str, ast.Attribute]
) -> None:
    if isinstance(node, ast.Declaration):
        removed.setdefault(node.name.text, condition)
    elif isinstance(node, ast.CompoundStatement):
        for statement in node.statements:
            _note_removed(statement, condition, removed)


def check_rule_name(directive: ast.Directive | None) -> None:
    if isinstance(directive, ast.DiagnosticControl):
        for part in directive.rule:
            check_not_reserved(part.text, part)


def check_not_reserved(name: str, at: Span) -> None:
    """WESL's lexer lets these through, but what is linked must be WGSL."""
    if name in _RESERVED:
        problem = error(at, f"'{name}' is a reserved word")
        raise problem.help(f"choose another name, such as '{name}_'")
