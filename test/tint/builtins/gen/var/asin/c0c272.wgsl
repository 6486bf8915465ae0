// fn asin(f32) -> f32
fn asin_c0c272() {
  var arg_0 = 1.f;
  var res = asin(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asin_c0c272();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asin_c0c272();
}

@compute @workgroup_size(1)
fn compute_main() {
  asin_c0c272();
}
