"""Holds docs/output.md and docs/hosts.md to what the compiler and wgpu do."""

import re

import pytest
import render_wgpu
import support
import wgpu

import tint_py
from tint_py.writer.spirv.capabilities import CAPABILITIES

# The gaps in wgpu's SPIR-V reader: a declaration, a statement, and part of wgpu's complaint.
RESOURCE = "@group(0) @binding(1) var"
GAPS = [
    ("", "data[0].x = i32(modf(f32(data[1].x)).whole);", "Special type"),
    ("", "data[0].x = frexp(f32(data[1].x)).exp;", "Special type"),
    ("", "data[0].x = i32(quantizeToF16(f32(data[1].x)));", "QuantizeToF16"),
    ("", "data[0].x = 1; storageBarrier();", "(?i)coherent"),
    ("enable f16;", "data[0].x = i32(bitcast<vec2h>(data[1].x).y);", "Invalid access"),
    (f"enable f16; {RESOURCE}<uniform> m: mat4x4h;", "data[0] = vec4i(m[0]);", "invalid"),
    (f"{RESOURCE} t: texture_2d_array<i32>;", "data[0].x = i32(textureNumLayers(t));", "Index 2"),
    (f"{RESOURCE} t: texture_2d_array<i32>;", "data[0] = textureLoad(t, vec2(), 1, 0);", "Index 2"),
    (
        f"{RESOURCE} t: texture_storage_2d<r32sint, read_write>;",
        "data[0] = textureLoad(t, vec2()); textureBarrier();",
        "coherent",
    ),
    ("@fragment fn f(@builtin(sample_mask) mask: u32) {}", "", "SampleMask"),
    ("enable subgroups;", "data[0] = quadSwapX(data[1]);", "GroupNonUniformQuad"),
    ("enable subgroups;", "data[0].x = i32(subgroupElect());", "GroupNonUniformElect"),
]


@pytest.mark.parametrize(("declaration", "statement", "complaint"), GAPS)
def test_wgpu_still_refuses_a_valid_module(declaration, statement, complaint):
    spirv = tint_py.compile(f"""{declaration}
        @group(0) @binding(0) var<storage, read_write> data: array<vec4i, 4>;
        @compute @workgroup_size(1) fn main() {{ {statement} }}""").spirv
    support.assert_valid(spirv)
    with pytest.raises(wgpu.GPUValidationError, match=complaint):
        render_wgpu.open_device().create_shader_module(code=spirv)


def test_every_capability_has_a_row():
    page = (support.ROOT / "docs" / "output.md").read_text(encoding="utf-8")
    section = page.partition("## Capabilities")[2].partition("\n#")[0]
    first_column = " ".join(re.findall(r"^\|([^|]*)\|", section, re.M))
    assert sorted(re.findall(r"`(\w+)`", first_column)) == sorted(CAPABILITIES)
