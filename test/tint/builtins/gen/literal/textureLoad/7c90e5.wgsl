@group(0) @binding(0) var arg_0: texture_2d_array<u32>;

// fn textureLoad(texture: texture_2d_array<u32>, coords: vec2<i32>, array_index: i32, level: i32) -> vec4<u32>
fn textureLoad_7c90e5() {
  var res = textureLoad(arg_0, vec2<i32>(1i), 1i, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_7c90e5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_7c90e5();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_7c90e5();
}
