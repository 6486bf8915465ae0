"""Runs each module of tests/spirv as it is, and again by way of WGSL. The results must agree."""

import copy
import random
from dataclasses import dataclass, field

import numpy as np
import pytest
import render_scene as scene
import support
from random_programs import INPUTS, NUMBERS, Program
from render_checks import assert_telling
from render_scene import Buffer, Sampler, blank, noise
from spirv_shaders import module_of, optimised, wgsl_of
from test_random_programs import BATCH, INVOCATIONS, shader

import tint_py

SAMPLER_OFFSET = 500
RANDOM_PROGRAMS = support.random_programs(12)


@dataclass(eq=False)
class Combined:
    image: scene.Image
    sampler: Sampler = field(default_factory=Sampler)


@dataclass
class Job:
    """`shaders` has a compute shader, or a vertex and a fragment shader."""

    shaders: list
    resources: list
    draw: scene.Draw | None = None
    immediate: bytes = b""
    workgroups: tuple = (1, 1, 1)


def floats(count, seed=0, **options):
    return Buffer(np.random.default_rng(seed).random(count).astype("f4"), **options)


def zeros(count, dtype):
    return Buffer(np.zeros(count, dtype))


def colours(size=(8, 8, 1), **options):
    return noise("rgba32float", size, **options)


def depths(size=(8, 8, 1), **options):
    return Combined(noise("depth32float", size, **options), Sampler(compares=True))


def drawing(targets=1, **options):
    return scene.Draw("", targets=[blank() for _ in range(targets)], **options)


def rows(*values, dtype="f4"):
    return np.array(values, dtype)


JOBS = {
    "lighting": Job(
        ["cover.vert", "lighting.frag"],
        [floats(28, is_uniform=True), Combined(colours())],
        drawing(),
    ),
    "textures": Job(
        ["cover.vert", "textures.frag"],
        [
            Combined(colours((8, 1, 1), view="1d")),
            Combined(colours((16, 16, 1), levels=4, seed=1)),
            Combined(colours((8, 8, 3), view="2d-array", seed=2)),
            Combined(colours((4, 4, 4), view="3d", seed=3)),
            Combined(colours((4, 4, 6), view="cube", seed=4)),
            Combined(colours((4, 4, 12), view="cube-array", seed=5)),
            Combined(noise("rgba32uint", (8, 8, 1)), Sampler("nearest")),
            colours(seed=6),
            Sampler(),
        ],
        drawing(4),
    ),
    "shadows": Job(
        ["cover.vert", "shadows.frag"],
        [
            depths(),
            depths((8, 8, 2), view="2d-array", seed=1),
            depths((4, 4, 6), view="cube", seed=2),
            depths(seed=3).image,
            Sampler(compares=True),
        ],
        drawing(2),
    ),
    "varyings": Job(
        ["varyings.vert", "varyings.frag"],
        [],
        drawing(
            2,
            depth=blank("depth32float"),
            instances=range(2, 3),
            attributes=[
                rows([-1, -1], [1, -0.8], [-0.7, 1]),
                rows([1, 2], [3, 4], [5, 6]),
                rows([7, 8], [0, 1], [2, 9]),
                rows([9, 2], [5, 1], [3, 3], dtype="i4"),
            ],
        ),
    ),
    "material": Job(
        ["material.vert.hlsl", "material.frag.hlsl"],
        [
            floats(64, is_uniform=True),
            colours(),
            Sampler(),
            depths().image,
            Sampler(compares=True),
            floats(16, seed=1),
        ],
        drawing(),
    ),
    "terrain": Job(
        ["terrain.spvasm"] * 2, [floats(48, is_uniform=True), Combined(colours())], drawing()
    ),
    "layouts": Job(
        ["layouts.comp"],
        [floats(340, is_uniform=True), floats(37, seed=1), floats(160, seed=2)],
        immediate=floats(9, seed=3).data.tobytes(),
    ),
    "control_flow": Job(["control_flow.comp"], [zeros(80, "i4")]),
    "arithmetic": Job(["arithmetic.comp"], [floats(64), zeros(160, "f4"), zeros(192, "i4")]),
    "histogram": Job(
        ["histogram.comp"],
        [colours(is_storage=True), noise("r32float", (8, 8, 1), is_storage=True), zeros(13, "i4")],
        workgroups=(2, 2, 1),
    ),
    "subgroups": Job(["subgroups.comp"], [zeros(192, "u4")]),
}


class CombinedDescriptor:
    def __init__(self, vk, image, sampler):
        self.descriptor_type = vk.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER
        self.info = vk.VkDescriptorImageInfo(sampler.handle, image.view, vk.VK_IMAGE_LAYOUT_GENERAL)

    def descriptor(self):
        return {"pImageInfo": [self.info]}


def with_stages(device, vk):
    """A device that takes a module for each stage, whose entry point may be `main`."""

    def shader_stage(modules, stage, name):
        module = modules[stage == vk.VK_SHADER_STAGE_FRAGMENT_BIT]
        handle = device.create("ShaderModule", codeSize=len(module), pCode=module)
        name = name if name.encode() + b"\0" in module else "main"
        return vk.VkPipelineShaderStageCreateInfo(stage=stage, module=handle, pName=name)

    staged = copy.copy(device)
    staged.shader_stage = shader_stage
    return staged


def run(device, job, modules, resources):
    """What it leaves in each resource that it can write."""
    import render_vulkan  # Only once `device` has shown that there is a Vulkan loader.
    import vulkan as vk

    draw = copy.copy(job.draw or scene.Dispatch(""))
    draw.groups = [resources]
    with device.scope():
        staged, created = with_stages(device, vk), {}
        for item in scene.resources_of([draw]):
            if isinstance(item, Combined):
                halves = [render_vulkan.create(device, half, []) for half in vars(item).values()]
                created[item] = CombinedDescriptor(vk, *halves)
            else:
                created[item] = render_vulkan.create(device, item, [draw])
        if job.draw:
            render_vulkan.render(staged, draw, modules, created, is_flipped=True)
        else:
            staged.dispatch(modules, [created[r] for r in resources], job.workgroups, job.immediate)
        outputs = scene.outputs_of([draw])
        return {item: scene.as_contents(item, created[item].read(np.uint8)) for item in outputs}


def translated(job, modules):
    """Our own modules, and their resources. Samplers that were split off come after the others."""
    resources = [item.image if isinstance(item, Combined) else item for item in job.resources]
    moves = {}
    for binding, item in enumerate(job.resources):
        if isinstance(item, Combined):
            moves[0, binding + SAMPLER_OFFSET] = (0, len(resources))
            resources.append(item.sampler)
    ours = [tint_py.compile(wgsl_of(module), remap_bindings=moves).spirv for module in modules]
    for module in ours:
        support.assert_valid(module)
    return ours, resources


@pytest.mark.parametrize("is_optimised", [False, True], ids=["plain", "optimised"])
@pytest.mark.parametrize("name", JOBS)
def test_a_translation_does_what_its_module_does(device, name, is_optimised):
    job = JOBS[name]
    modules = [module_of(each) for each in job.shaders]
    if is_optimised:
        modules = [optimised(module) for module in modules]
    theirs = run(device, job, modules, job.resources)
    ours = run(device, job, *translated(job, modules))
    assert_telling(theirs)
    for resource, expected in theirs.items():
        tolerance = 1e-5 * (expected.dtype.kind == "f")
        np.testing.assert_allclose(ours[resource], expected, tolerance, tolerance, equal_nan=False)


@pytest.mark.parametrize("first", range(0, RANDOM_PROGRAMS, BATCH))
def test_random_programs_come_back_from_their_modules(compute, first):
    programs = [Program(seed) for seed in range(first, first + BATCH)]
    choose = random.Random(first)
    inputs = [choose.choices(NUMBERS, k=INPUTS) for _ in range(INVOCATIONS)]
    expected = np.uint32([[program.evaluate(row) for program in programs] for row in inputs])
    module = tint_py.compile(shader(programs, has_barrier=False)).spirv
    for text in wgsl_of(module), wgsl_of(optimised(module)):
        _, actual = compute(text, np.uint32(inputs), np.zeros_like(expected), workarounds=[])
        assert actual.tolist() == expected.tolist(), text
