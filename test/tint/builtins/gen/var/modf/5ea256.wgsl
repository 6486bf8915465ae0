// fn modf(vec<3, f32>) -> __modf_result_vec<3, f32>
fn modf_5ea256() {
  var arg_0 = vec3<f32>(1.f);
  var res = modf(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  modf_5ea256();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  modf_5ea256();
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_5ea256();
}
