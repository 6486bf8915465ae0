@group(0) @binding(0) var arg_0: texture_1d<i32>;

// fn textureLoad(texture: texture_1d<i32>, coords: u32, level: i32) -> vec4<i32>
fn textureLoad_4c423f() {
  var arg_1 = 1u;
  var arg_2 = 1i;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_4c423f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_4c423f();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_4c423f();
}
