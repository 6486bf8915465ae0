// fn modf(vec<4, fa>) -> __modf_result_vec<4, fa>
fn modf_f3d1f9() {
  var res = modf(vec4(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  modf_f3d1f9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  modf_f3d1f9();
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_f3d1f9();
}
