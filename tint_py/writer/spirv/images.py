"""SPIR-V's image instructions."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.signatures import Role
from tint_py.core.evaluation.constants import u32
from tint_py.core.language.memory import READ
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import IMAGE_OPERANDS, MEMORY_SEMANTICS, STORAGE_CLASS
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import vector
from tint_py.ir import nodes as ir
from tint_py.writer.spirv.code import Code, is_non_uniform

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
# For signed and unsigned texels.
_ATOMICS: Final = {
    fn.TEXTURE_ATOMIC_ADD: (op.OpAtomicIAdd, op.OpAtomicIAdd),
    fn.TEXTURE_ATOMIC_AND: (op.OpAtomicAnd, op.OpAtomicAnd),
    fn.TEXTURE_ATOMIC_MAX: (op.OpAtomicSMax, op.OpAtomicUMax),
    fn.TEXTURE_ATOMIC_MIN: (op.OpAtomicSMin, op.OpAtomicUMin),
    fn.TEXTURE_ATOMIC_OR: (op.OpAtomicOr, op.OpAtomicOr),
    fn.TEXTURE_ATOMIC_XOR: (op.OpAtomicXor, op.OpAtomicXor),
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


def write_image_call(code: Code, call: ir.ImageCall) -> int:
    arguments, declarations = call.arguments, code.declarations
    texture = arguments["texture"].type
    assert isinstance(texture, Texture)
    if call.function in _ATOMICS:
        _write_atomic(code, call)
        return 0
    image = code.handle(arguments["texture"])
    if call.function in _QUERIES:
        code.out.require("ImageQuery")
        if "level" in arguments:
            level = code.id(arguments["level"])
            return code.compute(op.OpImageQuerySizeLod, call.type, image, level)
        return code.compute(_QUERIES[call.function], call.type, image)
    if texture.is_arrayed and "sampler" not in arguments:
        # wgpu takes the layer off again, and aborts if the module lacks a type for what is left.
        declarations.type(vector(arguments["coords"].type.kind, 2))
    if "sampler" in arguments:
        combined = declarations.unique_type(op.OpTypeSampledImage, [declarations.type(texture)])
        sampler = code.handle(arguments["sampler"])
        image = code.define(op.OpSampledImage, combined, image, sampler)
        code.varying_with(
            arguments["texture" if is_non_uniform(arguments["texture"]) else "sampler"], image
        )
    operands = [image] + [code.id(arguments[role]) for role in _POSITIONAL if role in arguments]
    mask_at = len(operands)
    for role, bit in _OPTIONAL:
        if role in arguments:
            if len(operands) == mask_at:
                operands.append(0)
            operands[mask_at] |= bit
            operands.append(code.id(arguments[role]))
    if code.out.has_vulkan_model and texture.access is not READ:  # It has no other operands.
        operands.append(IMAGE_OPERANDS["NonPrivateTexel"])
    opcode = _ACCESSES[call.function]
    if opcode == op.OpImageWrite:
        code.emit_from_words(opcode, operands)
        return 0
    opcode = op.OpImageRead if texture.format else opcode
    return code.compute_from_words(opcode, call.type, operands)


def _write_atomic(code: Code, call: ir.ImageCall) -> None:
    declarations, texture, value = (
        code.declarations,
        call.arguments["texture"],
        call.arguments["value"],
    )
    if value.type.kind.bits == 64:
        code.out.require("Int64Atomics")
    type_id = declarations.unique_type(
        op.OpTypePointer, [STORAGE_CLASS["Image"], declarations.type(value.type)]
    )
    address = (texture, call.arguments["coords"], u32(0))  # The last is the sample.
    texel = code.varying_with(texture, code.apply(op.OpImageTexelPointer, type_id, address))
    order = [declarations.number(n) for n in (code.device_scope(), MEMORY_SEMANTICS["Relaxed"])]
    signed, unsigned = _ATOMICS[call.function]
    opcode = signed if value.type.kind.is_signed else unsigned
    code.compute_from_words(opcode, value.type, [texel, *order, code.id(value)])
