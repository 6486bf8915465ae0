// fn tanh(vec<4, fa>) -> vec<4, fa>
fn tanh_ac5d33() {
  const arg_0 = vec4(1.);
  var res = tanh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_ac5d33();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_ac5d33();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_ac5d33();
}
