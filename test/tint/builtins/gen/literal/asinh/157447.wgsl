// fn asinh(f32) -> f32
fn asinh_157447() {
  var res = asinh(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asinh_157447();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asinh_157447();
}

@compute @workgroup_size(1)
fn compute_main() {
  asinh_157447();
}
