enable f16;

// fn bitcast<T: f32>(vec<2, f16>) -> f32
fn bitcast_1bcdfa() {
  var res = bitcast<f32>(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_1bcdfa();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_1bcdfa();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_1bcdfa();
}
