// fn bitcast<T: vec<2, i32>>(vec<2, i32>) -> vec<2, i32>
fn bitcast_cc7aa7() {
  var arg_0 = vec2<i32>(1i);
  var res = bitcast<vec2<i32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_cc7aa7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_cc7aa7();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_cc7aa7();
}
