// fn cosh(vec<3, fa>) -> vec<3, fa>
fn cosh_f67ff1() {
  const arg_0 = vec3(1.);
  var res = cosh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cosh_f67ff1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cosh_f67ff1();
}

@compute @workgroup_size(1)
fn compute_main() {
  cosh_f67ff1();
}
