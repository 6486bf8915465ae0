enable f16;

struct Varyings {
  @builtin(position) @invariant position: vec4f,
  @location(0) @interpolate(linear, centroid) uv: vec2h,
  @location(1) @interpolate(flat, either) material: u32,
}

struct Targets {
  @location(0) color: vec4f,
  @builtin(frag_depth, less) depth: f32,
  @builtin(sample_mask) mask: u32,
}

@vertex
fn vertex(@builtin(instance_index) instance: u32, @location(0) position: vec4f) -> Varyings {
  return Varyings(position, vec2h(position.xy), instance);
}

@fragment
fn fragment(in: Varyings, @builtin(sample_index) sample: u32) -> Targets {
  return Targets(vec4(f32(in.uv.x)), in.position.z, 1u << sample);
}
