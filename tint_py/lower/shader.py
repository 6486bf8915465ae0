"""Lowers the chosen entry points and whatever they reach."""

from __future__ import annotations

from tint_py.core.evaluation.constants import Value
from tint_py.core.language.memory import HANDLE
from tint_py.core.language.stages import COMPUTE
from tint_py.core.typesystem.textures import is_handle
from tint_py.core.typesystem.types import VOID, Pointer
from tint_py.ir import nodes as ir
from tint_py.lower import calls
from tint_py.lower.context import FunctionContext, ShaderContext
from tint_py.lower.statements import statements
from tint_py.reader.wgsl import ast
from tint_py.resolver.pipeline import Pipeline


def lower(
    pipeline: Pipeline,
    entry_points: list[ast.FunctionDecl],
    instruction_limit: int,
    to_simulate: bool = False,
) -> ir.Shader:
    """The simulator may give any function as an entry point, and gets spans and `Let`s."""
    shader = ir.Shader(pipeline.types, instruction_limit)
    shader.extensions = pipeline.program.extensions
    if to_simulate:
        shader.spans = {}
    shared = ShaderContext(pipeline, shader)
    for entry in entry_points:
        pipeline.require_values(entry)
        f = FunctionContext(shared, entry)
        f.function.stage = entry.stage
        f.function.result_io = entry.result_io
        f.function.early_depth_test = entry.early_depth_test
        if entry.stage and entry.stage.has_workgroups:
            f.function.workgroup_size = pipeline.workgroup_size(entry)
        calls.bind_parameters(f, tuple(_argument(shared, each) for each in entry.parameters))
    while shared.pending:  # Each call of a new specialisation adds one.
        batch, shared.pending = shared.pending, []
        for f in batch:
            if f.declared.stage and f.declared.stage.payload_access:
                _mesh_stage(f)
            statements(f, f.declared.body)
            shared.hand_over_uses(f.function)
            shader.functions.append(f.function)
    if len(shader.functions) > 1:
        shader.functions.sort(key=shared.orders.__getitem__)
    if not entry_points:
        shader.functions.append(_placeholder())
    return shader


def _mesh_stage(f: FunctionContext) -> None:
    """What a task or a mesh workgroup hands on starts as zero, even if no statement names it."""
    shared, entry, function = f.shared, f.declared, f.function
    function.payload = shared.place_of(entry.payload).root if entry.payload else None
    function.mesh_output = shared.place_of(entry.mesh_output).root if entry.mesh_output else None
    handed_on = function.mesh_output or function.payload
    assert handed_on is not None
    shared.workgroup_variables[handed_on] = None
    shared.shader.has_collective_operations = True  # It is handed on at a barrier.


def _argument(shared: ShaderContext, parameter: ast.VariableDecl) -> Value:
    """Stands for what the host passes. A pointer, texture or sampler gets a variable to name."""
    name, type = parameter.name.text, parameter.type
    if isinstance(type, Pointer):
        store = shared.pipeline.sized(type.store)
        variable = ir.Variable(name, store, type.space, type.access)
    elif is_handle(type):
        variable = ir.Variable(name, shared.pipeline.sized(type), HANDLE)
    else:
        return Value(type)
    if not calls.is_passed(variable):
        shared.shader.add_variable(variable)
    return ir.whole(variable)


def _placeholder() -> ir.Function:
    """Vulkan has no module without an entry point. Tint adds the same one."""
    function = ir.Function("unused_entry_point", VOID, 0)
    function.stage, function.workgroup_size = COMPUTE, [1, 1, 1]
    return function
