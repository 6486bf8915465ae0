// fn pow(vec<2, f32>, vec<2, f32>) -> vec<2, f32>
fn pow_e60ea5() {
  var res = pow(vec2<f32>(1.f), vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pow_e60ea5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pow_e60ea5();
}

@compute @workgroup_size(1)
fn compute_main() {
  pow_e60ea5();
}
