enable wgpu_int16;

// fn min(i16, i16) -> i16
fn min_7b66b7() {
  var arg_0 = i16(1);
  var arg_1 = i16(1);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_7b66b7();
}
