// fn bitcast<T: vec<3, i32>>(vec<3, u32>) -> vec<3, i32>
fn bitcast_a8ea1b() {
  var res = bitcast<vec3<i32>>(vec3<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_a8ea1b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_a8ea1b();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_a8ea1b();
}
