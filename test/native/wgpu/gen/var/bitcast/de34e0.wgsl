enable f16;
enable wgpu_int16;

// fn bitcast<T: f16>(i16) -> f16
fn bitcast_de34e0() {
  var arg_0 = i16(1);
  var res = bitcast<f16>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_de34e0();
}
