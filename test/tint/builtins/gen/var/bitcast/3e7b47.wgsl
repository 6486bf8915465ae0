enable f16;

// fn bitcast<T: vec<4, f16>>(vec<4, f16>) -> vec<4, f16>
fn bitcast_3e7b47() {
  var arg_0 = vec4<f16>(1.h);
  var res = bitcast<vec4<f16>>(arg_0);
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
