// fn tanh(fa) -> fa
fn tanh_313aa1() {
  const arg_0 = 1.;
  var res = tanh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_313aa1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_313aa1();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_313aa1();
}
