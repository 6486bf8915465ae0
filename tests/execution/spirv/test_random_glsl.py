"""Random GLSL, as a module on lavapipe, against the WGSL that it is read as.

`TINT_PY_RANDOM_PROGRAMS` sets how many.
"""

import contextlib
import random

import numpy as np
import pytest
import random_glsl
import support
from random_glsl import CELLS, CONSTANTS, INPUTS, LANES, NAN, NUMBERS, Program
from spirv_shaders import glslang, optimised, wgsl_of

import tint_py

BATCH = 2
SEEDS = range(0, support.random_programs(80), BATCH)


def results(device, module, inputs):
    arrays = [inputs, *(np.zeros(LANES * count, "i4") for count in (BATCH, CELLS, 1))]
    with device.scope():
        buffers = [device.buffer(array) for array in arrays]
        device.dispatch(module, buffers, (1, 1, 1), b"")
        return [buffer.read("i4").tolist() for buffer in buffers[1:]]


def valid_module(choose):
    """glslang and `spirv-opt` make about one module in a hundred invalid. It is replaced."""
    for _ in range(10):
        source = random_glsl.shader([Program(choose.getrandbits(32)) for _ in range(BATCH)])
        module = glslang(source, "comp", target=choose.choice(["vulkan1.0", "vulkan1.1"]))
        passes = random_glsl.passes(choose) if choose.random() < 0.9 else []
        with contextlib.suppress(AssertionError):
            module = optimised(module, "--target-env=vulkan1.1", *passes) if passes else module
            support.assert_valid(module)
            return module, passes, source
    pytest.fail("no valid module was made")


def both_sides(device, first, edit=lambda text: text):
    """What the module writes, what its translation does, and how the two were made."""
    choose = random.Random(first)
    module, passes, source = valid_module(choose)
    inputs = np.int32(choose.choices([*NUMBERS, NAN, NAN], k=LANES * INPUTS))
    values = {
        id: choose.random() < 0.5 if type == "bool" else choose.choice(NUMBERS)
        for id, type in enumerate(CONSTANTS.values())
    }
    values[2] %= 2**32
    defaults = " ".join(f"{id}:{str(value).lower()}" for id, value in values.items())
    specialised = optimised(module, f"--set-spec-const-default-value={defaults}")
    text = edit(wgsl_of(module))
    overrides = {id: value for id, value in values.items() if f"@id({id})" in text}
    ours = tint_py.compile(text, overrides=overrides, workarounds="none").spirv
    story = f"{passes} {values}\n{source}\n{text}"
    return results(device, specialised, inputs), results(device, ours, inputs), story


@pytest.mark.parametrize("first", SEEDS)
def test_a_translation_writes_what_its_module_does(device, first):
    theirs, ours, story = both_sides(device, first)
    assert ours == theirs, story


def test_a_planted_fault_is_found(device):
    """Every `else` is lost, so its statements run either way."""
    runs = (both_sides(device, first, lambda text: text.replace("else {", "{")) for first in SEEDS)
    assert any(theirs != ours for theirs, ours, _ in runs)
