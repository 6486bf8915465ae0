enable f16;

// fn exp(f16) -> f16
fn exp_c18fe9() {
  var res = exp(1.h);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp_c18fe9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp_c18fe9();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp_c18fe9();
}
