"""Metal's functions, for the built-ins that the passes have left."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import SUBGROUP
from tint_py.core.typesystem.kinds import F16_KIND, U16_KIND
from tint_py.ir import nodes as ir
from tint_py.writer.text.language import Language
from tint_py.writer.text.snippets import PRIMARY, Snippet, call

# Any other has WGSL's name.
_NAMES: Final = {
    fn.COUNT_LEADING_ZEROS: "clz",
    fn.COUNT_ONE_BITS: "popcount",
    fn.COUNT_TRAILING_ZEROS: "ctz",
    fn.EXTRACT_BITS: "extract_bits",
    fn.FACE_FORWARD: "faceforward",
    fn.INSERT_BITS: "insert_bits",
    fn.INVERSE_SQRT: "rsqrt",
    fn.REVERSE_BITS: "reverse_bits",
    fn.ROUND: "rint",
    fn.UNPACK_2X16_SNORM: "unpack_snorm2x16_to_float",
    fn.UNPACK_2X16_UNORM: "unpack_unorm2x16_to_float",
    fn.UNPACK_4X8_SNORM: "unpack_snorm4x8_to_float",
    fn.UNPACK_4X8_UNORM: "unpack_unorm4x8_to_float",
    **dict.fromkeys([fn.DPDX, fn.DPDX_COARSE, fn.DPDX_FINE], "dfdx"),
    **dict.fromkeys([fn.DPDY, fn.DPDY_COARSE, fn.DPDY_FINE], "dfdy"),
    **dict.fromkeys([fn.FWIDTH_COARSE, fn.FWIDTH_FINE], "fwidth"),
    fn.QUAD_BROADCAST: "quad_broadcast",
    fn.SUBGROUP_ADD: "simd_sum",
    fn.SUBGROUP_ALL: "simd_all",
    fn.SUBGROUP_AND: "simd_and",
    fn.SUBGROUP_ANY: "simd_any",
    fn.SUBGROUP_BROADCAST: "simd_broadcast",
    fn.SUBGROUP_BROADCAST_FIRST: "simd_broadcast_first",
    fn.SUBGROUP_ELECT: "simd_is_first",
    fn.SUBGROUP_EXCLUSIVE_ADD: "simd_prefix_exclusive_sum",
    fn.SUBGROUP_EXCLUSIVE_MUL: "simd_prefix_exclusive_product",
    fn.SUBGROUP_INCLUSIVE_ADD: "simd_prefix_inclusive_sum",
    fn.SUBGROUP_INCLUSIVE_MUL: "simd_prefix_inclusive_product",
    fn.SUBGROUP_MAX: "simd_max",
    fn.SUBGROUP_MIN: "simd_min",
    fn.SUBGROUP_MUL: "simd_product",
    fn.SUBGROUP_OR: "simd_or",
    fn.SUBGROUP_SHUFFLE: "simd_shuffle",
    fn.SUBGROUP_SHUFFLE_DOWN: "simd_shuffle_down",
    fn.SUBGROUP_SHUFFLE_UP: "simd_shuffle_up",
    fn.SUBGROUP_SHUFFLE_XOR: "simd_shuffle_xor",
    fn.SUBGROUP_XOR: "simd_xor",
}
# These have the text that comes before and after their argument, if they take one.
_FORMS: Final = {
    fn.PACK_2X16_FLOAT: ("as_type<uint>(half2(", "))"),
    fn.UNPACK_2X16_FLOAT: ("float2(as_type<half2>(", "))"),
    fn.QUAD_SWAP_X: ("quad_shuffle_xor(", ", 1)"),
    fn.QUAD_SWAP_Y: ("quad_shuffle_xor(", ", 2)"),
    fn.QUAD_SWAP_DIAGONAL: ("quad_shuffle_xor(", ", 3)"),
    fn.SUBGROUP_BALLOT: ("uint4(as_type<uint2>((simd_vote::vote_t)simd_ballot(", ")), 0u, 0u)"),
    fn.STORAGE_BARRIER: ("threadgroup_barrier(mem_flags::mem_device", ")"),
    fn.TEXTURE_BARRIER: ("threadgroup_barrier(mem_flags::mem_texture", ")"),
    fn.WORKGROUP_BARRIER: ("threadgroup_barrier(mem_flags::mem_threadgroup", ")"),
}


def builtin_call(language: Language, it: ir.BuiltinCall, arguments: list[Snippet]) -> Snippet:
    function, type = it.function, it.type
    if function.traits & SUBGROUP:
        if type.kind.bits == 64:
            raise language.refusal(f"'{function}' of '{type.name}' cannot be written as MSL")
        if len(arguments) == 2:
            arguments[1] = language.cast(arguments[1], U16_KIND)
    if function in _FORMS:
        before, after = _FORMS[function]
        return Snippet(before + (arguments[0].text if arguments else "") + after, PRIMARY, type)
    if function is fn.BITCAST:
        return call(f"as_type<{language.type_name(type)}>", arguments, type)
    if function is fn.QUANTIZE_TO_F16:
        half = language.type_name(language.shader.types.with_kind(type, F16_KIND))
        return language.convert(call(half, arguments, type), type)
    return call(_NAMES.get(function) or function.name, arguments, type)
