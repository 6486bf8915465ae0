"""The semantics of an entry point's inputs and outputs.

Direct3D links two stages by the registers that their values are packed into, and packs them in the
order of their declarations. So both stages list the position and then every location in order, and
a fragment stage also lists those of the vertex stage that it does not read.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language import builtin_values as values
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.stages import CENTROID, FLAT, LINEAR, SAMPLE, VERTEX
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F32_KIND
from tint_py.ir import nodes as ir
from tint_py.writer.text.language import Language

_SEMANTICS: Final = {
    values.VERTEX_INDEX: "SV_VertexID",
    values.INSTANCE_INDEX: "SV_InstanceID",
    values.POSITION: "SV_Position",
    values.FRONT_FACING: "SV_IsFrontFace",
    values.PRIMITIVE_INDEX: "SV_PrimitiveID",
    values.SAMPLE_INDEX: "SV_SampleIndex",
    values.SAMPLE_MASK: "SV_Coverage",
    values.FRAG_DEPTH: "SV_Depth",
    values.LOCAL_INVOCATION_ID: "SV_GroupThreadID",
    values.LOCAL_INVOCATION_INDEX: "SV_GroupIndex",
    values.GLOBAL_INVOCATION_ID: "SV_DispatchThreadID",
    values.WORKGROUP_ID: "SV_GroupID",
}
# These inputs are calls.
WAVE_VALUES: Final = {
    values.SUBGROUP_SIZE: "WaveGetLaneCount()",
    values.SUBGROUP_INVOCATION_ID: "WaveGetLaneIndex()",
}
_TARGETS: Final = 8
REGISTERS: Final = 32


def io_of(variable: ir.Variable) -> StageIO:
    assert variable.io is not None
    return variable.io


def in_linking_order(variables: list[ir.Variable]) -> list[ir.Variable]:
    return sorted(variables, key=_rank)


def _rank(variable: ir.Variable) -> tuple[int, int, int]:
    io = io_of(variable)
    group = 0 if io.builtin is values.POSITION else 1 if io.builtin is None else 2
    return group, io.location, io.blend_src


def with_unread(inputs: list[ir.Variable], vertex_outputs: list[ir.Variable]) -> list[ir.Variable]:
    """A fragment stage's inputs, and what comes before the last of them in the vertex stage."""
    read = {io_of(variable).location for variable in inputs}
    last = max(read, default=-1)
    unread = [
        v for v in vertex_outputs if io_of(v).location < last and io_of(v).location not in read
    ]
    if last >= 0 and not any(io_of(variable).builtin is values.POSITION for variable in inputs):
        unread.append(ir.Variable("position", types.vector(F32_KIND, 4), memory.INPUT))
        unread[-1].io = StageIO(values.POSITION)
    return inputs + unread


def stage_value(language: Language, variable: ir.Variable, name: str) -> str:
    io, stage, modifiers = io_of(variable), language.entry.stage, ""
    assert stage is not None
    if io.builtin is values.CLIP_DISTANCES:
        semantic = f"SV_ClipDistance{io.location}"
    elif io.builtin is not None:
        semantic, modifiers = _SEMANTICS[io.builtin], "precise " if io.invariant else ""
    elif variable.space is stage.interpolated or stage is VERTEX:
        semantic, modifiers = f"TEXCOORD{io.location}", _interpolation(io)
    elif io.location >= _TARGETS:
        raise language.refusal(f"'@location({io.location})' is past Direct3D's {_TARGETS} targets")
    else:
        semantic = f"SV_Target{max(io.location, io.blend_src)}"
    return f"{modifiers}{language.declare(variable.type, name)} : {semantic}"


def _interpolation(io: StageIO) -> str:
    if io.interpolation is FLAT:
        return "nointerpolation "
    sampling = f"{io.sampling} " if io.sampling is CENTROID or io.sampling is SAMPLE else ""
    return ("noperspective " if io.interpolation is LINEAR else "") + sampling
