// fn cosh(vec<4, fa>) -> vec<4, fa>
fn cosh_d8dee7() {
  var res = cosh(vec4(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cosh_d8dee7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cosh_d8dee7();
}

@compute @workgroup_size(1)
fn compute_main() {
  cosh_d8dee7();
}
