// fn bitcast<T: vec<4, f32>>(vec<4, i32>) -> vec<4, f32>
fn bitcast_3fdacd() {
  var arg_0 = vec4<i32>(1i);
  var res = bitcast<vec4<f32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_3fdacd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_3fdacd();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_3fdacd();
}
