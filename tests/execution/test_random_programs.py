"""Random programs against an independent evaluation. `TINT_PY_RANDOM_PROGRAMS` sets how many."""

import contextlib
import random

import numpy as np
import pytest
import support
from random_programs import INPUTS, NUMBERS, PRELUDE, Program

import tint_py

COUNT = support.random_programs(200)
BATCH = 4
INVOCATIONS = 8  # With different inputs, so that control flow diverges.


def shader(programs, has_barrier):
    arguments = ", ".join(f"inputs[lane][{i}]" for i in range(INPUTS))
    calls = "\n".join(
        f"trace = 0; results[lane][{i}] = vec2({program.name}({arguments}), trace);"
        for i, program in enumerate(programs)
    )
    return f"""
        {PRELUDE}
        {"".join(program.text for program in programs)}
        @group(0) @binding(0) var<storage> inputs: array<array<u32, {INPUTS}>>;
        @group(0) @binding(1)
        var<storage, read_write> results: array<array<vec2u, {len(programs)}>>;
        @compute @workgroup_size({INVOCATIONS})
        fn main(@builtin(local_invocation_index) lane: u32) {{
            {calls}
            {"workgroupBarrier();" if has_barrier else ""}
        }}"""


@pytest.mark.parametrize("first", range(0, COUNT, BATCH))
def test_random_programs(compute, first):
    programs = [Program(seed) for seed in range(first, first + BATCH)]
    choose = random.Random(first)
    numbers = NUMBERS + [choose.getrandbits(32) for _ in range(5)]
    inputs = [choose.choices(numbers, k=INPUTS) for _ in range(INVOCATIONS)]
    expected = np.uint32([[program.evaluate(row) for program in programs] for row in inputs])
    # A barrier makes the compiler merge returns.
    source = shader(programs, has_barrier=choose.random() < 0.5)
    _, actual = compute(source, np.uint32(inputs), np.zeros_like(expected))
    _, guarded = compute(source, np.uint32(inputs), np.zeros_like(expected), workarounds=["all"])
    simulated = np.zeros_like(expected)
    with contextlib.suppress(tint_py.RunError):  # Many go out of bounds on purpose.
        tint_py.load(source).run({"inputs": np.uint32(inputs), "results": simulated})
    for index, program in enumerate(programs):
        assert simulated[:, index].tolist() == expected[:, index].tolist(), program.text
        assert guarded[:, index].tolist() == expected[:, index].tolist(), program.text
        assert actual[:, index].tolist() == expected[:, index].tolist(), program.text


@pytest.mark.parametrize("first", range(0, COUNT // 4, BATCH))
def test_random_programs_with_wide_and_narrow_integers(compute, first):
    programs = [Program(seed, is_native=True) for seed in range(first, first + BATCH)]
    choose = random.Random(first)
    inputs = [choose.choices(NUMBERS, k=INPUTS) for _ in range(INVOCATIONS)]
    expected = np.uint32([[program.evaluate(row) for program in programs] for row in inputs])
    source = "enable wgpu_int16;" + shader(programs, has_barrier=False)
    _, actual = compute(source, np.uint32(inputs), np.zeros_like(expected), dialect="wgpu")
    simulated = np.zeros_like(expected)
    with contextlib.suppress(tint_py.RunError):
        tint_py.load(source, dialect="wgpu").run(
            {"inputs": np.uint32(inputs), "results": simulated}
        )
    for index, program in enumerate(programs):
        assert simulated[:, index].tolist() == expected[:, index].tolist(), program.text
        assert actual[:, index].tolist() == expected[:, index].tolist(), program.text
