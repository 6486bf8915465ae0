// fn bitcast<T: vec<4, i32>>(vec<4, i32>) -> vec<4, i32>
fn bitcast_3f7437() {
  var res = bitcast<vec4<i32>>(vec4<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_3f7437();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_3f7437();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_3f7437();
}
