"""Which forms of a shader to offer wgpu 0.33, and in what order.

A form that wgpu refuses costs only a try. These are the faults that cannot be tried.
"""

from __future__ import annotations

from tint_py.core.builtins import function_names as fn
from tint_py.core.language import memory
from tint_py.core.language.stages import CENTROID, SAMPLE
from tint_py.core.typesystem.types import Array, Matrix, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.survey import instructions_in

SPIRV = "SPIR-V"
WGSL = "WGSL"


def forms_for(shader: ir.Shader) -> list[str]:
    everything = [it for function in shader.functions for it in instructions_in(function.body)]
    forms = [SPIRV, WGSL]
    ports = [port for entry in shader.entry_points() for port in stage_io.inputs(entry)]
    # From SPIR-V, it may interpolate these at the centre of the pixel, and say nothing.
    is_off_centre = any(port.io.sampling in (CENTROID, SAMPLE) for port in ports)
    if is_off_centre or any(map(_aborts_as_spirv, everything)):
        forms.remove(SPIRV)
    if any(map(_may_abort_as_wgsl, everything)):
        forms.remove(WGSL)
    return forms


def _aborts_as_spirv(it: ir.Instruction) -> bool:
    return isinstance(it, ir.PointerCall) and it.function is fn.ATOMIC_COMPARE_EXCHANGE_WEAK


def _may_abort_as_wgsl(it: ir.Instruction) -> bool:
    """It does if a uniform array is loaded whole, and holds matrices of two rows."""
    is_uniform = isinstance(it, ir.Load) and it.place.root.space is memory.UNIFORM
    return is_uniform and it.type.has_array and _has_two_rows(it.type)


def _has_two_rows(type: Type) -> bool:
    found = [type]
    for each in found:
        members = {member.type for member in each.members} if isinstance(each, Struct) else set()
        found += ({each.element} if isinstance(each, Array) else members) - set(found)
    return any(isinstance(each, Matrix) and each.rows == 2 for each in found)
