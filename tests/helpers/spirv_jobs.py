"""Runs modules from other compilers on Vulkan, as they are and by way of WGSL."""

import copy
from dataclasses import dataclass, field

import numpy as np
import render_scene as scene
import support
from render_checks import assert_telling
from render_scene import Buffer, Sampler, blank, noise
from spirv_shaders import wgsl_of

import tint_py

SAMPLER_OFFSET = 500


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

    def create(item):
        if isinstance(item, tuple):  # An array of descriptors.
            return [create(each) for each in item]
        if isinstance(item, Combined):
            return CombinedDescriptor(vk, *map(create, vars(item).values()))
        return render_vulkan.create(device, item, [draw])

    with device.scope():
        staged, created = with_stages(device, vk), {}
        for item in scene.resources_of([draw]):
            created[item] = create(item)
        bound = [created[resource] for resource in resources]
        if job.draw:
            stages = [(modules, name) for name in draw.entry_points.values()]
            render_vulkan.render(staged, draw, stages, bound, created, is_flipped=True)
        else:
            staged.dispatch(modules, bound, job.workgroups, job.immediate)
        outputs = scene.outputs_of([draw])
        return {item: scene.as_contents(item, created[item].read(np.uint8)) for item in outputs}


def by_slot(resources):
    """Each texture, sampler and buffer, by the binding that the manual says it has in WGSL."""
    found = {}
    for binding, item in enumerate(resources):
        for index, element in enumerate(item if isinstance(item, tuple) else [item]):
            slot = binding + 25 * (index % 20) + 1000 * (index // 20)
            found[slot] = element.image if isinstance(element, Combined) else element
            if isinstance(element, Combined):
                found[slot + SAMPLER_OFFSET] = element.sampler
    return found


def as_step(job, program, extra=None):
    """The job, for `render_vulkan` or `render_wgpu`, with only the resources that it uses."""
    slots = by_slot(job.resources) | (extra or {})
    reflections = [program.reflect(entry_point=name) for name in program.reflect().entry_points]
    used = sorted({each.binding for r in reflections for each in r.bindings.values()})
    moves = {(0, slot): (0, index) for index, slot in enumerate(used)}
    moves |= {(0, slot): (1, slot) for slot in slots if slot not in used}
    step = copy.copy(job.draw or scene.Dispatch("", workgroups=job.workgroups))
    step.source = program.wgsl(remap_bindings=moves, flip_y=True).text
    step.groups = [[slots[slot] for slot in used]] if used else []
    return step


def assert_agree(ours, theirs, story):
    assert_telling(theirs)
    for resource, expected in theirs.items():
        if resource in ours or (expected != scene.initial_contents(resource)).any():
            tolerance = 1e-5 * (expected.dtype.kind == "f")
            np.testing.assert_allclose(
                ours[resource], expected, tolerance, tolerance, equal_nan=False, err_msg=story
            )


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
