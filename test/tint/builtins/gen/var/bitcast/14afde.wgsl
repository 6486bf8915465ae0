enable f16;

// fn bitcast<T: vec<2, f16>>(i32) -> vec<2, f16>
fn bitcast_14afde() {
  var arg_0 = 1i;
  var res = bitcast<vec2<f16>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_14afde();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_14afde();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_14afde();
}
