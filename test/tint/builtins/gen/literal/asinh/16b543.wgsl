// fn asinh(vec<2, fa>) -> vec<2, fa>
fn asinh_16b543() {
  var res = asinh(vec2(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asinh_16b543();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asinh_16b543();
}

@compute @workgroup_size(1)
fn compute_main() {
  asinh_16b543();
}
