"""Times a 1,280 by 720 frame of a lit, textured mesh of 100,000 triangles, against wgpu's device.

    python tools/draw_race.py [--max RATIO]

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


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def on_the_device(program: tint_py.Program, scene: dict[str, Any]) -> tuple[float, Any]:
    adapter = wgpu.gpu.request_adapter_sync()
    device = adapter.request_device_sync(required_features=[])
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--max", type=float, default=50, metavar="RATIO", help="exit 1 above this")
    most = parser.parse_args().max
    program, scene = tint_py.load(EXAMPLE["SHADER"]), EXAMPLE["scene"]((1280, 720), 400, 125)
    frames = []
    ours = min(seconds(lambda: frames.append(program.draw(**scene))) for _ in range(ROUNDS))
    mebibytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (
        20 if sys.platform == "darwin" else 10
    )
    theirs, expected = on_the_device(program, scene)
    agreement = (np.abs(frames[0].color - expected.color).max(-1) <= 3 / 255).mean()
    print(
        f"{len(scene['indices']) // 3:,} triangles: {ours:.2f} s against {theirs:.3f} s, "
        f"{ours / theirs:.1f} times; peak {mebibytes} MiB; {agreement:.2%} of pixels within 3/255"
    )
    return int(ours / theirs > most or mebibytes >= 1024)


if __name__ == "__main__":
    sys.exit(main())
