// fn sqrt(vec<4, fa>) -> vec<4, fa>
fn sqrt_4ac2c5() {
  const arg_0 = vec4(1.);
  var res = sqrt(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sqrt_4ac2c5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sqrt_4ac2c5();
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_4ac2c5();
}
