// fn tanh(f32) -> f32
fn tanh_c15fdb() {
  var res = tanh(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_c15fdb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_c15fdb();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_c15fdb();
}
