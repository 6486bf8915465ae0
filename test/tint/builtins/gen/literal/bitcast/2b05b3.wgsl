// fn bitcast<T: vec<3, f32>>(vec<3, f32>) -> vec<3, f32>
fn bitcast_2b05b3() {
  var res = bitcast<vec3<f32>>(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_2b05b3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_2b05b3();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_2b05b3();
}
