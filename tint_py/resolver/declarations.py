"""Directives, structures and function signatures."""

from __future__ import annotations

from collections.abc import Collection

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.diagnostics.suggestions import unknown_choice
from tint_py.core.evaluation.constants import int_value
from tint_py.core.language import extensions
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.dialects import DIALECTS, Dialect, choice_hint
from tint_py.core.language.stages import COMPUTE, STAGES
from tint_py.core.limits import MAX_MEMBERS, MAX_PARAMETERS
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.textures import is_handle
from tint_py.core.typesystem.types import Array, Member, Pointer, Struct, Type
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.tokens import Token
from tint_py.resolver import attributes, expressions, type_specifiers
from tint_py.resolver.attributes import IO_ATTRIBUTES
from tint_py.resolver.context import MATRIX_UNIFORMITY, Resolver

_MEMBER_ATTRIBUTES: Final = [*IO_ATTRIBUTES, "blend_src", "align", "size"]
_FUNCTION_ATTRIBUTES: Final = [
    *[name for name, stage in STAGES.items() if stage.extension is None],
    "workgroup_size",
    "subgroup_size",
    "must_use",
    "diagnostic",
    "early_depth_test",
    *[name for name, stage in STAGES.items() if stage.extension is not None],
    "payload",
]


def directives(r: Resolver, nodes: list[ast.Directive]) -> None:
    for directive in nodes:
        if isinstance(directive, ast.ExtensionDirective):
            for name in directive.names:
                _check_extension(r.dialect, directive.keyword, name)
                if directive.keyword == "enable":
                    r.enable(r.dialect.enable[name.text])
    enabled = r.program.extensions
    if extensions.SUBGROUP_MATRIX in enabled or extensions.COOPERATIVE_MATRIX in enabled:
        r.severities[MATRIX_UNIFORMITY] = r.non_uniformity
    controls = [node for node in nodes if isinstance(node, ast.DiagnosticControl)]
    attributes.apply_filters(r, controls, True)


def _check_extension(dialect: Dialect, keyword: str, name: Token) -> None:
    text = name.text
    known: Collection[str] = dialect.enable if keyword == "enable" else dialect.requires
    if text in known:
        return
    if text in dialect.enable or text in dialect.requires:
        other = "requires" if keyword == "enable" else "enable"
        raise error(name, f"'{keyword}' does not take '{text}'").help(f"write '{other} {text};'")
    if text in extensions.UNSUPPORTED_EXTENSIONS:
        raise error(name, f"the extension '{text}' is not supported, in any dialect")
    owners = [each for each in DIALECTS.values() if text in each.enable or text in each.requires]
    if owners:
        problem = error(name, f"the extension '{text}' is not in the '{dialect}' dialect")
        raise problem.help(choice_hint(owners))
    raise unknown_choice(name, "extension", text, list(known))


def struct(r: Resolver, node: ast.StructDecl) -> None:
    if len(node.members) > MAX_MEMBERS:
        raise error(node.name, f"a structure has at most {MAX_MEMBERS} members")
    seen: dict[str, ast.VariableDecl] = {}
    members: list[Member] = []
    for declared in node.members:
        try:
            earlier = seen.setdefault(declared.name.text, declared)
            if earlier is not declared:
                raise ast.redeclaration(declared, earlier)
            members.append(_member(r, declared, declared is node.members[-1]))
        except ShaderError as failure:
            r.fail(failure)
    if len(members) < len(node.members):
        return
    _check_locations(node.members)
    node.type = type_specifiers.within_limits(Struct(node.name.text, members), node.name)
    r.program.structs[node.type] = node


def _member(r: Resolver, declared: ast.VariableDecl, is_last: bool) -> Member:
    at = declared.declared_type
    assert at is not None
    declared.type = type = type_specifiers.resolve_type(r, at)
    if not type.is_plain:
        raise error(at, f"a structure cannot hold '{type.name}'")
    if isinstance(type, Array) and type.footprint == types.RUNTIME_SIZED:
        if not is_last:
            raise error(at, "a runtime-sized array must be the last member of its structure")
    elif type.footprint != types.CREATION_FIXED:
        raise error(at, f"a structure cannot hold '{type.name}', whose size is not a constant")
    member = Member(declared.name.text, type)
    given = declared.attributes
    if not given:
        return member
    attributes.check(given, _MEMBER_ATTRIBUTES, "a structure member")
    member.io = declared.io = attributes.stage_io(r, given, type)
    if align := attributes.find(given, "align"):
        member.align = attributes.number(r, align, type.align)
        attributes.require_power_of_two(align.arguments[0], member.align, "align")
    if size := attributes.find(given, "size"):
        if type.footprint != types.CREATION_FIXED:
            raise error(size, "'@size' cannot be applied to a runtime-sized array")
        member.size = attributes.number(r, size, type.size)
    return member


def _check_locations(members: list[ast.VariableDecl]) -> None:
    located = [(member, member.io) for member in members if member.io and member.io.location >= 0]
    if not located:
        return
    seen: dict[tuple[int, int], ast.VariableDecl] = {}
    for member, io in located:
        earlier = seen.setdefault((io.location, io.blend_src), member)
        if earlier is not member:
            problem = error(member, f"'@location({io.location})' is used twice")
            raise problem.note(earlier, "it is first used here")
    blended = [member for member, io in located if io.blend_src >= 0]
    if blended and sorted(seen) != [(0, 0), (0, 1)]:
        problem = error(located[-1][0], "dual-source blending needs exactly two located members")
        raise problem.help(
            "give them '@location(0) @blend_src(0)' and '@location(0) @blend_src(1)'"
        )
    if blended and blended[0].type is not blended[1].type:
        raise error(blended[1], "both '@blend_src' members must have the same type")


def signature(r: Resolver, function: ast.FunctionDecl) -> None:
    """Each part is checked whatever became of the others, as the body will be."""
    if len(function.parameters) > MAX_PARAMETERS:
        r.fail(error(function.name, f"a function has at most {MAX_PARAMETERS} parameters"))
    if function.attributes:
        try:
            _function_attributes(r, function)
        except ShaderError as failure:
            r.fail(failure)
    for parameter in function.parameters:
        try:
            _parameter(r, function, parameter)
        except ShaderError as failure:
            parameter.failed = parameter.type is types.VOID
            r.fail(failure)
    if function.result is not None:
        type = type_specifiers.resolve_type(r, function.result)
        if not type.is_constructible:
            raise error(function.result, f"a function cannot return '{type.name}'")
        function.type = type
        if function.result_attributes:
            function.result_io = _io(r, function, function.result_attributes, type, "the result")


def _function_attributes(r: Resolver, function: ast.FunctionDecl) -> None:
    given = function.attributes
    attributes.check(given, _FUNCTION_ATTRIBUTES, "a function")
    for attribute in given:
        if stage := STAGES.get(attribute.name):
            if function.stage:
                raise error(attribute, f"this function is already a {function.stage} entry point")
            function.stage = stage
    if (function.stage and function.stage.payload_access) or attributes.find(given, "payload"):
        from tint_py.resolver import mesh_stages

        mesh_stages.resolve_attributes(r, function)
    _compute_attributes(r, function)
    if depth_test := attributes.find(given, "early_depth_test"):
        function.early_depth_test = attributes.depth_test(r, depth_test, function)
    if must_use := attributes.find(given, "must_use"):
        function.must_use = True
        if function.result is None:
            raise error(must_use, "'@must_use' needs a function that returns a value")


def _parameter(r: Resolver, function: ast.FunctionDecl, parameter: ast.VariableDecl) -> None:
    assert parameter.declared_type is not None
    type = type_specifiers.resolve_type(r, parameter.declared_type)
    if isinstance(type, Pointer):
        parameter.space, parameter.access = type.space, type.access
    elif not type.is_constructible and not is_handle(type):
        problem = error(parameter.declared_type, f"a parameter cannot have type '{type.name}'")
        raise problem.help("pass a pointer to it")
    parameter.type = type
    if parameter.attributes:
        parameter.io = _io(r, function, parameter.attributes, type, "a parameter")


def _io(
    r: Resolver, function: ast.FunctionDecl, given: list[ast.Attribute], type: Type, what: str
) -> StageIO | None:
    if function.stage:
        attributes.check(given, IO_ATTRIBUTES, what + " of an entry point")
    elif function.attributes and function in r.broken:  # Its stage may be what is wrong.
        return None
    else:
        attributes.check(given, [], what + " of a function that is not an entry point")
    return attributes.stage_io(r, given, type)


def check_invocations(at: Span, sizes: list[int]) -> None:
    invocations = 1.0  # Exact until it is far past the limit.
    for size in sizes:
        invocations *= size
    if invocations > U32_KIND.greatest:
        raise error(at, f"a workgroup has at most {U32_KIND.greatest} invocations")


def _compute_attributes(r: Resolver, function: ast.FunctionDecl) -> None:
    workgroup_size = attributes.find(function.attributes, "workgroup_size")
    subgroup_size = attributes.find(function.attributes, "subgroup_size")
    if not (function.stage and function.stage.has_workgroups):
        if stray := workgroup_size or subgroup_size:
            raise error(stray, f"'@{stray.name}' can only be applied to a compute entry point")
        return
    if workgroup_size is None:
        problem = error(function.name, f"a {function.stage} entry point needs '@workgroup_size'")
        example = (
            "@compute @workgroup_size(64)" if function.stage is COMPUTE else "@workgroup_size(32)"
        )
        raise problem.help(f"for example, '{example}'")
    function.workgroup_size = sizes = workgroup_size.arguments
    for size in sizes:
        expressions.value(r, size)
        expressions.require_phase(size, ast.OVERRIDE, "a workgroup size")
    common = r.types.concretization(expressions.common_type(sizes))
    for size in sizes:
        if common not in (types.I32, types.U32) or not expressions.fits(r, size, common):
            raise error(size, "workgroup sizes must be all 'i32' or all 'u32'")
        if size.constant is not None:
            type_specifiers.positive_size(size, int_value(size.constant), "a workgroup size")
    if all(size.constant is not None for size in sizes):
        check_invocations(sizes[-1], [int_value(size.constant) for size in sizes])
    if subgroup_size:
        r.require(extensions.SUBGROUP_SIZE_CONTROL, subgroup_size, "'@subgroup_size'")
        function.subgroup_size = size = subgroup_size.arguments[0]
        expressions.integer(r, size, ast.OVERRIDE, "a subgroup size")
        if size.constant is not None:
            attributes.require_power_of_two(size, int_value(size.constant), "subgroup_size")
