"""Random pairs of modules on lavapipe, against the one WGSL program that each pair is read as.

`TINT_PY_RANDOM_PROGRAMS` sets how many.
"""

import base64
import random

import numpy as np
import pytest
import render_wgpu
import support
import web
from random_pairs import Pair
from render_scene import SIDE
from spirv_jobs import Combined, Job, as_step, colours, drawing, floats, run
from spirv_shaders import glslang, optimised

import tint_py

COUNT = support.random_programs(3)


def both_sides(device, seed):
    """What the modules draw, and the same draw as WGSL. Other channels are undefined."""
    pair, choose = Pair(seed), random.Random(seed)
    modules = [glslang(pair.vertex, "vert"), glslang(pair.fragment, "frag")]
    passes = choose.choice([[], [], ["-O"], ["--strip-debug"]])
    modules = [optimised(module, *passes) if passes else module for module in modules]
    job = Job([], [floats(8, is_uniform=True), floats(8, seed=1), Combined(colours())], drawing())
    expected = run(device, job, modules, job.resources)[job.draw.targets[0]]
    choose.shuffle(modules)
    step = as_step(job, tint_py.load(modules[0], pair=modules[1]))
    return expected[..., : pair.channels], step, f"{pair.vertex}\n{pair.fragment}\n{step.source}"


def assert_draws(actual, expected, story):
    assert np.ptp(expected) > 0
    actual = actual[..., : expected.shape[-1]]
    np.testing.assert_allclose(actual, expected, 1e-4, 1e-4, equal_nan=False, err_msg=story)


@pytest.mark.parametrize("seed", range(COUNT))
def test_wgpu_draws_what_the_modules_do(device, seed):
    expected, step, story = both_sides(device, seed)
    assert_draws(render_wgpu.run([step])[step.targets[0]], expected, story)


DRAW_IN_DAWN = """
    const bytes = (text) => Buffer.from(text, "base64");
    const buffer = (data, usage) => {
      usage |= GPUBufferUsage.COPY_DST;
      const made = device.createBuffer({ size: data.length, usage });
      device.queue.writeBuffer(made, 0, data);
      return made;
    };
    const texture = (side, usage) =>
      device.createTexture({ size: [side, side], format: "rgba32float", usage });
    output = [];
    for (const { code, uniform, table, texels, side } of input) {
      device.pushErrorScope("validation");
      const module = device.createShaderModule({ code });
      const pipeline = device.createRenderPipeline({
        layout: "auto", vertex: { module },
        fragment: { module, targets: [{ format: "rgba32float" }] },
      });
      const image = texture(8, GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST);
      device.queue.writeTexture({ texture: image }, bytes(texels), { bytesPerRow: 128 }, [8, 8]);
      const resources = [
        { buffer: buffer(bytes(uniform), GPUBufferUsage.UNIFORM) },
        { buffer: buffer(bytes(table), GPUBufferUsage.STORAGE) },
        image.createView(),
        device.createSampler({ magFilter: "linear", minFilter: "linear" }),
      ];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      const target = texture(side, GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC);
      const read = buffer(Buffer.alloc(side * side * 16), GPUBufferUsage.MAP_READ);
      const commands = device.createCommandEncoder();
      const pass = commands.beginRenderPass({
        colorAttachments: [{ view: target.createView(), loadOp: "clear", storeOp: "store" }],
      });
      pass.setPipeline(pipeline);
      const layout = pipeline.getBindGroupLayout(0);
      pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
      pass.draw(3);
      pass.end();
      const rows = { buffer: read, bytesPerRow: side * 16 };
      commands.copyTextureToBuffer({ texture: target }, rows, [side, side]);
      device.queue.submit([commands.finish()]);
      const refusal = await device.popErrorScope();
      if (refusal) throw new Error(refusal.message + code);
      await read.mapAsync(GPUMapMode.READ);
      output.push([...new Float32Array(read.getMappedRange())]);
    }"""


def test_dawn_draws_what_the_modules_do(device, tmp_path):
    cases = [both_sides(device, seed) for seed in range(1000, 1000 + COUNT // 2)]
    inputs = []
    for _, step, _ in cases:
        uniform, table, image, _ = step.groups[0]
        arrays = {"uniform": uniform.data, "table": table.data, "texels": image.levels[0]}
        encoded = {name: base64.b64encode(data.tobytes()).decode() for name, data in arrays.items()}
        inputs.append({"code": step.source, "side": SIDE, **encoded})
    frames = web.node(tmp_path, web.LAVAPIPE + DRAW_IN_DAWN, inputs)
    for frame, (expected, _, story) in zip(frames, cases, strict=True):
        assert_draws(np.float32(frame).reshape(1, SIDE, SIDE, 4), expected, story)
