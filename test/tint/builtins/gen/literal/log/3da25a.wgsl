// fn log(vec<4, f32>) -> vec<4, f32>
fn log_3da25a() {
  var res = log(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log_3da25a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log_3da25a();
}

@compute @workgroup_size(1)
fn compute_main() {
  log_3da25a();
}
