"""The names that HLSL has taken."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.writer.text.names import Vocabulary

_SCALARS: Final = """
    bool int uint dword half float double min10float min16float min12int min16int min16uint int16_t
    int32_t int64_t uint16_t uint32_t uint64_t float16_t float32_t float64_t int8_t4_packed
    uint8_t4_packed
""".split()
_KEYWORDS: Final = """
    alignas alignof asm asm_fragment auto break case catch cbuffer center centroid char class
    column_major compile compile_fragment const const_cast constexpr continue decltype default
    defined delete discard do dynamic_cast else enum explicit export extern false for friend fxgroup
    globallycoherent goto groupshared if in indices inline inout interface line lineadj linear long
    matrix mutable namespace new nointerpolation noperspective NULL nullptr operator out packoffset
    pass payload pixelfragment point precise primitives private protected public register
    reinterpret_cast reordercoherent return row_major sample sampler sampler1D sampler2D sampler3D
    samplerCUBE sampler_state shared short signed sizeof snorm stateblock stateblock_state static
    static_assert static_cast string struct switch tbuffer technique technique10 technique11
    Technique template texture Texture this throw triangle triangleadj true try typedef typeid
    typename typeof uniform union unorm unsigned using vector vertexfragment vertices virtual void
    volatile wchar_t while AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader
    ComputeShader ConstantBuffer ConsumeStructuredBuffer DepthStencilState DepthStencilView
    DomainShader GeometryShader HullShader InputPatch LineStream OutputPatch PixelShader PointStream
    RasterizerState RenderTargetView RWBuffer RWByteAddressBuffer RWStructuredBuffer RWTexture1D
    RWTexture1DArray RWTexture2D RWTexture2DArray RWTexture2DMS RWTexture2DMSArray RWTexture3D
    SamplerComparisonState SamplerState StructuredBuffer Texture1D Texture1DArray Texture2D
    Texture2DArray Texture2DMS Texture2DMSArray Texture3D TextureBuffer TextureCube TextureCubeArray
    TriangleStream VertexShader
""".split()
_LIBRARY: Final = """
    abort abs acos all and any asdouble asfloat asfloat16 asin asint asint16 asuint asuint16 atan
    atan2 ceil clamp clip cos cosh countbits cross ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine
    degrees determinant distance dot dot2add dst exp exp2 f16tof32 f32tof16 faceforward firstbithigh
    firstbitlow floor fma fmod frac frexp fwidth isfinite isinf isnan ldexp length lerp lit log
    log10 log2 mad max min modf msad4 mul normalize or pow printf radians rcp reflect refract
    reversebits round rsqrt saturate select sign sin sincos sinh smoothstep sqrt step tan tanh
    transpose trunc hlsl std vk dx size_t AllMemoryBarrier AllMemoryBarrierWithGroupSync Barrier
    DeviceMemoryBarrier DeviceMemoryBarrierWithGroupSync GroupMemoryBarrier
    GroupMemoryBarrierWithGroupSync NonUniformResourceIndex QuadReadAcrossDiagonal QuadReadAcrossX
    QuadReadAcrossY QuadReadLaneAt WaveGetLaneCount WaveGetLaneIndex WaveIsFirstLane
    WavePrefixProduct WavePrefixSum WaveReadLaneAt WaveReadLaneFirst
    BuiltInTriangleIntersectionAttributes FeedbackTexture2D FeedbackTexture2DArray
    GlobalRootSignature LocalRootSignature RayDesc RayQuery RaytracingAccelerationStructure
    RaytracingPipelineConfig RaytracingShaderConfig ResourceDescriptorHeap SamplerDescriptorHeap
    StateObjectConfig SubpassInput SubpassInputMS TriangleHitGroup ProceduralPrimitiveHitGroup
""".split()
_TYPES: Final = [
    scalar + shape
    for scalar in _SCALARS
    for shape in ["", *"1234", *[f"{c}x{r}" for c in "1234" for r in "1234"]]
]
_PREFIXES: Final = """
    Interlocked WaveActive RasterizerOrdered RAY_FLAG RAYTRACING_ COMMITTED_ CANDIDATE_ HIT_KIND_
    STATE_OBJECT_ SAMPLER_FEEDBACK_
"""

HLSL_WORDS: Final = Vocabulary(_KEYWORDS + _TYPES, _LIBRARY, _PREFIXES)
