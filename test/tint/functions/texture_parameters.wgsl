@group(0) @binding(0) var day: texture_2d<f32>;
@group(0) @binding(1) var night: texture_2d<f32>;
@group(0) @binding(2) var linear: sampler;

fn look_up(texture: texture_2d<f32>, using_sampler: sampler, uv: vec2f) -> vec4f {
  let same = texture;
  return textureSample(same, using_sampler, uv);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return look_up(day, linear, uv) + look_up(night, linear, uv);
}
