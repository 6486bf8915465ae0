"""Built-in functions, other than those on textures."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS, Builtin
from tint_py.core.evaluation.constants import int_value
from tint_py.core.language import memory
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import GLSL_STD_450, GROUP_OPERATION, MEMORY_SEMANTICS, SCOPE
from tint_py.core.typesystem.types import U32, BindingArray
from tint_py.ir import nodes as ir
from tint_py.writer.spirv.code import Code
from tint_py.writer.spirv.operators import column_for


def _capitalized(name: str) -> str:
    return name[0].upper() + name[1:]


# A row has one entry, or one each for floats, signed and unsigned integers.
_EXTENDED_NAMES: Final[dict[Builtin, list[str]]] = {
    # Most have the same name in both languages, but for its first letter.
    **{
        function: [_capitalized(name)]
        for name, function in BUILTIN_FUNCTIONS.items()
        if _capitalized(name) in GLSL_STD_450
    },
    fn.ABS: ["FAbs"],
    fn.CLAMP: ["NClamp", "SClamp", "UClamp"],
    fn.FIRST_LEADING_BIT: ["", "FindSMsb", "FindUMsb"],
    fn.FIRST_TRAILING_BIT: ["FindILsb"],
    fn.FREXP: ["FrexpStruct"],
    # The N forms give the other operand for a NaN, as Chrome does. The F forms may give either.
    fn.MAX: ["NMax", "SMax", "UMax"],
    fn.MIN: ["NMin", "SMin", "UMin"],
    fn.MIX: ["FMix"],
    fn.MODF: ["ModfStruct"],
    fn.ROUND: ["RoundEven"],
    fn.SIGN: ["FSign", "SSign"],
    fn.PACK_2X16_FLOAT: ["PackHalf2x16"],
    fn.PACK_2X16_SNORM: ["PackSnorm2x16"],
    fn.PACK_2X16_UNORM: ["PackUnorm2x16"],
    fn.PACK_4X8_SNORM: ["PackSnorm4x8"],
    fn.PACK_4X8_UNORM: ["PackUnorm4x8"],
    fn.UNPACK_2X16_FLOAT: ["UnpackHalf2x16"],
    fn.UNPACK_2X16_SNORM: ["UnpackSnorm2x16"],
    fn.UNPACK_2X16_UNORM: ["UnpackUnorm2x16"],
    fn.UNPACK_4X8_SNORM: ["UnpackSnorm4x8"],
    fn.UNPACK_4X8_UNORM: ["UnpackUnorm4x8"],
}
_EXTENDED: Final = {
    function: [GLSL_STD_450.get(name, 0) for name in names]
    for function, names in _EXTENDED_NAMES.items()
}

_CORE: Final = {
    fn.ALL: [op.OpAll],
    fn.ANY: [op.OpAny],
    fn.BITCAST: [op.OpBitcast],
    fn.COUNT_ONE_BITS: [op.OpBitCount],
    fn.DOT: [op.OpDot],
    fn.DPDX: [op.OpDPdx],
    fn.DPDX_COARSE: [op.OpDPdxCoarse],
    fn.DPDX_FINE: [op.OpDPdxFine],
    fn.DPDY: [op.OpDPdy],
    fn.DPDY_COARSE: [op.OpDPdyCoarse],
    fn.DPDY_FINE: [op.OpDPdyFine],
    fn.EXTRACT_BITS: [0, op.OpBitFieldSExtract, op.OpBitFieldUExtract],
    fn.FWIDTH: [op.OpFwidth],
    fn.FWIDTH_COARSE: [op.OpFwidthCoarse],
    fn.FWIDTH_FINE: [op.OpFwidthFine],
    fn.INSERT_BITS: [op.OpBitFieldInsert],
    fn.QUANTIZE_TO_F16: [op.OpQuantizeToF16],
    fn.REVERSE_BITS: [op.OpBitReverse],
    fn.TRANSPOSE: [op.OpTranspose],
}

_ATOMIC: Final = {
    fn.ATOMIC_ADD: [op.OpAtomicFAddEXT, op.OpAtomicIAdd, op.OpAtomicIAdd],
    fn.ATOMIC_AND: [op.OpAtomicAnd],
    fn.ATOMIC_EXCHANGE: [op.OpAtomicExchange],
    fn.ATOMIC_LOAD: [op.OpAtomicLoad],
    fn.ATOMIC_MAX: [0, op.OpAtomicSMax, op.OpAtomicUMax],
    fn.ATOMIC_MIN: [0, op.OpAtomicSMin, op.OpAtomicUMin],
    fn.ATOMIC_OR: [op.OpAtomicOr],
    fn.ATOMIC_STORE: [op.OpAtomicStore],
    fn.ATOMIC_STORE_MAX: [op.OpAtomicUMax],
    fn.ATOMIC_STORE_MIN: [op.OpAtomicUMin],
    fn.ATOMIC_SUB: [op.OpAtomicISub],
    fn.ATOMIC_XOR: [op.OpAtomicXor],
}

# Kinds of memory.
BUFFERS: Final = MEMORY_SEMANTICS["UniformMemory"]
IMAGES: Final = MEMORY_SEMANTICS["ImageMemory"]
_WORKGROUP: Final = MEMORY_SEMANTICS["WorkgroupMemory"]
# Who waits, and for which memory.
_BARRIERS: Final = {
    fn.STORAGE_BARRIER: (SCOPE["Workgroup"], BUFFERS),
    fn.SUBGROUP_BARRIER: (SCOPE["Subgroup"], BUFFERS | _WORKGROUP),
    fn.TEXTURE_BARRIER: (SCOPE["Workgroup"], IMAGES),
    fn.WORKGROUP_BARRIER: (SCOPE["Workgroup"], _WORKGROUP),
}

# The capability's suffix, and the opcodes.
_SUBGROUP: Final = {
    fn.QUAD_BROADCAST: ("Quad", [op.OpGroupNonUniformQuadBroadcast]),
    fn.QUAD_SWAP_DIAGONAL: ("Quad", [op.OpGroupNonUniformQuadSwap]),
    fn.QUAD_SWAP_X: ("Quad", [op.OpGroupNonUniformQuadSwap]),
    fn.QUAD_SWAP_Y: ("Quad", [op.OpGroupNonUniformQuadSwap]),
    fn.SUBGROUP_ADD: (
        "Arithmetic",
        [op.OpGroupNonUniformFAdd, op.OpGroupNonUniformIAdd, op.OpGroupNonUniformIAdd],
    ),
    fn.SUBGROUP_ALL: ("Vote", [op.OpGroupNonUniformAll]),
    fn.SUBGROUP_AND: ("Arithmetic", [op.OpGroupNonUniformBitwiseAnd]),
    fn.SUBGROUP_ANY: ("Vote", [op.OpGroupNonUniformAny]),
    fn.SUBGROUP_BALLOT: ("Ballot", [op.OpGroupNonUniformBallot]),
    fn.SUBGROUP_BROADCAST: ("Ballot", [op.OpGroupNonUniformBroadcast]),
    fn.SUBGROUP_BROADCAST_FIRST: ("Ballot", [op.OpGroupNonUniformBroadcastFirst]),
    fn.SUBGROUP_ELECT: ("", [op.OpGroupNonUniformElect]),
    fn.SUBGROUP_MAX: (
        "Arithmetic",
        [op.OpGroupNonUniformFMax, op.OpGroupNonUniformSMax, op.OpGroupNonUniformUMax],
    ),
    fn.SUBGROUP_MIN: (
        "Arithmetic",
        [op.OpGroupNonUniformFMin, op.OpGroupNonUniformSMin, op.OpGroupNonUniformUMin],
    ),
    fn.SUBGROUP_MUL: (
        "Arithmetic",
        [op.OpGroupNonUniformFMul, op.OpGroupNonUniformIMul, op.OpGroupNonUniformIMul],
    ),
    fn.SUBGROUP_OR: ("Arithmetic", [op.OpGroupNonUniformBitwiseOr]),
    fn.SUBGROUP_SHUFFLE: ("Shuffle", [op.OpGroupNonUniformShuffle]),
    fn.SUBGROUP_SHUFFLE_DOWN: ("ShuffleRelative", [op.OpGroupNonUniformShuffleDown]),
    fn.SUBGROUP_SHUFFLE_UP: ("ShuffleRelative", [op.OpGroupNonUniformShuffleUp]),
    fn.SUBGROUP_SHUFFLE_XOR: ("Shuffle", [op.OpGroupNonUniformShuffleXor]),
    fn.SUBGROUP_XOR: ("Arithmetic", [op.OpGroupNonUniformBitwiseXor]),
}
_QUAD_SWAPS: Final = [fn.QUAD_SWAP_X, fn.QUAD_SWAP_Y, fn.QUAD_SWAP_DIAGONAL]
# Each scan, with the reduction whose opcodes it shares.
_SCANS: Final = {
    fn.SUBGROUP_EXCLUSIVE_ADD: ("ExclusiveScan", fn.SUBGROUP_ADD),
    fn.SUBGROUP_EXCLUSIVE_MUL: ("ExclusiveScan", fn.SUBGROUP_MUL),
    fn.SUBGROUP_INCLUSIVE_ADD: ("InclusiveScan", fn.SUBGROUP_ADD),
    fn.SUBGROUP_INCLUSIVE_MUL: ("InclusiveScan", fn.SUBGROUP_MUL),
}
_CONTROLLED_DERIVATIVES: Final = {
    fn.DPDX_COARSE,
    fn.DPDX_FINE,
    fn.DPDY_COARSE,
    fn.DPDY_FINE,
    fn.FWIDTH_COARSE,
    fn.FWIDTH_FINE,
}


def _column(row_length: int, call: ir.Instruction) -> int:
    return column_for(call.type.kind) if row_length > 1 else 0


def write_builtin(code: Code, call: ir.BuiltinCall) -> int:
    function, operands, declarations = call.function, call.arguments, code.declarations
    numbers = _EXTENDED.get(function)
    if numbers is not None:
        number = numbers[_column(len(numbers), call)]
        type_id = declarations.type(call.type)
        return code.apply(op.OpExtInst, type_id, operands, code.out.glsl(), number)
    if function is fn.SELECT:
        on_false, on_true = code.id(operands[0]), code.id(operands[1])
        id = code.compute(op.OpSelect, call.type, code.id(operands[2]), on_true, 1)
        code.words.append(on_false)
        return id
    opcodes = _CORE.get(function)
    if opcodes is not None:
        if function in _CONTROLLED_DERIVATIVES:
            code.out.require("DerivativeControl")
        opcode = opcodes[_column(len(opcodes), call)]
        return code.apply(opcode, declarations.type(call.type), operands)
    if function in _BARRIERS:
        _barrier(code, function)
        return 0
    return _subgroup(code, call)


def _barrier(code: Code, function: Builtin) -> None:
    group, memories = _BARRIERS[function]
    code.ordered_memory |= memories
    semantics = memories | MEMORY_SEMANTICS["AcquireRelease"]
    if code.out.has_vulkan_model:
        semantics |= MEMORY_SEMANTICS["MakeAvailable"] | MEMORY_SEMANTICS["MakeVisible"]
    if function is fn.SUBGROUP_BARRIER:
        code.out.require("GroupNonUniform")
    scope = code.declarations.number(group)
    code.words.emit(op.OpControlBarrier, scope, scope, code.declarations.number(semantics))


def write_pointer_call(code: Code, call: ir.PointerCall) -> int:
    place = call.place
    if call.function is fn.ARRAY_LENGTH:
        root = place.root
        if isinstance(root.type, BindingArray):
            element = ir.Place(root, place.indices[:1], root.type.element)
            block = code.pointer(element, code.declarations.block(element.type, root.name))
        else:
            block = code.variable(root)
        member = int_value(place.indices[-1]) if place.indices else 0
        return code.compute(op.OpArrayLength, call.type, block, member)
    opcodes = _ATOMIC[call.function]
    return write_atomic(code, opcodes[_column(len(opcodes), call)], place, call.arguments)


def write_atomic(code: Code, opcode: int, place: ir.Place, arguments: ir.Values) -> int:
    pointer, values = code.pointer(place), code.ids(arguments)
    declarations = code.declarations
    if place.type.size > U32.size:
        code.out.require("Int64Atomics")
    if place.type.has_wide_atomic:
        values = [code.compute(op.OpBitcast, place.type, values[0])]
    if opcode == op.OpAtomicFAddEXT:
        code.out.require("AtomicFloat32AddEXT")
    scope = code.device_scope() if place.root.space is memory.STORAGE else SCOPE["Workgroup"]
    is_volatile = place.root.is_volatile and code.out.has_vulkan_model
    operands = [pointer, declarations.number(scope)]
    semantics = declarations.number(MEMORY_SEMANTICS["Volatile" if is_volatile else "Relaxed"])
    operands += [semantics] * max(len(values), 1) + values
    if opcode == op.OpAtomicStore:
        code.emit_from_words(opcode, operands)
        return 0
    return code.compute_from_words(opcode, place.type, operands)


def _subgroup(code: Code, call: ir.BuiltinCall) -> int:
    function, operation, operands = call.function, "Reduce", code.ids(call.arguments)
    if function in _QUAD_SWAPS:
        operands.append(code.declarations.number(_QUAD_SWAPS.index(function)))
    if function in _SCANS:
        operation, function = _SCANS[function]
    family, opcodes = _SUBGROUP[function]
    code.out.require("GroupNonUniform" + family)
    if family == "Arithmetic":
        operands.insert(0, GROUP_OPERATION[operation])
    operands.insert(0, code.declarations.number(SCOPE["Subgroup"]))
    return code.compute_from_words(opcodes[_column(len(opcodes), call)], call.type, operands)
