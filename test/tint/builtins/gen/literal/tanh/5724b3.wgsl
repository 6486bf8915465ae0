// fn tanh(vec<2, f32>) -> vec<2, f32>
fn tanh_5724b3() {
  var res = tanh(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_5724b3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_5724b3();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_5724b3();
}
