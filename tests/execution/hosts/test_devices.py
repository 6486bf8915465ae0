"""`device=`, and what lavapipe makes of the kernels that the simulator finds fault with."""

import contextlib
import subprocess
import sys

import numpy as np
import order_kernels
import pytest
import render_wgpu
from simulated import kernel
from support import EXAMPLES

import tint_py
from tint_py.core.typesystem.texel_formats import FORMATS, TEXEL_FORMATS
from tint_py.simulator.resources.formats import TexelCodec

pytestmark = pytest.mark.filterwarnings("ignore::tint_py.RunWarning")


@pytest.fixture(autouse=True)
def lavapipe():
    return render_wgpu.open_device()


def on_both(source, make, **keywords):
    program, ours, theirs = tint_py.load(source), make(), make()
    with contextlib.suppress(tint_py.RunError):
        program.run(ours, **keywords)
    assert program.run(theirs, device="auto", **keywords).warnings == []
    return ours, theirs


def order_arrays():
    return {"out": np.zeros(256, "u4"), "g": np.zeros(600, "u4")}


# Lavapipe's threads decide the order of workgroups, so those kernels go wrong only now and then.
@pytest.mark.parametrize(
    "name", [n for n, (*_, remedy) in order_kernels.WRONG.items() if "workgroupBarrier" in remedy]
)
def test_a_missing_barrier_misbehaves_on_lavapipe(name):
    source = order_kernels.source(order_kernels.WRONG[name][0])
    ours, theirs = on_both(source, order_arrays, workgroups=4)
    assert any(sorted(ours[key]) != sorted(theirs[key]) for key in ours)


def test_a_total_across_workgroups_misbehaves_on_lavapipe():
    source = order_kernels.source(order_kernels.WRONG["total across workgroups"][0])
    ours, theirs = on_both(source, order_arrays, workgroups=4)
    assert theirs["out"].min() < ours["out"].min() == 256


@pytest.mark.parametrize("name", ["append", "histogram", "decoupled look-back", "hash set"])
def test_a_right_kernel_agrees(name):
    """A compare-exchange must go as WGSL, or it would abort this process."""
    ours, theirs = on_both(
        order_kernels.source(order_kernels.RIGHT[name]), order_arrays, workgroups=4
    )
    for key in ours:
        assert sorted(ours[key]) == sorted(theirs[key])


def test_a_reduction_that_shuffles_by_16_misbehaves_on_lavapipe():
    body = """var sum = 1u; for (var d = 16u; d > 0; d /= 2) { sum += subgroupShuffleDown(sum, d); }
        data[i] = sum;"""
    source = kernel(body, 32, "enable subgroups;")
    ours, theirs = on_both(source, lambda: {"data": np.zeros(32, "u4")})
    assert theirs["data"][0] < ours["data"][0] == 32
    at_its_size = np.zeros(32, "u4")
    size = int(theirs["data"][0])
    tint_py.load(source).run({"data": at_its_size}, subgroup_size=size, ignore=["undefined"])
    assert at_its_size.tolist() == theirs["data"].tolist()


def test_the_same_bindings():
    source = """enable f16; override gain = 1.0; struct Body { at: vec3f, mass: f16 }
        @group(0) @binding(3) var<storage, read_write> bodies: array<Body>;
        @group(2) @binding(0) var<uniform> turn: mat3x3f;
        @group(2) @binding(1) var image: texture_2d<f32>;
        @group(2) @binding(2) var bilinear: sampler;
        var<immediate> step: vec2f;
        @compute @workgroup_size(1) fn other() {}
        @compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u) {
            let color = textureSampleLevel(image, bilinear, step * f32(id.x), 0);
            bodies[id.x] = Body(turn * bodies[id.x].at * gain + color.rgb, f16(color.a));
            storageBarrier();
        }"""

    def make():
        random = np.random.default_rng(0)
        return {
            "bodies": {"at": random.random((4, 3)), "mass": np.zeros(4)},
            "turn": random.random((3, 3)),
            "image": random.random((4, 4, 3)),
            "bilinear": {"filter": "linear"},
            "step": [0.25, 0.125],
        }

    ours, theirs = on_both(source, make, workgroups=2, entry_point="main", overrides={"gain": 2})
    np.testing.assert_allclose(ours["bodies"]["at"], theirs["bodies"]["at"], atol=1e-3)
    assert theirs["bodies"]["mass"].tolist() == [1] * 4


@pytest.mark.parametrize("format", TEXEL_FORMATS[::5] + TEXEL_FORMATS[-4:])
@pytest.mark.parametrize("is_raw", [True, False])
def test_storage_textures(format, is_raw):
    kind, layout = FORMATS[format].kind, TexelCodec(format)
    source = f"""@group(0) @binding(0) var image: texture_storage_2d<{format}, write>;
        @compute @workgroup_size(3, 2) fn main(@builtin(global_invocation_id) id: vec3u) {{
            textureStore(image, id.xy, vec4<{kind}>(vec4f(vec4(id, 2) + 1) * 0.3125));
        }}"""
    channels, dtype = (layout.stored, layout.dtype) if is_raw else (layout.channels, kind.code)
    ours, theirs = on_both(source, lambda: {"image": np.ones((3, 3, channels), dtype)})
    np.testing.assert_array_equal(ours["image"], theirs["image"])


def test_wgsl_where_wgpu_refuses_the_spirv():
    body = "data[i] = u32(modf(f32(i) * 1.5).whole) + subgroupMax(0u);"
    ours, theirs = on_both(
        kernel(body, 8, "enable subgroups;"), lambda: {"data": np.zeros(8, "u4")}
    )
    assert ours["data"].tolist() == theirs["data"].tolist() == [0, 1, 3, 4, 6, 7, 9, 10]


def test_a_given_device(lavapipe):
    values = np.ones(256, "i8")
    tint_py.load(EXAMPLES / "prefix_sum.wgsl").run({"values": values}, device=lavapipe)
    assert values.tolist() == list(range(1, 257))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            kernel("data[0] = u32(subgroupElect());", 8, "enable subgroups;"),
            "wgpu refuses the shader",
        ),
        (kernel("data[0] = 1;", 4096), "maxComputeInvocationsPerWorkgroup"),
        (kernel("data[0] = 1;", 8, "enable atomic_vec2u_min_max;"), "lacks the feature"),
    ],
)
def test_a_refusal_is_an_error(source, message):
    data = np.zeros(8, "u4")
    with pytest.raises(tint_py.CompileError, match=message):
        tint_py.load(source).run({"data": data}, device="auto")
    assert not data.any()


@pytest.mark.parametrize("keywords", [{"device": "gpu"}, {"device": "auto", "trace": 0}])
def test_bad_keywords(keywords):
    with pytest.raises(ValueError, match="device"):
        tint_py.load(kernel("")).run(**keywords)


def test_the_command_with_and_without_wgpu():
    words = [
        str(EXAMPLES / "prefix_sum.wgsl"),
        "--run",
        "1",
        "--device",
        "--bind",
        "values=zeros:4",
    ]

    def command(prelude):
        script = f"import runpy, sys; {prelude}; runpy.run_module('tint_py', run_name='__main__')"
        return subprocess.run(
            [sys.executable, "-c", script, *words], capture_output=True, text=True
        )

    assert "values: uint32 (4,)" in command("pass").stdout
    failed = command("sys.modules['wgpu'] = None")
    assert failed.returncode == 1
    assert "error: a device needs wgpu: pip install 'tint-py[gpu]'" in failed.stderr


def test_native_features_are_asked_for():
    source = """@group(0) @binding(0) var<storage, read_write> sum: atomic<f32>;
        @group(0) @binding(1) var<storage, read_write> most: atomic<u64>;
        @group(0) @binding(2) var<storage, read_write> thirds: array<f64>;
        @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) l: u32) {
            atomicAdd(&sum, 0.5); atomicMax(&most, u64(l) << 40); thirds[l] = f64(l) / 3;
        }"""
    arrays = {"sum": np.zeros(1, "f4"), "most": np.zeros(1, "u8"), "thirds": np.zeros(4)}
    tint_py.load(source, dialect="wgpu").run(arrays, device="auto")
    assert [each.tolist() for each in arrays.values()] == [[2], [3 << 40], [0, 1 / 3, 2 / 3, 1]]


@pytest.mark.parametrize(
    ("declaration", "use"),
    [
        (
            "@group(0) @binding(0) var t: binding_array<texture_2d<f32>>;",
            "_ = textureNumLevels(t[0]);",
        ),
        ("enable wgpu_ray_query;", "var query: ray_query; rayQueryProceed(&query);"),
        ("enable wgpu_cooperative_matrix;", "var m: coop_mat8x8<f32, A>;"),
    ],
)
def test_what_wgpus_package_lacks_is_refused(declaration, use):
    source = f"{declaration} @compute @workgroup_size(8) fn main() {{ {use} }}"
    with pytest.raises(tint_py.CompileError, match=r"cannot be bound|opens no device|lacks"):
        tint_py.load(source, dialect="wgpu").run(device="auto")


def test_shaders_that_would_end_the_process_or_lose_the_device():
    handles = (
        "@group(1) @binding(0) var t: texture_2d_array<f32>; @group(1) @binding(1) var s: sampler;"
    )
    bindings = {"t": np.arange(2.0).reshape(2, 1, 1), "s": {}, "data": np.zeros(1, "u4")}
    source = kernel("data[0] = u32(textureSampleLevel(t, s, vec2(0.5), 1, 0).r);", 1, handles)
    tint_py.load(source).run(bindings, device="auto")
    assert bindings["data"] == 1
    uniform = """enable f16; struct S { @align(16) m: mat3x2h } var<private> copy: array<S, 4>;
        @group(1) @binding(0) var<uniform> u: array<S, 4>;"""
    with pytest.raises(tint_py.CompileError, match="wgpu refuses the shader as SPIR-V"):
        tint_py.load(kernel("copy = u;", 1, uniform)).run({"u": bytes(64)}, device="auto")


@pytest.mark.parametrize(
    "inputs",
    ["@builtin(workgroup_id) group: vec3u", "@builtin(workgroup_id) group: vec3u, own: Own"],
)
def test_workgroup_memory_starts_as_zero_when_wgpu_gets_wgsl(inputs):
    source = f"""
        struct Own {{ @builtin(local_invocation_index) index: u32 }}
        struct Cell {{ count: atomic<u32>, rows: array<vec2u, 3> }}
        var<workgroup> cells: array<Cell, 5>;
        var<workgroup> plain: u32;
        @group(0) @binding(0) var<storage, read_write> out: array<u32>;
        @compute @workgroup_size(1) fn main({inputs}) {{
            let cell = &cells[out[group.x]];
            cell.rows[2].y += 1;
            plain += 10;
            out[group.x] = atomicCompareExchangeWeak(&cell.count, 0, 7).old_value
                + cell.rows[2].y + plain;
        }}"""
    out = np.full(16, 4, "u4")
    tint_py.load(source).run({"out": out}, workgroups=16, device="auto")
    assert out.tolist() == [11] * 16
