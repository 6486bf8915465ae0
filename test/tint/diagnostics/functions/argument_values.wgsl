enable subgroups;
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
fn a(x: f32) { _ = clamp(x, 1.0, 0.0); }
fn b(x: f32) { _ = smoothstep(1.0, 1.0, x); }
fn c(x: u32) { _ = extractBits(x, 30, 3); }
fn d(x: f32) { _ = ldexp(x, 129); }
fn e(offset: vec2i) { _ = textureSample(t, s, vec2f(), offset); }
fn f() { _ = textureSample(t, s, vec2f(), vec2(8, 0)); }
fn g() { _ = textureGather(4, t, s, vec2f()); }
fn h(x: f32) { _ = subgroupShuffle(x, 128); }
