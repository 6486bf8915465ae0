#version 450
layout(local_size_x_id = 0, local_size_x = 8) in;
layout(constant_id = 1) const int STEP = 3;
const uint TWICE = uint(STEP) * 2u;

layout(binding = 0) readonly buffer Given { vec4 given[]; };
layout(binding = 1) writeonly buffer Floats { vec4 floats[][5]; };
layout(binding = 2) writeonly buffer Integers { ivec4 integers[][6]; };

void main() {
    uint i = gl_GlobalInvocationID.x;
    vec4 x = given[i] * 8.0 - 4.0, y = given[i + 8] * 8.0 - 4.0;
    ivec4 n = ivec4(x * 1000.0), m = ivec4(y * 10.0) | 1;

    bvec4 isLess = lessThan(x, y), isOdd = notEqual(n & 1, ivec4(0));
    integers[i][0] = ivec4(equal(not(isLess), isOdd)) + mix(n, m, isLess) * int(any(isOdd));
    integers[i][1] = n % m + (n >> STEP) + ivec4(uvec4(n) >> TWICE) + findMSB(n) + findLSB(m);
    integers[i][2] = bitfieldExtract(n, 3, 5) + bitfieldInsert(n, m, 4, 8) + bitCount(uvec4(n));
    uvec4 carry, high, low;
    ivec4 signedHigh, signedLow;
    uvec4 sum = uaddCarry(uvec4(n), uvec4(m), carry);
    umulExtended(uvec4(n), uvec4(m), high, low);
    imulExtended(n * 100000, m * 1000000, signedHigh, signedLow);
    integers[i][3] = ivec4(sum + carry + high + low) + signedHigh + signedLow;
    vec4 special = uintBitsToFloat(uvec4(0x7f800000u, 0x7fc00000u, 0xff800000u, 0u) + (i >> 3));
    integers[i][4] = ivec4(isnan(special)) + 2 * ivec4(isinf(special));
    ivec4 exponent;
    vec4 whole;
    floats[i][0] = frexp(x, exponent) + modf(y, whole);
    integers[i][5] = exponent + ivec4(whole) + int(packHalf2x16(x.xy) & 0xff00u);

    floats[i][1] = mod(x, y) + mod(y, 1.5) + min(x, 1.0 / 0.0);
    floats[i][2] = vec4(reflect(x.x, y.x), faceforward(x.y, y.y, x.z), normalize(x.w), length(y.w));
    mat3 m3 = outerProduct(x.xyz, y.xyz) * 0.01 + mat3(2.0);
    floats[i][3] = vec4(inverse(m3) * x.xyz, determinant(m3));
    floats[i][4] = vec4(inverse(mat2(x) + mat2(9.0)) * y.xy, unpackUnorm2x16(uint(n.x)));
}
