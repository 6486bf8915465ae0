fn a(x: float) {}
fn b(x: mat4) {}
fn c(x: u64) {}
fn d() -> void {}
fn e() { _ = lerp(0.0, 1.0, 0.5); }
fn f() { _ = float3(1, 2, 3); }
fn g(m: mat2x2f) { _ = inverse(m); }
fn h() { _ = gl_FragCoord.x; }
fn i(v: vec3) {}
@compute @numthreads(8, 8, 1) fn j() {}
