const a = -1.0 / 0.0;
const b = bitcast<f32>(0xff800000u);
const c = f32(-inf);
const d: f32 = 3.4028235e38;
const e = 1e38f * 10;
