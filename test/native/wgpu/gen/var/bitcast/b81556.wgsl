enable f16;
enable wgpu_int16;

// fn bitcast<T: i16>(f16) -> i16
fn bitcast_b81556() {
  var arg_0 = 1.h;
  var res = bitcast<i16>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_b81556();
}
