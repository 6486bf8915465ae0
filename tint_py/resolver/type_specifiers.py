"""Type expressions, and the rules on which types may live in which address space.

WGSL § "Type Specifier Grammar", § "Address Spaces" and § "var Declarations".
"""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.annotations import Final, TypeVar, cast
from tint_py.core.builtins.predeclared import (
    GENERATORS,
    NATIVE_NAMES,
    PREDECLARED_TYPES,
    TYPE_NAMES,
)
from tint_py.core.diagnostics.problems import Span, error, one_of, plural
from tint_py.core.diagnostics.suggestions import unknown_choice, unknown_name
from tint_py.core.evaluation.constants import int_value
from tint_py.core.language import extensions, memory
from tint_py.core.language.dialects import (
    IMMEDIATE_ARRAYS,
    READ_ONLY_ATOMICS,
    Leniency,
    dialect_hint,
)
from tint_py.core.language.extensions import Extension
from tint_py.core.language.memory import AccessMode, AddressSpace
from tint_py.core.limits import MAX_TYPE_DEPTH, MAX_TYPE_SIZE
from tint_py.core.native import i64
from tint_py.core.typesystem import rays, textures, types
from tint_py.core.typesystem.kinds import CONCRETE_KINDS, I8_KIND, U8_KIND, U32_KIND
from tint_py.core.typesystem.texel_formats import ATOMIC_FORMATS, INT64_FORMAT, TEXEL_FORMATS
from tint_py.core.typesystem.types import Buffer, PendingCount, Type
from tint_py.reader.wgsl import ast
from tint_py.resolver import expressions, hints
from tint_py.resolver.context import Resolver

T = TypeVar("T")

_TEXEL_FORMATS: Final = {format: format for format in TEXEL_FORMATS}
_ATOMIC_EXTENSIONS: Final = {
    types.vector(U32_KIND, 2): extensions.ATOMIC_VEC2U_MIN_MAX,
    types.I64: extensions.INT64_MIN_MAX,
    types.U64: extensions.INT64_MIN_MAX,
    types.F32: extensions.FLOAT_ATOMICS,
}
_COOP_MAT_COMPONENTS: Final = ["f32", "f16"]
_SUBGROUP_MATRIX_COMPONENTS: Final = ["f32", "f16", "i32", "u32", "i8", "u8"]


def resolve_type(r: Resolver, name: ast.Expression) -> Type:
    if not isinstance(name, ast.Name):
        raise error(name, "expected a type, found an expression")
    declaration = r.lookup(name)
    if isinstance(declaration, (ast.VariableDecl, ast.FunctionDecl)):
        problem = error(name, f"'{name.text}' is not a type")
        raise problem.note(declaration.name, "it is declared here").help(
            hints.hiding_hint(name.text)
        )
    type = declaration.type if declaration else PREDECLARED_TYPES.get(name.text)
    if type is None:
        type = _generate(r, name)
    elif name.template:
        problem = error(name, f"'{name.text}' takes no template arguments")
        raise problem.help(hints.hiding_hint(name.text) if declaration else "")
    elif type.kind.extension is not None:
        r.admit(type.kind.extension, name, "type", name.text)
    name.type = type
    return type


def enumerant(r: Resolver, name: ast.Expression, what: str, choices: dict[str, T]) -> T:
    """A predeclared name, which a declaration can hide (WGSL § "Predeclared enumerants")."""
    if not isinstance(name, ast.Name) or name.template:
        raise error(name, f"expected the name of the {what}")
    declaration = r.lookup(name)
    if declaration is not None:
        problem = error(name, f"'{name.text}' does not name the {what} here")
        problem.note(declaration.name, "it refers to this declaration")
        raise problem.help(hints.hiding_hint(name.text))
    choice = choices.get(name.text)
    if choice is None:
        raise unknown_choice(name, what, name.text, list(choices))
    return choice


def _generate(r: Resolver, name: ast.Name) -> Type:
    generator, arguments = name.text, name.template
    usage = GENERATORS.get(generator)
    if usage is None:
        declared = [
            key for key, d in r.scope.items() if isinstance(d, (ast.StructDecl, ast.AliasDecl))
        ]
        raise unknown_name(name, "type", generator, declared + r.known(TYPE_NAMES))
    extension = NATIVE_NAMES.get(generator)
    if extension is not None:
        r.admit(extension, name, "type", generator)
    least, most, example = usage
    if not least <= len(arguments) <= most:
        wanted = ("" if least == most else f"{least} or ") + plural(most, "template argument")
        raise error(name, f"'{generator}' takes {wanted}").help(
            f"for example, '{generator}<{example}>'" if example else ""
        )
    if extension is not None:
        return _native_type(r, name)
    if generator == "ptr":
        return _pointer(r, arguments)
    if generator == "buffer":
        return _buffer(r, arguments)
    if generator.startswith("texture_storage"):
        return _storage_texture(r, generator, arguments[0], arguments[1])
    element, hint = resolve_type(r, arguments[0]), ""
    if generator.startswith("vec"):
        if element.width == 1:
            return types.vector(element.kind, digit(generator, 3))
        allowed = "a scalar"
    elif generator.startswith("mat"):
        if element.width == 1 and element.kind.is_float:
            return types.matrix(element.kind, digit(generator, 3), digit(generator, 5))
        allowed = "'f32' or 'f16'"
    elif generator == "array":
        count, pending = (
            _size(r, arguments[1], "an array's size") if len(arguments) > 1 else (0, None)
        )
        return array_of(r, element, count, pending, name)
    elif generator == "atomic":
        if element in types.ATOMICS:
            extension = _ATOMIC_EXTENSIONS.get(element)
            if extension is None or r.dialect.offers(extension):
                if extension is not None:
                    r.require(extension, name, f"'atomic<{element.name}>'")
                return types.ATOMICS[element]
            hint = dialect_hint(extension)
        allowed = "'i32' or 'u32'"
        if r.dialect.offers(extensions.FLOAT_ATOMICS):
            allowed = "'i32', 'u32', 'i64', 'u64' or 'f32'"
    else:
        if element in (types.F32, types.I32, types.U32):
            return textures.sampled_texture(generator, element.kind)
        allowed = "'f32', 'i32' or 'u32'"
    raise error(
        arguments[0], f"the element type of '{generator}' must be {allowed}, not '{element.name}'"
    ).help(hint)


def digit(text: str, index: i64) -> i64:
    return ord(text[index]) - ord("0")


def predeclared_word(r: Resolver, node: ast.Expression) -> str:
    """The text of a bare name that nothing declares, or else an empty string."""
    is_bare = isinstance(node, ast.Name) and not node.template and node.text not in r.scope
    return cast(ast.Name, node).text if is_bare else ""


def _storage_texture(
    r: Resolver, generator: str, format_name: ast.Expression, mode: ast.Expression
) -> Type:
    format = predeclared_word(r, format_name)
    if format == INT64_FORMAT:
        r.admit(extensions.INT64_TEXTURES, format_name, "texel format", format)
    else:
        format = enumerant(r, format_name, "texel format", _TEXEL_FORMATS)
    if predeclared_word(r, mode) != memory.ATOMIC.name:
        access = enumerant(r, mode, "access mode", memory.ACCESS_MODES)
        return textures.storage_texture(generator, format, access)
    r.admit(extensions.TEXTURE_ATOMICS, mode, "access mode", memory.ATOMIC.name)
    if format not in ATOMIC_FORMATS:
        wanted = one_of(ATOMIC_FORMATS)
        raise error(format_name, f"an atomic texture's format must be {wanted}, not '{format}'")
    return textures.storage_texture(generator, format, memory.ATOMIC)


def _native_type(r: Resolver, name: ast.Name) -> Type:
    generator, arguments = name.text, name.template
    if generator == "binding_array":
        return _binding_array(r, name)
    if generator in rays.RAY_TYPES:
        if arguments:
            tag = enumerant(r, arguments[0], "tag", {rays.VERTEX_RETURN: rays.VERTEX_RETURN})
            r.require(extensions.VERTEX_RETURN, arguments[0], f"'{tag}'")
            generator += f"<{tag}>"
        return rays.RAY_TYPES[generator]
    if not arguments:
        raise error(name, f"'{generator}' can only be the component type of a subgroup matrix")
    element = component(r, arguments[0])
    is_coop_mat = generator in types.COOP_MAT_SIDES
    allowed = _COOP_MAT_COMPONENTS if is_coop_mat else _SUBGROUP_MATRIX_COMPONENTS
    if element.width != 1 or element.kind.name not in allowed:
        message = f"the components of '{generator}' must be {one_of(allowed)}, not '{element.name}'"
        raise error(arguments[0], message)
    if is_coop_mat:
        role = arguments[1]
        if not isinstance(role, ast.MatrixRole):
            raise error(role, f"the role of a matrix must be {one_of(types.COOP_MAT_ROLES)}")
        side = types.COOP_MAT_SIDES[generator]
        return r.types.coop_mat(element.kind, side, types.COOP_MAT_ROLES.index(role.text))
    columns = _size(r, arguments[1], "a matrix's column count", ast.CONST)[0]
    rows = _size(r, arguments[2], "a matrix's row count", ast.CONST)[0]
    use = types.SUBGROUP_MATRICES.index(generator)
    return within_limits(r.types.subgroup_matrix(element.kind, columns, rows, use), name)


def component(r: Resolver, name: ast.Expression) -> Type:
    """A type in a place where it may also be `i8` or `u8`."""
    word = predeclared_word(r, name)
    if word in (I8_KIND.name, U8_KIND.name):
        r.admit(extensions.SUBGROUP_MATRIX, name, "type", word)
        return types.scalar(CONCRETE_KINDS[word])
    return resolve_type(r, name)


def _binding_array(r: Resolver, name: ast.Name) -> Type:
    arguments = name.template
    element = resolve_type(r, arguments[0])
    is_external = element.name == textures.EXTERNAL_TEXTURE
    if not isinstance(element, (textures.Handle, types.Struct)) or is_external:
        problem = error(arguments[0], f"a binding array cannot hold '{element.name}'")
        raise problem.help("wrap it in a structure" if element.is_host_shareable else "")
    count, pending = _size(r, arguments[1], "an array's size") if len(arguments) > 1 else (0, None)
    is_sampled = isinstance(element, textures.Texture) and element.has_levels()
    if not is_sampled or cast(textures.Texture, element).is_depth:
        r.require(extensions.BINDING_ARRAYS, arguments[0], f"a binding array of '{element.name}'")
    elif not count:
        r.require(extensions.BINDING_ARRAYS, name, "a binding array with no constant size")
    return r.types.binding_array(element, count, pending)


def _size(
    r: Resolver, size: ast.Expression, what: str, latest: int = ast.OVERRIDE
) -> tuple[int, PendingCount | None]:
    expressions.integer(r, size, latest, what)
    if size.constant is not None:
        return positive_size(size, int_value(size.constant), what), None
    # Two such types are the same only if they name the same override.
    if isinstance(size, ast.Name):
        return 0, r.pending_counts.setdefault(size.text, PendingCount(size.text, size))
    return 0, PendingCount("override-expression", size)


def positive_size(at: Span, size: int, what: str) -> int:
    if size <= 0:
        raise error(at, f"{what} must be greater than 0, but is {size}")
    return size


def array_of(
    r: Resolver, element: Type, count: int, pending: PendingCount | None, at: Span
) -> Type:
    if not element.is_plain:
        raise error(at, f"an array cannot hold '{element.name}'")
    if element.footprint != types.CREATION_FIXED:
        raise error(at, f"an array cannot hold '{element.name}', whose size is not a constant")
    return within_limits(r.types.array(element, count, pending), at)


def within_limits(type: Type, at: Span) -> Type:
    if type.depth > MAX_TYPE_DEPTH:
        raise error(at, f"this type is nested more than {MAX_TYPE_DEPTH} deep")
    if type.size > MAX_TYPE_SIZE:
        raise error(at, f"this type takes {type.size} bytes, but the most is {MAX_TYPE_SIZE}")
    return type


def _buffer(r: Resolver, arguments: ast.Expressions) -> Type:
    if not arguments:
        return r.types.buffer(0)
    size, pending = _size(r, arguments[0], "a buffer's size")
    check_buffer_size(arguments[0], size, r.program.extensions)
    return r.types.buffer(size, pending)


def check_buffer_size(at: Span, size: int, enabled: set[Extension]) -> None:
    unit = 2 if extensions.F16 in enabled else 4
    if i64(size) % unit:
        raise error(at, f"a buffer's size must be a multiple of {unit}, but is {size}")


def memory_view(
    r: Resolver, space_name: ast.Expression, mode: ast.Expression | None
) -> tuple[AddressSpace, AccessMode]:
    """The address space and access mode in the template list of a `var` or `ptr`."""
    space = memory.TASK_PAYLOAD
    if (
        isinstance(space_name, ast.Name)
        and space_name.text == space.name
        and predeclared_word(r, space_name)
    ):
        r.admit(extensions.MESH_SHADER, space_name, "address space", space.name)
    else:
        space = enumerant(r, space_name, "address space", memory.ADDRESS_SPACES)
    if mode is None:
        return space, space.default_access
    access = enumerant(r, mode, "access mode", memory.ACCESS_MODES)
    if space is not memory.STORAGE:
        raise error(mode, "only the 'storage' address space takes an access mode")
    if access is memory.WRITE:
        raise error(mode, "the 'storage' address space is 'read' or 'read_write'")
    return space, access


def _pointer(r: Resolver, arguments: ast.Expressions) -> Type:
    space, access = memory_view(r, arguments[0], arguments[2] if len(arguments) > 2 else None)
    store = resolve_type(r, arguments[1])
    # A view, or a parameter that takes any buffer, can be runtime-sized where no variable can.
    is_view = store.footprint == types.RUNTIME_SIZED and space in (memory.UNIFORM, memory.WORKGROUP)
    if is_view and not store.has_atomic:
        check_store_type(r, store, memory.STORAGE, memory.READ, arguments[1])
    else:
        check_store_type(r, store, space, access, arguments[1])
    return types.pointer(space, store, access)


def check_store_type(
    r: Resolver, type: Type, space: AddressSpace, access: AccessMode, at: Span
) -> None:
    reason, help = _why_not_storable(type, space, access), ""
    if not reason and space.is_host_visible and not type.is_host_shareable:
        reason, help = "it is not host-shareable", "store a 'bool' as a 'u32'"
        reason += _member_to_blame(type, lambda part: not part.is_host_shareable)
    leniency: Leniency | None = None
    if not reason and space is memory.IMMEDIATE and type.has_array:
        leniency = IMMEDIATE_ARRAYS
        reason = "immediate data cannot hold arrays"
        reason += _member_to_blame(type, lambda part: part.has_array)
    elif reason.startswith("atomics"):
        reason += _member_to_blame(type, lambda part: part.has_atomic)
        if space is memory.STORAGE and type.is_host_shareable and not type.has_wide_atomic:
            leniency = READ_ONLY_ATOMICS
    if reason:
        problem = error(at, f"'{type.name}' cannot be in the '{space}' address space: {reason}")
        r.report.tolerate(leniency, problem.help(help))


def _member_to_blame(type: Type, is_at_fault: Callable[[Type], bool]) -> str:
    """The innermost one, as the end of a message."""
    found = ""
    while isinstance(type, (types.Struct, types.Array)):
        if isinstance(type, types.Array):
            type = type.element
            continue
        members = [member for member in type.members if is_at_fault(member.type)]
        if not members:
            break
        found = f"; '{type.name}' has the member '{members[0].name}: {members[0].type.name}'"
        type = members[0].type
    return found


def _why_not_storable(type: Type, space: AddressSpace, access: AccessMode) -> str:
    if not type.is_plain and not isinstance(type, Buffer):
        if textures.is_handle(type):
            return "textures and samplers are declared at module scope, with no address space"
        if isinstance(type, types.BindingArray):
            return "an array of buffers can only be a 'storage' or 'uniform' variable"
        if isinstance(type, rays.RayQuery):
            return "" if space is memory.FUNCTION else "ray queries live in 'function' memory"
        return "only a 'let' or a parameter can hold a pointer"
    confined = type.confined
    if isinstance(confined, types.CooperativeMatrix):
        if space is not memory.FUNCTION and (space is not memory.PRIVATE or confined.is_dawns):
            return f"'{confined.name}' lives in 'function' memory"
    elif confined is not None and space is not memory.STORAGE:
        return "float atomics live in 'storage' memory"
    if type.footprint == types.PIPELINE_FIXED and space is not memory.WORKGROUP:
        return "only 'workgroup' memory can be sized by an override"
    if type.footprint == types.RUNTIME_SIZED and space is not memory.STORAGE:
        return "only 'storage' memory can be sized at run time"
    if isinstance(type, Buffer):
        fits = space in (memory.STORAGE, memory.UNIFORM, memory.WORKGROUP)
        return "" if fits else "buffers live in 'storage', 'uniform' or 'workgroup' memory"
    if type.has_atomic and (
        access is not memory.READ_WRITE or space in (memory.FUNCTION, memory.PRIVATE)
    ):
        return "atomics live in 'workgroup' or 'storage, read_write' memory"
    if type.has_wide_atomic and space is not memory.STORAGE:
        return "two-word atomics live in 'storage' memory"
    return ""
