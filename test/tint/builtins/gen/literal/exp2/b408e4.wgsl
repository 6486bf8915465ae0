enable f16;

// fn exp2(f16) -> f16
fn exp2_b408e4() {
  var res = exp2(1.h);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp2_b408e4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp2_b408e4();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp2_b408e4();
}
