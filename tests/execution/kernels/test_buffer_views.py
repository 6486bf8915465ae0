"""Views of untyped buffers, in each address space."""

import re

import numpy as np
import pytest

import tint_py

HALVES_BY_WORD = pytest.mark.not_for(
    "hlsl", reason="DXC's SPIR-V stores a half by rewriting a word"
)
WORDS = np.arange(100, 116, dtype=np.uint32)
SPACES = {
    "uniform": ("@group(0) @binding(0) var<uniform> data: buffer<64>;", "uniform, buffer"),
    "storage": ("@group(0) @binding(0) var<storage> data: buffer;", "storage, buffer"),
    "sized storage": ("@group(0) @binding(0) var<storage> data: buffer<64>;", "storage, buffer"),
    "workgroup": ("override size = 64; var<workgroup> data: buffer<size>;", "workgroup, buffer"),
}
FILL = "for (var i = 0u; i < 16; i++) { bufferView<array<u32>>(&data, 0)[i] = 100 + i; }"

# `n(x)` hides x until run time. A view that does not fit is the smallest one at the start.
READS = {
    "bufferLength(&data)": 64,
    "length_of(&data)": 64,
    "*bufferView<u32>(&data, 60)": 115,
    "*bufferView<u32>(&data, n(60))": 115,
    "*bufferView<u32>(&data, i32(n(8)))": 102,
    "*bufferView<u32>(&data, n(11))": 102,
    "bufferView<vec4u>(&data, n(31)).w": 107,
    "bufferView<vec3u>(&data, n(48))[n(2)]": 114,
    "bitcast<u32>(bufferView<mat2x2f>(&data, n(8))[n(1)].y)": 105,
    "bufferView<Tailed>(&data, n(8)).rest[n(1)].y": 107,
    "arrayLength(bufferView<array<u32>>(&data, 12))": 13,
    "arrayLength(bufferView<array<vec3u>>(&data, n(16)))": 3,
    "arrayLength(&bufferView<Tailed>(&data, n(8)).rest)": 6,
    "arrayLength(bufferArrayView<array<u32>>(&data, 8, 12))": 3,
    "arrayLength(bufferArrayView<array<vec2u>>(&data, n(8), n(31)))": 3,
    "arrayLength(bufferArrayView<array<vec2u>>(&data, n(48), n(23)))": 2,
    "arrayLength(&bufferArrayView<Tailed>(&data, n(8), n(24)).rest)": 2,
    "word_at(&data, n(20))": 105,
    "last_of(bufferArrayView<array<u32>>(&data, n(8), n(12)))": 104,
    "last_of(bufferView<array<u32>>(&data, 4))": 115,
    "second_of(&bufferView<Tailed>(&data, n(8)).rest[n(2)])": 109,
    "bufferArrayView<array<u32>>(&data, n(8), n(12))[n(3)]": 104,
    "bufferView<array<u32, 2>>(&data, n(8))[n(1000)]": 103,
    "*bufferView<u32>(&data, n(64))": 100,
    "*bufferView<u32>(&data, n(0xFFFFFFFC))": 100,
    "bufferView<array<u32, 3>>(&data, n(56))[2]": 102,
    "bufferArrayView<array<u32>>(&data, n(32), n(36))[n(8)]": 100,
    "bufferArrayView<array<u32>>(&data, n(32), n(0xFFFFFFF0))[n(8)]": 100,
    "arrayLength(bufferArrayView<array<vec4u>>(&data, n(16), n(15)))": 1,
    "arrayLength(&bufferArrayView<Tailed>(&data, n(16), n(4)).rest)": 1,
}


@pytest.mark.parametrize("place", SPACES)
@pytest.mark.finds("bounds")
def test_reads(compute, place):
    declaration, pointee = SPACES[place]
    space = place.split()[-1]
    source = f"""
        {declaration}
        @group(0) @binding(1) var<storage, read_write> results: array<u32>;
        struct Tailed {{ head: u32, rest: array<vec2u> }}
        fn n(x: u32) -> u32 {{ return x + arrayLength(&results) - {len(READS)}; }}
        fn length_of(p: ptr<{pointee}>) -> u32 {{ return bufferLength(p); }}
        fn word_at(p: ptr<{pointee}>, at: u32) -> u32 {{ return *bufferView<u32>(p, at); }}
        fn last_of(p: ptr<{space}, array<u32>>) -> u32 {{ return p[arrayLength(p) - 1]; }}
        fn second_of(p: ptr<{space}, vec2u>) -> u32 {{ return p.y; }}
        @compute @workgroup_size(1) fn main() {{
            {FILL if space == "workgroup" else ""}
            {"".join(f"results[{i}] = {read};" for i, read in enumerate(READS))}
        }}"""
    uniform = [0] if space == "uniform" else []
    _, results = compute(source, WORDS, np.zeros(len(READS), np.uint32), uniform=uniform)
    assert dict(zip(READS, results.tolist(), strict=True)) == READS


@pytest.mark.finds("bounds")
def test_a_sized_parameter_shortens_the_buffer(compute):
    source = """
        @group(0) @binding(0) var<storage, read_write> data: buffer<64>;
        fn inner(p: ptr<storage, buffer, read_write>) {
            let words = bufferView<array<u32>>(p, 4);
            words[0] = bufferLength(p);
            words[words[1]] = arrayLength(words);
        }
        fn outer(p: ptr<storage, buffer<16>, read_write>) { inner(p); }
        @compute @workgroup_size(1) fn main() { outer(&data); }"""
    assert compute(source, WORDS)[0].tolist() == [100, 16, 102, 3, *WORDS[4:]]


@pytest.mark.finds("bounds")
def test_stores_through_invalid_views_stay_in_the_buffer(compute):
    source = """
        @group(0) @binding(0) var<storage, read_write> data: buffer<32>;
        @compute @workgroup_size(1) fn main() {
            let beyond = *bufferView<u32>(&data, 28) - 75;
            *bufferView<vec2u>(&data, beyond) = vec2(1, 2);
            bufferView<array<u32>>(&data, 8)[beyond / 4] = 3;
        }"""
    assert compute(source, WORDS)[0].tolist() == [1, 2, *WORDS[2:7], 3, *WORDS[8:]]


@pytest.mark.parametrize("space", ["storage", "workgroup"])
@HALVES_BY_WORD
def test_invocations_share_a_word_of_halves(compute, space):
    declaration = {
        "storage": "@group(0) @binding(1) var<storage, read_write>",
        "workgroup": "var<workgroup>",
    }[space]
    source = f"""
        enable f16;
        @group(0) @binding(0) var<storage, read_write> results: array<f16>;
        {declaration} data: buffer<62>;
        @compute @workgroup_size(31) fn main(@builtin(local_invocation_index) i: u32) {{
            let halves = bufferView<array<f16>>(&data, 0);
            halves[i] = -65504;
            halves[i] = f16(i);
            {space}Barrier();
            results[i] = halves[30 - i];
        }}"""
    results, _ = compute(source, np.zeros(32, np.float16), WORDS)
    assert results.tolist() == [*range(30, -1, -1), 0]


@pytest.mark.parametrize("count", [1, 2, 7, 8, 9, 15, 19])
def test_a_uniform_of_halves_is_read_to_its_end(compute, count):
    source = f"""
        enable f16;
        @group(0) @binding(0) var<uniform> data: buffer<{2 * count}>;
        @group(0) @binding(1) var<storage, read_write> results: array<f32>;
        @compute @workgroup_size({count}) fn main(@builtin(local_invocation_index) i: u32) {{
            results[i] = f32(*bufferView<f16>(&data, 2 * i));
        }}"""
    halves = np.arange(1, 21, dtype=np.float16)
    _, results = compute(source, halves, np.zeros(count, np.float32), uniform=[0])
    assert results.tolist() == halves[:count].tolist()


@pytest.mark.parametrize("size", [2, 6, 14])
@HALVES_BY_WORD
def test_a_buffer_may_end_in_half_a_word(compute, size):
    count = size // 2
    source = f"""enable f16;
        @group(0) @binding(0) var<storage, read_write> data: buffer<{size}>;
        @group(0) @binding(1) var<storage, read_write> seen: array<f32>;
        @compute @workgroup_size({count}) fn main(@builtin(local_invocation_index) i: u32) {{
            let half = bufferView<f16>(&data, 2 * i);
            seen[i] = f32(*half);
            *half += 10;
            if i == {count - 1} {{ *bufferView<f16>(&data, {size - 2}) += 100; }}
        }}"""
    block = re.search(r"%data_block = OpTypeStruct (.*)", tint_py.compile(source).spvasm)[1]
    assert block == (f"%_arr_uint_uint_{size // 4} " if size > 2 else "") + "%half"
    halves = np.arange(1, count + 1, dtype=np.float16)
    data, seen = compute(source, halves, np.zeros(count, np.float32))
    assert seen.tolist() == halves.tolist()
    assert data.tolist() == [*(halves[:-1] + 10), count + 110]


def test_three_halves_may_end_a_buffer(compute):
    source = """enable f16;
        @group(0) @binding(0) var<storage, read_write> data: buffer<14>;
        @compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
            let three = bufferView<vec3h>(&data, 8 * i);
            *three = three.zxy;
        }"""
    [data] = compute(source, np.arange(7, dtype=np.float16))
    assert data.tolist() == [2, 0, 1, 3, 6, 4, 5]


@pytest.mark.finds("bounds")
def test_a_constant_offset_near_4_gib_stays_in_the_buffer(compute):
    source = """
        @group(0) @binding(0) var<storage, read_write> data: buffer;
        @compute @workgroup_size(1) fn main() {
            *bufferView<vec4u>(&data, 4294967280u) = vec4(7);
        }"""
    assert compute(source, WORDS)[0].tolist() == [7] * 4 + WORDS[4:].tolist()
