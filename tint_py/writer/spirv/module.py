"""Writes a legalised shader, and declares its entry points."""

from __future__ import annotations

from typing import Final

from tint_py.core.builtin_values import FRAG_DEPTH
from tint_py.core.options import DEBUG_INFO, RENAME_ALL, Options
from tint_py.core.sources import Sources
from tint_py.core.stages import COMPUTE, FRAGMENT, VERTEX
from tint_py.ir import nodes as ir
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.debug_info import DebugInfo
from tint_py.writer.spirv.declarations import Declarations
from tint_py.writer.spirv.enumerants import EXECUTION_MODE, EXECUTION_MODEL
from tint_py.writer.spirv.functions import FunctionWriter
from tint_py.writer.spirv.sections import Sections, string_words
from tint_py.writer.spirv.variables import declare_variable

_MODELS: Final = {VERTEX: "Vertex", FRAGMENT: "Fragment", COMPUTE: "GLCompute"}
_MAX_GLOBALS: Final = 65535


def write_module(shader: ir.Shader, options: Options, sources: Sources) -> tuple[bytes, list[str]]:
    """The binary, and the capabilities that it declares."""
    out = Sections(keep_names=not options.has(RENAME_ALL))
    declarations = Declarations(out)
    debug_info = DebugInfo(out, sources) if options.has(DEBUG_INFO) else None
    out.check_limit(len(shader.variables), _MAX_GLOBALS, "module-scope variables")
    for variable in shader.variables:
        declare_variable(declarations, variable)
    used: dict[ir.Function, list[ir.Variable]] = {}
    for function in shader.functions:
        writer = FunctionWriter(declarations, debug_info)
        writer.write(function)
        used[function] = writer.globals
    for entry in shader.entry_points():
        interface = entry.interface
        if options.spirv_version != "1.3":  # Later versions list every variable.
            interface = list({v: None for function in ir.reachable(entry) for v in used[function]})
        _declare_entry_point(out, entry, interface)
    return out.to_bytes(options.spirv_version), list(out.capabilities)


def _declare_entry_point(out: Sections, entry: ir.Function, interface: list[ir.Variable]) -> None:
    assert entry.stage is not None
    out.position = entry.position
    operands = [EXECUTION_MODEL[_MODELS[entry.stage]], entry.id, *string_words(entry.name)]
    out.emit(out.entry_points, op.OpEntryPoint, operands + [variable.id for variable in interface])
    modes = {VERTEX: [], FRAGMENT: ["OriginUpperLeft"], COMPUTE: ["LocalSize"]}[entry.stage]
    for variable in entry.interface:
        if variable.io is not None and variable.io.builtin is FRAG_DEPTH:
            modes.append("DepthReplacing")
            if variable.io.depth_mode:
                modes.append("Depth" + variable.io.depth_mode.name.title())
    for mode in modes:
        out.emit(
            out.execution_modes,
            op.OpExecutionMode,
            [entry.id, EXECUTION_MODE[mode], *entry.workgroup_size],
        )
