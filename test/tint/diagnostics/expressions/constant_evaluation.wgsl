const a = 1 / 0;
const b = 1.0 / 0.0;
const c = 9223372036854775807 + 1;
const d = 1e38f * 10;
const e: u32 = -1;
const f = 1u << 32;
const g = 1i << 31;
const h = (-2147483647i - 1) / -1;
const i = sqrt(-1.0);
const j = normalize(vec2(0.0));
const k = bitcast<f32>(0x7f800000u);
const l = true && 1 / 0 == 0;
const m = false && 1 + true;
fn n(x: i32) { _ = x % 0; }
fn o() { let x = 4294967295; }
const_assert a_size * 2 < 8;
const_assert 1;
const a_size = 4;
