// fn pow(vec<2, f32>, vec<2, f32>) -> vec<2, f32>
fn pow_e60ea5() {
  var arg_0 = vec2<f32>(1.f);
  var arg_1 = vec2<f32>(1.f);
  var res = pow(arg_0, arg_1);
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
