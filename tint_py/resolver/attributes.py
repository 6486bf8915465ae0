"""Attributes: where each may appear, and what its arguments mean (WGSL § "Attributes")."""

from __future__ import annotations

from collections.abc import Mapping

from tint_py.core.annotations import Final, TypeVar
from tint_py.core.builtins.predeclared import PREDECLARED_TYPES
from tint_py.core.diagnostics.problems import (
    SEVERITIES,
    WARNING,
    Problem,
    ShaderError,
    Span,
    error,
    plural,
)
from tint_py.core.diagnostics.suggestions import did_you_mean, unknown_choice, unknown_name
from tint_py.core.evaluation.constants import int_value
from tint_py.core.language import extensions
from tint_py.core.language.builtin_values import (
    BUILTIN_VALUES,
    CLIP_DISTANCES,
    FRAG_DEPTH,
    MAX_CLIP_DISTANCES,
    POSITION,
    BuiltinValue,
    StageIO,
)
from tint_py.core.language.stages import (
    DEPTH_MODES,
    DEPTH_TESTS,
    INTERPOLATIONS,
    PER_VERTEX,
    STAGES,
    DepthTest,
    Interpolation,
)
from tint_py.core.typesystem.kinds import BOOL_KIND, U32_KIND
from tint_py.core.typesystem.types import Array, Struct, Type
from tint_py.core.words import Word
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.ast import Attribute
from tint_py.resolver import expressions
from tint_py.resolver.context import Resolver

# The least and greatest number of arguments.
_ARITY: Final[dict[str, tuple[int, int]]] = {
    **dict.fromkeys("align binding blend_src group id location size subgroup_size".split(), (1, 1)),
    **dict.fromkeys("diagnostic invariant must_use".split(), (0, 0)),
    **{name: (stage.arguments, stage.arguments) for name, stage in STAGES.items()},
    "builtin": (1, 2),
    "interpolate": (1, 2),
    "workgroup_size": (1, 3),
    "coherent": (0, 0),
    "volatile": (0, 0),
    "early_depth_test": (1, 1),
    "payload": (1, 1),
    "per_primitive": (0, 0),
}
_NATIVE: Final = {
    "coherent": extensions.COHERENT,
    "volatile": extensions.VOLATILE,
    "early_depth_test": extensions.EARLY_DEPTH_TEST,
    **dict.fromkeys(["task", "mesh", "payload", "per_primitive"], extensions.MESH_SHADER),
}

_ARGUMENT_OF: Final = {name: f"the argument of '@{name}'" for name in _ARITY}

_RETIRED: Final = {
    "stage": "write '@vertex', '@fragment' or '@compute'",
    "block": "delete it",
    "stride": "wrap the element in a structure, and give its member a '@size'",
}

IO_ATTRIBUTES: Final = ["builtin", "location", "interpolate", "invariant", "per_primitive"]

_VERTICES_OF_A_TRIANGLE: Final = 3

W = TypeVar("W", bound=Word)


def check(given: list[Attribute], allowed: list[str], target: str) -> None:
    """Each must be well formed and in its place, and all but diagnostic filters come only once."""
    for attribute in given:
        name = attribute.name
        if not any(name == each for each in allowed):
            raise _misplaced(attribute, target)
        least, most = _ARITY[name]
        if not least <= len(attribute.arguments) <= most:
            count = ("" if least == most else f"{least} to ") + plural(most, "argument")
            raise error(attribute, f"'@{name}' takes {count if most else 'no arguments'}")
        earlier = None if attribute.control else find(given, name)
        if earlier is not None and earlier is not attribute:
            problem = error(attribute, f"'@{name}' is given twice")
            raise problem.note(earlier, "it is first given here")


def find(given: list[Attribute], name: str) -> Attribute | None:
    for attribute in given:
        if attribute.name == name:
            return attribute
    return None


def _misplaced(attribute: Attribute, target: str) -> ShaderError:
    name = attribute.name
    if name in _RETIRED:
        return error(attribute, f"'@{name}' is retired").help(_RETIRED[name])
    if name not in _ARITY:
        return unknown_name(attribute, "attribute", name, [n for n in _ARITY if n not in _NATIVE])
    return error(attribute, f"'@{name}' cannot be applied to {target}")


def number(r: Resolver, attribute: Attribute, least: int = 0, most: int = U32_KIND.greatest) -> int:
    argument, what = attribute.arguments[0], _ARGUMENT_OF[attribute.name]
    expressions.integer(r, argument, ast.CONST, what)
    value = int_value(argument.constant)
    if not least <= value <= most:
        bound = f"at least {least}" if value < least else f"at most {most}"
        raise error(argument, f"{what} must be {bound}, but is {value}")
    return value


def require_power_of_two(at: Span, value: int, attribute: str) -> None:
    if value <= 0 or value & (value - 1):
        raise error(at, f"the argument of '@{attribute}' must be a power of two, but is {value}")


def _word(argument: ast.Expression, what: str, choices: Mapping[str, W]) -> W:
    """A name that no declaration can shadow (WGSL § "Context-Dependent Names")."""
    if not isinstance(argument, ast.Name) or argument.template or argument.is_parenthesized:
        raise error(argument, f"expected the name of the {what}")
    if argument.text not in choices:
        raise unknown_choice(argument, what, argument.text, list(choices))
    return choices[argument.text]


def admit(r: Resolver, attribute: Attribute) -> None:
    r.admit(_NATIVE[attribute.name], attribute, "attribute", attribute.name)


def depth_test(r: Resolver, attribute: Attribute, function: ast.FunctionDecl) -> DepthTest:
    admit(r, attribute)
    if not (function.stage and function.stage.has_fragments):
        raise error(attribute, "'@early_depth_test' can only be applied to a fragment entry point")
    return _word(attribute.arguments[0], "depth test", DEPTH_TESTS)


def stage_io(r: Resolver, given: list[Attribute], type: Type) -> StageIO | None:
    """What the attributes say of a parameter, result or member, whatever stage may use it."""
    io = StageIO()
    if builtin := find(given, "builtin"):
        _builtin(r, builtin, type, io)
    if location := find(given, "location"):
        io.location = number(r, location)
    if len(given) > 1 or not (builtin or location):
        _qualifiers(r, given, io)
    if location:
        if io.interpolation is PER_VERTEX:
            if not isinstance(type, Array) or type.count != _VERTICES_OF_A_TRIANGLE:
                message = f"a 'per_vertex' input must be an 'array<T, 3>', not '{type.name}'"
                raise error(find(given, "interpolate") or location, message)
            type = type.element
        if not type.width or type.kind is BOOL_KIND:
            message = f"'@location' needs a numeric scalar or vector, not '{type.name}'"
            raise error(location, message)
    return io if builtin or location else None


def _qualifiers(r: Resolver, given: list[Attribute], io: StageIO) -> None:
    interpolate, blend_src = find(given, "interpolate"), find(given, "blend_src")
    if per_primitive := find(given, "per_primitive"):
        admit(r, per_primitive)
        io.is_per_primitive = True
    if io.location < 0 and (stray := interpolate or blend_src or per_primitive):
        raise error(stray, f"'@{stray.name}' can only be used with '@location'")
    if blend_src:
        r.require(extensions.DUAL_SOURCE_BLENDING, blend_src, "'@blend_src'")
        io.blend_src = number(r, blend_src, 0, 1)
    if interpolate:
        arguments = interpolate.arguments
        io.interpolation = kind = _interpolation(r, arguments[0])
        if len(arguments) > 1:
            io.sampling = _word(arguments[1], f"{kind.name} sampling", kind.samplings)
    if invariant := find(given, "invariant"):
        io.invariant = True
        if io.builtin is not POSITION:
            raise error(invariant, "'@invariant' can only be used with '@builtin(position)'")


def _interpolation(r: Resolver, word: ast.Expression) -> Interpolation:
    if not isinstance(word, ast.Name) or word.text != PER_VERTEX.name:
        return _word(word, "interpolation type", INTERPOLATIONS)
    r.admit(extensions.PER_VERTEX, word, "interpolation type", word.text)
    return _word(word, "interpolation type", {PER_VERTEX.name: PER_VERTEX})


def _builtin_value(r: Resolver, word: ast.Expression) -> BuiltinValue:
    choices = BUILTIN_VALUES
    if isinstance(word, ast.Name) and word.text not in choices:  # Suggest only the dialect's own.
        choices = {
            n: v for n, v in choices.items() if not v.extension or r.dialect.offers(v.extension)
        }
    return _word(word, "built-in value", choices)


def _builtin(r: Resolver, attribute: Attribute, type: Type, io: StageIO) -> None:
    arguments = attribute.arguments
    io.builtin = value = _builtin_value(r, arguments[0])
    name = value.name
    if value.extension is not None:
        r.check_known(value.extension, arguments[0], "built-in value", name)
        r.require(value.extension, attribute, f"'@builtin({name})'")
    if len(arguments) > 1:
        if value is not FRAG_DEPTH:
            raise error(arguments[1], "only 'frag_depth' takes a depth mode")
        io.depth_mode = _word(arguments[1], "depth mode", DEPTH_MODES)
    io.is_per_primitive = value.is_per_primitive
    own_type = PREDECLARED_TYPES.get(value.type)
    if type is own_type and value is not CLIP_DISTANCES:
        return
    if own_type is None:
        wanted = "'array<S, N>', of a structure"
        fits = isinstance(type, Array) and isinstance(type.element, Struct) and type.count > 0
    elif value is CLIP_DISTANCES:
        wanted = f"'array<f32, N>' with N at most {MAX_CLIP_DISTANCES}"
        fits = (
            isinstance(type, Array)
            and type.element is own_type
            and 0 < type.count <= MAX_CLIP_DISTANCES
        )
    else:
        wanted, fits = f"'{own_type.name}'", False
    if not fits:
        raise error(attribute, f"'@builtin({name})' must have type {wanted}, not '{type.name}'")


def apply_filters(r: Resolver, controls: list[ast.DiagnosticControl], may_repeat: bool) -> None:
    """Replace the resolver's severities. The caller puts the old ones back where the range ends."""
    if not controls:
        return
    r.severities = dict(r.severities)
    seen: dict[str, ast.DiagnosticControl] = {}
    for control in controls:
        severity = control.severity.text
        if severity not in SEVERITIES:
            raise unknown_choice(control.severity, "severity", severity, SEVERITIES)
        rule = control.rule_name()
        earlier = seen.setdefault(rule, control)
        if earlier is not control and not (may_repeat and earlier.severity.text == severity):
            raise error(control, f"'{rule}' is already filtered").note(earlier, "by this filter")
        if rule in r.severities:
            r.severities[rule] = severity
        elif len(control.rule) == 1 and r.report.shows(WARNING):
            at = control.rule[0]
            warning = Problem(WARNING, f"unknown diagnostic rule '{rule}'", at.start, at.end)
            r.report.diagnose(warning.help(did_you_mean(rule, r.severities)))


def apply_range_filters(r: Resolver, attributes: list[Attribute]) -> None:
    controls = [attribute.control for attribute in attributes if attribute.control is not None]
    apply_filters(r, controls, False)
