// fn tanh(vec<4, f32>) -> vec<4, f32>
fn tanh_5663c5() {
  var arg_0 = vec4<f32>(1.f);
  var res = tanh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_5663c5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_5663c5();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_5663c5();
}
