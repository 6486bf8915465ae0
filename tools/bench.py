#!/usr/bin/env python3
"""Measure the installed tint-py. A stage's time is the fastest of its rounds; others are medians.

bench.py [FILE...]   time by stage, beside naga's check if wgpu is installed (default: examples/)
bench.py --growth    time and peak memory on generated shaders of 100 kB and 1 MB
bench.py --command   start-up, a batch of 1,000 files, and memory over 10,000 compiles
"""

from __future__ import annotations

import argparse
import gc
import itertools
import multiprocessing
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from rich import box
from rich.console import Console
from rich.table import Table

import tint_py
from tint_py.api.build import BUILD
from tint_py.api.stages import legalized
from tint_py.core.options import Options
from tint_py.core.report import Report
from tint_py.core.sources import Sources
from tint_py.reader.wgsl.read import read
from tint_py.resolver.resolve import resolve
from tint_py.writer.spirv.disassembler import disassemble
from tint_py.writer.spirv.module import write_module

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
STAGES = ["read", "resolve", "lower", "transform", "write"]


def milliseconds(run: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return min(times) * 1e3


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def show(columns: list[str], rows: list[list[str | float]]) -> None:
    table = Table(box=box.MARKDOWN)
    for index, column in enumerate(columns):
        table.add_column(column, justify="right" if index else "left")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, str) else f"{cell:.2f}" for cell in row))
    Console(width=200, markup=False).print(table)


def stage_times(source: str, parser: str) -> list[float]:
    sources, options = Sources([("bench.wgsl", source)]), Options({})
    clock = [time.perf_counter()]
    unit = read(sources, parser)
    clock.append(time.perf_counter())
    program = resolve(unit, sources.length, [], Report())
    clock.append(time.perf_counter())

    def note_lowering(name: str, shader: object) -> None:
        if name == "lower":
            clock.append(time.perf_counter())

    shader = legalized(program, sources, None, {}, options, note_lowering)
    clock.append(time.perf_counter())
    write_module(shader, options, sources)
    clock.append(time.perf_counter())
    return [(end - start) * 1e3 for start, end in itertools.pairwise(clock)]


def naga_timer(rounds: int) -> Callable[[str], str | float]:
    try:
        import wgpu

        adapter = wgpu.gpu.request_adapter_sync()
        device = adapter.request_device_sync(required_features={"shader-f16"} & adapter.features)
    except (ImportError, RuntimeError):
        return lambda source: "no wgpu"

    def time_check(source: str) -> str | float:
        try:
            return milliseconds(lambda: device.create_shader_module(code=source), rounds)
        except wgpu.GPUError:
            return "refused"

    return time_check


def by_stage(paths: list[Path], parser: str, rounds: int) -> None:
    time_naga = naga_timer(rounds)
    rows: list[list[str | float]] = []
    for path in paths:
        source = path.read_text(encoding="utf-8-sig")
        try:
            tint_py.compile(source, filename=str(path))
        except tint_py.CompileError as error:
            print(error, file=sys.stderr)
            continue
        stages = map(min, zip(*(stage_times(source, parser) for _ in range(rounds)), strict=True))
        whole = [
            milliseconds(partial(function, source, parser=parser), rounds)
            for function in (tint_py.compile, tint_py.validate)
        ]
        rows.append([path.name, len(source) / 1e3, *stages, *whole, time_naga(source)])
    show(["ms", "kB", *STAGES, "compile()", "validate()", "naga's check"], rows)


# Shaders of any size: each yields the pieces of one with `n` units.

ENTRY = "@group(0) @binding(0) var<storage, read_write> data: array<i32>;\n"
MAIN = "@compute @workgroup_size(1) fn main() {\n"


def many_functions(n: int) -> Iterator[str]:
    for i in range(n):
        yield f"fn f{i}(x: i32) -> i32 {{ let y = x * {i} + data[x]; return max(y, x) / 3; }}\n"
    yield MAIN
    yield from (f"  data[{i}] = f{i}(data[0]);\n" for i in range(n))
    yield "}\n"


def one_long_function(n: int) -> Iterator[str]:
    yield MAIN + "  let v0 = data[0];\n"
    yield from (
        f"  let v{i + 1} = v{i} * 3 + data[v{i // 2}]; data[{i}] = v{i};\n" for i in range(n)
    )
    yield "}\n"


def branches_and_loops(n: int) -> Iterator[str]:
    yield MAIN
    yield from (f"  var v{i} = {i};\n" for i in range(n))
    yield "  loop {\n"
    for i in range(n):
        yield f"    if v{i} > 1 {{ v{(i + 1) % n} += v{i}; if v{i} > 9 {{ break; }} }}\n"
        yield f"    while v{i} < 4 {{ v{i} += v{i * 7 % n} + 1; }}\n"
    yield "    workgroupBarrier();\n  }\n}\n"


def pointer_call_chain(n: int) -> Iterator[str]:
    parameters = "a: ptr<function, i32>, b: ptr<storage, i32, read_write>"
    yield from (
        f"fn f{i}({parameters}) {{ *b += *a; *a += 1; f{i + 1}(a, b); }}\n" for i in range(n)
    )
    yield f"fn f{n}({parameters}) {{ workgroupBarrier(); }}\n"
    yield MAIN + "  var a = 0;\n  f0(&a, &data[1]);\n}\n"


def constant_arrays(n: int) -> Iterator[str]:
    for table in range(4):
        elements = ", ".join(f"vec2({i}.5, -{i * table})" for i in range(n))
        yield f"const t{table} = array({elements});\n"
    yield MAIN + "  let i = data[0];\n  data[1] = i32((t0[i] + t1[i] + t2[i] + t3[i]).x);\n}\n"


SHAPES = [
    many_functions,
    one_long_function,
    branches_and_loops,
    pointer_call_chain,
    constant_arrays,
]


def shader_of(shape: Callable[[int], Iterator[str]], size: int) -> str:
    units = 100
    for _ in range(3):
        units = units * size // len("".join(shape(units)))
    return ENTRY + "".join(shape(units))


def measure_shape(shape: Callable[[int], Iterator[str]], rounds: int) -> list[float]:
    """The columns of `growth`. A machine's speed drifts, so the sizes take equal turns."""
    sources = [shader_of(shape, size) for size in (10**5, 10**6)]
    binaries = [tint_py.compile(source).spirv for source in sources]
    peak = peak_megabytes()

    def times_a_kb(jobs: list[Callable[[], object]]) -> tuple[float, float]:
        small = timeit.timeit(jobs[0], gc.enable, number=10) / 10 / len(sources[0])
        large = timeit.timeit(jobs[1], gc.enable, number=1) / len(sources[1])
        return large * 1e9, large / small

    compiles = [times_a_kb([partial(tint_py.compile, s) for s in sources]) for _ in range(rounds)]
    listings = [times_a_kb([partial(disassemble, b) for b in binaries]) for _ in range(rounds)]
    large, ratio = map(median, zip(*compiles, strict=True))
    return [large, ratio, median(ratio for _, ratio in listings), peak]


def growth(rounds: int) -> None:
    # A fresh process for each shape, so that the peak is its own.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        results = pool.map(partial(measure_shape, rounds=rounds), SHAPES)
        rows: list[list[str | float]] = [
            [shape.__name__.replace("_", " "), *result]
            for shape, result in zip(SHAPES, results, strict=True)
        ]
    show(["shape", "µs/kB at 1 MB", "over that at 100 kB", "for disassembly", "peak MB"], rows)


def median_times(commands: list[list[str | Path]], outputs: Path, rounds: int) -> list[float]:
    """The commands take turns, and each finds `outputs` empty."""

    def timed(words: list[str | Path]) -> float:
        outputs.mkdir()
        taken = milliseconds(partial(subprocess.run, words, check=True, capture_output=True), 1)
        shutil.rmtree(outputs)
        return taken

    turns = [[timed(words) for words in commands] for _ in range(rounds)]
    return [median(times) for times in zip(*turns, strict=True)]


def command(rounds: int) -> None:
    program = Path(sys.executable).with_name("tint-py")
    sources = [path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.wgsl"))]
    with tempfile.TemporaryDirectory() as folder:
        inputs, outputs = Path(folder, "in"), Path(folder, "out")
        inputs.mkdir()
        for index, source in zip(range(1000), itertools.cycle(sources)):
            (inputs / f"{index}.wgsl").write_text(source, encoding="utf-8")
        small: list[str | Path] = [program, EXAMPLES / "mandelbrot.wgsl", "-o", outputs / "out.spv"]
        python, single = median_times([[sys.executable, "-c", "pass"], small], outputs, rounds)
        batch: list[str | Path] = [program, inputs, "-f", "spirv", "--out-dir", outputs]
        one, two = median_times([[*batch, "-j1"], [*batch, "-j2"]], outputs, rounds)
    peaks = []
    for index, source in zip(range(10_000), itertools.cycle(sources)):
        tint_py.compile(f"{source}\nvar<private> unique_{index}: array<f32, {index + 1}>;")
        if index + 1 in (1000, 10_000):
            peaks.append(peak_megabytes())
    rows: list[list[str | float]] = [
        ["ms: python -c pass, one small shader", python, single, single / python],
        ["ms: 1,000 files with -j 2, with -j 1", two, one, one / two],
        ["peak MB: after 1,000 compiles, after 10,000", *peaks, peaks[1] / peaks[0]],
    ]
    show(["", "first", "second", "ratio"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--growth", action="store_true")
    parser.add_argument("--command", action="store_true")
    parser.add_argument("--parser", choices=["generated", "tatsu"], default="generated")
    parser.add_argument("--rounds", type=int, help="default: 30, or 7 with --growth")
    arguments = parser.parse_args()
    print(f"tint-py {tint_py.__version__}, {BUILD} build, Python {sys.version.split()[0]}")
    if arguments.growth:
        growth(arguments.rounds or 7)
    elif arguments.command:
        command(arguments.rounds or 30)
    else:
        paths = arguments.files or sorted(EXAMPLES.glob("*.wgsl"))
        by_stage(paths, arguments.parser, arguments.rounds or 30)


if __name__ == "__main__":
    main()
