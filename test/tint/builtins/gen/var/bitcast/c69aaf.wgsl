// fn bitcast<T: vec<2, i32>>(vec<2, u32>) -> vec<2, i32>
fn bitcast_c69aaf() {
  var arg_0 = vec2<u32>(1u);
  var res = bitcast<vec2<i32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_c69aaf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_c69aaf();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_c69aaf();
}
