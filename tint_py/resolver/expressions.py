"""Types expressions, and evaluates those that are constant (WGSL § "Expressions").

This file, `calls.py`, `constructors.py` and `type_specifiers.py` import each other, because WGSL's
grammar is recursive in the same way: an expression can be a call, a call can name a type, and a
type can hold an expression, as in `array<f32, n + 1>(f(x))`. Breaking the circle would take
callbacks, which are slower and no plainer. So they import each other as modules, never by name.
"""

from __future__ import annotations

from tint_py.core.annotations import Final, cast
from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS
from tint_py.core.builtins.operators import (
    ADD,
    ADDRESS_OF,
    INDIRECTION,
    LOGICAL_AND,
    LOGICAL_OR,
    MULTIPLY,
    SUBTRACT,
)
from tint_py.core.builtins.predeclared import NATIVE_NAMES, TYPE_NAMES
from tint_py.core.diagnostics.problems import ShaderError, error
from tint_py.core.diagnostics.suggestions import did_you_mean, unknown_name
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.arithmetic import EvaluationError
from tint_py.core.evaluation.constants import Constant, Int, int_value, u32, zero
from tint_py.core.language import extensions, memory
from tint_py.core.language.dialects import BARE_ATOMICS, ROUNDED_TO_LARGEST
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import INFEASIBLE
from tint_py.core.typesystem.rays import RAY_CONSTANTS
from tint_py.core.typesystem.types import Indexable, Pointer, Struct, Type, Vector
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.ast import CONST, RUNTIME, Expression
from tint_py.resolver import calls, evaluation, hints, overloads
from tint_py.resolver.context import Resolver

# Lists of indices, which the accesses share.
_ONE_INDEX: Final = [[index] for index in range(32)]
_SWIZZLES: Final[dict[str, list[int]]] = {}
_MOST_BYTES_ROUNDED: Final = 4096  # Constants can share their parts, and so be vast.


def resolve(r: Resolver, expression: Expression) -> None:
    """Type an expression, leaving a reference as it is."""
    if isinstance(expression, ast.Name):
        _name(r, expression)
    elif isinstance(expression, ast.Literal):
        extension = expression.type.kind.extension
        if extension is not None:
            article = "a" if expression.type.kind.is_unsigned else "an"
            r.require(extension, expression, f"{article} '{expression.type.name}' literal")
    elif isinstance(expression, ast.BinaryExpression):
        _binary(r, expression)
    elif isinstance(expression, ast.MemberExpression):
        _member(r, expression)
    elif isinstance(expression, ast.CallExpression):
        calls.call(r, expression)
        if expression.type is types.VOID:
            raise error(expression, f"'{expression.callee.text}' does not return a value")
    elif isinstance(expression, ast.IndexExpression):
        _index(r, expression)
    else:
        assert isinstance(expression, ast.UnaryExpression)
        _unary(r, expression)


def value(r: Resolver, expression: Expression) -> Type:
    """Type an expression whose value is wanted."""
    resolve(r, expression)
    if expression.is_reference:
        load(r, expression)
    return expression.type


def load(r: Resolver, reference: Expression) -> None:
    """A reference that stands where a value is wanted is read (WGSL § "Load Rule")."""
    type = reference.type
    if not type.is_constructible:
        problem = error(reference, f"a value of type '{type.name}' cannot be loaded")
        bare_atomic(r, reference, problem, "atomicLoad")
    r.note_read(reference.root)


def bare_atomic(r: Resolver, reference: Expression, problem: ShaderError, function: str) -> None:
    """Raise the problem, unless the dialect takes an atomic for its number, as naga does."""
    type = reference.type
    if not isinstance(type, types.Atomic):
        raise problem
    problem.help(f"use '{function}(&...)'")
    if type.has_wide_atomic:
        raise problem
    r.report.tolerate(BARE_ATOMICS, problem)
    reference.type = type.element
    r.program.bare_atomics.add(reference)
    if type.element.kind.bits == 64:
        r.enable(extensions.INT64_ATOMICS)


def convert(r: Resolver, expression: Expression, target: Type) -> None:
    """Apply a feasible automatic conversion."""
    if expression.type is target:
        return
    constant = expression.constant
    assert constant is not None  # Only const-expressions are abstract.
    expression.type = target
    try:
        if target.has_array:
            expression.constant = arithmetic.convert_nested(constant, target, r.converted)
        else:
            expression.constant = arithmetic.convert(constant, target)
    except EvaluationError as failure:
        if not _rounds_to_largest(r, expression, constant, failure):
            _fail(r, expression, failure)


def _rounds_to_largest(
    r: Resolver, expression: Expression, constant: Constant, failure: EvaluationError
) -> bool:
    """Convert as naga does, to which C's `3.40282347e+38` is the largest `f32`."""
    type = expression.type
    is_tolerated = ROUNDED_TO_LARGEST in r.dialect.leniencies and not r.unevaluated
    if not is_tolerated or not type.kind.is_float or type.size > _MOST_BYTES_ROUNDED:
        return False
    rounded = arithmetic.rounded_into_range(constant, type.kind)
    try:
        expression.constant = arithmetic.convert(rounded, type)
    except EvaluationError:
        return False
    r.report.tolerate(ROUNDED_TO_LARGEST, evaluation.positioned(expression, failure))
    return True


def concretize(r: Resolver, expression: Expression) -> Type:
    if expression.type.is_abstract:
        convert(r, expression, r.types.concretization(expression.type))
    return expression.type


def fits(r: Resolver, expression: Expression, target: Type) -> bool:
    """Convert to the target type if that is feasible."""
    if expression.type is target:
        return True
    if types.conversion_rank(expression.type, target) == INFEASIBLE:
        return False
    convert(r, expression, target)
    return True


def mismatch(expression: Expression, target: Type, purpose: str) -> ShaderError:
    message = f"expected '{target.name}' {purpose}, found '{expression.type.name}'"
    return error(expression, message).help(hints.conversion_hint(expression.type, target))


def typed_value(r: Resolver, expression: Expression, target: Type, purpose: str) -> None:
    value(r, expression)
    if not fits(r, expression, target):
        raise mismatch(expression, target, purpose)


def common_type(expressions: ast.Expressions) -> Type:
    """The type that they all convert to, if there is one; else one that some do not fit."""
    common = expressions[0].type
    for expression in expressions:
        if common.is_abstract and types.conversion_rank(common, expression.type) != INFEASIBLE:
            common = expression.type
    return common


def require_phase(expression: Expression, latest: int, what: str) -> None:
    if expression.phase <= latest:
        return
    wanted = "a const-expression" if latest == CONST else "a const- or override-expression"
    problem = error(expression, f"{what} must be {wanted}")
    culprit = expression
    while late := [operand for operand in ast.operands(culprit) if operand.phase > latest]:
        culprit = late[0]
    if isinstance(culprit, ast.Name) and isinstance(culprit.declaration, ast.VariableDecl):
        declared = culprit.declaration.keyword
        how = f"declared with '{declared}'" if declared else "a parameter"
        problem.note(culprit.declaration.name, f"'{culprit.text}' is {how}")
    elif isinstance(culprit, ast.CallExpression):
        problem.note(culprit, f"'{culprit.callee.text}' can only be called at run time")
    raise problem


def integer(r: Resolver, expression: Expression, latest: int, what: str) -> None:
    """An `i32` or `u32` that is known early, and always evaluated."""
    unevaluated, r.unevaluated = r.unevaluated, False
    type = value(r, expression)
    if type.width != 1 or not type.kind.is_integer or type.size > types.U32.size:
        raise error(expression, f"{what} must be 'i32' or 'u32', found '{type.name}'")
    require_phase(expression, latest, what)
    concretize(r, expression)
    r.unevaluated = unevaluated


def evaluate(
    r: Resolver, expression: Expression, operands: ast.Expressions, extent: int = 0
) -> None:
    """Check what is known of the operands, and fold the expression if it is constant."""
    known = [operand.constant for operand in operands]
    try:
        evaluation.check_operands(expression, known, extent)
        if expression.phase == CONST:
            expression.constant = evaluation.fold(expression, cast(list[Constant], known))
    except EvaluationError as failure:
        first = known[0] if len(known) == 1 else None
        is_conversion = isinstance(expression, ast.CallExpression) and expression.builtin is None
        if is_conversion and first and _rounds_to_largest(r, expression, first, failure):
            return
        _fail(r, expression, failure)


def pay_for_folding(r: Resolver, at: Expression, type: Type) -> None:
    """Two characters, `*m`, make a whole matrix, which is then kept."""
    if type.depth:
        r.spend(type.size, at, "it computes too many constant vectors and matrices")


def _fail(r: Resolver, expression: Expression, failure: EvaluationError) -> None:
    if not r.unevaluated:
        raise evaluation.positioned(expression, failure) from None
    if expression.phase == CONST or not isinstance(expression, ast.CallExpression):
        r.skipped_faults.append(expression)
    if expression.phase == CONST:
        expression.constant = zero(expression.type)  # Nothing will look at it.


def _name(r: Resolver, name: ast.Name) -> None:
    variable = r.lookup(name)
    if not isinstance(variable, ast.VariableDecl):
        if variable is not None or name.template or name.text not in RAY_CONSTANTS:
            raise _not_a_value(r, name, variable)
        r.admit(extensions.RAY_QUERY, name, "name", name.text)
        name.type, name.phase, name.constant = types.U32, CONST, u32(RAY_CONSTANTS[name.text])
        return
    if name.template:
        raise error(name, f"'{name.text}' takes no template arguments")
    name.type = variable.type
    name.phase = variable.phase
    name.constant = variable.constant
    if variable.is_var:
        if r.function is None:
            problem = error(name, f"the variable '{name.text}' can only be used in a function body")
            raise problem.note(variable.name, "it is declared here")
        name.root = variable
        name.is_reference = variable.space is not memory.HANDLE
    else:
        name.root = variable if variable.space else variable.root


def _not_a_value(r: Resolver, name: ast.Name, found: ast.Declaration | None) -> ShaderError:
    text = name.text
    if found is None:
        r.check_known(NATIVE_NAMES.get(text), name, "name", text)
    if isinstance(found, ast.FunctionDecl) or (found is None and text in BUILTIN_FUNCTIONS):
        return error(name, f"'{text}' is a function, not a value").help(f"call it: '{text}(...)'")
    if found is not None or text in TYPE_NAMES:
        return error(name, f"'{text}' is a type, not a value").help(f"construct one: '{text}(...)'")
    values = [
        key for key, other in reversed(r.scope.items()) if isinstance(other, ast.VariableDecl)
    ]
    return unknown_name(name, "name", text, [*values, "true", "false"])


def _unary(r: Resolver, unary: ast.UnaryExpression) -> None:
    operand = unary.operand
    if unary.operator is ADDRESS_OF:
        resolve(r, operand)
        _address_of(unary, operand)
        return
    type = value(r, operand)
    if unary.operator is INDIRECTION:
        if not isinstance(type, Pointer):
            raise error(unary, f"cannot dereference '{type.name}', which is not a pointer")
        unary.type, unary.root, unary.is_reference = type.store, operand.root, True
        return
    if overloads.find_unary_overload(unary) is None:
        raise overloads.no_matching_operator(unary, unary.operator, (operand,))
    unary.type, unary.phase = type, operand.phase
    if unary.phase == CONST:
        assert operand.constant is not None
        pay_for_folding(r, unary, type)
        unary.constant = arithmetic.unary(unary.operator, operand.constant)


def _address_of(unary: ast.UnaryExpression, operand: Expression) -> None:
    root = operand.root
    if root is None or not operand.is_reference:
        what = "a texture or sampler" if root and root.space is memory.HANDLE else "a value"
        raise explain_immutable(error(unary, f"cannot take the address of {what}"), operand)
    if (
        isinstance(operand, (ast.MemberExpression, ast.IndexExpression))
        and evaluation.accessed_type(operand.base).width
    ):
        raise error(unary, "cannot take the address of a vector's component")
    if isinstance(operand.type, types.BindingArray):
        raise error(unary, "cannot take the address of a binding array").help("index it first")
    assert root.space is not None and root.access is not None
    unary.type, unary.root = types.pointer(root.space, operand.type, root.access), root


def access_root(expression: Expression) -> ast.VariableDecl | None:
    """The declaration that a chain of member and index accesses starts from."""
    while isinstance(expression, (ast.MemberExpression, ast.IndexExpression)):
        expression = expression.base
    declaration = expression.declaration if isinstance(expression, ast.Name) else None
    return declaration if isinstance(declaration, ast.VariableDecl) else None


def explain_immutable(problem: ShaderError, expression: Expression) -> ShaderError:
    """Point at the declaration that makes an expression a value rather than a reference."""
    variable = access_root(expression)
    if variable is None or variable.is_var:
        return problem
    name = variable.name.text
    if isinstance(variable.type, Pointer):
        return problem.help(f"'{name}' is a pointer: '*{name}' is what it points to")
    if not variable.keyword:
        problem.note(variable.name, f"'{name}' is a parameter, which is immutable")
        return problem.help("copy it into a 'var'")
    problem.note(variable.name, f"'{name}' is declared with '{variable.keyword}'")
    return problem.help("declare it with 'var' to make it a variable")


def _binary(r: Resolver, binary: ast.BinaryExpression) -> None:
    left, right, operator = binary.left, binary.right, binary.operator
    value(r, left)
    decided = left.constant
    if isinstance(decided, Int) and operator is (LOGICAL_OR if decided.value else LOGICAL_AND):
        unevaluated, r.unevaluated = r.unevaluated, True
        value(r, right)
        r.unevaluated = unevaluated
    else:
        value(r, right)
    apply_operator(r, binary)


def apply_operator(r: Resolver, binary: ast.BinaryExpression) -> None:
    """Type a binary expression whose operands are typed."""
    left, right = binary.left, binary.right
    binary.phase = max(left.phase, right.phase)
    overload = overloads.find_binary_overload(binary)
    if overload is None:
        if not _is_matrix_operation(r, binary):
            raise overloads.no_matching_operator(binary, binary.operator, (left, right))
        return
    convert(r, left, overload.parameters[0])
    convert(r, right, overload.parameters[1])
    binary.type = overload.result
    if binary.phase != RUNTIME:
        pay_for_folding(r, binary, binary.type)
    if binary.phase == CONST or (right.phase == CONST and evaluation.limits_right(binary)):
        evaluate(r, binary, (left, right))


def _is_matrix_operation(r: Resolver, binary: ast.BinaryExpression) -> bool:
    """Type one of wgpu's operators on cooperative matrices, if that is what this is."""
    for matrix, other in (binary.left, binary.right), (binary.right, binary.left):
        binary.type = type = matrix.type
        if isinstance(type, types.CooperativeMatrix) and not type.is_dawns:
            if binary.operator is MULTIPLY:
                return fits(r, other, type.shader_scalar())
            return binary.operator in (ADD, SUBTRACT) and other.type is type
    return False


def is_swizzle_view(expression: Expression) -> bool:
    return (
        expression.is_reference
        and isinstance(expression, ast.MemberExpression)
        and len(expression.indices) > 1
    )


def _index(r: Resolver, access: ast.IndexExpression) -> None:
    base, index = access.base, access.index
    resolve(r, base)
    if not isinstance(evaluation.accessed_type(base), Indexable):
        raise error(access, f"cannot index '{base.type.name}'")
    type = value(r, index)
    if type.width != 1 or not type.kind.is_integer:
        problem = error(index, f"an index must be 'i32' or 'u32', found '{type.name}'")
        raise problem.help(hints.conversion_hint(type, types.I32) if type.width == 1 else "")
    concretize(r, index)
    if index.phase != CONST:
        concretize(r, base)
        variable = access_root(base)
        if variable is not None and not base.type.width:
            variable.is_indexed = True
    # An indexed swizzle view is a reference, as in Chrome, though not in the extension's draft.
    access.root = base.root
    access.is_reference = base.root is not None
    indexed = evaluation.accessed_type(base)
    assert isinstance(indexed, Indexable)
    access.type = indexed.element
    if isinstance(indexed, types.BindingArray):
        access.is_reference = base.is_reference  # A handle is a value.
        if index.phase == RUNTIME and r.function is not None:
            r.function.indexes_bindings = True
    access.phase = max(base.phase, index.phase)
    if index.phase == CONST:
        if base.phase != CONST and 0 <= int_value(index.constant) < indexed.count:
            return
        evaluate(r, access, (base, index), indexed.count)


def _no_member(r: Resolver, access: ast.MemberExpression, type: Struct) -> ShaderError:
    name = access.name.text
    problem = error(access.name, f"'{type.name}' has no member '{name}'")
    declared = r.program.structs.get(type)
    if declared is not None and name in declared.removed:
        return problem.note(declared.removed[name], f"this condition removed '{name}'")
    return problem.help(did_you_mean(name, type.index_of))


def _member(r: Resolver, access: ast.MemberExpression) -> None:
    base, name = access.base, access.name.text
    resolve(r, base)
    type = evaluation.accessed_type(base)
    if isinstance(type, Struct):
        index = type.index_of.get(name, -1)
        if index < 0:
            raise _no_member(r, access, type)
        access.indices = _ONE_INDEX[index] if index < len(_ONE_INDEX) else [index]
        access.type = type.members[index].type
        declared = r.program.structs.get(type)  # A built-in's result has no declaration.
        if declared is not None:
            access.declaration = declared.members[index]
    elif isinstance(type, Vector):
        access.indices = _swizzle(access, type)
        access.type = types.vector(type.kind, len(name))
        if isinstance(base, ast.MemberExpression) and is_swizzle_view(base):
            access.source = base.source
            access.indices = [base.indices[index] for index in access.indices]
    else:
        problem = error(access.name, f"'{type.name}' has no member '{name}'")
        raise problem.help(hints.length_hint(type) if name == "length" else "")
    access.phase = base.phase
    access.root = base.root
    access.is_reference = base.root is not None
    if base.phase != RUNTIME:
        evaluate(r, access, (base,))


def _swizzle(access: ast.MemberExpression, type: Vector) -> list[int]:
    name = access.name.text
    indices = _SWIZZLES.get(name)
    if indices is None:
        letters = "rgba" if name[0] in "rgba" else "xyzw"
        indices = [letters.find(letter) for letter in name[:5]]
        if len(name) > 4 or -1 in indices:
            problem = error(access.name, f"'{name}' is not a swizzle of '{type.name}'")
            rule = "a swizzle has one to four letters, all from 'xyzw' or all from 'rgba'"
            raise problem.help(hints.length_hint(type) if name == "length" else rule)
        _SWIZZLES[name] = indices
    for index in indices:
        if index >= type.count:
            letter = name[indices.index(index)]
            raise error(access.name, f"'{type.name}' has no component '{letter}'")
    return indices
