enable f16;
enable wgpu_int16;

// fn bitcast<T: f16>(u16) -> f16
fn bitcast_f8c054() {
  var arg_0 = u16(1);
  var res = bitcast<f16>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_f8c054();
}
