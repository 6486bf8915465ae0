struct vec3f { a: vec3f }
const read = 1;
@group(0) @binding(0) var<storage, read> data: u32;
const max = max(1, 2);
@group(0) @binding(1) var rgba8unorm: texture_storage_2d<rgba8unorm, write>;
fn shadowed_type(f32: i32) { var x: f32; }
fn shadowed_function(min: i32) { _ = min(1, 2); }
alias atomic = u32;
var<workgroup> counter: atomic<u32>;
