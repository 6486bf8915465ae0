enable wgpu_int16;

// fn bitcast<T: vec<2, i16>>(vec<2, i16>) -> vec<2, i16>
fn bitcast_473dff() {
  var arg_0 = vec2<i16>(i16(1));
  var res = bitcast<vec2<i16>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_473dff();
}
