enable clip_distances;
struct A { @builtin(position) a: vec3f }
struct B { @builtin(clip_distances) a: array<f32, 9> }
@fragment fn c(@builtin(position) @location(0) a: vec4f) {}
struct D { @location(0) a: bool }
struct E { @interpolate(flat) a: f32 }
struct F { @location(0) @interpolate(flat, center) a: f32 }
struct G { @location(0) @invariant a: f32 }
struct H { @builtin(1) a: u32 }
struct I { @builtin(sample_mask, less) a: u32 }
struct J { @location(0) a: f32, @location(0) b: f32 }
