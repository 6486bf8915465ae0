"""A texture and a sampler in one slot, as SDL3 wants them."""

import json
import re
import shlex

import numpy as np
import pytest
import render_scene as scene
import support
import vulkan as vk
from render_vulkan import GENERAL, Image, Sampler

import tint_py
from tint_py.cli.main import main

SOURCE = """
    @group(0) @binding(0) var<storage, read_write> out: array<vec4f, 2>;
    @group(1) @binding(0) var first: texture_2d<f32>;
    @group(1) @binding(1) var second: texture_2d<f32>;
    @group(1) @binding(2) var blend: sampler;
    @group(1) @binding(3) var other: sampler;
    @group(1) @binding(4) var written: texture_storage_2d<r32float, write>;
    @compute @workgroup_size(1) fn main() {
        out[0] = textureSampleLevel(first, blend, vec2(0.5), 0);
        out[1] = textureSampleLevel(second, blend, vec2(0.5), 0);
    }
    @fragment fn everything() {
        _ = first; _ = second; _ = blend; _ = other; _ = written; _ = &out;
    }"""
COMBINED = {
    "entry_point": "main",
    "remap_bindings": {(1, 0): (0, 1), (1, 1): (0, 2), (1, 2): (0, 1)},
}


class CombinedImageSampler:
    descriptor_type = vk.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER

    def __init__(self, device, left, right, filter):
        texels = np.float16([left, right]).reshape(1, 1, 2, 1)
        self.image = Image(device, scene.Image("r16float", [texels]), is_attachment=False)
        self.sampler = Sampler(device, scene.Sampler(filter=filter))

    def descriptor(self):
        info = vk.VkDescriptorImageInfo(self.sampler.handle, self.image.view, GENERAL)
        return {"pImageInfo": [info]}


def test_a_combined_sampler_serves_its_own_texture_and_another(device):
    with device.scope():
        out = device.buffer(bytes(32))
        first = CombinedImageSampler(device, 2, 4, "linear")
        second = CombinedImageSampler(device, 10, 20, "nearest")
        device.dispatch(tint_py.compile(SOURCE, **COMBINED).spirv, [out, first, second])
        assert out.read(np.float32)[::4].tolist() == [3, 15]


def test_reflection_names_each_partner():
    shader = tint_py.reflect(SOURCE, **COMBINED)
    partners = {"out": None, "first": "blend", "blend": "first", "second": None}
    for bindings in shader.bindings, shader.entry_points["main"].bindings:
        assert {name: each.shares_slot_with for name, each in bindings.items()} == partners
    listed = json.loads(shader.to_json())["bindings"]
    assert {each["name"]: each["shares_slot_with"] for each in listed} == partners
    with pytest.raises(tint_py.CompileError, match="one layout cannot serve") as caught:
        shader.bind_group_layouts()
    assert "no combined image sampler" in caught.value.diagnostics[0].notes[-1].message


@pytest.mark.parametrize(
    "slots",
    [
        [(1, 0), (1, 1)],
        [(1, 2), (1, 3)],
        [(1, 2), (1, 4)],
        [(1, 2), (0, 0)],
        [(1, 0), (0, 0)],
        [(1, 0), (1, 2), (1, 3)],
        [(1, 0), (1, 1), (1, 2)],
    ],
    ids=str,
)
@pytest.mark.parametrize("function", [tint_py.compile, tint_py.reflect])
def test_any_other_clash_is_an_error(function, slots):
    with pytest.raises(tint_py.CompileError, match="uses two resources"):
        function(SOURCE, remap_bindings=dict.fromkeys(slots, (5, 5)))


def test_wgsl_itself_may_not_share_a_slot():
    with pytest.raises(tint_py.CompileError, match="uses two resources"):
        tint_py.validate(SOURCE.replace("@binding(2)", "@binding(0)"))


def test_the_recipe(tmp_path, monkeypatch):
    page = (support.ROOT / "docs/hosts.md").read_text(encoding="utf-8").partition("## SDL3")[2]
    shader, command = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sprite.wgsl").write_text(shader)
    assert main(shlex.split(command)[1:]) == 0
    spirv = (tmp_path / "sprite.frag.spv").read_bytes()
    support.assert_valid(spirv)
    text = tint_py.Module(spirv, [], [], []).spvasm
    slots = re.findall(r"%(\w+) DescriptorSet (\d)\n.*Binding (\d)", text)
    assert sorted(slots) == [("bilinear", "2", "0"), ("sprite", "2", "0"), ("tint", "3", "0")]
