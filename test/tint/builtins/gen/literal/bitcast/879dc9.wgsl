// fn bitcast<T: u32>(ia) -> u32
fn bitcast_879dc9() {
  var res = bitcast<u32>(1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_879dc9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_879dc9();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_879dc9();
}
