"""The names that MSL has taken."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.writer.text.names import Vocabulary

_SCALARS: Final = (
    "bool char uchar short ushort int uint long ulong half float bfloat double".split()
)
_KEYWORDS: Final = """
    alignas alignof and and_eq asm auto bitand bitor break case catch char8_t char16_t char32_t
    class compl concept const consteval constexpr constinit const_cast continue co_await co_return
    co_yield decltype default delete do dynamic_cast else enum explicit export extern false final
    for friend goto if inline mutable namespace new noexcept not not_eq nullptr operator or or_eq
    override private protected public register reinterpret_cast requires restrict return signed
    sizeof static static_assert static_cast struct switch template this thread_local throw true try
    typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor
    xor_eq main metal kernel vertex fragment device constant thread threadgroup
    threadgroup_imageblock ray_data object_data array vec matrix sampler sampler_t event_t queue_t
    clk_event_t reserve_id_t size_t ptrdiff_t intptr_t uintptr_t int8_t int16_t int32_t int64_t
    uint8_t uint16_t uint32_t uint64_t assert offsetof defined NULL NAN INFINITY MAXFLOAT MAXHALF
    HUGE_VAL HUGE_VALF HUGE_VALH CHAR_BIT CHAR_MAX CHAR_MIN SCHAR_MAX SCHAR_MIN UCHAR_MAX SHRT_MAX
    SHRT_MIN USHRT_MAX INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX SIZE_MAX FP_ILOGB0
    FP_ILOGBNAN
""".split()
_LIBRARY: Final = """
    abs absdiff acos acosh addsat all any as_type asin asinh atan atan2 atanh ceil clamp clz
    copysign cos cosh cospi cross ctz determinant dfdx dfdy discard_fragment distance
    distance_squared divide dot exp exp10 exp2 extract_bits fabs faceforward fdim floor fma fmax
    fmax3 fmedian3 fmin fmin3 fmod fract frexp fwidth get_num_samples get_sample_position hadd ilogb
    insert_bits isfinite isinf isnan isnormal isordered isunordered ldexp length length_squared log
    log10 log2 mad24 madhi madsat max max3 median3 min min3 mix modf mul24 mulhi nextafter normalize
    popcount pow powr reflect refract reverse_bits rhadd rint rotate round rsqrt saturate select
    sign signbit sin sincos sinh sinpi smoothstep sqrt step subsat tan tanh tanpi
    threadgroup_barrier transpose trunc access address array_ref atomic bias border_color
    compare_func component coord fast filter gradient2d gradient3d gradientcube imageblock
    interpolant level lod_clamp mag_filter max_anisotropy mem_flags mesh min_filter min_lod_clamp
    mip_filter numeric_limits packed_vec precise r_address raytracing s_address t_address uniform
    enable_if conditional is_integral is_same texture1d texture1d_array texture2d texture2d_array
    texture2d_ms texture2d_ms_array texture3d texture_buffer texturecube texturecube_array depth2d
    depth2d_array depth2d_ms depth2d_ms_array depthcube depthcube_array
""".split()
_TYPES: Final = [
    prefix + scalar + shape
    for scalar in _SCALARS
    for prefix in ("", "packed_")
    for shape in ["", *"2348", "16", *[f"{c}x{r}" for c in "234" for r in "234"]]
]
_PREFIXES: Final = """
    METAL_ M_ FLT_ HALF_ DBL_ atomic_ memory_order simd_ simdgroup_ quad_ pack_float_ pack_half_
    unpack_snorm unpack_unorm
"""

MSL_WORDS: Final = Vocabulary(_KEYWORDS + _TYPES, _LIBRARY, _PREFIXES)
