"""wgpu translates a module again. It may refuse one, but must not lose a device or change a value.

`TINT_PY_RANDOM_PROGRAMS` sets how many random ones are tried.
"""

import contextlib
import random

import numpy as np
import pytest
import random_numbers
import random_programs
import render_wgpu
import support
from spirv_shaders import glslang

import tint_py
from tint_py.api.running.devices import forms, session

pytestmark = pytest.mark.filterwarnings("ignore::tint_py.RunWarning")

BATCH = 4
SEEDS = range(0, support.random_programs(60), BATCH)
IN_WGPU = [*random_numbers.BROWSER_SCALARS, "i64", "u64", "f64"]  # It refuses 16-bit integers.
MAIN = "@compute @workgroup_size(1) fn main()"
OUT = "@group(0) @binding(0) var<storage, read_write> o: array<{}>;"


@pytest.fixture(autouse=True)
def only_as_spirv(monkeypatch):
    monkeypatch.setattr(session, "forms_for", lambda shader: [forms.SPIRV])
    return render_wgpu.open_device()


def on_both(source, inputs, shape, edit=lambda text: text):
    ours, theirs = np.zeros(shape, "u4"), np.zeros(shape, "u4")
    with contextlib.suppress(tint_py.RunError):  # Some go out of bounds on purpose.
        tint_py.load(source, dialect="wgpu").run({"inputs": inputs, "results": ours})
    program = tint_py.load(edit(source), dialect="wgpu")
    program.run({"inputs": inputs, "results": theirs}, device="auto")
    return ours.tolist(), theirs.tolist()


def numbers(first, scalars=IN_WGPU):
    """A shader, its inputs, and the size of its results."""
    source = random_numbers.shader(range(first, first + BATCH), scalars)
    return source, random_numbers.inputs(first), BATCH * random_numbers.RESULTS


@pytest.mark.parametrize("first", SEEDS)
def test_random_numbers(first):
    source, *arrays = numbers(first)
    ours, theirs = on_both(source, *arrays)
    assert theirs == ours, source


@pytest.mark.parametrize("first", SEEDS[: len(SEEDS) // 2])
def test_random_numbers_with_16_bit_integers_on_vulkan_itself(compute, first):
    source, inputs, size = numbers(first, random_numbers.EVERY_SCALAR)
    ours = np.zeros(size, "u4")
    tint_py.load(source, dialect="wgpu").run({"inputs": inputs, "results": ours})
    assert compute(source, inputs, ours * 0, dialect="wgpu")[1].tolist() == ours.tolist(), source


@pytest.mark.parametrize("first", SEEDS[: len(SEEDS) // 4])
def test_random_control_flow(first):
    programs = [random_programs.Program(first + n, ["i64", "u64"]) for n in range(BATCH)]
    source = random_programs.shader(programs, has_barrier=False)
    lanes = random_programs.INVOCATIONS
    inputs = random.Random(first).choices(random_programs.NUMBERS, k=lanes * random_programs.INPUTS)
    ours, theirs = on_both(source, np.uint32(inputs), lanes * BATCH * 2)
    assert theirs == ours, source


def test_a_planted_fault_is_found():
    """The high half of each 64-bit result is off by a bit."""
    ours, theirs = on_both(*numbers(0), edit=lambda text: text.replace(">> 32", ">> 31"))
    assert theirs != ours


def test_a_vector_of_constants():
    source = """@fragment fn f() -> @location(0) vec4f {
        let c = vec3f(.25, .5, .75); return vec4f(c, 1); }"""
    assert tint_py.load(source).draw(size=(1, 1), device="auto").color.tolist() == [
        [[0.25, 0.5, 0.75, 1]]
    ]


@pytest.mark.parametrize(
    "call", ["textureLoad(t, vec2(0), 0, 0)", "textureSampleLevel(t, s, vec2(.5), 0, 0)"]
)
def test_an_array_texture_at_constant_coordinates(call):
    source = f"""{OUT.format("vec4f")} @group(0) @binding(1) var t: texture_2d_array<f32>;
        @group(0) @binding(2) var s: sampler; {MAIN} {{ o[0] = {call}; }}"""
    o, texels = np.zeros((1, 4), "f4"), np.arange(8, dtype="f4").reshape(2, 1, 1, 4)
    tint_py.load(source).run({"o": o, "t": texels, "s": {}}, device="auto")
    assert o.tolist() == [[0, 1, 2, 3]]


def test_a_negative_number_widened_to_an_unsigned_one():
    source = f"{OUT.format('u64')} {MAIN} {{ o[0] = u64(i32(o[0]) - 1); }}"
    o = np.zeros(1, "u8")
    tint_py.load(source, dialect="wgpu").run({"o": o}, device="auto")
    assert o.tolist() == [2**64 - 1]


def test_a_uniform_whose_size_is_no_multiple_of_16():
    source = """cbuffer U : register(b1) { float p; float3 v; float s; float2 t; };
        RWStructuredBuffer<float> o : register(u0);
        [numthreads(1, 1, 1)] void main() { o[0] = p + v.z + s + t.y; }"""
    program, o = tint_py.load(glslang(source, "comp", "-D", "-e", "main")), np.zeros(1, "f4")
    program.run({(0, 0): o, (0, 1): np.arange(7, dtype="f4").view("u1")}, device="auto")
    assert o.tolist() == [0 + 3 + 4 + 6]


def test_a_form_is_not_tried_on_the_callers_device(monkeypatch, only_as_spirv):
    """The first form loses whichever device it is tried on."""
    text = f"{OUT.format('vec4f')} {MAIN} {{ o[0] = vec4f(o[1].xyz, 1); }}"
    program, o = tint_py.load(text), np.ones((2, 4), "f4")
    monkeypatch.setattr(session, "forms_for", lambda shader: [forms.SPIRV, forms.WGSL])

    def lose_the_device(self, name):
        self.device.destroy()
        raise session.wgpu.GPUValidationError("Parent device is lost")

    monkeypatch.setattr(session.Session, "_spirv", lose_the_device)
    o[0] = 0
    program.run({"o": o}, device=only_as_spirv)
    assert o.all()
