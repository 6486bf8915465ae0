"""Runs scenes, and compares what they leave in their outputs."""

import dataclasses
import itertools

import numpy as np
import render_scene as scene
import render_wgpu
from render_text import TextDevice, is_opengl


def run(device, *steps, **options):
    """The outputs of our SPIR-V or text, by resource. `options` go to the compiler."""
    if isinstance(device, TextDevice):
        return device.run(steps, **options)
    import render_vulkan  # Only once `device` has shown that there is a Vulkan loader.

    return render_vulkan.run(device, steps, **options)


def assert_same(actual, expected, tolerance=1e-5):
    if actual.dtype.kind == "f":
        np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance, equal_nan=False)
    else:
        np.testing.assert_array_equal(actual, expected)


def assert_telling(results):
    """Outputs that are flat, or repeat each other, would agree under a broken compiler too."""
    for resource, contents in results.items():
        if isinstance(resource, scene.Image):
            assert (contents != contents[0, 0, 0]).any(), "an image is one colour all over"
    for first, second in itertools.combinations(results.values(), 2):
        assert not np.array_equal(first, second), "two outputs are the same"
    assert any((results[item] != scene.initial_contents(item)).any() for item in results)


def compare(device, *steps, for_wgpu=None, tolerance=1e-5, **options):
    """Assert that our SPIR-V and wgpu's WGSL give the same outputs, and return them.

    `for_wgpu` has text to replace in wgpu's copy of the shaders, where it lacks a feature.
    """
    ours = run(device, *steps, **options)
    for old, new in (for_wgpu or {}).items():
        assert any(old in step.source for step in steps)
        steps = [dataclasses.replace(s, source=s.source.replace(old, new)) for s in steps]
    theirs = render_wgpu.run(steps)
    assert_telling(theirs)
    samples = any(isinstance(item, scene.Sampler) for item in scene.resources_of(steps))
    if samples and is_opengl(device):  # Another Mesa's filter rounds otherwise.
        tolerance = max(tolerance, 2.01 / 255)
    for resource, expected in theirs.items():
        assert_same(ours[resource], expected, tolerance)
    return ours


def picture(device, draw, **options):
    """Compare a draw, and return its first target, indexed by y, x and channel."""
    return compare(device, draw, **options)[draw.targets[0]][0]


def read_samples(image):
    """A step that copies a multisampled image, and its output, indexed by sample, y and x."""
    output = scene.blank(size=(scene.SIDE, scene.SIDE, 4), view="2d-array", is_storage=True)
    type = "texture_depth_multisampled_2d" if image.is_depth else "texture_multisampled_2d<f32>"
    source = f"""
        @group(0) @binding(0) var image: {type};
        @group(0) @binding(1) var output: texture_storage_2d_array<rgba32float, write>;
        @compute @workgroup_size(1, 1, 4) fn main(@builtin(global_invocation_id) id: vec3u) {{
            textureStore(output, id.xy, id.z, vec4f(textureLoad(image, id.xy, i32(id.z))));
        }}"""
    step = scene.Dispatch(source, groups=[[image, output]], workgroups=(scene.SIDE, scene.SIDE, 1))
    return step, output
