enable f16;

// fn log(vec<4, f16>) -> vec<4, f16>
fn log_cdbdc1() {
  var res = log(vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log_cdbdc1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log_cdbdc1();
}

@compute @workgroup_size(1)
fn compute_main() {
  log_cdbdc1();
}
