enable wgpu_int16;

// fn countTrailingZeros(i16) -> i16
fn countTrailingZeros_1fe78c() {
  var arg_0 = i16(1);
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_1fe78c();
}
