"""Refuses what WGSL can say only roughly, unless the caller has relaxed that rule."""

from __future__ import annotations

from typing import Final

from tint_py.core.language import extensions
from tint_py.core.options import PRECISE, SAMPLE_POSITION, VOLATILE
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import BUILT_IN, GLSL_STD_450
from tint_py.reader.spirv.decoding.binary import SpirvInstruction
from tint_py.reader.spirv.translating.context import Reader

# How many of an instruction's operands are ids, where the rest are literals.
_PASSING_ON: Final = {
    **dict.fromkeys([op.OpLoad, op.OpAccessChain, op.OpInBoundsAccessChain], 1),
    **dict.fromkeys([op.OpCopyObject, op.OpCompositeExtract], 1),
    op.OpVectorShuffle: 2,
    op.OpCompositeConstruct: 4,
}
_ROUNDING_DOWN: Final = [GLSL_STD_450["Floor"], GLSL_STD_450["Trunc"]]


def refuse_what_is_inexact(r: Reader) -> None:
    module = r.module
    decorations = module.decorations.values()
    if any("NoContraction" in each for each in decorations):
        _precise(r)
    for use in r.survey.outer_memory:
        if use.is_volatile and use.is_exchanged() and not _has_attribute_for(r, use.is_image):
            module.at = use.first
            r.unless_relaxed(VOLATILE, "this dialect of WGSL has no volatile buffer or image")
    if any(each.get("BuiltIn") == BUILT_IN["FragCoord"] for each in decorations):
        _sample_position(r)


def _has_attribute_for(r: Reader, is_image: bool) -> bool:
    return not is_image and r.dialect.offers(extensions.VOLATILE)


def _instructions(r: Reader) -> list[SpirvInstruction]:
    functions = [summary.function for summary in r.survey.functions.values()]
    blocks = [block for function in functions for block in function.blocks.values()]
    return [at for block in blocks for at in [*block.phis, *block.instructions, block.terminator]]


def _precise(r: Reader) -> None:
    """A device may fuse or reorder any two operations of WGSL. It cannot do that to one alone."""
    arithmetic = [
        at
        for at in _instructions(r)
        if op.OpFAdd <= at.code <= op.OpDot and r.type(at.type).kind.is_float
    ]
    for at in arithmetic if len(arithmetic) > 1 else []:
        if "NoContraction" in r.module.decorations_of(at.result):
            r.module.at = at
            r.unless_relaxed(PRECISE, "WGSL cannot keep a device from fusing precise arithmetic")


def _sample_position(r: Reader) -> None:
    """In a shader that runs for each sample, `FragCoord` is the sample's. WGSL's is the pixel's.

    The two agree once they are rounded down.
    """
    module, is_per_sample = r.module, False
    positions: set[int] = set()
    for at in module.globals:
        use, decorations = r.survey.uses.get(at.result), module.decorations_of(at.result)
        if use is not None and use.first is not None and "Fragment" in use.stages:
            built_in = decorations.get("BuiltIn")
            is_per_sample |= built_in == BUILT_IN["SampleId"] or "Sample" in decorations
            if built_in == BUILT_IN["FragCoord"]:
                positions.add(at.result)
    for at in _instructions(r) if is_per_sample else []:
        code, operands = at.code, at.operands
        if code in _PASSING_ON:
            if not positions.isdisjoint(operands[: _PASSING_ON[code]]):
                positions.add(at.result)
            continue
        if code == op.OpExtInst:
            operands = [] if operands[1] in _ROUNDING_DOWN else operands[2:]
        is_rounded = code == op.OpConvertFToS or code == op.OpConvertFToU
        if not is_rounded and not positions.isdisjoint(operands):
            module.at = at
            reason = "FragCoord is a sample's position here, and WGSL has only the pixel's centre"
            r.unless_relaxed(SAMPLE_POSITION, reason)
