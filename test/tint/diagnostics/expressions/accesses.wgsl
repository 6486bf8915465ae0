var<workgroup> counter: atomic<u32>;
@group(0) @binding(0) var s: sampler;
fn a(x: f32) { _ = x[0]; }
fn b(v: vec2f, x: f32) { _ = v[x]; }
fn c(v: vec2f) { _ = v[2]; }
fn d(p: ptr<storage, array<f32>>) { _ = p[-1]; }
fn e(v: vec2f) { _ = v.z; }
fn f(v: vec2f) { _ = v.xg; }
fn g(x: f32) { _ = x.x; }
fn h(x: f32) { _ = *x; }
fn i() { let x = 1; _ = &x; }
fn j() { _ = &s; }
fn k() { var v = vec2f(); _ = &v.x; }
fn l() -> u32 { return counter; }
