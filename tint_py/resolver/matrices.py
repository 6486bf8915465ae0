"""The rules of the functions on cooperative matrices: wgpu's `coop*` and Dawn's `subgroupMatrix*`.

The other built-ins are typed by the table of overloads, whose patterns cannot say "any size".
"""

from __future__ import annotations

from operator import mul
from typing import Final

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.signatures import Substitute
from tint_py.core.diagnostics.problems import WARNING, Problem, ShaderError, error
from tint_py.core.evaluation.constants import Constant, int_value
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import Kind
from tint_py.core.typesystem.types import (
    LEFT,
    RESULT,
    RIGHT,
    Array,
    CooperativeMatrix,
    Pointer,
    Type,
)
from tint_py.reader.wgsl import ast
from tint_py.resolver.context import Resolver

LOADS: Final = [fn.COOP_LOAD, fn.COOP_LOAD_T, fn.SUBGROUP_MATRIX_LOAD]
STORES: Final = [fn.COOP_STORE, fn.COOP_STORE_T, fn.SUBGROUP_MATRIX_STORE]

_DEPRECATED_LOAD: Final = "<M>(&array, offset, col_major, stride)"
_DEPRECATED_STORE: Final = "(&array, offset, matrix, col_major, stride)"
# The ways to call each function. A word says what may stand in its place.
_FORMS: Final[dict[Builtin, list[str]]] = {
    fn.COOP_LOAD: ["<M>(&element, stride)", "<M>(&element)"],
    fn.COOP_LOAD_T: ["<M>(&element, stride)", "<M>(&element)"],
    fn.COOP_STORE: ["(matrix, &element, stride)", "(matrix, &element)"],
    fn.COOP_STORE_T: ["(matrix, &element, stride)", "(matrix, &element)"],
    fn.COOP_MULTIPLY_ADD: ["(left, right, result)"],
    fn.SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE: ["(left, right, result)"],
    fn.SUBGROUP_MATRIX_LOAD: ["<M, majorness>(&array, offset, stride)", _DEPRECATED_LOAD],
    fn.SUBGROUP_MATRIX_STORE: ["<majorness>(&array, offset, matrix, stride)", _DEPRECATED_STORE],
    fn.SUBGROUP_MATRIX_MULTIPLY: ["<component>(left, right)"],
    fn.SUBGROUP_MATRIX_SCALAR_ADD: ["(matrix, scalar)"],
    fn.SUBGROUP_MATRIX_SCALAR_SUBTRACT: ["(matrix, scalar)"],
    fn.SUBGROUP_MATRIX_SCALAR_MULTIPLY: ["(matrix, scalar)"],
}
_ROLES: Final = {"left": LEFT, "right": RIGHT, "result": RESULT}


def _words(form: str) -> tuple[list[str], list[str]]:
    """Its template arguments, and its arguments."""
    templates, _, arguments = form.partition("(")
    return templates[1:-1].replace(",", "").split(), arguments[:-1].split(", ")


def _form_of(call: ast.CallExpression) -> str:
    assert call.builtin is not None
    for form in _FORMS[call.builtin]:
        templates, arguments = _words(form)
        if len(templates) == len(call.callee.template) and len(arguments) == len(call.arguments):
            return form
    raise _misused(call, call, f"no overload of '{call.callee.text}' matches this call")


def _misused(call: ast.CallExpression, at: ast.Expression, message: str) -> ShaderError:
    assert call.builtin is not None
    problem = error(at, message)
    for form in _FORMS[call.builtin]:
        problem.help(f"candidate: {call.callee.text}{form}")
    return problem


class MatrixCall:
    """A load or store, with its arguments by what they are for."""

    def __init__(self, call: ast.CallExpression) -> None:
        given = dict(zip(_words(_form_of(call))[1], call.arguments, strict=True))
        self.call = call
        self.pointer = given.get("&array") or given["&element"]
        self.offset = given.get("offset")
        self.stride = given.get("stride")
        self.value = given.get("matrix")
        self.layout = given.get("col_major")  # Only the deprecated forms have it.
        matrix = self.value.type if self.value else call.type
        assert isinstance(matrix, CooperativeMatrix)
        self.matrix = matrix

    def is_column_major(self) -> bool:
        if self.layout is not None:
            return bool(int_value(self.layout.constant))
        if not self.matrix.is_dawns:
            return self.call.builtin in (fn.COOP_LOAD, fn.COOP_STORE)
        majorness = self.call.callee.template[-1]
        return isinstance(majorness, ast.Name) and majorness.text == "col_major"


def type_call(r: Resolver, call: ast.CallExpression, templates: list[Substitute]) -> list[Type]:
    """Give the call its type, and return those that its arguments must convert to."""
    form = _form_of(call)
    template_words, words = _words(form)
    matrices: dict[str, CooperativeMatrix] = {}
    for index, word in enumerate(template_words):
        given, at = templates[index], call.callee.template[index]
        if word == "M":
            matrices[word] = _matrix(call, at, given, word)
        elif (word == "majorness") != isinstance(given, str):
            wanted = "'row_major' or 'col_major'" if word == "majorness" else "a component type"
            raise _misused(call, at, f"expected {wanted}, found '{given}'")
    parameters: list[Type] = []
    for word, argument in zip(words, call.arguments, strict=True):
        type = argument.type
        if word == "matrix" or word in _ROLES:
            matrices[word] = _matrix(call, argument, type, word)
        elif word in ("offset", "stride"):
            type = type if type is types.I32 else types.U32
        elif word == "col_major":
            type = types.BOOL
        elif word == "scalar":
            type = matrices["matrix"].shader_scalar()
        parameters.append(type)
    if "left" in matrices:
        result = matrices.get("result")
        component = types.scalar(result.component) if result else templates[0]
        assert isinstance(component, Type)
        call.type = _product(r, call, matrices["left"], matrices["right"], component)
        parameters[2:] = [call.type]
    elif call.builtin not in STORES:
        call.type = matrices.get("M") or matrices["matrix"]
    if form in (_DEPRECATED_LOAD, _DEPRECATED_STORE):
        assert call.builtin is not None
        name, at = call.callee.text, call.callee
        warning = Problem(WARNING, f"this form of '{name}' is deprecated", at.start, at.end)
        r.report.diagnose(warning.help(f"write '{name}{_FORMS[call.builtin][0]}'"))
    return parameters


def _matrix(
    call: ast.CallExpression, at: ast.Expression, given: Substitute, word: str
) -> CooperativeMatrix:
    if isinstance(given, CooperativeMatrix) and given.role == _ROLES.get(word, given.role):
        return given
    wanted = f"a {word} matrix" if word in _ROLES else "a cooperative matrix"
    raise _misused(call, at, f"expected {wanted}, found '{given}'")


def _accumulates(operand: Kind, result: Kind) -> bool:
    return operand.is_float == result.is_float and operand.bits <= result.bits


def _product(
    r: Resolver,
    call: ast.CallExpression,
    left: CooperativeMatrix,
    right: CooperativeMatrix,
    component: Type,
) -> Type:
    if left.component is not right.component or left.columns != right.rows:
        raise error(call, f"cannot multiply '{left.name}' by '{right.name}'")
    kind = component.kind
    is_number = component.width == 1 and (kind.is_float or kind.is_integer)
    if not is_number or (left.is_dawns and not _accumulates(left.component, kind)):
        message = f"a product of '{left.component}' matrices cannot have '{component}' components"
        raise error(call, message)
    if left.is_dawns:
        return r.types.subgroup_matrix(kind, right.columns, left.rows, RESULT)
    return r.types.coop_mat(kind, left.rows, RESULT)


def check_access(r: Resolver, access: MatrixCall) -> None:
    """The rules on the memory of a load or store, once its arguments are typed."""
    at, matrix = access.pointer, access.matrix
    pointer = at.type
    if not isinstance(pointer, Pointer) or pointer.space not in (memory.STORAGE, memory.WORKGROUP):
        message = f"expected a pointer to 'storage' or 'workgroup' memory, found '{pointer.name}'"
        raise _misused(access.call, at, message)
    store = pointer.store
    element = store.element if isinstance(store, Array) else types.VOID
    if not matrix.is_dawns:
        wanted = f"an array element of '{matrix.component}'s"
        fits = store.width > 0 and store.kind is matrix.component
    elif access.layout is not None:
        wanted = f"an array of '{matrix.shader_scalar().name}'"
        fits = element is matrix.shader_scalar()
    else:
        wanted = "an array of numeric scalars or vectors"
        fits = element.width > 0 and element.is_host_shareable
    if not fits:
        raise _misused(access.call, at, f"expected a pointer to {wanted}, found '{pointer.name}'")
    if access.value is None:
        r.note_read(at.root)
    elif pointer.access is memory.READ:
        raise error(at, "cannot store a matrix in read-only memory")
    else:
        r.note_write(at.root)
    if isinstance(store, Array) and access.offset and access.stride:
        check_range(access, store, access.offset.constant, access.stride.constant)


def check_range(
    access: MatrixCall, array: Array, offset: Constant | None, stride: Constant | None
) -> None:
    """Hold what is known of the offset and stride to the array. The deprecated forms are let be."""
    if access.layout is not None:
        return
    matrix, is_column_major = access.matrix, access.is_column_major()
    line = matrix.line_length(is_column_major, array)
    start, step = int_value(offset) if offset else 0, int_value(stride) if stride else line
    if start < 0:
        raise error(access.offset or access.call, f"the offset must be at least 0, but is {start}")
    if step < line:
        message = f"the stride must be at least {line}, but is {step}"
        raise error(access.stride or access.call, message)
    end = start + mul(step, matrix.lines(is_column_major) - 1) + line
    if 0 < array.count < end:
        raise error(
            access.call, f"this matrix needs {end} elements, but the array has {array.count}"
        )
