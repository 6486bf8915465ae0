#!/usr/bin/env python3
"""Measure the installed tint-py. A file's time is the fastest of its rounds; others are medians.

bench.py [FILE...]            race naga and Tint, where they are installed
bench.py --steps [FILE...]    time by step
bench.py --link MAIN.wesl...  loading a project, against checking its linked text
bench.py --variants MAIN.wesl checking 256 combinations of features, against 256 loads
bench.py --growth             time and peak memory on generated shaders of 100 kB and 1 MB
bench.py --command            start-up, a batch of 1,000 files, and memory over 10,000 compiles
"""

from __future__ import annotations

import argparse
import gc
import itertools
import json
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
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

import race
from rich import box
from rich.console import Console
from rich.table import Table

import tint_py
from tint_py.api.build import BUILD
from tint_py.api.steps import legalized
from tint_py.core.diagnostics.report import Report
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.options import Options
from tint_py.reader.wgsl.read import read
from tint_py.resolver.resolve import resolve
from tint_py.writer.spirv.disassembler import disassemble
from tint_py.writer.spirv.module import write_module

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
STAGES = ["read", "resolve", "lower", "transform", "write"]

Loader = Callable[[Path], tint_py.Program]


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


def show(columns: list[str], rows: list[race.Row]) -> None:
    table = Table(box=box.MARKDOWN)
    for index, column in enumerate(columns):
        table.add_column(column, justify="right" if index else "left")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, str) else f"{cell:.2f}" for cell in row))
    Console(width=200, markup=False).print(table)


def step_times(source: str, parser: str) -> list[float]:
    sources, options = Sources([("bench.wgsl", source)]), Options()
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


def by_step(shaders: dict[Path, str], parser: str, rounds: int) -> None:
    rows: list[race.Row] = []
    for path, source in shaders.items():
        try:
            tint_py.compile(source, filename=str(path))
        except tint_py.CompileError as error:
            print(error, file=sys.stderr)
            continue
        steps = map(min, zip(*(step_times(source, parser) for _ in range(rounds)), strict=True))
        whole = [
            milliseconds(partial(function, source, parser=parser), rounds)
            for function in (tint_py.compile, tint_py.validate)
        ]
        rows.append([path.name, len(source) / 1e3, *steps, *whole])
    show(["ms", "kB", *STAGES, "compile()", "validate()"], rows)


def against_peers(shaders: dict[Path, str], rounds: int) -> None:
    to_check: list[race.Shader] = [(path.name, text, None) for path, text in shaders.items()]
    to_compile: list[race.Shader] = []
    for name, text, _ in to_check:
        entry_points = tint_py.reflect(text).entry_points.values()
        to_compile += [(name, text, e.name) for e in entry_points if e.stage == "compute"][:1]
    with race.compilers() as (checking, compiling):
        for title, racers, jobs in (
            ("check", checking, to_check),
            ("compile", compiling, to_compile),
        ):
            if jobs:
                columns, rows = race.race(racers, jobs, rounds)
                show([f"ms to {title}", *columns], rows)


def linking(shaders: dict[Path, str], load: Loader, rounds: int) -> None:
    """Loading reads each file again. The linked text has no comments, and nothing unused."""
    rows: list[race.Row] = []
    for path, text in shaders.items():
        jobs: list[Callable[[], object]] = [partial(load, path), partial(tint_py.validate, text)]
        turns = [[milliseconds(job, 1) for job in jobs] for _ in range(rounds)]
        loading, checking = map(min, zip(*turns, strict=True))
        files = load(path).files
        sizes = [sum(file.stat().st_size for file in files) / 1e3, len(text) / 1e3]
        rows.append([path.name, str(len(files)), *sizes, loading, checking, loading / checking])
    show(["ms", "files", "kB read", "kB linked", "load()", "validate() of the text", "ratio"], rows)


def variants(path: Path, load: partial[tint_py.Program], rounds: int) -> None:
    """Varies the first eight features that the shader tests and that are not given."""
    fixed = load.keywords.get("features") or {}
    each = [name for name in load(path).features if name not in fixed][:8]
    results = list(tint_py.variants(path, each, **load.keywords))

    def one_by_one() -> None:
        for features, _ in results:
            with suppress(tint_py.CompileError):
                load(path, features=fixed | features)

    jobs: list[Callable[[], object]] = [
        lambda: list(tint_py.variants(path, each, **load.keywords)),
        one_by_one,
    ]
    together, apart = map(
        min, zip(*[[milliseconds(job, 1) for job in jobs] for _ in range(rounds)], strict=True)
    )
    distinct = len({id(result) for _, result in results})
    row: race.Row = [path.name, str(len(results)), str(distinct), together, apart, together / apart]
    show(["ms", "combinations", "distinct", "variants()", "load() of each", "ratio"], [row])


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
        rows: list[race.Row] = [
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
    rows: list[race.Row] = [
        ["ms: python -c pass, one small shader", python, single, single / python],
        ["ms: 1,000 files with -j 2, with -j 1", two, one, one / two],
        ["peak MB: after 1,000 compiles, after 10,000", *peaks, peaks[1] / peaks[0]],
    ]
    show(["", "first", "second", "ratio"], rows)


def loader(arguments: argparse.Namespace) -> partial[tint_py.Program]:
    pairs = (text.partition("=") for text in arguments.define)
    values = {name: json.loads(value or "true") for name, _, value in pairs}
    features = {name: value for name, value in values.items() if isinstance(value, bool)}
    return partial(
        tint_py.load,
        root=arguments.root,
        packages=dict(text.split("=", 1) for text in arguments.package) or None,
        features=features or None,
        constants={name: value for name, value in values.items() if name not in features} or None,
    )


def valid_shaders(paths: list[Path], load: Loader) -> dict[Path, str]:
    """The WGSL of each file: for a WESL module, the linked text."""
    shaders = {}
    for path in paths:
        try:
            program = load(path)
        except tint_py.CompileError as error:
            print(error, file=sys.stderr)
            continue
        shaders[path] = path.read_text(encoding="utf-8-sig")
        if race.ours(shaders[path], None) is None or path.suffix == ".wesl":
            shaders[path] = program.wgsl().text
    return shaders


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path, help="default: examples/*.wgsl")
    modes = parser.add_mutually_exclusive_group()
    for mode in "--steps", "--link", "--variants", "--growth", "--command":
        modes.add_argument(mode, action="store_true")
    parser.add_argument("--parser", choices=["generated", "tatsu"], default="generated")
    parser.add_argument("--rounds", type=int, help="default: 30, or 7 with --growth")
    project = parser.add_argument_group("for WESL, as in the command")
    project.add_argument("--root", metavar="DIR")
    project.add_argument("--package", action="append", default=[], metavar="NAME=DIR")
    project.add_argument("-D", action="append", default=[], dest="define", metavar="NAME[=VALUE]")
    arguments = parser.parse_intermixed_args()
    print(f"tint-py {tint_py.__version__}, {BUILD} build, Python {sys.version.split()[0]}")
    rounds = arguments.rounds or (7 if arguments.growth else 30)
    if arguments.growth:
        return growth(rounds)
    if arguments.command:
        return command(rounds)
    load = loader(arguments)
    if arguments.variants:
        return variants(arguments.files[0], load, arguments.rounds or 3)
    shaders = valid_shaders(arguments.files or sorted(EXAMPLES.glob("*.wgsl")), load)
    if not shaders:
        sys.exit("no valid shader to time")
    if arguments.steps:
        by_step(shaders, arguments.parser, rounds)
    elif arguments.link:
        linking(shaders, load, rounds)
    else:
        against_peers(shaders, rounds)


if __name__ == "__main__":
    main()
