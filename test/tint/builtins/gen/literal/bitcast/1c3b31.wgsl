// fn bitcast<T: vec<2, u32>>(vec<2, i32>) -> vec<2, u32>
fn bitcast_1c3b31() {
  var res = bitcast<vec2<u32>>(vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_1c3b31();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_1c3b31();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_1c3b31();
}
