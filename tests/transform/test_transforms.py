"""Each pass by itself. expected/NAME.txt holds the IR before and after it."""

import re

import pytest
from support import ROOT, assert_matches_file

import tint_py
from tint_py.core.options import VENDORS, Options
from tint_py.ir import guarantees
from tint_py.ir.printer import print_shader
from tint_py.ir.verifier import verify
from tint_py.lower.shader import lower
from tint_py.resolver.pipeline import Pipeline
from tint_py.transform.rewriter import Chain, rewrite_shader
from tint_py.transform.target import native_rewrites
from tint_py.transform.vulkan.target import VULKAN
from tint_py.writer.spirv.module import write_module


def name_of(rewrite):
    """`RobustAccess` is `robust_access`, and a target's subclass has the name of its base."""
    named = rewrite.__base__ if rewrite.__name__.startswith("Vulkan") else rewrite
    return re.sub(r"(?<!^)(?=[A-Z])", "_", named.__name__).lower()


def alone(rewrite):
    return lambda shader, options: rewrite_shader(shader, options, Chain([rewrite]))


REWRITES = native_rewrites(-1) + VULKAN.rewrites(list(VENDORS.values()))
RUNNERS = {run.__name__: run for run in VULKAN.passes} | {name_of(r): alone(r) for r in REWRITES}
# A pass that only marks what another is to change is recorded with that one.
MARKS = {"byte_buffers": RUNNERS.pop("mark_irregular_uniforms")}
OPTIONS = Options(remap_bindings={(0, 1): (2, 3)})

SHADERS = {
    "remap_bindings": """
        @group(0) @binding(0) var<uniform> stays: f32;
        @group(0) @binding(1) var<uniform> moves: f32;
        @fragment fn main() { _ = stays + moves; }""",
    "find_counted_loops": """
        @fragment fn main(@location(0) @interpolate(flat) n: u32) {
            for (var ends = 0u; ends < n; ends++) {}
            for (var may_wrap = 0u; may_wrap <= n; may_wrap++) {}
        }""",
    "zero_workgroup_memory": """
        struct Tally { count: atomic<u32>, grid: array<array<f32, 3>, 4> }
        var<workgroup> tally: Tally;
        @compute @workgroup_size(8) fn main() { _ = &tally; }""",
    "merge_returns": """
        fn first(n: i32) -> i32 {
            if n == 0 { return 1; }
            loop { if n == 1 { return 2; } else { break; } }
            return 3;
        }
        @compute @workgroup_size(1) fn main() { _ = first(1); workgroupBarrier(); }""",
    "wrap_entry_points": """
        enable f16;
        struct Out { @builtin(position) @invariant at: vec4f, @location(0) shade: f16 }
        @vertex fn main(@location(2) at: vec4f) -> Out { return Out(at, 1); }""",
    "bound_loops": """
        var<private> done: bool;
        @fragment fn main() { while !done {} }""",
    "robust_access": """
        @group(0) @binding(0) var<storage, read_write> rows: array<array<f32, 4>>;
        @fragment fn main(@location(0) @interpolate(flat) i: i32, @location(1) v: vec2f) {
            rows[i][i] = v[i];
            rows[0][i & 3] = v[1];
        }""",
    "robust_textures": """
        @group(0) @binding(0) var from_texture: texture_2d_array<f32>;
        @group(0) @binding(2) var to_texture: texture_storage_2d<r32float, write>;
        @fragment fn main(@location(0) @interpolate(flat) at: vec3i) {
            textureStore(to_texture, at.xy, textureLoad(from_texture, at.xy, at.z, at.z));
        }""",
    "demote_to_helper": """
        @group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
        @group(0) @binding(2) var<storage, read_write> last: u32;
        @fragment fn main() { discard; last = atomicAdd(&count, 1); }""",
    "integer_arithmetic": """
        @fragment fn main(@location(0) @interpolate(flat) a: i32) {
            let guarded = a % a;
            let constant = a / 3;
            let shifted = a << u32(a);
        }""",
    "image_operations": """
        @group(0) @binding(0) var depths: texture_depth_2d_array;
        @group(0) @binding(2) var nearest: sampler;
        @group(0) @binding(3) var bgra: texture_storage_2d<bgra8unorm, read>;
        @fragment fn main(@location(0) uv: vec2f) {
            let depth = textureSampleLevel(depths, nearest, uv, 1, 2);
            let layers = textureNumLayers(depths);
            let color = textureLoad(bgra, vec2(0));
        }""",
    "builtin_polyfills": """
        @fragment fn main(@location(0) @interpolate(flat) v: vec2u) {
            let product = dot(v, v);
            let zeros = countLeadingZeros(v);
            let field = extractBits(v, v.x, 4);
        }""",
    "conversions": """
        @fragment fn main(@location(0) x: f32) {
            let one_or_zero = f32(bool(x));
        }""",
    "saturating_conversions": "@fragment fn main(@location(0) x: f32) { let whole = i32(x); }",
    "clamp_to_edge": """
        @group(0) @binding(0) var t: texture_2d<f32>;
        @group(0) @binding(2) var s: sampler;
        @fragment fn main(@location(0) uv: vec2f) { _ = textureSampleBaseClampToEdge(t, s, uv); }
        """,
    "bias_range": """
        @group(0) @binding(0) var t: texture_2d<f32>;
        @group(0) @binding(2) var s: sampler;
        @fragment fn main(@location(0) uv: vec2f) { _ = textureSampleBias(t, s, uv, uv.x); }""",
    "unsigned_arithmetic": """
        @fragment fn main(@location(0) @interpolate(flat) a: i32) { _ = abs(a * a + a); }""",
    "bit_functions": """
        @fragment fn main(@location(0) @interpolate(flat) a: u32) { _ = countOneBits(u64(a)); }""",
    "ray_queries": """
        enable wgpu_ray_query;
        @compute @workgroup_size(1) fn main() { var query: ray_query; _ = rayQueryProceed(&query); }
        """,
    "robust_matrices": """
        enable wgpu_cooperative_matrix;
        @group(0) @binding(0) var<storage, read_write> data: array<f32>;
        @compute @workgroup_size(8) fn main() { _ = coopLoad<coop_mat8x8<f32, A>>(&data[4], 8); }
        """,
    "normalized_bytes": "@fragment fn main(@location(0) v: vec4f) { _ = pack4x8unorm(v); }",
    "immediate_indices": """
        var<immediate> m: mat2x2f;
        @fragment fn main(@location(0) @interpolate(flat) i: u32) { _ = m[i]; }""",
    "uniform_matrices": """
        @group(0) @binding(0) var<uniform> m: mat2x3f;
        @fragment fn main() { _ = m; }""",
    "uniform_components": """
        @group(0) @binding(0) var<uniform> v: vec4f;
        @fragment fn main(@location(0) @interpolate(flat) i: u32) { _ = v[i]; }""",
    "matrix_arguments": """
        fn first(m: mat2x2f) -> vec2f { return m[0]; }
        @fragment fn main(@location(0) v: vec2f) { _ = first(mat2x2(v, v)); }""",
    "workgroup_atomic_stores": """
        var<workgroup> flag: atomic<u32>;
        @compute @workgroup_size(1) fn main() { atomicStore(&flag, 1); }""",
    "switches_as_ifs": """
        var<private> n: i32;
        @fragment fn main() { switch n { case 1, 2: { n = 0; } default: { n = 5; } } }""",
    "nested_reductions": """
        enable subgroups;
        @fragment fn main(@location(0) x: f32) { _ = subgroupMin(subgroupMax(x)); }""",
    "existing_lanes": """
        enable subgroups;
        @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {
            _ = subgroupShuffle(i, i);
        }""",
    "scalar_quantize": "@fragment fn main(@location(0) v: vec2f) { _ = quantizeToF16(v); }",
    "sign_bits": "@fragment fn main(@location(0) x: f32) { _ = -abs(x); }",
    "half_saturate": """
        enable f16;
        @fragment fn main(@location(0) v: vec2h) { _ = clamp(v, vec2h(0), vec2h(1)); }""",
    "scalar_min_max": "@fragment fn main(@location(0) v: vec2f) { _ = min(v, v.yx); }",
    "unsigned_zero_test": """
        @fragment fn main(@location(0) @interpolate(flat) n: u32) { _ = n == 0; }""",
    "bool_vector_logic": "@fragment fn main(@location(0) v: vec2f) { _ = (v < v.yx) & (v > v); }",
    "operand_shapes": """
        @fragment fn main(@location(0) v: vec2f) {
            let scaled = 2 * v + v.x;
            let doubled = mat2x2(v, v) + mat2x2(v, v);
        }""",
    "split_composites": """
        struct Padded { a: f32, m: mat2x3f, many: array<u32, 8> }
        @group(0) @binding(0) var<storage, read_write> both: array<Padded, 2>;
        @fragment fn main() { both[0] = both[1]; }""",
    "constant_vectors": """
        @fragment fn main() -> @location(0) vec4f { let c = vec3f(0.5); return vec4f(c, 1); }""",
    "byte_buffers": """
        @group(0) @binding(0) var<uniform> tight: array<f32, 5>;
        @group(0) @binding(2) var<storage, read_write> bytes: buffer<64>;
        @fragment fn main() { *bufferView<vec2f>(&bytes, 8) = vec2(tight[1], tight[4]); }""",
}


def lowered(name):
    is_native = name in ("bit_functions", "ray_queries", "robust_matrices")
    program = tint_py.load(SHADERS[name], dialect="wgpu" if is_native else "webgpu")
    checked = program._checked
    return lower(Pipeline(checked, {}), checked.entry_points, 10_000), program._sources


@pytest.mark.parametrize("name", RUNNERS)
def test_transform(name):
    shader, _ = lowered(name)
    before = print_shader(shader)
    if name in MARKS:
        MARKS[name](shader, OPTIONS)
    RUNNERS[name](shader, OPTIONS)
    verify(shader)
    after = print_shader(shader)
    assert after != before
    text = f"// Before\n{before}\n// After\n{after}"
    assert_matches_file(ROOT / "tests" / "transform" / "expected" / f"{name}.txt", text)


MEANING = ["zero_workgroup_memory", "wrap_entry_points"] + [
    name_of(rewrite)
    for rewrite in REWRITES
    if any(".meaning." in each.__module__ for each in rewrite.__mro__)
]


@pytest.mark.parametrize("name", MEANING)
def test_the_writer_refuses_a_shader_that_skipped_a_pass(name):
    def without(rewrites):
        return [rewrite for rewrite in rewrites if name_of(rewrite) != name]

    shader, sources = lowered(name)
    for run in VULKAN.passes:
        if run.__name__ != name:
            run(shader, OPTIONS)
    rewrites = native_rewrites(guarantees.native_needs(shader)) + VULKAN.rewrites([])
    rewrite_shader(shader, OPTIONS, Chain(without(rewrites)))
    with pytest.raises(AssertionError, match=r"no pass has established that [^;]*$"):
        write_module(shader, OPTIONS, sources)
