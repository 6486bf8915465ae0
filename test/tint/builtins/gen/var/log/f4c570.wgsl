// fn log(vec<3, f32>) -> vec<3, f32>
fn log_f4c570() {
  var arg_0 = vec3<f32>(1.f);
  var res = log(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log_f4c570();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log_f4c570();
}

@compute @workgroup_size(1)
fn compute_main() {
  log_f4c570();
}
