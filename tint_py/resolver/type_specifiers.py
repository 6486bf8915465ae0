"""Type expressions, and the rules on which types may live in which address space.

WGSL § "Type Specifier Grammar", § "Address Spaces" and § "var Declarations".
"""

from __future__ import annotations

from typing import Final, TypeVar

from tint_py.core.builtins.predeclared import GENERATORS, PREDECLARED_TYPES, TYPE_NAMES
from tint_py.core.diagnostics.problems import Span, error, plural
from tint_py.core.diagnostics.suggestions import unknown_choice, unknown_name
from tint_py.core.evaluation.constants import int_value
from tint_py.core.language import extensions, memory
from tint_py.core.language.extensions import Extension
from tint_py.core.language.memory import AccessMode, AddressSpace
from tint_py.core.limits import MAX_TYPE_DEPTH, MAX_TYPE_SIZE
from tint_py.core.native import i64
from tint_py.core.typesystem import textures, types
from tint_py.core.typesystem.types import Buffer, PendingCount, Type
from tint_py.reader.wgsl import ast
from tint_py.resolver import expressions, hints
from tint_py.resolver.context import Resolver

T = TypeVar("T")

_TEXEL_FORMATS: Final = {format: format for format in textures.TEXEL_FORMATS}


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
        r.require(type.kind.extension, name, f"the type '{name.text}'")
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
        raise unknown_name(name, "type", generator, declared + list(TYPE_NAMES))
    least, most, example = usage
    if not least <= len(arguments) <= most:
        wanted = ("" if least == most else f"{least} or ") + plural(most, "template argument")
        raise error(name, f"'{generator}' takes {wanted}").help(
            f"for example, '{generator}<{example}>'"
        )
    if generator == "ptr":
        return _pointer(r, arguments)
    if generator == "buffer":
        return _buffer(r, arguments)
    if generator.startswith("texture_storage"):
        format = enumerant(r, arguments[0], "texel format", _TEXEL_FORMATS)
        access = enumerant(r, arguments[1], "access mode", memory.ACCESS_MODES)
        return textures.storage_texture(generator, format, access)
    element = resolve_type(r, arguments[0])
    if generator.startswith("vec"):
        if element.width == 1:
            return types.vector(element.kind, ord(generator[3]) - ord("0"))
        allowed = "a scalar"
    elif generator.startswith("mat"):
        if element.width == 1 and element.kind.is_float:
            return types.matrix(element.kind, int(generator[3]), int(generator[5]))
        allowed = "'f32' or 'f16'"
    elif generator == "array":
        count, pending = (
            _size(r, arguments[1], "an array's size") if len(arguments) > 1 else (0, None)
        )
        return array_of(r, element, count, pending, name)
    elif generator == "atomic":
        if element in types.ATOMICS:
            if element.width == 2:
                r.require(extensions.ATOMIC_VEC2U_MIN_MAX, name, "'atomic<vec2<u32>>'")
            return types.ATOMICS[element]
        allowed = "'i32' or 'u32'"
    else:
        if element in (types.F32, types.I32, types.U32):
            return textures.sampled_texture(generator, element.kind)
        allowed = "'f32', 'i32' or 'u32'"
    raise error(
        arguments[0], f"the element type of '{generator}' must be {allowed}, not '{element.name}'"
    )


def _size(r: Resolver, size: ast.Expression, what: str) -> tuple[int, PendingCount | None]:
    expressions.integer(r, size, ast.OVERRIDE, what)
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


def _buffer(r: Resolver, arguments: list[ast.Expression]) -> Type:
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
    space = enumerant(r, space_name, "address space", memory.ADDRESS_SPACES)
    if mode is None:
        return space, space.default_access
    access = enumerant(r, mode, "access mode", memory.ACCESS_MODES)
    if space is not memory.STORAGE:
        raise error(mode, "only the 'storage' address space takes an access mode")
    if access is memory.WRITE:
        raise error(mode, "the 'storage' address space is 'read' or 'read_write'")
    return space, access


def _pointer(r: Resolver, arguments: list[ast.Expression]) -> Type:
    space, access = memory_view(r, arguments[0], arguments[2] if len(arguments) > 2 else None)
    store = resolve_type(r, arguments[1])
    # A view, or a parameter that takes any buffer, can be runtime-sized where no variable can.
    is_view = store.footprint == types.RUNTIME_SIZED and space in (memory.UNIFORM, memory.WORKGROUP)
    if is_view and not store.has_atomic:
        check_store_type(store, memory.STORAGE, memory.READ, arguments[1])
    else:
        check_store_type(store, space, access, arguments[1])
    return types.pointer(space, store, access)


def check_store_type(type: Type, space: AddressSpace, access: AccessMode, at: Span) -> None:
    reason, help = _why_not_storable(type, space, access), ""
    if not reason and space.is_host_visible and not type.is_host_shareable:
        reason, help = "it is not host-shareable", "store a 'bool' as a 'u32'"
    if not reason and space is memory.IMMEDIATE and type.has_array:
        reason = "immediate data cannot hold arrays"
    if reason:
        problem = error(at, f"'{type.name}' cannot be in the '{space}' address space: {reason}")
        raise problem.help(help)


def _why_not_storable(type: Type, space: AddressSpace, access: AccessMode) -> str:
    if isinstance(type, textures.Handle):
        return "textures and samplers are declared at module scope, with no address space"
    if not type.is_plain and not isinstance(type, Buffer):
        return "only a 'let' or a parameter can hold a pointer"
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
