"""The values of the enumerants that the writer uses, under the names that SPIR-V gives them."""

from __future__ import annotations

from typing import Final


def _table(text: str) -> dict[str, int]:
    pairs = [entry.split("=") for entry in text.split()]
    return {pair[0]: int(pair[1]) for pair in pairs}


ADDRESSING_MODEL: Final = _table("Logical=0")
MEMORY_MODEL: Final = _table("GLSL450=1")
SOURCE_LANGUAGE: Final = _table("WGSL=10")
EXECUTION_MODEL: Final = _table("Vertex=0 Fragment=4 GLCompute=5")
DIM: Final = _table("1D=0 2D=1 3D=2 Cube=3")
GROUP_OPERATION: Final = _table("Reduce=0 InclusiveScan=1 ExclusiveScan=2")
IMAGE_OPERANDS: Final = _table("Bias=1 Lod=2 Grad=4 ConstOffset=8 Sample=64")
SCOPE: Final = _table("Device=1 Workgroup=2 Subgroup=3")
MEMORY_SEMANTICS: Final = _table("""
    Relaxed=0 AcquireRelease=8 UniformMemory=64 WorkgroupMemory=256 ImageMemory=2048
""")
EXECUTION_MODE: Final = _table("""
    OriginUpperLeft=7 DepthReplacing=12 DepthGreater=14 DepthLess=15 LocalSize=17
""")
STORAGE_CLASS: Final = _table("""
    UniformConstant=0 Input=1 Uniform=2 Output=3 Workgroup=4 Private=6 Function=7 PushConstant=9
    StorageBuffer=12
""")
DECORATION: Final = _table("""
    Block=2 ColMajor=5 ArrayStride=6 MatrixStride=7 BuiltIn=11 NoPerspective=13 Flat=14
    Centroid=16 Sample=17 Invariant=18 Coherent=23 NonWritable=24 NonReadable=25 Location=30
    Index=32 Binding=33 DescriptorSet=34 Offset=35
""")
BUILT_IN: Final = _table("""
    Position=0 PointSize=1 ClipDistance=3 PrimitiveId=7 FragCoord=15 FrontFacing=17 SampleId=18
    SampleMask=20 FragDepth=22 NumWorkgroups=24 WorkgroupId=26 LocalInvocationId=27
    GlobalInvocationId=28 LocalInvocationIndex=29 SubgroupSize=36 NumSubgroups=38 SubgroupId=40
    SubgroupLocalInvocationId=41 VertexIndex=42 InstanceIndex=43
""")
IMAGE_FORMAT: Final = _table("""
    Unknown=0 Rgba32f=1 Rgba16f=2 R32f=3 Rgba8=4 Rgba8Snorm=5 Rg32f=6 Rg16f=7 R11fG11fB10f=8
    R16f=9 Rgba16=10 Rgb10A2=11 Rg16=12 Rg8=13 R16=14 R8=15 Rgba16Snorm=16 Rg16Snorm=17
    Rg8Snorm=18 R16Snorm=19 R8Snorm=20 Rgba32i=21 Rgba16i=22 Rgba8i=23 R32i=24 Rg32i=25 Rg16i=26
    Rg8i=27 R16i=28 R8i=29 Rgba32ui=30 Rgba16ui=31 Rgba8ui=32 R32ui=33 Rgb10a2ui=34 Rg32ui=35
    Rg16ui=36 Rg8ui=37 R16ui=38 R8ui=39
""")
GLSL_STD_450: Final = _table("""
    RoundEven=2 Trunc=3 FAbs=4 FSign=6 SSign=7 Floor=8 Ceil=9 Fract=10 Radians=11
    Degrees=12 Sin=13 Cos=14 Tan=15 Asin=16 Acos=17 Atan=18 Sinh=19 Cosh=20 Tanh=21 Asinh=22
    Acosh=23 Atanh=24 Atan2=25 Pow=26 Exp=27 Log=28 Exp2=29 Log2=30 Sqrt=31 InverseSqrt=32
    Determinant=33 ModfStruct=36 UMin=38 SMin=39 UMax=41 SMax=42 UClamp=44
    SClamp=45 FMix=46 Step=48 Fma=50 FrexpStruct=52 Ldexp=53 PackSnorm4x8=54 PackUnorm4x8=55
    PackSnorm2x16=56 PackUnorm2x16=57 PackHalf2x16=58 UnpackSnorm2x16=60 UnpackUnorm2x16=61
    UnpackHalf2x16=62 UnpackSnorm4x8=63 UnpackUnorm4x8=64 Length=66 Distance=67 Cross=68
    Normalize=69 FaceForward=70 Reflect=71 Refract=72 FindILsb=73 FindSMsb=74 FindUMsb=75
    NMin=79 NMax=80 NClamp=81
""")
