"""Value constructors: zero values, conversions, and composites built from their parts."""

from __future__ import annotations

from tint_py.core.builtins.function_table import FILL_MATRIX
from tint_py.core.builtins.predeclared import INFERABLE
from tint_py.core.diagnostics.problems import ShaderError, error, plural
from tint_py.core.limits import MAX_CONSTRUCTOR_ARGUMENTS
from tint_py.core.native import i64
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import (
    ABSTRACT_FLOAT_KIND,
    ABSTRACT_INT_KIND,
    INFEASIBLE,
    NO_KIND,
    kind_rank,
)
from tint_py.core.typesystem.types import Matrix, Struct, Type
from tint_py.reader.wgsl import ast
from tint_py.resolver import expressions, hints, type_specifiers
from tint_py.resolver.context import Resolver


def construct(r: Resolver, call: ast.CallExpression, is_predeclared: bool) -> None:
    """Type a constructor call whose arguments are typed."""
    callee, arguments = call.callee, call.arguments
    if len(arguments) > MAX_CONSTRUCTOR_ARGUMENTS:
        raise error(callee, f"a constructor takes at most {MAX_CONSTRUCTOR_ARGUMENTS} arguments")
    if is_predeclared and not callee.template and callee.text in INFERABLE:
        type = _infer(r, call)
    else:
        type = type_specifiers.resolve_type(r, callee)
    if not type.is_constructible:
        raise error(call, f"a value of type '{type.name}' cannot be constructed")
    call.type = type
    if type.confined is not None:
        call.phase = ast.RUNTIME
    if isinstance(type, types.CooperativeMatrix):
        _fill_argument(r, call, type)
    elif len(arguments) == 1 and _converts(arguments[0].type, type):
        pass
    elif arguments and type.width:
        _vector_arguments(r, call, type)
    elif arguments:
        _composite_arguments(r, call, type)
    if call.phase == ast.CONST:
        expressions.evaluate(r, call, arguments)


def _fill_argument(r: Resolver, call: ast.CallExpression, type: types.CooperativeMatrix) -> None:
    if len(call.arguments) > 1:
        raise _wrong_count(call, type, 1)
    for argument in call.arguments:
        if not expressions.fits(r, argument, type.shader_scalar()):
            raise expressions.mismatch(argument, type.shader_scalar(), f"to fill '{type.name}'")
    if r.function is not None:
        call.builtin = FILL_MATRIX


def _converts(source: Type, target: Type) -> bool:
    if isinstance(source, Matrix) and isinstance(target, Matrix):
        return source.count == target.count and source.rows == target.rows
    return target.width != 0 and source.width == target.width


def _infer(r: Resolver, call: ast.CallExpression) -> Type:
    """The type of `vec3(...)`, `mat2x2(...)` or `array(...)`."""
    name, arguments = call.callee.text, call.arguments
    if not arguments and not name.startswith("vec"):
        raise error(call, f"'{name}()' has no arguments to infer its element type from")
    if name == "array":
        element = expressions.common_type(arguments)
        if call.phase != ast.CONST:
            element = r.types.concretization(element)
        return type_specifiers.array_of(r, element, len(arguments), None, call)
    kind = arguments[0].type.kind if arguments else ABSTRACT_INT_KIND
    for argument in arguments:
        if kind_rank(kind, argument.type.kind) != INFEASIBLE:
            kind = argument.type.kind
    is_vector = name.startswith("vec")
    if not is_vector and kind is ABSTRACT_INT_KIND:
        kind = ABSTRACT_FLOAT_KIND
    if kind is NO_KIND or not (is_vector or kind.is_float):
        raise error(call, f"cannot construct a '{name}' from '{arguments[0].type.name}'")
    if is_vector:
        return types.vector(kind, type_specifiers.digit(name, 3))
    return types.matrix(kind, type_specifiers.digit(name, 3), type_specifiers.digit(name, 5))


def _vector_arguments(r: Resolver, call: ast.CallExpression, type: Type) -> None:
    total = 0
    for argument in call.arguments:
        width = argument.type.width
        if not width or type.width == 1 < width:
            raise error(argument, f"cannot construct '{type.name}' from '{argument.type.name}'")
        total += width
    if total not in (type.width, 1):
        wanted = plural(type.width, "component")
        raise error(call, f"'{type.name}' has {wanted}, but the arguments have {total}")
    for argument in call.arguments:
        wanted_type = types.vector(type.kind, argument.type.width)
        if not expressions.fits(r, argument, wanted_type):
            raise expressions.mismatch(argument, wanted_type, f"to construct '{type.name}'")


def _composite_arguments(r: Resolver, call: ast.CallExpression, type: Type) -> None:
    arguments = call.arguments
    from_scalars = isinstance(type, Matrix) and arguments[0].type.width == 1
    count = types.component_count(type)
    if isinstance(type, Matrix) and from_scalars:
        count = i64(count) * type.rows
    if len(arguments) != count:
        raise _wrong_count(call, type, count)
    for index, argument in enumerate(arguments):
        wanted = types.scalar(type.kind) if from_scalars else types.component_type(type, index)
        if not expressions.fits(r, argument, wanted):
            member = f"member '{type.members[index].name}' of " if isinstance(type, Struct) else ""
            raise expressions.mismatch(argument, wanted, f"to construct {member}'{type.name}'")


def _wrong_count(call: ast.CallExpression, type: Type, count: int) -> ShaderError:
    wanted = plural(count, "argument")
    if isinstance(type, Matrix):
        wanted = f"{type.count} columns or {i64(type.count) * type.rows} scalars"
    problem = error(call, f"'{type.name}' takes {wanted}, but is given {len(call.arguments)}")
    if len(call.arguments) == 1:
        problem.help(hints.resizing_hint(call.arguments[0].type, type))
    return problem
