// fn tanh(vec<2, fa>) -> vec<2, fa>
fn tanh_c48aa6() {
  const arg_0 = vec2(1.);
  var res = tanh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_c48aa6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_c48aa6();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_c48aa6();
}
