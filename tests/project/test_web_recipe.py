"""Runs the recipes in docs/web.md."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import support
import web

import tint_py

PAGE = (support.ROOT / "docs/web.md").read_text(encoding="utf-8")
BLOCKS = dict(reversed(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL)))  # The first of each.

RUN = """
    import { glow } from "./dist/app.js";
    const { COPY_DST, COPY_SRC, MAP_READ, STORAGE } = GPUBufferUsage;
    const result = device.createBuffer({ size: 8, usage: STORAGE | COPY_SRC });
    const copy = device.createBuffer({ size: 8, usage: COPY_DST | MAP_READ });
    const lights = [{ color: [1, 2, 3], power: 10 }, { color: [4, 5, 6], power: 100 }];
    glow(device, { exposure: 0.5, lights }, result);
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(result, 0, copy, 0, 8);
    device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    output = [...new Float32Array(copy.getMappedRange())];"""


def test_a_web_build(tmp_path, monkeypatch):
    monkeypatch.chdir(web.project(tmp_path))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    Path("glow.wgsl").write_text(BLOCKS["wgsl"])
    Path("app.ts").write_text(BLOCKS["ts"])
    support.tool("npx")
    subprocess.run(["sh", "-ec", BLOCKS["sh"]], check=True)
    assert web.node(tmp_path, web.LAVAPIPE + RUN) == [10, 250]
    assert json.loads(Path("glow.wgsl.map").read_text())["sources"] == ["glow.wgsl"]


def test_a_message_of_the_real_tint_leads_to_its_line(tmp_path):
    source = """diagnostic(warning, derivative_uniformity);
        @fragment fn main(@location(0) x: f32) {
            if x > 0 {
                _ = dpdx(x);
            }
        }"""
    written = tint_py.load(source, filename="a.wgsl").wgsl(minify=True)
    script = """
        const module = device.createShaderModule({ code: input.code });
        const { map } = input;
        output = [];
        console.log = (line) => output.push(line);
    """
    given = {"code": written.text, "map": written.source_map}
    first, *_ = web.node(tmp_path, web.NO_BACKEND + script + BLOCKS["js"], given)
    assert first.startswith("a.wgsl:4: 'dpdx' must only be called from uniform control flow")
