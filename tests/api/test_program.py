"""A `Program` is checked once, remembers what it found, and never changes."""

import itertools
import math
import random
import struct
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import support

import tint_py
from tint_py.core.evaluation import arithmetic
from tint_py.core.typesystem.kinds import ABSTRACT_FLOAT_KIND, F16_KIND, F32_KIND
from tint_py.reader.wgsl import ast, literals
from tint_py.reader.wgsl.cursor import Cursor

SHADER = """
    override size = 8u;
    override gain = 2.0;
    override wide = size > 8;
    struct Light { colour: vec3f, turn: mat3x3f }
    alias Lights = array<Light, 2>;
    const weights = array(1.0, 2.0, 3.0);
    var<workgroup> tile: array<f32, size * 2>;
    @group(0) @binding(0) var<uniform> lights: Lights;
    @group(0) @binding(1) var<storage, read_write> out: array<f32>;
    fn add(p: ptr<workgroup, f32>, x: f32) { *p += x * gain; }
    @compute @workgroup_size(size) fn first(@builtin(local_invocation_index) i: u32) {
        add(&tile[i], weights[i]);
        workgroupBarrier();
        if wide { out[i] = max(tile[i + 1], (lights[i].turn * lights[0].colour).x); }
    }
    @vertex fn second() -> @builtin(position) vec4f { return vec4f(lights[1].colour, gain); }
"""


def test_threads_share_a_program_and_get_what_fresh_compiles_give():
    choices = itertools.product(
        [{}, {"entry_point": "first"}, {"entry_point": "second"}],
        [{}, {"overrides": {"size": 16}}, {"overrides": {"size": 3, "gain": -1}}],
        [
            {},
            {"disable_robustness": True, "flip_y": True, "spirv_version": "1.4"},
            {"remap_bindings": {(0, 0): (3, 1)}, "workarounds": ["all"], "debug_info": True},
        ],
    )
    jobs = [a | b | c for a, b, c in choices]
    fresh = [tint_py.compile(SHADER, **job).spirv for job in jobs]
    assert len(set(fresh)) > len(jobs) // 2
    program = tint_py.load(SHADER)

    def others():
        return program.reflect().to_json(), program.wgsl(minify=True).text, program.dump("ast")

    before, interval = others(), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            results = list(pool.map(lambda job: (program.compile(**job).spirv, others()), jobs * 3))
    finally:
        sys.setswitchinterval(interval)
    assert results == [(spirv, before) for spirv in fresh * 3]


def test_every_kind_of_name_knows_its_declaration():
    source = "struct S { m: i32 } alias A = S; fn f(p: A) -> S { return S(f2(p.m)); }"
    unit = support.checked(source + "fn f2(x: i32) -> i32 { return x; }").unit
    structure, alias, function, callee = unit.declarations
    constructor = function.body.statements[0].value
    (call,) = constructor.arguments
    (access,) = call.arguments
    assert isinstance(access, ast.MemberExpression)
    assert alias.target.declaration is function.result.declaration is structure
    assert function.parameters[0].declared_type.declaration is alias
    assert (constructor.callee.declaration, call.callee.declaration) == (structure, callee)
    assert access.declaration is structure.members[0]
    assert access.base.declaration is function.parameters[0]


@pytest.mark.parametrize(
    ("source", "blamed"),
    [
        ("const a = (( nope ));", ["nope"]),
        ("const a = ~ ~ -true;", ["-true"]),
        ("const a = (1) + (true);", ["(1) + (true)"]),
        ("const a = (vec2(1)).z;", ["z"]),
        ("const a = ; const b = $;", [";", "$"]),
        ("const a = ; /* never closed", [";"]),
    ],
)
def test_errors_come_in_order_and_span_the_text_at_fault(source, blamed):
    with pytest.raises(tint_py.CompileError) as caught:
        tint_py.load(source)
    spans = [source[each.column - 1 : each.end_column - 1] for each in caught.value.diagnostics]
    assert spans[: len(blamed)] == blamed


@pytest.mark.parametrize(
    ("kind", "code", "bits", "exponents"),
    [(F32_KIND, "f", 24, range(-155, 127)), (F16_KIND, "e", 11, range(-28, 15))],
)
def test_constants_round_as_ieee_754_does(kind, code, bits, exponents):
    generator = random.Random(1)
    for exponent in exponents:
        # With two bits more than the format has, a quarter of these are ties.
        near = [1 + generator.getrandbits(bits + 1) / 2 ** (bits + 1) for _ in range(12)]
        for fraction in [1, 1.5, math.nextafter(2, 0), math.nextafter(1, 2), *near]:
            for value in (math.ldexp(fraction, exponent), -math.ldexp(fraction, exponent)):
                (expected,) = struct.unpack("<" + code, struct.pack("<" + code, value))
                assert arithmetic.fit(value, kind).hex() == expected.hex()


def test_decimal_literals_are_rounded_once():
    generator = random.Random(1)
    for _ in range(5000):
        digits = str(generator.randrange(10 ** generator.randint(1, 18)))
        point = generator.randint(0, len(digits))
        text = f"{digits[:point]}.{digits[point:]}" + generator.choice(["", "", "e-3", "E+2"])
        assert literals.value_of(
            Cursor(text, 0, False, None), 0, len(text), ABSTRACT_FLOAT_KIND
        ).value == float(text)
