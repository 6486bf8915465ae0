"""The attributes of an entry point's inputs and outputs."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language import builtin_values as values
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.stages import CENTER, FLAT, LINEAR, VERTEX
from tint_py.ir import nodes as ir
from tint_py.writer.text.language import Language

_BUILTINS: Final = {
    values.VERTEX_INDEX: "vertex_id",
    values.INSTANCE_INDEX: "instance_id",
    values.POSITION: "position",
    values.POINT_SIZE: "point_size",
    values.CLIP_DISTANCES: "clip_distance",
    values.FRONT_FACING: "front_facing",
    values.PRIMITIVE_INDEX: "primitive_id",
    values.SAMPLE_INDEX: "sample_id",
    values.SAMPLE_MASK: "sample_mask",
    values.LOCAL_INVOCATION_ID: "thread_position_in_threadgroup",
    values.LOCAL_INVOCATION_INDEX: "thread_index_in_threadgroup",
    values.GLOBAL_INVOCATION_ID: "thread_position_in_grid",
    values.WORKGROUP_ID: "threadgroup_position_in_grid",
    values.NUM_WORKGROUPS: "threadgroups_per_grid",
    values.SUBGROUP_SIZE: "threads_per_simdgroup",
    values.SUBGROUP_ID: "simdgroup_index_in_threadgroup",
    values.NUM_SUBGROUPS: "simdgroups_per_threadgroup",
    values.SUBGROUP_INVOCATION_ID: "thread_index_in_simdgroup",
}
_ATTRIBUTES: Final = 31
_COLORS: Final = 8


def stage_value(language: Language, variable: ir.Variable, name: str) -> str:
    """Its declaration, as a parameter or a member."""
    io, stage = variable.io, language.entry.stage
    assert io is not None and stage is not None
    if io.builtin is values.CLIP_DISTANCES:
        return f"float {name} [[clip_distance]] [{variable.type.size >> 2}]"
    if io.builtin is values.FRAG_DEPTH:
        attributes = f"depth({io.depth_mode or 'any'})"
    elif io.builtin is not None:
        attributes = _BUILTINS[io.builtin] + (", invariant" if io.invariant else "")
    elif variable.space is stage.interpolated:
        attributes = f"user(locn{io.location})" + ("" if stage is VERTEX else _interpolation(io))
    else:
        attribute, count = ("attribute", _ATTRIBUTES) if stage is VERTEX else ("color", _COLORS)
        if io.location >= count:
            raise language.refusal(
                f"'@location({io.location})' is past Metal's {count} {attribute}s"
            )
        blending = f", index({io.blend_src})" if io.blend_src >= 0 else ""
        attributes = f"{attribute}({io.location}){blending}"
    if io.invariant:
        language.duty("Compile with preserveInvariance, or -fpreserve-invariance.")
    return f"{language.declare(variable.type, name)} [[{attributes}]]"


def _interpolation(io: StageIO) -> str:
    if io.interpolation is FLAT:
        return ", flat"
    sampling = io.sampling or CENTER
    if io.interpolation is LINEAR:
        return f", {sampling}_no_perspective"
    return "" if sampling is CENTER else f", {sampling}_perspective"
