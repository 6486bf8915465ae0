"""Writes a legalised shader, and declares its entry points."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import FRAG_DEPTH
from tint_py.core.language.stages import COMPUTE, FRAGMENT, MESH, TASK, VERTEX
from tint_py.core.native import mypyc_attr
from tint_py.core.options import Options
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import DECORATION, EXECUTION_MODE, EXECUTION_MODEL
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.writer.spirv.builtins import BUFFERS, IMAGES
from tint_py.writer.spirv.debug_info import DebugInfo
from tint_py.writer.spirv.declarations import Declarations
from tint_py.writer.spirv.functions import FunctionWriter
from tint_py.writer.spirv.sections import Sections, words_in
from tint_py.writer.spirv.variables import declare_variables, storage_access

_MODELS: Final = {
    VERTEX: "Vertex",
    FRAGMENT: "Fragment",
    COMPUTE: "GLCompute",
    TASK: "TaskEXT",
    MESH: "MeshEXT",
}
_TOPOLOGIES: Final = {
    "points": "OutputPoints",
    "lines": "OutputLinesEXT",
    "triangles": "OutputTrianglesEXT",
}
_DEPTH_TESTS: Final = {
    "force": "EarlyFragmentTests",
    "greater_equal": "DepthGreater",
    "less_equal": "DepthLess",
    "unchanged": "DepthUnchanged",
}
_MAX_GLOBALS: Final = 65535


@mypyc_attr(acyclic=True)
class _Uses:
    """What entry points need to know of a function that they reach. Its writer is far larger."""

    def __init__(self, writer: FunctionWriter) -> None:
        self.globals = tuple(writer.globals)
        self.ordered_memory = writer.ordered_memory


def write_module(
    shader: ir.Shader, options: Options, sources: Sources
) -> tuple[bytes, list[str], list[str]]:
    """The binary, and the capabilities and extensions that it declares."""
    guarantees.require(shader, guarantees.WGSL_MEANING)
    out = Sections(keep_names=not options.rename_all, asked_version=options.spirv_version)
    if shader.may_have_matrices():
        from tint_py.writer.spirv.native import uses_matrices

        out.has_vulkan_model = uses_matrices(shader)
        if out.has_vulkan_model:
            out.require("VulkanMemoryModel")
    declarations = Declarations(out)
    debug_info = DebugInfo(out, sources) if options.debug_info else None
    out.check_limit(len(shader.variables), _MAX_GLOBALS, "module-scope variables")
    declare_variables(declarations, shader.variables)
    uses: dict[ir.Function, _Uses] = {}
    for function in shader.functions:
        writer = FunctionWriter(declarations, debug_info)
        writer.write(function)
        uses[function] = _Uses(writer)
    coherent = {variable: None for variable in shader.variables if variable.is_coherent}
    for entry in shader.entry_points():
        reached = [uses[function] for function in ir.reachable(entry)]
        if any(function.ordered_memory & (BUFFERS | IMAGES) for function in reached):
            coherent.update(_shared_by_barriers(reached))
        # Versions after 1.3 list every variable, and not just the inputs and outputs.
        interface = entry.interface if out.version == "1.3" else _used_by(reached)
        _declare_entry_point(out, entry, interface)
    if not out.has_vulkan_model:  # With it, each access says so for itself.
        for variable in coherent:
            out.decorate(variable.id, DECORATION["Coherent"])
    return out.to_bytes(), [capability.name for capability in out.capabilities], out.extensions()


def _used_by(functions: list[_Uses]) -> list[ir.Variable]:
    return list({variable: None for function in functions for variable in function.globals})


def _shared_by_barriers(functions: list[_Uses]) -> dict[ir.Variable, None]:
    """The storage whose writes a barrier in these functions must show to other invocations.

    Only that is `Coherent`, which may bypass caches, and which a default wgpu device refuses.
    """
    shared: dict[ir.Variable, None] = {}
    ordered = 0
    for function in functions:
        ordered |= function.ordered_memory
    for variable in _used_by(functions):
        kind = BUFFERS if variable.space is memory.STORAGE else IMAGES
        if ordered & kind and storage_access(variable) is memory.READ_WRITE:
            shared[variable] = None
    return shared


def _declare_entry_point(out: Sections, entry: ir.Function, interface: list[ir.Variable]) -> None:
    assert entry.stage is not None
    out.position = entry.position
    model, name = EXECUTION_MODEL[_MODELS[entry.stage]], entry.name.encode()
    more = words_in(name) + len(interface)
    out.check_length(2 + more)
    out.entry_points.emit(op.OpEntryPoint, model, entry.id, more=more)
    out.entry_points.append_string(name)
    out.entry_points.extend([variable.id for variable in interface])
    if entry.stage.has_workgroups:
        _declare_mode(out, entry, "LocalSize", entry.workgroup_size)
        if entry.mesh_output is not None:
            _declare_mesh(out, entry, entry.mesh_output)
    elif entry.stage.has_fragments:
        _declare_mode(out, entry, "OriginUpperLeft", [])
    if entry.early_depth_test is not None:
        _declare_mode(out, entry, _DEPTH_TESTS[entry.early_depth_test.name], [])
    for variable in entry.interface:
        if variable.io is not None and variable.io.builtin is FRAG_DEPTH:
            _declare_mode(out, entry, "DepthReplacing", [])
            if variable.io.depth_mode:
                _declare_mode(out, entry, "Depth" + variable.io.depth_mode.name.title(), [])


def _declare_mesh(out: Sections, entry: ir.Function, output: ir.Variable) -> None:
    from tint_py.core.typesystem.meshes import MeshShape

    shape = MeshShape(output.type)
    _declare_mode(out, entry, _TOPOLOGIES[shape.topology()], [])
    _declare_mode(out, entry, "OutputVertices", [shape.vertices.count])
    _declare_mode(out, entry, "OutputPrimitivesEXT", [shape.primitives.count])


def _declare_mode(out: Sections, entry: ir.Function, mode: str, operands: list[int]) -> None:
    out.execution_modes.emit(op.OpExecutionMode, entry.id, EXECUTION_MODE[mode], more=len(operands))
    out.execution_modes.extend(operands)
