const above = bitcast<u32>(0x100000000);
const below = bitcast<u32>(-2147483649);
const component = bitcast<vec2u>(vec2(1, 1 << 40));
const_assert all(bitcast<vec2u>(vec2(-2147483648, 4294967295)) == vec2(0x80000000, 0xffffffff));
