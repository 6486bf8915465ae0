// fn bitcast<T: u32>(u32) -> u32
fn bitcast_31c080() {
  var arg_0 = 1u;
  var res = bitcast<u32>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_31c080();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_31c080();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_31c080();
}
