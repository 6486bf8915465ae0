enable f16;

// fn bitcast<T: vec<3, f16>>(vec<3, f16>) -> vec<3, f16>
fn bitcast_5081ed() {
  var arg_0 = vec3<f16>(1.h);
  var res = bitcast<vec3<f16>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_5081ed();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_5081ed();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_5081ed();
}
