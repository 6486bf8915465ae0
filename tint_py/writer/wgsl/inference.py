"""What WGSL infers from written text: what minifying can leave unsaid, and what must be added."""

from __future__ import annotations

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import NEGATE, SHIFT_LEFT, SHIFT_RIGHT
from tint_py.core.builtins.signatures import Substitute
from tint_py.core.evaluation import constants
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import ABSTRACT_INT_KIND, BOOL_KIND, F32_KIND, I32_KIND
from tint_py.reader.wgsl import ast
from tint_py.resolver.overloads import find_overload
from tint_py.writer.wgsl.context import Settings


def number_in(node: ast.Expression) -> ast.Literal | None:
    """The numeric literal that an expression is, or is the negation of."""
    if isinstance(node, ast.UnaryExpression) and node.operator is NEGATE:
        node = node.operand
    return node if isinstance(node, ast.Literal) and node.type is not types.BOOL else None


def types_its_operands(node: ast.Expression) -> bool:
    """Whether an operator or call converts any literal operand to the type that it has now.

    So it is in `x * 2.0f`, which can be `x*2`, but not in `1u << n` or `select(0.0, 1.0, c)`.
    """
    operands = ast.operands(node)
    if not any(map(number_in, operands)):
        return False
    if isinstance(node, ast.BinaryExpression):
        return node.phase != ast.CONST and _keeps_overload(node.operator, [], operands)
    assert isinstance(node, ast.CallExpression)
    if node.builtin is not None:
        if node.overload is None:  # One on matrices, whose literals may be of either sign.
            return False
        # Firefox takes the 1 in `dpdx(1)` for an integer, so some operand must have its own type.
        has_typed_operand = any(operand.phase != ast.CONST for operand in operands)
        return has_typed_operand and _keeps_overload(
            node.builtin, node.overload.templates, operands
        )
    if node.function is not None:
        return True
    is_conversion, names_its_type = node.type.width == 1, node.callee.type is not types.VOID
    return not is_conversion and (names_its_type or node.phase != ast.CONST)


def _keeps_overload(
    function: Builtin, templates: list[Substitute], operands: ast.Expressions
) -> bool:
    overload = find_overload(function, templates, tuple(map(_at_its_vaguest, operands)))
    return overload is not None and overload.parameters == [o.type for o in operands]


def _at_its_vaguest(operand: ast.Expression) -> ast.Expression:
    """Any const-expression may have been abstract before it was converted."""
    type = operand.type
    if operand.phase != ast.CONST or not type.width or type.kind is BOOL_KIND:
        return operand
    return ast.Literal(0, 0, constants.zero(types.vector(ABSTRACT_INT_KIND, type.width)))


def has_own_type(initializer: ast.Expression) -> bool:
    """Whether an initializer is known to owe nothing to the type that is declared for it."""
    if isinstance(initializer, ast.Name):
        return not _was_converted(initializer)
    if isinstance(initializer, ast.CallExpression) and initializer.callee.type is initializer.type:
        return True
    return initializer.phase != ast.CONST or initializer.type is types.BOOL


def is_inferred_array(node: ast.Expression) -> bool:
    """`array(1, 2)`, or the name of such a constant where it is converted."""
    if not isinstance(node.type, types.Array):
        return False
    if isinstance(node, ast.CallExpression):
        return node.function is None and node.callee.type is types.VOID
    return isinstance(node, ast.Name) and node.constant is not None and _was_converted(node)


def _was_converted(name: ast.Name) -> bool:
    return name.declaration is not None and name.declaration.type is not name.type


def may_turn_abstract(node: ast.Expression, settings: Settings) -> bool:
    """`1 << n` is an `i32` while `n` is an override, but an abstract integer once it is fixed.

    That can happen wherever the last operand has no say in the result's type. An array or a
    structure cannot be given its type back, so what is taken out of it is.
    """
    type = node.type
    is_default_type = type.kind in (I32_KIND, F32_KIND)
    if node.phase != ast.OVERRIDE or not is_default_type:
        return False
    if isinstance(type, types.Array | types.Struct):
        return False
    return _ignores_type_of_last(node) and _turns_const(node, settings)


def _ignores_type_of_last(node: ast.Expression) -> bool:
    if isinstance(node, ast.MemberExpression):
        return isinstance(node.base.type, types.ResultStruct) and _ignores_type_of_last(node.base)
    if isinstance(node, ast.BinaryExpression):
        return node.operator in (SHIFT_LEFT, SHIFT_RIGHT) and node.left.phase == ast.CONST
    if isinstance(node, ast.CallExpression) and node.builtin in (fn.SELECT, fn.LDEXP):
        return all(argument.phase == ast.CONST for argument in node.arguments[:-1])
    return isinstance(node, ast.IndexExpression)


def _turns_const(node: ast.Expression, settings: Settings) -> bool:
    if node.phase == ast.CONST:
        return True
    if isinstance(node, ast.Name):
        return node.declaration in settings.fixed
    known = settings.turns_const
    if node not in known:
        known[node] = all(_turns_const(operand, settings) for operand in ast.operands(node))
    return known[node]


def as_compound(node: ast.Assignment) -> ast.BinaryExpression | None:
    """The operation of `x += y`, or of an `x = x + y` that could be written so."""
    target, value = node.target, node.value
    if (
        node.operation is None
        and isinstance(target, ast.Name)
        and isinstance(value, ast.BinaryExpression)
        and isinstance(value.left, ast.Name)
        and value.left.declaration is target.declaration
        and (value.type.kind is not BOOL_KIND or value.operator.name in ("&", "|"))
    ):
        return value
    return node.operation
