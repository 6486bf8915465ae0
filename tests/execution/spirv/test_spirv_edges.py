"""Modules that lean on what WGSL says differently. Each runs as it is, and as its translation."""

import re

import numpy as np
import pytest
import render_wgpu
from command_line import call
from spirv_jobs import Job, drawing, run, translated, zeros
from spirv_shaders import glsl, module_of, optimised, refusal, wgsl_of

import tint_py

BUFFERS = """layout(binding = 0) buffer O { uint o[]; };
    layout(binding = 1) readonly buffer A { float a[]; };
    #define l gl_LocalInvocationIndex
"""
MODEL = "#pragma use_vulkan_memory_model\n"
SCOPES = "KHR_memory_scope_semantics"


def kernel(declarations, body, size=1, **options):
    text = f"{BUFFERS}layout(local_size_x = {size}) in;\n{declarations}\nvoid main() {{ {body} }}"
    return glsl(text, "comp", **options)


def written(device, module, a=(0,)):
    with device.scope():
        buffers = [device.buffer(array) for array in (np.zeros(16, "u4"), np.float32(a))]
        device.dispatch(module, buffers, (1, 1, 1), b"")
        return buffers[0].read().tolist()


def agreed(device, module, a=(0,), dialect="webgpu"):
    """What the module writes, once its translation has done the same as WGSL in wgpu."""
    text, expected = wgsl_of(module, dialect=dialect), written(device, module, a)
    assert written(device, tint_py.compile(text).spirv, a) == expected, text
    gpu, o = render_wgpu.open_device(), np.zeros(16, "u4")
    stage = {"module": gpu.create_shader_module(code=text), "entry_point": "main"}
    pipeline, commands = (
        gpu.create_compute_pipeline(layout="auto", compute=stage),
        gpu.create_command_encoder(),
    )
    arrays = [o, np.float32(a)][: 1 + (re.search(r"\ba(\.inner)?\[", text) is not None)]
    buffers = [gpu.create_buffer_with_data(data=each, usage="STORAGE|COPY_SRC") for each in arrays]
    entries = [{"binding": at, "resource": buffer} for at, buffer in enumerate(buffers)]
    encoder = commands.begin_compute_pass()
    encoder.set_pipeline(pipeline)
    layout = pipeline.get_bind_group_layout(0)
    encoder.set_bind_group(0, gpu.create_bind_group(layout=layout, entries=entries))
    encoder.dispatch_workgroups(1)
    encoder.end()
    gpu.queue.submit([commands.finish()])
    assert np.frombuffer(gpu.queue.read_buffer(buffers[0]), "u4").tolist() == expected, text
    return expected


def test_an_out_parameter_after_its_copies_are_propagated(device):
    module = kernel("void f(out int x) { x = 7; }", "int x = 1; f(x); o[0] = x;")
    assert agreed(device, optimised(module, "--ssa-rewrite"))[0] == 7


@pytest.mark.parametrize("n", [0, 4, 31, -1, -(2**31)])
@pytest.mark.parametrize(
    "body",
    [
        "if (N >= 0) o[0] = ~0u << N;",
        "if (N > 0) o[0] = 12 / N + 13 % N;",
        "o[0] = Q;",
        "if (N >= 0) o[0] = 1 << N; if (N >= 0) o[1] = -8 >> N;",
        "if (N != -1 && N != 0) o[0] = int(0x80000000) / N;",
        "o[0] = uint(isinf(float(N) * 1e30 * 1e30));",
    ],
)
def test_every_value_of_a_specialisation_constant(device, body, n):
    constants = "layout(constant_id = 0) const int N = 1; const uint Q = N != 0 ? 12 / N : 7;"
    module = kernel(constants, body)
    ours = tint_py.compile(wgsl_of(module), overrides={0: n}).spirv
    theirs = optimised(module, f"--set-spec-const-default-value=0:{n}")
    assert written(device, ours) == written(device, theirs)


def test_a_nan_is_unequal(device):
    body = "o[0] = uint(a[0] != a[0]); o[1] = uint(!(a[0] == a[1])); o[2] = uint(bool(a[0]));"
    assert agreed(device, kernel("", body), [np.nan, 1])[:3] == [1, 1, 1]


def test_a_minimum_that_passes_over_a_nan(device):
    source = """@group(0) @binding(0) var<storage, read_write> o: array<u32>;
        @group(0) @binding(1) var<storage> a: array<f32>; @compute @workgroup_size(1) fn main() {
        o[0] = u32(min(a[0], a[1]) + max(a[1], a[0]) + clamp(a[0], 1, 2)); }"""
    module = tint_py.compile(source, disable_robustness=True).spirv
    assert agreed(device, module, [np.nan, 3])[0] == 7
    assert "nmin" not in wgsl_of(module, relax=["nan"])


@pytest.mark.parametrize("dialect", ["webgpu", "wgpu"])
@pytest.mark.parametrize("more", ["", "atomicAdd(o[15], 1);"])
def test_a_fence_that_only_some_invocations_reach(device, dialect, more):
    body = f"""if (l == 0) s = 1; barrier();
        if (l == 14) {{ s += 1; {more} memoryBarrierShared(); }} barrier(); if (l < 15) o[l] = s;"""
    assert agreed(device, kernel("shared uint s;", body, 16), dialect=dialect)[:15] == [2] * 15


def test_such_a_fence_gives_its_memory_to_the_barriers():
    body = "if (l == 0) { o[0] = 1; memoryBarrierBuffer(); } barrier(); o[l + 1] = o[0];"
    assert "storageBarrier" in wgsl_of(kernel("", body, 4))


@pytest.mark.parametrize("dialect", ["webgpu", "wgpu"])
def test_such_a_fence_before_an_atomic_is_refused(dialect):
    body = "if (l == 0) { s = 1; memoryBarrierShared(); atomicAdd(flag, 1); } o[l] = s;"
    module = kernel("shared uint s, flag;", body, 4)
    assert "--relax fences" in refusal(module, dialect=dialect)
    assert "Barrier" not in wgsl_of(module, dialect=dialect, relax=["fences"])


@pytest.mark.parametrize("wait", ["", "barrier();"])
@pytest.mark.parametrize("model", ["", MODEL])
def test_data_between_workgroups(model, wait):
    body = f"""data[gl_WorkGroupID.x] = 1; memoryBarrierBuffer(); {wait}
        uint n = atomicAdd(o[0], 1); memoryBarrierBuffer(); {wait} o[n + 1] = data[0];"""
    declarations = model + "layout(binding = 2) coherent buffer D { uint data[]; };"
    module = kernel(declarations, body, extensions=SCOPES)
    assert "one workgroup against another" in refusal(module)
    if wait:
        assert "@coherent" in wgsl_of(module, dialect="wgpu")
    else:
        assert "one workgroup against another" in refusal(module, dialect="wgpu")


@pytest.mark.parametrize("model", ["", MODEL])
def test_volatile_memory(model):
    image = model + "layout(binding = 2, r32ui) volatile uniform uimage2D t;"
    read = "o[0] = imageLoad(t, ivec2(0)).x;"
    assert "textureLoad" in wgsl_of(kernel(image, read, extensions=SCOPES))
    both = kernel(image, read + "imageStore(t, ivec2(1), uvec4(1));", extensions=SCOPES)
    assert "--relax volatile" in refusal(both)
    buffer = model + "layout(binding = 2) volatile buffer V { uint v; };"
    module = kernel(buffer, "v += 1;", extensions=SCOPES)
    assert "--relax volatile" in refusal(module)
    assert "@volatile" in wgsl_of(module, dialect="wgpu")


def test_precise_arithmetic():
    module = kernel("", "precise float x = a[0] * a[1] + a[2]; o[0] = uint(x);")
    assert "--relax precise" in refusal(module)
    assert "a[0] * a[1] + a[2]" in wgsl_of(module, relax="precise")
    with pytest.raises(ValueError, match="relax takes"):
        tint_py.load(module, relax=["exact"])


@pytest.mark.parametrize("target", ["o[0]", "s"])
def test_compare_exchange_needs_nothing_that_wgpu_lacks(device, target):
    body = f"atomicExchange({target}, 5); o[1] = atomicCompSwap({target}, 4, 6);"
    body += f"o[2] = atomicCompSwap({target}, 5, 7); o[3] = atomicOr({target}, 0);"
    assert agreed(device, kernel("shared uint s;", body))[1:4] == [5, 5, 7]


def fragment(body, **options):
    declarations = "layout(binding = 0) buffer O { uint o[]; }; layout(location = 0) out vec4 c;"
    return glsl(f"{declarations} void main() {{ c = vec4(1); {body} }}", **options)


def drawn_by_both(device, module):
    job, modules = Job([], [zeros(4, "u4")], drawing()), [module_of("cover.vert"), module]
    theirs, ours = (
        run(device, job, modules, job.resources),
        run(device, job, *translated(job, modules)),
    )
    assert ours[job.resources[0]].tolist() == theirs[job.resources[0]].tolist()
    return theirs[job.resources[0]].tolist()


@pytest.mark.parametrize("leave", ["discard", "demote"])
def test_a_helper_invocation_leaves_a_retry_loop(device, leave):
    body = f"if (gl_FragCoord.x < 3) {leave}; atomicCompSwap(o[0], 0u, 2u);"
    module = fragment(body, extensions="EXT_demote_to_helper_invocation")
    assert "|| discarded" in wgsl_of(module)
    if leave == "discard":
        assert drawn_by_both(device, module)[0] == 2


def test_discarded_invocations_are_not_counted(device):
    body = "if (int(gl_FragCoord.x) % 2 == 0) discard; atomicMax(o[0], subgroupAdd(1u));"
    assert drawn_by_both(device, fragment(body, extensions="KHR_shader_subgroup_arithmetic"))[0]


def test_a_fence_in_a_fragment_shader(device):
    assert drawn_by_both(device, fragment("o[1] = 3; memoryBarrier(); o[2] = 4;")) == [0, 3, 4, 0]


def test_the_position_of_a_sample():
    assert "sample_index" in wgsl_of(
        fragment("c.xyz = ivec3(ivec2(gl_FragCoord.xy), gl_SampleID);")
    )
    module = fragment("c.xy = gl_FragCoord.xy * gl_SampleID;")
    assert "--relax sample-position" in refusal(module)
    assert "sample_index" in wgsl_of(module, relax=["sample-position"])


def test_a_module_under_another_name(tmp_path):
    (path := tmp_path / "a.bin").write_bytes(fragment("c.xy = gl_FragCoord.xy * gl_SampleID;"))
    assert "--input-format spirv" in call(f"{path}", 1).stderr
    assert b"@fragment" in call(f"{path} -if spirv -f wgsl --relax sample-position,nan").stdout
