"""Built-in functions, other than those on textures."""

from __future__ import annotations

from typing import Final

from tint_py.core import types
from tint_py.core.constants import int_value
from tint_py.ir import nodes as ir
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.code import Code
from tint_py.writer.spirv.enumerants import GLSL_STD_450, GROUP_OPERATION, MEMORY_SEMANTICS, SCOPE
from tint_py.writer.spirv.operators import column_for

# A row has one entry, or one each for floats, signed and unsigned integers.
_EXTENDED: Final[dict[str, list[str]]] = {
    **{name[0].lower() + name[1:]: [name] for name in GLSL_STD_450},
    "abs": ["FAbs", "SAbs"],
    "clamp": ["NClamp", "SClamp", "UClamp"],
    "firstLeadingBit": ["", "FindSMsb", "FindUMsb"],
    "firstTrailingBit": ["FindILsb"],
    "frexp": ["FrexpStruct"],
    "max": ["FMax", "SMax", "UMax"],
    "min": ["FMin", "SMin", "UMin"],
    "mix": ["FMix"],
    "modf": ["ModfStruct"],
    "round": ["RoundEven"],
    "sign": ["FSign", "SSign"],
    **{
        f"{verb}{shape}{encoding}": [f"{verb.title()}{spirv}{shape}"]
        for verb in ("pack", "unpack")
        for shape in ("2x16", "4x8")
        for encoding, spirv in (("snorm", "Snorm"), ("unorm", "Unorm"), ("float", "Half"))
    },
}

_CORE: Final = {
    "all": [op.OpAll],
    "any": [op.OpAny],
    "bitcast": [op.OpBitcast],
    "countOneBits": [op.OpBitCount],
    "dot": [op.OpDot],
    "dpdx": [op.OpDPdx],
    "dpdxCoarse": [op.OpDPdxCoarse],
    "dpdxFine": [op.OpDPdxFine],
    "dpdy": [op.OpDPdy],
    "dpdyCoarse": [op.OpDPdyCoarse],
    "dpdyFine": [op.OpDPdyFine],
    "extractBits": [0, op.OpBitFieldSExtract, op.OpBitFieldUExtract],
    "fwidth": [op.OpFwidth],
    "fwidthCoarse": [op.OpFwidthCoarse],
    "fwidthFine": [op.OpFwidthFine],
    "insertBits": [op.OpBitFieldInsert],
    "quantizeToF16": [op.OpQuantizeToF16],
    "reverseBits": [op.OpBitReverse],
    "transpose": [op.OpTranspose],
}

_ATOMIC: Final = {
    "atomicAdd": [op.OpAtomicIAdd],
    "atomicAnd": [op.OpAtomicAnd],
    "atomicCompareExchange": [op.OpAtomicCompareExchange],
    "atomicExchange": [op.OpAtomicExchange],
    "atomicLoad": [op.OpAtomicLoad],
    "atomicMax": [0, op.OpAtomicSMax, op.OpAtomicUMax],
    "atomicMin": [0, op.OpAtomicSMin, op.OpAtomicUMin],
    "atomicOr": [op.OpAtomicOr],
    "atomicStore": [op.OpAtomicStore],
    "atomicStoreMax": [op.OpAtomicUMax],
    "atomicStoreMin": [op.OpAtomicUMin],
    "atomicSub": [op.OpAtomicISub],
    "atomicXor": [op.OpAtomicXor],
}

_BARRIERS: Final = {
    "storageBarrier": "UniformMemory",
    "textureBarrier": "ImageMemory",
    "workgroupBarrier": "WorkgroupMemory",
}

# The capability's suffix, and the opcodes.
_SUBGROUP: Final = {
    "quadBroadcast": ("Quad", [op.OpGroupNonUniformQuadBroadcast]),
    "quadSwap": ("Quad", [op.OpGroupNonUniformQuadSwap]),
    "subgroupAdd": (
        "Arithmetic",
        [op.OpGroupNonUniformFAdd, op.OpGroupNonUniformIAdd, op.OpGroupNonUniformIAdd],
    ),
    "subgroupAll": ("Vote", [op.OpGroupNonUniformAll]),
    "subgroupAnd": ("Arithmetic", [op.OpGroupNonUniformBitwiseAnd]),
    "subgroupAny": ("Vote", [op.OpGroupNonUniformAny]),
    "subgroupBallot": ("Ballot", [op.OpGroupNonUniformBallot]),
    "subgroupBroadcast": ("Ballot", [op.OpGroupNonUniformBroadcast]),
    "subgroupBroadcastFirst": ("Ballot", [op.OpGroupNonUniformBroadcastFirst]),
    "subgroupElect": ("", [op.OpGroupNonUniformElect]),
    "subgroupMax": (
        "Arithmetic",
        [op.OpGroupNonUniformFMax, op.OpGroupNonUniformSMax, op.OpGroupNonUniformUMax],
    ),
    "subgroupMin": (
        "Arithmetic",
        [op.OpGroupNonUniformFMin, op.OpGroupNonUniformSMin, op.OpGroupNonUniformUMin],
    ),
    "subgroupMul": (
        "Arithmetic",
        [op.OpGroupNonUniformFMul, op.OpGroupNonUniformIMul, op.OpGroupNonUniformIMul],
    ),
    "subgroupOr": ("Arithmetic", [op.OpGroupNonUniformBitwiseOr]),
    "subgroupShuffle": ("Shuffle", [op.OpGroupNonUniformShuffle]),
    "subgroupShuffleDown": ("ShuffleRelative", [op.OpGroupNonUniformShuffleDown]),
    "subgroupShuffleUp": ("ShuffleRelative", [op.OpGroupNonUniformShuffleUp]),
    "subgroupShuffleXor": ("Shuffle", [op.OpGroupNonUniformShuffleXor]),
    "subgroupXor": ("Arithmetic", [op.OpGroupNonUniformBitwiseXor]),
}
_QUAD_SWAPS: Final = ["quadSwapX", "quadSwapY", "quadSwapDiagonal"]


def _column(row_length: int, call: ir.Instruction) -> int:
    return column_for(call.type.kind) if row_length > 1 else 0


def write_builtin(code: Code, call: ir.Instruction) -> int:
    name, operands = call.name, call.operands
    names = _EXTENDED.get(name)
    if names is not None:
        number = GLSL_STD_450[names[_column(len(names), call)]]
        return code.result(op.OpExtInst, call, [code.out.glsl(), number] + code.ids(operands))
    opcodes = _CORE.get(name)
    if opcodes is not None:
        if name.endswith(("Coarse", "Fine")):
            code.out.require("DerivativeControl")
        return code.simple(opcodes[_column(len(opcodes), call)], call)
    if name == "select":
        return code.result(op.OpSelect, call, code.ids(operands[::-1]))
    if name == "arrayLength":
        array = operands[0]
        assert isinstance(array, ir.Place)
        return code.result(
            op.OpArrayLength, call, [code.variable(array.root), int_value(array.indices[0])]
        )
    if name in _ATOMIC:
        return _atomic(code, call)
    if name in _BARRIERS:
        scope = code.number(SCOPE["Workgroup"])
        semantics = MEMORY_SEMANTICS["AcquireRelease"] | MEMORY_SEMANTICS[_BARRIERS[name]]
        code.emit(op.OpControlBarrier, [scope, scope, code.number(semantics)])
        return 0
    return _subgroup(code, call)


def _atomic(code: Code, call: ir.Instruction) -> int:
    place = call.operands[0]
    assert isinstance(place, ir.Place)
    opcodes = _ATOMIC[call.name]
    opcode = opcodes[_column(len(opcodes), call)]
    pointer, values = code.pointer(place), code.ids(call.operands[1:])
    type_id = code.declarations.type(place.type)
    if place.type.has_wide_atomic:
        code.out.require("Int64Atomics")
        values = [code.compute(op.OpBitcast, type_id, values)]
    # Device scope is what QueueFamily means without the Vulkan memory model.
    scope = code.number(SCOPE["Workgroup" if place.root.space == types.WORKGROUP else "Device"])
    relaxed = [code.number(MEMORY_SEMANTICS["Relaxed"])] * max(len(values), 1)
    operands = [pointer, scope, *relaxed, *values]
    if opcode == op.OpAtomicStore:
        code.emit(opcode, operands)
        return 0
    return code.compute(opcode, type_id, operands)


def _subgroup(code: Code, call: ir.Instruction) -> int:
    name, operation, operands = call.name, "Reduce", code.ids(call.operands)
    if name in _QUAD_SWAPS:
        operands.append(code.number(_QUAD_SWAPS.index(name)))
        name = "quadSwap"
    for scan in ("Inclusive", "Exclusive"):
        if scan in name:
            name, operation = name.replace(scan, ""), scan + "Scan"
    family, opcodes = _SUBGROUP[name]
    code.out.require("GroupNonUniform" + family)
    if family == "Arithmetic":
        operands.insert(0, GROUP_OPERATION[operation])
    return code.result(
        opcodes[_column(len(opcodes), call)], call, [code.number(SCOPE["Subgroup"]), *operands]
    )
