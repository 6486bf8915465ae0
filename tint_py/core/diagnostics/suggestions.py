"""Suggestions for names that do not resolve."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import ShaderError, Span, error, one_of

_MAX_CANDIDATES: Final = 2000
_MAX_NAME_LENGTH: Final = 50

# From GLSL, HLSL and retired drafts of WGSL.
_FOREIGN_NAMES: Final = {
    "float": "f32",
    "double": "f32",
    "f64": "f32",
    "half": "f16",
    "int": "i32",
    "uint": "u32",
    "lerp": "mix",
    "frac": "fract",
    "rsqrt": "inverseSqrt",
    "inversesqrt": "inverseSqrt",
    "mad": "fma",
    "fmod": "x % y",
    "mul": "a * b",
    "ddx": "dpdx",
    "ddy": "dpdy",
    "dFdx": "dpdx",
    "dFdy": "dpdy",
    "roundEven": "round",
    "bitCount": "countOneBits",
    "countbits": "countOneBits",
    "findMSB": "firstLeadingBit",
    "findLSB": "firstTrailingBit",
    "floatBitsToUint": "bitcast<u32>",
    "asuint": "bitcast<u32>",
    "uintBitsToFloat": "bitcast<f32>",
    "asfloat": "bitcast<f32>",
    "texture": "textureSample",
    "texture2D": "textureSample",
    "textureLod": "textureSampleLevel",
    "textureSize": "textureDimensions",
    "texelFetch": "textureLoad",
    "imageStore": "textureStore",
    "sampler2D": "texture_2d<f32>",
    "Texture2D": "texture_2d<f32>",
    "SamplerState": "sampler",
    "barrier": "workgroupBarrier",
    "gl_Position": "@builtin(position)",
    "gl_FragCoord": "@builtin(position)",
    "gl_VertexID": "@builtin(vertex_index)",
    "gl_GlobalInvocationID": "@builtin(global_invocation_id)",
    "gl_LocalInvocationID": "@builtin(local_invocation_id)",
    "gl_InstanceID": "@builtin(instance_index)",
    "gl_FragColor": "-> @location(0) vec4f",
    "frag_coord": "position",
    "SV_Position": "position",
    "numthreads": "workgroup_size",
    "GroupMemoryBarrierWithGroupSync": "workgroupBarrier",
    "InterlockedAdd": "atomicAdd",
    "atomicCompareExchange": "atomicCompareExchangeWeak",
    "imageLoad": "textureLoad",
    "lessThan": "a < b",
    "greaterThan": "a > b",
    "equal": "a == b",
    "storage_buffer": "storage",
    "push_constant": "immediate",
    "smoothStep": "smoothstep",
    **{f"mat{n}": f"mat{n}x{n}f" for n in "234"},
    **{f"float{n}x{m}": f"mat{n}x{m}f" for n in "234" for m in "234"},
    **{f"bvec{n}": f"vec{n}<bool>" for n in "234"},
    **{
        f"{prefix}{n}": f"vec{n}{prefix[0]}"
        for prefix in ("float", "half", "int", "uint", "ivec", "uvec")
        for n in "234"
    },
}


def largest_float(type: str) -> str:
    """For a value that is too large or infinite. Rounding these any shorter would go past it."""
    literals = {"f16": "65504h", "f32": "3.40282346e38f", "f64": "1.7976931348623157e308lf"}
    name = type if type in literals else "f32"
    return f"WGSL has no infinity or NaN: the largest '{name}' is {literals[name]}"


_ABSENT_NAMES: Final = {
    **dict.fromkeys(
        "inf INF Inf infinity Infinity INFINITY nan NaN NAN FLT_MAX".split(), largest_float("f32")
    ),
    "void": "a function that returns nothing has no '->'",
    "inverse": "WGSL has no matrix inverse: compute it on the host, or write a function",
    **dict.fromkeys("isNan isnan isInf isinf".split(), "WGSL assumes that every value is finite"),
    **dict.fromkeys("i8 u8 i16 u16 i64 u64 usize".split(), "WGSL's integers are 'i32' and 'u32'"),
}


def close_names(name: str, candidates: Iterable[str], likeness: float = 0.7) -> list[str]:
    """The nearest candidate, if any is near."""
    from difflib import get_close_matches  # Only a failed compile pays for the import.

    by_lowercase = {c[:_MAX_NAME_LENGTH].lower(): c for c in islice(candidates, _MAX_CANDIDATES)}
    wanted = name[:_MAX_NAME_LENGTH].lower()
    # Swapped letters make short names look far apart.
    matches = get_close_matches(wanted, list(by_lowercase), 1, likeness) or [
        other for other in by_lowercase if sorted(other) == sorted(wanted)
    ]
    return [by_lowercase[match] for match in matches[:1]]


def did_you_mean(name: str, candidates: Iterable[str]) -> str:
    return "".join([f"did you mean '{meant}'?" for meant in close_names(name, candidates)])


def unknown_name(at: Span, what: str, name: str, candidates: Iterable[str]) -> ShaderError:
    problem = error(at, f"unknown {what} '{name}'")
    if name in _FOREIGN_NAMES:
        return problem.help(f"in WGSL, write '{_FOREIGN_NAMES[name]}'")
    if name in _ABSENT_NAMES:
        return problem.help(_ABSENT_NAMES[name])
    return problem.help(did_you_mean(name, candidates))


def unknown_choice(at: Span, what: str, name: str, choices: list[str]) -> ShaderError:
    """For a name that must come from a fixed list."""
    problem = unknown_name(at, what, name, choices)
    return problem if problem.problems[0].notes else problem.help(f"expected {one_of(choices)}")
