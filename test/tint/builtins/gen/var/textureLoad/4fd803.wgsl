@group(0) @binding(0) var arg_0: texture_3d<i32>;

// fn textureLoad(texture: texture_3d<i32>, coords: vec3<i32>, level: i32) -> vec4<i32>
fn textureLoad_4fd803() {
  var arg_1 = vec3<i32>(1i);
  var arg_2 = 1i;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_4fd803();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_4fd803();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_4fd803();
}
