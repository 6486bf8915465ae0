@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
var<workgroup> counter: atomic<u32>;
fn a(x: f32, i: i32) { _ = max(x, i); }
fn b(v: vec3f) { _ = clamp(v, 0.0, 1.0); }
fn c(v: vec3f) { _ = dot(v); }
fn d(uv: vec3f) { _ = textureSample(t, s, uv); }
fn e(xy: vec2i) { _ = textureLoad(t, xy); }
fn f(i: i32) { atomicAdd(&counter, i); }
fn g(x: f32) { _ = bitcast(x); }
fn h(x: f32) { _ = abs<f32>(x); }
fn i(x: f32) { _ = bitcast<vec2u>(x); }
fn j(x: u32) { _ = -x; }
fn k(m: mat2x3f, v: vec3f) { _ = m * v; }
