"""The rules of wgpu's task and mesh stages, beyond those that every entry point has.

    @task @payload(p) @workgroup_size(1) fn a() -> @builtin(mesh_task_size) vec3u { ... }
    @mesh(out) @payload(p) @workgroup_size(32) fn b() { ... }

`p` is a `var<task_payload>`, which the first fills and the second reads. `out` is a
`var<workgroup>` that holds the vertices, the primitives, and how many there are of each.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import error, one_of
from tint_py.core.diagnostics.suggestions import unknown_name
from tint_py.core.language import builtin_values as values
from tint_py.core.language import extensions, memory
from tint_py.core.language.memory import AddressSpace
from tint_py.core.language.stages import MESH, TASK
from tint_py.core.typesystem.meshes import TOPOLOGIES, MeshShape, builtin_members
from tint_py.core.typesystem.types import Struct
from tint_py.reader.wgsl import ast
from tint_py.resolver.attributes import find
from tint_py.resolver.context import Resolver
from tint_py.resolver.program import stage_inputs

_PARTS: Final = [values.VERTICES, values.PRIMITIVES, values.VERTEX_COUNT, values.PRIMITIVE_COUNT]
_LEAST_PAYLOAD: Final = 4


def resolve_attributes(r: Resolver, entry: ast.FunctionDecl) -> None:
    stage = entry.stage
    for attribute in entry.attributes:
        if attribute.name in ("task", "mesh", "payload"):
            r.admit(extensions.MESH_SHADER, attribute, "attribute", attribute.name)
    if payload := find(entry.attributes, "payload"):
        if stage is None or stage.payload_access is None:
            raise error(payload, "'@payload' can only be applied to a task or mesh entry point")
        entry.payload = _variable(r, payload, memory.TASK_PAYLOAD)
        if entry.payload.type.size < _LEAST_PAYLOAD:
            raise error(payload, f"a payload must have at least {_LEAST_PAYLOAD} bytes")
    elif stage is TASK:
        problem = error(entry.name, "a task entry point needs '@payload'")
        raise problem.help("declare 'var<task_payload> name: Type;', and write '@payload(name)'")
    if mesh := find(entry.attributes, "mesh"):
        output = _variable(r, mesh, memory.WORKGROUP)
        _check_output(r, output)
        entry.mesh_output = output


def _variable(r: Resolver, attribute: ast.Attribute, space: AddressSpace) -> ast.VariableDecl:
    name = attribute.arguments[0]
    problem = error(name, f"'@{attribute.name}' takes the name of a 'var<{space}>'")
    if not isinstance(name, ast.Name) or name.template:
        raise problem
    variable = r.lookup(name)
    if variable is None:
        names = [each.name.text for each in r.program.variables if each.space is space]
        raise unknown_name(name, "name", name.text, names)
    if not isinstance(variable, ast.VariableDecl) or variable.space is not space:
        raise problem.note(variable.name, "it is declared here")
    return variable


def _check_output(r: Resolver, output: ast.VariableDecl) -> None:
    type = output.type
    parts = builtin_members(type) if isinstance(type, Struct) else {}
    if not isinstance(type, Struct) or set(parts) != set(_PARTS) or len(type.members) > len(parts):
        names = ", ".join([f"'@builtin({part})'" for part in _PARTS])
        problem = error(output.declared_type or output, "a mesh's output must have four members")
        raise problem.help(f"make it a structure with one each of {names}")
    shape = MeshShape(type)
    vertex, primitive = r.program.structs.get(shape.vertex), r.program.structs.get(shape.primitive)
    if vertex is None or primitive is None:
        raise error(output.name, "a mesh's vertices and primitives must be declared structures")
    for member in vertex.members:
        if member.io is not None and member.io.is_per_primitive:
            raise error(member, f"'{member.name.text}' belongs to a primitive, not to a vertex")
    for member in primitive.members:
        if member.io is not None and not member.io.is_per_primitive:
            if member.io.builtin is None:
                raise error(member, "a primitive's '@location' needs '@per_primitive'")
            raise error(member, f"'@builtin({member.io.builtin})' is not an output of a primitive")
    if values.POSITION not in builtin_members(shape.vertex):
        raise error(vertex.name, "a mesh's vertex needs '@builtin(position)'")
    if len(TOPOLOGIES.keys() & builtin_members(shape.primitive).keys()) != 1:
        choices = one_of([f"@builtin({value})" for value in TOPOLOGIES])
        raise error(primitive.name, f"a mesh's primitive needs exactly one of {choices}")
    if shape.topology() == "points":
        r.enable(extensions.MESH_POINTS)


def check_signature(r: Resolver, entry: ast.FunctionDecl) -> None:
    if entry.stage is MESH and entry.result is not None:
        raise error(entry.result, "a mesh entry point returns nothing")
    if entry.stage is TASK and entry.result_io is None:
        message = "a task entry point must return '@builtin(mesh_task_size) vec3u'"
        raise error(entry.result or entry.name, message)
    for value in stage_inputs(r.program, entry):
        builtin = value.io.builtin if value.io else None
        if builtin is values.VIEW_INDEX:
            r.enable(extensions.MESH_MULTIVIEW)
        elif builtin is values.DRAW_INDEX and entry.stage is MESH and entry.payload is not None:
            problem = error(value.at, "a mesh stage that follows a task stage has no 'draw_index'")
            raise problem.help("pass it in the payload")
