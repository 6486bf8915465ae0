// fn bitcast<T: f32>(f32) -> f32
fn bitcast_ac09d0() {
  var arg_0 = 1.f;
  var res = bitcast<f32>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_ac09d0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_ac09d0();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_ac09d0();
}
