"""An entry point's inputs and outputs, which are variables. Those between stages link by name."""

from __future__ import annotations

from tint_py.core import glsl_versions as since
from tint_py.core.annotations import Final
from tint_py.core.language import builtin_values as values
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import BuiltinValue, StageIO
from tint_py.core.language.stages import CENTROID, EITHER, FLAT, LINEAR, SAMPLE
from tint_py.ir import nodes as ir
from tint_py.writer.glsl.versioned import Versioned

_INPUTS: Final = {
    values.VERTEX_INDEX: "gl_VertexID",
    values.INSTANCE_INDEX: "gl_InstanceID",
    values.POSITION: "gl_FragCoord",
    values.FRONT_FACING: "gl_FrontFacing",
    values.PRIMITIVE_INDEX: "gl_PrimitiveID",
    values.SAMPLE_INDEX: "gl_SampleID",
    values.SAMPLE_MASK: "gl_SampleMaskIn[0]",
    values.LOCAL_INVOCATION_ID: "gl_LocalInvocationID",
    values.LOCAL_INVOCATION_INDEX: "gl_LocalInvocationIndex",
    values.GLOBAL_INVOCATION_ID: "gl_GlobalInvocationID",
    values.WORKGROUP_ID: "gl_WorkGroupID",
    values.NUM_WORKGROUPS: "gl_NumWorkGroups",
}
_OUTPUTS: Final = {
    values.POSITION: "gl_Position",
    values.POINT_SIZE: "gl_PointSize",
    values.CLIP_DISTANCES: "gl_ClipDistance",
    values.FRAG_DEPTH: "gl_FragDepth",
    values.SAMPLE_MASK: "gl_SampleMask[0]",
}
_SINCE: Final = {
    values.PRIMITIVE_INDEX: since.PRIMITIVE_ID,
    values.SAMPLE_INDEX: since.SAMPLE_SHADING,
    values.SAMPLE_MASK: since.SAMPLE_SHADING,
    values.CLIP_DISTANCES: since.DESKTOP,
}
_LOCATIONS: Final = 4095  # No compiler takes more.


def declare_stage_value(language: Versioned, variable: ir.Variable) -> None:
    io, stage = variable.io, language.entry.stage
    assert io is not None and stage is not None
    if io.builtin is not None:
        _builtin(language, variable, io.builtin, io.invariant)
        return
    if io.location >= _LOCATIONS:
        raise language.refusal(f"'@location({io.location})' is past any that GLSL has")
    layout = f"location = {io.location}"
    if io.blend_src >= 0:
        language.require(since.DESKTOP, "'@blend_src'")
        layout += f", index = {io.blend_src}"
    qualifiers = f"layout({layout}) "
    if variable.space is stage.interpolated:
        name = f"varying_{io.location}"
        qualifiers = qualifiers if language.version.has(since.VARYING_LOCATIONS) else ""
        qualifiers += _interpolation(language, io)
    else:
        name = language.names.keep(variable.name)
    variable.spelling = name
    direction = "in" if variable.space is memory.INPUT else "out"
    language.add([f"{qualifiers}{direction} {language.declare(variable.type, name)};"])


def _builtin(
    language: Versioned, variable: ir.Variable, builtin: BuiltinValue, is_invariant: bool
) -> None:
    if builtin in _SINCE:
        language.require(_SINCE[builtin], f"'@builtin({builtin})'")
    variable.spelling = (_INPUTS if variable.space is memory.INPUT else _OUTPUTS)[builtin]
    if is_invariant:
        language.add(["invariant gl_Position;"])
    if builtin is values.CLIP_DISTANCES:
        count = variable.type.size >> 2
        language.add([f"out float gl_ClipDistance[{count}];"])
        language.duty(f"Enable GL_CLIP_DISTANCE0 and those after it, {count} in all.")


def _interpolation(language: Versioned, io: StageIO) -> str:
    if io.interpolation is FLAT:
        if io.sampling is not EITHER:
            language.duty(
                "Take flat values from the first vertex, with glProvokingVertex or"
                " WEBGL_provoking_vertex. Or write '@interpolate(flat, either)'."
            )
        return "flat "
    if io.sampling is SAMPLE:
        language.require(since.SAMPLE_SHADING, "interpolation at each sample")
    sampling = f"{io.sampling} " if io.sampling is CENTROID or io.sampling is SAMPLE else ""
    if io.interpolation is not LINEAR:
        return sampling
    language.require(since.DESKTOP, f"'@interpolate(linear, {io.sampling})'")
    return "noperspective " + sampling
