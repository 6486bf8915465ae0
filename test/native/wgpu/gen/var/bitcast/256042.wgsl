enable wgpu_int16;

// fn bitcast<T: vec<4, i16>>(vec<4, i16>) -> vec<4, i16>
fn bitcast_256042() {
  var arg_0 = vec4<i16>(i16(1));
  var res = bitcast<vec4<i16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_256042();
}
