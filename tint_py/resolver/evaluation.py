"""Evaluates one typed node from its operands, at shader creation and pipeline creation alike."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import is_division, is_shift
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.evaluation import arithmetic, builtin_evaluators
from tint_py.core.evaluation.arithmetic import EvaluationError
from tint_py.core.evaluation.constants import (
    Composite,
    Constant,
    component,
    components,
    int_value,
    ints,
    splat,
    zero,
)
from tint_py.core.native import i64
from tint_py.core.typesystem.types import (
    Indexable,
    Matrix,
    Pointer,
    Type,
    minimum_size,
    runtime_array,
)
from tint_py.reader.wgsl import ast

_MAX_LANES: Final = 128  # Of a subgroup.
# The values allowed in an argument that is known early, by the name of its parameter.
_RANGES: Final = {
    "component": (0, 3),
    "offset": (-8, 7),
    "id": (0, 3),
    "sourceLaneIndex": (0, _MAX_LANES - 1),
    "delta": (0, _MAX_LANES - 1),
    "mask": (0, _MAX_LANES - 1),
}


def positioned(at: Span, failure: EvaluationError) -> ShaderError:
    return error(at, str(failure)).help(failure.help)


def fold(expression: ast.Expression, operands: list[Constant]) -> Constant:
    """The expression's value. `check_operands` has passed."""
    type = expression.type
    if isinstance(expression, ast.BinaryExpression):
        return arithmetic.binary(expression.operator, operands[0], operands[1], type)
    if isinstance(expression, ast.UnaryExpression):
        return arithmetic.unary(expression.operator, operands[0])
    if isinstance(expression, ast.IndexExpression):
        return component(operands[0], int_value(operands[1]))
    if isinstance(expression, ast.MemberExpression):
        picked = [component(operands[0], index) for index in expression.indices]
        return picked[0] if len(picked) == 1 else Composite(type, picked)
    assert isinstance(expression, ast.CallExpression)
    if expression.builtin is not None:
        return builtin_evaluators.evaluate(expression.builtin, operands, type)
    return construct(type, operands)


def construct(type: Type, arguments: list[Constant]) -> Constant:
    if not arguments:
        return zero(type)
    first = arguments[0]
    if type.width:
        if len(arguments) > 1:
            return Composite(
                type, [part for argument in arguments for part in components(argument)]
            )
        return (
            splat(type, first) if first.type.width < type.width else arithmetic.convert(first, type)
        )
    if isinstance(type, Matrix):
        if len(arguments) == 1:
            return arithmetic.convert(first, type)
        if first.type.width == 1:
            rows: i64 = type.rows
            columns: list[Constant] = [
                Composite(type.element, [arguments[column * rows + row] for row in range(rows)])
                for column in range(i64(type.count))
            ]
            return Composite(type, columns)
    return Composite(type, arguments)


def check_operands(expression: ast.Expression, known: list[Constant | None], extent: int) -> None:
    """Apply the rules that need only some operands' values; the others are None.

    `extent` is the element count of an indexed base or the size of a viewed buffer, or 0.
    """
    if isinstance(expression, ast.BinaryExpression):
        right = known[1]
        if right is not None and right.type.kind.is_integer:
            if is_division(expression.operator):
                for divisor in ints(right):
                    arithmetic.check_divisor(divisor)
            elif is_shift(expression.operator) and not expression.type.is_abstract:
                for amount in ints(right):
                    arithmetic.check_shift(amount, expression.type.kind)
    elif isinstance(expression, ast.IndexExpression):
        if known[1] is not None:
            check_index(int_value(known[1]), extent, accessed_type(expression.base))
    elif isinstance(expression, ast.CallExpression) and expression.builtin is not None:
        _check_arguments(expression, expression.builtin, known, extent)


def limits_right(binary: ast.BinaryExpression) -> bool:
    """Whether `check_operands` has a rule for the right operand."""
    return is_division(binary.operator) or is_shift(binary.operator)


def accessed_type(base: ast.Expression) -> Type:
    """Accesses see through pointers."""
    return base.type.store if isinstance(base.type, Pointer) else base.type


def check_index(index: int, count: int, base: Type) -> None:
    if index < 0 or (count and index >= count):
        assert isinstance(base, Indexable)
        bounds = f", whose indices are 0 to {count - 1}" if count else ""
        raise EvaluationError(f"index {index} is out of bounds for '{base.name}'{bounds}")


def _check_arguments(
    call: ast.CallExpression, function: Builtin, known: list[Constant | None], extent: int
) -> None:
    """Each of these rules is in the description of its function, in WGSL § "Built-in Functions"."""
    if function is fn.CLAMP:
        if any(order > 0 for order in _compare(known[1], known[2])):
            raise EvaluationError("the low bound of 'clamp' is greater than its high bound")
    elif function is fn.SMOOTHSTEP:
        if 0 in _compare(known[0], known[1]):
            raise EvaluationError("the two edges of 'smoothstep' must not be equal")
    elif function in (fn.EXTRACT_BITS, fn.INSERT_BITS):
        offset, count, bits = known[-2], known[-1], call.type.kind.bits
        if offset and count and int_value(offset) + int_value(count) > bits:
            raise EvaluationError(
                f"the offset and count of '{function.name}' add up to more than {bits} bits"
            )
    elif function is fn.LDEXP:
        limit = call.type.kind.exponent_limit
        if known[1] is not None and max(ints(known[1])) > limit:
            raise EvaluationError(f"the exponent of 'ldexp' must be at most {limit}")
    elif function in (fn.BUFFER_VIEW, fn.BUFFER_ARRAY_VIEW):
        _check_view(accessed_type(call), known[1], known[2] if len(known) > 2 else None, extent)
    elif call.overload is not None and call.phase == ast.RUNTIME:
        for index, role in enumerate(call.overload.signature.roles):
            argument = known[index]
            if argument is not None and role in _RANGES:
                low, high = _RANGES[role]
                if not all(low <= value <= high for value in ints(argument)):
                    raise EvaluationError(
                        f"the {role} of '{function.name}' must be from {low} to {high}"
                    )


def _compare(a: Constant | None, b: Constant | None) -> list[int]:
    if a is None or b is None:
        return []
    return [arithmetic.compare(x, y) for x, y in zip(components(a), components(b), strict=True)]


def _check_view(viewed: Type, offset: Constant | None, size: Constant | None, length: int) -> None:
    start = int_value(offset) if offset else 0
    needed = minimum_size(viewed)
    if start < 0 or i64(start) % viewed.align:
        rule = f"a non-negative multiple of {viewed.align}"
        raise EvaluationError(f"the offset of a view of '{viewed.name}' must be {rule}")
    if size is not None:
        array_offset, stride = runtime_array(viewed)
        if int_value(size) < needed or i64(int_value(size) - array_offset) % stride:
            rule = f"{needed} plus a multiple of {stride}"
            raise EvaluationError(f"the size of a view of '{viewed.name}' must be {rule}")
    end = view_end(viewed, offset, size)
    if length and end > length:
        raise EvaluationError(f"this view ends at byte {end} of a buffer of {length}")


def view_end(viewed: Type, offset: Constant | None, size: Constant | None) -> int:
    """The least that a buffer can hold for this view of it to be valid."""
    return (int_value(offset) if offset else 0) + (
        int_value(size) if size else minimum_size(viewed)
    )
