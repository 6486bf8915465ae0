@group(0) @binding(0) var arg_0: texture_multisampled_2d<i32>;

// fn textureLoad(texture: texture_multisampled_2d<i32>, coords: vec2<i32>, sample_index: i32) -> vec4<i32>
fn textureLoad_e3d2cc() {
  var res = textureLoad(arg_0, vec2<i32>(1i), 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_e3d2cc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_e3d2cc();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_e3d2cc();
}
