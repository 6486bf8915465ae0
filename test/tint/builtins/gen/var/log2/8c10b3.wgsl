enable f16;

// fn log2(f16) -> f16
fn log2_8c10b3() {
  var arg_0 = 1.h;
  var res = log2(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log2_8c10b3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log2_8c10b3();
}

@compute @workgroup_size(1)
fn compute_main() {
  log2_8c10b3();
}
