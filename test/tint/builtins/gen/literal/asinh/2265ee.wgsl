// fn asinh(vec<3, f32>) -> vec<3, f32>
fn asinh_2265ee() {
  var res = asinh(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asinh_2265ee();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asinh_2265ee();
}

@compute @workgroup_size(1)
fn compute_main() {
  asinh_2265ee();
}
