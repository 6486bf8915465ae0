// fn saturate(vec<3, f32>) -> vec<3, f32>
fn saturate_6bcddf() {
  var res = saturate(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  saturate_6bcddf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  saturate_6bcddf();
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_6bcddf();
}
