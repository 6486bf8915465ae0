"""Derivatives, and a `discard` that keeps them alive while it stops every write."""

import numpy as np
import pytest
from render_checks import assert_same, compare, picture, run
from render_scene import COVER, SIDE, Buffer, Dispatch, Draw, Sampler, blank, noise

import tint_py

Y, X = np.mgrid[:SIDE, :SIDE]
# No quad is discarded whole, and the survivors of each are in other corners.
KEPT = (X + 2 * Y) % 3 != 0
HELPERS = f"""{COVER}
    fn pixel(in: Cover) -> vec2u {{ return vec2u(in.position.xy); }}
    fn is_doomed(in: Cover) -> bool {{ return dot(pixel(in), vec2(1, 2)) % 3 == 0; }}
    fn cut(in: Cover) {{ if is_doomed(in) {{ discard; }} }}
"""


def per_pixel(count=1):
    return Buffer(np.zeros((SIDE, SIDE, count), np.uint32))


@pytest.mark.parametrize("precision", ["", "Coarse", "Fine"])
def test_derivatives(device, precision):
    source = f"""{COVER}
        struct Targets {{ @location(0) x: vec4f, @location(1) y: vec4f, @location(2) width: vec4f }}
        @fragment fn fragment_main(in: Cover) -> Targets {{
            let p = in.position.xy;
            let v = vec3(p.x * p.y, p.x * p.x - 3 * p.y, -p.y * p.y);
            return Targets(
                vec4(dpdx{precision}(v), dpdx{precision}(p.x)),
                vec4(dpdy{precision}(v), dpdy{precision}(p.y)),
                vec4(fwidth{precision}(v), fwidth{precision}(p.x - p.y)),
            );
        }}"""
    draw = Draw(source, targets=[blank() for _ in range(3)])
    results = compare(device, draw)
    assert [results[target][0, 5, 5, 3] for target in draw.targets] == [1, 1, 2]
    text = tint_py.compile(source).spvasm  # A driver may treat the three precisions alike.
    assert all(text.count(f"Op{name}{precision} ") == 2 for name in ("DPdx", "DPdy", "Fwidth"))


@pytest.mark.parametrize(
    "statement",
    [
        "if is_doomed(in) { discard; }",
        "cut(in);",
        "switch u32(is_doomed(in)) { case 1 { discard; } default {} }",
        "for (var i = 0; i < 2; i++) { if i == 1 && is_doomed(in) { discard; } }",
        "loop { continuing { cut(in); break if true; } }",
    ],
)
def test_derivatives_outlive_discard(device, statement):
    source = f"""{HELPERS}
        @fragment fn fragment_main(in: Cover) -> @location(0) vec4f {{
            var product = 0.0;
            {statement}
            product = in.position.x * in.position.y;
            return vec4(dpdxFine(product), dpdyFine(product), 0, 1);
        }}"""
    draw = Draw(source)
    expected = np.stack(np.broadcast_arrays(Y + 0.5, X + 0.5, 0, 1), -1) * KEPT[..., None]
    assert_same(run(device, draw)[draw.targets[0]][0], expected)


def test_mip_selection_outlives_discard(device):
    source = f"""{HELPERS}
        @group(0) @binding(0) var image: texture_2d<f32>;
        @group(0) @binding(1) var linear: sampler;
        @fragment fn fragment_main(in: Cover) -> @location(0) vec4f {{
            cut(in);
            return textureSample(image, linear, in.uv * in.uv * 3);
        }}"""
    draw = Draw(source, groups=[[noise("rgba8unorm", (16, 16, 1), levels=4), Sampler()]])
    cut_last = {
        "cut(in);": "",
        "return textureSample(image, linear, in.uv * in.uv * 3);": (
            "let texel = textureSample(image, linear, in.uv * in.uv * 3); cut(in); return texel;"
        ),
    }
    assert_same(picture(device, draw, for_wgpu=cut_last).any(axis=-1), KEPT)


def test_the_invocation_is_killed_only_as_it_ends():
    # Lavapipe goes on running a killed invocation, so its derivatives prove nothing.
    source = f"""{HELPERS}
        @fragment fn fragment_main(in: Cover) -> @location(0) f32 {{
            cut(in);
            if in.uv.x > 0.5 {{ discard; }}
            return dpdx(in.uv.x);
        }}"""
    module = tint_py.compile(source, entry_point="fragment_main")
    wrapper = module.spvasm.partition("%fragment_main = OpFunction")[2]
    assert module.spvasm.count("OpKill") == 1
    assert wrapper.index("OpFunctionCall") < wrapper.index("OpKill")
    assert module.capabilities == ["Shader"]


def test_discard_stops_stores(device):
    source = f"""{HELPERS}
        struct Pair {{ first: u32, second: array<u32, 2> }}
        struct Cell {{ before: u32, after: u32, sum: u32, passed: u32, part: vec3u, pair: Pair }}
        @group(0) @binding(0) var<storage, read_write> cells: array<Cell>;
        var<private> seven: u32;
        fn put(place: ptr<storage, u32, read_write>) {{ *place = seven; }}
        @fragment fn fragment_main(in: Cover) -> @location(0) vec4f {{
            let cell = &cells[pixel(in).y * {SIDE} + pixel(in).x];
            cell.before = 1;
            cut(in);
            seven = 7;
            cell.after = 2;
            cell.sum += 3;
            cell.sum++;
            put(&cell.passed);
            cell.part.zx = vec2(5, 6);
            cell.part[cell.before] = 8;
            cell.pair = Pair(9, array(10, 11));
            return vec4(1);
        }}"""
    cells = per_pixel(12)
    draw = Draw(source, groups=[[cells]])
    results = compare(
        device,
        draw,
        for_wgpu={
            "cell.part.zx = vec2(5, 6);": "cell.part.z = 5; cell.part.x = 6;",
            "put(&cell.passed);": "cell.passed = seven;",
            "fn put(place: ptr<storage, u32, read_write>) { *place = seven; }": "",
        },
    )
    expected = np.where(KEPT[..., None], [1, 2, 4, 7, 6, 8, 5, 9, 10, 11, 0, 0], [1] + [0] * 11)
    assert_same(results[cells], expected)


def test_discard_stops_atomics(device):
    updates = ["Add", "Sub", "Max", "Min", "And", "Or", "Xor", "Exchange", "Store"]
    calls = "".join(
        f"atomic{name}(&cell[{i}], {3 if name == 'Min' else 9});" for i, name in enumerate(updates)
    )
    source = f"""{HELPERS}
        @group(0) @binding(0) var<storage, read_write> cells: array<array<atomic<u32>, 10>>;
        @fragment fn fragment_main(in: Cover) -> @location(0) vec4f {{
            let cell = &cells[pixel(in).y * {SIDE} + pixel(in).x];
            cut(in);
            {calls}
            let swap = atomicCompareExchangeWeak(&cell[9], 5, 9);
            let sum = atomicAdd(&cell[0], 1) + atomicAdd(&cell[0], 1);
            return vec4f(vec4(swap.old_value, u32(swap.exchanged), sum, atomicLoad(&cell[0])));
        }}"""
    cells = Buffer(np.full((SIDE, SIDE, 10), 5, np.uint32))
    draw = Draw(source, groups=[[cells]])
    results = compare(device, draw)
    assert_same(results[cells] != 5, np.broadcast_to(KEPT[..., None], cells.data.shape))
    assert results[draw.targets[0]][0, 0, 1].tolist() == [5, 1, 29, 16]


def test_a_discarded_invocation_does_not_retry_an_exchange(device):
    # The usual retry loop has no limit, and would hang if the skipped exchange were to fail.
    source = f"""{HELPERS}
        @group(0) @binding(0) var<storage, read_write> cells: array<atomic<u32>>;
        @fragment fn fragment_main(in: Cover) -> @location(0) vec4f {{
            let cell = &cells[pixel(in).y * {SIDE} + pixel(in).x];
            cut(in);
            var failures = 0.0;
            while failures < 100 && !atomicCompareExchangeWeak(cell, 0, 1).exchanged {{
                failures += 1;
            }}
            return vec4(fwidthFine(failures), 0, 0, 1);
        }}"""
    cells = per_pixel()
    draw = Draw("diagnostic(off, derivative_uniformity);" + source, groups=[[cells]])
    results = run(device, draw)
    assert_same(results[cells][..., 0], KEPT)
    assert_same(results[draw.targets[0]][0], KEPT[..., None] * [0, 0, 0, 1])


def test_discard_stops_stores_through_a_buffer_view(device):
    source = f"""{HELPERS}
        @group(0) @binding(0) var<storage, read_write> bytes: buffer;
        @fragment fn fragment_main(in: Cover) -> @location(0) vec4f {{
            cut(in);
            *bufferView<vec2u>(&bytes, 8 * (pixel(in).y * {SIDE} + pixel(in).x)) = vec2(3, 4);
            return vec4(1);
        }}"""
    cells = per_pixel(2)
    assert_same(run(device, Draw(source, groups=[[cells]]))[cells], KEPT[..., None] * [3, 4])


def test_discard_stops_texture_stores_depth_and_color(device):
    source = f"""{HELPERS}
        @group(0) @binding(0) var image: texture_storage_2d<r32uint, write>;
        @fragment fn fragment_main(in: Cover) -> @location(0) vec4f {{
            cut(in);
            textureStore(image, pixel(in), vec4(7));
            return vec4(1);
        }}"""
    image = blank("r32uint", is_storage=True)
    draw = Draw(source, groups=[[image]], depth=blank("depth32float"))
    results = compare(device, draw)
    assert_same(results[image][0, ..., 0], KEPT * 7)
    assert_same(results[draw.depth][0, ..., 0], np.where(KEPT, 0.5, 1))
    assert_same(results[draw.targets[0]][0, ..., 0], KEPT)


@pytest.mark.parametrize("body", ["discard;", "if true { discard; return; } else { return; }"])
def test_discard_in_an_entry_point_with_no_inputs_or_outputs(device, body):
    def depths(body):
        source = f"{COVER} @fragment fn fragment_main() {{ {body} }}"
        draw = Draw(source, targets=[], depth=blank("depth32float"))
        return np.unique(run(device, draw)[draw.depth]).tolist()

    assert (depths(""), depths(body)) == ([0.5], [1])


def test_a_function_shared_with_a_discarding_shader_still_writes(device):
    source = """
        @group(0) @binding(0) var<storage, read_write> flag: u32;
        fn raise() { flag = 1; }
        @fragment fn fragment_main() { discard; raise(); }
        @compute @workgroup_size(1) fn main() { raise(); }"""
    flag = Buffer(np.zeros(1, np.uint32))
    assert run(device, Dispatch(source, groups=[[flag]]))[flag].tolist() == [1]
