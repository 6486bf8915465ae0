enable f16;

// fn log(vec<3, f16>) -> vec<3, f16>
fn log_6ff86f() {
  var res = log(vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log_6ff86f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log_6ff86f();
}

@compute @workgroup_size(1)
fn compute_main() {
  log_6ff86f();
}
