"""Overload resolution against the built-in table, and its error messages.

WGSL § "Overload Resolution". The table is expanded only for the shapes of the given arguments, and
the answer is kept among the built-in's `Choices`.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.function_table import NOT_F64, Builtin
from tint_py.core.builtins.operators import (
    LOGICAL_AND,
    LOGICAL_OR,
    MULTIPLY,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    Operator,
)
from tint_py.core.builtins.predeclared import NATIVE_NAMES
from tint_py.core.builtins.signatures import (
    Overload,
    Pattern,
    Signature,
    Substitute,
)
from tint_py.core.diagnostics.problems import ShaderError, Span, error, plural
from tint_py.core.language.dialects import Dialect
from tint_py.core.language.extensions import TEXTURE_ATOMICS
from tint_py.core.language.memory import ATOMIC
from tint_py.core.native import i64
from tint_py.core.typesystem.kinds import F64_KIND, INFEASIBLE
from tint_py.core.typesystem.types import conversion_rank
from tint_py.reader.wgsl import ast
from tint_py.resolver import hints

NO_TEMPLATES: Final[list[Substitute]] = []
_CANDIDATES_SHOWN: Final = 3
# How far a call is from an overload. An argument of the wrong type counts for a little less the
# later it comes, since the first ones show what was meant. One too few or too many counts for less
# than one of the wrong type, so that an overload whose types all fit is preferred.
_WRONG_ARGUMENT: Final = 20
_MISSING_ARGUMENT: Final = 15
_TOO_MANY_ARGUMENTS: Final = 8  # More than any overload takes.


def find_overload(
    builtin: Builtin, templates: list[Substitute], arguments: ast.Expressions
) -> Overload | None:
    """The preferred overload. Only const-expressions may stay abstract."""
    choices = builtin.choices
    for template in templates:
        choices = choices.after(template)
    all_const = True
    for argument in arguments:
        choices = choices.after(argument.type)
        all_const = all_const and argument.phase == ast.CONST
    chosen = choices.in_constants if all_const else choices.at_run_time
    return chosen or _choose(builtin, templates, arguments, all_const)


def find_binary_overload(binary: ast.BinaryExpression) -> Overload | None:
    """`find_overload` for the commonest case, which then needs no list."""
    left, right = binary.left, binary.right
    all_const = binary.phase == ast.CONST
    choices = binary.operator.choices.after(left.type).after(right.type)
    chosen = choices.in_constants if all_const else choices.at_run_time
    return chosen or _choose(binary.operator, NO_TEMPLATES, (left, right), all_const)


def find_unary_overload(unary: ast.UnaryExpression) -> Overload | None:
    is_const = unary.operand.phase == ast.CONST
    choices = unary.operator.choices.after(unary.operand.type)
    chosen = choices.in_constants if is_const else choices.at_run_time
    return chosen or _choose(unary.operator, NO_TEMPLATES, (unary.operand,), is_const)


def _choose(
    builtin: Builtin, templates: list[Substitute], arguments: ast.Expressions, all_const: bool
) -> Overload | None:
    best: Overload | None = None
    best_rank, given = INFEASIBLE, [argument.type for argument in arguments]
    for row in builtin.rows:
        signature = row.signature()
        if len(signature.parameters) != len(arguments):
            continue
        for overload in signature.overloads_for(templates, given, near_misses=False):
            if all_const or not any(parameter.is_abstract for parameter in overload.parameters):
                rank = sum(_ranks(overload, arguments))
                if rank < best_rank:
                    best, best_rank = overload, rank
        if best_rank == 0:
            break
    path: list[Substitute] = [*templates, *given]
    if best is not None and all(isinstance(step, str) or step.is_permanent for step in path):
        choices = builtin.choices
        for step in path:
            choices = choices.grow(step)
        if all_const:
            choices.in_constants = best
        else:
            choices.at_run_time = best
    return best


def _ranks(overload: Overload, arguments: ast.Expressions) -> list[int]:
    count = min(len(arguments), len(overload.parameters))
    return [conversion_rank(arguments[i].type, overload.parameters[i]) for i in range(count)]


def no_matching_operator(at: Span, operator: Operator, operands: ast.Expressions) -> ShaderError:
    left, right = operands[0].type, operands[-1].type
    if len(operands) == 1:
        return error(at, f"operator '{operator}' cannot be applied to '{left.name}'")
    problem = error(
        at, f"operator '{operator}' cannot be applied to '{left.name}' and '{right.name}'"
    )
    if operator in (SHIFT_LEFT, SHIFT_RIGHT):
        return problem.help("a shift takes an integer and a 'u32', or vectors of the same size")
    if operator in (LOGICAL_AND, LOGICAL_OR) and left.width > 1:
        return problem.help(f"for vectors, use '{operator.name[0]}'")
    if operator is MULTIPLY:
        problem.help(hints.product_hint(left, right))
    return problem.help(hints.mixing_hint(left, right))


def no_matching_call(
    call: ast.CallExpression, builtin: Builtin, templates: list[Substitute], dialect: Dialect
) -> ShaderError:
    """Say which argument keeps the nearest overload from fitting, and list the nearest rows."""
    arguments = call.arguments[:_TOO_MANY_ARGUMENTS]
    name = builtin.name + _template_list([str(template) for template in templates])
    more = ", ..." if len(call.arguments) > _TOO_MANY_ARGUMENTS else ""
    spelled = f"{name}({', '.join([argument.type.name for argument in arguments])}{more})"
    problem = error(call, f"no overload of '{builtin.name}' matches '{spelled}'")
    distances: list[int] = []
    nearest: Overload | None = None
    rows = [row for row in builtin.rows if not row.extension or dialect.offers(row.extension)]
    for row in rows:
        signature = row.signature()
        distance = INFEASIBLE * INFEASIBLE
        for overload in signature.overloads_for(templates, [a.type for a in arguments]):
            ranks = enumerate(_ranks(overload, arguments))
            misfit = sum([_WRONG_ARGUMENT - i for i, rank in ranks if rank == INFEASIBLE])
            misfit += _MISSING_ARGUMENT * i64(abs(len(overload.parameters) - len(arguments)))
            # Of two that are equally near, show the concrete one.
            misfit = (misfit << 1) + int(any(type.is_abstract for type in overload.parameters))
            if misfit < min([distance, *distances]):
                nearest = overload
            distance = min(distance, misfit)
        distances.append(distance)
    if nearest is not None:
        _explain_misfit(problem, arguments, nearest)
    for _, index in sorted([(d, i) for i, d in enumerate(distances)])[:_CANDIDATES_SHOWN]:
        problem.help("candidate: " + _describe(builtin.name, rows[index].signature(), dialect))
    has_f64 = any(argument.type.kind is F64_KIND for argument in arguments)
    if has_f64 and rows[0].signature().domains.get("T") == NOT_F64.split():
        problem.help(f"Vulkan has no '{builtin.name}' of an 'f64'")
    return problem


def _explain_misfit(problem: ShaderError, arguments: ast.Expressions, nearest: Overload) -> None:
    ranks = _ranks(nearest, arguments)
    if INFEASIBLE in ranks:
        index = ranks.index(INFEASIBLE)
        found, wanted = arguments[index].type, nearest.parameters[index]
        message = f"argument {index + 1} is '{found.name}', but the nearest takes '{wanted.name}'"
        problem.note(arguments[index], message).help(hints.conversion_hint(found, wanted))
    elif len(nearest.parameters) != len(arguments):
        problem.help(f"the nearest overload takes {plural(len(nearest.parameters), 'argument')}")


_ABSTRACT: Final = {"fa": "abstract-float", "ia": "abstract-int"}
_DOMAIN_WORDS: Final = {
    **_ABSTRACT,
    "runtime_array": "a runtime-sized array",
    "buffer": "a buffer",
    "constructible": "constructible",
    "viewable": "host-shareable, with no atomics",
    "runtime_viewable": "host-shareable and runtime-sized, with no atomics",
}


def _template_list(arguments: list[str]) -> str:
    return f"<{', '.join(arguments)}>" if arguments else ""


def _spell_domain(domain: list[str], dialect: Dialect) -> str:
    words: list[str] = []
    for word in domain:
        extension = TEXTURE_ATOMICS if word == ATOMIC.name else NATIVE_NAMES.get(word)
        if extension is None or dialect.offers(extension):
            words.append(_DOMAIN_WORDS.get(word, word))
    return " | ".join(words)


def _describe(name: str, signature: Signature, dialect: Dialect) -> str:
    template = _template_list([_spell(pattern) for pattern in signature.templates])
    parameters = [
        (f"{p.name}: " if p.name else "") + _spell(p.pattern) for p in signature.parameters
    ]
    text = f"{name}{template}({', '.join(parameters)})"
    if signature.result:
        text += f" -> {_spell(signature.result)}"
    clauses = [
        f"{variable} is {_spell_domain(domain, dialect)}"
        for variable, domain in signature.domains.items()
        if variable not in "KNMPF"
    ]
    if "K" in signature.domains:
        clauses.append("vecK may be a scalar")
    return f"{text}, where {', '.join(clauses)}" if clauses else text


def _spell(pattern: Pattern) -> str:
    parts = [_spell(argument) for argument in pattern.arguments]
    if pattern.name in ("vec", "mat"):
        return f"{pattern.name}{'x'.join(parts[:-1])}<{parts[-1]}>"
    return (
        f"{pattern.name}<{', '.join(parts)}>"
        if parts
        else _ABSTRACT.get(pattern.name, pattern.name)
    )
