"""Loads, stores and size queries on each texture type, in and out of bounds."""

import re

import numpy as np
import pytest
import support
from render_checks import assert_same, compare, run
from render_scene import COVER, SIDE, Buffer, Dispatch, Draw, blank, noise

import tint_py
from tint_py.core.typesystem.texel_formats import FORMATS, TEXEL_FORMATS
from tint_py.core.typesystem.types import scalar as scalar_of

SIZES = {"1d": (8, 1, 1), "2d": (8, 4, 1), "2d_array": (8, 4, 3), "3d": (16, 8, 4)}
FOUR_WORDS = {"f32": "rgba32float", "i32": "rgba32sint", "u32": "rgba32uint"}
# An address is a vec4 of x, y, slice or layer, and level or sample.
ADDRESSES = {"1d": "a.x", "2d": "a.xy", "2d_array": "a.xy, a.z", "3d": "a.xyz"}
STRAYS = [-1, -(2**31), 2**31 - 1, 2**16, 2**16 + 1]


def image_for(shape, format, **options):
    return noise(format, SIZES[shape], shape.replace("_", "-"), **options)


def addresses_in(image):
    """The address of every texel, in the order in which they are stored."""
    places = [
        (x, y, z, level)
        for level, texels in enumerate(image.levels)
        for z, y, x in np.ndindex(texels.shape[:3])
    ]
    return np.array(places, np.int32)


def addresses_outside(image, axes):
    """Addresses that are wrong along one of these axes, by a little or a lot."""
    places = []
    for level, texels in enumerate(image.levels):
        extents = [*texels.shape[2::-1], max(len(image.levels), image.samples)]
        for axis in axes:
            for stray in [extents[axis], *STRAYS]:
                places.append([extents[0] - 1, 0, 0, level])
                places[-1][axis] = stray
    return np.array(places, np.int32)


def axes_of(shape):
    return {"1d": [0], "2d": [0, 1]}.get(shape, [0, 1, 2])


def for_each_address(type, image, addresses, statement, index="i32", result="f32"):
    """A dispatch that runs a statement on `t` for each address `a`, and its buffer `results`."""
    source = f"""
        @group(0) @binding(0) var t: {type};
        @group(0) @binding(1) var<storage> addresses: array<vec4<{index}>>;
        @group(0) @binding(2) var<storage, read_write> results: array<vec4<{result}>>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {{
            let a = addresses[id.x];
            let result = &results[id.x];
            {statement}
        }}"""
    results = Buffer(np.zeros((len(addresses), 4), f"{result[0]}4"))
    groups = [[image, Buffer(addresses), results]]
    return Dispatch(source, groups=groups, workgroups=(len(addresses), 1, 1)), results


def clamped_texels(image, addresses):
    """What loads give: each part of an address is taken as unsigned, and clamped."""
    texels = []
    for *place, level in addresses.view(np.uint32).tolist():
        contents = image.levels[min(level, len(image.levels) - 1)]
        texels.append(contents[tuple(np.minimum(place[::-1], np.array(contents.shape[:3]) - 1))])
    return np.array(texels)


def loadable(shape, kind):
    """A texture type, an image for it, a call that loads from it, and its channels' type."""
    if kind in FOUR_WORDS:
        image = image_for(shape, FOUR_WORDS[kind], levels=1 if shape == "1d" else 3)
        return f"texture_{shape}<{kind}>", image, f"textureLoad(t, {ADDRESSES[shape]}, a.w)", kind
    if kind == "depth":
        load = f"vec4(round(textureLoad(t, {ADDRESSES[shape]}, a.w) * 65535))"
        return f"texture_depth_{shape}", image_for(shape, "depth16unorm", levels=3), load, "f32"
    image = image_for(shape, "rgba32float", is_storage=True)
    type = f"texture_storage_{shape}<rgba32float, {kind}>"
    return type, image, f"textureLoad(t, {ADDRESSES[shape]})", "f32"


LOADABLE = [
    *[(shape, kind) for shape in SIZES for kind in [*FOUR_WORDS, "read", "read_write"]],
    ("2d", "depth"),
    ("2d_array", "depth"),
]


@pytest.mark.parametrize(("shape", "kind"), LOADABLE)
def test_load(device, shape, kind):
    type, image, load, scalar = loadable(shape, kind)
    index = "u32" if kind in ("u32", "read") else "i32"
    axes = axes_of(shape) + [3] * (not image.is_storage)
    addresses = np.concatenate([addresses_in(image), addresses_outside(image, axes)])
    step, results = for_each_address(type, image, addresses, f"*result = {load};", index, scalar)
    expected = np.broadcast_to(clamped_texels(image, addresses), results.data.shape)
    assert_same(run(device, step)[results], expected)


@pytest.mark.parametrize("robust", [True, False])
@pytest.mark.parametrize(("shape", "kind"), [("2d_array", "f32"), ("3d", "read")])
def test_load_agrees_with_wgpu(device, shape, kind, robust):
    type, image, load, _ = loadable(shape, kind)
    # The parts of an address need not be of one type.
    load = load.replace("a.z", "u32(a.z)").replace("a.w", "u32(a.w)")
    step, _ = for_each_address(type, image, addresses_in(image), f"*result = {load};")
    compare(device, step, disable_robustness=not robust)


def test_constant_addresses_are_clamped(device):
    image = image_for("2d_array", "rgba32float", levels=3)
    places = [(0, 0, 0, 0), (1, 1, 2, 1), (-1, 0, 0, 0), (0, 9, 3, 1), (0, 0, -1, 7), (7, 3, 0, 2)]
    loads = "".join(
        f"results[{i}] = textureLoad(t, vec2({x}, {y}), {layer}, {level});"
        for i, (x, y, layer, level) in enumerate(places)
    )
    addresses = np.array(places, np.int32)
    step, results = for_each_address("texture_2d_array<f32>", image, addresses, loads)
    step.workgroups = (1, 1, 1)
    assert_same(run(device, step)[results], clamped_texels(image, addresses))


@pytest.mark.parametrize("scalar", [*FOUR_WORDS, "depth"])
def test_multisampled_load(device, scalar):
    """Each sample holds its own address, as a fraction if it is a depth."""
    code = "dot(vec3(vec2u(in.position.xy), sample), vec3(4, 64, 1))"
    if scalar == "depth":
        image = blank("depth32float", samples=4)
        type, attachments = "texture_depth_multisampled_2d", {"targets": [], "depth": image}
        output, value, texel = "@builtin(frag_depth) f32", f"f32({code}) / 1024", " * 1024"
    else:
        image = blank(FOUR_WORDS[scalar].replace("32", "16"), samples=4)
        type, attachments = f"texture_multisampled_2d<{scalar}>", {"targets": [image]}
        output, value, texel = f"@location(0) vec4<{scalar}>", f"vec4({scalar}({code}))", ".x"
    source = f"""{COVER}
        @fragment fn fragment_main(in: Cover, @builtin(sample_index) sample: u32) -> {output} {{
            return {value};
        }}"""
    inside = [(x, y, 0, sample) for x, y, sample in np.ndindex(SIDE, 3, 4)]
    addresses = np.concatenate([np.array(inside, np.int32), addresses_outside(image, [0, 1, 3])])
    statement = f"""*result = vec4(
        u32(textureLoad(t, a.xy, a.w){texel}), textureDimensions(t), textureNumSamples(t));"""
    step, results = for_each_address(type, image, addresses, statement, result="u32")
    found = run(device, Draw(source, **attachments), step)[results]
    codes = np.minimum(addresses.view(np.uint32), [SIDE - 1, SIDE - 1, 0, 3]) @ [4, 64, 0, 1]
    assert found.tolist() == [[code, SIDE, SIDE, 4] for code in codes]


@pytest.mark.parametrize("index", ["i32", "u32"])
@pytest.mark.parametrize("shape", SIZES)
def test_store(device, shape, index):
    image = image_for(shape, "rgba32sint", is_storage=True)
    inside = addresses_in(image)[::2]
    addresses = np.concatenate([inside, addresses_outside(image, axes_of(shape))])
    statement = f"textureStore(t, {ADDRESSES[shape]}, vec4i(a) + 1); *result = vec4(1);"
    type = f"texture_storage_{shape}<rgba32sint, write>"
    step, _ = for_each_address(type, image, addresses, statement, index)
    expected = image.levels[0].copy()
    expected[..., ::2, :] = (inside + 1).reshape(expected[..., ::2, :].shape)
    assert_same(run(device, step)[image], expected)


def test_every_storage_format(device):
    """Copies each format's texels to a neighbour with one channel changed, and reports them."""
    for start in range(0, len(TEXEL_FORMATS), 7):
        formats = TEXEL_FORMATS[start : start + 7]
        declarations, statements, images = [], [], []
        for i, format in enumerate(formats):
            scalar = scalar_of(FORMATS[format].kind).name
            declarations += [
                f"@group(0) @binding({2 * i}) var in{i}: texture_storage_2d<{format}, read>;",
                f"@group(0) @binding({2 * i + 1}) var out{i}: texture_storage_2d<{format}, write>;",
            ]
            statements.append(f"""
                let texel{i}: vec4<{scalar}> = textureLoad(in{i}, id.xy);
                textureStore(out{i}, id.xy, vec4(texel{i}.xyw / 2, texel{i}.z));
                seen[{i}][id.y][id.x] = bitcast<vec4u>(texel{i});""")
            images.append(noise(format, (4, 4, 1), seed=i, is_storage=True))
            images.append(blank(format, (4, 4, 1), is_storage=True))
            if format == "rg11b10ufloat":
                images[-2].levels[0] &= 0x7FDFFBFF  # No exponent is that of a NaN.
        source = f"""{"".join(declarations)}
            @group(1) @binding(0) var<storage, read_write> seen: array<array<array<vec4u, 4>, 4>>;
            @compute @workgroup_size(4, 4) fn main(@builtin(local_invocation_id) id: vec3u) {{
                {"".join(statements)}
            }}"""
        seen = Buffer(np.zeros((len(formats), 4, 4, 4), np.uint32))
        compare(device, Dispatch(source, groups=[images, [seen]]))


def test_bgra8unorm_has_blue_first_in_memory(device):
    image = blank("bgra8unorm", (2, 1, 1), is_storage=True)
    image.levels[0][0, 0, 0] = [10, 20, 30, 40]
    statement = """
        *result = round(textureLoad(t, a.xy) * 255);
        textureStore(t, a.xy + vec2(1, 0), vec4f(1, 2, 3, 4) / 255);"""
    type = "texture_storage_2d<bgra8unorm, read_write>"
    step, results = for_each_address(type, image, np.zeros((1, 4), np.int32), statement)
    found = run(device, step)
    assert found[results].tolist() == [[30, 20, 10, 40]]
    assert found[image][0, 0, 1].tolist() == [3, 2, 1, 4]


def test_texture_barrier_shares_texels(device):
    source = """
        @group(0) @binding(0) var image: texture_storage_2d<r32uint, read_write>;
        fn bump(t: texture_storage_2d<r32uint, read_write>, at: vec2u, by: u32) {
            textureStore(t, at, textureLoad(t, at) + by);
        }
        @compute @workgroup_size(8, 8) fn main(@builtin(local_invocation_id) id: vec3u) {
            bump(image, id.xy, id.x);
            textureBarrier();
            bump(image, 7 - id.xy, 10);
        }"""
    image = noise("r32uint", (8, 8, 1), is_storage=True)
    found = run(device, Dispatch(source, groups=[[image]]))[image]
    assert_same(found, image.levels[0] + np.arange(10, 18, dtype=np.uint32)[:, None])


QUERIED = [
    *[(f"texture_{shape}<f32>", "rgba8unorm") for shape in [*SIZES, "cube", "cube_array"]],
    *[(f"texture_depth_{s}", "depth16unorm") for s in ["2d", "2d_array", "cube", "cube_array"]],
    *[(f"texture_storage_{shape}<r32float, write>", "r32float") for shape in SIZES],
]


@pytest.mark.parametrize(("type", "format"), QUERIED)
def test_queries(device, type, format):
    shape = re.search(r"(\dd|cube)(_array)?", type)[0]
    size = {**SIZES, "cube": (8, 8, 6), "cube_array": (8, 8, 12)}[shape]
    is_storage = "storage" in type
    levels = 1 if is_storage or shape == "1d" else 3
    image = noise(format, size, shape.replace("_", "-"), levels, is_storage=is_storage)
    extent = list(size[: {"1d": 1, "3d": 3}.get(shape, 2)])
    expected = {"textureDimensions(t)": extent}
    if not is_storage:
        expected["textureNumLevels(t)"] = [levels]
        for text, level in {"a.x": 1, "u32(a.y)": 2, "a.z": 2, "1u": 1, "9": 2}.items():
            shift = min(level, levels - 1)
            expected[f"textureDimensions(t, {text})"] = [side >> shift for side in extent]
    if shape.endswith("_array"):
        expected["textureNumLayers(t)"] = [size[2] // 6 if "cube" in shape else size[2]]
    statement = "".join(
        f"results[{i}] = vec4({query}{', 0' * (4 - len(value))});"
        for i, (query, value) in enumerate(expected.items())
    )
    addresses = np.tile(np.array([1, 2, -1, 0], np.int32), (len(expected), 1))
    step, results = for_each_address(type, image, addresses, statement, result="u32")
    step.workgroups = (1, 1, 1)
    padded = [value + [0] * (4 - len(value)) for value in expected.values()]
    assert run(device, step)[results].tolist() == padded


# Lavapipe checks addresses itself, and its memory is coherent. These tests read the instructions.


def instructions(type, statement, **options):
    step, _ = for_each_address(type, None, np.zeros((1, 4), np.int32), statement)
    module = tint_py.compile(step.source, **options)
    support.assert_valid(module.spirv)
    return module.spvasm


def expression(text, id):
    """The tree of instructions that compute a value, without their types."""
    found = re.search(rf"^ *{id} = Op(?:ExtInst %\w+ %\w+ (\w+)|(\w+) %\w+)(.*)", text, re.M)
    name = found[1] or found[2]
    if name in ("Load", "Constant"):
        return "_" if name == "Load" else found[3].strip()
    operands = [expression(text, operand) for operand in re.findall(r"%\w+", found[3])]
    return f"{name}({', '.join(operands)})"


@pytest.mark.parametrize("shape", SIZES)
def test_a_store_is_guarded_unless_robustness_is_off(shape):
    type = f"texture_storage_{shape}<r32float, write>"
    statement = f"textureStore(t, {ADDRESSES[shape]}, vec4f());"
    text = instructions(type, statement)
    condition, block = re.search(r"OpBranchConditional (%\w+) (%\w+)", text).groups()
    assert "OpImageWrite" in re.search(rf"{block} = OpLabel(.*?)OpBranch", text, re.S)[1]
    guard = expression(text, condition)
    checks = 1 + shape.endswith("_array")
    assert guard.count("ULessThan(Bitcast(") == checks
    assert "ImageQuerySize(" in guard
    assert guard.count("All(") == (shape != "1d")
    assert guard.startswith("LogicalAnd(") == (checks == 2)
    unchecked = instructions(type, statement, disable_robustness=True)
    assert "OpBranchConditional" not in unchecked and "OpImageQuery" not in unchecked


@pytest.mark.parametrize(
    ("type", "call", "limits"),
    [
        ("texture_2d<f32>", "textureLoad(t, a.xy, a.w)", ["Levels", "SizeLod"]),
        ("texture_2d<f32>", "textureLoad(t, a.xy, 0)", ["SizeLod"]),
        ("texture_2d<f32>", "textureLoad(t, vec2(), 0)", []),
        ("texture_2d<f32>", "vec4f(vec2f(textureDimensions(t, a.w)), 0, 0)", ["Levels", "SizeLod"]),
        ("texture_2d_array<f32>", "textureLoad(t, vec2(), a.z, 0)", ["SizeLod"]),
        ("texture_multisampled_2d<f32>", "textureLoad(t, a.xy, a.w)", ["Samples", "Size"]),
        ("texture_storage_3d<r32float, read>", "textureLoad(t, a.xyz)", ["Size"]),
    ],
)
def test_a_load_is_clamped_only_where_it_could_stray(type, call, limits):
    checked = instructions(type, f"*result = {call};")
    assert re.findall(r"OpImageQuery(\w+)", checked) == limits
    unchecked = instructions(type, f"*result = {call};", disable_robustness=True)
    assert "UMin" not in unchecked
    assert unchecked.count("OpImageQuery") == call.count("textureDimensions")


@pytest.mark.parametrize(
    ("access", "decoration"),
    [("read", ["NonWritable"]), ("write", ["NonReadable"]), ("read_write", [])],
)
def test_access_modes_are_declared(access, decoration):
    text = instructions(
        f"texture_storage_2d<r32float, {access}>", "_ = textureDimensions(t); *result = vec4f(a);"
    )
    assert re.findall(r"OpDecorate %t (\w+)\n", text) == decoration
    assert "OpDecorate %addresses NonWritable" in text
