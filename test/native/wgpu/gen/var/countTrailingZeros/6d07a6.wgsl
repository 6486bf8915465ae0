enable wgpu_int16;

// fn countTrailingZeros(vec<3, i16>) -> vec<3, i16>
fn countTrailingZeros_6d07a6() {
  var arg_0 = vec3<i16>(i16(1));
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_6d07a6();
}
