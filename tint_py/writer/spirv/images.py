"""Texture functions, once `image_operations` has reshaped them."""

from __future__ import annotations

from typing import Final

from tint_py.core.constants import Value
from tint_py.core.textures import Texture
from tint_py.ir import nodes as ir
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.code import Code
from tint_py.writer.spirv.enumerants import IMAGE_OPERANDS

_QUERIES: Final = {
    "textureDimensions": op.OpImageQuerySize,
    "textureNumLevels": op.OpImageQueryLevels,
    "textureNumSamples": op.OpImageQuerySamples,
}
_ACCESSES: Final = {
    "textureGather": op.OpImageGather,
    "textureGatherCompare": op.OpImageDrefGather,
    "textureLoad": op.OpImageFetch,
    "textureSample": op.OpImageSampleImplicitLod,
    "textureSampleBias": op.OpImageSampleImplicitLod,
    "textureSampleCompare": op.OpImageSampleDrefImplicitLod,
    "textureSampleCompareLevel": op.OpImageSampleDrefExplicitLod,
    "textureSampleGrad": op.OpImageSampleExplicitLod,
    "textureSampleLevel": op.OpImageSampleExplicitLod,
    "textureStore": op.OpImageWrite,
}
# Operands come in this order: these first, then the mask, then those that it announces.
_POSITIONAL: Final = ["coords", "component", "depth_ref", "value"]
_OPTIONAL: Final = {
    "bias": "Bias",
    "level": "Lod",
    "ddx": "Grad",
    "ddy": "Grad",
    "offset": "ConstOffset",
    "sample_index": "Sample",
}


def _load_handle(code: Code, place: Value) -> int:
    return code.compute(op.OpLoad, code.declarations.type(place.type), [code.id(place)])


def write_texture_call(code: Code, call: ir.TextureCall) -> int:
    arguments = call.arguments()
    texture = arguments["texture"].type
    assert isinstance(texture, Texture)
    image = _load_handle(code, arguments["texture"])
    if call.name in _QUERIES:
        code.out.require("ImageQuery")
        if "level" in arguments:
            return code.result(op.OpImageQuerySizeLod, call, [image, code.id(arguments["level"])])
        return code.result(_QUERIES[call.name], call, [image])
    if "sampler" in arguments:
        combined = code.declarations.unique_type(
            op.OpTypeSampledImage, [code.declarations.type(texture)]
        )
        image = code.compute(
            op.OpSampledImage, combined, [image, _load_handle(code, arguments["sampler"])]
        )
    operands = [image] + [code.id(arguments[role]) for role in _POSITIONAL if role in arguments]
    optional = [role for role in _OPTIONAL if role in arguments]
    if optional:
        operands.append(sum({IMAGE_OPERANDS[_OPTIONAL[role]] for role in optional}))
        operands += [code.id(arguments[role]) for role in optional]
    opcode = _ACCESSES[call.name]
    if opcode == op.OpImageWrite:
        code.emit(opcode, operands)
        return 0
    return code.result(op.OpImageRead if texture.format else opcode, call, operands)
