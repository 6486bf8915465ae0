"""SPIR-V's image instructions."""

from __future__ import annotations

from typing import Final

from tint_py.core import functions as fn
from tint_py.core.constants import Value
from tint_py.core.signatures import Role
from tint_py.core.textures import Texture
from tint_py.ir import nodes as ir
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.code import Code
from tint_py.writer.spirv.enumerants import IMAGE_OPERANDS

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
_OPTIONAL: Final[dict[Role, str]] = {
    "bias": "Bias",
    "level": "Lod",
    "ddx": "Grad",
    "ddy": "Grad",
    "offset": "ConstOffset",
    "sample_index": "Sample",
}


def _load_handle(code: Code, place: Value) -> int:
    return code.compute(op.OpLoad, code.declarations.type(place.type), [code.id(place)])


def write_image_call(code: Code, call: ir.ImageCall) -> int:
    arguments = call.arguments
    texture = arguments["texture"].type
    assert isinstance(texture, Texture)
    image = _load_handle(code, arguments["texture"])
    if call.function in _QUERIES:
        code.out.require("ImageQuery")
        if "level" in arguments:
            return code.result(op.OpImageQuerySizeLod, call, [image, code.id(arguments["level"])])
        return code.result(_QUERIES[call.function], call, [image])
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
    opcode = _ACCESSES[call.function]
    if opcode == op.OpImageWrite:
        code.emit(opcode, operands)
        return 0
    return code.result(op.OpImageRead if texture.format else opcode, call, operands)
