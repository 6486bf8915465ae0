"""Times tint-py, naga and Tint on the same shaders, for bench.py.

Checking is `validate()` against `createShaderModule`. Compiling is `compile()` of the first compute
entry point against that call and `createComputePipeline`, with the driver's share taken away by
peers/idle_layer.c. A peer's time includes its API's work, which the empty shader's row shows.
"""

from __future__ import annotations

import itertools
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import tint_py

PEERS = Path(__file__).resolve().parent / "peers"
TEST_TOOLS = PEERS.parent.parent / ".tools"
OURS = "tint-py"
EMPTY = "@compute @workgroup_size(1) fn main() {}"

# The milliseconds that it takes to compile an entry point of a text, or with None only to check
# the text. It gives None if it refuses.
Compiler = Callable[[str, str | None], float | None]
Shader = tuple[str, str, str | None]  # A name, a text, and the entry point to compile.
Row = list[str | float]

_serial_numbers = itertools.count()


class Unavailable(Exception):
    """A peer cannot run here."""


def _timed(work: Callable[[], object], refusal: type[Exception]) -> float | None:
    start = time.perf_counter()
    try:
        work()
    except refusal:
        return None
    return (time.perf_counter() - start) * 1e3


def ours(source: str, entry_point: str | None) -> float | None:
    if entry_point is None:
        return _timed(partial(tint_py.validate, source), tint_py.CompileError)
    return _timed(partial(tint_py.compile, source, entry_point=entry_point), tint_py.CompileError)


@contextmanager
def naga() -> Iterator[Compiler]:
    try:
        import wgpu

        adapter = wgpu.gpu.request_adapter_sync()
        features = {"shader-f16", "subgroup", "subgroups"} & adapter.features
        device = adapter.request_device_sync(required_features=features)
    except (ImportError, RuntimeError) as error:
        raise Unavailable("it needs the package wgpu, and an adapter") from error

    def work(source: str, entry_point: str | None, made: list[object]) -> None:
        made.append(device.create_shader_module(code=source))
        if entry_point is not None:
            stage = {"module": made[0], "entry_point": entry_point}
            made.append(device.create_compute_pipeline(layout="auto", compute=stage))

    # What was made is freed after the clock has stopped, as it is in Node.
    yield lambda source, entry_point: _timed(partial(work, source, entry_point, []), wgpu.GPUError)


@contextmanager
def tint() -> Iterator[Compiler]:
    """Node finds `webgpu` where `make tools` puts it, or else from the current folder."""
    missing = Unavailable("it needs Node with the package webgpu, and an adapter")
    try:
        node = subprocess.Popen(
            ["node", "--input-type=module", "--eval", (PEERS / "dawn.mjs").read_text()],
            cwd=TEST_TOOLS if (TEST_TOOLS / "node_modules" / "webgpu").is_dir() else None,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
    except OSError as error:
        raise missing from error
    with node:
        assert node.stdout
        # Dawn prints messages of its own among them.
        times = (json.loads(line[6:]) for line in node.stdout if line.startswith(b"time: "))
        if next(times, None) is None:
            raise missing

        def run(source: str, entry_point: str | None) -> float | None:
            assert node.stdin
            node.stdin.write(json.dumps([source, entry_point]).encode() + b"\n")
            node.stdin.flush()
            taken: float | None = next(times)
            return taken

        yield run


def _install_idle_layer(folder: Path) -> Path:
    """Returns the path of a file that the layer creates when it is first given a shader."""
    library, mark, name = folder / "idle.so", folder / "mark", "VK_LAYER_TINT_PY_idle"
    layer = {
        "name": name,
        "type": "GLOBAL",
        "library_path": str(library),
        "api_version": "1.4.0",
        "implementation_version": "1",
        "description": "Keeps shaders from the driver",
        "functions": {
            "vkGetInstanceProcAddr": "idle_instance_lookup",
            "vkGetDeviceProcAddr": "idle_device_lookup",
        },
    }
    (folder / "idle.json").write_text(json.dumps({"file_format_version": "1.0.0", "layer": layer}))
    with suppress(OSError, subprocess.CalledProcessError):
        command = ["cc", "-O2", "-shared", "-fPIC", str(PEERS / "idle_layer.c"), "-o", str(library)]
        subprocess.run(command, check=True)
        os.environ.update(
            VK_LAYER_PATH=str(folder), VK_INSTANCE_LAYERS=name, IDLE_LAYER_MARK=str(mark)
        )
    return mark


@contextmanager
def compilers() -> Iterator[tuple[dict[str, Compiler], dict[str, Compiler]]]:
    """Those whose checks can be timed here, and those whose compiles can. It says who cannot."""
    checking: dict[str, Compiler] = {OURS: ours}
    compiling = dict(checking)
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        mark = _install_idle_layer(Path(folder))
        os.environ.setdefault("XDG_RUNTIME_DIR", folder)
        for driver in TEST_TOOLS.glob("share/vulkan/icd.d/*.json"):
            os.environ.setdefault("VK_DRIVER_FILES", str(driver))
        for name, start in {"naga": naga, "Tint": tint}.items():
            try:
                checking[name] = stack.enter_context(start())
            except Unavailable as reason:
                print(f"{name} is left out: {reason}")
                continue
            checking[name](EMPTY, "main")
            if mark.exists():
                compiling[name] = checking[name]
            else:
                print(f"{name}'s compiles are left out: to time them takes Vulkan and a C compiler")
            mark.unlink(missing_ok=True)
        yield checking, compiling


def fastest(
    racers: dict[str, Compiler], source: str, entry_point: str | None, rounds: int
) -> dict[str, float]:
    """They take turns, since a machine's speed drifts. A comment keeps caches from answering."""
    times: dict[str, list[float]] = {name: [] for name in racers}
    order = list(racers)
    for _ in range(rounds):
        text = f"{source}\n// {next(_serial_numbers)}\n"
        if len(order) > 2:  # Whichever follows the wait for Tint's process is slower for it.
            order[:2] = order[1], order[0]
        for name in order:
            if (taken := racers[name](text, entry_point)) is not None:
                times[name].append(taken)
    return {name: min(each) for name, each in times.items() if each}


def race(
    racers: dict[str, Compiler], shaders: list[Shader], rounds: int
) -> tuple[list[str], list[Row]]:
    """The columns and rows of a table. A mean is of the shaders that both compilers take."""
    ratios: dict[str, list[float]] = {name: [] for name in racers if name != OURS}
    rows: list[Row] = []
    for name, source, entry_point in shaders:
        times = fastest(racers, source, entry_point, rounds)
        row: Row = [name, len(source) / 1e3, *(times.get(racer, "refused") for racer in racers)]
        for peer in ratios:
            row.append(times[OURS] / times[peer] if {OURS, peer} <= times.keys() else "")
            if isinstance(row[-1], float):
                ratios[peer].append(row[-1])
        rows.append(row)
    means: Row = [geometric_mean(each) if each else "" for each in ratios.values()]
    floor = fastest(racers, EMPTY, shaders[0][2] and "main", rounds)
    rows.append(["geometric mean", "", *[""] * len(racers), *means])
    rows.append(["an empty shader", "", *(floor[racer] for racer in racers)])
    return ["kB", *racers, *(f"over {peer}" for peer in ratios)], rows
