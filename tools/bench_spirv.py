#!/usr/bin/env python3
"""Time reading SPIR-V, against compiling the WGSL that it gives, and as the module grows.

Each time is the least processor time of several rounds. It needs glslang and SPIRV-Tools.
"""

from __future__ import annotations

import argparse
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from bench import show
from module_mutants import OPTIONS, SHADERS, compiled
from race import Row

import tint_py
from tint_py.api.build import BUILD

HEAD = "#version 450\nlayout(binding = 0) buffer B { vec4 v[]; };\n"
STATEMENTS = "for (int i = 0; i < v[#].x; i++) { if (v[i].y > s.x && i != #) s += v[i] * #; }\n"
# Each makes a shader of `n` pieces.
SHAPES: dict[str, Callable[[int], str]] = {
    "one function": lambda n: (
        f"void main() {{ vec4 s = v[0]; {repeated(STATEMENTS, n)} v[0] = s; }}"
    ),
    "many functions": lambda n: (
        repeated(f"vec4 f#(vec4 s) {{ {STATEMENTS} return s; }}", n)
        + f"void main() {{ {repeated('v[#] = f#(v[0]);', n)} }}"
    ),
    "many variables": lambda n: (
        f"void main() {{ {repeated('vec4 a# = v[#];', n)} {repeated('v[#] = a# * a#;', n)} }}"
    ),
}


def repeated(text: str, count: int) -> str:
    return "".join(text.replace("#", str(index)) for index in range(count))


def milliseconds(run: Callable[[], object], rounds: int) -> float:
    # The collector stays on, as it is for a user.
    return min(timeit.repeat(run, "import gc; gc.enable()", time.process_time, rounds, 1)) * 1e3


def against_compiling(paths: list[Path], rounds: int) -> None:
    rows: list[Row] = []
    ratios = []
    for path in paths:
        module = compiled(path)
        text = tint_py.load(module, **OPTIONS).wgsl().text
        reading = milliseconds(partial(tint_py.load, module, **OPTIONS), rounds)
        compiling = milliseconds(partial(tint_py.compile, text), rounds)
        ratios.append(reading / compiling)
        rows.append([path.name, len(module) / 1e3, reading, compiling, ratios[-1]])
    rows.append(["median", "", "", "", median(ratios)])
    show(["module", "kB", "read, ms", "compile its WGSL, ms", "ratio"], rows)


def growth(pieces: int) -> None:
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as folder:
        for name, shape in SHAPES.items():
            modules = []
            for count in pieces, pieces * 10:
                path = Path(folder, f"{name} {count}.comp")
                path.write_text(HEAD + shape(count), encoding="utf-8")
                modules.append(compiled(path))
            small, large = (milliseconds(partial(tint_py.load, module), 5) for module in modules)
            rows.append([name, len(modules[1]) / 1e3, small, large, large / small])
    show(["shape", "larger, kB", "smaller, ms", "larger, ms", "ratio"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="modules, instead of the tests'")
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--pieces", type=int, default=150, help="in the smaller generated module")
    arguments = parser.parse_args()
    ours = sorted(path for path in SHADERS.iterdir() if path.suffix not in (".wgsl", ".slang"))
    print(f"the {BUILD} build")
    against_compiling(arguments.files or ours, arguments.rounds)
    growth(arguments.pieces)


if __name__ == "__main__":
    main()
