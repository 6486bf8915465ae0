"""Prints expressions and types, with only the parentheses that they need."""

from __future__ import annotations

from tint_py.core.builtins.operators import is_short_circuit
from tint_py.core.builtins.predeclared import PREDECLARED_TYPES
from tint_py.core.typesystem import types
from tint_py.reader.wgsl import ast
from tint_py.writer.wgsl import inference, numbers
from tint_py.writer.wgsl.context import Section
from tint_py.writer.wgsl.pieces import Identifier, Mention, SpelledType, Traced

# How tightly an expression binds (WGSL § "Operator Precedence and Associativity").
_ANY, _RELATIONAL, _SHIFT, _SUM, _PRODUCT, _UNARY, _POSTFIX = range(7)

# Each operator's own level, and the levels that its left and right operands need.
_LEVELS = {
    **dict.fromkeys(["*", "/", "%"], (_PRODUCT, _PRODUCT, _UNARY)),
    **dict.fromkeys(["+", "-"], (_SUM, _SUM, _PRODUCT)),
    **dict.fromkeys(["<<", ">>"], (_SHIFT, _UNARY, _UNARY)),
    **dict.fromkeys(["<", ">", "<=", ">=", "==", "!="], (_RELATIONAL, _SHIFT, _SHIFT)),
    **dict.fromkeys(["&&", "||"], (_ANY, _RELATIONAL, _RELATIONAL)),
    **dict.fromkeys(["&", "|", "^"], (_ANY, _UNARY, _UNARY)),
}


def expression(s: Section, node: ast.Expression, is_typed: bool = False) -> None:
    """Print a whole expression. `is_typed` says that its place converts it to its type."""
    follows_less, s.follows_less = s.follows_less, False
    _operand(s, node, _ANY, is_typed)
    s.follows_less = follows_less


def arguments(
    s: Section, nodes: ast.Expressions, are_typed: bool = False, on_lines: bool = False
) -> None:
    follows_less, s.follows_less = s.follows_less, False
    s.put("(")
    if on_lines:
        s.indent()
    for index, node in enumerate(nodes):
        if index:
            s.put("," if on_lines else ", ")
        if on_lines:
            s.new_line()
        _operand(s, node, _ANY, are_typed)
    if on_lines:
        s.dedent()
        s.new_line()
    s.put(")")
    s.follows_less = follows_less


def template_list(s: Section, nodes: ast.Expressions) -> None:
    if s.minify and len(nodes) > 1 and _is_word(nodes[0], "storage"):
        nodes = nodes[:-1] if _is_word(nodes[-1], "read") else nodes  # It is the default.
    follows_less, s.follows_less = s.follows_less, True
    for index, node in enumerate(nodes):
        s.put(", " if index else "<")
        _operand(s, node, _ANY)
    s.put(">")
    s.follows_less = follows_less


def _is_word(node: ast.Expression, word: str) -> bool:
    return isinstance(node, ast.Name) and node.declaration is None and node.text == word


def _operand(s: Section, node: ast.Expression, level: int, is_typed: bool = False) -> None:
    if inference.is_inferred_array(node):
        s.inferred_arrays.add(node.type)
    if isinstance(node, ast.Name):
        name(s, node)
    elif isinstance(node, ast.MatrixRole):
        s.put(Identifier(node.text, node.start))
    elif s.minify and is_typed and inference.number_in(node):
        s.put(Traced(numbers.shortest(written_value(s, node), node.type, "", True), node.start))
    elif isinstance(node, ast.Literal):
        s.put(Traced(_literal(s, node), node.start))
    elif s.settings.fixed and inference.may_turn_abstract(node, s.settings):
        # A product gives the type back without naming it, since the shader may have hidden `f32`.
        s.put("(" * (level > _PRODUCT))
        _at_level(s, node, _PRODUCT)
        s.put(" * ")
        s.put("1" + node.type.kind.suffix + ")" * (level > _PRODUCT))
    else:
        _at_level(s, node, level)


def _at_level(s: Section, node: ast.Expression, level: int) -> None:
    if _needs_parentheses(s, node, level):
        follows_less, s.follows_less = s.follows_less, False
        s.put("(")
        _operation(s, node)
        s.put(")")
        s.follows_less = follows_less
    else:
        _operation(s, node)


def _needs_parentheses(s: Section, node: ast.Expression, level: int) -> bool:
    if isinstance(node, ast.BinaryExpression):
        # `a < b, c > d` and `a < b >> c` hold a template list (WGSL § "Template Lists").
        spelling = node.operator.name
        return _LEVELS[spelling][0] < level or (s.follows_less and spelling[0] == ">")
    return isinstance(node, ast.UnaryExpression) and level > _UNARY


def _operation(s: Section, node: ast.Expression) -> None:
    if isinstance(node, ast.BinaryExpression):
        _binary(s, node)
    elif isinstance(node, ast.CallExpression):
        name(s, node.callee)
        is_table = node.function is None and node.type.has_array and node.type.depth > 1
        are_typed = s.minify and inference.types_its_operands(node)
        arguments(s, node.arguments, are_typed, on_lines=is_table and len(node.arguments) > 1)
    elif isinstance(node, ast.MemberExpression):
        _operand(s, node.base, _POSTFIX)
        s.put(".")
        text, origin = node.name.text, node.name.start
        s.put(
            Mention(text, origin, node.declaration)
            if node.declaration
            else Identifier(text, origin)
        )
    elif isinstance(node, ast.IndexExpression):
        _operand(s, node.base, _POSTFIX)
        s.put("[")
        expression(s, node.index)
        s.put("]")
    else:
        assert isinstance(node, ast.UnaryExpression)
        s.keyword(node.operator.name, node)
        operand = node.operand
        if isinstance(operand, ast.UnaryExpression) and node.operator is operand.operator:
            s.put(" ")  # `--` is another token.
        _operand(s, operand, _UNARY)


def _binary(s: Section, node: ast.BinaryExpression) -> None:
    operator, left = node.operator, node.left
    own_level, left_level, right_level = _LEVELS[operator.name]
    if own_level == _ANY and isinstance(left, ast.BinaryExpression) and left.operator is operator:
        left_level = _ANY  # These mix with no other operator, but each forms a chain.
    are_typed = s.minify and inference.types_its_operands(node)
    _operand(s, left, left_level, are_typed)
    s.put(f" {operator.name} ")
    s.follows_less = operator.name == "<" or (s.follows_less and not is_short_circuit(operator))
    _operand(s, node.right, right_level, are_typed)


def name(s: Section, node: ast.Name) -> None:
    declaration = node.declaration
    if declaration is not None:
        if declaration.is_global:
            s.reaches.append(declaration)
        s.put(Mention(node.text, _last_segment(s, node), declaration))
    elif s.minify and node.type is not types.VOID and node.constant is None:
        _short_type(s, node)
    else:
        _predeclared(s, node)


def _last_segment(s: Section, node: ast.Name) -> int:
    """Where the name itself starts, in a WESL path such as `package::light::shade`."""
    written = s.as_written(node)
    start = len(written) if "::" in written else 0
    while start and ("_" + written[start - 1]).isidentifier():
        start -= 1
    return node.start + start


def _predeclared(s: Section, node: ast.Name) -> None:
    s.put(Mention(node.text, node.start, None))
    if node.template:
        template_list(s, node.template)


def _short_type(s: Section, node: ast.Name) -> None:
    outer, s.pieces = s.pieces, []
    type = node.type
    suffix = type.kind.suffix
    has_short_name = node.template and suffix and f"{node.text}{suffix}" in PREDECLARED_TYPES
    if has_short_name and f"{node.text}{suffix}" not in s.settings.kept_names:
        s.put(Mention(f"{node.text}{suffix}", node.start, None))
    else:
        _predeclared(s, node)
    outer.append(SpelledType(type, s.pieces))
    s.pieces = outer


def _literal(s: Section, node: ast.Literal) -> str:
    """A literal whose own type matters."""
    written = _written(s, node)
    if not s.minify or node.type is types.BOOL:
        return written
    own_type, value = numbers.parse(written)
    type = node.type if own_type.kind.is_float else own_type
    return numbers.shortest(value, type, own_type.kind.suffix)


def _written(s: Section, node: ast.Expression) -> str:
    written = s.as_written(node)
    if s.settings.rounds_to_largest and node.type.kind.is_float:
        return numbers.within_range(written, node.type)
    return written


def written_value(s: Section, node: ast.Expression) -> float:
    """The value of a literal or its negation, before any rounding."""
    if isinstance(node, ast.UnaryExpression):
        return -written_value(s, node.operand)
    return numbers.parse(_written(s, node))[1]
