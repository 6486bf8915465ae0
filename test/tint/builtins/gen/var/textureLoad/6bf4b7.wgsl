@group(0) @binding(0) var arg_0: texture_3d<u32>;

// fn textureLoad(texture: texture_3d<u32>, coords: vec3<i32>, level: u32) -> vec4<u32>
fn textureLoad_6bf4b7() {
  var arg_1 = vec3<i32>(1i);
  var arg_2 = 1u;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_6bf4b7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_6bf4b7();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_6bf4b7();
}
