// fn modf(vec<4, f32>) -> __modf_result_vec<4, f32>
fn modf_4bfced() {
  var res = modf(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  modf_4bfced();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  modf_4bfced();
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_4bfced();
}
