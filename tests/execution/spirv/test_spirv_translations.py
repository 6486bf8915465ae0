"""Runs each module of tests/spirv as it is, and again by way of WGSL. The results must agree."""

import random

import numpy as np
import pytest
import support
from random_programs import INPUTS, INVOCATIONS, NUMBERS, Program, shader
from render_checks import assert_telling
from render_scene import Sampler, blank, noise
from spirv_jobs import Combined, Job, colours, depths, drawing, floats, rows, run, translated, zeros
from spirv_shaders import module_of, optimised, wgsl_of

import tint_py

BATCH = 4
RANDOM_PROGRAMS = support.random_programs(12)


JOBS = {
    "lighting": Job(
        ["cover.vert", "lighting.frag"],
        [floats(28, is_uniform=True), Combined(colours())],
        drawing(),
    ),
    "textures": Job(
        ["cover.vert", "textures.frag"],
        [
            Combined(colours((8, 1, 1), view="1d")),
            Combined(colours((16, 16, 1), levels=4, seed=1)),
            Combined(colours((8, 8, 3), view="2d-array", seed=2)),
            Combined(colours((4, 4, 4), view="3d", seed=3)),
            Combined(colours((4, 4, 6), view="cube", seed=4)),
            Combined(colours((4, 4, 12), view="cube-array", seed=5)),
            Combined(noise("rgba32uint", (8, 8, 1)), Sampler("nearest")),
            colours(seed=6),
            Sampler(),
        ],
        drawing(4),
    ),
    "shadows": Job(
        ["cover.vert", "shadows.frag"],
        [
            depths(),
            depths((8, 8, 2), view="2d-array", seed=1),
            depths((4, 4, 6), view="cube", seed=2),
            depths(seed=3).image,
            Sampler(compares=True),
        ],
        drawing(2),
    ),
    "varyings": Job(
        ["varyings.vert", "varyings.frag"],
        [],
        drawing(
            2,
            depth=blank("depth32float"),
            instances=range(2, 3),
            attributes=[
                rows([-1, -1], [1, -0.8], [-0.7, 1]),
                rows([1, 2], [3, 4], [5, 6]),
                rows([7, 8], [0, 1], [2, 9]),
                rows([9, 2], [5, 1], [3, 3], dtype="i4"),
            ],
        ),
    ),
    "material": Job(
        ["material.vert.hlsl", "material.frag.hlsl"],
        [
            floats(64, is_uniform=True),
            colours(),
            Sampler(),
            depths().image,
            Sampler(compares=True),
            floats(16, seed=1),
        ],
        drawing(),
    ),
    "terrain": Job(
        ["terrain.spvasm"] * 2, [floats(48, is_uniform=True), Combined(colours())], drawing()
    ),
    "layouts": Job(
        ["layouts.comp"],
        [floats(340, is_uniform=True), floats(37, seed=1), floats(160, seed=2)],
        immediate=floats(9, seed=3).data.tobytes(),
    ),
    "control_flow": Job(["control_flow.comp"], [zeros(80, "i4")]),
    "arithmetic": Job(["arithmetic.comp"], [floats(64), zeros(160, "f4"), zeros(192, "i4")]),
    "histogram": Job(
        ["histogram.comp"],
        [colours(is_storage=True), noise("r32float", (8, 8, 1), is_storage=True), zeros(13, "i4")],
        workgroups=(2, 2, 1),
    ),
    "subgroups": Job(["subgroups.comp"], [zeros(192, "u4")]),
}


@pytest.mark.parametrize("is_optimised", [False, True], ids=["plain", "optimised"])
@pytest.mark.parametrize("name", JOBS)
def test_a_translation_does_what_its_module_does(device, name, is_optimised):
    job = JOBS[name]
    modules = [module_of(each) for each in job.shaders]
    if is_optimised:
        modules = [optimised(module) for module in modules]
    theirs = run(device, job, modules, job.resources)
    ours = run(device, job, *translated(job, modules))
    assert_telling(theirs)
    for resource, expected in theirs.items():
        tolerance = 1e-5 * (expected.dtype.kind == "f")
        np.testing.assert_allclose(ours[resource], expected, tolerance, tolerance, equal_nan=False)


@pytest.mark.parametrize("first", range(0, RANDOM_PROGRAMS, BATCH))
def test_random_programs_come_back_from_their_modules(compute, first):
    programs = [Program(seed) for seed in range(first, first + BATCH)]
    choose = random.Random(first)
    inputs = [choose.choices(NUMBERS, k=INPUTS) for _ in range(INVOCATIONS)]
    expected = np.uint32([[program.evaluate(row) for program in programs] for row in inputs])
    module = tint_py.compile(shader(programs, has_barrier=False)).spirv
    for text in wgsl_of(module), wgsl_of(optimised(module)):
        _, actual = compute(text, np.uint32(inputs), np.zeros_like(expected), workarounds=[])
        assert actual.tolist() == expected.tolist(), text
