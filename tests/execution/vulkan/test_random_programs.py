"""Random programs against an independent evaluation. `TINT_PY_RANDOM_PROGRAMS` sets how many."""

import contextlib
import random

import numpy as np
import pytest
import support
from random_programs import INPUTS, INVOCATIONS, NATIVE_SCALARS, NUMBERS, Program, shader

import tint_py

COUNT = support.random_programs(200)
BATCH = 4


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
    programs = [Program(seed, NATIVE_SCALARS) for seed in range(first, first + BATCH)]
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
