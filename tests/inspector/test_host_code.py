"""The TypeScript module and the C headers, before the compilers that they are written for."""

import subprocess

import numpy as np
import pytest
import support
import web

import tint_py

M = "@compute @workgroup_size(1) fn m()"

# Each is a name in WGSL, and means something in C, C++ or TypeScript, or in what we write.
WORDS = """
    int float char long void_ signed unsigned double short bool and or not asm_ main linux assert
    uint32_t size_t INT8_MAX _Bool _Float16 _pad0 int_ function_ string number any never in
    constructor toString length prototype valueOf hasOwnProperty Object Array ArrayLike Structs
    Layout code filler layout0 size encode undefined_ größe 光 𠀀 e\u0301 \u212b \u00c5
""".split()
AWKWARD = f"""// `${{code}}` */ \\ </script>\u2028
    {" ".join(f"struct {word} {{ {word}: f32, other: vec2f }}" for word in WORDS)}
    struct All {{ {" ".join(f"{word}: {word}," for word in WORDS)} }}
    @group(0) @binding(0) var<storage> static_assert_: All;
    @group(0) @binding(1) var<storage> ñ: array<int>;
    override isPrototypeOf = 1; override ü: f32;
    @compute @workgroup_size(1) fn toLocaleString() {{ _ = static_assert_.int; _ = ñ[0]; }}"""

EVERY_BINDING = """enable f16;
    struct Empty { flag: bool }
    @group(0) @binding(0) var<uniform> scale: f16;
    @group(0) @binding(1) var<storage, read_write> counts: array<atomic<u32>>;
    @group(0) @binding(2) var color: texture_2d<f32>;
    @group(0) @binding(3) var blend: sampler;
    @group(0) @binding(4) var depth: texture_depth_2d;
    @group(0) @binding(5) var compare: sampler_comparison;
    @group(2) @binding(0) var video: texture_external;
    @group(2) @binding(1) var image: texture_storage_2d<r32float, write>;
    @group(3) @binding(0) var unused: sampler;
    @id(3) override gain = 2.0;
    @vertex fn vertex() -> @builtin(position) vec4f { return textureLoad(color, vec2(0), 0); }
    @fragment fn fragment() -> @location(0) vec4f {
        atomicAdd(&counts[0], 1);
        textureStore(image, vec2(0), textureLoad(video, vec2(0)) * f32(scale) * gain);
        let lit = textureSampleCompare(depth, compare, vec2f(), 0);
        return textureSample(color, blend, vec2f()) * lit;
    }"""

SCENE = """enable f16;
    struct Light { length: f32, color: vec3f, turn: mat3x3f, dim: f16 }
    struct Scene { count: u32, sun: Light, lights: array<Light> }
    @group(0) @binding(0) var<storage> scene: Scene;
    @group(0) @binding(1) var<storage> halves: array<f16>;
    @group(0) @binding(1) var<uniform> other: f32;
    @compute @workgroup_size(1) fn a() { _ = halves[0]; }
    @compute @workgroup_size(1) fn b() { _ = other; }"""

USES = """
    import { bindGroupLayouts, entryPoints, structs } from "./scene.js";
    const buffer = new ArrayBuffer(structs.Scene.size);
    structs.Scene.write(buffer, { sun: { color: new Float32Array(3) }, lights: [{ length: 1 }] });
    structs.Light.write(buffer, { dim: 1 }, structs.Scene.offsets.sun);
    export const width: 1 = entryPoints.a.workgroupSize[0];
    // @ts-expect-error
    structs.Scene.write(buffer, { sun: { colour: [1, 2, 3] } });
    // @ts-expect-error
    structs.Light.write(buffer, { color: 1 });
    // @ts-expect-error
    structs.Light.encode({ length: 1 });
    // @ts-expect-error
    bindGroupLayouts("c");"""


@pytest.fixture(scope="module")
def modules(tmp_path_factory):
    """A folder with each module, once `tsc --strict` has passed them all."""
    sources = {path.stem: path for path in support.EXAMPLES.glob("*.wgsl")}
    sources |= {"awkward": AWKWARD, "every": EVERY_BINDING, "scene": SCENE, "empty": ""}
    sources["views"] = support.CASES / "memory/buffer_views.wgsl"
    sources["extensions"] = support.CASES / "entry_points/compute_extensions.wgsl"
    texts = {
        name: tint_py.load(source, filename="`${a}` */\u2028.wgsl").typescript(
            minify=name == "every"
        )
        for name, source in sources.items()
    }
    folder = tmp_path_factory.mktemp("modules")
    web.tsc(folder, texts | {"uses": USES})
    return folder


def test_what_a_module_says(modules):
    said = web.node(modules, 'output = { ...(await import("./every.js")) };')
    assert said["code"] == tint_py.load(EVERY_BINDING).wgsl(minify=True).text
    assert said["features"] == ["shader-f16"]
    assert said["entryPoints"]["vertex"] == {"name": "vertex", "stage": "vertex"}
    assert said["overrides"] == {"gain": {"key": "3", "type": "f32", "default": 2}}
    assert said["bindings"]["scale"] == {"group": 0, "binding": 0, "minBindingSize": 2}
    assert said["structs"] == {}


def test_dawn_takes_the_layouts(modules):
    script = """
        import { bindGroupLayouts, code, overrides } from "./every.js";
        async function refusal(groups) {
          device.pushErrorScope("validation");
          const module = device.createShaderModule({ code });
          const layouts = groups.map((group) => device.createBindGroupLayout(group));
          const constants = { [overrides.gain.key]: 4 };
          device.createRenderPipeline({
            layout: device.createPipelineLayout({ bindGroupLayouts: layouts }),
            vertex: { module },
            fragment: { module, constants, targets: [{ format: "rgba8unorm" }] },
          });
          return (await device.popErrorScope())?.message ?? null;
        }
        output = [await refusal(bindGroupLayouts())];
        output.push(await refusal(bindGroupLayouts("fragment")));"""
    of_both, of_one = web.node(modules, web.NO_BACKEND + script)
    assert of_both is None
    assert "visibility" in of_one


def test_names_stay_as_they_are(modules):
    script = """
        import { code, overrides, structs } from "./awkward.js";
        const value = Object.fromEntries(input.map((w, i) => [w, { [w]: i, other: [0, 0] }]));
        const buffer = structs.All.encode(value);
        structs.All.write(buffer, {});
        const view = new DataView(buffer);
        const numbers = input.map((w) => view.getFloat32(structs.All.offsets[w], true));
        output = [code, Object.keys(overrides), numbers];"""
    assert web.node(modules, script, WORDS) == [
        tint_py.load(AWKWARD).wgsl().text,
        ["isPrototypeOf", "ü"],
        list(range(len(WORDS))),
    ]


def test_writing_some_fields_leaves_the_rest(modules):
    script = """
        import { structs } from "./scene.js";
        const bytes = new Uint8Array(8 + input).fill(255);
        const turn = [1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0];
        structs.Scene.write(bytes.buffer, { sun: { turn }, lights: [{}, { length: 5 }] }, 8);
        output = [...bytes.slice(8)];"""
    dtype = tint_py.reflect(SCENE).structs["Scene"].dtype(2)
    memory = bytearray(b"\xff" * dtype.itemsize)
    scene = np.ndarray((), dtype, memory)
    scene["sun"]["turn"]["xyz"] = np.arange(1, 10).reshape(3, 3)
    scene["lights"]["length"][1] = 5
    assert bytes(web.node(modules, script, dtype.itemsize)) == memory


def test_f16_rounds_as_numpy_does(modules):
    exact = np.arange(0x7C00, dtype=np.uint16).view(np.float16).astype(float)
    ties = (exact[1:] + exact[:-1]) / 2
    numbers = np.concatenate([exact, -ties, ties * 1.00001, [-0.0, 65519.9, 65520, -1e30]])
    script = """
        import { bindings } from "./scene.js";
        output = [...new Uint16Array(bindings.halves.encode(input))].slice(0, input.length);"""
    with np.errstate(over="ignore"):
        expected = numbers.astype(np.float16).view(np.uint16)
    assert web.node(modules, script, numbers.tolist()) == expected.tolist()


def test_misuse_at_run_time(modules):
    script = """
        import { bindGroupLayouts, structs } from "./scene.js";
        import { structs as particles } from "./particles.js";
        output = [
          () => structs.Light.write(new ArrayBuffer(96), { color: [1, 2] }),
          () => particles.Simulation.write(new ArrayBuffer(999), { attractors: Array(5).fill({}) }),
          () => bindGroupLayouts(),
        ].map((misuse) => { try { misuse(); } catch (error) { return error.message; } });"""
    assert web.node(modules, script) == [
        "expected 3 numbers, found 2",
        "expected at most 4 elements, found 5",
        "one layout cannot serve @group(0) @binding(1)",
    ]


def test_a_module_follows_its_arguments():
    source = f"override n = 1; override k = 2; {M} {{ _ = k; }}"
    source += "@compute @workgroup_size(n) fn wide() {}"
    text = tint_py.load(source).typescript(entry_point="wide", overrides={"n": 32})
    assert 'wide: { name: "wide", stage: "compute", workgroupSize: [32, 1, 1] },\n}' in text
    assert "export const overrides = {} as const;" in text


def test_a_group_that_no_device_has_is_refused():
    program = tint_py.load(f"@group(2000000000) @binding(0) var s: sampler; {M} {{ _ = s; }}")
    with pytest.raises(tint_py.CompileError, match="which no device has"):
        program.typescript()


@pytest.mark.parametrize("language", support.C_LANGUAGES)
def test_headers_of_many_shaders_share_a_file(tmp_path, language):
    sources = [AWKWARD, EVERY_BINDING, SCENE, SCENE, "", support.EXAMPLES / "particles.wgsl"]
    names = ["int", "2 */\n", "scene", "again", "", "scene"]
    text = "".join(
        tint_py.load(s).reflect().c_structs(n) * 2 for s, n in zip(sources, names, strict=True)
    )
    text += """
        #include <stdio.h>
        int main(void) {
            static All all;
            static Scene scene;
            static Particle particle;
            all.size.size = particle.age;
            scene.lights[0].turn[2][2] = all.größe.größe + all.int__.int_ + all.int_.int_;
            printf("%u %u %d", scene_halves_GROUP, again_halves_BINDING, (int)sizeof scene);
        }"""
    assert support.run_c(tmp_path, language, text) == b"0 1 208"


@pytest.mark.parametrize("language", support.C_LANGUAGES)
def test_any_name_makes_a_valid_array(tmp_path, language):
    module = tint_py.compile(M + "{}")
    identifiers = {
        "blur": "blur",
        "BLUR": "BLUR",
        "int": "int_",
        "class": "class_",
        "uint32_t": "uint32_t_",
        "main": "main_",
        "2d-blur */": "_2d_blur___",
        "": "_",
    }
    sizes = " + ".join(f"sizeof {identifier}" for identifier in identifiers.values())
    text = "".join(module.c_header(name) * 2 for name in identifiers)
    text += f'#include <stdio.h>\nint main(void) {{ printf("%d", (int)({sizes})); }}'
    assert int(support.run_c(tmp_path, language, text)) == len(identifiers) * len(module.spirv)


def test_a_header_refuses_another_layout():
    header = tint_py.reflect(SCENE).c_structs().replace("uint8_t _pad0[12];", "")
    command = [support.tool("cc"), "-fsyntax-only", "-x", "c", "-"]
    result = subprocess.run(command, input=header, capture_output=True, text=True)
    assert "the layout differs" in result.stderr


def test_encoders_take_values_as_hosts_have_them(tmp_path):
    source = """struct Odd { constructor: f32, other: f32 }
        @group(0) @binding(0) var<uniform> color: vec3f;
        @group(0) @binding(1) var<storage> quads: array<vec4f>;
        @group(0) @binding(2) var<storage> points: array<vec3f>;"""
    uses = """
        import { bindings, structs } from "./shader.js";
        export const color = bindings.color.encode([1, 2, 3]);
        export const quads = bindings.quads.encode(new Float32Array([1, 2, 3, 4, 5, 6, 7, 8]));
        export const odd = new Float32Array([1, 2]).buffer;
        structs.Odd.write(odd, { other: 3 });
        export const sparse = new Float32Array(8).buffer;
        bindings.quads.write(sparse, [, [, 9, , 7]]);
        export const inDoubt = () => bindings.points.encode(new Float32Array(12));"""
    web.tsc(tmp_path, {"shader": tint_py.load(source).typescript(), "uses": uses})
    script = """
        const { inDoubt, ...buffers } = await import("./uses.js");
        output = {};
        for (const name in buffers) output[name] = [...new Float32Array(buffers[name])];
        try { inDoubt(); } catch (error) { output.inDoubt = error.name; }"""
    assert web.node(tmp_path, script) == {
        "color": [1, 2, 3],
        "quads": [1, 2, 3, 4, 5, 6, 7, 8],
        "odd": [1, 3],
        "sparse": [0, 0, 0, 0, 0, 9, 0, 7],
        "inDoubt": "RangeError",
    }
