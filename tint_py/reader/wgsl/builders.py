"""The functions that the grammar names to build the tree. Both parsers call them.

A parameter takes the rule's element of the same name, except for these: `start` and `end` are the
rule's span, `left` is the expression parsed so far, `text` is only the spelling of its token, and
`operator` is only its kind. `cursor` is the parser's, which may have moved on.
With `left`, the span starts where the text of that expression does, parentheses included.
"""

from __future__ import annotations

from tint_py.core.annotations import Final, cast
from tint_py.core.builtins.operators import (
    BINARY_OPERATORS,
    UNARY_OPERATORS,
    BinaryOperator,
    UnaryOperator,
    is_short_circuit,
)
from tint_py.core.diagnostics.problems import ShaderError, Span, error, keyword_of
from tint_py.core.evaluation import constants
from tint_py.core.language.dialects import MIXED_OPERATORS
from tint_py.core.limits import MAX_EXPRESSION_DEPTH
from tint_py.core.native import i16, i64
from tint_py.core.typesystem.kinds import ABSTRACT_FLOAT_KIND, ABSTRACT_INT_KIND
from tint_py.core.typesystem.types import ABSTRACT_INT, COOP_MAT_ROLES, COOP_MAT_SIDES
from tint_py.reader.wgsl import ast, literals, wesl
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.ast import Attribute, CompoundStatement, Expression, Name, Statement
from tint_py.reader.wgsl.cursor import Cursor
from tint_py.reader.wgsl.tokens import Token

_ONE: Final = constants.Int(ABSTRACT_INT, 1)
# By the kind of their token. `+=` and `++` both add.
_BINARY: Final = [BINARY_OPERATORS.get(text) for text in tk.SPELLINGS]
_COMPOUND: Final = [BINARY_OPERATORS.get(text[:-1]) for text in tk.SPELLINGS]
_UNARY: Final = [UNARY_OPERATORS.get(text) for text in tk.SPELLINGS]
_LOOSEST_FIRST: Final = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")


class NotAStatement(ShaderError):
    """An expression stands alone. What follows it may tell what was meant."""


def _above(child: Expression, height: i16) -> i16:
    """The height of a node with this child, and others up to `height`."""
    if child.height >= MAX_EXPRESSION_DEPTH:
        message = f"this expression is more than {MAX_EXPRESSION_DEPTH} operations deep"
        raise error(child, message).help("split it up with 'let' declarations")
    return max(height, child.height + 1)


def _above_all(children: ast.Expressions, height: i16) -> i16:
    for child in children:
        height = _above(child, height)
    return height


def translation_unit(
    directives: list[ast.Directive], declarations: list[ast.Declaration]
) -> ast.TranslationUnit:
    return ast.TranslationUnit(directives, declarations)


def extension_directive(start: i64, end: i64, keyword: str, names: list[Token]) -> ast.Directive:
    return ast.ExtensionDirective(start, end, keyword, names)


def diagnostic_control(
    start: i64, end: i64, severity: Token, rule: list[Token]
) -> ast.DiagnosticControl:
    return ast.DiagnosticControl(start, end, severity, rule)


def attribute_arguments(start: i64, end: i64, arguments: list[Expression]) -> ast.Arguments:
    if not arguments:
        raise error(Span(start, end), "an attribute's parentheses must not be empty")
    return ast.Arguments(start, end, tuple(arguments))


def attribute(
    start: i64,
    end: i64,
    text: str | None,
    arguments: ast.Arguments | None,
    control: ast.DiagnosticControl | None,
) -> Attribute:
    expressions = arguments.expressions if arguments else ()
    return Attribute(start, end, text or "diagnostic", expressions, control)


def name(
    start: i64, end: i64, text: str, path: list[Token] | None, template: list[Expression] | None
) -> Name:
    if path:
        children = tuple(template) if template else ()
        segments = [text] + [segment.text for segment in path]
        return wesl.QualifiedName(start, end, _above_all(children, 1), segments, children)
    if template is None:
        return Name(start, end, 1, text, ())
    if len(template) == 2 and text in COOP_MAT_SIDES:
        role = template[1]
        if isinstance(role, Name) and not role.template and role.text in COOP_MAT_ROLES:
            template[1] = ast.MatrixRole(role)
    children = tuple(template)
    return Name(start, end, _above_all(children, 1), text, children)


def call(left: Expression, end: i64, arguments: list[Expression]) -> Expression:
    assert isinstance(left, Name)
    children = tuple(arguments)
    return ast.CallExpression(end, _above_all(children, _above(left, 0)), left, children)


def float_number(cursor: Cursor, start: i64, end: i64) -> Expression:
    return ast.Literal(start, end, literals.value_of(cursor, start, end, ABSTRACT_FLOAT_KIND))


def integer(cursor: Cursor, start: i64, end: i64) -> Expression:
    return ast.Literal(start, end, literals.value_of(cursor, start, end, ABSTRACT_INT_KIND))


def boolean(start: i64, end: i64, keyword: str) -> Expression:
    return ast.Literal(start, end, constants.boolean(keyword == "true"))


def parenthesized(inner: Expression) -> Expression:
    inner.is_parenthesized = True
    return inner


def index(left: Expression, start: i64, end: i64, subscript: Expression) -> Expression:
    return ast.IndexExpression(start, end, _above(left, _above(subscript, 0)), left, subscript)


def member(left: Expression, start: i64, identifier: Token) -> Expression:
    return ast.MemberExpression(start, _above(left, 0), left, identifier)


def prefix_operator(start: i64, end: i64, operator: i64) -> Token:
    return Token(operator, "", start, end)


def prefixed(
    start: i64, end: i64, operator: i64, more: list[Token] | None, operand: Expression
) -> Expression:
    if more is not None:
        for token in reversed(more):
            operand = prefixed(token.start, end, token.kind, None, operand)
    height = _above(operand, 0)
    return ast.UnaryExpression(start, end, height, cast(UnaryOperator, _UNARY[operator]), operand)


def binary(left: Expression, start: i64, end: i64, operator: i64, right: Expression) -> Expression:
    height = _above(left, _above(right, 0))
    return ast.BinaryExpression(
        start, end, height, cast(BinaryOperator, _BINARY[operator]), left, right
    )


def clash(
    cursor: Cursor, left: Expression, start: i64, end: i64, operator: i64, right: Expression
) -> Expression:
    """An operator that WGSL does not allow after the last one of `left`."""
    assert isinstance(left, ast.BinaryExpression)
    earlier = left
    while not (operator in (tk.AND_AND, tk.OR_OR) and is_short_circuit(earlier.operator)):
        inner = earlier.right
        if not isinstance(inner, ast.BinaryExpression) or inner.is_parenthesized:
            break
        earlier = inner
    first, second = earlier.operator.name, tk.SPELLINGS[operator]
    what = f"chaining '{first}'" if first == second else f"mixing '{first}' and '{second}'"
    at, other = cursor.past_parentheses(left.end), cursor.past_parentheses(earlier.left.end)
    problem = error(Span(at, at + len(second)), f"{what} requires parentheses")
    problem.note(Span(other, other + len(first)), "the other operator is here")
    cursor.tolerate(MIXED_OPERATORS, problem)
    return regrouped(cursor, left, start, end, operator, right)


def regrouped(
    cursor: Cursor, left: Expression, start: i64, end: i64, operator: i64, right: Expression
) -> Expression:
    """Apply the operator to as much of the end of `left` as binds at least as tightly in C."""
    if isinstance(left, ast.BinaryExpression) and not left.is_parenthesized:
        name = left.operator.name
        if _precedence(name) < _precedence(tk.SPELLINGS[operator]):
            after = cursor.past_parentheses(cursor.past_parentheses(left.left.end) + len(name))
            inner = regrouped(cursor, left.right, after, end, operator, right)
            return binary(left.left, start, end, tk.KINDS[name], inner)
    return binary(left, start, end, operator, right)


def _precedence(operator: str) -> int:
    return next(level for level, names in enumerate(_LOOSEST_FIRST) if operator in names.split())


def var_declaration(
    start: i64,
    end: i64,
    template: list[Expression] | None,
    name: Token,
    type: Name | None,
    initializer: Expression | None,
) -> ast.VariableDecl:
    words = tuple(template) if template else ()
    return ast.VariableDecl(start, end, "var", name, words, type, initializer)


def value_declaration(
    start: i64,
    end: i64,
    keyword: str,
    name: Token,
    type: Name | None,
    initializer: Expression | None,
) -> ast.VariableDecl:
    return ast.VariableDecl(start, end, cast(ast.Keyword, keyword), name, (), type, initializer)


def const_assert(start: i64, end: i64, condition: Expression) -> ast.Declaration:
    return ast.ConstAssert(start, end, Token(tk.CONST_ASSERT, "", start, end), condition)


def empty_statement(start: i64, end: i64) -> Statement:
    return ast.EmptyStatement(start, end)


def update(
    start: i64, end: i64, target: Expression | None, operator: int | None, value: Expression | None
) -> Statement:
    if operator is None:
        if isinstance(target, ast.CallExpression) and not target.is_parenthesized:
            return ast.CallStatement(target)
        raise NotAStatement(
            error(Span(start, end), "expected an assignment or a function call").problems
        )
    if value is None:
        one = ast.Literal(end - 2, end, _ONE)
        return ast.Increment(start, end, target, _COMPOUND[operator], one)
    return ast.Assignment(start, end, target, _COMPOUND[operator], value)


def return_statement(start: i64, end: i64, value: Expression | None) -> Statement:
    return ast.ReturnStatement(start, end, value)


def break_statement(start: i64, end: i64, condition: Expression | None) -> Statement:
    return (
        ast.BreakIfStatement(start, end, condition) if condition else ast.BreakStatement(start, end)
    )


def jump(start: i64, end: i64, keyword: str) -> Statement:
    return (
        ast.ContinueStatement(start, end)
        if keyword == "continue"
        else ast.DiscardStatement(start, end)
    )


def attributed_statement(attributes: list[Attribute], statement: Statement) -> Statement:
    statement.attributes = attributes
    return statement


def block(
    start: i64, end: i64, statements: list[Statement], attributes: list[Attribute] | None = None
) -> CompoundStatement:
    result = CompoundStatement(start, end, tuple(statements))
    if attributes:
        result.attributes = attributes
    return result


def else_clause(start: i64, condition: Expression | None, body: CompoundStatement) -> ast.Clause:
    return ast.Clause(start, condition, body)


def if_statement(
    start: i64, end: i64, condition: Expression, body: CompoundStatement, clauses: list[ast.Clause]
) -> Statement:
    clauses.insert(0, ast.Clause(start, condition, body))
    for position in range(1, len(clauses)):
        if clauses[position - 1].condition is None:
            at = keyword_of(clauses[position], "else")
            raise error(at, "this 'if' statement already has its final 'else'")
    return ast.IfStatement(start, end, tuple(clauses))


def default_selector(start: i64, end: i64) -> Expression:
    return ast.DefaultSelector(start, end, 1)


def switch_clause(
    start: i64,
    attributes: list[Attribute] | None,
    selectors: list[Expression],
    body: CompoundStatement,
) -> ast.Case:
    case = ast.Case(start, tuple(selectors), body)
    if attributes:
        case.attributes = attributes
    return case


def switch_statement(
    start: i64, end: i64, selector: Expression, attributes: list[Attribute], clauses: list[ast.Case]
) -> Statement:
    return ast.SwitchStatement(start, end, selector, attributes, clauses)


def continuing_statement(start: i64, body: CompoundStatement) -> Statement:
    return ast.ContinuingStatement(start, body)


def loop_statement(start: i64, body: CompoundStatement) -> Statement:
    loop = ast.LoopStatement(start, "loop", body)
    loop.adopt_continuing()
    return loop


def for_statement(
    start: i64,
    initializer: Statement | None,
    condition: Expression | None,
    update: Statement | None,
    body: CompoundStatement,
) -> Statement:
    loop = ast.LoopStatement(start, "for", body)
    loop.initializer = initializer
    loop.condition = condition
    loop.update = update
    return loop


def while_statement(start: i64, condition: Expression, body: CompoundStatement) -> Statement:
    loop = ast.LoopStatement(start, "while", body)
    loop.condition = condition
    return loop


def field(
    start: i64, end: i64, attributes: list[Attribute] | None, name: Token, type: Name
) -> ast.VariableDecl:
    result = ast.VariableDecl(start, end, None, name, (), type, None)
    if attributes:
        result.attributes = attributes
    return result


def struct_declaration(
    start: i64, end: i64, name: Token, members: list[ast.VariableDecl]
) -> ast.Declaration:
    return ast.StructDecl(start, end, name, members)


def alias_declaration(start: i64, end: i64, name: Token, type: Name) -> ast.Declaration:
    return ast.AliasDecl(start, end, name, type)


def function_declaration(
    start: i64,
    name: Token,
    parameters: list[ast.VariableDecl],
    result_attributes: list[Attribute],
    result: Name | None,
    body: CompoundStatement,
) -> ast.Declaration:
    return ast.FunctionDecl(start, name, tuple(parameters), result_attributes, result, body)


def attributed_declaration(
    attributes: list[Attribute], declaration: ast.Declaration
) -> ast.Declaration:
    declaration.attributes = attributes
    return declaration


# WESL


def module(items: list[wesl.Item]) -> list[wesl.Item]:
    return items


def item(
    start: i64, end: i64, attributes: list[Attribute], visibility: Token | None, content: Span
) -> wesl.Item:
    return wesl.Item(start, end, attributes, visibility, content)


def item_group(start: i64, end: i64, items: list[wesl.Item]) -> wesl.ItemGroup:
    return wesl.ItemGroup(start, end, items)


def visibility(start: i64, end: i64, keyword: str) -> Token:
    return Token(tk.KINDS[keyword], keyword, start, end)


def module_attribute(start: i64, end: i64, name: Token) -> ast.Directive:
    return wesl.ModuleAttribute(start, end, name.text)


def condition(start: i64, end: i64, keyword: Token, test: Expression | None) -> Attribute:
    name = tk.SPELLINGS[keyword.kind].removeprefix("@")
    return Attribute(start, end, name, (test,) if test else (), None)


def import_path(
    start: i64, end: i64, path: list[Token], alias: Token | None, rest: wesl.ImportTree | None
) -> wesl.ImportTree:
    segments = [segment.text for segment in path]
    return wesl.ImportTree(start, end, segments, alias, [rest] if rest else [])


def import_collection(start: i64, end: i64, branches: list[wesl.ImportTree]) -> wesl.ImportTree:
    return wesl.ImportTree(start, end, [], None, branches)


def wildcard(start: i64, end: i64) -> wesl.ImportTree:
    return wesl.ImportTree(start, end, ["*"], None, [])
