var<private> a: f16;
var<private> said_once: vec2h;
fn b() { _ = subgroupAdd(1); }
struct C { @builtin(clip_distances) c: array<f32, 1> }
struct D { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: f32 }
@fragment fn e(@builtin(primitive_index) i: u32) {}
@compute @workgroup_size(32) @subgroup_size(32) fn f() {}
alias G = atomic<vec2u>;
