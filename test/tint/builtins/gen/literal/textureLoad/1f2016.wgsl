@group(0) @binding(0) var arg_0: texture_3d<f32>;

// fn textureLoad(texture: texture_3d<f32>, coords: vec3<i32>, level: i32) -> vec4<f32>
fn textureLoad_1f2016() {
  var res = textureLoad(arg_0, vec3<i32>(1i), 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_1f2016();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_1f2016();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_1f2016();
}
