"""The examples as GLSL, on Mesa and in Chromium, against the simulator's frames."""

import functools
import http.server
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import threading

import numpy as np
import pytest
import render_text
import support
import web
from command_line import call
from PIL import Image
from render_scene import COVER, Buffer, Draw, blank
from support import EXAMPLES

import tint_py

each_version = pytest.mark.parametrize("version", ["300 es", "330"])


def assert_close(pixels, frame, tolerance=2 / 255):
    """In at least 99.5% of pixels, as the simulator's frames are held to wgpu's."""
    expected = frame.color[..., : pixels.shape[-1]].clip(0, 1)
    assert expected.std() > 0.1
    assert (np.abs(pixels.clip(0, 1) - expected).max(-1) <= tolerance).mean() >= 0.995


@functools.cache
def simulated_torus():
    scene = runpy.run_path(str(EXAMPLES / "draw_torus.py"))["scene"]((640, 360))
    return tint_py.load(EXAMPLES / "lit_mesh.wgsl").draw(**scene)


@each_version
def test_the_torus_and_its_shadow_map(version, tmp_path):
    render_text.need_opengl()
    picture = tmp_path / "torus.png"
    subprocess.run([sys.executable, EXAMPLES / "draw_opengl.py", picture, version], check=True)
    assert_close(np.asarray(Image.open(picture)) / 255, simulated_torus(), 3.5 / 255)


PAINT = """@fragment fn fragment_main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4(shade(view.centre + (uv - 0.5) * view.span), 1);
}"""


@each_version
@pytest.mark.parametrize("name", ["sky", "mandelbrot"])
def test_a_fragment_stage(text_device, version, name):
    source = (EXAMPLES / f"{name}.wgsl").read_text(encoding="utf-8") + COVER
    if name == "sky":
        source, data = source.replace("fn main", "fn fragment_main"), np.float32([1.5])
    else:
        source, data = source + PAINT, np.float32([-0.6, 0.2, 0, 0, 3, 0])
    draw = Draw(
        source, groups=[[Buffer(data, is_uniform=True)]], targets=[blank(size=(161, 91, 1))]
    )
    frame = tint_py.load(source).draw({(0, 0): data.view("u1")}, size=(161, 91), count=3)
    assert_close(text_device(version).run([draw])[draw.targets[0]][0], frame)


@pytest.fixture
def page(tmp_path, monkeypatch):
    """The folder, built by the commands that index.html gives."""
    shutil.copytree(EXAMPLES / "page", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(web.project(tmp_path))
    html = (tmp_path / "index.html").read_text(encoding="utf-8")
    call(re.search(r"tint-py (.*)", html)[1])
    bundle = shlex.split(re.search(r"npx (.*)", html)[1])
    subprocess.run([support.tool("npx"), *bundle], check=True)
    return tmp_path


def test_the_page_type_checks(page):
    web.tsc(page, {"main": (page / "main.ts").read_text(encoding="utf-8")})


def pinwheel():
    view = {"tint": [1, 0.9, 0.6], "angle": 1}
    program = tint_py.load(EXAMPLES / "page" / "pinwheel.wgsl")
    return program.draw({"view": view}, size=(256, 256), count=3)


# Node has Dawn, but no document, so a texture stands in for the canvas.
IN_NODE = """
    let gpu, texture;
    const { RENDER_ATTACHMENT, COPY_SRC } = GPUTextureUsage;
    const context = {
      configure({ device, format }) {
        gpu = device;
        const usage = RENDER_ATTACHMENT | COPY_SRC;
        texture = gpu.createTexture({ size: [256, 256], format, usage });
      },
      getCurrentTexture: () => texture,
    };
    const requestAdapter = () => dawn.requestAdapter();
    const value = { gpu: { requestAdapter, getPreferredCanvasFormat: () => "rgba8unorm" } };
    Object.defineProperty(globalThis, "navigator", { value });
    globalThis.document = { querySelector: () => ({ getContext: () => context }) };
    globalThis.location = { search: "?angle=1" };
    await import("./main.js");
    const { COPY_DST, MAP_READ } = GPUBufferUsage;
    const buffer = gpu.createBuffer({ size: 256 * 1024, usage: COPY_DST | MAP_READ });
    const encoder = gpu.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 1024 }, [256, 256]);
    gpu.queue.submit([encoder.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    output = [...new Uint8Array(buffer.getMappedRange())];"""


def test_the_page_on_webgpu(page):
    assert_close(
        np.reshape(web.node(page, web.LAVAPIPE + IN_NODE), (256, 256, 4)) / 255, pinwheel()
    )


CHROMIUM_FLAGS = """
    --headless --disable-quic --no-first-run --disable-background-networking --disable-sync
    --disable-component-update --use-angle=swiftshader --enable-unsafe-swiftshader
    --hide-scrollbars --window-size=500,500 --virtual-time-budget=5000 --screenshot=page.png
""".split()


def test_the_page_on_webgl_2(page):
    chromium = shutil.which("chromium") or pytest.skip("Chromium is missing")
    flags = CHROMIUM_FLAGS + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=page)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/?webgl&angle=1"
        try:
            command = [chromium, *flags, f"--user-data-dir={page / 'profile'}", address]
            subprocess.run(command, check=True, timeout=120)
        finally:
            server.shutdown()
    assert_close(np.asarray(Image.open(page / "page.png"))[:256, :256, :3] / 255, pinwheel())
