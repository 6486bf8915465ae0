"""The names that some version of GLSL has taken."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.writer.text.names import Vocabulary

_KEYWORDS: Final = """
    active asm atomic_uint attribute bool break buffer case cast centroid class coherent common
    const continue default defined discard do double else enum extern external false filter fixed
    flat float for goto half highp if in inline inout input int interface invariant layout length
    long lowp main mediump namespace noinline noperspective out output packed partition patch
    precise precision public readonly resource restrict return row_major sample sampler
    samplerShadow shared short sizeof smooth static struct subroutine superp switch template this
    true typedef uint uniform union unsigned using varying void volatile while writeonly demote
    nonuniformEXT subpassInput subpassInputMS devicecoherent queuefamilycoherent workgroupcoherent
    subgroupcoherent shadercallcoherent nonprivate float16_t float32_t float64_t int8_t int16_t
    int32_t int64_t uint8_t uint16_t uint32_t uint64_t samplerExternalOES yuvCscStandardEXT
""".split()
_LIBRARY: Final = """
    abs acos acosh all any asin asinh atan atanh atomicAdd atomicAnd atomicCompSwap atomicCounter
    atomicExchange atomicMax atomicMin atomicOr atomicXor barrier bitCount bitfieldExtract
    bitfieldInsert bitfieldReverse ceil clamp cos cosh cross degrees determinant dFdx dFdxCoarse
    dFdxFine dFdy dFdyCoarse dFdyFine distance dot equal exp exp2 faceforward findLSB findMSB
    floatBitsToInt floatBitsToUint floor fma fract frexp ftransform fwidth fwidthCoarse fwidthFine
    greaterThan greaterThanEqual groupMemoryBarrier imageLoad imageSamples imageSize imageStore
    imulExtended intBitsToFloat interpolateAtCentroid interpolateAtOffset interpolateAtSample
    inverse inversesqrt isinf isnan ldexp lessThan lessThanEqual log log2 matrixCompMult max min mix
    mod modf noise1 noise2 noise3 noise4 normalize not notEqual outerProduct packDouble2x32
    packHalf2x16 packSnorm2x16 packSnorm4x8 packUnorm2x16 packUnorm4x8 pow radians reflect refract
    round roundEven shadow1D shadow2D sign sin sinh smoothstep sqrt step tan tanh texelFetch
    texelFetchOffset texture textureGather textureGatherOffset textureGatherOffsets textureGrad
    textureGradOffset textureLod textureLodOffset textureOffset textureQueryLevels textureQueryLod
    textureSamples textureSize transpose trunc uaddCarry uintBitsToFloat umulExtended
    unpackDouble2x32 unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8
    usubBorrow allInvocations allInvocationsEqual anyInvocation EmitVertex EndPrimitive
""".split()
_SHAPES: Final = """
    1D 2D 3D Cube 2DRect 3DRect Buffer 2DMS 1DArray 2DArray CubeArray 2DMSArray 1DShadow 2DShadow
    CubeShadow 2DRectShadow 1DArrayShadow 2DArrayShadow CubeArrayShadow 2DLod CubeLod 2DProj
""".split()
_TYPES: Final = [
    *[
        f"{kind}vec{n}"
        for kind in ["", *"ibudfh", "f16", "f32", "f64", "i64", "u64"]
        for n in "234"
    ],
    *[f"{kind}mat{c}{r}" for kind in ("", "d") for c in "234" for r in ("", "x2", "x3", "x4")],
    *[
        kind + handle + shape
        for kind in ("", "i", "u")
        for handle in ("sampler", "image", "texture")
        for shape in _SHAPES
    ],
]
# Values that pass between stages are named `varying_` and their location.
_PREFIXES: Final = "gl_ GL_ webgl_ varying_ memoryBarrier imageAtomic textureProj atomicCounter"

# What `layout` takes. glslang does not know these for what they are once a structure has the name.
_LAYOUT_WORDS: Final = frozenset(
    "location index binding std140 std430 local_size_x local_size_y local_size_z".split()
)
_FORMATS: Final = ("r8", "r1", "r3", "rg8", "rg1", "rg3", "rgb1", "rgba8", "rgba1", "rgba3")


def as_type_name(name: str) -> str:
    bare = name.lstrip("_")
    return bare + "_type" if bare in _LAYOUT_WORDS or bare.startswith(_FORMATS) else name


GLSL_WORDS: Final = Vocabulary(_KEYWORDS + _TYPES, _LIBRARY, _PREFIXES)
