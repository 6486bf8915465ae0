// fn exp(f32) -> f32
fn exp_771fd2() {
  var res = exp(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp_771fd2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp_771fd2();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp_771fd2();
}
