"""Each pass by itself. tests/transforms/NAME.txt holds the IR before and after it."""

import pytest
from support import ROOT, assert_matches_file, checked

from tint_py.core.options import Options
from tint_py.ir.printer import print_shader
from tint_py.ir.verifier import verify
from tint_py.lower.shader import lower
from tint_py.resolver.pipeline import Pipeline
from tint_py.transform.passes import PASSES, REWRITES
from tint_py.transform.rewriter import Chain, rewrite_shader


def alone(rewrite):
    return lambda shader, options: rewrite_shader(shader, options, Chain([rewrite]))


RUNNERS = dict(PASSES[:-1]) | {r.__module__.rpartition(".")[2]: alone(r) for r in REWRITES}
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
            let saturated = i32(x);
            let one_or_zero = f32(bool(x));
        }""",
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


@pytest.mark.parametrize("name", RUNNERS)
def test_transform(name):
    program = checked(SHADERS[name])
    shader = lower(Pipeline(program, {}), program.entry_points, len(SHADERS[name]))
    before = print_shader(shader)
    RUNNERS[name](shader, OPTIONS)
    verify(shader)
    after = print_shader(shader)
    assert after != before
    text = f"// Before\n{before}\n// After\n{after}"
    assert_matches_file(ROOT / "tests" / "transforms" / f"{name}.txt", text)
