"""Both dialects' functions and operators on cooperative matrices, as the same few instructions."""

from __future__ import annotations

from typing import Final

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import FILL_MATRIX, Builtin
from tint_py.core.builtins.operators import ADD, DIVIDE, MULTIPLY, SUBTRACT, BinaryOperator
from tint_py.core.diagnostics.problems import error
from tint_py.core.evaluation.constants import Constant, Int, Value, number, u32, zero
from tint_py.core.language.memory import WORKGROUP
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Array, CooperativeMatrix, Type
from tint_py.ir import native
from tint_py.ir import nodes as ir
from tint_py.lower.context import FunctionContext
from tint_py.reader.wgsl import ast
from tint_py.resolver.matrices import LOADS, STORES, MatrixCall, check_range

_SCALAR_OPERATORS: Final = {
    fn.SUBGROUP_MATRIX_SCALAR_ADD: ADD,
    fn.SUBGROUP_MATRIX_SCALAR_SUBTRACT: SUBTRACT,
    fn.SUBGROUP_MATRIX_SCALAR_MULTIPLY: MULTIPLY,
}
_BYTES_IN_WORD: Final = 4


def call(
    f: FunctionContext, node: ast.CallExpression, builtin: Builtin, arguments: ir.Values
) -> Value:
    f.shader.has_collective_operations = True
    if builtin is FILL_MATRIX:
        return _fill(f, node.type, arguments[0]) if arguments else zero(node.type)
    if builtin in _SCALAR_OPERATORS:
        return arithmetic(f, _SCALAR_OPERATORS[builtin], arguments[0], arguments[1])
    if builtin in LOADS or builtin in STORES:
        return _access(f, MatrixCall(node), dict(zip(node.arguments, arguments, strict=True)))
    addend = arguments[2] if len(arguments) > 2 else zero(node.type)
    return f.add(native.MatrixMultiplyAdd(arguments[0], arguments[1], addend))


def arithmetic(f: FunctionContext, operator: BinaryOperator, left: Value, right: Value) -> Value:
    """Either operand may be a scalar."""
    if left.type.width:
        left = _fill(f, right.type, left)
    elif right.type.width:
        right = _fill(f, left.type, right)
    return f.add(native.MatrixArithmetic(operator, left, right))


def _fill(f: FunctionContext, matrix: Type, value: Value) -> Value:
    assert isinstance(matrix, CooperativeMatrix)
    kind = matrix.component
    if value.type.kind is not kind:  # Eight bits, to which the value is clamped.
        bounds = [number(value.type, kind.least), number(value.type, kind.greatest)]
        value = f.convert(f.apply(fn.CLAMP, value, *bounds), types.scalar(kind))
    return f.add(native.MatrixFill(matrix, value))


def _access(f: FunctionContext, access: MatrixCall, values: dict[ast.Expression, Value]) -> Value:
    matrix, array = access.matrix, values[access.pointer]
    assert isinstance(array, ir.Place)
    stride = values[access.stride] if access.stride else u32(matrix.rows)
    if access.offset is None:
        array, offset = _array_and_index(array, access.pointer)
    else:
        offset, sized = values[access.offset], f.pipeline.sized(array.type)
        assert isinstance(sized, Array)
        check_range(access, sized, _early(access.offset, offset), _early(access.stride, stride))
    offset, stride = f.unsigned(offset), f.unsigned(stride)
    if access.layout is not None and matrix.component.size == 1:
        offset, stride = _in_words(f, offset), _in_words(f, stride)
    assert isinstance(array.type, Array)
    if array.type.element.width == 3 and array.root.space is WORKGROUP:
        if array.root.type.has_atomic or not array.root.type.is_host_shareable:
            message = "a matrix in 'vec3's cannot share its variable with an atomic or a 'bool'"
            raise error(access.pointer, message)
        array.root.needs_layout = True
    value = values[access.value] if access.value else None
    return f.add(
        native.MatrixAccess(matrix, array, offset, stride, access.is_column_major(), value)
    )


def _early(node: ast.Expression | None, value: Value) -> Constant | None:
    """The value of a const- or override-expression. That of a `let` is subject to no rule."""
    return value if node and node.phase != ast.RUNTIME and isinstance(value, Constant) else None


def _in_words(f: FunctionContext, bytes: Value) -> Value:
    if isinstance(bytes, Int):
        return u32(bytes.value // _BYTES_IN_WORD)
    return f.with_number(DIVIDE, bytes, _BYTES_IN_WORD)


def _array_and_index(element: ir.Place, at: ast.Expression) -> tuple[ir.Place, Value]:
    """A pointer parameter hides what it points into until its function is specialised."""
    path, type = element.indices[:-1], element.root.type
    for index in path:
        type = types.component_type(type, index.value if isinstance(index, Int) else 0)
    if not isinstance(type, Array):
        raise error(at, "a matrix must start at an element of an array").help("write '&array[i]'")
    return ir.Place(element.root, path, type), element.indices[-1]
