// fn asinh(vec<4, f32>) -> vec<4, f32>
fn asinh_8d2e51() {
  var arg_0 = vec4<f32>(1.f);
  var res = asinh(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asinh_8d2e51();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asinh_8d2e51();
}

@compute @workgroup_size(1)
fn compute_main() {
  asinh_8d2e51();
}
