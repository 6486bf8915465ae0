"""GLSL's functions, for the built-ins that the passes have left."""

from __future__ import annotations

from tint_py.core import glsl_versions as since
from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import I32_KIND
from tint_py.ir import nodes as ir
from tint_py.writer.glsl.versioned import Versioned
from tint_py.writer.text.snippets import PRIMARY, Snippet, braced, call

# Any other has WGSL's name.
_NAMES: Final = {
    fn.ATAN2: "atan",
    fn.COUNT_ONE_BITS: "bitCount",
    fn.DPDX: "dFdx",
    fn.DPDY: "dFdy",
    fn.EXTRACT_BITS: "bitfieldExtract",
    fn.FACE_FORWARD: "faceforward",
    fn.FIRST_LEADING_BIT: "findMSB",
    fn.FIRST_TRAILING_BIT: "findLSB",
    fn.INSERT_BITS: "bitfieldInsert",
    fn.INVERSE_SQRT: "inversesqrt",
    fn.PACK_2X16_FLOAT: "packHalf2x16",
    fn.REVERSE_BITS: "bitfieldReverse",
    fn.ROUND: "roundEven",
    fn.UNPACK_2X16_FLOAT: "unpackHalf2x16",
    fn.UNPACK_2X16_SNORM: "unpackSnorm2x16",
    fn.UNPACK_2X16_UNORM: "unpackUnorm2x16",
}
_SIGNED_RESULTS: Final = {fn.COUNT_ONE_BITS, fn.FIRST_LEADING_BIT, fn.FIRST_TRAILING_BIT}
_CONTROLLED_DERIVATIVES: Final = {
    fn.DPDX_COARSE: ("dFdx", "Coarse"),
    fn.DPDX_FINE: ("dFdx", "Fine"),
    fn.DPDY_COARSE: ("dFdy", "Coarse"),
    fn.DPDY_FINE: ("dFdy", "Fine"),
    fn.FWIDTH_COARSE: ("fwidth", "Coarse"),
    fn.FWIDTH_FINE: ("fwidth", "Fine"),
}
_BARRIERS: Final = {
    fn.STORAGE_BARRIER: "memoryBarrierBuffer(); barrier()",
    fn.TEXTURE_BARRIER: "memoryBarrierImage(); barrier()",
    fn.WORKGROUP_BARRIER: "memoryBarrierShared(); barrier()",
}


def builtin_call(language: Versioned, it: ir.BuiltinCall, arguments: list[Snippet]) -> Snippet:
    function, type = it.function, it.type
    name = _NAMES.get(function) or function.name
    if function is fn.BITCAST:
        source = arguments[0].type.kind
        if source.is_float:
            name = "floatBitsToInt" if type.kind.is_signed else "floatBitsToUint"
        else:
            name = "intBitsToFloat" if source.is_signed else "uintBitsToFloat"
    elif function in _SIGNED_RESULTS:
        count = call(name, arguments, types.vector(I32_KIND, type.width))
        return language.cast(_as_highp(language, count), type.kind)
    elif function is fn.UNPACK_2X16_FLOAT:
        return _as_highp(language, call(name, arguments, type))
    elif function is fn.EXTRACT_BITS or function is fn.INSERT_BITS:
        arguments[-2:] = [language.cast(argument, I32_KIND) for argument in arguments[-2:]]
    elif function in _BARRIERS:
        return Snippet(_BARRIERS[function], PRIMARY, type)
    elif function in _CONTROLLED_DERIVATIVES:
        name, control = _CONTROLLED_DERIVATIVES[function]
        if language.version.has(since.DERIVATIVE_CONTROL):
            name += control
        elif control == "Fine":
            language.duty(
                "Set GL_FRAGMENT_SHADER_DERIVATIVE_HINT to GL_NICEST, for fine derivatives."
            )
    return call(name, arguments, type)


def _as_highp(language: Versioned, value: Snippet) -> Snippet:
    """In ES these results are `lowp` or `mediump`, and so would be any arithmetic on them."""
    if not language.version.is_es:
        return value
    if ("highp", value.type) not in language.helpers:
        type = language.type_name(value.type)
        name = language.helpers["highp", value.type] = language.names.keep("highp_" + type)
        language.add(braced(f"{type} {name}({type} x)", ["return x;"]))
    return call(language.helpers["highp", value.type], [value], value.type)
