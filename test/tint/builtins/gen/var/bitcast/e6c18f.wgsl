// fn bitcast<T: u32>(f32) -> u32
fn bitcast_e6c18f() {
  var arg_0 = 1.f;
  var res = bitcast<u32>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_e6c18f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_e6c18f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_e6c18f();
}
