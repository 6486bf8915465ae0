enable wgpu_int16;

// fn bitcast<T: i16>(u16) -> i16
fn bitcast_caffac() {
  var arg_0 = u16(1);
  var res = bitcast<i16>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_caffac();
}
