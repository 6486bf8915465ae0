// fn bitcast<T: vec<2, f32>>(vec<2, i32>) -> vec<2, f32>
fn bitcast_b77573() {
  var arg_0 = vec2<i32>(1i);
  var res = bitcast<vec2<f32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_b77573();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_b77573();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_b77573();
}
