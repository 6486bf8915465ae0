override count = 4;
var a: f32;
var<function> b: f32;
fn c() { var<private> x: f32; }
var<private> d: sampler;
var<private> e: array<f32, count>;
var<workgroup> f: array<f32>;
var<private> g: atomic<u32>;
@group(0) @binding(0) var<storage> h: atomic<u32>;
@group(0) @binding(1) var<uniform> i: vec2<bool>;
var<immediate> j: array<f32, 2>;
var<private> k: buffer<16>;
@group(0) @binding(2) var<storage, read, read> l: f32;
fn m() { var x = 1; var p = &x; }
