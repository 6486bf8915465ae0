@id(1) override STEP: i32 = 3;
override TWICE: u32 = u32(STEP) * 2u;

fn from_bits_f32(bits: u32) -> f32 {
    return bitcast<f32>(bits);
}

@id(0) override constant_0: u32 = 8u;
@group(0) @binding(0) var<storage> given: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> floats: array<array<vec4f, 5>>;
@group(0) @binding(2) var<storage, read_write> integers: array<array<vec4i, 6>>;

fn smod_vec4i(x: vec4i, y: vec4i) -> vec4i {
    let r = x % y;
    return select(r, r + y, (r != vec4i()) & ((r < vec4i()) != (y < vec4i())));
}

fn mul_high_vec4u(a: vec4u, b: vec4u) -> vec4u {
    let half = vec4u(16);
    let mask = vec4u(0xffff);
    let low = (a & mask) * (b & mask);
    let first = (a >> half) * (b & mask) + (low >> half);
    let second = (a & mask) * (b >> half) + (first & mask);
    return (a >> half) * (b >> half) + (first >> half) + (second >> half);
}

fn is_nan_vec4f(x: vec4f) -> vec4<bool> {
    return (bitcast<vec4u>(x) & vec4u(0x7fffffff)) > vec4u(0x7f800000);
}

fn is_inf_vec4f(x: vec4f) -> vec4<bool> {
    return (bitcast<vec4u>(x) & vec4u(0x7fffffff)) == vec4u(0x7f800000);
}

fn mod_vec4f(x: vec4f, y: vec4f) -> vec4f {
    return x - y * floor(x / y);
}

fn inverse_mat3x3f(m: mat3x3f) -> mat3x3f {
    let rows = mat3x3f(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    return transpose(rows) * (1 / determinant(m));
}

fn inverse_mat2x2f(m: mat2x2f) -> mat2x2f {
    return mat2x2f(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));
}

@compute @workgroup_size(constant_0)
fn main(@builtin(global_invocation_id) gl_GlobalInvocationID: vec3u) {
    let i = gl_GlobalInvocationID.x;
    let x = given[i] * 8.0 - 4.0;
    let y = given[i + 8u] * 8.0 - 4.0;
    let n = vec4i(x * 1000.0);
    let m = vec4i(y * 10.0) | vec4i(1);
    let isLess = x < y;
    let isOdd = (n & vec4i(1)) != vec4i(0);
    integers[i][0] = vec4i(!isLess == isOdd) + select(n, m, isLess) * i32(any(isOdd));
    let v1 = vec4u(vec4i(STEP));
    let v2 = vec4u(TWICE);
    integers[i][1] = smod_vec4i(n, m) + (n >> v1) + vec4i(vec4u(n) >> v2) + firstLeadingBit(n) + firstTrailingBit(m);
    integers[i][2] = extractBits(n, 3u, 5u) + insertBits(n, m, 4u, 8u) + vec4i(countOneBits(vec4u(n)));
    let v3 = vec4u(n) + vec4u(m);
    let carry = vec4u(v3 < vec4u(n));
    let sum = v3;
    let low = vec4u(n) * vec4u(m);
    let high = mul_high_vec4u(vec4u(n), vec4u(m));
    let v4 = n * 100000;
    let v5 = m * 1000000;
    let signedLow = v4 * v5;
    let signedHigh = vec4i(mul_high_vec4u(vec4u(v4), vec4u(v5))) - select(vec4i(0), v5, v4 < vec4i(0))
        - select(vec4i(0), v4, v5 < vec4i(0));
    integers[i][3] = vec4i(sum + carry + high + low) + signedHigh + signedLow;
    let special = bitcast<vec4f>(vec4u(2139095040u, 2143289344u, 4286578688u, 0u) + (i >> 3u));
    integers[i][4] = vec4i(is_nan_vec4f(special)) + 2 * vec4i(is_inf_vec4f(special));
    let exponent = frexp(x).exp;
    let whole = modf(y).whole;
    floats[i][0] = frexp(x).fract + modf(y).fract;
    integers[i][5] = exponent + vec4i(whole) + i32(pack2x16float(x.xy) & 65280u);
    floats[i][1] = mod_vec4f(x, y) + mod_vec4f(y, vec4f(1.5)) + min(x, vec4f(from_bits_f32(0x7f800000u)));
    floats[i][2] = vec4f(reflect(vec2f(x.x, 0.0), vec2f(y.x, 0.0)).x,
        faceForward(vec2f(x.y, 0.0), vec2f(y.y, 0.0), vec2f(x.z, 0.0)).x, sign(x.w), length(y.w));
    let v6 = mat3x3f(x.xyz * y.x, x.xyz * y.y, x.xyz * y.z) * 0.01;
    let m3 = mat3x3f(v6[0] + vec3f(2.0, 0.0, 0.0), v6[1] + vec3f(0.0, 2.0, 0.0), v6[2] + vec3f(0.0, 0.0, 2.0));
    floats[i][3] = vec4f(inverse_mat3x3f(m3) * x.xyz, determinant(m3));
    let v7 = mat2x2f(x.xy, x.zw);
    floats[i][4] = vec4f(inverse_mat2x2f(mat2x2f(v7[0] + vec2f(9.0, 0.0), v7[1] + vec2f(0.0, 9.0))) * y.xy,
        unpack2x16unorm(u32(n.x)));
}
