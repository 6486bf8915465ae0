"""Holds reflection to independent witnesses: spirv-cross, wgpu and running shaders."""

import json
import re
import runpy

import numpy as np
import pytest
import render_wgpu
import support
import wgpu
from random_structs import RandomStructs

import tint_py

CROSS_KINDS = {
    "ubos": ["uniform-buffer"],
    "ssbos": ["storage-buffer"],
    "separate_images": ["texture", "external-texture"],
    "separate_samplers": ["sampler"],
    "images": ["storage-texture"],
}
CROSS_STAGES = {"vertex": "vert", "fragment": "frag", "compute": "comp"}


def cross_reflect(spirv):
    return json.loads(support.run_tool("spirv-cross", "-", "--reflect", input=spirv))


def compare_decorations(type, cross_type, cross_types):
    """Compare a structure with the module's, to any depth. False if the module does not keep it."""
    members = cross_types[cross_type]["members"]
    if [member["name"] for member in members] != list(type.members):
        return False
    for theirs, ours in zip(members, type.members.values(), strict=True):
        assert theirs["offset"] == ours.offset
        inner, counts = ours.type, []
        # A uniform's matrix of three rows is declared as an array of its columns.
        arrays = ["array"] if "matrix_stride" in theirs else ["array", "matrix"]
        assert theirs.get("array_stride") == (inner.stride if inner.kind in arrays else None)
        while inner.kind in arrays:
            inner, counts = inner.element, [inner.count or 0, *counts]
        assert theirs.get("array", []) == counts
        assert theirs.get("matrix_stride") == (inner.stride if inner.kind == "matrix" else None)
        if inner.kind == "struct":
            assert compare_decorations(inner, theirs["type"], cross_types)
    return True


def compare_buffer(type, resource, cross_types):
    """The structure may be the block itself, or the one member of a block around it."""
    if compare_decorations(type, resource["type"], cross_types):
        return True
    inner = cross_types[resource["type"]]["members"][0]["type"]
    return inner in cross_types and compare_decorations(type, inner, cross_types)


def assert_same_layout(type, resource, cross_types):
    """A uniform that Vulkan cannot lay out as WGSL does is plain words, and as many bytes."""
    members = [member["name"] for member in cross_types[resource["type"]]["members"]]
    if all(re.fullmatch(r"chunks|tail_\w+", member) for member in members):
        assert resource["block_size"] == type.size
    else:
        assert compare_buffer(type, resource, cross_types)


def assert_agrees_with_spirv_cross(source, entry):
    cross = cross_reflect(tint_py.compile(source, entry_point=entry.name).spirv)
    (theirs,) = cross["entryPoints"]
    assert (theirs["name"], theirs["mode"]) == (entry.spirv_name, CROSS_STAGES[entry.stage])
    assert theirs.get("workgroup_size", []) == list(entry.workgroup_size or ())
    for key, variables in (("inputs", entry.inputs), ("outputs", entry.outputs)):
        locations = [v.location for v in variables if v.location is not None]
        assert sorted(v["location"] for v in cross.get(key, [])) == sorted(locations)
    for key, kinds in CROSS_KINDS.items():
        resources = {(r["set"], r["binding"]): r for r in cross.get(key, [])}
        bindings = {(b.group, b.binding): b for b in entry.bindings.values() if b.kind in kinds}
        assert resources.keys() == bindings.keys()
        for slot, binding in bindings.items():
            resource = resources[slot]
            if binding.min_size is None:
                assert resource["name"] == binding.name
            if binding.view_dimension:
                assert binding.view_dimension.replace("-", "") in resource["type"].lower()
            if key in ("ssbos", "images"):
                assert resource.get("readonly", False) == (binding.access == "read")
            if binding.min_size is not None:
                assert resource["block_size"] <= binding.min_size
            if binding.type.kind == "struct":
                assert_same_layout(binding.type, resource, cross["types"])


@pytest.mark.parametrize("path", sorted(support.EXAMPLES.glob("*.wgsl")), ids=lambda p: p.name)
def test_examples_agree_with_spirv_cross(path):
    source = path.read_text(encoding="utf-8")
    entries = tint_py.reflect(source).entry_points.values()
    assert entries
    for entry in entries:
        assert_agrees_with_spirv_cross(source, entry)


def test_the_example_runs(capsys):
    render_wgpu.open_device()
    runpy.run_path(str(support.EXAMPLES / "reflection.py"), run_name="__main__")
    assert "All 100 points agree" in capsys.readouterr().out


def test_wgpu_takes_the_layout_of_every_kind_of_binding():
    gpu = render_wgpu.open_device()
    source = """
        @group(0) @binding(0) var<uniform> u: vec4f;
        @group(0) @binding(1) var<storage, read_write> out: array<vec4f>;
        @group(0) @binding(2) var color: texture_cube_array<f32>;
        @group(0) @binding(3) var smooth_: sampler;
        @group(0) @binding(4) var depth: texture_depth_2d;
        @group(0) @binding(5) var compare: sampler_comparison;
        @group(0) @binding(6) var ids: texture_2d<u32>;
        @group(0) @binding(7) var nearest: sampler;
        @group(2) @binding(0) var samples: texture_multisampled_2d<f32>;
        @group(2) @binding(1) var video: texture_external;
        @group(2) @binding(2) var image: texture_storage_2d<bgra8unorm, write>;
        @compute @workgroup_size(1) fn main() {
            out[0] = u + textureSampleLevel(color, smooth_, u.xyz, 0, 0)
                + textureSampleCompareLevel(depth, compare, u.xy, 0)
                + vec4f(textureGather(0, ids, nearest, u.xy))
                + textureLoad(samples, vec2(0), 0) + textureLoad(video, vec2(0));
            textureStore(image, vec2(0), u);
        }"""
    module = gpu.create_shader_module(code=tint_py.compile(source).spirv)

    def create_pipeline(groups):
        layouts = [gpu.create_bind_group_layout(**group) for group in groups]
        layout = gpu.create_pipeline_layout(bind_group_layouts=layouts)
        gpu.create_compute_pipeline(layout=layout, compute={"module": module})

    groups = tint_py.reflect(source).bind_group_layouts()
    create_pipeline(groups)
    groups[0]["entries"][7]["sampler"]["type"] = "filtering"  # As WebGPU's default layout has it.
    with pytest.raises(wgpu.GPUValidationError):
        create_pipeline(groups)


def scalar_view(array, path):
    for step in path:
        if isinstance(step, int) and array.ndim == 0:
            array = array["xyz"]
        array = array[step] if isinstance(step, str) else array[step, ...]
    return array


def json_offset(types, key, path):
    if not path:
        return 0
    type, step = types[key], path[0]
    if isinstance(step, int):
        return step * type["stride"] + json_offset(types, type["element"], path[1:])
    member = next(member for member in type["members"] if member["name"] == step)
    return member["offset"] + json_offset(types, member["type"], path[1:])


@pytest.mark.parametrize("seed", range(36))
def test_dtype_json_decorations_and_a_running_shader_agree(compute, seed):
    space, length = [("uniform", None), ("storage", None), ("storage", 3)][seed % 3]
    structs = RandomStructs(seed)
    name, paths = structs.struct(2, length)
    accesses = ["".join(f".{s}" if isinstance(s, str) else f"[{s}]" for s in p) for p in paths]
    reads = [f"out[{index}] = f32(data{access});" for index, access in enumerate(accesses)]
    source = f"""enable f16;
        {" ".join(structs.declarations)}
        @group(0) @binding(0) var<{space}> data: {name};
        @group(0) @binding(1) var<storage, read_write> out: array<f32>;
        @compute @workgroup_size(1) fn main() {{ {" ".join(reads)} }}"""
    shader, spirv = tint_py.reflect(source), tint_py.compile(source).spirv
    type, document = shader.bindings["data"].type, json.loads(shader.to_json())

    dtype = type.dtype(length)
    memory = bytearray(b"\xff" * dtype.itemsize)  # So that reading padding shows.
    data = np.ndarray((), dtype, memory)
    for index, path in enumerate(paths):
        scalar = scalar_view(data, path)
        scalar[...] = index + 1
        assert scalar.ctypes.data - data.ctypes.data == json_offset(document["types"], name, path)
    assert document["types"][name]["size"] == (None if length else dtype.itemsize)
    assert document["bindings"][0]["min_size"] == type.dtype(length and 1).itemsize

    cross = cross_reflect(spirv)
    (block,) = [r for r in cross["ssbos"] + cross.get("ubos", []) if r["binding"] == 0]
    assert_same_layout(type, block, cross["types"])

    buffers = np.frombuffer(memory, np.uint8), np.zeros(len(paths), np.float32)
    _, seen = compute(source, *buffers, uniform=[0] if space == "uniform" else [])
    assert seen.tolist() == list(range(1, len(paths) + 1))
