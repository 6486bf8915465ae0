// fn bitcast<T: vec<3, u32>>(vec<3, f32>) -> vec<3, u32>
fn bitcast_56266e() {
  var res = bitcast<vec3<u32>>(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_56266e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_56266e();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_56266e();
}
