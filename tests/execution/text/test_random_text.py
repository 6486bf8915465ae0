"""Random programs as text, against the simulator. `TINT_PY_RANDOM_PROGRAMS` sets how many."""

import random

import numpy as np
import pytest
import random_numbers
import random_programs
import support
from random_programs import INPUTS, INVOCATIONS, NATIVE_SCALARS, NUMBERS, PRELUDE, Program
from random_structs import RandomStructs
from render_scene import COVER, Buffer, Draw, blank

pytestmark = pytest.mark.filterwarnings("ignore::tint_py.RunWarning")

BATCH = 5
COUNT = support.random_programs(BATCH)
FIRSTS = range(0, COUNT, BATCH)


def inputs_for(seed):
    choose = random.Random(seed)
    numbers = NUMBERS + [choose.getrandbits(32) for _ in range(5)]
    return np.uint32([choose.choices(numbers, k=INPUTS) for _ in range(INVOCATIONS)])


@pytest.mark.parametrize("first", FIRSTS)
def test_programs(agree, first):
    source = random_programs.shader([Program(first + i) for i in range(BATCH)], first % 2)
    agree(source, inputs_for(first), np.zeros((INVOCATIONS, BATCH, 2), "u4"))


@pytest.mark.parametrize("target", ["hlsl", "msl"])
@pytest.mark.parametrize("first", FIRSTS)
def test_programs_with_wide_and_narrow_integers(agree, first):
    programs = [Program(first + i, NATIVE_SCALARS) for i in range(BATCH)]
    source = "enable wgpu_int16;" + random_programs.shader(programs, False)
    agree(source, inputs_for(first), np.zeros((INVOCATIONS, BATCH, 2), "u4"), dialect="wgpu")


@pytest.mark.parametrize("target", ["300 es", "330"])
@pytest.mark.parametrize("first", FIRSTS)
def test_programs_in_a_fragment_stage(text_device, target, first):
    """Each column has its own inputs, and each row its own program."""
    programs, inputs = [Program(first + i) for i in range(BATCH)], inputs_for(first)
    cases = "".join(
        f"case {row} {{ return vec2({program.name}(given[0], given[1], given[2]), trace); }}"
        for row, program in enumerate(programs)
    )
    source = f"""{COVER} {PRELUDE} {"".join(program.text for program in programs)}
        @group(0) @binding(0) var<uniform> inputs: array<array<u32, {INPUTS}>, {INVOCATIONS}>;
        @fragment fn fragment_main(in: Cover) -> @location(0) vec2u {{
            let given = inputs[u32(in.position.x)];
            switch u32(in.position.y) {{ {cases} default {{ return vec2(); }} }}
        }}"""
    image = blank("rg32uint", (INVOCATIONS, BATCH, 1))
    draw = Draw(source, groups=[[Buffer(inputs, is_uniform=True)]], targets=[image])
    expected = [[program.evaluate(row) for row in inputs.tolist()] for program in programs]
    np.testing.assert_array_equal(text_device(target).run([draw])[image][0], expected)


@pytest.mark.parametrize("first", FIRSTS)
def test_numbers(agree, target, first):
    scalars = ["i32", "u32", "f32", "bool"]
    # DXC's SPIR-V folds constants of 16 bits wrongly.
    scalars += {"hlsl": ["i64", "u64"], "msl": ["f16", "i16", "u16", "i64", "u64"]}.get(target, [])
    source = random_numbers.shader(range(first, first + BATCH), scalars)
    results = np.zeros(BATCH * random_numbers.RESULTS, "u4")
    agree(source, random_numbers.inputs(first), results, dialect="wgpu")


@pytest.mark.parametrize("first", FIRSTS)
def test_layouts(agree, target, first):
    """A structure goes from a uniform and from storage to storage, whole and scalar by scalar."""
    structs = RandomStructs(first)
    name, paths = structs.struct(2)
    paths = ["".join(f".{s}" if isinstance(s, str) else f"[{s}]" for s in path) for path in paths]
    paths = structs.random.sample(paths, min(len(paths), 30))
    declarations = "".join(structs.declarations)
    has_halves = target in ("hlsl", "msl") and first % 2
    declarations = (
        "enable f16;" + declarations if has_halves else declarations.replace("f16", "f32")
    )
    source = f"""{declarations}
        @group(0) @binding(0) var<uniform> constants: {name};
        @group(0) @binding(1) var<storage> stored: {name};
        @group(0) @binding(2) var<storage, read_write> copies: array<{name}, 4>;
        @compute @workgroup_size(1) fn main() {{
            copies[0] = constants;
            copies[1] = stored;
            {"".join(f"copies[2]{p} = constants{p}; copies[3]{p} = stored{p};" for p in paths)}
        }}"""
    halves = np.arange(0x3C00, 0x5C00, dtype="u2")  # They make normal numbers of either float type.
    agree(source, halves, halves[::-1], np.full(4 * len(halves), 0xDEAD, "u2"), uniform=[0])
