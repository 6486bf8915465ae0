"""The functions that the grammar names to build the tree. Both parsers call them.

A parameter takes the rule's element of the same name, except for these: `start` and `end` are the
rule's span, `left` is the expression parsed so far, and `text` is only the spelling of its token.
"""

from __future__ import annotations

from typing import Final

from tint_py.core import constants
from tint_py.core.limits import MAX_EXPRESSION_DEPTH
from tint_py.core.problems import Span, error, keyword_of
from tint_py.core.types import ABSTRACT_INT
from tint_py.reader.wgsl import ast, literals
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.ast import Attribute, Block, Expression, Name, Statement
from tint_py.reader.wgsl.tokens import Token

NOT_A_STATEMENT: Final = "expected an assignment or a function call"

_NO_EXPRESSIONS: Final[list[Expression]] = []


def _above(child: Expression, height: int = 0) -> int:
    """The height of a node with this child, and others up to `height`."""
    height = max(height, child.height + 1)
    if height > MAX_EXPRESSION_DEPTH:
        message = f"this expression is more than {MAX_EXPRESSION_DEPTH} operations deep"
        raise error(child, message).help("split it up with 'let' declarations")
    return height


def _above_all(children: list[Expression], height: int) -> int:
    for child in children:
        height = _above(child, height)
    return height


def translation_unit(
    directives: list[ast.Directive], declarations: list[ast.Declaration]
) -> ast.TranslationUnit:
    return ast.TranslationUnit(directives, declarations)


def extension_directive(start: int, end: int, keyword: str, names: list[Token]) -> ast.Directive:
    return ast.ExtensionDirective(start, end, keyword, names)


def diagnostic_control(
    start: int, end: int, severity: Token, rule: list[Token]
) -> ast.DiagnosticControl:
    return ast.DiagnosticControl(start, end, severity, rule)


def attribute_arguments(start: int, end: int, arguments: list[Expression]) -> ast.Arguments:
    if not arguments:
        raise error(Span(start, end), "an attribute's parentheses must not be empty")
    return ast.Arguments(start, end, arguments)


def attribute(
    start: int,
    end: int,
    name: Token | None,
    arguments: ast.Arguments | None,
    control: ast.DiagnosticControl | None,
) -> Attribute:
    expressions = arguments.expressions if arguments else _NO_EXPRESSIONS
    return Attribute(start, end, name.text if name else "diagnostic", expressions, control)


def name(start: int, end: int, text: str, template: list[Expression] | None) -> Name:
    if template is None:
        return Name(start, end, 1, text, _NO_EXPRESSIONS)
    return Name(start, end, _above_all(template, 1), text, template)


def call(left: Expression, end: int, arguments: list[Expression]) -> Expression:
    assert isinstance(left, Name)
    return ast.Call(end, _above_all(arguments, _above(left)), left, arguments)


def float_number(start: int, end: int, text: str) -> Expression:
    return ast.Literal(start, end, literals.float_value(text, start, end))


def integer(start: int, end: int, text: str) -> Expression:
    return ast.Literal(start, end, literals.integer_value(text, start, end))


def boolean(start: int, end: int, keyword: str) -> Expression:
    return ast.Literal(start, end, constants.boolean(keyword == "true"))


def parenthesized(start: int, end: int, inner: Expression) -> Expression:
    inner.start = start
    inner.end = end
    return inner


def index(left: Expression, end: int, subscript: Expression) -> Expression:
    return ast.Index(end, _above(left, _above(subscript)), left, subscript)


def member(left: Expression, identifier: Token) -> Expression:
    return ast.Member(_above(left), left, identifier)


def prefixed(start: int, operators: list[str], operand: Expression) -> Expression:
    for operator in reversed(operators):
        operand = ast.Unary(start, _above(operand), operator, operand)
    return operand


def binary(left: Expression, operator: str, right: Expression) -> Expression:
    return ast.Binary(_above(left, _above(right)), operator, left, right)


def var_declaration(
    start: int,
    end: int,
    template: list[Expression] | None,
    name: Token,
    type: Name | None,
    initializer: Expression | None,
) -> ast.Variable:
    return ast.Variable(start, end, "var", name, template or _NO_EXPRESSIONS, type, initializer)


def value_declaration(
    start: int,
    end: int,
    keyword: str,
    name: Token,
    type: Name | None,
    initializer: Expression | None,
) -> ast.Variable:
    return ast.Variable(start, end, keyword, name, _NO_EXPRESSIONS, type, initializer)


def const_assert(start: int, end: int, condition: Expression) -> ast.Declaration:
    return ast.ConstAssert(start, end, Token(tk.CONST_ASSERT, "", start, end), condition)


def empty_statement(start: int, end: int) -> Statement:
    return ast.Empty(start, end)


def update(
    start: int, end: int, target: Expression | None, operator: str | None, value: Expression | None
) -> Statement:
    if operator is None:
        if isinstance(target, ast.Call) and target.start == target.callee.start:
            return ast.CallStatement(target)
        raise error(Span(start, end), NOT_A_STATEMENT)
    if value is None:
        one = ast.Literal(end - 2, end, constants.Int(ABSTRACT_INT, 1))
        return ast.Increment(start, end, target, operator[0], one)
    return ast.Assignment(start, end, target, operator[:-1], value)


def return_statement(start: int, end: int, value: Expression | None) -> Statement:
    return ast.Return(start, end, value)


def break_statement(start: int, end: int, condition: Expression | None) -> Statement:
    return ast.BreakIf(start, end, condition) if condition else ast.Break(start, end)


def jump(start: int, end: int, keyword: str) -> Statement:
    return ast.Continue(start, end) if keyword == "continue" else ast.Discard(start, end)


def attributed_statement(attributes: list[Attribute], statement: Statement) -> Statement:
    statement.attributes = attributes
    return statement


def block(
    start: int, end: int, statements: list[Statement], attributes: list[Attribute] | None = None
) -> Block:
    result = Block(start, end, statements)
    if attributes:
        result.attributes = attributes
    return result


def else_clause(start: int, condition: Expression | None, body: Block) -> ast.Clause:
    return ast.Clause(start, condition, body)


def if_statement(
    start: int, end: int, condition: Expression, body: Block, clauses: list[ast.Clause]
) -> Statement:
    for position in range(1, len(clauses)):
        if clauses[position - 1].condition is None:
            at = keyword_of(clauses[position], "else")
            raise error(at, "this 'if' statement already has its final 'else'")
    return ast.If(start, end, [ast.Clause(start, condition, body), *clauses])


def default_selector(start: int, end: int) -> Expression:
    return ast.DefaultSelector(start, end, 1)


def switch_clause(start: int, selectors: list[Expression], body: Block) -> ast.Case:
    return ast.Case(start, selectors, body)


def switch_statement(
    start: int, end: int, selector: Expression, attributes: list[Attribute], clauses: list[ast.Case]
) -> Statement:
    return ast.Switch(start, end, selector, attributes, clauses)


def continuing_statement(start: int, body: Block) -> Statement:
    return ast.Continuing(start, body)


def loop_statement(start: int, body: Block) -> Statement:
    loop = ast.Loop(start, "loop", body)
    last = body.statements[-1] if body.statements else None
    if isinstance(last, ast.Continuing) and not last.attributes:
        body.statements.pop()
        loop.continuing = last.body
    return loop


def for_statement(
    start: int,
    initializer: Statement | None,
    condition: Expression | None,
    update: Statement | None,
    body: Block,
) -> Statement:
    loop = ast.Loop(start, "for", body)
    loop.initializer = initializer
    loop.condition = condition
    loop.update = update
    return loop


def while_statement(start: int, condition: Expression, body: Block) -> Statement:
    loop = ast.Loop(start, "while", body)
    loop.condition = condition
    return loop


def field(
    start: int, end: int, attributes: list[Attribute], name: Token, type: Name
) -> ast.Variable:
    result = ast.Variable(start, end, "", name, _NO_EXPRESSIONS, type, None)
    result.attributes = attributes
    return result


def struct_declaration(
    start: int, end: int, name: Token, members: list[ast.Variable]
) -> ast.Declaration:
    return ast.Struct(start, end, name, members)


def alias_declaration(start: int, end: int, name: Token, type: Name) -> ast.Declaration:
    return ast.Alias(start, end, name, type)


def function_declaration(
    start: int,
    name: Token,
    parameters: list[ast.Variable],
    result_attributes: list[Attribute],
    result: Name | None,
    body: Block,
) -> ast.Declaration:
    return ast.Function(start, name, parameters, result_attributes, result, body)


def attributed_declaration(
    attributes: list[Attribute], declaration: ast.Declaration
) -> ast.Declaration:
    declaration.attributes = attributes
    return declaration
