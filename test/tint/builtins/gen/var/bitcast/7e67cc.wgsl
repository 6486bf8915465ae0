// fn bitcast<T: i32>(i32) -> i32
fn bitcast_7e67cc() {
  var arg_0 = 1i;
  var res = bitcast<i32>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_7e67cc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_7e67cc();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_7e67cc();
}
