// fn pack4xI8Clamp(vec4<i32>) -> u32
fn pack4xI8Clamp_e42b2a() {
  var arg_0 = vec4<i32>(1i);
  var res = pack4xI8Clamp(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pack4xI8Clamp_e42b2a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pack4xI8Clamp_e42b2a();
}

@compute @workgroup_size(1)
fn compute_main() {
  pack4xI8Clamp_e42b2a();
}
