enable wgpu_int16;

// fn max(i16, i16) -> i16
fn max_6809e5() {
  var arg_0 = i16(1);
  var arg_1 = i16(1);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_6809e5();
}
