"""Runs scenes as MSL, HLSL or GLSL. A target is "msl", "hlsl" or a version of GLSL.

GLSL runs on Mesa. Debian and conda-forge have neither DXC nor Metal, so the other two need the
folder `TINT_PY_JUDGES`, and skip without it even in CI. It has two modules:

    direct3d.dxc(text, stage, entry_point, *flags)                         DXIL or SPIR-V
    metal.dispatch(text, entry_point, workgroups, size, buffers by slot)   the buffers afterwards
"""

import functools
import importlib.util
import multiprocessing
import os
import re
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import render_scene as scene
import support

import tint_py
from tint_py.api import ONLY_FOR_SPIRV
from tint_py.core import glsl_versions as since
from tint_py.transform.text import opengl

JUDGES = os.environ.get("TINT_PY_JUDGES")
REFUSAL = re.compile(r"cannot be written as|GLSL .* does not have|no GLSL")
# Direct3D's layouts, and its `w`. DXC numbers inputs and outputs by their order, as Direct3D does.
DXC_TO_VULKAN = [
    "-spirv",
    "-fspv-target-env=vulkan1.1",
    "-fspv-extension=KHR",
    "-fvk-use-dx-layout",
    "-fvk-use-dx-position-w",
]


def parameters(targets):
    """For a fixture. Each test has one target, unless `TINT_PY_EVERY_TARGET` is set."""
    return targets if os.environ.get("TINT_PY_EVERY_TARGET") else ["text"]


def chosen(targets, request):
    if request.param != "text":
        return request.param
    usable = [target for target in targets if JUDGES or target not in ("msl", "hlsl")]
    return usable[zlib.crc32(request.node.name.encode()) % len(usable)]


@functools.cache
def judge(name):
    if not JUDGES:
        pytest.skip("TINT_PY_JUDGES is not set")
    spec = importlib.util.spec_from_file_location(name, Path(JUDGES, name + ".py"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def written(program, target, entry_point, **options):
    if target in ("msl", "hlsl"):
        return getattr(program, target)(entry_point, **options)
    newer = {"300 es": "310 es", "330": "430"}.get(target)
    if newer is None or entry_point != "main":
        return program.glsl(entry_point, version=target, **options)
    # The newer version can be dispatched. It loses the rest, to get the older one's expansions.
    version, older = since.BY_NAME[newer], since.BY_NAME[target]
    lent = (since.COMPUTE_AND_STORAGE, since.DESKTOP_IMAGES, since.BINDINGS)
    features = [each for each in vars(since).values() if isinstance(each, since.Since)]
    with pytest.MonkeyPatch.context() as patch:
        for feature in features:
            if feature not in lent and not older.has(feature):
                patch.setattr(feature, "es" if older.is_es else "desktop", since.NEVER)
        patch.setitem(opengl.OPENGL, version, opengl._target(version))
        return program.glsl(entry_point, version=newer, **options)


def sources_of(step, target, dialect="webgpu", **options):
    """Each of its stages. The test is skipped if the target lacks something that they use."""
    program = tint_py.load(step.source, dialect=dialect)
    options = {name: value for name, value in options.items() if name not in ONLY_FOR_SPIRV}
    if target == "hlsl":
        options["remap_bindings"] = step.in_one_set()
    names = ["vertex_main", "fragment_main"] if isinstance(step, scene.Draw) else ["main"]
    try:
        return [written(program, target, n, overrides=step.overrides, **options) for n in names]
    except tint_py.CompileError as error:
        message = next(each.message for each in error.diagnostics if each.severity == "error")
        if not REFUSAL.search(message):
            raise
        return pytest.skip(message)


def through_dxc(step, source):
    """What runs is DXC's SPIR-V, but it must accept the text for Direct3D too."""
    dxc, text = judge("direct3d").dxc, source.text
    dxc(text, source.stage, source.entry_point)
    if getattr(step, "blends_second_source", False):
        text = re.sub(r"(.* : SV_Target(\d))", r"[[vk::location(0), vk::index(\2)]] \1", text)
    return dxc(text, source.stage, source.entry_point, *DXC_TO_VULKAN)


def on_metal(step, source):
    metal = judge("metal")
    buffers = {slot.index: step.at(place).data.tobytes() for place, slot in source.slots.items()}
    buffers |= {slot.index: data for slot, data in step.constant_buffers(source)}
    sizes = (tuple(step.workgroups), source.workgroup_size)
    try:
        after = metal.dispatch(source.text, source.entry_point, *sizes, buffers)
    except metal.Unsupported as reason:
        pytest.skip(str(reason))
    changed = {step.at(place): after[slot.index] for place, slot in source.slots.items()}
    return {
        output: scene.as_contents(output, changed.get(output, output.data.tobytes()))
        for output in scene.outputs_of([step])
    }


@functools.cache
def opengl_process():
    """None if there is no OpenGL. Nothing else here may load it: `render_opengl` says why."""
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    return None if pool.submit(in_opengl_process, [], []).exception() else pool


def need_opengl():
    return opengl_process() or support.missing("Mesa's OpenGL, through EGL")


def in_opengl_process(steps, stages):
    import render_opengl

    try:
        return render_opengl.run(steps, stages) if steps else None
    except render_opengl.GL.GLError as error:  # It holds pointers, which cannot be sent back.
        raise AssertionError(str(error)) from None


def on_mesa(steps, stages):
    contents = need_opengl().submit(in_opengl_process, steps, stages).result()
    return dict(zip(scene.outputs_of(steps), contents, strict=True))


class TextDevice:
    """Stands in for the `device` fixture. `vulkan` gives that, which only HLSL needs."""

    def __init__(self, target, vulkan):
        self.target, self.vulkan = target, vulkan

    def run(self, steps, **options):
        stages = [sources_of(step, self.target, **options) for step in steps]
        if self.target == "msl":
            return on_metal(*steps, *stages[0])
        if self.target == "hlsl":
            device = self.vulkan()
            import render_vulkan

            return render_vulkan.run_hlsl(device, steps, stages, through_dxc, options.get("flip_y"))
        results = on_mesa(steps, stages)
        if options.get("flip_y"):  # The bottom row comes first, as on a screen.
            results = {image: contents[:, ::-1] for image, contents in results.items()}
        return results

    def compute(self, source, *arrays, uniform=(), workgroups=(1, 1, 1), **options):
        """As the fixture of this name."""
        buffers = [scene.Buffer(np.array(a), i in uniform) for i, a in enumerate(arrays)]
        given = {name: options.pop(name) for name in ("overrides", "immediate") if name in options}
        step = scene.Dispatch(source, groups=[buffers], workgroups=workgroups, **given)
        results = self.run([step], **options)
        return [results.get(buffer, buffer.data) for buffer in buffers]


def is_opengl(fixture):
    """Whether this `device` or `compute` runs GLSL."""
    device = getattr(fixture, "__self__", fixture)
    return isinstance(device, TextDevice) and device.target not in ("msl", "hlsl")
