"""The table of built-in functions.

It drives overload resolution, its error messages and the generator of built-in test cases.
Signatures use Tint's notation, in which `fa` and `ia` are the abstract float and integer, with one
shorthand: `V` is `vec<K, T>`, and a K of 1 means the scalar. A capital letter is a variable: one
that its row gives no domain takes the domain in `signatures.DEFAULT_DOMAINS`.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.signatures import FLOAT, NUMBER, SCALAR, SIGNED, Overload, Row
from tint_py.core.language import extensions
from tint_py.core.language.extensions import ATOMIC_VEC2U_MIN_MAX, SUBGROUPS, Extension
from tint_py.core.language.stages import (
    COMPUTE,
    EVERY_STAGE,
    FRAGMENT,
    IN_WORKGROUPS,
    NOT_VERTEX,
    Stage,
)
from tint_py.core.native import i64
from tint_py.core.typesystem.textures import (
    DEPTH_TEXTURES,
    EXTERNAL_TEXTURE,
    SAMPLED_TEXTURES,
    STORAGE_TEXTURES,
    dimension_of,
)
from tint_py.core.typesystem.types import VOID
from tint_py.core.words import Word

# Traits, as bits.
CONST: Final = 1  # It can be evaluated at compile time.
MUST_USE: Final = 2
DERIVATIVE: Final = 4  # It compares neighbouring fragments.
BARRIER: Final = 8
SUBGROUP: Final = 16  # It exchanges values within a subgroup or a quad.
REDUCTION: Final = 32  # Every invocation of the subgroup gets the same result.
READS: Final = 64  # Through its pointer argument.
WRITES: Final = 128
TEXTURE: Final = 256
WRITES_TEXEL: Final = 512
MATRIX: Final = 1024  # It acts on cooperative matrices, and has rules in place of rows.
COLLECTIVE: Final = DERIVATIVE | BARRIER | SUBGROUP  # Several invocations must call it together.


class Choices:
    """The overloads that have been chosen, as a tree with a level for each argument's type.

    It is the table of overloads, expanded on demand. Few types ever reach one level, so a search by
    identity is quicker than a dictionary.
    """

    def __init__(self, key: object) -> None:
        self.key = key  # A type, or an enumerant as its table spells it.
        self.branches: list[Choices] = []
        # For a call whose arguments end here. Only const-expressions may stay abstract.
        self.at_run_time: Overload | None = None
        self.in_constants: Overload | None = None

    def after(self, key: object) -> Choices:
        for branch in self.branches:
            if branch.key is key:
                return branch
        return _NO_CHOICES

    def grow(self, key: object) -> Choices:
        branch = self.after(key)
        if branch is _NO_CHOICES:
            branch = Choices(key)
            self.branches.append(branch)
        return branch


_NO_CHOICES: Final = Choices(VOID)


class Builtin(Word):
    """A built-in function or an operator. `function_names.py` and `operators.py` name each one."""

    def __init__(
        self, name: str, traits: int, stages: list[Stage], extension: Extension | None
    ) -> None:
        Word.__init__(self, name)
        self.index: i64 = len(BUILTINS)  # For tables that are lists.
        BUILTINS.append(self)
        self.traits = traits
        self.stages = stages
        self.extension = extension
        self.takes_pointer = False  # As its first argument.
        self.rows: list[Row] = []
        self.choices = Choices(VOID)


BUILTINS: Final[list[Builtin]] = []  # The operators too, once their table has been imported.
BUILTIN_FUNCTIONS: Final[dict[str, Builtin]] = {}


class _Family:
    """Built-ins that share their traits. Calling it adds a row to each of the named ones."""

    def __init__(
        self, traits: int, stages: list[Stage] = EVERY_STAGE, extension: Extension | None = None
    ) -> None:
        self.traits = traits
        self.stages = stages
        self.extension = extension

    def __call__(self, names: str, signature: str, **domains: str) -> None:
        row = Row(signature, domains, self.extension)
        for builtin in self.declare(names):
            builtin.rows.append(row)
            builtin.takes_pointer = signature.startswith("(ptr<")

    def declare(self, names: str) -> list[Builtin]:
        return [BUILTIN_FUNCTIONS.get(name) or self._add(name) for name in names.split()]

    def _add(self, name: str) -> Builtin:
        builtin = BUILTIN_FUNCTIONS[name] = Builtin(name, self.traits, self.stages, self.extension)
        return builtin


_CONCRETE_INTEGER: Final = "i32 u32 i64 u64 i16 u16"
_CONCRETE_NUMBER: Final = "i32 u32 f32 f16 i64 u64 f64 i16 u16"
NOT_F64: Final = "fa f32 f16"  # Vulkan has no transcendental functions of 64 bits.
_32_BIT: Final = "i32 u32 f32"


def _define_const_functions() -> None:
    const = _Family(CONST | MUST_USE)
    const("all any", "(V) -> bool", T="bool")
    const("select", "(V, V, bool) -> V", T=SCALAR)
    const("select", "(vec<N, T>, vec<N, T>, vec<N, bool>) -> vec<N, T>", T=SCALAR)

    const("abs", "(V) -> V", T=NUMBER)
    const("sign", "(V) -> V", T=SIGNED)
    const("min max", "(V, V) -> V", T=NUMBER)
    const("clamp", "(V, V, V) -> V", T=NUMBER)

    const("acos acosh asin asinh atan atanh cos cosh sin sinh tan tanh", "(V) -> V", T=NOT_F64)
    const("degrees radians exp exp2 log log2", "(V) -> V", T=NOT_F64)
    const("sqrt inverseSqrt ceil floor fract round saturate trunc", "(V) -> V", T=FLOAT)
    const("atan2 pow", "(V, V) -> V", T=NOT_F64)
    const("step", "(V, V) -> V", T=FLOAT)
    const("fma mix smoothstep", "(V, V, V) -> V", T=FLOAT)
    const("mix", "(vec<N, T>, vec<N, T>, T) -> vec<N, T>", T=FLOAT)
    const("quantizeToF16", "(V) -> V", T="f32")
    const("modf", "(V) -> __modf_result_vec<K, T>", T=FLOAT)
    const("frexp", "(V) -> __frexp_result_vec<K, T>", T=FLOAT)
    const("ldexp", "(V, vec<K, U>) -> V", T=FLOAT, U="ia i32")

    const("length", "(V) -> T", T=FLOAT)
    const("distance", "(V, V) -> T", T=FLOAT)
    const("dot", "(vec<N, T>, vec<N, T>) -> T", T=NUMBER)
    const("cross", "(vec3<T>, vec3<T>) -> vec3<T>", T=FLOAT)
    const("normalize", "(vec<N, T>) -> vec<N, T>", T=FLOAT)
    const("reflect", "(vec<N, T>, vec<N, T>) -> vec<N, T>", T=FLOAT)
    const("refract", "(vec<N, T>, vec<N, T>, T) -> vec<N, T>", T=FLOAT)
    const("faceForward", "(vec<N, T>, vec<N, T>, vec<N, T>) -> vec<N, T>", T=FLOAT)
    const("determinant", "(mat<N, N, T>) -> T", T=FLOAT)
    const("transpose", "(mat<M, N, T>) -> mat<N, M, T>", T=FLOAT)

    const("countLeadingZeros countOneBits countTrailingZeros", "(V) -> V", T=_CONCRETE_INTEGER)
    const("firstLeadingBit firstTrailingBit reverseBits", "(V) -> V", T=_CONCRETE_INTEGER)
    const("extractBits", "(V, u32, u32) -> V", T=_CONCRETE_INTEGER)
    const("insertBits", "(V, V, u32, u32) -> V", T=_CONCRETE_INTEGER)

    const("bitcast", "<T: vec<K, U>>(vec<K, W>) -> vec<K, U>", U=_32_BIT, W=_32_BIT)
    const("bitcast", "<T: vec<K, f16>>(vec<K, f16>) -> vec<K, f16>")
    const("bitcast", "<T: vec<K, u32>>(vec<K, ia>) -> vec<K, u32>")
    const("bitcast", "<T: U>(vec<2, f16>) -> U", U=_32_BIT)
    const("bitcast", "<T: vec<2, U>>(vec<4, f16>) -> vec<2, U>", U=_32_BIT)
    const("bitcast", "<T: vec<2, f16>>(U) -> vec<2, f16>", U=_32_BIT)
    const("bitcast", "<T: vec<4, f16>>(vec<2, U>) -> vec<4, f16>", U=_32_BIT)

    const("dot4I8Packed", "(u32, u32) -> i32")
    const("dot4U8Packed", "(u32, u32) -> u32")
    const("pack2x16float pack2x16snorm pack2x16unorm", "(vec2<f32>) -> u32")
    const("pack4x8snorm pack4x8unorm", "(vec4<f32>) -> u32")
    const("pack4xI8 pack4xI8Clamp", "(vec4<i32>) -> u32")
    const("pack4xU8 pack4xU8Clamp", "(vec4<u32>) -> u32")
    const("unpack2x16float unpack2x16snorm unpack2x16unorm", "(u32) -> vec2<f32>")
    const("unpack4x8snorm unpack4x8unorm", "(u32) -> vec4<f32>")
    const("unpack4xI8", "(u32) -> vec4<i32>")
    const("unpack4xU8", "(u32) -> vec4<u32>")


def _define_memory_functions() -> None:
    query = _Family(MUST_USE)
    query("arrayLength", "(ptr<S, X, A>) -> u32", X="runtime_array")
    query("bufferLength", "(ptr<S, X, A>) -> u32", X="buffer")
    view, viewed = "(ptr<S, X, A>, offset: C", ") -> ptr<S, Y, A>"
    query("bufferView", f"<T: Y>{view}{viewed}", X="buffer", Y="viewable")
    query("bufferArrayView", f"<T: Y>{view}, size: L{viewed}", X="buffer", Y="runtime_viewable")

    atomic = "ptr<S, atomic<T>, read_write>"
    domains = {"S": "workgroup storage task_payload", "T": "i32 u32 i64 u64"}
    _Family(READS, NOT_VERTEX)("atomicLoad", f"({atomic}) -> T", **domains)
    _Family(WRITES, NOT_VERTEX)("atomicStore", f"({atomic}, T)", **domains)
    modify = _Family(READS | WRITES, NOT_VERTEX)
    modify("atomicAdd atomicSub atomicMax atomicMin", f"({atomic}, T) -> T", **domains)
    modify("atomicAnd atomicOr atomicXor atomicExchange", f"({atomic}, T) -> T", **domains)
    exchanged = "__atomic_compare_exchange_result<T>"
    modify("atomicCompareExchangeWeak", f"({atomic}, T, T) -> {exchanged}", **domains)
    _Family(READS | WRITES, NOT_VERTEX, ATOMIC_VEC2U_MIN_MAX)(
        "atomicStoreMax atomicStoreMin", "(ptr<storage, atomic<vec2<u32>>, read_write>, vec2<u32>)"
    )

    _Family(BARRIER, IN_WORKGROUPS)("storageBarrier textureBarrier workgroupBarrier", "()")
    load = _Family(BARRIER | READS | MUST_USE, IN_WORKGROUPS)
    load("workgroupUniformLoad", "(ptr<workgroup, X, read_write>) -> X", X="constructible")
    load("workgroupUniformLoad", f"({atomic}) -> T", S="workgroup", T=domains["T"])


def _define_collective_functions() -> None:
    derivative = _Family(DERIVATIVE | MUST_USE, [FRAGMENT])
    for name in ("dpdx", "dpdy", "fwidth"):
        derivative(f"{name} {name}Coarse {name}Fine", "(V) -> V", T="f32")

    number = _CONCRETE_NUMBER
    reduce = _Family(SUBGROUP | REDUCTION | MUST_USE, NOT_VERTEX, SUBGROUPS)
    reduce("subgroupAll subgroupAny", "(bool) -> bool")
    reduce("subgroupBallot", "(bool) -> vec4<u32>")
    reduce("subgroupAdd subgroupMul subgroupMin subgroupMax", "(value: V) -> V", T=number)
    reduce("subgroupAnd subgroupOr subgroupXor", "(value: V) -> V", T=_CONCRETE_INTEGER)
    reduce("subgroupBroadcastFirst", "(value: V) -> V", T=number)
    reduce("subgroupBroadcast", "(value: V, @const sourceLaneIndex: C) -> V", T=number)

    lanes = _Family(SUBGROUP | MUST_USE, NOT_VERTEX, SUBGROUPS)
    lanes("subgroupElect", "() -> bool")
    lanes("subgroupInclusiveAdd subgroupInclusiveMul", "(value: V) -> V", T=number)
    lanes("subgroupExclusiveAdd subgroupExclusiveMul", "(value: V) -> V", T=number)
    lanes("subgroupShuffle", "(value: V, sourceLaneIndex: C) -> V", T=number)
    lanes("subgroupShuffleUp subgroupShuffleDown", "(value: V, delta: u32) -> V", T=number)
    lanes("subgroupShuffleXor", "(value: V, mask: u32) -> V", T=number)
    lanes("quadBroadcast", "(e: V, @const id: C) -> V", T=number)
    lanes("quadSwapX quadSwapY quadSwapDiagonal", "(e: V) -> V", T=number)


_texture_function: Final = _Family(TEXTURE | MUST_USE)
_ANY_ACCESS: Final = "read write read_write atomic"


def _of_dimension(generator: str, scalar: str, cube: int) -> str:
    width = {"1d": 1, "2d": 2, "3d": 3, "cube": cube}[dimension_of(generator)]
    return scalar if width == 1 else f"vec{width}<{scalar}>"


def _define_texel_functions(generator: str, texture: str, texel: str) -> None:
    """The functions that need no sampler."""
    layer = ", array_index: I" if generator.endswith("_array") else ""
    address = f"texture: {texture}, coords: {_of_dimension(generator, 'C', 3)}{layer}"
    size = _of_dimension(generator, "u32", 2)
    _texture_function("textureDimensions", f"(texture: {texture}) -> {size}", A=_ANY_ACCESS)
    if layer:
        _texture_function("textureNumLayers", f"(texture: {texture}) -> u32", A=_ANY_ACCESS)
    if generator in STORAGE_TEXTURES:
        _texture_function("textureLoad", f"({address}) -> {texel}", A="read read_write atomic")
        store = _Family(TEXTURE | WRITES_TEXEL)
        store("textureStore", f"({address}, value: {texel})", A="write read_write atomic")
        atomic = _Family(TEXTURE | WRITES_TEXEL, EVERY_STAGE, extensions.TEXTURE_ATOMICS)
        signature = f"({address}, value: channel<F>)"
        for operation in ("Min", "Max", "Add", "And", "Or", "Xor"):
            formats = "r32uint r32sint r64uint" if operation[0] == "M" else "r32uint r32sint"
            atomic("textureAtomic" + operation, signature, F=formats, A="atomic")
    elif generator == EXTERNAL_TEXTURE:
        _texture_function("textureLoad", f"({address}) -> {texel}")
    elif "multisampled" in generator:
        _texture_function("textureNumSamples", f"(texture: {texture}) -> u32")
        _texture_function("textureLoad", f"({address}, sample_index: L) -> {texel}")
    else:
        _texture_function("textureNumLevels", f"(texture: {texture}) -> u32")
        _texture_function("textureDimensions", f"(texture: {texture}, level: L) -> {size}")
        if "cube" not in generator:
            _texture_function("textureLoad", f"({address}, level: L) -> {texel}")


def _define_sampling_functions(generator: str) -> None:
    implicit = _Family(TEXTURE | DERIVATIVE | MUST_USE, [FRAGMENT])
    explicit = _texture_function
    dimension = dimension_of(generator)
    coords = _of_dimension(generator, "f32", 3)
    at = f"coords: {coords}" + (", array_index: I" if generator.endswith("_array") else "")
    offsets = [""]
    if dimension in ("2d", "3d"):
        offsets.append(f", @const offset: {_of_dimension(generator, 'i32', 3)}")
    for offset in offsets:
        if generator in DEPTH_TEXTURES:
            sample = f"texture: {generator}, sampler: sampler, {at}"
            compare = f"texture: {generator}, sampler: sampler_comparison, {at}, depth_ref: f32"
            implicit("textureSample", f"({sample}{offset}) -> f32")
            explicit("textureSampleLevel", f"({sample}, level: L{offset}) -> f32")
            explicit("textureGather", f"({sample}{offset}) -> vec4<f32>")
            implicit("textureSampleCompare", f"({compare}{offset}) -> f32")
            explicit("textureSampleCompareLevel", f"({compare}{offset}) -> f32")
            explicit("textureGatherCompare", f"({compare}{offset}) -> vec4<f32>")
            continue
        sample = f"texture: {generator}<f32>, sampler: sampler, {at}"
        implicit("textureSample", f"({sample}{offset}) -> vec4<f32>")
        explicit("textureSampleLevel", f"({sample}, level: f32{offset}) -> vec4<f32>")
        if dimension != "1d":
            gradients = f"ddx: {coords}, ddy: {coords}"
            implicit("textureSampleBias", f"({sample}, bias: f32{offset}) -> vec4<f32>")
            explicit("textureSampleGrad", f"({sample}, {gradients}{offset}) -> vec4<f32>")
        if dimension in ("2d", "cube"):
            gather = f"@const component: C, texture: {generator}<T>, sampler: sampler, {at}"
            explicit("textureGather", f"({gather}{offset}) -> vec4<T>")


def _define_texture_functions() -> None:
    for generator in SAMPLED_TEXTURES:
        _define_texel_functions(generator, f"{generator}<T>", "vec4<T>")
    for generator in DEPTH_TEXTURES:
        _define_texel_functions(generator, generator, "f32")
    for generator in STORAGE_TEXTURES:
        _define_texel_functions(generator, f"{generator}<F, A>", "vec4<channel<F>>")
    _define_texel_functions(EXTERNAL_TEXTURE, EXTERNAL_TEXTURE, "vec4<f32>")
    for generator in SAMPLED_TEXTURES + DEPTH_TEXTURES:
        if "multisampled" not in generator:
            _define_sampling_functions(generator)
    for texture in ("texture_2d<f32>", EXTERNAL_TEXTURE):
        signature = f"(texture: {texture}, sampler: sampler, coords: vec2<f32>) -> vec4<f32>"
        _texture_function("textureSampleBaseClampToEdge", signature)


def _define_native_overloads() -> None:
    """What wgpu adds to WGSL's own functions, beyond more scalars."""
    bitcast = "<T: vec<K, U>>(vec<K, W>) -> vec<K, U>"
    wide = _Family(CONST | MUST_USE, EVERY_STAGE, extensions.INT64)
    wide("bitcast", bitcast, U="i64 u64 f64", W="i64 u64 f64")
    narrow = _Family(CONST | MUST_USE, EVERY_STAGE, extensions.INT16)
    narrow("bitcast", bitcast, U="i16 u16", W="i16 u16 f16")
    narrow("bitcast", bitcast, U="f16", W="i16 u16")
    atomic = "ptr<storage, atomic<f32>, read_write>"
    floats = _Family(READS | WRITES, NOT_VERTEX, extensions.FLOAT_ATOMICS)
    floats("atomicLoad", f"({atomic}) -> f32")
    floats("atomicStore", f"({atomic}, f32)")
    floats("atomicAdd atomicSub atomicExchange", f"({atomic}, f32) -> f32")
    read_only = _Family(READS, NOT_VERTEX, extensions.READ_ONLY_LOADS)
    read_only("atomicLoad", "(ptr<storage, atomic<T>, read>) -> T", T="i32 u32 i64 u64 f32")
    _Family(SUBGROUP, NOT_VERTEX, extensions.BARE_BALLOT)("subgroupBallot", "() -> vec4<u32>")
    _Family(BARRIER | SUBGROUP, IN_WORKGROUPS, extensions.SUBGROUP_BARRIER)("subgroupBarrier", "()")


def _define_ray_queries() -> None:
    query, tagged = "ptr<function, Q, read_write>", "ray_query<vertex_return>"
    either, scene = f"ray_query {tagged}", "acceleration_structure<vertex_return>"
    change = _Family(READS | WRITES, EVERY_STAGE, extensions.RAY_QUERY)
    start = f"({query}, H, RayDesc)"
    change("rayQueryInitialize", start, Q="ray_query", H=f"acceleration_structure {scene}")
    change("rayQueryInitialize", start, Q=tagged, H=scene)
    change("rayQueryProceed", f"({query}) -> bool", Q=either)
    change("rayQueryConfirmIntersection rayQueryTerminate", f"({query})", Q=either)
    change("rayQueryGenerateIntersection", f"({query}, hit_t: f32)", Q=either)
    ask = _Family(READS | MUST_USE, EVERY_STAGE, extensions.RAY_QUERY)
    for which in ("Committed", "Candidate"):
        ask(f"rayQueryGet{which}Intersection", f"({query}) -> RayIntersection", Q=either)
        ask(f"get{which}HitVertexPositions", f"({query}) -> array<vec3<f32>, 3>", Q=tagged)


def _define_matrix_functions() -> None:
    """Their sizes are any numbers, which no pattern can say. See `resolver/matrices.py`."""
    traits = MATRIX | SUBGROUP | REDUCTION
    _Family(traits | MUST_USE, [COMPUTE], extensions.COOPERATIVE_MATRIX).declare(
        "coopLoad coopLoadT coopMultiplyAdd"
    )
    _Family(traits, [COMPUTE], extensions.COOPERATIVE_MATRIX).declare("coopStore coopStoreT")
    _Family(traits | MUST_USE, [COMPUTE], extensions.SUBGROUP_MATRIX).declare("""
        subgroupMatrixLoad subgroupMatrixMultiply subgroupMatrixMultiplyAccumulate
        subgroupMatrixScalarAdd subgroupMatrixScalarSubtract subgroupMatrixScalarMultiply
    """)
    _Family(traits, [COMPUTE], extensions.SUBGROUP_MATRIX).declare("subgroupMatrixStore")


# The constructor of a cooperative matrix is collective too. No name reaches it.
FILL_MATRIX: Final = Builtin(
    "matrix constructor", MATRIX | SUBGROUP | REDUCTION | MUST_USE, [COMPUTE], None
)

_define_const_functions()
_define_memory_functions()
_define_collective_functions()
_define_texture_functions()
_define_native_overloads()
_define_ray_queries()
_define_matrix_functions()
