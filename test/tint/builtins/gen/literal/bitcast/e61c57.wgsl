// fn bitcast<T: i32>(u32) -> i32
fn bitcast_e61c57() {
  var res = bitcast<i32>(1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_e61c57();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_e61c57();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_e61c57();
}
