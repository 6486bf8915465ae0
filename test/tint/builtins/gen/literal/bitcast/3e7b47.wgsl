enable f16;

// fn bitcast<T: vec<4, f16>>(vec<4, f16>) -> vec<4, f16>
fn bitcast_3e7b47() {
  var res = bitcast<vec4<f16>>(vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_3e7b47();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_3e7b47();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_3e7b47();
}
