// fn ceil(vec<4, fa>) -> vec<4, fa>
fn ceil_11b1dc() {
  const arg_0 = vec4(1.);
  var res = ceil(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ceil_11b1dc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ceil_11b1dc();
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_11b1dc();
}
