// fn bitcast<T: f32>(f32) -> f32
fn bitcast_ac09d0() {
  var res = bitcast<f32>(1.f);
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
