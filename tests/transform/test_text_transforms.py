"""The passes for MSL, HLSL and GLSL. expected/text/NAME.txt has the IR before and after."""

import re

import pytest
from support import ROOT, assert_matches_file

import tint_py
from tint_py.core.options import Options
from tint_py.ir.printer import print_shader
from tint_py.ir.verifier import verify
from tint_py.lower.shader import lower
from tint_py.resolver.pipeline import Pipeline
from tint_py.transform.rewriter import Chain, rewrite_shader
from tint_py.transform.text import direct3d, layouts, metal, opengl

TARGETS = {"msl": [metal.METAL], "hlsl": [direct3d.DIRECT3D], "glsl": opengl.OPENGL.values()}


def name_of(rewrite):
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=3D)", "_", rewrite.__name__).lower()


REWRITES = {
    name_of(rewrite): rewrite
    for targets in TARGETS.values()
    for target in targets
    for rewrite in target.rewrites([])
    if ".text." in rewrite.__module__
}
PASSES = {
    "bind_immediates": layouts.bind_immediates,
    "metal_entry_points": metal.wrap_entry_points,
    "direct3d_entry_points": direct3d.wrap_entry_points,
    "opengl_entry_points": opengl.wrap_entry_points,
    "opengl_es_entry_points": opengl.wrap_entry_points_for_es,
}
# The printed IR cannot show what these do. The expected text does.
for unseen in "trusted_discard", "named_bounds", "constant_tables", "byte_addresses":
    del REWRITES[unseen]

RESOURCE = "@group(0) @binding(0) var"
SAMPLED = f"{RESOURCE} t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;"
VERTEX = """
    struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(linear) shade: f32 }
    @vertex fn main(@builtin(instance_index) i: u32) -> Out { return Out(vec4(f32(i)), 1); }"""


def fragment(body, declarations=""):
    inputs = "@location(0) v: vec2f, @location(1) @interpolate(flat) n: vec2i"
    return f"{declarations} @fragment fn main({inputs}) {{ {body} }}"


SHADERS = {
    "bind_immediates": fragment("_ = gain;", "var<immediate> gain: f32;"),
    **dict.fromkeys([name for name in PASSES if name.endswith("entry_points")], VERTEX),
    "unsigned_until_named": fragment("let sum = n.x + n.y; _ = sum * sum;"),
    "bound_loops_after_tests": fragment("while v.x > 0 {}"),
    "continue_after_switch": fragment(
        "loop { switch n.x { default { if v.x > 0 { continue; } } } break; }"
    ),
    "plain_operands": fragment("_ = v % 2; _ = 1 + n; _ = mix(v, v, v.x);"),
    "split_padded_composites": fragment(
        "both[0] = both[1];",
        f"struct P {{ a: f32, b: vec2f }} {RESOURCE}<storage, read_write> both: array<P, 2>;",
    ),
    "unsigned_layers": fragment(
        "_ = textureSample(t, s, v, n.x);", SAMPLED.replace("2d", "2d_array")
    ),
    "metal_builtins": fragment("_ = sign(n); _ = degrees(v); _ = modf(v.x);"),
    "workgroup_bools": "var<workgroup> b: bool; @compute @workgroup_size(1) fn main() { b = !b; }",
    "supplied_lengths": fragment("_ = arrayLength(&a);", f"{RESOURCE}<storage> a: array<vec2f>;"),
    "widen_shorts": fragment("_ = u16(n.x) * u16(n.y);", "enable wgpu_int16;"),
    "globals_as_parameters": fragment(
        "f();", "var<private> p: i32; fn g() { p++; } fn f() { g(); }"
    ),
    "direct3d_images": fragment("_ = textureNumLayers(t);", SAMPLED.replace("2d", "2d_array")),
    "direct3d_builtins": fragment("_ = asinh(v.x); _ = fwidthFine(v);"),
    "pairs_of_halves": fragment("_ = bitcast<vec2h>(n.x);", "enable f16;"),
    "demote_if_watched": fragment("if v.x > 0 { discard; } _ = dpdx(v);"),
    "gathers_as_samples": fragment("_ = textureGather(1, t, s, v);", SAMPLED),
    "supplied_level_counts": fragment("_ = textureNumLevels(t);", SAMPLED),
    "supplied_sample_counts": fragment(
        "_ = textureNumSamples(t);", f"{RESOURCE} t: texture_multisampled_2d<f32>;"
    ),
    "glsl_builtins": fragment("_ = saturate(v); _ = quantizeToF16(v.x);"),
    "builtins_without_bits": fragment("_ = countOneBits(n.x);"),
    "builtins_without_halves": fragment("_ = unpack2x16unorm(u32(n.x));"),
    "combine_samplers": fragment("_ = textureSample(t, s, v); _ = textureLoad(t, n, 0);", SAMPLED),
    "scalar_selects": fragment("_ = select(n, n.yx, v > v.yx);"),
}
OPTIONS = Options(disable_robustness=True)


def run(name, shader):
    if name in PASSES:
        PASSES[name](shader, OPTIONS)
    else:
        rewrite_shader(shader, OPTIONS, Chain([REWRITES[name]]))


@pytest.mark.parametrize("name", [*PASSES, *REWRITES])
def test_transform(name):
    checked = tint_py.load(
        SHADERS[name], dialect="wgpu" if "int16" in SHADERS[name] else "webgpu"
    )._checked
    shader = lower(Pipeline(checked, {}), checked.entry_points, 10_000)
    if name == "combine_samplers":
        rewrite_shader(shader, OPTIONS, Chain([opengl.ImageOperations]))
    before = print_shader(shader)
    run(name, shader)
    if name != "combine_samplers":  # The verifier expects a sampler.
        verify(shader)
    after = print_shader(shader)
    assert after != before
    text = f"// Before\n{before}\n// After\n{after}"
    assert_matches_file(ROOT / "tests" / "transform" / "expected" / "text" / f"{name}.txt", text)


def skippable(target):
    rewrites = [rewrite for rewrite in target.rewrites([]) if rewrite.ESTABLISHES]
    return rewrites + [run for run in target.passes if run.__name__.startswith(("zero", "wrap"))]


SKIPPED = [
    pytest.param(language, target, step, id=f"{language}-{step.__name__}")
    for language, (target, *_) in TARGETS.items()
    for step in skippable(target)
]


@pytest.mark.parametrize(("language", "target", "step"), SKIPPED)
def test_a_writer_refuses_a_shader_that_skipped_a_pass(language, target, step, monkeypatch):
    rewrites = [rewrite for rewrite in target.rewrites([]) if rewrite is not step]
    monkeypatch.setattr(target, "passes", [run for run in target.passes if run is not step])
    monkeypatch.setattr(target, "rewrites", lambda vendors: rewrites)
    monkeypatch.setattr(target, "_chains", {})
    with pytest.raises(AssertionError, match=r"no pass has established that [^;]*$"):
        getattr(tint_py.load("@fragment fn main() {}"), language)()
