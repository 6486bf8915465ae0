struct Light { position: vec3f, color: vec3f }
fn shade(light: Light) -> vec3f { return light.colour; }
fn a(intensity: f32) -> f32 { return intesity; }
fn b(pos: f32) -> f32 { return pso; }
fn c(light: Ligth) {}
fn d() { _ = shader(Light()); }
fn e() { _ = normalise(vec2(1.0)); }
@fragmnet fn f() {}
@fragment fn g(@builtin(frontfacing) front: bool) {}
var<privat> h: f32;
@group(0) @binding(0) var i: texture_storage_2d<rgba8, write>;
fn j() { _ = nothing_like_it; }
