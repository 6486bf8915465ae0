// fn abs(f32) -> f32
fn abs_b96037() {
  var arg_0 = 1.f;
  var res = abs(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_b96037();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_b96037();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_b96037();
}
