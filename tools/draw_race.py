"""Times two 1,280 by 720 frames against wgpu's device.

    python tools/draw_race.py [torus|sprites] [--max RATIO]

torus    A lit, textured, opaque mesh of 100,000 triangles.
sprites  20,000 soft, tinted discs, blended with alpha. --side and --format vary them.

The device's time is that of its commands alone, from their submission to their end. Both times are
the process's, so with lavapipe they count all of its threads.
"""

import argparse
import resource
import runpy
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import wgpu

import tint_py

EXAMPLE = runpy.run_path(str(Path(__file__).parent.parent / "examples" / "draw_torus.py"))
ROUNDS = 3
SIZE = 1280, 720
MOST_MEBIBYTES = 512
SPRITES = """
struct Corner { @builtin(position) at: vec4f, @location(0) uv: vec2f, @location(1) tint: vec4f }
@vertex fn place(@builtin(vertex_index) i: u32, @location(0) box: vec4f, @location(1) tint: vec4f)
    -> Corner {
    let uv = vec2f(vec2(i & 1, i >> 1)) * 2 - 1;
    return Corner(vec4(box.xy + uv * box.zw, 0, 1), uv, tint);
}
@fragment fn paint(in: Corner) -> @location(0) vec4f {
    return vec4(in.tint.rgb, in.tint.a * saturate(1 - dot(in.uv, in.uv)));
}"""


def sprites(side: float, format: str, count: int = 20_000) -> dict[str, Any]:
    """Their sides are from half of `side` to one and a half times it, in pixels."""
    random = np.random.default_rng(0)
    sizes = random.uniform(0.5, 1.5, (count, 1, 1)) * side / SIZE
    box = np.concatenate([random.uniform(-1, 1, (count, 1, 2)), sizes], -1)
    vertices = {"box": box, "tint": random.random((count, 1, 4))}
    state = {"topology": "triangle-strip", "blend": "alpha", "format": format}
    return {"size": SIZE, "vertices": vertices, "count": 4, "instances": count, **state}


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def on_the_device(program: tint_py.Program, scene: dict[str, Any]) -> tuple[float, Any]:
    adapter = wgpu.gpu.request_adapter_sync()
    device = adapter.request_device_sync(
        required_features=list({"float32-blendable"} & adapter.features)
    )
    print(adapter.info["device"])
    submit, times = device.queue.submit, []

    def timed(commands: list[Any]) -> None:
        def work() -> None:
            submit(commands)
            device._poll_wait()

        device._poll_wait()
        times.append(seconds(work))

    device.queue.submit, longest = timed, []
    for _ in range(ROUNDS):  # The first compiles the shaders.
        times.clear()
        frame = program.draw(**scene, device=device)
        longest.append(max(times))  # The others copy textures.
    return min(longest), frame


def shown(frame: Any) -> Any:
    """In 255ths."""
    stored = frame.stored()
    return stored.astype(float) if stored.dtype == np.uint8 else frame.color * 255


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("scene", nargs="?", choices=["torus", "sprites"], default="torus")
    parser.add_argument("--max", type=float, default=20, metavar="RATIO", help="exit 1 above this")
    parser.add_argument("--side", type=float, default=32, help="a sprite's mean, in pixels")
    parser.add_argument("--format", default="rgba8unorm", help="the sprites' target's")
    arguments = parser.parse_args()
    if arguments.scene == "torus":
        program, scene = tint_py.load(EXAMPLE["SHADER"]), EXAMPLE["scene"](SIZE, 400, 125)
    else:
        program, scene = tint_py.load(SPRITES), sprites(arguments.side, arguments.format)
    frames = []
    ours = min(seconds(lambda: frames.append(program.draw(**scene))) for _ in range(ROUNDS))
    mebibytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (
        20 if sys.platform == "darwin" else 10
    )
    theirs, expected = on_the_device(program, scene)
    agreement = (np.abs(shown(frames[0]) - shown(expected)).max(-1) <= 3).mean()
    print(
        f"{arguments.scene}: {ours:.2f} s against {theirs:.3f} s, "
        f"{ours / theirs:.1f} times; peak {mebibytes} MiB; {agreement:.2%} of pixels within 3/255"
    )
    return int(ours / theirs > arguments.max or mebibytes > MOST_MEBIBYTES)


if __name__ == "__main__":
    sys.exit(main())
