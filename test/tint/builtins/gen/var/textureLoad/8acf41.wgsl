@group(0) @binding(0) var arg_0: texture_external;

// fn textureLoad(texture: texture_external, coords: vec2<i32>) -> vec4<f32>
fn textureLoad_8acf41() {
  var arg_1 = vec2<i32>(1i);
  var res = textureLoad(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_8acf41();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_8acf41();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_8acf41();
}
