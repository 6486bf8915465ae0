@group(0) @binding(0) var arg_0: texture_2d_array<f32>;

// fn textureLoad(texture: texture_2d_array<f32>, coords: vec2<u32>, array_index: u32, level: u32) -> vec4<f32>
fn textureLoad_96efd5() {
  var res = textureLoad(arg_0, vec2<u32>(1u), 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_96efd5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_96efd5();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_96efd5();
}
