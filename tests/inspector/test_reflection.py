import io
import json
import pickle
import re
import subprocess
import sys

import numpy as np
import pytest
import support

import tint_py
from tint_py import CompileError, reflect
from tint_py.cli.tables import print_bindings

MAIN = "@compute @workgroup_size(1) fn main()"
RENDER = """
enable dual_source_blending;
struct Varyings {
    @builtin(position) @invariant position: vec4f,
    @location(0) uv: vec2f,
    @location(3) @interpolate(flat) id: u32,
    @location(4) @interpolate(linear, centroid) fog: f32,
}
struct Blend {
    @location(0) @blend_src(0) color: vec4f,
    @location(0) @blend_src(1) factor: vec4f,
    @builtin(frag_depth, less) depth: f32,
}
@group(1) @binding(0) var t: texture_2d<f32>;
@group(1) @binding(1) var s: sampler;
@group(0) @binding(7) var<uniform> unused: f32;
override gain = 2.0;
fn shade(image: texture_2d<f32>, uv: vec2f) -> vec4f { return textureSample(image, s, uv) * gain; }
@vertex fn vs(@location(2) at: vec2i) -> Varyings {
    return Varyings(textureLoad(t, at, 0), vec2f(), 0, 0);
}
@fragment fn fs(v: Varyings, @builtin(sample_mask) mask: u32) -> Blend {
    return Blend(shade(t, v.uv), vec4f(), 0);
}
"""


def using(*variables, stage="@compute @workgroup_size(1)", enable=""):
    """A shader whose `main` uses a variable for each `(address space, type)` or handle type."""
    lines, uses = [enable], []
    for index, variable in enumerate(variables):
        space, type = ("", variable) if isinstance(variable, str) else variable
        slot = "" if space in ("workgroup", "immediate") else f"@group(0) @binding({index})"
        lines.append(f"{slot} var{space and f'<{space}>'} v{index}: {type};")
        uses.append(f"_ = {'&' * bool(space)}v{index};")
    return "\n".join([*lines, f"{stage} fn main() {{ {' '.join(uses)} }}"])


def tables(shader, color=False):
    stream = io.StringIO()
    print_bindings(shader, stream, color)
    return stream.getvalue()


def test_a_compile_imports_nothing_of_reflection():
    script = """if True:
        import sys, tint_py
        heavy = {"tint_py.inspector", "dataclasses", "numpy", "rich"}
        tint_py.compile("")
        print(sorted(heavy & set(sys.modules)))
        assert isinstance(shader := tint_py.reflect("struct S { a: f32 }"), tint_py.Reflection)
        shader.to_json()
        print(sorted(heavy & set(sys.modules)))"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.splitlines() == ["[]", "['dataclasses', 'tint_py.inspector']"]


def test_inputs_and_outputs():
    vs, fs = reflect(RENDER).entry_points.values()
    assert (vs.stage, fs.stage, fs.workgroup_size) == ("vertex", "fragment", None)
    assert [(v.name, v.location, v.interpolation) for v in vs.inputs] == [("at", 2, None)]
    assert [(v.builtin, v.location, v.interpolation, v.sampling) for v in fs.inputs] == [
        ("position", None, None, None),
        (None, 0, "perspective", "center"),
        (None, 3, "flat", "first"),
        (None, 4, "linear", "centroid"),
        ("sample_mask", None, None, None),
    ]
    assert vs.outputs == fs.inputs[:4] and vs.outputs[0].invariant
    assert [(v.type.name, v.blend_src, v.depth_mode) for v in fs.outputs] == [
        ("vec4<f32>", 0, None),
        ("vec4<f32>", 1, None),
        ("f32", None, "less"),
    ]


def test_static_use_decides_visibility_and_sample_type():
    shader = reflect(RENDER)
    assert [(b.name, b.stages, b.sample_type) for b in shader.bindings.values()] == [
        ("unused", (), None),
        ("t", ("vertex", "fragment"), "float"),
        ("s", ("fragment",), None),
    ]
    assert list(shader.entry_points["fs"].overrides) == ["gain"]
    narrowed = reflect(RENDER, entry_point="vs")
    assert (list(narrowed.entry_points), narrowed.overrides) == (["vs"], {})
    assert [(b.name, b.sample_type) for b in narrowed.bindings.values()] == [
        ("t", "unfilterable-float")
    ]


def test_pairs_follow_calls_and_lets():
    shader = reflect(f"""
        @group(0) @binding(0) var a: texture_2d<f32>;
        @group(0) @binding(1) var b: texture_2d<f32>;
        @group(0) @binding(2) var c: texture_2d<f32>;
        @group(1) @binding(0) var s: sampler;
        @group(1) @binding(1) var r: sampler;
        fn inner(t: texture_2d<f32>, u: sampler) {{ _ = textureGather(0, (t), u, vec2f()); }}
        fn outer(u: sampler, t: texture_2d<f32>) {{ let x = t; let y = x; inner(y, u); }}
        fn never_called() {{ inner(c, s); }}
        {MAIN} {{ outer(s, a); let a = r; outer(a, b); _ = c; }}""")
    assert shader.entry_points["main"].texture_sampler_pairs == (("a", "s"), ("b", "r"))
    assert shader.bindings["c"].sample_type == "unfilterable-float"


@pytest.mark.parametrize(
    ("variable", "expected"),
    [
        (("uniform", "mat3x3f"), {"kind": "uniform-buffer", "min_size": 48, "access": "read"}),
        (("storage, read_write", "array<vec3f>"), {"min_size": 16, "access": "read_write"}),
        (("storage", "buffer<40>"), {"kind": "storage-buffer", "min_size": 40}),
        ("sampler_comparison", {"kind": "sampler", "sampler_type": "comparison"}),
        ("texture_depth_cube_array", {"sample_type": "depth", "view_dimension": "cube-array"}),
        ("texture_multisampled_2d<i32>", {"sample_type": "sint", "multisampled": True}),
        ("texture_external", {"kind": "external-texture", "view_dimension": "2d"}),
        ("texture_storage_3d<r32uint, read>", {"access": "read", "view_format": "r32uint"}),
        ("texture_storage_1d<bgra8unorm, write>", {"view_format": "rgba8unorm"}),
    ],
)
def test_binding_details(variable, expected):
    binding = reflect(using(variable)).bindings["v0"]
    assert {key: getattr(binding, key) for key in expected} == expected


def test_minimum_size_of_runtime_sized_types():
    shader = reflect(f"""
        struct S {{ head: vec4f, tail: array<f32> }}
        @group(0) @binding(0) var<storage> s: S;
        @group(0) @binding(1) var<storage> bytes: buffer;
        fn view(p: ptr<storage, buffer>) {{ _ = *bufferView<mat2x2f>(p, 0); }}
        {MAIN} {{ view(&bytes); _ = *bufferView<u32>(&bytes, 0); }}""")
    assert [binding.min_size for binding in shader.bindings.values()] == [32, 16]
    assert [shader.structs["S"].dtype(n).itemsize for n in (0, 1, 4, 5)] == [32, 32, 32, 36]
    assert shader.bindings["bytes"].type.dtype(20) == np.dtype((np.uint8, (20,)))


@pytest.mark.parametrize(
    ("enable", "texel", "features"),
    [
        ("", "r32float, read_write", ()),
        ("enable f16, clip_distances;", "rgba8unorm, write", ("clip-distances", "shader-f16")),
        ("requires packed_4x8_integer_dot_product;", "rgba8unorm, write", ()),
        ("", "bgra8unorm, write", ("bgra8unorm-storage",)),
        ("", "rg8unorm, read", ("texture-formats-tier1",)),
        ("", "rgba16float, read_write", ("texture-formats-tier2",)),
    ],
)
def test_features(enable, texel, features):
    shader = reflect(using(f"texture_storage_2d<{texel}>", enable=enable))
    assert shader.features == shader.entry_points["main"].features == features


def test_host_duties():
    source = using(
        "texture_storage_2d<bgra8unorm, write>",
        "texture_external",
        stage="@compute @workgroup_size(32) @subgroup_size(8)",
        enable="enable subgroups, subgroup_size_control;",
    )
    entry = reflect(source).entry_points["main"]
    assert entry.subgroup_size == 8
    assert entry.host_duties == (
        "set the pipeline's required subgroup size to 8",
        "bind 'v0' through an rgba8unorm view of its bgra8unorm texture",
        "bind 'v1' as a 2D texture with one RGBA plane",
    )


OVERRIDDEN = """
@id(7) override n: u32;
override twice = n * 2;
override on = true;
var<workgroup> tile: array<f32, twice>;
var<workgroup> flag: u32;
var<immediate> push: vec3f;
@compute @workgroup_size(n, 2) fn main() { tile[flag] = push.x; }
"""


def test_sizes_follow_overrides():
    shader = reflect(OVERRIDDEN, overrides={7: 5, "on": 0})
    entry = shader.entry_points["main"]
    assert (entry.workgroup_size, entry.workgroup_bytes) == ((5, 2, 1), 48 + 16)
    assert (entry.immediate_bytes, entry.immediate.type.name) == (12, "vec3<f32>")
    assert [(o.id, o.has_default, o.default, o.value) for o in shader.overrides.values()] == [
        (7, False, None, 5),
        (None, True, 10, 10),
        (None, True, True, False),
    ]


@pytest.mark.parametrize(("overrides", "warnings"), [({}, 0), ({"n": 0}, 2)])
def test_what_cannot_be_evaluated_is_none(overrides, warnings):
    shader = reflect(OVERRIDDEN, overrides=overrides)
    entry = shader.entry_points["main"]
    assert (entry.workgroup_size, entry.workgroup_bytes) == (None, None)
    assert [warning.severity for warning in shader.warnings] == ["warning"] * warnings
    assert [problem.severity for problem in shader.check_limits()] == ["warning"] * 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"entry_point": "nope"}, "no entry point 'nope'"),
        ({"overrides": {"nope": 1}}, "nope"),
    ],
)
def test_arguments_that_do_not_fit(arguments, message):
    with pytest.raises(CompileError, match=message):
        reflect(RENDER, **arguments)


def test_constants():
    shader = reflect("""
        struct S { on: bool, at: vec2u }
        const big = 1 << 40;
        const m = mat2x2f(1, 2, 3, 4);
        const items = array(S(true, vec2(1, 2)), S());""")
    assert json.dumps(
        {c["name"]: c["value"] for c in json.loads(shader.to_json())["constants"]}
    ) == (
        '{"big": 1099511627776, "m": [[1.0, 2.0], [3.0, 4.0]],'
        ' "items": [{"on": true, "at": [1, 2]}, {"on": false, "at": [0, 0]}]}'
    )


def test_enormous_types_and_constants_stay_small():
    doubling = [f"struct S{n + 1} {{ a: S{n}, b: S{n} }}" for n in range(25)]
    nesting = [f"struct D{n + 1} {{ a: D{n} }}" for n in range(250)]
    source = f"""struct S0 {{ a: f32 }} {" ".join(doubling)} alias D0 = f32; {" ".join(nesting)}
        const wide = S25(); const long = array<f32, 1000000000>(); const deep = D250();
        @group(0) @binding(0) var<storage> data: S25;
        @group(0) @binding(1) var<storage> vast: array<f32, 1000000000>;"""
    shader = reflect(source)
    assert [c.value is None for c in shader.constants.values()] == [True, True, False]
    for text in (shader.to_json(), repr(shader), tables(shader), tint_py.dump(source, "ast")):
        assert len(text) < 500_000
    assert shader.structs["S25"].dtype().itemsize == 4 << 25
    assert shader.structs["D250"].dtype().itemsize == 4
    with pytest.raises(ValueError, match="under 2 GiB"):
        shader.bindings["vast"].type.dtype()


def test_dtypes():
    struct = reflect("""enable f16;
        struct S { n: atomic<i32>, m: mat2x3h, grid: array<array<vec2f, 3>, 2>, v: array<vec3u> }
    """).structs["S"]
    data = struct.zeros(5)
    assert (data["n"].dtype, data["m"]["xyz"].dtype) == (np.int32, np.float16)
    assert (data["m"]["xyz"].strides, data["grid"].shape) == ((8, 2), (2, 3, 2))
    assert (data["v"]["xyz"].shape, data.nbytes) == ((5, 3), 80 + 5 * 16)


@pytest.mark.parametrize(
    ("type", "shape", "scalar"),
    [("array<f32>", (0,), "f4"), ("array<mat2x4f>", (0, 2, 4), "f4"), ("buffer", (0,), "u1")],
)
def test_zeros_of_no_elements(type, shape, scalar):
    data = reflect(f"@group(0) @binding(0) var<storage> b: {type};").bindings["b"].type.zeros(0)
    assert (data.shape, data.dtype) == (shape, np.dtype(scalar))


def test_zeros_of_a_structure_with_no_elements():
    data = reflect("struct S { n: u32, v: array<vec2f> }").structs["S"].zeros(0)
    assert (data["v"].shape, data["v"].dtype) == ((0, 2), np.float32)


@pytest.mark.parametrize(
    ("member", "length", "message"),
    [
        ("bool", None, "not host-shareable"),
        ("f32", 1, "takes no length"),
        ("array<f32>", None, "needs a length"),
        ("array<f32>", -1, "needs a length"),
    ],
)
def test_dtype_refusals(member, length, message):
    with pytest.raises(ValueError, match=message):
        reflect(f"struct S {{ a: {member} }}").structs["S"].dtype(length)


def test_json_tells_apart_types_of_one_name():
    document = json.loads(reflect("struct f32 { a: vec2f }").to_json())
    types = document["types"]
    assert types[document["structs"][0]]["kind"] == "struct"
    assert types[types["vec2<f32>"]["element"]]["kind"] == "scalar"


def test_every_json_key_is_documented():
    keys = set()
    for source in (RENDER, OVERRIDDEN + "const c = 1;"):
        keys |= set(re.findall(r'"([a-z_]+)":(?! \{\n +"name": "\1")', reflect(source).to_json()))
    manual = (support.ROOT / "docs" / "reflection.md").read_text(encoding="utf-8")
    assert {"schema_version", "blend_src", "offset"} <= keys
    assert [key for key in sorted(keys) if f"`{key}`" not in manual] == []


def test_a_reflection_can_be_pickled():
    shader = reflect(RENDER)
    assert pickle.loads(pickle.dumps(shader)).to_json() == shader.to_json()


def test_layouts_are_for_the_chosen_entry_points():
    def texture(visibility, sample_type):
        layout = {"sample_type": sample_type, "view_dimension": "2d", "multisampled": False}
        return {"binding": 0, "visibility": visibility, "texture": layout}

    shader = reflect(RENDER)
    sampler = {"binding": 1, "visibility": 2, "sampler": {"type": "filtering"}}
    assert shader.bind_group_layouts() == [
        {"entries": []},
        {"entries": [texture(3, "float"), sampler]},
    ]
    assert shader.bind_group_layouts("vs")[1] == {"entries": [texture(1, "unfilterable-float")]}
    remapped = reflect(RENDER, remap_bindings={(1, 0): (0, 0)})
    assert remapped.bind_group_layouts(["fs"])[0] == {"entries": [texture(2, "float")]}
    with pytest.raises(CompileError, match="'vz'"):
        shader.bind_group_layouts("vz")


def test_entry_points_may_share_a_slot_unless_they_clash():
    shader = reflect("""@group(0) @binding(0) var<uniform> small: f32;
        @group(0) @binding(0) var<uniform> large: vec4f;
        @group(0) @binding(0) var<storage> other: f32;
        @group(2000000000) @binding(0) var far: sampler;
        @fragment fn a() { _ = small; }
        @compute @workgroup_size(1) fn b() { _ = large; }
        @fragment fn c() { _ = other; }
        @fragment fn d() { _ = far; }""")
    entry = {"binding": 0, "visibility": 6, "buffer": {"type": "uniform", "min_binding_size": 16}}
    assert shader.bind_group_layouts(["a", "b"]) == [{"entries": [entry]}]
    with pytest.raises(CompileError, match=r"'a' uses 'small' .* 'c' uses 'other'") as failure:
        shader.bind_group_layouts(["a", "c"])
    (problem,) = failure.value.diagnostics
    assert (problem.line, problem.notes[0].line) == (3, 1)
    with pytest.raises(CompileError, match="no device has"):
        shader.bind_group_layouts("d")


def vertex(parameters="", members=""):
    return f"""enable clip_distances; struct V {{ @builtin(position) p: vec4f, {members} }}
        @vertex fn main({parameters}) -> V {{ return V(); }}"""


def fragment_inputs(count):
    inputs = "".join(f"@location({n}) v{n}: f32, " for n in range(count))
    return (
        f"@fragment fn f({inputs} @builtin(front_facing) a: bool, @builtin(position) p: vec4f){{}}"
    )


def slot(group, binding):
    return f"@group({group}) @binding({binding}) var s: sampler; {MAIN} {{ _ = s; }}"


# A limit, a shader of size n, and the largest n that the default allows.
LIMITS = [
    ("maxBindGroups", lambda n: slot(n, 0), 3),
    ("maxBindingsPerBindGroup", lambda n: slot(0, n), 999),
    ("maxSamplersPerShaderStage", lambda n: using(*["sampler"] * n), 16),
    ("maxSampledTexturesPerShaderStage", lambda n: using(*["texture_2d<f32>"] * n), 16),
    ("maxSampledTexturesPerShaderStage", lambda n: using(*["texture_external"] * n), 4),
    ("maxUniformBuffersPerShaderStage", lambda n: using(*[("uniform", "f32")] * n), 12),
    ("maxStorageBuffersPerShaderStage", lambda n: using(*[("storage", "f32")] * n), 8),
    (
        "maxStorageTexturesPerShaderStage",
        lambda n: using(*["texture_storage_1d<r32uint, read>"] * n),
        4,
    ),
    ("maxUniformBufferBindingSize", lambda n: using(("uniform", f"array<vec4f, {n}>")), 4096),
    ("maxStorageBufferBindingSize", lambda n: using(("storage", f"array<f32, {n}>")), 1 << 25),
    (
        "maxImmediateSize",
        lambda n: using(("immediate", "S")) + f"struct S {{ @size({n}) a: f32 }}",
        64,
    ),
    (
        "maxComputeWorkgroupStorageSize",
        lambda n: using(("workgroup", "f32"), ("workgroup", f"array<f32, {n}>")),
        4092,
    ),
    ("maxComputeWorkgroupSizeZ", lambda n: using(stage=f"@compute @workgroup_size(1,1,{n})"), 64),
    (
        "maxComputeInvocationsPerWorkgroup",
        lambda n: using(stage=f"@compute @workgroup_size(16, {n})"),
        16,
    ),
    ("maxVertexAttributes", lambda n: vertex(f"@location({n}) a: f32"), 15),
    ("maxInterStageShaderVariables", lambda n: vertex("", f"@location({n}) a: f32"), 15),
    (
        "maxInterStageShaderVariables",
        lambda n: vertex("", f"@location({n}) a: f32, @builtin(clip_distances) c: array<f32, 5>"),
        13,
    ),
    ("maxInterStageShaderVariables", fragment_inputs, 15),
    ("maxColorAttachments", lambda n: f"@fragment fn f() -> @location({n}) f32 {{return 0;}}", 7),
]


@pytest.mark.parametrize(("limit", "shader", "most"), LIMITS, ids=[row[0] for row in LIMITS])
def test_each_limit_at_its_edge(limit, shader, most):
    assert reflect(shader(most)).check_limits() == []
    beyond = reflect(shader(most + 1))
    (problem,) = beyond.check_limits()
    assert problem.severity == "error" and f"but {limit} is " in problem.message
    words = re.sub("[A-Z]", lambda letter: "-" + letter[0].lower(), limit)
    for spelling in (limit, words, words.replace("-", "_")):
        assert beyond.check_limits({spelling: 1 << 30, "maxBufferSize": 1}) == []


def test_a_breach_points_into_the_right_file():
    library = {"lib.wgsl": "\n@group(0) @binding(0) var<storage> data: vec4f;"}
    shader = reflect("@fragment fn f() { _ = data; }", filename="a.wgsl", includes=library)
    limits = {"maxStorageBufferBindingSize": 8, "maxStorageBuffersInFragmentStage": 0}
    assert [str(problem) for problem in shader.check_limits(limits)] == [
        "lib.wgsl:2:36: error: 'data' needs 16 bytes, but maxStorageBufferBindingSize is 8",
        "a.wgsl:1:14: error: 'f' takes 1 of the slots for storage buffers,"
        " but maxStorageBuffersInFragmentStage is 0",
    ]


@pytest.mark.parametrize("value", ["4", None, True, float("nan")])
def test_a_limit_must_be_a_number(value):
    with pytest.raises(ValueError, match="'maxBindGroups' must be a number"):
        reflect("").check_limits({"maxBindGroups": value})


def test_tables_show_offsets_and_padding():
    shader = reflect("""struct bold { a: f32, m: mat2x3f, b: vec2f }
        @group(1) @binding(2) var<storage> red: array<bold>;""")
    lines = [line for line in tables(shader).splitlines() if line.startswith("│")]
    assert [" ".join(line.replace("│", " ").split()) for line in lines] == [
        "group binding name type kind details stages",
        "1 2 red array<bold> storage-buffer read, at least 64 bytes, stride 64 none",
        "offset size align stride member type",
        "0 4 4 a f32",
        "4 12 (padding)",
        "16 32 16 16 m mat2x3<f32>",
        "48 8 8 b vec2<f32>",
        "56 8 (padding)",
    ]
    assert "\x1b[" in tables(shader, color=True) and "\x1b[" not in tables(shader)


def test_tables_take_nothing_for_markup():
    shader = reflect("struct _a_ { b: f32 } @group(0) @binding(0) var<uniform> c: _a_;")
    object.__setattr__(shader.structs["_a_"], "name", "[red]x[/red] :smile:")
    assert tables(shader).count("[red]x[/red] :smile:") == 2


def test_the_tree():
    source = """@group(0) @binding(1) var<uniform> u: vec2f;
@fragment fn f(@location(0) x: f32) -> @location(1) f32 {
  while x > 1 + 2 { discard; }
  return -u.y;
}"""
    assert tint_py.dump(source, "ast").splitlines() == [
        "Module",
        "1:23  var<uniform> u: vec2<f32> @group(0) @binding(1)",
        "2:11  fn f -> f32 @location(1) @fragment",
        "2:16    parameter x: f32 @location(0)",
        "2:57    block",
        "3:3       loop",
        "3:9         condition",
        "3:9           binary >: bool",
        "3:9             name x: f32",
        "3:13            binary +: f32 = 3f",
        "3:13              literal: abstract-int = 1",
        "3:17              literal: abstract-int = 2",
        "3:19        block",
        "3:21          discard",
        "4:3       return",
        "4:10        unary -: f32",
        "4:11          swizzle .y: ref<f32>",
        "4:11            name u: ref<vec2<f32>>",
        "",
        "Resources",
        "1:36  var<uniform> u: vec2<f32> @group(0) @binding(1)",
        "",
        "Stage interface",
        "2:14  fragment f",
        "2:16    in x: f32 @location(0)",
        "2:53    out value: f32 @location(1)",
        "1:36    uses u",
    ]


def test_the_first_example_in_the_manual():
    manual = (support.ROOT / "docs" / "reflection.md").read_text(encoding="utf-8")
    names = {}
    exec(manual.split("```python")[1].split("```")[0], names)
    assert np.frombuffer(names["scene"].tobytes(), np.float32)[[15, 19]].tolist() == [40, 60]


EVERY_RECORD = """
enable f16;
const LIMIT = 4;
struct Params { count: u32 }
@id(7) override gain = 1.0;
@group(0) @binding(0) var<storage, read_write> values: array<f32>;
@group(0) @binding(1) var<uniform> params: Params;
var<workgroup> total: f32;
var<immediate> offset: f32;

@compute @workgroup_size(8) fn sum() {
    while values[params.count] < 9 { values[params.count] += gain + total; }
}
@vertex fn place(@location(0) x: f16) -> @builtin(position) vec4f {
    return vec4(f32(x) + offset);
}
"""


def test_the_fields_of_reflection_and_of_its_json():
    def records(shader, field):
        place = field(shader, "entry_points", "place")
        return {
            "name spirv_name stage workgroup_size subgroup_size workgroup_bytes immediate_bytes "
            "immediate features bindings overrides texture_sampler_pairs inputs outputs "
            "host_duties": place,
            "name group binding kind type access stages min_size sampler_type sample_type "
            "view_dimension multisampled format view_format": field(shader, "bindings", "params"),
            "name type builtin location blend_src interpolation sampling invariant "
            "depth_mode": field(place, "inputs", "x"),
            "name id type has_default default value": field(shader, "overrides", "gain"),
            "name type value": field(shader, "constants", "LIMIT"),
        }

    def attribute(owner, group, name):
        parts = getattr(owner, group)
        return parts[0] if group == "inputs" else parts[name]

    def key(owner, group, name):
        return next(part for part in owner[group] if part["name"] == name)

    shader = tint_py.reflect(EVERY_RECORD)
    data = json.loads(shader.to_json())
    objects, dictionaries = records(shader, attribute), records(data, key)
    of_type = "name kind size align host_shareable element count stride members"
    objects[of_type], dictionaries[of_type] = shader.structs["Params"], data["types"]["Params"]
    of_member = "name type offset size align"
    objects[of_member] = attribute(objects[of_type], "members", "count")
    dictionaries[of_member] = key(dictionaries[of_type], "members", "count")
    for names in objects:
        assert set(names.split()) <= set(dir(objects[names])) & set(dictionaries[names])
    assert (data["schema_version"], data["structs"]) == (1, ["Params"])
    assert data["features"] == ["shader-f16"]
