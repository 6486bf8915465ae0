enable wgpu_int16;

// fn bitcast<T: i16>(i16) -> i16
fn bitcast_8ab1c8() {
  var arg_0 = i16(1);
  var res = bitcast<i16>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_8ab1c8();
}
