// fn tanh(vec<3, f32>) -> vec<3, f32>
fn tanh_9f9fb9() {
  var res = tanh(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tanh_9f9fb9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tanh_9f9fb9();
}

@compute @workgroup_size(1)
fn compute_main() {
  tanh_9f9fb9();
}
