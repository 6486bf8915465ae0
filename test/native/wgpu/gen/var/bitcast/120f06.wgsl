enable wgpu_int16;

// fn bitcast<T: u16>(u16) -> u16
fn bitcast_120f06() {
  var arg_0 = u16(1);
  var res = bitcast<u16>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_120f06();
}
