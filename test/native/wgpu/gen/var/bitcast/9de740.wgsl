enable wgpu_int16;

// fn bitcast<T: u16>(i16) -> u16
fn bitcast_9de740() {
  var arg_0 = i16(1);
  var res = bitcast<u16>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_9de740();
}
