// fn log(vec<3, fa>) -> vec<3, fa>
fn log_b8088d() {
  const arg_0 = vec3(1.);
  var res = log(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log_b8088d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log_b8088d();
}

@compute @workgroup_size(1)
fn compute_main() {
  log_b8088d();
}
