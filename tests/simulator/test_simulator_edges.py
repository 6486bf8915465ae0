"""Where the simulator meets a caller's numbers and a device's rules."""

import tracemalloc

import numpy as np
import pytest
from simulated import findings, kernel

import tint_py
from tint_py.simulator.executing import dispatch

pytestmark = pytest.mark.filterwarnings("error", "ignore::tint_py.RunWarning")

WRITTEN = "@group(0) @binding(1) var<storage, read_write>"
READ = "@group(0) @binding(2) var<storage>"
WIDE = 14695981039346656037


def codes(body, declarations="", size=4, bindings=None, **keywords):
    given = {"data": np.zeros(1 << 16, "u4"), **(bindings or {})}
    return [each.code for each in findings(kernel(body, size, declarations), given, **keywords)]


def test_a_list_of_wide_integers_is_not_rounded():
    source = f"""{READ} a: array<u64>; {WRITTEN} o: array<u64>;
        fn same(x: u64) -> u64 {{ return x; }}
        @compute @workgroup_size(1) fn main() {{ o[0] = a[0]; o[1] = a[1]; }}"""
    program, o = tint_py.load(source, dialect="wgpu"), np.zeros(2, "u8")
    program.run({"a": [WIDE, 1], "o": o})
    assert o.tolist() == [WIDE, 1]
    assert program.call("same", [[WIDE], [2.0]]).tolist() == [[WIDE], [2]]
    for bad in ([WIDE, -1], [WIDE, 0.5], [2**64], [float("nan")]):
        with pytest.raises(ValueError, match="which is no 'u64'"):
            program.call("same", bad)


@pytest.mark.parametrize(
    ("declared", "array", "given"),
    [
        ("a: array<f16>;", "a", np.ones(3, "f2")),
        ("a: S; struct S { v: vec4f, b: array<f32> }", "a.b", np.ones(5, "f4")),
        ("a: S; struct S { v: vec4f, b: array<f32> }", "a.b", {"v": np.ones(4), "b": np.ones(1)}),
    ],
)
def test_an_array_is_as_long_as_a_device_has_it(declared, array, given):
    body = f"data[0] = arrayLength(&{array}); {array}[0] = 7;"
    data = np.zeros(1, "u4")
    tint_py.load(kernel(body, 1, f"enable f16; {WRITTEN} {declared}")).run(
        {"data": data, "a": given}
    )
    assert data.tolist() == [4]
    assert 7 in (given["b"] if isinstance(given, dict) else given)


ATOMICS = f"{WRITTEN} c: array<atomic<u32>>;"


def atomic_codes(body, size=4, **keywords):
    return codes(body, ATOMICS, size, {"c": np.zeros(1024, "u4")}, **keywords)


@pytest.mark.parametrize("lanes", [64, 1 << 15])
@pytest.mark.parametrize(
    "body",
    [
        "atomicAdd(&c[0], 1); while atomicLoad(&c[0]) < 512 {}",
        "atomicAdd(&c[0], 1); while atomicOr(&c[0], 0) < 512 {}",
        "atomicStore(&c[g], 1); if g == 5 { while atomicLoad(&c[6]) == 0 {} }",
        "if g == 511 { atomicStore(&c[0], 1); } while atomicLoad(&c[0]) == 0 {}",
    ],
)
def test_no_workgroup_may_wait_for_a_later_one(monkeypatch, body, lanes):
    monkeypatch.setattr(dispatch, "BATCH_LANES", lanes)
    assert "work" in atomic_codes(f"let g = i / 4; if local == 0 {{ {body} }}", workgroups=512)


@pytest.mark.parametrize(
    "body",
    [
        "if g > 0 { while atomicLoad(&c[g - 1]) == 0 {} } atomicStore(&c[g], 1);",
        "atomicStore(&c[g], 1); for (var n = 0; n < 300 && atomicLoad(&c[g + 1]) == 0; n++) {}",
        "loop { let n = atomicLoad(&c[0]);"
        "if atomicCompareExchangeWeak(&c[0], n, n + 2).exchanged { break; } }",
    ],
)
def test_a_wait_that_ends_is_no_finding(body):
    assert atomic_codes(f"let g = i / 4; if local == 0 {{ {body} }}", workgroups=16) == []


@pytest.mark.parametrize(
    "read",
    ["atomicLoad(&c[0])", "atomicExchange(&c[0], 0)", "atomicAdd(&c[0], 0)", "atomicAnd(&c[0], 0)"],
)
def test_any_read_of_a_total_needs_a_barrier(read):
    body = f"atomicAdd(&c[0], 1); BARRIER if local == 0 {{ data[0] = {read}; }}"
    assert atomic_codes(body.replace("BARRIER", ""), 64) == ["order"]
    assert atomic_codes(body.replace("BARRIER", "storageBarrier();"), 64) == []


@pytest.mark.parametrize("function", ["atomicMin", "atomicMax"])
def test_a_relaxation_is_no_fault_of_order(function):
    body, c = f"{function}(&c[i + 1], atomicLoad(&c[i]) + 1);", np.full(1024, 1000, "u4")
    c[0] = 0
    assert codes(body, ATOMICS, 64, {"c": c}, workgroups=4) == []


def float_codes(expression, *numbers):
    body = f"data[0] = bitcast<u32>(f32({expression}));"
    return codes(body, f"enable f16; {READ} a: array<f32>;", 1, {"a": np.float32(numbers)})


@pytest.mark.parametrize(
    ("expression", "number"),
    [
        ("exp(a[0] - a[0])", -np.inf),
        ("a[0] * 0", np.inf),
        ("normalize(vec3(f16(a[0]), 0, 0)).x", 300),
        ("faceForward(vec2f(1), vec2(a[0]), vec2(a[0])).x", 1e30),
        ("smoothstep(a[0], a[0], 2)", 1),
        ("pack2x16float(vec2(a[0]))", 1e5),
        ("f16(a[0])", 1e5),
        ("pow(a[0], a[0])", 0),
        ("atan2(a[0], a[0])", 0),
        ("clamp(0, a[0], -a[0])", 1),
        ("select(vec2f(), 1 / vec2(a[0], 1), vec2(true, false)).x", 0),
    ],
)
def test_an_open_float_is_a_warning(expression, number):
    assert float_codes(expression, number) == ["nan"]


@pytest.mark.parametrize(
    "expression",
    [
        "select(0., 1 / a[0], a[0] > 0)",
        "length(select(vec2f(), 1 / vec2(a[0], 1), vec2(a[0], 1) > vec2(0)))",
        "select(1, pow(a[0], a[0]), a[0] > 0)",
        "pow(a[0], 2) + atan2(a[0], 1)",
    ],
)
def test_an_open_float_that_is_dropped_is_none(expression):
    assert float_codes(expression, 0) == []


@pytest.mark.parametrize(("number", "expected"), [(1e5, ["nan"]), (1e4, [])])
def test_a_texel_too_large_for_its_format(number, expected):
    texture = "@group(0) @binding(1) var t: texture_storage_2d<rgba16float, write>;"
    body = f"textureStore(t, vec2(0), vec4({number}));"
    assert codes(body, texture, 1, {"t": np.zeros((1, 1, 4), "f2")}) == expected


def test_a_devices_limits():
    assert codes("data[i] = 1;", size=2048) == ["limits", "limits"]  # In x, and in all.
    assert codes("data[i] = big[i];", "var<workgroup> big: array<u32, 20000>;") == ["limits"]
    roomy = {"maxComputeInvocationsPerWorkgroup": 1024, "maxComputeWorkgroupSizeX": 1024}
    assert codes("data[i] = 1;", size=1024, limits=roomy) == []
    with pytest.raises(tint_py.RunError, match="2048 invocations, but"):
        tint_py.load(kernel("", 2048)).run(limits=roomy)


def test_the_text_of_a_race_has_both_places():
    with pytest.raises(tint_py.RunError) as failure:
        source = kernel("let x = data[0];\ndata[i] = x + 1;")
        tint_py.load(source).run({"data": np.zeros(8, "u4")})
    for part in (":4:21: note:", "let x = data[0];", ":5:1: error:", "data[i] = x + 1;"):
        assert part in str(failure.value)


COLOURED = """struct V { @builtin(position) at: vec4f, @location(0) %s c: vec4f }
    @vertex fn v(@builtin(vertex_index) i: u32, @location(0) c: vec4f) -> V {
        return V(vec4(f32(i / 2) * 4 - 1, f32(i %% 2) * 4 - 1, 0, 1), c); }
    @fragment fn f(@location(0) %s c: vec4f) -> @location(0) vec4f { return c; }"""


def test_bytes_are_normalised_in_a_vertex_as_in_a_texture():
    vertices = {"c": np.full((3, 4), 51, "u1")}
    frame = tint_py.load(COLOURED % ("", "")).draw(size=(1, 1), vertices=vertices)
    np.testing.assert_allclose(frame.color, 0.2, 1e-6)


@pytest.mark.parametrize(
    ("given", "taken", "fits"),
    [
        ("perspective, centroid", "perspective, center", False),
        ("flat", "flat, either", False),
        ("flat", "flat, first", True),
    ],
)
def test_stages_must_sample_alike(given, taken, fits):
    program = tint_py.load(COLOURED % (f"@interpolate({given})", f"@interpolate({taken})"))
    try:
        program.draw(size=(1, 1), vertices={"c": np.ones((3, 4))})
    except tint_py.CompileError:
        assert not fits
    else:
        assert fits


SAMPLES = """@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
    fn sample() -> vec4f { return textureSampleLevel(t, s, vec2(0), 0); }"""


@pytest.mark.parametrize(
    "sampler", [{"lod_min_clamp": 2, "lod_max_clamp": 1}, {"lod_min_clamp": -1}]
)
def test_a_samplers_levels_must_be_in_order(sampler):
    with pytest.raises(ValueError, match="lod_min_clamp <= lod_max_clamp"):
        tint_py.load(SAMPLES).call("sample", bindings={"t": np.ones((1, 1)), "s": sampler})


@pytest.mark.parametrize(("dtype", "number"), [(">f4", 0.2), (">u2", 13107)])
def test_a_big_endian_texture(dtype, number):
    bindings = {"t": np.full((1, 1), number, dtype), "s": {}}
    assert tint_py.load(SAMPLES).call("sample", bindings=bindings)[0] == np.float32(0.2)


def test_many_bindings_are_not_compared_in_pairs(monkeypatch):
    source = f"""struct E {{ n: u32 }} {WRITTEN} all: binding_array<E>;
        @compute @workgroup_size(1) fn main() {{ all[7].n = 1; }}"""
    program, memory, compared = tint_py.load(source, dialect="wgpu"), np.zeros(2000, "u4"), []
    shares_memory = np.shares_memory
    monkeypatch.setattr(
        np, "shares_memory", lambda *pair: compared.append(1) or shares_memory(*pair)
    )
    program.run({"all": [memory[i : i + 1] for i in range(2000)]})
    assert memory.nonzero()[0].tolist() == [7] and len(compared) < 2000
    with pytest.raises(ValueError, match=r"'all\[0\]' and 'all\[2\]' share memory"):
        program.run({"all": [memory[::-5], memory[:2], memory[4:5]]})


def test_saving_a_frame_takes_less_than_the_frame(tmp_path):
    frame = tint_py.load("@fragment fn f() -> @location(0) vec4f { return vec4(.5); }").draw(
        size=(1, 1)
    )
    frame.colors[0] = np.zeros((2048, 4096, 4), "f4")
    tracemalloc.start()
    frame.save(tmp_path / "a.png")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < frame.color.nbytes
