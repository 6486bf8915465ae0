@group(0) @binding(0) var arg_0: texture_1d<f32>;

// fn textureLoad(texture: texture_1d<f32>, coords: i32, level: i32) -> vec4<f32>
fn textureLoad_81c381() {
  var res = textureLoad(arg_0, 1i, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_81c381();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_81c381();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_81c381();
}
