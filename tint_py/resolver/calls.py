"""Calls of user functions and of built-in functions (WGSL § "Function Calls")."""

from __future__ import annotations

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS, Builtin
from tint_py.core.builtins.predeclared import MAJORNESS, TYPE_NAMES
from tint_py.core.builtins.signatures import TYPE_CLASSES, Substitute, named
from tint_py.core.diagnostics.problems import OFF, ShaderError, error, plural
from tint_py.core.diagnostics.suggestions import unknown_name
from tint_py.core.evaluation.arithmetic import EvaluationError
from tint_py.core.evaluation.constants import ints
from tint_py.core.language import extensions
from tint_py.core.language.dialects import INFINITE_BITCASTS, UNSIGNED_BITS, dialect_hint
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import I32_KIND, U32_KIND
from tint_py.core.typesystem.types import Buffer, Pointer, Type
from tint_py.reader.wgsl import ast
from tint_py.resolver import (
    buffer_sizes,
    constructors,
    evaluation,
    expressions,
    overloads,
    type_specifiers,
)
from tint_py.resolver.context import (
    DERIVATIVE_UNIFORMITY,
    MATRIX_UNIFORMITY,
    SUBGROUP_UNIFORMITY,
    Resolver,
)
from tint_py.resolver.hints import hiding_hint


def call(r: Resolver, node: ast.CallExpression) -> None:
    callee = node.callee
    declaration = r.lookup(callee)
    phase = ast.CONST
    for index, argument in enumerate(node.arguments):
        expressions.resolve(r, argument)
        if argument.is_reference:
            if not argument.type.is_constructible and _takes_pointer(callee, declaration, index):
                problem = error(argument, f"'{callee.text}' takes a pointer here")
                raise problem.help(f"take its address: write '&{_path_text(argument)}'")
            expressions.load(r, argument)
        phase = max(phase, argument.phase)
    if isinstance(declaration, ast.FunctionDecl):
        _user_call(r, node, declaration)
        return
    if isinstance(declaration, ast.VariableDecl):
        problem = error(callee, f"'{callee.text}' is not a function")
        raise problem.note(declaration.name, "it is declared here").help(hiding_hint(callee.text))
    builtin = BUILTIN_FUNCTIONS.get(callee.text) if declaration is None else None
    if builtin is not None:
        if builtin.extension is not None:
            r.check_known(builtin.extension, callee, "function", callee.text)
        node.phase = phase if builtin.traits & traits.CONST else ast.RUNTIME
        _builtin_call(r, node, builtin)
    elif declaration is not None or callee.text in TYPE_NAMES:
        node.phase = phase
        constructors.construct(r, node, declaration is None)
        if node.builtin is not None:
            _note_effects(r, node, node.builtin)
    else:
        raise unknown_function(r, callee)


def unknown_function(r: Resolver, callee: ast.Name) -> ShaderError:
    known = r.known([*BUILTIN_FUNCTIONS, *TYPE_NAMES])
    known += [name for name, other in r.scope.items() if not isinstance(other, ast.VariableDecl)]
    return unknown_name(callee, "function", callee.text, known)


def _takes_pointer(callee: ast.Name, declaration: object, index: int) -> bool:
    if isinstance(declaration, ast.FunctionDecl):
        parameters = declaration.parameters
        return index < len(parameters) and parameters[index].space is not None
    builtin = BUILTIN_FUNCTIONS.get(callee.text) if declaration is None else None
    return builtin is not None and index == 0 and builtin.takes_pointer


def _path_text(reference: ast.Expression) -> str:
    if isinstance(reference, ast.MemberExpression):
        return f"{_path_text(reference.base)}.{reference.name.text}"
    if isinstance(reference, ast.IndexExpression):
        return f"{_path_text(reference.base)}[{_path_text(reference.index)}]"
    return reference.text if isinstance(reference, ast.Name) else "..."


def _user_call(r: Resolver, node: ast.CallExpression, function: ast.FunctionDecl) -> None:
    name = function.name.text
    if r.function is None:
        raise error(node, f"'{name}' can only be called in a function body")
    if node.callee.template:
        raise error(node.callee, f"'{name}' takes no template arguments").help(hiding_hint(name))
    if function.stage:
        raise error(node, f"'{name}' is an entry point, which cannot be called")
    if len(node.arguments) != len(function.parameters):
        raise wrong_count(node, function)
    for index, argument in enumerate(node.arguments):
        parameter = function.parameters[index]
        if not expressions.fits(r, argument, parameter.type) and not _narrows(
            argument.type, parameter.type
        ):
            problem = expressions.mismatch(
                argument, parameter.type, f"for argument {index + 1} of '{name}'"
            )
            raise problem.note(parameter, "the parameter is declared here")
        if parameter.space:
            r.note_change(argument.root)
    node.function = node.callee.declaration = function
    node.type = function.type
    r.calls.append(node)


def wrong_count(node: ast.CallExpression, function: ast.FunctionDecl) -> ShaderError:
    name, wanted = function.name.text, plural(len(function.parameters), "argument")
    problem = error(node, f"'{name}' takes {wanted}, but is given {len(node.arguments)}")
    return problem.note(function.name, "it is declared here").help(hiding_hint(name))


def _narrows(argument: Type, parameter: Type) -> bool:
    """A pointer to a buffer converts to one to a smaller buffer, or to one of any size."""
    if not isinstance(argument, Pointer) or not isinstance(parameter, Pointer):
        return False
    given, wanted = argument.store, parameter.store
    if not isinstance(given, Buffer) or not isinstance(wanted, Buffer):
        return False
    same_view = argument.space == parameter.space and argument.access == parameter.access
    return same_view and (wanted.footprint == types.RUNTIME_SIZED or 0 < wanted.size < given.size)


def _builtin_call(r: Resolver, node: ast.CallExpression, builtin: Builtin) -> None:
    if builtin.traits & traits.MATRIX:
        _matrix_call(r, node, builtin)
        return
    arguments = node.arguments
    templates = _template_arguments(r, node.callee, builtin)
    overload = overloads.find_overload(builtin, templates, arguments)
    if builtin is fn.BITCAST and overload and _takes_as_unsigned(r, node, overload.parameters[0]):
        overload = overloads.find_overload(builtin, templates, arguments)
    if overload is None:
        raise overloads.no_matching_call(node, builtin, templates, r.dialect)
    extension = overload.signature.extension
    if extension is not None and not r.dialect.offers(extension):
        problem = overloads.no_matching_call(node, builtin, templates, r.dialect)
        raise problem.help(dialect_hint(extension))
    any_known = False
    for index, argument in enumerate(arguments):
        expressions.convert(r, argument, overload.parameters[index])
        any_known = any_known or argument.phase == ast.CONST
    node.builtin = builtin
    node.overload = overload
    node.type = overload.result
    extent = 0
    if node.phase == ast.CONST and builtin is fn.BITCAST:
        _defer_if_infinite(r, node)
    if node.phase != ast.RUNTIME:
        expressions.pay_for_folding(r, node, overload.parameters[0])
    if not builtin.traits & traits.CONST:
        for index, parameter in enumerate(overload.signature.parameters):
            if parameter.is_const:
                what = f"the {parameter.name} argument"
                expressions.require_phase(arguments[index], ast.CONST, what)
        _note_effects(r, node, builtin)
        if isinstance(node.type, Pointer):
            node.root = arguments[0].root
            extent = evaluation.accessed_type(arguments[0]).size
            size = arguments[2].constant if len(arguments) > 2 else None
            buffer_sizes.note(
                node.root, evaluation.view_end(node.type.store, arguments[1].constant, size)
            )
    if any_known or extent:
        expressions.evaluate(r, node, arguments, extent)


def _takes_as_unsigned(r: Resolver, bitcast: ast.CallExpression, parameter: Type) -> bool:
    """To naga, the abstract operand of a `bitcast` is a `u32` if it is too large for an `i32`."""
    bits = bitcast.arguments[0]
    constant = bits.constant
    if constant is None or UNSIGNED_BITS not in r.dialect.leniencies:
        return False
    if not bits.type.is_abstract or parameter.kind is not I32_KIND:
        return False
    values = ints(constant)
    if min(values) < 0 or not I32_KIND.greatest < max(values) <= U32_KIND.greatest:
        return False
    problem = error(bits, f"the value {max(values)} is no 'i32', so it is taken as a 'u32'")
    r.report.tolerate(UNSIGNED_BITS, problem.help("give it the suffix 'u'"))
    expressions.convert(r, bits, types.vector(U32_KIND, parameter.width))
    return True


def _defer_if_infinite(r: Resolver, bitcast: ast.CallExpression) -> None:
    """naga never folds a `bitcast`, so its programs make infinities and NaNs with one."""
    bits = bitcast.arguments[0].constant
    if bits is not None and INFINITE_BITCASTS in r.dialect.leniencies and not r.unevaluated:
        try:
            evaluation.fold(bitcast, [bits])
        except EvaluationError as failure:
            if r.function is not None and bitcast.type.kind.is_float:
                problem = error(bitcast, f"{failure}, so this is left until run time")
                r.report.tolerate(INFINITE_BITCASTS, problem)
                bitcast.phase = ast.RUNTIME


def _matrix_call(r: Resolver, node: ast.CallExpression, builtin: Builtin) -> None:
    from tint_py.resolver import matrices

    templates: list[Substitute] = []
    for given in node.callee.template:
        word = type_specifiers.predeclared_word(r, given)
        templates.append(word if word in MAJORNESS else type_specifiers.component(r, given))
    node.builtin = builtin
    parameters = matrices.type_call(r, node, templates)
    for index, argument in enumerate(node.arguments):
        if not expressions.fits(r, argument, parameters[index]):
            purpose = f"for argument {index + 1} of '{builtin.name}'"
            raise expressions.mismatch(argument, parameters[index], purpose)
    _note_effects(r, node, builtin)
    if builtin in matrices.LOADS or builtin in matrices.STORES:
        access = matrices.MatrixCall(node)
        if access.layout is not None:
            expressions.require_phase(access.layout, ast.CONST, "the col_major argument")
        matrices.check_access(r, access)


def _template_arguments(r: Resolver, callee: ast.Name, builtin: Builtin) -> list[Substitute]:
    given = callee.template
    if not given and not builtin.rows[0].has_templates:
        return overloads.NO_TEMPLATES
    for row in builtin.rows:
        signature = row.signature()
        if len(signature.templates) == len(given):
            pairs = zip(given, signature.templates, strict=True)
            return [_template_argument(r, each, signature.domains.get(p.name)) for each, p in pairs]
    count = len(builtin.rows[0].signature().templates)
    how = plural(count, "template argument") if count else "no template arguments"
    how = f"a type, as in '{callee.text}<u32>(...)'" if count == 1 else how
    raise error(callee, f"'{callee.text}' takes {how}")


def _template_argument(r: Resolver, given: ast.Expression, domain: list[str] | None) -> Substitute:
    if domain and domain[0] not in TYPE_CLASSES and isinstance(named(domain[0]), str):
        return type_specifiers.enumerant(r, given, "enumerant", {word: word for word in domain})
    return type_specifiers.resolve_type(r, given)


def _note_effects(r: Resolver, node: ast.CallExpression, builtin: Builtin) -> None:
    if r.function is None:
        raise error(node, f"'{builtin.name}' can only be called in a function body")
    if builtin.extension:
        r.require(builtin.extension, node.callee, f"'{builtin.name}'")
    r.special_calls.append(node)
    if builtin.traits & (traits.READS | traits.WRITES):
        _note_wide_atomic(r, node, builtin)
    if builtin.traits & traits.READS:
        r.note_read(node.arguments[0].root)
    if builtin.traits & traits.WRITES:
        r.note_write(node.arguments[0].root)
    if builtin.traits & traits.COLLECTIVE:
        rule = uniformity_rule(builtin)
        node.severity = r.severities.get(rule, r.non_uniformity)
        if extensions.NO_UNIFORMITY_ANALYSIS in r.program.extensions:
            node.severity = OFF
        if node.severity != OFF:
            r.function.is_collective = True


def _note_wide_atomic(r: Resolver, node: ast.CallExpression, builtin: Builtin) -> None:
    """Some devices can only take a 64-bit minimum or maximum in storage, and give no result."""
    if extensions.INT64_MIN_MAX in r.program.extensions:
        pointer = node.arguments[0].type
        assert isinstance(pointer, Pointer)
        if isinstance(pointer.store, types.Atomic) and pointer.store.element.kind.bits == 64:
            is_simple = builtin in (fn.ATOMIC_MIN, fn.ATOMIC_MAX) and node is r.call_statement
            if not is_simple:
                r.enable(extensions.INT64_ATOMICS)


def uniformity_rule(builtin: Builtin) -> str:
    """The diagnostic rule that filters a collective built-in's failures. Barriers have none."""
    if builtin.traits & traits.DERIVATIVE:
        return DERIVATIVE_UNIFORMITY
    if builtin.traits & traits.MATRIX:
        return MATRIX_UNIFORMITY
    return SUBGROUP_UNIFORMITY if builtin.traits & traits.SUBGROUP else ""


def call_statement(r: Resolver, node: ast.CallExpression) -> None:
    r.call_statement = node
    call(r, node)
    if node.function is not None:
        must_use = node.function.must_use
    else:
        must_use = node.builtin is None or bool(node.builtin.traits & traits.MUST_USE)
    if must_use:
        problem = error(node, f"the result of '{node.callee.text}' must be used")
        raise problem.help("to discard it, write '_ = ...;'")
