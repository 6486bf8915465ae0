// fn modf(vec<3, fa>) -> __modf_result_vec<3, fa>
fn modf_68d8ee() {
  var res = modf(vec3(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  modf_68d8ee();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  modf_68d8ee();
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_68d8ee();
}
