// fn bitcast<T: f32>(i32) -> f32
fn bitcast_ca5c3f() {
  var arg_0 = 1i;
  var res = bitcast<f32>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_ca5c3f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_ca5c3f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_ca5c3f();
}
