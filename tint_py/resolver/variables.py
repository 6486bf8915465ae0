"""Variable and value declarations: `var`, `let`, `const` and `override`.

WGSL § "Variable and Value Declarations".
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.evaluation.constants import int_value, spell
from tint_py.core.language import extensions, memory
from tint_py.core.language.memory import AddressSpace
from tint_py.core.typesystem import types
from tint_py.core.typesystem.textures import is_handle
from tint_py.core.typesystem.types import BindingArray, Pointer, Type, bound_type
from tint_py.reader.wgsl import ast
from tint_py.resolver import attributes, expressions, type_specifiers
from tint_py.resolver.context import Resolver

_MAX_OVERRIDE_ID: Final = 65535
_RESOURCE_ATTRIBUTES: Final = ["group", "binding"]
_STORAGE_ATTRIBUTES: Final = [*_RESOURCE_ATTRIBUTES, "coherent", "volatile"]
_DESCRIPTIONS: Final = {
    **{space: f"a '{space}' variable" for space in memory.ADDRESS_SPACES.values()},
    memory.TASK_PAYLOAD: "a 'task_payload' variable",
    memory.HANDLE: "a texture or sampler",
}


def declare(r: Resolver, variable: ast.VariableDecl) -> None:
    type = _effective_value_type(r, variable)
    initializer = variable.initializer
    if variable.is_var:
        _var(r, variable, type)
    elif variable.keyword == "override":
        _override(r, variable, type)
    elif variable.keyword == "const":
        assert initializer is not None
        expressions.require_phase(initializer, ast.CONST, "the initializer of a 'const'")
        variable.phase, variable.constant = ast.CONST, initializer.constant
    else:
        assert initializer is not None
        if isinstance(type, BindingArray):
            raise error(initializer, "a 'let' cannot hold a binding array").help("index it first")
        variable.root = initializer.root if isinstance(type, Pointer) else None
    variable.type = type


def _effective_value_type(r: Resolver, variable: ast.VariableDecl) -> Type:
    initializer = variable.initializer
    if variable.declared_type is None:
        if initializer is None:
            raise error(variable.name, f"'{variable.name.text}' needs a type or an initializer")
        type = expressions.value(r, initializer)
        return type if variable.keyword == "const" else expressions.concretize(r, initializer)
    type = type_specifiers.resolve_type(r, variable.declared_type)
    if initializer is not None:
        expressions.value(r, initializer)
        if not expressions.fits(r, initializer, type):
            raise expressions.mismatch(initializer, type, f"to initialize '{variable.name.text}'")
    return type


def _var(r: Resolver, variable: ast.VariableDecl, type: Type) -> None:
    template = variable.template
    if len(template) > 2:
        raise error(template[2], "'var' takes an address space and an access mode, and no more")
    if template:
        mode = template[1] if len(template) > 1 else None
        space, access = type_specifiers.memory_view(r, template[0], mode)
        if variable.is_global == (space is memory.FUNCTION):
            scope = "in a function" if variable.is_global else "at module scope"
            raise error(template[0], f"a '{space}' variable must be declared {scope}")
    elif not variable.is_global:
        space, access = memory.FUNCTION, memory.READ_WRITE
    elif is_handle(type):
        space, access = memory.HANDLE, memory.READ
    else:
        problem = error(variable.name, "a module-scope variable needs an address space")
        raise problem.help(
            "write 'var<private>', 'var<workgroup>', 'var<uniform>' or 'var<storage>'"
        )
    variable.space, variable.access = space, access
    if space is not memory.HANDLE and (variable.is_global or not type.width):
        at: Span = variable.declared_type or variable.name
        is_array = isinstance(type, BindingArray) and space in (memory.UNIFORM, memory.STORAGE)
        type_specifiers.check_store_type(
            r, bound_type(type) if is_array else type, space, access, at
        )
        if type.has_atomic and not space.is_host_visible and _has_64_bit_atomic(type, set()):
            r.enable(extensions.INT64_ATOMICS)  # Zeroing it takes a store.
    if variable.is_global:
        _module_scope_var(r, variable)


def _has_64_bit_atomic(type: Type, seen: set[Type]) -> bool:
    if not type.has_atomic or type in seen:
        return False
    seen.add(type)
    if isinstance(type, types.Atomic):
        return type.element.kind.bits == 64
    count = len(type.members) if isinstance(type, types.Struct) else 1
    return any(_has_64_bit_atomic(types.component_type(type, i), seen) for i in range(count))


def _module_scope_var(r: Resolver, variable: ast.VariableDecl) -> None:
    space, initializer = variable.space, variable.initializer
    if initializer is not None:
        if space is not memory.PRIVATE:
            raise error(initializer, f"a '{space}' variable cannot have an initializer")
        expressions.require_phase(initializer, ast.OVERRIDE, "a module-scope initializer")
    assert space is not None
    if space is memory.UNIFORM or space is memory.STORAGE or space is memory.HANDLE:
        _resource_attributes(r, variable, space)
    elif variable.attributes:
        attributes.check(variable.attributes, [], _DESCRIPTIONS[space])
    variable.slot = len(r.program.variables)
    r.program.variables.append(variable)


def _resource_attributes(r: Resolver, variable: ast.VariableDecl, space: AddressSpace) -> None:
    given = variable.attributes
    allowed = _STORAGE_ATTRIBUTES if space is memory.STORAGE else _RESOURCE_ATTRIBUTES
    attributes.check(given, allowed, _DESCRIPTIONS[space])
    group, binding = attributes.find(given, "group"), attributes.find(given, "binding")
    for attribute in given:
        if attribute is not group and attribute is not binding:
            attributes.admit(r, attribute)
    if group is None or binding is None:
        missing = "'@binding'" if group else "'@group'" if binding else "'@group' and '@binding'"
        raise error(variable.name, f"the resource '{variable.name.text}' needs {missing}")
    variable.group, variable.binding = attributes.number(r, group), attributes.number(r, binding)


def _override(r: Resolver, variable: ast.VariableDecl, type: Type) -> None:
    if type.width != 1:
        at: Span = variable.declared_type or variable.name
        raise error(at, f"an 'override' must be a scalar, not '{type.name}'")
    if type.kind.is_integer and type.kind.bits == 64:
        problem = error(variable.name, f"an 'override' cannot have type '{type.name}'")
        raise problem.help("a pipeline gives its value as a double, which holds only 53 bits")
    if variable.initializer is not None:
        expressions.require_phase(variable.initializer, ast.OVERRIDE, "an override's initializer")
    attributes.check(variable.attributes, ["id"], "an 'override'")
    if id := attributes.find(variable.attributes, "id"):
        variable.override_id = attributes.number(r, id, 0, _MAX_OVERRIDE_ID)
        owner = r.override_ids.setdefault(variable.override_id, variable)
        if owner is not variable:
            problem = error(id, f"'@id({variable.override_id})' is already taken")
            raise problem.note(owner.name, f"by '{owner.name.text}'")
    variable.phase = ast.OVERRIDE
    r.program.overrides.append(variable)


def const_assert(r: Resolver, assertion: ast.ConstAssert) -> None:
    condition = assertion.condition
    expressions.typed_value(r, condition, types.BOOL, "for the assertion")
    expressions.require_phase(condition, ast.CONST, "the condition of 'const_assert'")
    if not int_value(condition.constant):
        problem = error(condition, "this assertion is false")
        if isinstance(condition, ast.BinaryExpression):
            left, right = condition.left.constant, condition.right.constant
            assert left is not None and right is not None
            problem.help(f"it evaluates as '{spell(left)} {condition.operator} {spell(right)}'")
        raise problem
