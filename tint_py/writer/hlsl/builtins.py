"""HLSL's functions, for the built-ins that the passes have left."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import ADD, SUBTRACT, XOR
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import I32_KIND, U32_KIND, unsigned_kind
from tint_py.core.typesystem.types import I32, U32, Type
from tint_py.ir import nodes as ir
from tint_py.writer.text.language import Language
from tint_py.writer.text.snippets import PRIMARY, Snippet, braced, call, infix

# Any other has WGSL's name.
_NAMES: Final = {
    fn.COUNT_ONE_BITS: "countbits",
    fn.DPDX: "ddx",
    fn.DPDX_COARSE: "ddx_coarse",
    fn.DPDX_FINE: "ddx_fine",
    fn.DPDY: "ddy",
    fn.DPDY_COARSE: "ddy_coarse",
    fn.DPDY_FINE: "ddy_fine",
    fn.FACE_FORWARD: "faceforward",
    fn.FIRST_LEADING_BIT: "firstbithigh",
    fn.FIRST_TRAILING_BIT: "firstbitlow",
    fn.FMA: "mad",
    fn.FRACT: "frac",
    fn.INVERSE_SQRT: "rsqrt",
    fn.MIX: "lerp",
    fn.REVERSE_BITS: "reversebits",
    fn.STORAGE_BARRIER: "DeviceMemoryBarrierWithGroupSync",
    fn.TEXTURE_BARRIER: "DeviceMemoryBarrierWithGroupSync",
    fn.WORKGROUP_BARRIER: "GroupMemoryBarrierWithGroupSync",
    fn.QUAD_BROADCAST: "QuadReadLaneAt",
    fn.QUAD_SWAP_DIAGONAL: "QuadReadAcrossDiagonal",
    fn.QUAD_SWAP_X: "QuadReadAcrossX",
    fn.QUAD_SWAP_Y: "QuadReadAcrossY",
    fn.SUBGROUP_ADD: "WaveActiveSum",
    fn.SUBGROUP_ALL: "WaveActiveAllTrue",
    fn.SUBGROUP_AND: "WaveActiveBitAnd",
    fn.SUBGROUP_ANY: "WaveActiveAnyTrue",
    fn.SUBGROUP_BALLOT: "WaveActiveBallot",
    fn.SUBGROUP_BROADCAST_FIRST: "WaveReadLaneFirst",
    fn.SUBGROUP_ELECT: "WaveIsFirstLane",
    fn.SUBGROUP_EXCLUSIVE_ADD: "WavePrefixSum",
    fn.SUBGROUP_EXCLUSIVE_MUL: "WavePrefixProduct",
    fn.SUBGROUP_MAX: "WaveActiveMax",
    fn.SUBGROUP_MIN: "WaveActiveMin",
    fn.SUBGROUP_MUL: "WaveActiveProduct",
    fn.SUBGROUP_OR: "WaveActiveBitOr",
    fn.SUBGROUP_XOR: "WaveActiveBitXor",
    fn.SUBGROUP_BROADCAST: "WaveReadLaneAt",
    fn.SUBGROUP_SHUFFLE: "WaveReadLaneAt",
}
# These take and give only unsigned integers.
_UNSIGNED: Final = {
    fn.COUNT_ONE_BITS,
    fn.FIRST_TRAILING_BIT,
    fn.REVERSE_BITS,
    fn.SUBGROUP_AND,
    fn.SUBGROUP_OR,
    fn.SUBGROUP_XOR,
}
# What each does to the lane's own index.
_RELATIVE_SHUFFLES: Final = {
    fn.SUBGROUP_SHUFFLE_DOWN: ADD,
    fn.SUBGROUP_SHUFFLE_UP: SUBTRACT,
    fn.SUBGROUP_SHUFFLE_XOR: XOR,
}
_BIT_CASTS: Final = {
    "f32": "asfloat",
    "i32": "asint",
    "u32": "asuint",
    "f16": "asfloat16",
    "i16": "asint16",
    "u16": "asuint16",
}


def typed(value: Snippet) -> Snippet:
    """A bare integer has no type of its own, and may be taken for one of 64 bits or no sign."""
    if value.constant is None or value.type is not I32:
        return value
    return Snippet(f"int({value.text})", PRIMARY, I32)


def bit_cast(language: Language, value: Snippet, type: Type) -> Snippet:
    if value.type.kind is type.kind:
        return value
    if type.kind.name not in _BIT_CASTS:
        return language.convert(value, type)
    return call(_BIT_CASTS[type.kind.name], [typed(value)], type)


def builtin_call(language: Language, it: ir.BuiltinCall, arguments: list[Snippet]) -> Snippet:
    function, type = it.function, it.type
    if function is fn.BITCAST:
        return bit_cast(language, arguments[0], type)
    if arguments and arguments[0].constant is not None:
        arguments = [typed(argument) for argument in arguments]
    name = _NAMES.get(function) or function.name
    if function in _UNSIGNED and type.kind.is_signed:
        unsigned = language.cast(arguments[0], unsigned_kind(type.kind))
        return language.convert(call(name, [unsigned], unsigned.type), type)
    if function is fn.SIGN or (function is fn.FIRST_LEADING_BIT and type.kind is I32_KIND):
        return language.convert(call(name, arguments, type), type)
    if function in _RELATIVE_SHUFFLES:
        own = Snippet("WaveGetLaneIndex()", PRIMARY, U32)
        lane = infix(own, _RELATIVE_SHUFFLES[function], arguments[1], U32)
        return call("WaveReadLaneAt", [arguments[0], lane], type)
    if function is fn.QUANTIZE_TO_F16:
        halves = call("f32tof16", arguments, types.vector(U32_KIND, type.width))
        return call("f16tof32", [halves], type)
    if function is fn.PACK_2X16_FLOAT:
        body = "return f32tof16(v.x) | (f32tof16(v.y) << 16);"
        return call(_helper(language, "uint", name, "float2 v", body), arguments, type)
    if function is fn.UNPACK_2X16_FLOAT:
        body = "return f16tof32(uint2(v & 0xffffu, v >> 16));"
        return call(_helper(language, "float2", name, "uint v", body), arguments, type)
    return call(name, arguments, type)


def _helper(language: Language, result: str, wanted: str, parameter: str, body: str) -> str:
    if wanted not in language.helpers:
        name = language.helpers[wanted] = language.names.keep(wanted)
        language.add(braced(f"{result} {name}({parameter})", [body]))
    return language.helpers[wanted]
