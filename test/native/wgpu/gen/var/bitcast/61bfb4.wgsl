enable wgpu_int16;

// fn bitcast<T: vec<4, i16>>(vec<4, u16>) -> vec<4, i16>
fn bitcast_61bfb4() {
  var arg_0 = vec4<u16>(u16(1));
  var res = bitcast<vec4<i16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_61bfb4();
}
