enable clip_distances, dual_source_blending, primitive_index;

struct Clipped {
  @builtin(position) position: vec4f,
  @builtin(clip_distances) distances: array<f32, 2>,
}

struct Blend {
  @location(0) @blend_src(0) color: vec4f,
  @location(0) @blend_src(1) weight: vec4f,
}

@vertex
fn vertex() -> Clipped {
  return Clipped();
}

@fragment
fn fragment(@builtin(primitive_index) primitive: u32) -> Blend {
  return Blend(vec4(f32(primitive)), vec4(0.5));
}
