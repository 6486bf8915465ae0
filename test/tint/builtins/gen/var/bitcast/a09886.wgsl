enable f16;

// fn bitcast<T: u32>(vec<2, f16>) -> u32
fn bitcast_a09886() {
  var arg_0 = vec2<f16>(1.h);
  var res = bitcast<u32>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_a09886();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_a09886();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_a09886();
}
