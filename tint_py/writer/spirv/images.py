"""SPIR-V's image instructions."""

from __future__ import annotations

from typing import Final

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation.constants import Value
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import IMAGE_OPERANDS
from tint_py.core.typesystem.textures import Texture
from tint_py.ir import nodes as ir
from tint_py.writer.spirv.code import Code

_QUERIES: Final = {
    fn.TEXTURE_DIMENSIONS: op.OpImageQuerySize,
    fn.TEXTURE_NUM_LEVELS: op.OpImageQueryLevels,
    fn.TEXTURE_NUM_SAMPLES: op.OpImageQuerySamples,
}
_ACCESSES: Final = {
    fn.TEXTURE_GATHER: op.OpImageGather,
    fn.TEXTURE_GATHER_COMPARE: op.OpImageDrefGather,
    fn.TEXTURE_LOAD: op.OpImageFetch,
    fn.TEXTURE_SAMPLE: op.OpImageSampleImplicitLod,
    fn.TEXTURE_SAMPLE_BIAS: op.OpImageSampleImplicitLod,
    fn.TEXTURE_SAMPLE_COMPARE: op.OpImageSampleDrefImplicitLod,
    fn.TEXTURE_SAMPLE_COMPARE_LEVEL: op.OpImageSampleDrefExplicitLod,
    fn.TEXTURE_SAMPLE_GRAD: op.OpImageSampleExplicitLod,
    fn.TEXTURE_SAMPLE_LEVEL: op.OpImageSampleExplicitLod,
    fn.TEXTURE_STORE: op.OpImageWrite,
}
# Operands come in this order: these first, then the mask, then those that it announces.
_POSITIONAL: Final[list[Role]] = ["coords", "component", "depth_ref", "value"]
_OPTIONAL: Final[list[tuple[Role, int]]] = [
    ("bias", IMAGE_OPERANDS["Bias"]),
    ("level", IMAGE_OPERANDS["Lod"]),
    ("ddx", IMAGE_OPERANDS["Grad"]),
    ("ddy", IMAGE_OPERANDS["Grad"]),
    ("offset", IMAGE_OPERANDS["ConstOffset"]),
    ("sample_index", IMAGE_OPERANDS["Sample"]),
]


def _load_handle(code: Code, place: Value) -> int:
    assert isinstance(place, ir.Place)
    return code.once_in_block(op.OpLoad, place.type, place if place.indices else place.root, place)


def write_image_call(code: Code, call: ir.ImageCall) -> int:
    arguments, declarations = call.arguments, code.declarations
    texture = arguments["texture"].type
    assert isinstance(texture, Texture)
    image = _load_handle(code, arguments["texture"])
    if call.function in _QUERIES:
        code.out.require("ImageQuery")
        if "level" in arguments:
            level = code.id(arguments["level"])
            return code.compute(op.OpImageQuerySizeLod, call.type, image, level)
        return code.compute(_QUERIES[call.function], call.type, image)
    if "sampler" in arguments:
        combined = declarations.unique_type(op.OpTypeSampledImage, [declarations.type(texture)])
        sampler = _load_handle(code, arguments["sampler"])
        image = code.define(op.OpSampledImage, combined, image, sampler)
    operands = [image] + [code.id(arguments[role]) for role in _POSITIONAL if role in arguments]
    mask_at = len(operands)
    for role, bit in _OPTIONAL:
        if role in arguments:
            if len(operands) == mask_at:
                operands.append(0)
            operands[mask_at] |= bit
            operands.append(code.id(arguments[role]))
    opcode = _ACCESSES[call.function]
    if opcode == op.OpImageWrite:
        code.emit_from_words(opcode, operands)
        return 0
    opcode = op.OpImageRead if texture.format else opcode
    return code.compute_from_words(opcode, call.type, operands)
