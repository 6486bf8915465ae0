"""What the printer could get wrong where C differs from WGSL: order, scopes and names."""

import numpy as np
import pytest

import tint_py

OUT = "@group(0) @binding(0) var<storage, read_write> out: array<i32, 32>;"
EFFECTS = """
    var<private> count: i32;
    var<private> written: i32;
    fn next() -> i32 { count++; return count; }
    fn put(x: i32) { out[written] = x; written++; }
    fn pair(a: i32, b: i32) -> i32 { return a * 100 + b; }
    fn bump(p: ptr<function, i32>) -> i32 { *p += 1; return *p; }
    fn peek(p: ptr<private, i32>, q: ptr<private, i32>) -> i32 { return *p + *q + count; }
    fn is_odd() -> bool { return next() % 2 == 1; }
    struct Both { a: i32, b: array<i32, 2> }
"""
ORDER = """
    put(pair(next(), next()));
    put(count * 100 + next() - count);
    var x = 1;
    put(pair(x, bump(&x)) + x);
    put(Both(next(), array(count, next())).b[next() & 1]);
    var a = array(1, 2, 3, 4);
    a[next() & 3] += next();
    a[x] = bump(&x);
    put(dot(vec4(a[0], a[1], a[2], a[3]), vec4(1, 10, 100, 1000)));
    put(select(next(), next(), is_odd()));
    put(i32(is_odd() & is_odd()) + i32(is_odd() | is_odd()) + count);
    put(i32(is_odd() && is_odd()) + i32(is_odd() || is_odd()) + count);
    let before = a;
    a[0] = 9;
    put(before[0] - -a[0] - - -x);
    var v = vec3(1, 2, 3);
    v[next() % 3] = next();
    v = v.zxy + v.x;
    put(dot(v, vec3(1, 100, 10000)));
    put(peek(&count, &count));
    _ = next() / next();
    if is_odd() && false { put(0); } else if is_odd() | true { put(count); }
    var m = mat2x2f(1, 2, 3, 4);
    m[next() & 1][next() & 1] = f32(next());
    m = m * m;
    m[0] *= m;
    put(i32(m[0].x + m[1].y));
"""
FLOW = """
    for (var i = 0; i < 4; i++) {
        switch i { case 1 { continue; } case 2, default { if i == 3 { break; } put(i); } }
        put(10 + i);
    }
    var x = 0;
    loop {
        let seen = x;
        var step = 1;
        x += 2;
        { let step = 50; let x = step + next(); if x % 2 == 0 { continue; } }
        step = 2;
        continuing { let x_1 = seen + step; put(x_1); break if seen > 4; }
    }
    loop {
        let limit = next();
        if limit > 9 { break; }
        switch limit & 1 { case 0 { continue; } default {} }
        continuing { for (var j = 0; j < 2; j++) { if j == 0 { continue; } put(limit + j); } }
    }
    { let count = count + 1; { var count = count * 2; count++; put(count); } put(count); }
    while is_odd() || next() < 14 { var fresh: i32; fresh += count; put(fresh); }
    if next() == 0 { put(1); } else if next() == 0 { put(2); } else if is_odd() { put(3); }
    put(count);
"""


@pytest.mark.parametrize("body", [ORDER, FLOW], ids=["order", "flow"])
def test_effects_keep_their_order(agree, body):
    agree(f"{OUT} {EFFECTS} @compute @workgroup_size(1) fn main() {{ {body} }}", np.zeros(32, "i4"))


def test_results_keep_their_precision_and_type(agree):
    """ES makes some results `lowp` or `mediump`, and DXC's SPIR-V loses some conversions."""
    source = f"""{OUT} @compute @workgroup_size(1) fn main() {{
        let zero = u32(out[0]);
        out[1] = i32(countOneBits(~zero) * 100000);
        out[2] = i32(firstLeadingBit(zero) >> 4) + firstTrailingBit(i32(zero + 8)) * 70000;
        out[3] = i32(unpack2x16float(zero + 0x3C01).x * 1048577);
        out[4] = i32(unpack4x8unorm(zero + 77).x * 100000);
        out[5] = i32(u32(bool(i32(zero + 5))));
        out[6] = i32(vec2f(vec2i(vec2(zero - 2))).y);
    }}"""
    assert agree(source, np.zeros(32, "i4"))[0][1] == 3_200_000


# Words of each language, what our text calls or declares, and names that tidying could merge.
NAMES = """
    int uint float half double bool2 vec float4 float3x3 int2 uvec3 mat3 min16float dword matrix
    vector string void char short long unsigned signed in inout input output uniform sample flat
    point line triangle linear centroid packed precision lowp highp buffer device thread constant
    kernel vertex fragment threadgroup metal access texture sampler2D Texture2D SamplerState cbuffer
    tbuffer groupshared row_major snorm unorm technique vertexshader NULL INT_MAX FLT_MAX M_PI_F
    NAN INFINITY assert defined VERSION and or not xor compl mul lerp frac rsqrt mad asuint asfloat
    as_type floatBitsToUint mod fmod equal lessThan length discard_fragment gl_Position gl_x GL_ES
    webgl_x _webgl_x a__b a_b a_b_ a___b _a _A a_1 v v_1 held made result inputs outputs padding
    supplied elements out_block varying_0 constant_1 continued é e u00E9 Δt 名前 𐐀 main_1 main_
    size_t uint32_t ptrdiff_t atomic_uint packed_float3 this_ wchar_t typeid ConstantBuffer
    location binding std430 local_size_x highp_int
""".split()


def is_legal(name):
    try:
        tint_py.load(f"const {name} = 1;")
    except tint_py.CompileError:
        return False
    return True


USES = {
    "local": ("", "var # = out[0] + $; # += sum; sum = #;"),
    "private": ("var<private> #: i32 = $;", "# += sum; sum = #;"),
    "function": ("fn #(x: i32) -> i32 { return x + $; }", "sum = #(sum);"),
    "parameter": ("fn take$(#: i32) -> i32 { return # + $; }", "sum = take$(sum);"),
    "structure": ("struct # { #: i32, other: i32 }", "sum = #(sum + $, 1).#;"),
}
# These need library functions and type names, which the user's names must not hide.
AFTERWARDS = """
    let x = vec3f(f32(out[2]) + 1.5);
    let y = mix(fract(x), inverseSqrt(x * 0 + 4), x * 0) % 2 * mat3x3f(x, x, x);
    out[1] = sum + i32(y.x) + i32(bitcast<u32>(y.y) >> 28) + i32(all((x < y) | !(x == y)));
"""


@pytest.mark.parametrize(("declaration", "statement"), USES.values(), ids=USES)
def test_hostile_names(agree, declaration, statement):
    names = list(enumerate(filter(is_legal, NAMES)))
    assert len(names) > 100

    def for_each(template):
        return "\n".join(template.replace("#", name).replace("$", str(i)) for i, name in names)

    source = f"""{OUT} {for_each(declaration)}
        @compute @workgroup_size(1) fn main() {{
            var sum = out[0]; {for_each(statement)} {AFTERWARDS}
        }}"""
    agree(source, np.zeros(32, "i4"))
