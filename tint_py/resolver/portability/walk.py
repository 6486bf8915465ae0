"""Visits all of a checked program, for those who look for particular constructs in it."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import Span
from tint_py.reader.wgsl import ast


class Walk:
    """A subclass overrides the methods for what it looks for, and calls these to go deeper."""

    def __init__(self) -> None:
        self.needs_constant = False  # The expression at hand must be evaluated before run time.

    def found(self, construct: str, at: Span, name: str = "") -> None:
        """`name` tells one use of the construct from another, in a message."""
        raise NotImplementedError

    def unit(self, unit: ast.TranslationUnit) -> None:
        for directive in unit.directives:
            if isinstance(directive, ast.ExtensionDirective):
                for name in directive.names:
                    self.found(f"{directive.keyword} {name.text}", name)
        for declaration in unit.declarations:
            self.statement(declaration)

    def attributes(self, nodes: list[ast.Attribute]) -> None:
        for node in nodes:
            if node.name not in ast.ATTRIBUTES_OF_WORDS:
                self.constants(node.arguments)

    def statement(self, node: ast.Statement) -> None:
        """Or a declaration, a parameter or a member."""
        self.attributes(node.attributes)
        if isinstance(node, ast.VariableDecl):
            self.variable(node)
        elif isinstance(node, ast.Assignment):
            self.assignment(node)
        elif isinstance(node, ast.CallStatement):
            self.expression(node.call)
        elif isinstance(node, ast.ReturnStatement):
            if node.value is not None:
                self.expression(node.value)
        elif isinstance(node, ast.CompoundStatement):
            for inner in node.statements:
                self.statement(inner)
        elif isinstance(node, ast.IfStatement):
            for clause in node.clauses:
                if clause.condition is not None:
                    self.expression(clause.condition)
                self.statement(clause.body)
        elif isinstance(node, ast.LoopStatement):
            self.loop(node)
        elif isinstance(node, ast.SwitchStatement):
            self.expression(node.selector)
            self.cases(node)
        elif isinstance(node, ast.BreakIfStatement):
            self.expression(node.condition)
        elif isinstance(node, ast.FunctionDecl):
            self.function(node)
        elif isinstance(node, ast.StructDecl):
            for member in node.members:
                self.statement(member)
        elif isinstance(node, ast.AliasDecl):
            self.expression(node.target)
        elif isinstance(node, ast.ConstAssert):
            self.constants((node.condition,))

    def function(self, node: ast.FunctionDecl) -> None:
        for parameter in node.parameters:
            self.statement(parameter)
        self.attributes(node.result_attributes)
        if node.result is not None:
            self.expression(node.result)
        self.statement(node.body)

    def variable(self, node: ast.VariableDecl) -> None:
        if node.declared_type is not None:
            self.expression(node.declared_type)
        if node.initializer is None:
            return
        if node.is_global or node.phase == ast.CONST:
            self.constants((node.initializer,))
        else:
            self.expression(node.initializer)

    def assignment(self, node: ast.Assignment) -> None:
        if node.operation is not None:
            self.expression(node.operation)
            return
        if node.target is not None:
            self.expression(node.target)
        self.expression(node.value)

    def loop(self, node: ast.LoopStatement) -> None:
        if node.condition is not None:
            self.expression(node.condition)
        for part in (node.initializer, node.update, node.body, node.continuing):
            if part is not None:
                self.statement(part)

    def cases(self, node: ast.SwitchStatement) -> None:
        for case in node.cases:
            self.constants(case.selectors)
            self.statement(case.body)

    def constants(self, nodes: ast.Expressions) -> None:
        outer, self.needs_constant = self.needs_constant, True
        for node in nodes:
            self.expression(node)
        self.needs_constant = outer

    def expression(self, node: ast.Expression) -> None:
        """Or a type."""
        if isinstance(node, ast.Name):
            if node.template:
                self.constants(node.template)
        elif isinstance(node, ast.CallExpression):
            self.call(node)
        else:
            for operand in ast.operands(node):
                self.expression(operand)

    def call(self, node: ast.CallExpression) -> None:
        self.expression(node.callee)
        for index, argument in enumerate(node.arguments):
            if node.overload is not None and node.overload.signature.parameters[index].is_const:
                self.constants((argument,))
            else:
                self.expression(argument)
