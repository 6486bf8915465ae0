enable wgpu_int16;

// fn bitcast<T: vec<4, u16>>(vec<4, u16>) -> vec<4, u16>
fn bitcast_12facc() {
  var arg_0 = vec4<u16>(u16(1));
  var res = bitcast<vec4<u16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_12facc();
}
