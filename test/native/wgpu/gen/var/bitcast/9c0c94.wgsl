enable wgpu_int16;

// fn bitcast<T: vec<2, u16>>(vec<2, i16>) -> vec<2, u16>
fn bitcast_9c0c94() {
  var arg_0 = vec2<i16>(i16(1));
  var res = bitcast<vec2<u16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_9c0c94();
}
