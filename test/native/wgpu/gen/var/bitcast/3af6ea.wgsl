enable f16;
enable wgpu_int16;

// fn bitcast<T: u16>(f16) -> u16
fn bitcast_3af6ea() {
  var arg_0 = 1.h;
  var res = bitcast<u16>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_3af6ea();
}
