// fn log(vec<4, fa>) -> vec<4, fa>
fn log_697e1d() {
  const arg_0 = vec4(1.);
  var res = log(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log_697e1d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log_697e1d();
}

@compute @workgroup_size(1)
fn compute_main() {
  log_697e1d();
}
