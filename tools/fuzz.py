#!/usr/bin/env python3
"""Mutate shaders and WESL projects. Each must give a CompileError or a valid module.

For each that loads, the WGSL that is written, plain and minified, must compile to the same module
and print as itself. An entry point must also give a CompileError or text as MSL, HLSL and GLSL.
`--seed N --count 1` repeats an input. `--modules` mutates SPIR-V instead.
"""

from __future__ import annotations

import argparse
import ctypes
import faulthandler
import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from module_mutants import MODULE, OPTIONS, ModuleMutants
from mutants import PROJECT, SHADER, Input, Mutants

import tint_py
from tint_py.cli.diagnostics import as_text
from tint_py.core.options import GLSL_VERSIONS

KINDS = {SHADER: "shaders", MODULE: "modules"}
SLOW = 5  # Seconds of processor time.
OTHER_OUTPUTS: list[Callable[[tint_py.Program], object]] = [
    lambda program: program.reflect().to_json(),
    lambda program: program.reflect().c_structs(),
    lambda program: program.typescript(),
    lambda program: program.dump("ast"),
    lambda program: program.wgsl(minify=True).source_map,
    lambda program: program.wgsl(overrides=dict.fromkeys(program.reflect().overrides, 1)),
    lambda program: program.compile(debug_info=True, workarounds=["all"]),
]


class Validator:
    """`spirv-val`. To start it takes longer than all else, so its library is asked first."""

    def __init__(self) -> None:
        self.program = shutil.which("spirv-val") or sys.exit("spirv-val is missing")
        self.passed: set[int] = set()
        self.library: ctypes.CDLL | None = None
        with suppress(OSError):
            prefix = Path(self.program).resolve().parent.parent
            self.library = ctypes.CDLL(str(prefix / "lib" / "libSPIRV-Tools-shared.so"))
            target = ctypes.c_int()
            self.library.spvParseTargetEnv(b"vulkan1.1", ctypes.byref(target))
            self.library.spvContextCreate.restype = ctypes.c_size_t
            self.context = ctypes.c_void_p(self.library.spvContextCreate(target))

    def check(self, spirv: bytes) -> None:
        if hash(spirv) in self.passed:
            return
        count = ctypes.c_size_t(len(spirv) // 4)
        if not self.library or self.library.spvValidateBinary(self.context, spirv, count, None):
            command = [self.program, "--target-env", "vulkan1.1", "-"]
            verdict = subprocess.run(command, input=spirv, capture_output=True)
            assert not verdict.returncode, verdict.stdout + verdict.stderr
        self.passed.add(hash(spirv))


class Folder:
    """Holds one input after another, and writes only the files that differ."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files: dict[str, str] = {}

    def hold(self, files: dict[str, str]) -> None:
        for name in self.files.keys() - files.keys():
            os.unlink(f"{self.path}/{name}")
        for name, text in files.items():
            if name not in self.files:
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            if self.files.get(name) != text:
                with open(f"{self.path}/{name}", "wb", buffering=0) as file:
                    file.write(text.encode(errors="surrogateescape"))
        self.files = files


class Judge:
    def __init__(self, scratch: Path) -> None:
        self.folder = Folder(scratch)
        self.main = scratch / PROJECT
        self.packages = {"lib": str(scratch / "lib"), "app": str(scratch)}
        self.validator = Validator()
        self.printed: set[int] = set()

    def load(self, given: Input) -> tint_py.Program:
        if MODULE in given.files:
            module = given.files[MODULE].encode(errors="surrogateescape")
            return tint_py.load(module, filename=MODULE, **OPTIONS)
        if SHADER in given.files:
            return tint_py.load(given.files[SHADER], filename=SHADER)
        self.folder.hold(given.files)
        return tint_py.load(
            self.main, packages=self.packages, features=given.features, constants=given.constants
        )

    def check(self, given: Input) -> str:
        """Say how the compile ended, or raise if it went wrong."""
        try:
            program = self.load(given)
        except tint_py.CompileError as error:
            assert "error: " in as_text(error.diagnostics)
            for diagnostic in error.diagnostics:
                assert diagnostic.file.endswith((*given.files, "<constants>")), diagnostic
            return "refused"
        spirv = _module(program)
        if spirv:
            self.validator.check(spirv)
        text = program.wgsl().text
        if hash((text, spirv)) not in self.printed:
            self.printed.add(hash((text, spirv)))
            self.check_written(text, False, spirv)
            self.check_written(program.wgsl(minify=True).text, True, spirv)
            with suppress(tint_py.CompileError):
                other = OTHER_OUTPUTS[len(text) % len(OTHER_OUTPUTS)](program)
                if isinstance(other, tint_py.Module):
                    self.validator.check(other.spirv)
            self.check_languages(program, len(text))
        return "compiled" if spirv else "only checked"

    def check_languages(self, program: tint_py.Program, choice: int) -> None:
        """`choice` picks the entry point and the version of GLSL."""
        if not program.entry_points:
            return
        name = program.entry_points[choice % len(program.entry_points)]
        version = [None, *GLSL_VERSIONS][choice // 7 % (len(GLSL_VERSIONS) + 1)]
        for write, asked in (program.msl, None), (program.hlsl, None), (program.glsl, version):
            try:
                text = write(name, None, asked).text
            except tint_py.CompileError as error:
                assert "error: " in as_text(error.diagnostics)
                continue
            assert text.isascii() and text.replace("\n", "").isprintable(), text
            assert all(text.count(a) == text.count(z) for a, z in ("()", "[]", "{}")), text

    def check_written(self, text: str, minify: bool, spirv: bytes | None) -> None:
        again = tint_py.load(text)
        assert _module(again) == spirv, f"this compiles to another module:\n{text}"
        assert again.wgsl(minify=minify).text == text, f"this prints as something else:\n{text}"


def _module(program: tint_py.Program) -> bytes | None:
    """None if it makes no pipeline, as when an override has no value."""
    try:
        return program.compile(rename_all=True).spirv
    except tint_py.CompileError as error:
        assert "error: " in as_text(error.diagnostics)
        return None


def fuzz(
    mutants: Mutants | ModuleMutants, seeds: range, scratch: Path, keep: Path
) -> Counter[tuple[str, str]]:
    """Count the outcomes for each kind of input. An input that comes again is passed over."""
    judge = Judge(scratch)
    outcomes: Counter[tuple[str, str]] = Counter()
    tried = set()
    for seed in seeds:
        given = mutants.make(seed)
        key = hash(repr(given))
        if key in tried:
            continue
        tried.add(key)
        start = time.process_time()
        try:
            outcome = judge.check(given)
            assert time.process_time() - start < SLOW, "it is slow"
        except Exception:
            outcome = "failed"
            Folder(keep / str(seed)).hold(given.files)
            print(keep / str(seed), given.features, given.constants)
            print(traceback.format_exc(limit=-2), flush=True)
        kind = next((KINDS[name] for name in given.files if name in KINDS), "projects")
        outcomes[kind, outcome] += 1
        if len(tried) % 100_000 == 0:
            print(f"at seed {seed}: {summary(outcomes)}", flush=True)
    return outcomes


def summary(outcomes: Counter[tuple[str, str]]) -> str:
    counts = [f"{count} {kind} {outcome}" for (kind, outcome), count in sorted(outcomes.items())]
    return f"{outcomes.total()} inputs: {', '.join(counts)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="of shaders, instead of the tests'")
    parser.add_argument("--seed", type=int, default=0, help="the first input's seed")
    parser.add_argument("--count", type=int, default=10_000, help="how many seeds to try")
    parser.add_argument("--keep", type=Path, default=Path("build/fuzz"), help="where failures go")
    parser.add_argument("--modules", action="store_true", help="mutate SPIR-V; needs glslang")
    arguments = parser.parse_args()
    faulthandler.enable()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    with tempfile.TemporaryDirectory() as scratch:
        mutants = (ModuleMutants if arguments.modules else Mutants)(arguments.folders)
        outcomes = fuzz(mutants, seeds, Path(scratch), arguments.keep)
    print(summary(outcomes))
    return any(outcome == "failed" for _, outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main())
