// fn bitcast<T: i32>(f32) -> i32
fn bitcast_16cba4() {
  var res = bitcast<i32>(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_16cba4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_16cba4();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_16cba4();
}
