@group(0) @binding(0) var arg_0: texture_3d<i32>;

// fn textureLoad(texture: texture_3d<i32>, coords: vec3<i32>, level: u32) -> vec4<i32>
fn textureLoad_e35f72() {
  var res = textureLoad(arg_0, vec3<i32>(1i), 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_e35f72();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_e35f72();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_e35f72();
}
